//! A meeting as the texts that can be searched.

use std::collections::HashSet;

use plenum_common::text;
use plenum_meeting::{ABSENCE_MARK, Entry, Meeting};
use serde::{Deserialize, Serialize};

use crate::Source;

/// A longer text is searched in pieces, so that no hit costs more than this to confirm.
const PIECE_BYTES: usize = 48 * 1024;
/// Pieces overlap by more than any likely phrase.
const OVERLAP_BYTES: usize = 512;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Label {
    pub source: Source,
    pub speaker: Option<String>,
    pub phase: Option<String>,
}

pub(super) struct Text {
    pub label: Label,
    /// The words as a reader sees them, on one line.
    pub plain: String,
}

impl Label {
    /// Titles with topics rank first, then conclusions, then the rest.
    pub fn tier(&self) -> u8 {
        match self.source {
            Source::Topic => 0,
            Source::Conclusion => 1,
            _ => 2,
        }
    }
}

/// In the order of reading.
pub(super) fn texts(meeting: &Meeting) -> Vec<Text> {
    let mut texts = Vec::new();
    let mut add = |source: Source, entry: Option<&Entry>, markdown: &str| {
        let (speaker, phase) = entry.map(|entry| (entry.speaker.clone(), entry.phase.clone())).unzip();
        let label = Label { source, speaker, phase };
        let plain = text::one_line(&plenum_markdown::to_plain(markdown));
        texts.extend(pieces(&plain).map(|piece| Text { label: label.clone(), plain: piece.to_owned() }));
    };
    add(Source::Topic, None, &with_lead(&meeting.title, &meeting.topic));
    for entry in &meeting.entries {
        let whole = with_lead(entry.title.as_deref().unwrap_or_default(), &with_lead(&entry.summary, &entry.content));
        add(Source::Entry { path: entry.path.clone() }, Some(entry), &whole);
    }
    for round in 1..=meeting.progress().round {
        let overview = meeting.overview(round).and_then(Result::ok);
        add(Source::Overview { round }, None, overview.map_or("", |overview| &overview.text));
    }
    add(Source::Transcript, None, &only_in_transcript(meeting));
    add(Source::Conclusion, None, meeting.conclusion.as_deref().or(meeting.draft.as_deref()).unwrap_or_default());
    texts
}

fn with_lead(lead: &str, text: &str) -> String {
    if text.contains(lead.trim_end_matches('…')) { text.to_owned() } else { format!("{lead}\n\n{text}") }
}

fn pieces(text: &str) -> impl Iterator<Item = &str> {
    (0..text.len()).step_by(PIECE_BYTES).map(|start| {
        &text[text.floor_char_boundary(start)..text.floor_char_boundary(start + PIECE_BYTES + OVERLAP_BYTES)]
    })
}

/// A transcript repeats the entries, which would be indexed twice and found twice.
fn only_in_transcript(meeting: &Meeting) -> String {
    let Some(transcript) = &meeting.transcript else {
        let absences = meeting.attendance().absences.into_iter().filter(|absence| absence.kind.is_some());
        return absences.map(|absence| format!("{}: {ABSENCE_MARK} {}\n\n", absence.speaker, absence.reason)).collect();
    };
    let repeated: HashSet<&str> = meeting.entries.iter().flat_map(|entry| entry.content.lines()).collect();
    let own_lines = transcript.lines().filter(|line| line.is_empty() || !repeated.contains(line));
    own_lines.flat_map(|line| [line, "\n"]).collect()
}
