//! The JSON shapes of `manifest.json`, `index.jsonl` and `events.jsonl`.

use std::collections::HashSet;

use jiff::Timestamp;
use plenum_meeting::{Event, Job, TimedEvent};
use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{conflict, mirror::Mirror, stored};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Manifest {
    #[serde(deserialize_with = "if_readable")]
    pub topic: Option<String>,
    #[serde(deserialize_with = "if_readable")]
    pub title: Option<String>,
    #[serde(deserialize_with = "if_readable")]
    pub created: Option<Timestamp>,
    #[serde(deserialize_with = "if_readable")]
    pub last_update: Option<Timestamp>,
    /// Written for pi-brainstorm, which also miscounts it.
    #[serde(skip_deserializing)]
    pub entry_count: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct IndexLine {
    #[serde(skip_deserializing)]
    pub id: String,
    pub speaker: String,
    pub phase: String,
    #[serde(default, deserialize_with = "if_readable")]
    pub title: Option<String>,
    #[serde(default, deserialize_with = "if_readable")]
    pub summary: Option<String>,
    pub path: String,
    #[serde(default, deserialize_with = "if_readable")]
    pub timestamp: Option<Timestamp>,
    #[serde(flatten)]
    pub spend: Option<stored::Spend>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cut_short: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub saw_summaries: u32,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "if_readable")]
    pub lookups: Option<Vec<stored::Lookup>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub without_tools: bool,
    /// The file's digest, where its writer put conflict markers in it.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "if_readable")]
    pub own_markers: Option<String>,
}

impl IndexLine {
    /// Entries are matched by this, so that no path from the index is ever opened.
    pub fn file_name(&self) -> &str {
        self.path.rsplit(['/', '\\']).next().unwrap_or_default()
    }
}

