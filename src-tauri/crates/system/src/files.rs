//! Reading a text within a limit, and writing a file so that it survives being cut off.

use std::{
    fs::{self, File, OpenOptions, Permissions},
    io::{self, Read, Write},
    path::Path,
    thread,
    time::{Duration, SystemTime},
};

use plenum_common::{
    Result,
    error::{AtPath, Verb},
    say,
    text::with_lf,
};
use tempfile::NamedTempFile;

/// A file's text with LF line ends.
pub struct Decoded {
    pub text: String,
    /// Some bytes were not text, and stand as U+FFFD.
    pub damaged: bool,
}

/// Reads UTF-8, or UTF-16 with a byte order mark, refusing more than `limit` bytes.
pub fn read(source: impl Read, limit: usize) -> io::Result<Decoded> {
    read_into(Vec::new(), source, limit)
}

pub fn read_file(path: &Path, limit: usize) -> io::Result<Decoded> {
    let file = File::open(path)?;
    let size = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    if size > limit {
        return Err(too_large(limit));
    }
    read_into(Vec::with_capacity(size + 1), file, limit)
}

fn read_into(mut bytes: Vec<u8>, source: impl Read, limit: usize) -> io::Result<Decoded> {
    if source.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit {
        return Err(too_large(limit));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Decoded { damaged: malformed || text.contains('\0'), text: with_lf(&text) })
}

/// What a folder holds, as far as that can be read.
pub fn listing(dir: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(dir).into_iter().flatten().flatten()
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|found| found.modified()).ok()
}

pub fn too_large(limit: usize) -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, say!("file-over-limit", mebibytes = limit >> 20))
}

/// Puts a whole file in place by rename, and returns once a power cut could not undo it.
pub fn replace_durably(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    rename_into_place(path, content.as_ref(), true).at(Verb::Write, path)
}

/// For a file that derives from others, and is written again if it is lost.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    rename_into_place(path, text.as_bytes(), false).at(Verb::Write, path)
}

pub const TEMPORARY_PREFIX: &str = ".plenum-tmp";

fn rename_into_place(path: &Path, bytes: &[u8], durable: bool) -> io::Result<()> {
    put_in_place(temporary_in(path.parent().unwrap_or(path), &mut OpenOptions::new())?, path, bytes, durable)
}

/// For a file that may hold keys. Without `permissions`, it is readable by its owner alone.
pub fn replace_privately(path: &Path, text: &str, permissions: Option<Permissions>) -> Result<()> {
    let write = || {
        let dir = path.parent().unwrap_or(path);
        fs::create_dir_all(dir)?;
        let options = &mut OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(options, 0o600);
        let file = temporary_in(dir, options)?;
        permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
        put_in_place(file, path, text.as_bytes(), true)
    };
    write().at(Verb::Write, path)
}

/// Opened by hand: the library's own files are always private, and on Windows marked as temporary.
fn temporary_in(dir: &Path, options: &mut OpenOptions) -> io::Result<NamedTempFile> {
    options.write(true).create_new(true);
    tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(dir, |path| options.open(path))
}

/// Not the library's `persist`, which on Windows fails whenever a reader has `path` open.
fn put_in_place(mut file: NamedTempFile, path: &Path, bytes: &[u8], durable: bool) -> io::Result<()> {
    file.write_all(bytes)?;
    if durable {
        file.as_file().sync_data()?;
    }
    let mut closed = file.into_temp_path();
    rename(&closed, path)?;
    closed.disable_cleanup(true);
    if durable { sync_dir(path.parent().unwrap_or(path)) } else { Ok(()) }
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    once_released(|| fs::rename(from, to))
}

/// On Windows, a file cannot be renamed or removed while a virus scanner, an indexer or a connection
/// that is still closing holds it.
pub fn once_released(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let mut waits = (0..11).map(|doubling| Duration::from_millis(1 << doubling)).filter(|_| cfg!(windows));
    loop {
        match (change(), waits.next()) {
            (Err(cause), Some(wait)) if matches!(cause.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION)) => {
                thread::sleep(wait)
            }
            (outcome, _) => return outcome,
        }
    }
}

pub fn sync_dir(dir: &Path) -> io::Result<()> {
    // Windows cannot open a folder as a file, and journals the rename itself.
    if cfg!(unix) { File::open(dir)?.sync_all() } else { Ok(()) }
}
