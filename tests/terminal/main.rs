//! The real `plenum` against a scripted model server.

mod actions;
mod attachments;
mod bounds;
mod brainstorm;
mod branches;
mod chinese;
mod commonly;
mod conclusion;
mod configuration;
mod consent;
mod debate;
mod drafts;
mod export;
mod failures;
mod follow_ups;
mod formats;
mod keyring;
mod lab;
mod library;
mod money;
mod pi_folders;
mod pi_runner;
mod providers;
mod released;
mod replies;
mod resuming;
mod saving;
mod secrets;
mod snapshots;
mod stances;
#[path = "../support/mod.rs"]
mod support;
mod surviving;
mod tools;
mod versioned;

use serde_json::Value;

pub const TOPIC: &str = "Move the job queue off Postgres?";

/// One field of each item of a JSON array.
pub fn each<'a>(items: &'a Value, field: &str) -> Vec<&'a str> {
    items.as_array().unwrap().iter().map(|item| item[field].as_str().unwrap()).collect()
}

/// "Speaker, Phase" for each entry or absence.
pub fn turns(items: &Value) -> Vec<String> {
    each(items, "speaker")
        .into_iter()
        .zip(each(items, "phase"))
        .map(|(speaker, phase)| format!("{speaker}, {phase}"))
        .collect()
}

pub fn path(meeting: &Value) -> &str {
    meeting["path"].as_str().unwrap()
}

pub fn count(items: &Value) -> usize {
    items.as_array().unwrap().len()
}

/// The kinds of a meeting's warnings.
pub fn warned(meeting: &Value) -> Vec<&str> {
    each(&meeting["warnings"], "kind")
}
