//! Brings the index in step with the folders, reading only those that changed.

use std::{collections::HashMap, path::PathBuf};

use plenum_common::{Language, text};
use plenum_meeting::protocol::Status;
use plenum_store::{Folder, MEETINGS_DIR, meeting_dirs};
use plenum_system::Home;
use rayon::prelude::*;
use sqlx::{SqliteConnection, SqlitePool};
use tokio::task::{block_in_place, spawn_blocking};

use crate::{
    Card, Indexing, Library, Report,
    db::{TEXT_BITS, as_json},
    texts::{Text, texts},
    tokens::tokens,
};

/// Meetings to a transaction. The first is small, so that the newest are on screen at once.
const BATCHES: (usize, usize) = (24, 192);
/// How many meetings may have been created in one second.
const SAME_SECOND_BITS: u32 = 15;

pub(super) struct Row {
    stamp: i64,
    card: Card,
    summary: String,
    /// Each after its tokens.
    texts: Vec<(String, Text)>,
}

impl Library {
    pub(super) async fn sync_into(&self, pool: SqlitePool, projects: &[PathBuf]) -> sqlx::Result<()> {
        let stored = sqlx::query_as::<_, (String, i64)>(
            "SELECT path, stamp FROM meetings WHERE project IN (SELECT value FROM json_each(?))",
        );
        let stored = stored.bind(as_json(projects)).fetch_all(&pool).await?;
        let mut stored: HashMap<PathBuf, i64> = stored.into_iter().map(|(path, stamp)| (path.into(), stamp)).collect();
        let found: Vec<(i64, PathBuf)> = block_in_place(|| {
            let mut dirs: Vec<PathBuf> = projects.iter().flat_map(|project| meeting_dirs(project)).collect();
            let is_here =
                |dir: &PathBuf| projects.iter().any(|project| dir.parent() == Some(&project.join(MEETINGS_DIR)));
            dirs.extend(plenum_store::rescued_dirs(&self.home).filter(|dir| !dir.exists() && is_here(dir)));
            dirs.into_par_iter().filter_map(|dir| Some((Folder::new(&self.home, dir.clone()).stamp()?, dir))).collect()
        });
        let mut changed: Vec<PathBuf> =
            found.into_iter().filter(|(stamp, dir)| stored.remove(dir) != Some(*stamp)).map(|(_, dir)| dir).collect();
        // A folder's name starts with its date.
        changed.sort_by(|left, right| right.file_name().cmp(&left.file_name()));
        changed.extend(stored.into_keys());

        let (first, rest) = changed.split_at(changed.len().min(BATCHES.0));
        let mut progress = Indexing { done: 0, total: changed.len() as u32 };
        let mut batches = [first].into_iter().chain(rest.chunks(BATCHES.1)).filter(|batch| !batch.is_empty());
        let read_ahead = |batch: &[PathBuf]| {
            let (home, dirs) = (self.home.clone(), batch.to_vec());
            spawn_blocking(move || (read(&home, &dirs), dirs))
        };
        // The next batch is read while this one is written.
        let mut coming = batches.next().map(read_ahead);
        while let Some(reading) = coming {
            *self.indexing.lock() = (!rest.is_empty()).then_some(progress);
            let (rows, dirs) = reading.await.map_err(std::io::Error::other)?;
            coming = batches.next().map(read_ahead);
            self.store(&pool, &dirs, rows).await?;
            progress.done += dirs.len() as u32;
        }
        Ok(())
    }

    /// `rows` were read earlier. Whatever they lack, or has changed since, is read now.
    pub(super) async fn store(&self, pool: &SqlitePool, dirs: &[PathBuf], mut rows: Vec<Row>) -> sqlx::Result<()> {
        let _writing = self.writing.lock().await;
        block_in_place(|| {
            rows.retain(|row| Folder::new(&self.home, row.card.path.clone().into()).stamp() == Some(row.stamp));
            let is_read = |dir: &&PathBuf| rows.iter().any(|row| dir.as_os_str() == &*row.card.path);
            let unread: Vec<PathBuf> = dirs.iter().filter(|dir| !is_read(dir)).cloned().collect();
            rows.extend(read(&self.home, &unread));
        });
        rows.sort_by_key(|row| first_id(row.card.created));
        let mut transaction = pool.begin_with("BEGIN IMMEDIATE").await?;
        for dir in dirs {
            remove(&mut transaction, &dir.to_string_lossy()).await?;
        }
        for row in rows {
            insert(&mut transaction, row).await?;
        }
        transaction.commit().await?;
        self.list_changed();
        Ok(())
    }
}

