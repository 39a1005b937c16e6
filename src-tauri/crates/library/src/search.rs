//! Search. FTS5 finds the newest texts that have the words; they are confirmed and ranked here,
//! since its own ranking walks every text that has any of them.

use std::{collections::HashSet, path::PathBuf};

use plenum_common::Result;
use plenum_store::Folder;
use rayon::prelude::*;
use sqlx::{AssertSqlSafe, SqlitePool};
use tokio::task::block_in_place;

use crate::{
    Card, Hit, Library,
    db::{self, TEXT_BITS, as_json},
    query::Query,
    texts::{Label, texts},
};

/// How many of the newest matches are ranked, unless more hits than this are asked for.
const RANKED: usize = 200;
/// The index knows no punctuation, so a page of candidates may hold few true matches.
const PAGES: usize = 25;
/// How many of the newest texts are read for a query of signs alone.
const SCANNED_FOR_SIGNS: usize = 3000;

struct Candidate {
    id: i64,
    card: String,
    label: String,
    plain: String,
}

impl Library {
    pub async fn search(&self, projects: &[PathBuf], typed: &str, limit: usize) -> Result<Vec<Hit>> {
        let query = &Query::parse(typed)?;
        if query.terms.is_empty() {
            return Ok(Vec::new());
        }
        let projects = &as_json(projects);
        self.with_index(|pool| async move {
            let mut found = matches(&pool, "heads", projects, query, limit).await?;
            // The rest ranks below these anyway.
            if found.len() < limit {
                found.extend(matches(&pool, "bodies", projects, query, limit).await?);
            }
            let mut ranked = found
                .into_iter()
                .map(|(score, text)| Ok((db::decode::<Label>(&text.label)?, score, text)))
                .collect::<sqlx::Result<Vec<_>>>()?;
            ranked.sort_by(|(left, left_score, _), (right, right_score, _)| {
                left.tier().cmp(&right.tier()).then(right_score.total_cmp(left_score))
            });
            let mut seen = HashSet::new();
            ranked.retain(|(_, _, text)| seen.insert((text.id >> TEXT_BITS, text.label.clone())));
            let best = ranked.into_iter().take(limit);
            best.map(|(label, _, text)| Ok(hit(&db::decode(&text.card)?, label, &text.plain, query))).collect()
        })
        .await
    }
}

/// The newest texts of one table that really have every term, each with its score.
async fn matches(
    pool: &SqlitePool,
    table: &str,
    projects: &str,
    query: &Query,
    limit: usize,
) -> sqlx::Result<Vec<(f32, Candidate)>> {
    let expression = query.expression();
    let id = format!("{table}.rowid");
    let (condition, page, pages) = match &expression {
        Some(_) => (format!("{table} MATCH ?2"), RANKED.max(limit), PAGES),
        None => ("?2 IS NULL".to_owned(), SCANNED_FOR_SIGNS, 1),
    };
    let sql = format!(
        "SELECT texts.id, card, label, plain FROM {table}
         CROSS JOIN meetings ON meetings.id = {id} >> {TEXT_BITS} CROSS JOIN texts ON texts.id = {id}
         WHERE {condition} AND {id} > ?3 AND +project IN (SELECT value FROM json_each(?1)) ORDER BY {id} LIMIT {page}"
    );
    let (mut found, mut after) = (Vec::new(), -1);
    for _ in 0..pages {
        let select = sqlx::query_as(AssertSqlSafe(sql.clone())).bind(projects).bind(&expression).bind(after);
        let rows = select.fetch_all(pool).await?.into_iter();
        let candidates: Vec<Candidate> =
            rows.map(|(id, card, label, plain)| Candidate { id, card, label, plain }).collect();
        let is_last_page = candidates.len() < page;
        after = candidates.last().map_or(after, |last| last.id);
        block_in_place(|| {
            found.par_extend(candidates.into_par_iter().filter_map(|text| Some((query.score(&text.plain)?, text))))
        });
        if is_last_page || found.len() >= limit {
            break;
        }
    }
    Ok(found)
}

/// Every text of one meeting that matches, in the order of reading.
pub fn find_in(folder: &Folder, typed: &str) -> Result<Vec<Hit>> {
    let (query, meeting) = (Query::parse(typed)?, folder.read()?);
    let card = Card::new(folder, &meeting, &Default::default(), false);
    let found =
        texts(&meeting).into_iter().filter(|text| !query.terms.is_empty() && query.score(&text.plain).is_some());
    let mut hits: Vec<Hit> = found.map(|text| hit(&card, text.label, &text.plain, &query)).collect();
    hits.dedup_by(|later, earlier| later.source == earlier.source);
    Ok(hits)
}

fn hit(card: &Card, Label { source, speaker, phase }: Label, plain: &str, query: &Query) -> Hit {
    Hit {
        path: card.path.clone(),
        title: card.title.clone(),
        project: card.project.clone(),
        project_name: card.project_name.clone(),
        created: card.created,
        source,
        speaker,
        phase,
        snippet: query.snippet(plain),
        terms: query.terms.clone(),
    }
}
