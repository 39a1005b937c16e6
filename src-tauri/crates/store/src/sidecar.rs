//! A sidecar is kept by its meeting's path. A register by the meeting's identity lets it follow a move.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use plenum_common::text;
use plenum_system::files;
use serde_json::Value;

use super::{EVENTS, Folder, LOCK, lock, reader::Reader};

/// A folder for each identity, with a file for each copy of that meeting: named by its key, and holding its path.
const REGISTER: &str = "annex-register";

impl Folder {
    /// The lines of the sidecar's events. `created` is the manifest's.
    pub(super) fn sidecared_events(&self, created: Option<Timestamp>) -> Vec<Value> {
        let read = || Reader::new(&self.sidecar).json_lines(EVENTS);
        let mut lines = read();
        if lines.is_empty() && self.adopt_sidecar(created).is_some() {
            lines = read();
        }
        if !lines.is_empty() {
            self.register(created);
        }
        lines
    }

    fn copies(&self, created: Option<Timestamp>) -> PathBuf {
        let identity = text::digest(format!("{} {}", self.name(), created.unwrap_or_default()), 24);
        self.sidecar.parent().unwrap_or(&self.sidecar).with_file_name(REGISTER).join(identity)
    }

    /// If this fails, the next reading tries again.
    pub(super) fn register(&self, created: Option<Timestamp>) {
        let copies = self.copies(created);
        if !copies.join(self.key()).exists() && fs::create_dir_all(&copies).is_ok() {
            files::replace(&copies.join(self.key()), &self.dir.to_string_lossy()).ok();
        }
    }

    /// Takes over the sidecar of a copy that is gone from its place.
    fn adopt_sidecar(&self, created: Option<Timestamp>) -> Option<()> {
        let notes = fs::read_dir(self.copies(created)).ok()?.flatten();
        notes.filter(|note| !super::is_temporary(&note.path())).find_map(|note| {
            let (old_dir, old) = (fs::read_to_string(note.path()).ok()?, self.sidecar.with_file_name(note.file_name()));
            let is_gone = matches!(Path::new(&old_dir).try_exists(), Ok(false));
            (is_gone && old != self.sidecar && !lock::is_held(&old.join(LOCK))).then_some(())?;
            self.register(created);
            move_notes(&old, &self.sidecar).ok()?;
            fs::remove_file(note.path()).ok();
            Some(())
        })
    }

    /// The sidecar, if there is one, even if it is still under the path of before a move.
    pub fn sidecar(&self) -> Option<&Path> {
        self.sidecared_events(self.created());
        Some(&*self.sidecar).filter(|sidecar| sidecar.exists())
    }

    /// The file in the register that names this meeting. Ask while the meeting is still there.
    pub fn registration(&self) -> PathBuf {
        self.copies(self.created()).join(self.key())
    }

    pub(super) fn created(&self) -> Option<Timestamp> {
        Reader::new(&self.dir).manifest().created
    }
}

/// File by file, since `to` may be there for its lock. The events go last: they say that it is done.
fn move_notes(from: &Path, to: &Path) -> io::Result<()> {
    from.join(EVENTS).metadata()?;
    fs::create_dir_all(to)?;
    let names = fs::read_dir(from)?.flatten().map(|item| item.file_name());
    for name in names.filter(|name| name != LOCK && name != EVENTS).chain([EVENTS.into()]) {
        files::rename(&from.join(&name), &to.join(&name))?;
    }
    fs::remove_dir_all(from).ok();
    Ok(())
}
