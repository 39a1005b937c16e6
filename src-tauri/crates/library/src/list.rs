//! The list: running meetings, then those that wait for the user, then the newest.

use std::{collections::BTreeSet, path::PathBuf};

use plenum_common::Result;
use serde_json::Value;
use sqlx::{AssertSqlSafe, SqlitePool};

use crate::{Filter, Library, Listing, db};

const MATCHING: &str = "FROM meetings INDEXED BY listed WHERE project IN (SELECT value FROM json_each(?1))
    AND (?2 IS NULL OR kind = ?2) AND (?3 IS NULL OR status = ?3) AND had_failures >= ?4
    AND (?5 IS NULL OR ?5 IN (SELECT value FROM json_each(participants)))";

impl Library {
    pub async fn list(&self, projects: &[PathBuf], filter: &Filter, limit: u32) -> Result<Listing> {
        self.with_index(|pool| async move {
            let cards = db::decode_all(&select(&pool, "card", projects, filter, limit).await?)?;
            let total = db::decode_all(&select(&pool, "CAST(count(*) AS TEXT)", projects, filter, 1).await?)?.pop().unwrap_or(0);
            let teams = sqlx::query_scalar("SELECT DISTINCT participants FROM meetings INDEXED BY teams WHERE project IN (SELECT value FROM json_each(?))");
            let teams: Vec<Vec<String>> = db::decode_all(&teams.bind(db::as_json(projects)).fetch_all(&pool).await?)?;
            let participants: BTreeSet<String> = teams.into_iter().flatten().collect();
            self.listed.notify_one();
            Ok(Listing { cards, total, participants: participants.into_iter().collect(), indexing: self.indexing() })
        })
        .await
    }

    /// The same list, as `--json` prints it.
    pub async fn summaries(&self, projects: &[PathBuf], filter: &Filter) -> Result<Vec<Value>> {
        let rows = |pool| async move { db::decode_all(&select(&pool, "summary", projects, filter, u32::MAX).await?) };
        self.with_index(rows).await
    }
}

async fn select(
    pool: &SqlitePool,
    column: &'static str,
    projects: &[PathBuf],
    filter: &Filter,
    limit: u32,
) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar(AssertSqlSafe(format!("SELECT {column} {MATCHING} ORDER BY urgency, id LIMIT ?6")))
        .bind(db::as_json(projects))
        .bind(filter.kind.clone())
        .bind(filter.status.map(plenum_common::text::name_of))
        .bind(filter.had_failures)
        .bind(&filter.participant)
        .bind(limit)
        .fetch_all(pool)
        .await
}
