//! How far a meeting has come: its control facts, folded.

use std::collections::HashSet;

use super::{Fact, Goal, Job, Meeting};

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
    pub halted: Option<(&'a str, bool)>,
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
        for fact in self.facts() {
            match fact {
                Fact::MeetingStarted(setup) => {
                    progress.inherited_rounds = self.inherited_rounds();
                    progress.cycle_limit = setup.max_cycles.saturating_add(progress.inherited_rounds);
                }
                Fact::CycleLimitSet { cycles } => progress.cycle_limit = *cycles,
                // After a merge, the events of a continuation that got less far can come last.
                Fact::RoundStarted { round, .. } if *round < progress.round => {}
                Fact::RoundStarted { round, goal } => {
                    (progress.round, progress.goal, progress.concluding) = (*round, Some(*goal), false);
                }
                Fact::RetryRequested { round, speaker } => {
                    progress.settled.remove(&Job::Turn { round: *round, speaker: speaker.clone() });
                    progress.concluding = false;
                }
                Fact::GaveUp { job, .. } | Fact::Overview { job, .. } => {
                    progress.settled.insert(job.clone());
                }
                Fact::Drafted { job, spend, .. } => {
                    progress.settled.insert(job.clone());
                    if spend.is_some() {
                        progress.instructions.clear();
                    }
                }
                Fact::RoundAdded {} => progress.added_rounds += 1,
                Fact::Paused {} => progress.paused = true,
                Fact::Halted { cause, is_network } => {
                    (progress.paused, progress.halted) = (true, Some((cause.as_str(), *is_network)))
                }
                Fact::Resumed {} => (progress.paused, progress.halted) = (false, None),
                Fact::ConclusionRequested {} => progress.concluding = true,
                Fact::RevisionRequested { instruction } => {
                    progress.concluding = true;
                    progress.revisions += 1;
                    progress.instructions.extend(Some(instruction.as_str()).filter(|text| !text.is_empty()));
                }
                Fact::AttemptFailed { .. }
                | Fact::BudgetRaised(_)
                | Fact::BudgetLowered(_)
                | Fact::BudgetReached { .. }
                | Fact::Recovered {}
                | Fact::ModelChanged { .. }
                | Fact::SatOut { .. }
                | Fact::DraftSaved {}
                | Fact::Renamed { .. }
                | Fact::FindingsInherited(_)
                | Fact::Reopened { .. }
                | Fact::SignOffRequested { .. }
                | Fact::SignedOff { .. }
                | Fact::Confirmed {} => {}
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
