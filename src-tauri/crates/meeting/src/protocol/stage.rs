//! Where a meeting stands, as the user is told.

use serde::{Deserialize, Serialize};

/// Where a meeting stands, whether or not anything is running it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Speaking,
    Judging,
    Drafting,
    Checkpoint,
    CycleLimit,
    Budget,
    NobodyAnswered,
    Draft,
    Concluded,
    /// Another tool's meeting, which Plenum does not run.
    Unconcluded,
}

impl Stage {
    /// Whether it is the models' move, not the user's.
    pub fn is_working(self) -> bool {
        matches!(self, Self::Speaking | Self::Judging | Self::Drafting)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Running,
    Checkpoint,
    Paused,
    Interrupted,
    Draft,
    Concluded,
    Unconcluded,
}

impl Status {
    /// `locked` says whether a writer holds the meeting now. "Running" is never stored.
    pub fn of(stage: Stage, paused: bool, locked: bool) -> Self {
        match stage {
            Stage::Concluded => Self::Concluded,
            Stage::Unconcluded => Self::Unconcluded,
            Stage::Draft => Self::Draft,
            Stage::CycleLimit | Stage::NobodyAnswered => Self::Paused,
            Stage::Checkpoint if paused => Self::Paused,
            Stage::Checkpoint => Self::Checkpoint,
            _ if locked => Self::Running,
            Stage::Budget => Self::Paused,
            _ if paused => Self::Paused,
            _ => Self::Interrupted,
        }
    }
}
