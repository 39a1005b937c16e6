//! Keeps processes from deleting the index under each other. Those that use it share a lock, and the
//! one that deletes it has that lock alone.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::Path,
    time::Duration,
};

const POLL: Duration = Duration::from_millis(5);
/// Two minutes, in which another process can have indexed a very large library.
const POLLS: u32 = 24_000;

pub(super) struct Lock(File);

impl Lock {
    pub async fn to_use(index: &Path) -> io::Result<Self> {
        Self::take(&index.with_extension("lock"), File::try_lock_shared).await
    }

    pub async fn to_delete(index: &Path) -> io::Result<Self> {
        Self::take(&index.with_extension("lock"), File::try_lock).await
    }

    /// SQLite fails, and does not wait, when two turn a new file to WAL mode at once.
    pub async fn to_open(index: &Path) -> io::Result<Self> {
        Self::take(&index.with_extension("opening"), File::try_lock).await
    }

    async fn take(path: &Path, try_lock: fn(&File) -> Result<(), TryLockError>) -> io::Result<Self> {
        create_private_dir(path.parent().unwrap_or(path))?;
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        for _ in 0..POLLS {
            match try_lock(&file) {
                Err(TryLockError::WouldBlock) => tokio::time::sleep(POLL).await,
                // Where the file system has no locks, one process at a time still works.
                _ => return Ok(Self(file)),
            }
        }
        Err(ErrorKind::ResourceBusy.into())
    }

    /// How often the index has been deleted. It is kept as the file's length.
    pub fn generation(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    pub fn next_generation(&self) -> io::Result<()> {
        self.0.set_len(self.generation()? + 1)
    }
}

/// The index holds the words of meetings that other users may not be allowed to read.
pub(super) fn create_private_dir(dir: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(dir)
}
