//! Reads and writes that stay inside a meeting's folder and survive being cut off.

use std::{
    fs::{self, OpenOptions},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::Path,
};

use plenum_common::{
    Result,
    error::{AtPath, Verb},
    limits, message,
};
use plenum_system::files;

/// A folder can come with a clone, and a link in it could name any file on the machine.
pub(super) fn refuse_link(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Ok(found) if !found.is_file() && !found.is_dir() => Err(io::Error::other(message!("link-not-followed"))),
        _ => Ok(()),
    }
}

pub(super) fn read(path: &Path) -> io::Result<Option<files::Decoded>> {
    refuse_link(path)?;
    match files::read_file(path, limits::MEETING_FILE_BYTES) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

/// Not `create_dir_all`: a meeting that was deleted under us must not half reappear.
pub(super) fn ensure_dir(dir: &Path) -> Result<()> {
    refuse_link(dir).at(Verb::Write, dir)?;
    if dir.exists() {
        Ok(())
    } else {
        fs::create_dir(dir).and_then(|()| files::sync_dir(dir.parent().unwrap_or(dir))).at(Verb::Create, dir)
    }
}

pub(super) fn append_line(path: &Path, line: &str) -> Result<()> {
    let append = || {
        refuse_link(path)?;
        let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
        // After a torn line, a new one must not be glued to it.
        let mut last = *b"\n";
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        file.write_all(format!("{}{line}\n", if last == *b"\n" { "" } else { "\n" }).as_bytes())?;
        file.sync_data()
    };
    append().at(Verb::Write, path)
}
