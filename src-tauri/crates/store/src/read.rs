//! A folder read into a meeting. Reading never writes, and damage costs only the damaged part.

use std::{path::Path, thread, time::Duration};

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use plenum_common::{Error, Language, Result, limits, message, say, text};
use plenum_meeting::{Event, FORMAT_VERSION, Meeting, Origin, TimedEvent, Words, formats, output, title_from};
use serde_json::Value;

use super::{
    BLACKBOARD, CONCLUSION, DRAFT, EVENTS, Folder, TRANSCRIPT, conflict, entries, lab,
    lines::{self, Manifest},
    reader::{Flaws, Reader},
};

const COMMIT_POLL: Duration = Duration::from_millis(4);
const COMMIT_POLLS: u32 = 50;

impl Reader<'_> {
    /// Says what a merge of two continuations has left.
    fn note_merge(&mut self, meeting: &Meeting) {
        let files = [&self.conflicted[..], &self.flaws.shared].concat().join(", ");
        if !files.is_empty() {
            let outcome = match meeting.origin {
                Origin::Plenum => say!("merge-mended-later"),
                _ => say!("merge-resolve-in-git"),
            };
            self.damage.push(say!("merge-left-both-sides", files, outcome));
        }
        for (round, speakers) in meeting.rounds_held_twice() {
            let phase = Words { language: Language::of_user(), unit: meeting.format.unit }.phase(round);
            self.damage.push(say!("round-held-twice", phase, speakers = speakers.join(", ")));
        }
        let (name, wording) =
            if meeting.conclusion.is_some() { (CONCLUSION, &meeting.conclusion) } else { (DRAFT, &meeting.draft) };
        if wording.as_ref().is_some_and(|wording| conflict::is_unresolved(meeting, wording)) {
            self.damage.push(say!("draft-has-conflict", name));
        }
    }
}

impl Folder {
    pub fn read(&self) -> Result<Meeting> {
        self.read_for_repair().map(|(meeting, _)| meeting)
    }

    /// The meeting, and whether a writer held it before or after it was read. Asking once could
    /// take a meeting that has just started, or just finished, for an interrupted one.
    pub fn read_with_lock_state(&self) -> Result<(Meeting, bool)> {
        let was_locked = self.is_locked();
        let mut patience = 0..COMMIT_POLLS;
        loop {
            let (meeting, flaws) = self.read_for_repair()?;
            let is_locked = was_locked || self.is_locked();
            // The writer is between an entry's file and its index line, which has the model and the cost.
            let is_mid_commit = is_locked && meeting.origin == Origin::Plenum && !flaws.unindexed.is_empty();
            if !is_mid_commit || patience.next().is_none() {
                return Ok((meeting, is_locked));
            }
            thread::sleep(COMMIT_POLL);
        }
    }

    pub(super) fn read_for_repair(&self) -> Result<(Meeting, Flaws)> {
        self.read_from(&self.source())
    }

