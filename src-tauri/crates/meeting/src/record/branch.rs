//! A new meeting that takes over another's first rounds.

use std::collections::HashSet;

use jiff::Timestamp;

use super::{Event, Failure, FailureKind, Findings, Job, Meeting, Origin, Place, Setup, TimedEvent};

impl Meeting {
    /// `setup.branch` says up to which round. What is taken over keeps its paths and its times.
    pub fn branched(&self, setup: Setup, now: Timestamp) -> Self {
        let last = setup.branch.as_ref().map_or(0, |branch| branch.round);
        let mut branch = Self::starting(setup, now);
        let entries = self.entries_with_rounds().filter(|(entry, round)| match entry.place {
            Place::FeedbackAfter(_) => *round < last,
            // What followed the last round, such as a chair's summing-up, would prejudge the next.
            Place::FollowUp | Place::Elsewhere => *round < last,
            _ => *round <= last,
        });
        branch.entries = entries.map(|(entry, _)| entry.clone()).collect();
        // A question whose answer stays behind would be asked, and paid for, again.
        let unanswered: Vec<String> = branch
            .follow_ups()
            .iter()
            .filter(|asked| asked.is_owed())
            .map(|asked| asked.question.path.clone())
            .collect();
        branch.entries.retain(|entry| !unanswered.contains(&entry.path));

        let inherited = |event| TimedEvent { timestamp: now, event };
        let rounds = self.rounds().into_iter().filter_map(|round| round.number).filter(|round| *round <= last);
        branch.history.extend(
            rounds.map(|round| inherited(Event::RoundStarted { round, goal: self.plan(round).turns.prompt.clone() })),
        );
        let absences = self.attendance().absences.into_iter().filter(|absence| absence.round <= last);
        branch.history.extend(absences.map(|absence| {
            inherited(Event::GaveUp {
                job: Job::Turn { round: absence.round, speaker: absence.speaker },
                failure: Failure::new(absence.kind.unwrap_or(FailureKind::Unknown), absence.reason),
                attempts: absence.attempts,
            })
        }));
        let is_kept = |event: &&Event| matches!(event, Event::Overview { job: Job::Overview { round, .. }, .. } if *round <= last);
        branch
            .history
            .extend(self.events().filter(|_| self.origin == Origin::Plenum).filter(is_kept).cloned().map(inherited));

        let paths: HashSet<&String> = branch.entries.iter().map(|entry| &entry.path).collect();
        let mut findings: Findings = self.findings_before(0);
        findings.artifacts.retain(|artifact| paths.contains(&artifact.quote.entry));
        findings.drop_loose_edges();
        let mut events = vec![Event::Renamed { title: self.title.clone() }];
        events.extend((!findings.artifacts.is_empty()).then_some(Event::FindingsInherited(findings)));
        branch.history.extend(events.into_iter().map(inherited));
        Self { title: self.title.clone(), ..branch }
    }
}
