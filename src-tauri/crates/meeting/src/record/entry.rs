//! One contribution or piece of feedback, and where in the meeting it stands.

use std::sync::LazyLock;

use jiff::Timestamp;
use regex::Regex;
use serde::{Deserialize, Serialize};

use super::Spend;

/// The speaker of feedback.
pub const USER: &str = "User";
/// The phase of a question to one participant, and of its answer.
pub const FOLLOW_UP: &str = "Follow-up";

#[derive(Debug, Clone, Default)]
pub struct Entry {
    /// Within the meeting's folder, with `/`. This identifies the entry: other tools repeat ids.
    pub path: String,
    pub speaker: String,
    pub phase: String,
    pub place: Place,
    pub summary: String,
    /// pi-brainstorm gives some entries one.
    pub title: Option<String>,
    pub content: String,
    pub timestamp: Option<Timestamp>,
    pub spend: Option<Spend>,
    /// The model ran out of room before it finished.
    pub cut_short: bool,
    /// How many earlier entries its writer saw only as summaries.
    pub saw_summaries: u32,
    /// What its writer looked up in the project.
    pub lookups: Vec<Lookup>,
    /// Its writer was offered the project, but the provider takes no tools.
    pub without_tools: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    Read,
    Grep,
    Find,
    Ls,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Read, Self::Grep, Self::Find, Self::Ls];

    pub fn name(self) -> &'static str {
        ["read", "grep", "find", "ls"][self as usize]
    }
}

/// One use of a tool. What it returned is not kept.
#[derive(Debug, Clone, PartialEq, Serialize, specta::Type)]
pub struct Lookup {
    pub tool: Tool,
    /// A path within the project, or a pattern.
    pub target: String,
    /// It is not there, or may not be shown.
    pub refused: bool,
    /// In the lines that it returned.
    pub masked: Vec<MaskedFile>,
}

/// A credential that was kept from the models. Never its value.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, specta::Type)]
pub struct Masked {
    pub line: u32,
    /// Such as `password`, `own-key` or `github-pat`.
    pub kind: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, specta::Type)]
pub struct MaskedFile {
    /// Within the project.
    pub file: String,
    pub masked: Vec<Masked>,
}

impl Lookup {
    /// Those that were not refused.
    pub fn given(all: &[Self]) -> impl Iterator<Item = &Self> {
        all.iter().filter(|lookup| !lookup.refused)
    }

    /// Such as `read src/main.rs`.
    pub fn label(&self) -> String {
        format!("{} {}", self.tool.name(), self.target)
    }
}

impl Entry {
    pub fn is_feedback(&self) -> bool {
        self.speaker.eq_ignore_ascii_case(USER)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Place {
    Turn(u32),
    FeedbackDuring(u32),
    FeedbackAfter(u32),
    FollowUp,
    /// A phase that names no round, such as `Final`.
    #[default]
    Elsewhere,
}

impl Place {
    pub fn of(speaker: &str, phase: &str) -> Self {
        match round_named_in(phase) {
            None if phase == FOLLOW_UP => Self::FollowUp,
            None => Self::Elsewhere,
            Some((_, round)) if !speaker.eq_ignore_ascii_case(USER) => Self::Turn(round),
            Some((_, round)) if phase.to_lowercase().contains("during") => Self::FeedbackDuring(round),
            Some((_, round)) => Self::FeedbackAfter(round),
        }
    }

    pub fn round(self) -> Option<u32> {
        match self {
            Self::Turn(round) | Self::FeedbackDuring(round) | Self::FeedbackAfter(round) => Some(round),
            Self::FollowUp | Self::Elsewhere => None,
        }
    }
}

/// The first round that a text names, and the offset at which it does. In pi-brainstorm a model
/// writes the phase, so its spelling varies.
pub(super) fn round_named_in(text: &str) -> Option<(usize, u32)> {
    static ROUND: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i-u:\b(?:round|cycle))[ _-]*([0-9]{1,4})|第 *([0-9]{1,4}|[一二三四五六七八九十]) *(?:轮|回合)")
            .unwrap()
    });
    let found = ROUND.captures(text)?;
    let number = found.get(1).or(found.get(2))?.as_str();
    let numeral =
        || (1..).zip("一二三四五六七八九十".chars()).find(|(_, c)| number.starts_with(*c)).map(|(value, _)| value);
    Some((found.get(0)?.start(), number.parse().ok().or_else(numeral)?))
}

/// Words that a model says are in an entry.
#[derive(Debug, Clone, Default)]
pub struct Quote {
    /// Its path. Empty where the model named an entry that does not exist.
    pub entry: String,
    pub text: String,
}
