//! The meeting folder and its lock. `docs/folder-format.md` describes the files, and every name in them is
//! spelled in this crate. What a meeting's record means, and what happens next, belongs in `meeting`.

mod attachments;
mod conflict;
mod disk;
mod entries;
mod extent;
mod lab;
mod lines;
mod lock;
mod mend;
mod mirror;
mod names;
mod read;
mod reader;
mod rescue;
mod sidecar;
mod signal;
mod staging;
mod stamp;
mod stored;
mod stored_message;
mod whole;
mod writer;

use std::path::{Path, PathBuf};

pub use entries::{next_time, placed};
pub use names::unused_name;
pub use rescue::rescued_dirs;
pub use signal::Signal;
pub use staging::sweep;
pub use whole::{create, unpack};
pub use writer::Writer;

use plenum_common::{Error, ErrorCode, message, text};
use plenum_system::{Home, files};

pub const MEETINGS_DIR: &str = ".pi-meetings";
const MANIFEST: &str = "manifest.json";
const INDEX: &str = "index.jsonl";
pub const ENTRIES: &str = "entries";
const BLACKBOARD: &str = "blackboard.md";
const EVENTS: &str = "events.jsonl";
const TRANSCRIPT: &str = "transcript.md";
const DRAFT: &str = "conclusion.draft.md";
const CONCLUSION: &str = "conclusion.md";
const ATTACHMENTS: &str = "attachments";
/// In the sidecar: a copy of a meeting whose own folder could not be written.
const RESCUE: &str = "rescue";
const LOCK: &str = ".lock";
/// Any one of these makes a folder a meeting, however damaged the rest.
const SIGNS_OF_A_MEETING: [&str; 5] = [MANIFEST, EVENTS, INDEX, ENTRIES, BLACKBOARD];

/// One meeting on disk.
#[derive(Debug, Clone)]
pub struct Folder {
    pub dir: PathBuf,
    /// Where Plenum keeps its own notes on another tool's meeting, whose folder it may not change.
    sidecar: PathBuf,
}

impl Folder {
    pub fn new(home: &Home, dir: PathBuf) -> Self {
        Self { sidecar: home.data("annex").join(text::digest(dir.as_os_str().as_encoded_bytes(), 24)), dir }
    }

    /// The digest of its path, by which Plenum's own folder knows it.
    pub fn key(&self) -> String {
        self.sidecar.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Stands for the meeting in a log, since its name tells its topic.
    pub fn digest(&self) -> String {
        self.key()[..8].to_owned()
    }

    /// Whether a writer, in this process or another, holds the meeting now.
    pub fn is_locked(&self) -> bool {
        [&self.dir, &self.sidecar].iter().any(|dir| lock::is_held(&dir.join(LOCK)))
    }

    pub fn name(&self) -> String {
        self.dir.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Where the record is whole: in the rescued copy, while there is one.
    fn source(&self) -> PathBuf {
        Some(self.sidecar.join(RESCUE)).filter(|copy| copy.is_dir()).unwrap_or_else(|| self.dir.clone())
    }

    pub fn exists(&self) -> bool {
        is_meeting(&self.source())
    }

    pub fn missing(&self) -> Error {
        Error::new(ErrorCode::NotFound, message!("no-meeting", dir = self.dir.display()))
    }

    pub fn project(&self) -> &Path {
        let parent = self.dir.parent().unwrap_or(&self.dir);
        parent.parent().filter(|_| is_in_project(&self.dir)).unwrap_or(parent)
    }
}

/// Whether a folder lies where a project keeps its meetings.
pub fn is_in_project(dir: &Path) -> bool {
    dir.parent().is_some_and(|parent| parent.ends_with(MEETINGS_DIR))
}

pub fn is_meeting(dir: &Path) -> bool {
    SIGNS_OF_A_MEETING.iter().any(|name| dir.join(name).exists())
}

/// The folders that may be a project's meetings. Links are left out: they could lead anywhere.
pub fn meeting_dirs(project: &Path) -> Vec<PathBuf> {
    let root = project.join(MEETINGS_DIR);
    if root.is_symlink() {
        return Vec::new();
    }
    let dirs = files::listing(&root).filter(|item| item.file_type().is_ok_and(|kind| kind.is_dir()));
    dirs.map(|item| item.path()).filter(|dir| !is_temporary(dir)).collect()
}

/// A file or a folder that is not in its place yet.
pub fn is_temporary(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(files::TEMPORARY_PREFIX.as_bytes()))
}
