//! How far a meeting has come: its control events, folded.

use std::collections::HashSet;

use super::{Event, Goal, Job, Meeting};

const BRAINSTORM_ROUNDS: u32 = 3;

#[derive(Debug, Default)]
pub struct Progress<'a> {
    /// The latest round that was started, or 0.
    pub round: u32,
    pub goal: Option<Goal>,
    /// The cycle after which a debate asks whether to go on.
    pub cycle_limit: u32,
    added_rounds: u32,
    inherited_rounds: u32,
    pub paused: bool,
    /// Why Plenum paused it, and whether the cause is the network.
    pub halted: Option<(&'a plenum_common::Message, bool)>,
    /// The user asked for the conclusion, and for no round since.
    pub concluding: bool,
    pub revisions: u32,
    /// What the user asked for since the last draft was made.
    pub instructions: Vec<&'a str>,
    /// Jobs that have ended, well or badly, and are not to be tried again. Entries are not listed.
    pub settled: HashSet<Job>,
}

impl Meeting {
    pub fn progress(&self) -> Progress<'_> {
        let mut progress = Progress::default();
        for event in self.events() {
            match event {
                Event::MeetingStarted(setup) => {
                    progress.inherited_rounds = self.inherited_rounds();
                    progress.cycle_limit = setup.max_cycles.saturating_add(progress.inherited_rounds);
                }
                Event::CycleLimitSet { cycles } => progress.cycle_limit = *cycles,
                // After a merge, the events of a continuation that got less far can come last.
                Event::RoundStarted { round, .. } if *round < progress.round => {}
                Event::RoundStarted { round, goal } => {
                    (progress.round, progress.goal, progress.concluding) = (*round, Some(*goal), false);
                }
                Event::RetryRequested { round, speaker } => {
                    progress.settled.remove(&Job::Turn { round: *round, speaker: speaker.clone() });
                    progress.concluding = false;
                }
                Event::GaveUp { job, .. } | Event::Overview { job, .. } => {
                    progress.settled.insert(job.clone());
                }
                Event::Drafted { job, spend, .. } => {
                    progress.settled.insert(job.clone());
                    if spend.is_some() {
                        progress.instructions.clear();
                    }
                }
                Event::RoundAdded {} => progress.added_rounds += 1,
                Event::Paused {} => progress.paused = true,
                Event::Halted { cause, is_network } => {
                    (progress.paused, progress.halted) = (true, Some((cause, *is_network)))
                }
                Event::Resumed {} => (progress.paused, progress.halted) = (false, None),
                Event::ConclusionRequested {} => progress.concluding = true,
                Event::RevisionRequested { instruction } => {
                    progress.concluding = true;
                    progress.revisions += 1;
                    progress.instructions.extend(Some(instruction.as_str()).filter(|text| !text.is_empty()));
                }
                Event::AttemptFailed { .. }
                | Event::BudgetRaised(_)
                | Event::BudgetLowered(_)
                | Event::BudgetReached { .. }
                | Event::Recovered {}
                | Event::ModelChanged { .. }
                | Event::SatOut { .. }
                | Event::DraftSaved {}
                | Event::Renamed { .. }
                | Event::FindingsInherited(_)
                | Event::Reopened { .. }
                | Event::SignOffRequested { .. }
                | Event::SignedOff { .. }
                | Event::Confirmed {} => {}
            }
        }
        progress
    }
}

impl Progress<'_> {
    /// How many rounds a brainstorm will have had at its end, if the user adds no more.
    pub fn planned_rounds(&self) -> Option<u32> {
        (self.goal? != Goal::Debate)
            .then_some(BRAINSTORM_ROUNDS.max(self.inherited_rounds.saturating_add(1)) + self.added_rounds)
    }
}
