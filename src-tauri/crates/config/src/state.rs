//! What Plenum remembers for the user: known projects, and what the user has allowed in each.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::ErrorKind,
    path::{Path, PathBuf},
};

use plenum_common::{
    Error, Result,
    error::{AtPath, Verb},
    limits, message,
};
use plenum_meeting::Meeting;
use plenum_store::Folder;
use plenum_system::{Home, files};
use serde::{Deserialize, Serialize};

pub const STATE_FILE: &str = "state.json";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// The most recently used first.
    pub projects: Vec<KnownProject>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct KnownProject {
    pub path: PathBuf,
    pub allowed_providers: BTreeSet<String>,
    /// The last meeting here could read the project, so the launcher offers that again.
    pub offers_reading: bool,
    /// The meetings that may read it.
    readers: BTreeSet<String>,
}

/// With the time that it began, so that a folder of the same name from a clone is not taken for it.
fn reader(folder: &Folder, meeting: &Meeting) -> String {
    format!("{} {}", folder.name(), meeting.history.first().map_or_default(|start| start.timestamp))
}

impl State {
    pub fn load(home: &Home) -> Result<Self> {
        let path = home.data(STATE_FILE);
        match files::read_file(&path, limits::MEETING_FILE_BYTES) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Self::default()),
            read => serde_json::from_str(&read.at(Verb::Read, &path)?.text)
                .map_err(|cause| Error::config(message!("state-file-damaged", path = path.display(), cause))),
        }
    }

    /// Changes the state under a lock, since the window and the terminal share it.
    pub fn update(home: &Home, change: impl FnOnce(&mut Self)) -> Result<()> {
        let (dir, path) = (home.data(""), home.data(STATE_FILE));
        fs::create_dir_all(&dir).at(Verb::Create, &dir)?;
        let lock_file = File::options().write(true).create(true).truncate(false).open(home.data("state.lock"));
        let _lock = lock_file.and_then(|file| file.lock().map(|()| file)).at(Verb::Lock, &path)?;
        let before = Self::load(home)?;
        let mut state = before.clone();
        change(&mut state);
        if state == before {
            return Ok(());
        }
        let json = serde_json::to_string_pretty(&state)
            .map_err(|cause| Error::usage(message!("cannot-remember-project", cause)))?;
        files::replace_durably(&path, &json)
    }

    pub fn project(&self, path: &Path) -> Option<&KnownProject> {
        self.projects.iter().find(|project| project.path == path)
    }

    pub fn may_read(&self, folder: &Folder, meeting: &Meeting) -> bool {
        self.project(folder.project()).is_some_and(|project| project.readers.contains(&reader(folder, meeting)))
    }

    pub fn let_read(&mut self, folder: &Folder, meeting: &Meeting, is_allowed: bool) {
        let readers = &mut self.use_project(folder.project()).readers;
        if is_allowed {
            readers.insert(reader(folder, meeting));
        } else {
            readers.remove(&reader(folder, meeting));
        }
    }

    /// Takes back what a meeting of this name was allowed, whenever it began.
    pub fn forget_meeting(&mut self, folder: &Folder) {
        for project in self.projects.iter_mut().filter(|project| project.path == folder.project()) {
            project.readers.retain(|reader| reader.rsplit_once(' ').is_none_or(|(name, _)| name != folder.name()));
        }
    }

    /// Makes a project known, and the most recently used.
    pub fn use_project(&mut self, path: &Path) -> &mut KnownProject {
        let known = self.projects.extract_if(.., |project| project.path == path).next();
        let project = known.unwrap_or_else(|| KnownProject { path: path.to_owned(), ..KnownProject::default() });
        self.projects.insert_mut(0, project)
    }
}