/// One odd field is no reason to lose the rest of its line.
fn if_readable<'de, D: Deserializer<'de>, T: DeserializeOwned>(field: D) -> Result<Option<T>, D::Error> {
    Ok(T::deserialize(Value::deserialize(field)?).ok())
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(super) fn event_line(number: usize, timed: &TimedEvent) -> String {
    let event = json!(stored::Event::of(&timed.event));
    let (agent, summary) = describe(&timed.event);
    let (id, timestamp) = (format!("evt-{number:03}"), timed.timestamp);
    json!({ "id": id, "type": event["type"], "timestamp": timestamp, "agent": agent, "summary": summary, "details": event["details"] })
        .to_string()
}

/// Plenum's event on a line, or None for another tool's.
pub(super) fn event_from(line: &Value) -> Option<TimedEvent> {
    let event = stored::Event::deserialize(line).ok().into_core().filter(Event::is_within_limits)?;
    Some(TimedEvent { timestamp: Timestamp::deserialize(&line["timestamp"]).unwrap_or_default(), event })
}

/// Who an event is about, and a few words for someone reading the file.
fn describe(event: &Event) -> (&str, String) {
    fn agent(job: &Job) -> &str {
        job.speaker().unwrap_or("Facilitator")
    }
    match event {
        Event::MeetingStarted(_) => ("System", "Meeting started".to_owned()),
        Event::RoundStarted { round, .. } => ("System", format!("Round {round} started")),
        Event::AttemptFailed { job, spend, .. } => (agent(job), format!("Attempt {} failed", spend.attempt)),
        Event::GaveUp { job, .. } => (agent(job), "Did not respond".to_owned()),
        Event::Overview { job, .. } => (agent(job), "Overview written".to_owned()),
        Event::Drafted { job, .. } => (agent(job), "Conclusion drafted".to_owned()),
        Event::DraftSaved {} => ("System", "Draft saved".to_owned()),
        Event::RetryRequested { speaker, .. } => ("User", format!("Asked {speaker} again")),
        Event::RoundAdded {} => ("User", "Round added".to_owned()),
        Event::CycleLimitSet { cycles } => ("User", format!("Allowed {cycles} cycles in all")),
        Event::BudgetRaised(_) => ("User", "Budget raised".to_owned()),
        Event::BudgetLowered(_) => ("System", "Budget lowered to the user's own".to_owned()),
        Event::BudgetReached { .. } => ("System", "Budget reached".to_owned()),
        Event::Recovered {} => ("System", "Recovered after an interruption".to_owned()),
        Event::ModelChanged { model, .. } => ("User", format!("Model changed to {model}")),
        Event::SatOut { speaker, is_out, .. } => {
            ("User", format!("{speaker} {}", if *is_out { "sits out" } else { "is back" }))
        }
        Event::Halted { .. } => ("System", "Paused by a fault".to_owned()),
        Event::FindingsInherited(_) => ("System", "Findings taken over".to_owned()),
        Event::Reopened { .. } => ("User", "Conclusion reopened".to_owned()),
        Event::SignOffRequested { .. } => ("User", "Sign-off requested".to_owned()),
        Event::SignedOff { job, .. } => (agent(job), "Answered the sign-off".to_owned()),
        Event::Paused {} => ("User", "Paused".to_owned()),
        Event::Resumed {} => ("User", "Resumed".to_owned()),
        Event::ConclusionRequested {} => ("User", "Conclusion requested".to_owned()),
        Event::RevisionRequested { .. } => ("User", "Revision requested".to_owned()),
        Event::Renamed { .. } => ("System", "Title changed".to_owned()),
        Event::Confirmed {} => ("User", "Conclusion confirmed".to_owned()),
    }
}

/// The lines that count, with their numbers. A merge leaves markers between them, and may repeat one.
pub(super) fn distinct(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut seen = HashSet::new();
    let numbered = (1..).zip(text.lines());
    numbered.filter(move |(_, line)| !line.trim().is_empty() && !conflict::is_marker(line) && seen.insert(*line))
}

/// The readable values of JSON Lines, and the numbers of the lines that are damaged.
pub(super) fn parse<'a, T: DeserializeOwned>(
    lines: impl IntoIterator<Item = (usize, &'a str)>,
) -> (Vec<T>, Vec<usize>) {
    let (mut values, mut damaged) = (Vec::new(), Vec::new());
    for (number, line) in lines {
        match serde_json::from_str(line) {
            Ok(value) => values.push(value),
            Err(_) => {
                damaged.push(number);
                // A writer that was cut off leaves half a line, and the next is glued to its end.
                values.extend(line.rfind(r#"{"id""#).and_then(|start| serde_json::from_str(&line[start..]).ok()));
            }
        }
    }
    (values, damaged)
}

#[cfg(test)]
mod tests {
    use plenum_common::{
        Error, Language,
        error::{AtPath, Verb},
        message, text,
    };
    use plenum_meeting::{Failure, FailureKind};

    use super::*;

    #[test]
    fn a_failure_is_stored_without_the_users_language_and_read_in_it() {
        Language::follow("zh-CN");
        let refused: std::io::Result<()> = Err(std::io::Error::other(message!("link-not-followed")));
        let Error { message: cause, .. } = refused.at(Verb::Write, "entries".as_ref()).unwrap_err();
        let job = Job::Turn { round: 1, speaker: "Ada".into() };
        let gave_up = Event::GaveUp { job, failure: Failure::new(FailureKind::Crash, cause.clone()), attempts: 1 };
        for event in [gave_up, Event::Halted { cause: cause.clone(), is_network: false }] {
            let line = event_line(1, &TimedEvent { timestamp: Timestamp::default(), event });
            assert!(line.contains("it is a link") && !line.contains(text::is_han), "{line}");
            match event_from(&serde_json::from_str(&line).unwrap()).unwrap().event {
                Event::GaveUp { failure: Failure { reason: read, .. }, .. } | Event::Halted { cause: read, .. } => {
                    assert!(read == cause && read.to_string().contains("它是链接"), "{read}");
                }
                other => panic!("{other:?}"),
            }
        }
    }

    /// A message may since have lost its code, or have other words.
    fn assert_kept(stored: &Value, rewritten: &Value) {
        match stored {
            Value::Object(fields) => {
                let is_reworded =
                    |name: &str| fields.contains_key("message") && ["message", "reason", "cause"].contains(&name);
                fields
                    .iter()
                    .filter(|(name, _)| !is_reworded(name))
                    .for_each(|(name, field)| assert_kept(field, &rewritten[name]));
            }
            Value::Array(items) => items.iter().enumerate().for_each(|(at, item)| assert_kept(item, &rewritten[at])),
            _ => assert_eq!(stored, rewritten),
        }
    }

    /// A field that has a default would otherwise be lost to a rename without a sign.
    #[test]
    fn every_field_of_the_released_formats_is_read_and_written_again() {
        for version in 1..=plenum_meeting::FORMAT_VERSION {
            let project = format!("{}/../../../tests/meetings/plenum-format-{version}", env!("CARGO_MANIFEST_DIR"));
            let dirs = crate::meeting_dirs(project.as_ref());
            assert!(!dirs.is_empty(), "version {version} has no fixture");
            let lines = |name| {
                let text: String = dirs.iter().map(|dir| std::fs::read_to_string(dir.join(name)).unwrap()).collect();
                parse::<Value>(distinct(&text)).0
            };
            for line in lines(crate::EVENTS) {
                let rewritten = json!(stored::Event::of(&event_from(&line).unwrap().event));
                assert_kept(&json!({ "type": line["type"], "details": line["details"] }), &rewritten);
            }
            for line in lines(crate::INDEX) {
                let id = line["id"].as_str().unwrap().to_owned();
                assert_kept(&line, &json!(IndexLine { id, ..IndexLine::deserialize(&line).unwrap() }));
            }
        }
    }
}
