//! What the front ends show. The window's types are generated from these. Times are milliseconds
//! since 1970, and every `html` is already safe.

mod board;
mod byline;
mod figures;
mod formats;
mod launcher;
mod live;
mod round;
pub mod settings;

pub use board::Surroundings;
pub use board::{CheckedPage, DraftView, MeetingView, ProjectAccess, SeatView};
pub use byline::{Byline, HitView, Phase};
pub use figures::{Figure, TotalsView};
pub use round::{EntryCard, FailedAttempt, FollowUpView, OverviewView, Part, RoundView, TurnState, TurnView};

pub use formats::{FormatView, Formats};
pub use launcher::{
    BranchRequest, Caution, Launcher, LauncherSeat, Plan, ProjectView, Readiness, StartRequest, Unpriced,
};
pub use live::{LiveText, LiveView};
pub use plenum_library::{
    Card, Filter, Fragment, Hit, Indexing, Listing, Report, ReportOverview, Source, Warning, WarningKind,
};

pub use settings::{
    EditablePrompt, ModelChoice, ModelTest, Models, PiAgents, PromptView, ProviderKind, ProviderSettings, ProviderView,
    Providers, SeatSettings, Settings, SettingsView, TeamSettings, TeamView, Teams,
};

pub use plenum_engine::Activity;
