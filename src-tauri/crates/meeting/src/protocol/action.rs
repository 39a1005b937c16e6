//! What the user may ask of a meeting.

use serde::Deserialize;

use crate::record::mention;

#[derive(Debug, Clone, PartialEq, Deserialize, specta::Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    Feedback {
        text: String,
    },
    /// A follow-up. The text opens with `@name`.
    Ask {
        text: String,
    },
    SignOff,
    /// Takes up the follow-ups and sign-offs that a crash cut off.
    FinishSideJobs,
    /// Makes the conclusion a draft again, and keeps it as an earlier version.
    Reopen,
    /// Goes on from wherever the meeting waits: a checkpoint, a pause, a crash, a cycle limit or
    /// a round that nobody answered.
    Continue,
    AddRound,
    Conclude,
    /// Lets the turns under way finish.
    Pause,
    /// Drops the turns under way.
    Stop,
    Skip {
        speaker: String,
    },
    Retry {
        speaker: String,
    },
    /// For this meeting, from the next turn on. None is the facilitator.
    ChangeModel {
        speaker: Option<String>,
        model: String,
    },
    /// Leaves a participant out from now on, or brings it back from the next round.
    SitOut {
        speaker: String,
        out: bool,
    },
    /// None keeps a limit, except that one in tokens that was reached is doubled.
    RaiseBudget {
        usd: Option<f64>,
        tokens: Option<u64>,
    },
    /// With no instruction, the facilitator simply tries again.
    Revise {
        instruction: String,
    },
    /// `seen` is the draft that the edit began from, so that a change made elsewhere is not lost.
    SaveDraft {
        text: String,
        seen: String,
    },
    /// `seen` is the draft that the user read, where a front end showed one.
    Confirm {
        seen: Option<String>,
    },
    Rename {
        title: String,
    },
}

impl Action {
    /// Whatever opens with `@` is meant for one participant, whichever box it was typed into.
    pub fn addressed(self) -> Self {
        match self {
            Self::Feedback { text } | Self::Revise { instruction: text } if mention(&text).is_some() => {
                Self::Ask { text }
            }
            action => action,
        }
    }

    /// Whether the action sets models to work without the meeting going on.
    pub fn is_side_job(&self) -> bool {
        matches!(self, Self::Ask { .. } | Self::SignOff | Self::FinishSideJobs)
    }

    /// Whether the action sets the meeting going.
    pub fn drives(&self) -> bool {
        matches!(self, Self::Continue | Self::AddRound | Self::Conclude | Self::Retry { .. } | Self::Revise { .. })
    }
}
