//! The state that listing, searching and indexing share.

use std::{path::PathBuf, sync::Arc};

use parking_lot::Mutex;
use plenum_common::Result;
use plenum_config::State;
use plenum_store::Signal;
use plenum_system::Home;
use sqlx::SqlitePool;
use tokio::sync::broadcast;

use crate::Indexing;

pub struct Library {
    pub(crate) home: Home,
    pub(crate) signals: broadcast::Sender<Signal>,
    /// With the generation of the index that it was opened on.
    pub(crate) pool: tokio::sync::Mutex<Option<(SqlitePool, u64)>>,
    /// The projects that a front end with no watch relies on being indexed.
    pub(crate) freshened: Mutex<Vec<PathBuf>>,
    /// Held from reading a folder to storing it, so that an older reading never replaces a newer.
    pub(crate) writing: tokio::sync::Mutex<()>,
    pub(crate) indexing: Mutex<Option<Indexing>>,
    /// Rung when the index has been thrown away and has to be filled again.
    pub(crate) emptied: tokio::sync::Notify,
    /// Rung when the list has been read.
    pub(crate) listed: tokio::sync::Notify,
}

impl Library {
    pub fn new(home: Home, signals: broadcast::Sender<Signal>) -> Arc<Self> {
        let (pool, freshened, writing, indexing, emptied, listed) = Default::default();
        Arc::new(Self { home, signals, pool, freshened, writing, indexing, emptied, listed })
    }

    /// The most recently used first, and the default home last.
    pub fn projects(&self) -> Result<Vec<PathBuf>> {
        let default = self.home.default_project();
        let known = State::load(&self.home)?.projects.into_iter().map(|project| project.path);
        Ok(known.filter(|path| *path != default).chain([default.clone()]).collect())
    }

    pub fn indexing(&self) -> Option<Indexing> {
        *self.indexing.lock()
    }

    pub(crate) fn list_changed(&self) {
        self.signals.send(Signal::List).ok();
    }
}