fn read(home: &Home, dirs: &[PathBuf]) -> Vec<Row> {
    // `list --json` prints these rows, whoever indexed them.
    dirs.par_iter().filter_map(|dir| Language::in_english(|| row(&Folder::new(home, dir.clone())))).collect()
}

fn row(folder: &Folder) -> Option<Row> {
    // Before reading: a change made meanwhile must leave the stamp out of date.
    let stamp = folder.stamp()?;
    let (meeting, locked) = folder.read_with_lock_state().ok()?;
    let texts = texts(&meeting).into_iter().take(1 << TEXT_BITS).map(|text| (tokens(&text.plain), text)).collect();
    let card = Card::new(folder, &meeting, &meeting.attendance(), locked);
    // A process that is killed changes no file, so a running meeting is always read again.
    let stamp = if locked { 0 } else { stamp };
    Some(Row { stamp, card, texts, summary: Report::new(folder, meeting, locked).summary().to_string() })
}

/// Ids rise as meetings get older, so that the index's own order is newest first.
fn first_id(created_ms: i64) -> i64 {
    let latest = i64::from(u32::MAX);
    (latest - (created_ms / 1000).clamp(0, latest)) << SAME_SECOND_BITS
}

pub(super) async fn remove(db: &mut SqliteConnection, path: &str) -> sqlx::Result<()> {
    let removed = sqlx::query_scalar::<_, i64>("DELETE FROM meetings WHERE path = ? RETURNING id").bind(path);
    let Some(id) = removed.fetch_all(&mut *db).await?.pop() else { return Ok(()) };
    let (first, last) = (id << TEXT_BITS, ((id + 1) << TEXT_BITS) - 1);
    for statement in [
        "DELETE FROM heads WHERE rowid BETWEEN ? AND ?",
        "DELETE FROM bodies WHERE rowid BETWEEN ? AND ?",
        "DELETE FROM texts WHERE id BETWEEN ? AND ?",
    ] {
        sqlx::query(statement).bind(first).bind(last).execute(&mut *db).await?;
    }
    Ok(())
}

async fn insert(db: &mut SqliteConnection, Row { stamp, card, summary, texts }: Row) -> sqlx::Result<()> {
    let first = first_id(card.created);
    let free = sqlx::query_scalar("SELECT coalesce(max(id) + 1, ?1) FROM meetings WHERE id BETWEEN ?1 AND ?2");
    let id: i64 = free.bind(first).bind(first + (1 << SAME_SECOND_BITS) - 1).fetch_one(&mut *db).await?;
    let urgency = match card.status {
        Status::Running => 0,
        Status::Checkpoint | Status::Paused | Status::Draft | Status::Interrupted => 1,
        Status::Concluded | Status::Unconcluded => 2,
    };
    sqlx::query("INSERT INTO meetings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .bind(id)
        .bind(&card.path)
        .bind(&card.project)
        .bind(stamp)
        .bind(urgency)
        .bind(&card.kind)
        .bind(text::name_of(card.status))
        .bind(card.had_failures)
        .bind(serde_json::json!(card.participants).to_string())
        .bind(serde_json::json!(card).to_string())
        .bind(summary)
        .execute(&mut *db)
        .await?;
    for (id, (tokens, text)) in (id << TEXT_BITS..).zip(texts) {
        let label = serde_json::json!(text.label).to_string();
        let row = sqlx::query("INSERT INTO texts VALUES (?, ?, ?)").bind(id).bind(label).bind(text.plain);
        row.execute(&mut *db).await?;
        let statement = if text.label.tier() < 2 {
            "INSERT INTO heads (rowid, words) VALUES (?, ?)"
        } else {
            "INSERT INTO bodies (rowid, words) VALUES (?, ?)"
        };
        sqlx::query(statement).bind(id).bind(tokens).execute(&mut *db).await?;
    }
    Ok(())
}
