//! Gives memory back after a burst of work, which glibc by itself does not.

/// Once a large block has been freed, glibc lets each thread's heap keep twice its size, out of reach of
/// `release_free`. Naming a threshold turns that off.
pub fn keep_heaps_small() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, and locks the heap itself.
    unsafe {
        libc::mallopt(libc::M_TRIM_THRESHOLD, 128 * 1024);
    }
}

/// Returns the free pages that lie between blocks in use.
pub fn release_free() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, and may be called from any thread at any time.
    unsafe {
        libc::malloc_trim(0);
    }
}
