//! How far a meeting has come: its control events, folded.

use std::collections::HashSet;

use super::{Event, Job, Meeting};

#[derive(Debug, Default)]
pub struct Progress<'a> {
    /// The latest round that was started, or 0.
    pub round: u32,
    /// The cycle after which a round that repeats asks whether to go on.
    pub cycle_limit: u32,
    /// How many rounds it will have had at its end, if the user adds no more. None where the last repeats.
    pub length: Option<u32>,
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
        let inherited = self.inherited_rounds();
        let length = self.format.length().map(|length| length.max(inherited.saturating_add(1)));
        let mut progress = Progress { length, ..Progress::default() };
        for event in self.events() {
            match event {
                Event::MeetingStarted(setup) => progress.cycle_limit = setup.max_cycles.saturating_add(inherited),
                Event::CycleLimitSet { cycles } => progress.cycle_limit = *cycles,
                // After a merge, the events of a continuation that got less far can come last.
                Event::RoundStarted { round, .. } if *round < progress.round => {}
                Event::RoundStarted { round, .. } => (progress.round, progress.concluding) = (*round, false),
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
                Event::RoundAdded {} => progress.length = progress.length.map(|length| length + 1),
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
