//! Takes a trashed meeting or a forgotten project out of the index's very bytes. Deleting rows is not
//! enough: FTS5 keeps their tokens, and free pages and the WAL keep their text.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use plenum_common::Result;
use plenum_store::Folder;
use sqlx::SqlitePool;
use tokio::task::block_in_place;

use super::{Library, lock, sync::remove};

/// An empty file for each scrub that is owed, so that one under way settles none that came after it began.
const OWED: &str = "cache/scrubs-owed";

impl Library {
    /// Sees to it that a later start scrubs, should this process end first.
    pub fn owe_scrub(&self) {
        let dir = self.home.data(OWED);
        // With no room even for this, the scrub of this process is the only one.
        lock::create_private_dir(&dir).and_then(|()| fs::write(dir.join(fastrand::u64(..).to_string()), "")).ok();
    }

    /// In the background, since it rewrites the whole index.
    pub fn scrub_soon(self: &Arc<Self>) {
        self.owe_scrub();
        let library = self.clone();
        tokio::spawn(async move { library.scrub(library.owed()).await });
    }

    /// One that fails stays owed.
    pub(crate) async fn scrub_if_owed(&self) {
        let owed = self.owed();
        if !owed.is_empty() {
            self.scrub(owed).await.ok();
        }
    }

    fn owed(&self) -> Vec<PathBuf> {
        fs::read_dir(self.home.data(OWED)).into_iter().flatten().flatten().map(|item| item.path()).collect()
    }

    async fn scrub(&self, owed: Vec<PathBuf>) -> Result<()> {
        let projects = &self.projects()?;
        let is_done = self.with_index(|pool| async move {
            let _writing = self.writing.lock().await;
            self.remove_gone(&pool, projects).await?;
            rewrite(&pool).await
        });
        if is_done.await? {
            owed.iter().for_each(|marker| drop(fs::remove_file(marker)));
        }
        Ok(())
    }

    async fn remove_gone(&self, pool: &SqlitePool, projects: &[PathBuf]) -> sqlx::Result<()> {
        let mut gone: Vec<(String, String)> =
            sqlx::query_as("SELECT path, project FROM meetings").fetch_all(pool).await?;
        let is_known = |project: &str| projects.iter().any(|known| known == Path::new(project));
        let exists = |path: &str| Folder::new(&self.home, path.into()).exists();
        block_in_place(|| gone.retain(|(path, project)| !is_known(project) || !exists(path)));
        let mut transaction = pool.begin_with("BEGIN IMMEDIATE").await?;
        for (path, _) in gone {
            remove(&mut transaction, &path).await?;
        }
        transaction.commit().await?;
        self.list_changed();
        Ok(())
    }
}

/// False if a reader kept the WAL from being emptied.
async fn rewrite(pool: &SqlitePool) -> sqlx::Result<bool> {
    for statement in
        ["INSERT INTO heads (heads) VALUES ('optimize')", "INSERT INTO bodies (bodies) VALUES ('optimize')", "VACUUM"]
    {
        sqlx::query(statement).execute(pool).await?;
    }
    let was_blocked: bool = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(pool).await?;
    Ok(!was_blocked)
}
