//! A draft: the facilitator's text in code's frame of title, footnotes, flags and attendance.

use plenum_common::say;

use crate::record::{ATTENDANCE, Entry, LAST_POSITIONS, Meeting, Place, UNCHECKED, Words, unflagged};

/// What stands between a draft's title and its attendance.
#[derive(Default)]
pub struct Body {
    pub text: String,
    /// Each without its label.
    pub footnotes: Vec<String>,
    /// What a reader should know of how the text came about.
    pub limits: String,
}

impl Body {
    pub fn plain(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn unchecked(meeting: &Meeting, reply: &str) -> Self {
        Self::plain(format!("{}\n\n{}", Words::of(meeting).among(UNCHECKED), plenum_markdown::close_fence(reply)))
    }
}

pub fn link(entry: &Entry, words: Words) -> String {
    let label = format!("{}, {}", entry.speaker, words.phase_of(entry)).replace(['[', ']'], " ");
    if entry.path.contains([' ', '(', ')']) {
        format!("[{label}](<{}>)", entry.path)
    } else {
        format!("[{label}]({})", entry.path)
    }
}

pub fn framed_draft(meeting: &Meeting, body: &Body) -> String {
    let words = Words::of(meeting);
    let footnotes: String =
        (1..).zip(&body.footnotes).map(|(number, text): (u32, _)| format!("\n[^{number}]: {text}\n")).collect();
    let framed = |unquoted: &str| {
        let (title, text) = (&meeting.title, plenum_markdown::close_fence(body.text.trim_end()));
        let (heading, attendance) = (words.among(ATTENDANCE), attendance(meeting, words));
        let draft = format!("# {title}\n\n{text}\n\n{heading}\n\n{attendance}{unquoted}{}\n{footnotes}", body.limits);
        meeting.flag(&draft, true)
    };
    let checked = framed("");
    if checked.points == 0 {
        return checked.markdown;
    }
    // However the facilitator weighed them, nobody's view is left out.
    let is_quoted = |entry: &Entry| {
        let mut citations = checked.footnotes.iter().map(|footnote| &footnote.citation);
        citations.any(|citation| citation.verified && citation.speaker.as_ref() == Some(&entry.speaker))
    };
    let unquoted: String = last_entries(meeting)
        .filter(|entry| !is_quoted(entry))
        .map(|entry| format!("\n- {}: {}", link(entry, words), entry.summary))
        .collect();
    let lead = say!(words => "draft-not-quoted");
    if unquoted.is_empty() { checked.markdown } else { framed(&format!("\n\n{lead}\n{unquoted}")).markdown }
}

/// A draft without its title, flags and attendance, which are written afresh each time.
pub(crate) fn draft_body(draft: &str) -> String {
    let (draft, mut in_attendance) = (unflagged(draft), false);
    let lines = untitled(&draft).lines().filter(|line| {
        if line.starts_with("## ") {
            in_attendance = ATTENDANCE.contains(&line.trim_end());
        }
        !in_attendance || line.starts_with("[^")
    });
    lines.collect::<Vec<_>>().join("\n").trim().to_owned()
}

fn last_entries(meeting: &Meeting) -> impl Iterator<Item = &Entry> {
    let last =
        |name: String| meeting.entries.iter().rfind(|entry| entry.speaker == name && entry.place != Place::FollowUp);
    meeting.attendance().seats.into_iter().filter_map(move |seat| last(seat.display_name))
}

pub fn untitled(draft: &str) -> &str {
    let draft = draft.trim();
    draft.strip_prefix("# ").and_then(|titled| titled.split_once('\n')).map_or(draft, |(_, rest)| rest.trim_start())
}

/// What stands in for a draft when the facilitator fails: each speaker's own last summary.
pub fn last_positions(meeting: &Meeting) -> String {
    let words = Words::of(meeting);
    let lead = say!(words => "facilitator-wrote-no-conclusion");
    let lines = last_entries(meeting)
        .map(|last| format!("\n- **{}** ({}): {}", last.speaker, words.phase_of(last), last.summary));
    format!("{}\n\n{lead}\n{}", words.among(LAST_POSITIONS), lines.collect::<String>())
}

fn attendance(meeting: &Meeting, words: Words) -> String {
    let attendance = meeting.attendance();
    let rounds: Vec<u32> = meeting.rounds().iter().filter_map(|round| round.number).collect();
    let list = |rounds: Vec<u32>| words.list(&rounds.into_iter().map(|round| words.round(round)).collect::<Vec<_>>());
    let mut lines = Vec::new();
    for name in attendance.seats.iter().map(|seat| &seat.display_name) {
        let was_absent =
            |round: &u32| attendance.absences.iter().any(|absence| absence.round == *round && absence.speaker == *name);
        let (absent, unheard): (Vec<u32>, Vec<u32>) =
            rounds.iter().copied().filter(|round| !meeting.has_spoken(name, *round)).partition(was_absent);
        if !absent.is_empty() {
            lines.push(say!(words => "did-not-respond", name, rounds = list(absent)));
        }
        let (sat_out, unheard): (Vec<u32>, Vec<u32>) =
            unheard.into_iter().partition(|round| meeting.sits_out(name, *round));
        if !sat_out.is_empty() {
            lines.push(say!(words => "took-no-part", name, rounds = list(sat_out)));
        }
        if !unheard.is_empty() {
            lines.push(say!(words => "meeting-ended-before-spoke", name, rounds = list(unheard)));
        }
    }
    lines.extend(attendance.notes.iter().map(|note| format!("- {note}")));
    if lines.is_empty() {
        let names: Vec<String> = attendance.seats.into_iter().map(|seat| seat.display_name).collect();
        return say!(words => "everyone-took-part-throughout", names = words.list(&names));
    }
    lines.join("\n")
}
