//! What happens in a meeting apart from its entries.

use jiff::Timestamp;
use plenum_common::limits::{MAX_PARTICIPANTS, ROUNDS};
use serde::{Deserialize, Serialize};

use super::{Budget, Failure, Findings, Limit, Point, Setup, Spend};

/// A follow-up to another tool's meeting seats one more.
const STAND_INS: usize = 1;

#[derive(Debug, Clone)]
pub struct TimedEvent {
    pub timestamp: Timestamp,
    pub event: Event,
}

#[derive(Debug, Clone, strum::IntoStaticStr, strum::EnumTryAs)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    MeetingStarted(Setup),
    RoundStarted {
        round: u32,
        /// The name of its prompt, which tells it among the format's rounds.
        goal: String,
    },
    AttemptFailed {
        job: Job,
        failure: Failure,
        spend: Spend,
    },
    /// No more attempts follow. For a turn, this is the absence.
    GaveUp {
        job: Job,
        failure: Failure,
        attempts: u32,
    },
    RetryRequested {
        round: u32,
        speaker: String,
    },
    Overview {
        job: Job,
        overview: Overview,
        spend: Spend,
    },
    /// What another tool had found in the lab that this meeting is a branch of.
    FindingsInherited(Findings),
    /// The meeting is to have one round more than its format.
    RoundAdded {},
    CycleLimitSet {
        cycles: u32,
    },
    BudgetRaised(Budget),
    /// The folder named a higher one than its user here has set.
    BudgetLowered(Budget),
    /// Too little is left for a request that is owed.
    BudgetReached {
        limit: Limit,
    },
    /// It goes on after a crash, so what was then under way is not counted.
    Recovered {},
    ModelChanged {
        /// None is the facilitator.
        speaker: Option<String>,
        model: String,
        /// It follows a change to the team, as opposed to a choice made in this meeting.
        from_team: bool,
    },
    SatOut {
        speaker: String,
        /// The first round that this holds for.
        round: u32,
        /// False brings the participant back.
        is_out: bool,
    },
    Paused {},
    /// Plenum paused the meeting, since it could not write to its folder or reach the network.
    Halted {
        cause: plenum_common::Message,
        is_network: bool,
    },
    Resumed {},
    ConclusionRequested {},
    RevisionRequested {
        instruction: String,
    },
    Drafted {
        job: Job,
        text: String,
        /// The draft that this one took the place of, with the user's edits.
        replaced: Option<String>,
        /// The user edited the file meanwhile, so this one took no place.
        set_aside: bool,
        /// None where the facilitator failed and code listed the last positions.
        spend: Option<Spend>,
    },
    /// The draft's file is up to date. Until this follows `Drafted`, the file may be the old one.
    DraftSaved {},
    Renamed {
        title: String,
    },
    Confirmed {},
    Reopened {
        conclusion: String,
    },
    SignOffRequested {
        /// The draft's digest.
        draft: String,
    },
    SignedOff {
        job: Job,
        ballot: Ballot,
        spend: Spend,
    },
}

impl Event {
    pub(super) fn setup(&self) -> Option<&Setup> {
        if let Self::MeetingStarted(setup) = self { Some(setup) } else { None }
    }

    /// Work grows with these numbers, and a folder from elsewhere can name any.
    pub fn is_within_limits(&self) -> bool {
        let round = match self {
            Self::MeetingStarted(setup) if setup.participants.len() > MAX_PARTICIPANTS + STAND_INS => return false,
            Self::MeetingStarted(setup) => setup.branch.as_ref().map_or(0, |branch| branch.round),
            Self::RoundStarted { round, .. } | Self::RetryRequested { round, .. } | Self::SatOut { round, .. } => {
                *round
            }
            Self::AttemptFailed { job, .. } | Self::GaveUp { job, .. } | Self::Overview { job, .. } => job.round(),
            _ => 0,
        };
        round <= ROUNDS
    }
}

impl Setup {
    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::BudgetRaised(budget) | Event::BudgetLowered(budget) => self.budget = *budget,
            Event::ModelChanged { speaker: None, model, from_team } => {
                self.facilitator = model.clone();
                self.team_facilitator = from_team.then(|| model.clone()).or(self.team_facilitator.take());
            }
            Event::ModelChanged { speaker: Some(speaker), model, from_team } => {
                for seat in self.participants.iter_mut().filter(|seat| seat.display_name == *speaker) {
                    seat.model = model.clone();
                    if *from_team {
                        seat.team_model = model.clone();
                    }
                }
            }
            _ => {}
        }
    }
}

/// The facilitator's account of a round.
#[derive(Debug, Clone, Default)]
pub struct Overview {
    pub text: String,
    /// The reply could not be read, so `text` is all of it.
    pub unchecked: bool,
    /// None where none is due, or it could not be read.
    pub verdict: Option<Verdict>,
    pub points: Vec<Point>,
    pub findings: Findings,
}

/// One piece of work for a model. The facilitator's jobs count what they cover, so that more to
/// cover makes a different job, which is then owed.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, specta::Type)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Job {
    Turn {
        round: u32,
        speaker: String,
    },
    Overview {
        round: u32,
        contributions: u32,
    },
    Conclusion {
        round: u32,
        entries: u32,
        revision: u32,
    },
    /// `question` is the path of the user's entry.
    FollowUp {
        question: String,
        speaker: String,
    },
    SignOff {
        draft: String,
        speaker: String,
    },
}

impl Job {
    /// 0 for a side job.
    pub fn round(&self) -> u32 {
        match self {
            Self::Turn { round, .. } | Self::Overview { round, .. } | Self::Conclusion { round, .. } => *round,
            Self::FollowUp { .. } | Self::SignOff { .. } => 0,
        }
    }

    /// None is the facilitator.
    pub fn speaker(&self) -> Option<&str> {
        match self {
            Self::Turn { speaker, .. } | Self::FollowUp { speaker, .. } | Self::SignOff { speaker, .. } => {
                Some(speaker)
            }
            Self::Overview { .. } | Self::Conclusion { .. } => None,
        }
    }

    /// Whether it stands beside the rounds, and so runs without the meeting going on.
    pub fn is_side_job(&self) -> bool {
        matches!(self, Self::FollowUp { .. } | Self::SignOff { .. })
    }
}

/// The facilitator's judgement of a debate's cycle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub agreement: bool,
    pub new_points: bool,
    pub concession: bool,
    pub converged: bool,
}

#[derive(Debug, Clone)]
pub struct Ballot {
    /// None where the reply could not be read, and `reason` is all of it.
    pub endorses: Option<bool>,
    pub reason: String,
    /// The path of the strongest contribution, where it named one that exists and is not its own.
    pub strongest: Option<String>,
}
