//! What the user chose for one meeting, on this machine. Its folder cannot say: that may have come
//! with a clone or a pull.

use std::{collections::BTreeSet, path::PathBuf};

use jiff::Timestamp;
use plenum_common::{Result, limits};
use plenum_meeting::{Budget, Meeting};
use plenum_store::Folder;
use plenum_system::{Home, files};
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Grant {
    /// Tells the meeting from a later one at the same path.
    started: Option<Timestamp>,
    pub providers: BTreeSet<String>,
    /// The user's team that it was started with.
    pub team: Option<String>,
    pub budget: Option<Budget>,
}

fn file(home: &Home, folder: &Folder) -> PathBuf {
    home.data("grants").join(folder.key())
}

impl Grant {
    /// One that is missing or damaged grants nothing.
    pub fn load(home: &Home, folder: &Folder, meeting: &Meeting) -> Self {
        let started = meeting.history.first().map(|start| start.timestamp);
        let read = files::read_file(&file(home, folder), limits::CONFIG_BYTES).ok();
        let stored = read.and_then(|read| serde_json::from_str::<Self>(&read.text).ok());
        stored.filter(|grant| grant.started == started).unwrap_or(Self { started, ..Self::default() })
    }

    pub fn update(home: &Home, folder: &Folder, meeting: &Meeting, change: impl FnOnce(&mut Self)) -> Result<()> {
        let mut grant = Self::load(home, folder, meeting);
        change(&mut grant);
        files::replace_privately(&file(home, folder), &serde_json::json!(grant).to_string(), None)
    }
}
