//! The list of meetings, and search results.

use plenum_meeting::protocol::Status;
use serde::{Deserialize, Serialize};

use super::Card;

#[derive(Debug, Clone, Default, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Filter {
    pub project: Option<String>,
    pub kind: Option<String>,
    pub status: Option<Status>,
    pub participant: Option<String>,
    pub had_failures: bool,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct Listing {
    /// Running, then waiting for the user (checkpoint, paused, interrupted, draft), then the newest.
    pub cards: Vec<Card>,
    /// How many match the filter, beyond the limit too.
    pub total: u32,
    /// Every name that could be filtered by.
    pub participants: Vec<String>,
    pub indexing: Option<Indexing>,
}

#[derive(Debug, Clone, Copy, Serialize, specta::Type)]
pub struct Indexing {
    pub done: u32,
    pub total: u32,
}

/// One of a meeting's long texts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, specta::Type)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Source {
    Topic,
    Entry {
        path: String,
    },
    Overview {
        round: u32,
    },
    Transcript,
    /// The confirmed conclusion, or else the draft.
    Conclusion,
    /// Another wording of the conclusion, counted from 1.
    Version {
        number: u32,
    },
    Attachment {
        file: String,
    },
}

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Hit {
    /// The meeting's folder.
    pub path: String,
    pub title: String,
    pub project: String,
    pub project_name: String,
    pub created: i64,
    pub source: Source,
    pub speaker: Option<String>,
    pub phase: Option<String>,
    pub snippet: Vec<Fragment>,
    /// The lower-case words to highlight in the opened text.
    pub terms: Vec<String>,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct Fragment {
    pub text: String,
    pub matched: bool,
}
