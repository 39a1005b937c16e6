//! A new meeting that takes over another's first rounds.

use std::collections::HashSet;

use jiff::Timestamp;

use super::{Event, Failure, FailureKind, Job, Meeting, Origin, Place, Setup, TimedEvent};

impl Meeting {
    /// `setup.branch` says up to which round. What is taken over keeps its paths and its times.
    pub fn branched(&self, setup: Setup, now: Timestamp) -> Self {
        let last = setup.branch.as_ref().map_or(0, |branch| branch.round);
        let mut branch = Self::starting(setup, now);
        let entries = self.entries_with_rounds().filter(|(entry, round)| match entry.place {
            // What followed the last round, such as a chair's summing-up, would prejudge the next.
            Place::FeedbackAfter(_) | Place::FollowUp | Place::Elsewhere => *round < last,
            _ => *round <= last,
        });
        branch.entries = entries.map(|(entry, _)| entry.clone()).collect();
        // A question whose answer stays behind would be asked, and paid for, again.
        let owed = branch.follow_ups().into_iter().filter(|asked| asked.is_owed());
        let unanswered: Vec<String> = owed.map(|asked| asked.question.path.clone()).collect();
        branch.entries.retain(|entry| !unanswered.contains(&entry.path));

        let rounds = self.rounds().into_iter().filter_map(|round| round.number).filter(|round| *round <= last);
        let started = |round| Event::RoundStarted { round, goal: self.plan(round).turns.prompt.clone() };
        let mut events: Vec<Event> = rounds.map(started).collect();
        let absences = self.attendance().absences.into_iter().filter(|absence| absence.round <= last);
        events.extend(absences.map(|absence| Event::GaveUp {
            job: Job::Turn { round: absence.round, speaker: absence.speaker },
            failure: Failure::new(absence.kind.unwrap_or(FailureKind::Unknown), absence.reason),
            attempts: absence.attempts,
        }));
        let is_kept = |event: &&Event| matches!(event, Event::Overview { job: Job::Overview { round, .. }, .. } if *round <= last);
        events.extend(self.events().filter(|_| self.origin == Origin::Plenum).filter(is_kept).cloned());

        let paths: HashSet<&String> = branch.entries.iter().map(|entry| &entry.path).collect();
        let mut findings = self.findings_before(0);
        findings.artifacts.retain(|artifact| paths.contains(&artifact.quote.entry));
        findings.drop_loose_edges();
        events.push(Event::Renamed { title: self.title.clone() });
        events.extend((!findings.artifacts.is_empty()).then_some(Event::FindingsInherited(findings)));
        branch.history.extend(events.into_iter().map(|event| TimedEvent { timestamp: now, event }));
        Self { title: self.title.clone(), ..branch }
    }
}
