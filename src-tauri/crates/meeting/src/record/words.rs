//! The words that Plenum itself writes into a record, in the meeting's language.

use plenum_common::{Language, say};

use super::{Entry, Lookup, Meeting, Place, Unit};

#[derive(Debug, Clone, Copy)]
pub struct Words {
    pub language: Language,
    pub unit: Unit,
}

impl From<Words> for Language {
    fn from(words: Words) -> Self {
        words.language
    }
}

impl Words {
    pub fn of(meeting: &Meeting) -> Self {
        Self { language: meeting.language(), unit: meeting.format.unit }
    }

    /// Of a pair that is part of the folder format, since it is read back.
    pub fn among(self, pair: [&'static str; 2]) -> &'static str {
        pair[self.language as usize]
    }

    pub fn list(self, items: &[String]) -> String {
        items.join(&say!(self => "list-separator"))
    }

    /// A round as it is named inside a sentence.
    pub fn round(self, round: u32) -> String {
        self.phase(round).to_lowercase()
    }

    pub fn phase(self, round: u32) -> String {
        say!(self => "phase-name", unit = plenum_common::text::name_of(self.unit), round)
    }

    pub fn phase_of(self, entry: &Entry) -> String {
        self.phase_at(entry.place, &entry.phase)
    }

    /// `stored` is the phase as the folder spells it.
    pub fn phase_at(self, place: Place, stored: &str) -> String {
        match place {
            _ if self.language == Language::English => stored.to_owned(),
            Place::Turn(round) => self.phase(round),
            Place::FeedbackDuring(round) => say!(self => "phase-feedback-during", phase = self.phase(round)),
            Place::FeedbackAfter(round) => say!(self => "phase-feedback-after", phase = self.phase(round)),
            Place::FollowUp => say!(self => "phase-follow-up"),
            Place::Elsewhere => stored.to_owned(),
        }
    }

    pub fn speaker_of(self, entry: &Entry) -> String {
        if entry.is_feedback() { say!(self => "speaker-user") } else { entry.speaker.clone() }
    }

    /// A model's text, followed by what a reader should know of how it came about.
    pub fn with_limits_noted(self, text: &str, cut_short: bool, saw_summaries: u32) -> String {
        let mut text = plenum_markdown::close_fence(text).into_owned();
        if cut_short {
            text += &say!(self => "cut-short");
        }
        if saw_summaries > 0 {
            text += &say!(self => "record-did-not-fit", saw_summaries);
        }
        text
    }

    /// An entry, followed by how it came about and what its writer looked up.
    pub fn entry_text(self, entry: &Entry) -> String {
        let mut text = self.with_limits_noted(&entry.content, entry.cut_short, entry.saw_summaries);
        let seen: Vec<String> =
            Lookup::given(&entry.lookups).map(|lookup| format!("`{}`", lookup.label().replace('`', "'"))).collect();
        if !seen.is_empty() {
            text += &format!("\n\n*{}* {}", say!(self => "looked-up"), seen.join(", "));
        }
        if entry.without_tools {
            text += &say!(self => "model-takes-no-tools");
        }
        text
    }

    pub fn yes_or_no(self, answer: bool) -> String {
        if answer { say!(self => "words-yes") } else { say!(self => "words-no") }
    }
}
