//! What the front ends show. The window's types are generated from these. Times are milliseconds
//! since 1970, and every `html` is already safe.

mod board;
mod card;
mod launcher;
mod library;
mod live;
mod report;
mod round;
pub(crate) mod settings;
mod warnings;

pub(crate) use board::Surroundings;
pub use board::{CheckedPage, DraftView, MeetingView, ProjectAccess, SeatView};
pub use card::Card;
pub use round::{Cell, EntryCard, FailedAttempt, FollowUpView, OverviewView, RoundView};

pub use launcher::{
    BranchRequest, Caution, Launcher, LauncherSeat, Plan, ProjectView, Readiness, StartRequest, Unpriced,
};
pub use library::{Filter, Fragment, Hit, Indexing, Listing, Source};
pub use live::{LiveText, LiveView};
pub use report::{Report, ReportOverview};
pub use warnings::{Warning, WarningKind};

pub use settings::{
    EditablePrompt, ModelChoice, ModelTest, Models, PiAgents, PromptView, ProviderKind, ProviderSettings, ProviderView,
    Providers, SeatSettings, Settings, SettingsView, TeamSettings, TeamView, Teams,
};

pub use crate::engine::Activity;
