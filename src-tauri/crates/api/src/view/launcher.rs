//! The launcher: what it shows, and what it sends to start a meeting.

use std::{fmt, path::Path};

use plenum_common::{Consent, say};
use plenum_config::NotReady;
use plenum_library::folder_name;
use plenum_meeting::{Attachment, Budget};
use plenum_system::Home;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Launcher {
    pub project: ProjectView,
    /// The names of the user's own teams, `general` first.
    pub teams: Vec<String>,
    pub seats: Vec<LauncherSeat>,
    /// None is the first ready participant's model.
    pub facilitator: Option<Readiness>,
    /// The project has a team of its own, which `seats` shows unless a team was named.
    pub has_project_team: bool,
    /// Providers that the project's team may use only once the user has agreed.
    pub needs_consent: Vec<String>,
    pub language: Option<String>,
    pub budget: Budget,
    /// The last meeting here could read the project.
    pub offers_reading: bool,
    pub is_git_repository: bool,
    pub warnings: Vec<String>,
    pub config_path: String,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct LauncherSeat {
    pub agent_name: String,
    pub name: String,
    pub role: Option<String>,
    pub persona: Option<String>,
    pub description: Option<String>,
    pub enabled: bool,
    #[serde(flatten)]
    pub readiness: Readiness,
}

/// Whether a model can be reached, as far as can be told without a request.
#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Readiness {
    pub model: String,
    pub missing: Option<NotReady>,
    pub via_pi: bool,
    /// What would run in its place, where it lacks the thinking level or pi reads its name loosely.
    pub runs_as: Option<String>,
}

/// What a meeting would need and cost, worked out before it starts.
#[derive(Debug, Clone, Default, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub unit: plenum_meeting::Unit,
    /// The rounds or cycles that the figures assume.
    pub rounds: u32,
    pub requests: u32,
    pub tokens: u64,
    /// None where no seat's price is known.
    pub usd: Option<f64>,
    /// Some seat's price is unknown, so `usd` is a floor.
    pub usd_partial: bool,
    /// The context that a model needs in order to see the whole record.
    pub context_tokens: u64,
    pub parallel_turns: u32,
    pub cautions: Vec<Caution>,
    pub unpriced: Vec<Unpriced>,
    pub attachments: Vec<Attachment>,
    /// Participants may read the project, which takes tools and adds to the figures.
    pub needs_tools: bool,
}

/// A model that the budget in dollars cannot see.
#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct Unpriced {
    pub model: String,
    /// None is the facilitator.
    pub seats: Vec<Option<String>>,
}

/// Something that a seat cannot do. The meeting can still start.
#[derive(Debug, Clone, PartialEq, Serialize, specta::Type)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Caution {
    /// `seat` is None for the facilitator.
    RunsAs {
        seat: Option<String>,
        asked: String,
        runs: String,
    },
    SmallContext {
        seat: Option<String>,
        context_window: u64,
    },
    Queued {
        provider: String,
        seats: u32,
        max_parallel: u32,
    },
}

impl fmt::Display for Caution {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |seat: &Option<String>| seat.clone().unwrap_or_else(|| say!("caution-facilitator"));
        formatter.write_str(&match self {
            Self::RunsAs { seat, asked, runs } => say!("caution-runs-as", seat = name(seat), asked, runs),
            Self::SmallContext { seat, context_window } => {
                say!("caution-small-context", seat = name(seat), context_window)
            }
            Self::Queued { provider, seats, max_parallel } => say!("caution-queued", provider, seats, max_parallel),
        })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct ProjectView {
    pub path: String,
    pub name: String,
    /// The home of meetings that have no project.
    pub is_default: bool,
    pub missing: bool,
}

impl ProjectView {
    pub fn new(home: &Home, path: &Path) -> Self {
        let is_default = path == home.default_project();
        Self {
            path: path.to_string_lossy().into_owned(),
            name: folder_name(path),
            is_default,
            missing: !is_default && !path.is_dir(),
        }
    }
}

#[derive(Debug, Clone, Default, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct StartRequest {
    pub project: String,
    /// A format's name. Empty is the usual one.
    pub kind: String,
    /// Those of its switches that are on.
    pub switches: Vec<String>,
    pub topic: String,
    /// One of the user's own teams. None is the project's team, or else `general`.
    pub team: Option<String>,
    /// Agent names. None seats everyone who is enabled.
    pub seats: Option<Vec<String>>,
    /// Seats everyone, and the facilitator, on this model for this meeting alone.
    pub model: Option<String>,
    /// A language's name or `auto`. None keeps the configured one.
    pub language: Option<String>,
    pub max_cycles: Option<u32>,
    pub budget_usd: Option<f64>,
    pub budget_tokens: Option<u64>,
    pub agreed: Consent,
    /// The paths of files to attach.
    pub attach: Vec<String>,
    /// Attach the project's git status and uncommitted diff.
    pub diff: bool,
    pub read_project: bool,
}

#[derive(Debug, Clone, Default, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct BranchRequest {
    /// The last round to take over. None is the latest.
    pub round: Option<u32>,
    /// Takes the place of whatever feedback followed that round.
    pub feedback: Option<String>,
    /// One of the user's own teams. None keeps the seats or, for another tool's meeting, is the usual team.
    pub team: Option<String>,
    /// Seats everyone, and the facilitator, on this model.
    pub model: Option<String>,
    pub read_project: bool,
    pub agreed: Consent,
}
