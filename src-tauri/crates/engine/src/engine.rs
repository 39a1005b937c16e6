//! What the meetings that this process runs have in common.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use parking_lot::Mutex;
use plenum_common::{Error, Result};
use plenum_meeting::protocol::Action;
use plenum_store::Signal;
use plenum_system::{Home, memory};
use plenum_workers::Slots;
use tokio::sync::{broadcast, mpsc, oneshot};
use tokio_util::task::AbortOnDropHandle;

use crate::{Live, Notice, commonly::Poster};

/// Longer than the ten seconds for which tokio keeps a finished run's thread, and what that has cached.
const IDLE: Duration = Duration::from_secs(12);

/// An action, and who waits to hear that it is on disk.
pub(super) type Request = (Action, oneshot::Sender<Result<()>>);

pub(super) struct Handle {
    pub requests: mpsc::UnboundedSender<Request>,
    pub live: Live,
}

/// How much of a reply's schema is sent. The task always holds all of it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Strictness {
    None,
    Unbounded,
    Bounded,
}

pub struct Engine {
    pub(super) home: Home,
    pub slots: Slots,
    pub poster: Poster,
    /// The news that needs the user.
    pub alerts: broadcast::Sender<Notice>,
    /// For the models that turned a schema down, how much of it they then answered with.
    pub(super) strictness: Mutex<HashMap<String, Strictness>>,
    pub(super) signals: broadcast::Sender<Signal>,
    pub(super) running: Mutex<HashMap<PathBuf, Handle>>,
    /// Why a meeting's last run ended early.
    pub(super) problems: Mutex<HashMap<PathBuf, Error>>,
    tidying: Mutex<Option<AbortOnDropHandle<()>>>,
}

impl Engine {
    pub fn new(home: Home, signals: broadcast::Sender<Signal>) -> Arc<Self> {
        Arc::new(Self {
            poster: Poster::new(&home, signals.clone()),
            alerts: broadcast::Sender::new(64),
            home,
            signals,
            slots: Slots::default(),
            strictness: Mutex::default(),
            running: Mutex::default(),
            problems: Mutex::default(),
            tidying: Mutex::default(),
        })
    }

    /// The jobs under way, or None if this process is not running the meeting.
    pub fn live(&self, dir: &Path) -> Option<Live> {
        self.running.lock().get(dir).map(|handle| handle.live.clone())
    }

    pub fn running(&self) -> Vec<PathBuf> {
        self.running.lock().keys().cloned().collect()
    }

    pub fn problem(&self, dir: &Path) -> Option<Error> {
        self.problems.lock().get(dir).cloned()
    }

    /// Called as each run ends. Only the last call's timer is kept.
    pub(super) fn tidy_when_idle(self: &Arc<Self>) {
        let engine = self.clone();
        let timer = tokio::spawn(async move {
            tokio::time::sleep(IDLE).await;
            if engine.running.lock().is_empty() {
                plenum_workers::close_connections();
                // They close in tasks of their own.
                tokio::time::sleep(Duration::from_secs(1)).await;
                memory::release_free();
            }
        });
        *self.tidying.lock() = Some(AbortOnDropHandle::new(timer));
    }

    pub(super) fn changed(&self, dir: &Path) {
        self.signals.send(Signal::Meeting(dir.to_owned())).ok();
    }
}
