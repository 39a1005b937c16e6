//! Reads and writes that stay inside a meeting's folder and survive being cut off.

use std::{
    fs::{self, File, OpenOptions, Permissions},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::Path,
    thread,
    time::Duration,
};

use tempfile::NamedTempFile;

use crate::{
    Result,
    error::{AtPath, Verb},
    language::pick,
    limits,
    text::{self, Decoded},
};

/// A folder can come with a clone, and a link in it could name any file on the machine.
pub(super) fn refuse_link(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Ok(found) if !found.is_file() && !found.is_dir() => {
            Err(io::Error::other(pick("it is a link, and Plenum follows none", "它是链接，而 Plenum 不跟随链接")))
        }
        _ => Ok(()),
    }
}

pub(super) fn read(path: &Path) -> io::Result<Option<Decoded>> {
    refuse_link(path)?;
    match text::read_file(path, limits::MEETING_FILE_BYTES) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

/// Puts a whole file in place by rename, and returns once a power cut could not undo it.
pub(crate) fn replace_durably(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    rename_into_place(path, content.as_ref(), true).at(Verb::Write, path)
}

/// For a file that derives from others, and is written again if it is lost.
pub(super) fn replace(path: &Path, text: &str) -> Result<()> {
    rename_into_place(path, text.as_bytes(), false).at(Verb::Write, path)
}

pub(super) const TEMPORARY_PREFIX: &str = ".plenum-tmp";

fn rename_into_place(path: &Path, bytes: &[u8], durable: bool) -> io::Result<()> {
    put_in_place(temporary_in(path.parent().unwrap_or(path), &mut OpenOptions::new())?, path, bytes, durable)
}

/// For a file that may hold keys. Without `permissions`, it is readable by its owner alone.
pub(crate) fn replace_privately(path: &Path, text: &str, permissions: Option<Permissions>) -> Result<()> {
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
    tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(dir, |path| options.write(true).create_new(true).open(path))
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

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    once_released(|| fs::rename(from, to))
}

/// On Windows, a file cannot be renamed or removed while a virus scanner, an indexer or a connection
/// that is still closing holds it.
pub(crate) fn once_released(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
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

/// Not `create_dir_all`: a meeting that was deleted under us must not half reappear.
pub(super) fn ensure_dir(dir: &Path) -> Result<()> {
    refuse_link(dir).at(Verb::Write, dir)?;
    if dir.exists() {
        Ok(())
    } else {
        fs::create_dir(dir).and_then(|()| sync_dir(dir.parent().unwrap_or(dir))).at(Verb::Create, dir)
    }
}

pub(super) fn sync_dir(dir: &Path) -> io::Result<()> {
    // Windows cannot open a folder as a file, and journals the rename itself.
    if cfg!(unix) { File::open(dir)?.sync_all() } else { Ok(()) }
}

pub(super) fn append_line(path: &Path, line: &str) -> Result<()> {
    let append = || {
        refuse_link(path)?;
        let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
        // After a torn line, a new one must not be glued to it.
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        file.write_all(format!("{}{line}\n", if last == [b'\n'] { "" } else { "\n" }).as_bytes())?;
        file.sync_data()
    };
    append().at(Verb::Write, path)
}
