//! Who took part, who did not respond, and who keeps failing.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use plenum_common::{Message, message};
use serde::Serialize;

use super::{Event, Failure, FailureKind, Job, Meeting, Origin, Place, Seat, marks};

/// Speakers of other tools' meetings who chair them and take no turns.
const CHAIRS: [&str; 7] = ["facilitator", "moderator", "chair", "host", "system", "主持", "主持人"];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum AbsenceSource {
    /// Plenum saw the failure itself.
    Recorded,
    /// Another tool's transcript has the standard mark.
    Transcript,
    /// There is no entry in a round that the meeting moved on from.
    Gap,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct Absence {
    pub speaker: String,
    pub round: u32,
    pub phase: String,
    pub reason: Message,
    pub source: AbsenceSource,
    pub kind: Option<FailureKind>,
    pub attempts: u32,
}

/// Two or more failed rounds in a row.
#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Streak {
    pub first_round: u32,
    pub last: Absence,
    /// The round in which the participant answered again, which makes the warning a past one.
    pub back_in: Option<u32>,
}

#[derive(Debug, Default)]
pub struct Attendance {
    pub seats: Vec<Seat>,
    /// By round, then by seat.
    pub absences: Vec<Absence>,
    pub streaks: Vec<Streak>,
    /// Lines in which another tool names an absentee but no round.
    pub notes: Vec<String>,
}

impl Meeting {
    pub fn attendance(&self) -> Attendance {
        let turns = self.entries.iter().filter(|entry| matches!(entry.place, Place::Turn(_)));
        let spoken: HashSet<_> = turns.filter_map(|entry| Some((&*entry.speaker, entry.place.round()?))).collect();
        let mut attendance = if self.origin == Origin::Plenum { self.recorded() } else { self.inferred(&spoken) };
        let Attendance { seats, absences, .. } = &mut attendance;
        absences.retain(|absence| !spoken.contains(&(absence.speaker.as_str(), absence.round)));
        absences
            .sort_by_key(|absence| (absence.round, seats.iter().position(|seat| seat.display_name == absence.speaker)));
        attendance.streaks = seats.iter().flat_map(|seat| streaks(&seat.display_name, absences, &spoken)).collect();
        attendance
    }

    fn recorded(&self) -> Attendance {
        let mut latest: BTreeMap<(u32, &str), (&Failure, u32)> = BTreeMap::new();
        for event in self.events() {
            if let Event::GaveUp { job: Job::Turn { round, speaker }, failure, attempts } = event {
                latest.insert((*round, speaker), (failure, *attempts));
            }
        }
        let absences = latest.into_iter().map(|((round, speaker), (failure, attempts))| Absence {
            kind: Some(failure.kind),
            attempts,
            ..self.absence(speaker, round, AbsenceSource::Recorded, failure.reason.clone())
        });
        let mut seats = self.setup().map_or_default(|setup| setup.participants);
        let absences: Vec<Absence> = absences.collect();
        // A branch shows the rounds of a team that is no longer seated.
        let inherited = |round: u32| round <= self.inherited_rounds();
        let writers = self.contributions().filter(|entry| entry.place.round().is_some_and(inherited));
        let absentees = absences.iter().filter(|absence| inherited(absence.round)).map(|absence| &absence.speaker);
        for name in writers.map(|entry| &entry.speaker).chain(absentees) {
            if !seats.iter().any(|seat| seat.display_name == *name) {
                seats.push(Seat { display_name: name.clone(), ..Seat::default() });
            }
        }
        Attendance { seats, absences, ..Attendance::default() }
    }

    /// pi-brainstorm records no failures, so they are read from its transcript and from gaps.
    fn inferred(&self, spoken: &HashSet<(&str, u32)>) -> Attendance {
        let found = marks::find(self);
        let writers = (self.contributions())
            .filter(|entry| spoken.is_empty() || entry.place.round().is_some())
            .map(|entry| entry.speaker.as_str())
            .filter(|speaker| !CHAIRS.contains(&speaker.to_lowercase().as_str()));
        let absentees = found.marks.iter().map(|(speaker, _)| speaker.as_str());
        let mut seen = HashSet::new();
        let names: Vec<&str> = writers.chain(absentees).filter(|name| seen.insert(*name)).collect();

        let marked = |name, round| self.absence(name, round, AbsenceSource::Transcript, message!("absence-marked"));
        let mut absences: Vec<Absence> = found.marks.iter().map(|(name, round)| marked(name, *round)).collect();
        let mut finished: BTreeSet<u32> = spoken.iter().map(|(_, round)| *round).collect();
        finished.pop_last();
        for round in finished {
            for name in names.iter().filter(|name| !found.marks.contains(&((**name).to_owned(), round))) {
                absences.push(self.absence(name, round, AbsenceSource::Gap, message!("absence-gap")));
            }
        }
        let seats = names.iter().map(|name| Seat { display_name: (*name).to_owned(), ..Seat::default() }).collect();
        Attendance { seats, absences, streaks: Vec::new(), notes: found.notes }
    }

    fn absence(&self, speaker: &str, round: u32, source: AbsenceSource, reason: Message) -> Absence {
        let speaker = speaker.to_owned();
        Absence { speaker, round, phase: self.format.unit.phase(round), reason, source, kind: None, attempts: 0 }
    }
}

fn streaks(speaker: &str, absences: &[Absence], spoken: &HashSet<(&str, u32)>) -> Vec<Streak> {
    // Being skipped is the user's choice, and no sign that a model is unwell.
    let is_failure = |absence: &&Absence| absence.speaker == speaker && absence.kind != Some(FailureKind::Skipped);
    let failed: Vec<&Absence> = absences.iter().filter(is_failure).collect();
    let streaks = failed.chunk_by(|earlier, later| earlier.round + 1 == later.round).filter_map(|run| {
        let &[first, .., last] = run else { return None };
        let later = spoken.iter().filter(|(name, round)| *name == speaker && *round > last.round);
        Some(Streak { first_round: first.round, last: last.clone(), back_in: later.map(|(_, round)| *round).min() })
    });
    streaks.collect()
}

impl Streak {
    pub fn message(&self) -> Message {
        let name = &self.last.speaker;
        match self.back_in {
            None => message!("failed-twice", name).with("reason", self.last.reason.clone()),
            Some(_) => message!("failed-twice-and-is-back", name),
        }
    }
}
