//! Runs meetings. Starting, going on and recovering from a crash are one loop: lock, load, ask
//! the protocol what is next, act.

mod announcer;
mod attempts;
mod commit;
pub mod commonly;
mod halt;
mod live;
mod run;
mod seating;
mod trust;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use parking_lot::Mutex;
use plenum_store::Signal;
use tokio::{
    sync::{broadcast, mpsc, oneshot},
    task::AbortHandle,
};

pub use announcer::Notice;
pub use live::Activity;
pub use live::{Live, LiveJob};
pub use seating::default_facilitator;

use crate::commonly::Poster;
use plenum_common::{Error, ErrorCode, Result, message};
use plenum_meeting::protocol::Action;
use plenum_store::Folder;
use plenum_system::{Home, memory};
use plenum_workers::Slots;

/// Longer than the ten seconds for which tokio keeps a finished run's thread, and what that has cached.
const IDLE: Duration = Duration::from_secs(12);

struct Request {
    action: Action,
    done: oneshot::Sender<Result<()>>,
}

struct Handle {
    requests: mpsc::UnboundedSender<Request>,
    live: Live,
}

pub struct Engine {
    home: Home,
    pub slots: Slots,
    pub poster: Poster,
    /// The news that needs the user.
    pub alerts: broadcast::Sender<Notice>,
    /// For the models that turned a schema down, how much of it they then answered with.
    strictness: Mutex<HashMap<String, attempts::Strictness>>,
    signals: broadcast::Sender<Signal>,
    running: Mutex<HashMap<PathBuf, Handle>>,
    /// Why a meeting's last run ended early.
    problems: Mutex<HashMap<PathBuf, Error>>,
    tidying: Mutex<Option<AbortHandle>>,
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

    /// Returns once the action is on disk. The work that it starts goes on.
    pub async fn act(self: &Arc<Self>, folder: Folder, action: Action) -> Result<()> {
        let dir = folder.dir.clone();
        let (done, outcome) = oneshot::channel();
        let spawn = |dir: &PathBuf| {
            let (requests, inbox) = mpsc::unbounded_channel();
            let live = Live::new(dir.clone(), self.signals.clone());
            run::spawn(self.clone(), folder, inbox, live.clone());
            Handle { requests, live }
        };
        // Sent under the lock, which a run also takes to retire, so that no request falls between two runs.
        self.running.lock().entry(dir).or_insert_with_key(spawn).requests.send(Request { action, done }).ok();
        outcome.await.unwrap_or_else(|_| Err(Error::new(ErrorCode::Io, message!("meeting-stopped-unexpectedly"))))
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
    fn tidy_when_idle(self: &Arc<Self>) {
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
        self.tidying.lock().replace(timer.abort_handle()).inspect(AbortHandle::abort);
    }

    fn changed(&self, dir: &Path) {
        self.signals.send(Signal::Meeting(dir.to_owned())).ok();
    }
}