    pub(super) fn read_from(&self, dir: &Path) -> Result<(Meeting, Flaws)> {
        if !super::is_meeting(dir) {
            return Err(self.missing());
        }
        let mut reader = Reader::new(dir);
        let mut lines: Vec<Value> = reader.json_lines(EVENTS);
        let (origin, is_plenums) =
            (origin(&lines), lines.iter().any(|line| !line["details"]["formatVersion"].is_null()));
        if origin == Origin::NewerPlenum {
            reader.damage.push(say!("meeting-from-newer-plenum"));
        }
        let manifest = reader.manifest();
        if origin != Origin::Plenum {
            lines = self.sidecared_events(manifest.created);
        }
        let mut meeting = Meeting {
            origin,
            entries: entries::read(&mut reader, origin),
            history: lines.iter().filter_map(lines::event_from).collect(),
            conclusion: reader.text(CONCLUSION),
            ..Meeting::default()
        };
        // Other tools' events have other shapes, but one of Plenum's that is dropped changes the meeting.
        let has_lost_start = origin == Origin::Foreign && is_plenums;
        if has_lost_start || origin == Origin::Plenum && meeting.history.len() < lines.len() {
            reader.damage.push(say!("event-unreadable", events = EVENTS));
        }
        meeting.draft = current_draft(&meeting.history, reader.text(DRAFT), origin);
        match meeting.setup().filter(|_| origin == Origin::Plenum) {
            Some(setup) => (meeting.format, meeting.topic) = (setup.format, setup.topic),
            None => {
                meeting.transcript = reader.text(TRANSCRIPT).filter(|text| !text.trim().is_empty());
                let blackboard = reader.text(BLACKBOARD).unwrap_or_default();
                let has_cycles = meeting.entries.iter().any(|entry| entry.phase.starts_with("Cycle"));
                let (format, rest) = formats::guessed(blackboard.trim_start(), has_cycles);
                let lines = rest.map(|rest| rest.lines().take_while(|line| !line.starts_with("> ") && *line != "---"));
                let heading = lines.map(|lines| lines.collect::<Vec<_>>().join("\n"));
                meeting.format = format;
                meeting.topic = text::with_lf(&manifest.topic.clone().or(heading).unwrap_or_else(|| self.name()));
            }
        }
        if meeting.format.has(output::LEDGER) && origin != Origin::Plenum {
            meeting.findings = lab::read(&mut reader, &meeting);
        }
        if reader.is_too_large {
            let (dir, entries, mebibytes) = (self.dir.display(), limits::ENTRIES, limits::MEETING_BYTES >> 20);
            return Err(Error::usage(message!("meeting-too-large", dir, entries, mebibytes)));
        }
        self.name_and_date(&mut meeting, manifest);
        reader.note_merge(&meeting);
        meeting.damage = reader.damage;
        Ok((meeting, reader.flaws))
    }

    fn name_and_date(&self, meeting: &mut Meeting, manifest: Manifest) {
        let renamed = meeting.events().rev().find_map(|event| match event {
            Event::Renamed { title } => Some(title.clone()),
            _ => None,
        });
        let titles = [renamed, manifest.title, Some(title_from(&meeting.topic))].into_iter().flatten();
        let mut titles = titles.map(|title| text::shorten(&title, 200));
        meeting.title = titles.find(|title| !title.is_empty()).unwrap_or_else(|| self.name());

        let own_events =
            meeting.history.iter().filter(|_| meeting.origin == Origin::Plenum).map(|event| event.timestamp);
        let times: Vec<Timestamp> =
            own_events.chain(meeting.entries.iter().filter_map(|entry| entry.timestamp)).collect();
        let from_name = || {
            Some(self.name().get(..10)?.parse::<Date>().ok()?.to_zoned_datetime(TimeZone::system()).ok()?.timestamp())
        };
        meeting.created = manifest.created.or(times.iter().min().copied()).or_else(from_name).unwrap_or_default();
        meeting.updated = times.into_iter().chain(manifest.last_update).fold(meeting.created, Timestamp::max);
    }
}

fn origin(lines: &[Value]) -> Origin {
    let Some(start) = lines.iter().find(|line| line["type"] == "meeting_started") else {
        return Origin::Foreign;
    };
    match start["details"]["formatVersion"].as_u64() {
        Some(version) if version > u64::from(FORMAT_VERSION) => Origin::NewerPlenum,
        _ if lines::event_from(start).is_some() => Origin::Plenum,
        _ => Origin::Foreign,
    }
}

/// The draft's file, unless a crash came between a new draft's event and its file.
fn current_draft(events: &[TimedEvent], file: Option<String>, origin: Origin) -> Option<String> {
    let mut saved = false;
    for timed in events.iter().rev() {
        match &timed.event {
            Event::DraftSaved {} => saved = true,
            Event::Drafted { text, replaced, .. } => {
                let is_stale = !saved && file == *replaced;
                let is_lost = file.is_none() && origin == Origin::Plenum;
                return if is_stale || is_lost { Some(text.clone()) } else { file };
            }
            _ => {}
        }
    }
    file
}
