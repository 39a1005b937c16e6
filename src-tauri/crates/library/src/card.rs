//! A meeting as one row of the list.

use std::path::Path;

use plenum_meeting::{
    Attendance, Meeting, Origin, Unit, Wording, output,
    protocol::{self, Stage, Status},
};
use plenum_store::Folder;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    /// The meeting's folder, which is its identity.
    pub path: String,
    pub project: String,
    pub project_name: String,
    pub title: String,
    /// Its format's name.
    pub kind: String,
    pub label: Wording,
    pub unit: Unit,
    pub has_ledger: bool,
    pub status: Status,
    pub stage: Stage,
    /// The latest round or cycle, or 0.
    pub round: u32,
    pub planned_rounds: Option<u32>,
    pub created: i64,
    pub from_pi: bool,
    pub participants: Vec<String>,
    /// Someone did not respond, in a known round or not.
    pub had_failures: bool,
    /// Everyone who did not respond in some round.
    pub absentees: Vec<String>,
    /// Those who failed two rounds in a row and have not answered since.
    pub failing: Vec<String>,
}

impl Card {
    pub fn new(folder: &Folder, meeting: &Meeting, attendance: &Attendance, locked: bool) -> Self {
        let (stage, progress) = (protocol::next(meeting).stage, meeting.progress());
        let participants: Vec<String> = attendance.seats.iter().map(|seat| seat.display_name.clone()).collect();
        let was_absent = |name: &&String| attendance.absences.iter().any(|absence| absence.speaker == **name);
        let unrecovered = attendance.streaks.iter().filter(|streak| streak.back_in.is_none());
        let failing = unrecovered.map(|streak| streak.last.speaker.clone());
        Self {
            path: folder.dir.to_string_lossy().into_owned(),
            project: folder.project().to_string_lossy().into_owned(),
            project_name: folder_name(folder.project()),
            title: meeting.title.clone(),
            kind: meeting.format.name.clone(),
            label: meeting.format.label.clone(),
            unit: meeting.format.unit,
            has_ledger: meeting.format.has(output::LEDGER),
            status: Status::of(stage, progress.paused, locked),
            stage,
            round: meeting.contributions().filter_map(|entry| entry.place.round()).fold(progress.round, u32::max),
            planned_rounds: progress.length.filter(|_| progress.round > 0),
            created: meeting.created.as_millisecond(),
            from_pi: meeting.origin == Origin::Foreign,
            had_failures: !attendance.absences.is_empty() || !attendance.notes.is_empty(),
            absentees: participants.iter().filter(was_absent).cloned().collect(),
            failing: failing.filter(|name| !meeting.sits_out(name, progress.round + 1)).collect(),
            participants,
        }
    }
}

pub fn folder_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
