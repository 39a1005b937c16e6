//! The index's file and tables.

use std::{fs, path::Path, time::Duration};

use plenum_system::files;
use serde::de::DeserializeOwned;
use sqlx::{
    SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::lock::Lock;

pub(super) const FILE: &str = "cache/library.sqlite";

/// Raise this whenever the tables, the tokens or what is stored in them change. There are no migrations.
const VERSION: i64 = 5;

/// A text's row id is its meeting's id followed by this many bits for its place in the meeting.
pub(super) const TEXT_BITS: u32 = 16;

/// `heads` holds titles, topics and conclusions, and `bodies` the rest. Apart, the few heads can be
/// searched for a common word without walking every entry that has it.
const SCHEMA: &str = "
    CREATE TABLE meetings (
        id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, project TEXT NOT NULL, stamp INTEGER NOT NULL,
        urgency INTEGER NOT NULL, kind TEXT NOT NULL, status TEXT NOT NULL, had_failures INTEGER NOT NULL,
        participants TEXT NOT NULL, card TEXT NOT NULL, summary TEXT NOT NULL
    );
    CREATE INDEX listed ON meetings (urgency, id, project, kind, status, had_failures, participants);
    CREATE INDEX teams ON meetings (participants, project);
    CREATE INDEX stamps ON meetings (project, path, stamp);
    CREATE TABLE texts (id INTEGER PRIMARY KEY, label TEXT NOT NULL, plain TEXT NOT NULL);
    CREATE VIRTUAL TABLE heads USING fts5 (words, content = '', contentless_delete = 1, prefix = '2', tokenize = \"ascii tokenchars '+#'\");
    CREATE VIRTUAL TABLE bodies USING fts5 (words, content = '', contentless_delete = 1, prefix = '2', tokenize = \"ascii tokenchars '+#'\");
    INSERT INTO bodies (bodies, rank) VALUES ('hashsize', 16777216);
";

pub(super) async fn open(path: &Path) -> sqlx::Result<SqlitePool> {
    let _opening = Lock::to_open(path).await?;
    let options = SqliteConnectOptions::new()
        .filename(path)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Normal)
        .page_size(16_384)
        .busy_timeout(Duration::from_secs(30));
    // Without timeouts the pool runs no timer, and an idle window uses no CPU.
    let pool =
        SqlitePoolOptions::new().max_connections(3).idle_timeout(None).max_lifetime(None).test_before_acquire(false);
    let pool = pool.connect_with(options).await?;
    if let Err(cause) = prepare(&pool).await {
        pool.close().await;
        return Err(cause);
    }
    Ok(pool)
}

async fn prepare(pool: &SqlitePool) -> sqlx::Result<()> {
    let version = || sqlx::query_scalar::<_, i64>("PRAGMA user_version");
    if version().fetch_one(pool).await? == VERSION {
        return Ok(());
    }
    let mut transaction = pool.begin_with("BEGIN IMMEDIATE").await?;
    match version().fetch_one(&mut *transaction).await? {
        VERSION => {}
        0 => {
            let create = format!("{SCHEMA} PRAGMA user_version = {VERSION};");
            sqlx::raw_sql(sqlx::AssertSqlSafe(create)).execute(&mut *transaction).await?;
        }
        _ => return Err(sqlx::Error::Decode("another release made it".into())),
    }
    transaction.commit().await
}

/// Whether only a new index will help, which a full disk or a busy one is not.
pub(super) fn is_unusable(error: &sqlx::Error) -> bool {
    const MISSING_TABLE: i32 = 1;
    const CORRUPT: i32 = 11;
    const NOT_A_DATABASE: i32 = 26;
    let code = error.as_database_error().and_then(|error| error.code()?.parse::<i32>().ok());
    matches!(error, sqlx::Error::Decode(_) | sqlx::Error::ColumnDecode { .. })
        || matches!(code.map(|code| code & 0xff), Some(MISSING_TABLE | CORRUPT | NOT_A_DATABASE))
}

pub(super) fn delete(path: &Path) {
    for extension in ["sqlite", "sqlite-wal", "sqlite-shm"] {
        // If one stays, opening fails again and says why.
        files::once_released(|| fs::remove_file(path.with_extension(extension))).ok();
    }
}

pub(super) fn decode<T: DeserializeOwned>(json: &str) -> sqlx::Result<T> {
    serde_json::from_str(json).map_err(|cause| sqlx::Error::Decode(cause.into()))
}

pub(super) fn decode_all<T: DeserializeOwned>(rows: &[String]) -> sqlx::Result<Vec<T>> {
    rows.iter().map(|row| decode(row)).collect()
}

pub(super) fn as_json(projects: &[std::path::PathBuf]) -> String {
    serde_json::json!(projects.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>()).to_string()
}
