//! Using the index, which is replaced and filled again whenever it turns out to be corrupt.

use std::path::{Path, PathBuf};

use plenum_common::{Error, ErrorCode, Result, message};
use sqlx::SqlitePool;
use tokio::task::block_in_place;

use crate::{Library, db, lock::Lock};

/// One to find the index replaced, one to find it corrupt, and one on a new index.
const ATTEMPTS: u32 = 3;

impl Library {
    /// `sync` for a front end that does not watch. These projects are indexed again should the index be replaced.
    pub async fn freshen(&self, projects: &[PathBuf]) -> Result<()> {
        self.sync(projects).await?;
        *self.freshened.lock() = projects.to_vec();
        self.scrub_if_owed().await;
        Ok(())
    }

    pub(crate) async fn sync(&self, projects: &[PathBuf]) -> Result<()> {
        let outcome = self.with_index(|pool| self.sync_into(pool, projects)).await;
        if self.indexing.lock().take().is_some() {
            self.list_changed();
        }
        block_in_place(|| plenum_store::sweep(&self.home, projects.iter().map(PathBuf::as_path)));
        outcome
    }

    /// Reads these meetings again, and drops those that are gone.
    pub(crate) async fn refresh(&self, dirs: &[PathBuf]) -> Result<()> {
        self.with_index(|pool| async move { self.store(&pool, dirs, Vec::new()).await }).await
    }

    /// Runs `work`, and runs it again on a new index if this one turns out to be corrupt.
    pub(crate) async fn with_index<T, F: Future<Output = sqlx::Result<T>>>(
        &self,
        work: impl Fn(SqlitePool) -> F,
    ) -> Result<T> {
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
}
