//! The whole meeting as one Markdown text, or as one HTML page that needs nothing else.

use std::sync::LazyLock;

use minijinja::{Environment, value::Serde};
use plenum_common::{say, text};
use plenum_markdown::{close_fence, to_html, to_inline_html};
use plenum_meeting::{Attendance, Entry, Meeting, Place, Round, Standing, Words, draft::untitled};
use regex::{Captures, Regex};
use serde_json::{Value, json};

use super::transcript;

const STYLES: [&str; 3] = [
    include_str!("../../../../ui/src/styles/theme.css"),
    include_str!("../../../../ui/src/styles/prose.css"),
    include_str!("export.css"),
];

/// The conclusion under a heading that says whether it is confirmed.
fn conclusion(meeting: &Meeting, words: Words) -> Option<(String, String)> {
    let heading = match meeting.conclusion {
        Some(_) => say!(words => "export-conclusion"),
        None => say!(words => "draft-conclusion-not-confirmed"),
    };
    Some((heading, untitled(&meeting.checked()?.markdown).to_owned()))
}

/// The page holds the entries, so a link to one stays on the page.
fn with_entry_links(meeting: &Meeting, html: &str) -> String {
    static LINK: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"<a class="entry-link" data-entry="([^"]*)""#).unwrap());
    let linked = LINK.replace_all(html, |link: &Captures<'_>| {
        match meeting.entries.iter().position(|entry| entry.path == link[1]) {
            Some(position) => format!(r##"<a href="#e{}""##, position + 1),
            None => "<a".to_owned(),
        }
    });
    linked.into_owned()
}

pub fn markdown_export(meeting: &Meeting) -> String {
    let words = Words::of(meeting);
    // Another tool's transcript is free-form, and may leave out the entries altogether.
    let has_entries = |original: &String| meeting.entries.iter().all(|entry| original.contains(&entry.content));
    let section = |(heading, text): (String, String)| format!("# {heading}\n\n{text}");
    let mut parts = if meeting.transcript.as_ref().is_some_and(has_entries) {
        transcript::findings(meeting, words).into_iter().map(section).collect()
    } else {
        vec![transcript(meeting)]
    };
    parts.extend(meeting.transcript.clone());
    parts.extend(conclusion(meeting, words).map(section));
    parts.iter().map(|part| close_fence(part.trim())).collect::<Vec<_>>().join("\n\n---\n\n") + "\n"
}

pub fn html_export(meeting: &Meeting) -> String {
    let (words, attendance) = (Words::of(meeting), meeting.attendance());
    let rounds = meeting.rounds_with(&attendance.absences);
    let kind = meeting.format.label.in_language(words.language);
    let warnings = attendance.streaks.iter().map(|streak| streak.message().in_language(words.language));
    let (standings, findings) = (meeting.standings(&attendance), transcript::findings(meeting, words).into_iter());
    let page = json!({
        "language": say!(words => "export-language-tag"),
        "styles": STYLES.concat(),
        "title": meeting.title,
        "about": format!("{kind} · {}", meeting.created.to_zoned_datetime(jiff::tz::TimeZone::system()).date()),
        "topic": (meeting.topic != meeting.title).then(|| to_html(&meeting.topic, "topic")),
        "warnings": warnings.chain(attendance.notes.iter().cloned()).chain(meeting.damage.iter().cloned()).collect::<Vec<_>>(),
        "conclusion": conclusion(meeting, words).map(|(heading, text)| json!({ "heading": heading, "html": with_entry_links(meeting, &to_html(&text, "conclusion")) })),
        "provenance": transcript::provenance(meeting, words),
        "findings": findings.map(|(heading, text)| json!({ "heading": heading, "html": to_html(&text, "findings") })).collect::<Vec<_>>(),
        "rounds": rounds.iter().map(|round| round_values(meeting, &attendance, &standings, round, words)).collect::<Vec<_>>(),
        "original": meeting.transcript.as_ref().map(|text| to_html(text, "transcript")),
        "words": {
            "absent": say!(words => "export-did-not-respond"),
            "overview": say!(words => "export-overview"),
            "original": say!(words => "export-original-transcript"),
        },
    });
    // The name's ending turns escaping on.
    let rendered = Environment::new().render_named_str("export.html", include_str!("export.html"), Serde(&page));
    rendered.expect("the built-in template is valid")
}

fn round_values(
    meeting: &Meeting,
    attendance: &Attendance,
    standings: &[Standing],
    round: &Round<'_>,
    words: Words,
) -> Value {
    let entry = |entry: &&Entry| {
        let id = format!("e{}", meeting.entries.element_offset(entry).unwrap_or(0) + 1);
        let spent =
            entry.spend.as_ref().map(|spend| format!("{} · {}", spend.model, text::duration(spend.duration_ms)));
        json!({
            "speaker": words.speaker_of(entry),
            "about": if entry.is_feedback() || entry.place == Place::FollowUp { Some(words.phase_of(entry)) } else { spent },
            "is_feedback": entry.is_feedback(),
            "summary": to_inline_html(&entry.summary),
            "html": to_html(&words.entry_text(entry), &id),
            "id": id,
        })
    };
    let overview = round.number.and_then(|number| {
        Some(to_html(&transcript::overview(meeting, standings, number, words)?, &format!("overview{number}")))
    });
    let (label, goal) = transcript::label_and_goal(meeting, round, words);
    json!({
        "label": label,
        "goal": goal,
        "entries": round.entries.iter().map(entry).collect::<Vec<_>>(),
        "absences": attendance.absences.iter().filter(|absence| Some(absence.round) == round.number).collect::<Vec<_>>(),
        "overview": overview,
    })
}
