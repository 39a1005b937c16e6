//! The list and the full-text index of every meeting. It is a cache: the folders are the truth,
//! and a missing, old or corrupt index is rebuilt from them.

mod card;
mod db;
mod list;
mod listing;
mod lock;
mod query;
mod report;
mod scrub;
mod search;
mod sync;
mod texts;
mod tokens;
mod warnings;
mod watch;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub use card::{Card, folder_name};
pub use listing::{Filter, Fragment, Hit, Indexing, Listing, Source};
use lock::Lock;
use parking_lot::Mutex;
pub use query::Query;
pub use report::{Report, ReportOverview};
pub use search::find_in;
use sqlx::SqlitePool;
use tokio::sync::broadcast;
pub use warnings::{Warning, WarningKind};
pub use watch::Watch;

use plenum_common::{Error, ErrorCode, Result, message};
use plenum_config::State;
use plenum_store::Signal;
use plenum_system::Home;

/// One to find the index replaced, one to find it corrupt, and one on a new index.
const ATTEMPTS: u32 = 3;

pub struct Library {
    home: Home,
    signals: broadcast::Sender<Signal>,
    /// With the generation of the index that it was opened on.
    pool: tokio::sync::Mutex<Option<(SqlitePool, u64)>>,
    /// The projects that a front end with no watch relies on being indexed.
    freshened: Mutex<Vec<PathBuf>>,
    /// Held from reading a folder to storing it, so that an older reading never replaces a newer.
    writing: tokio::sync::Mutex<()>,
    indexing: Mutex<Option<Indexing>>,
    /// Rung when the index has been thrown away and has to be filled again.
    emptied: tokio::sync::Notify,
    /// Rung when the list has been read.
    listed: tokio::sync::Notify,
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

    /// Runs `work`, and runs it again on a new index if this one turns out to be corrupt.
    async fn with_index<T, F: Future<Output = sqlx::Result<T>>>(&self, work: impl Fn(SqlitePool) -> F) -> Result<T> {
        let path = self.home.data(db::FILE);
        let mut outcome = self.attempt(&path, &work).await;
        for _ in 1..ATTEMPTS {
            // Another task closes the pool when it finds the index corrupt.
            if outcome.as_ref().is_err_and(|cause| db::is_unusable(cause) || matches!(cause, sqlx::Error::PoolClosed)) {
                outcome = self.attempt(&path, &work).await;
            }
        }
        outcome.map_err(|cause| Error::new(ErrorCode::Io, message!("cannot-use-index", path = path.display(), cause)))
    }

    /// Leaves no corrupt index behind.
    async fn attempt<T, F: Future<Output = sqlx::Result<T>>>(
        &self,
        path: &Path,
        work: &impl Fn(SqlitePool) -> F,
    ) -> sqlx::Result<T> {
        let using = Lock::to_use(path).await?;
        let generation = using.generation()?;
        let outcome = async { work(self.pool(path, generation).await?).await }.await;
        if outcome.as_ref().is_err_and(db::is_unusable) {
            if let Some((pool, _)) = self.pool.lock().await.take() {
                pool.close().await;
            }
            drop(using);
            let deleting = Lock::to_delete(path).await?;
            // Otherwise another has replaced it meanwhile, and may be filling the new one.
            if deleting.generation()? == generation {
                db::delete(path);
                deleting.next_generation()?;
            }
            self.emptied.notify_one();
        }
        outcome
    }

    async fn pool(&self, path: &Path, generation: u64) -> sqlx::Result<SqlitePool> {
        let mut slot = self.pool.lock().await;
        if let Some((replaced, _)) = slot.take_if(|(_, opened_on)| *opened_on != generation) {
            replaced.close().await;
            self.emptied.notify_one();
        }
        if let Some((pool, _)) = &*slot {
            return Ok(pool.clone());
        }
        let pool = slot.insert((db::open(path).await?, generation)).0.clone();
        let freshened = self.freshened.lock().clone();
        if !freshened.is_empty() {
            self.sync_into(pool.clone(), &freshened).await?;
        }
        Ok(pool)
    }

    fn list_changed(&self) {
        self.signals.send(Signal::List).ok();
    }
}

fn as_json(projects: &[PathBuf]) -> String {
    serde_json::json!(projects.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>()).to_string()
}
