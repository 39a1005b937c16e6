//! An open meeting: rounds by participants. Long texts are left out, and read on demand.

use plenum_markdown::CitedPage;
use plenum_meeting::{
    Attachment, Branch, Budget, Checked, Failure, Limit, Meeting, ModelRef, Standing, Streak, Tally, VersionKind,
    protocol::{self, Abilities},
};
use plenum_store::Folder;
use serde::Serialize;

use super::{Card, ModelChoice, RoundView, TotalsView};

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct MeetingView {
    pub card: Card,
    pub topic: String,
    pub seats: Vec<SeatView>,
    pub facilitator: Option<String>,
    pub rounds: Vec<RoundView>,
    pub streaks: Vec<Streak>,
    /// Lines in which another tool names an absentee but no round.
    pub notes: Vec<String>,
    /// What could not be read.
    pub damage: Vec<String>,
    pub totals: TotalsView,
    pub facilitator_totals: TotalsView,
    pub budget: Option<Budget>,
    pub limit_reached: Option<Limit>,
    /// The user's own budget has taken the place of a higher one that came with the folder.
    pub is_budget_lowered: bool,
    pub converged: bool,
    pub draft: Option<DraftView>,
    /// Why the facilitator's last try at a draft brought none.
    pub draft_failure: Option<Failure>,
    pub sign_off: Option<Tally>,
    /// The other wordings of the conclusion, which `Source::Version` counts from 1.
    pub versions: Vec<VersionKind>,
    /// The latest of them is a new draft that gave way to the user's edit.
    pub draft_set_aside: bool,
    /// A table for each round that has one. A point keeps its id from round to round.
    pub standings: Vec<Standing>,
    pub attachments: Vec<Attachment>,
    pub project_access: ProjectAccess,
    pub branched_from: Option<Branch>,
    pub can: Abilities,
    /// Pause was pressed, and the turns under way are finishing.
    pub pausing: bool,
    /// Another window or terminal is running it, so this one can only watch.
    pub elsewhere: bool,
    /// Why it stopped early, such as a full disk.
    pub problem: Option<String>,
    /// The problem is that the network was lost.
    pub is_offline: bool,
    /// Its seats are on models that do not exist.
    pub is_sample: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum ProjectAccess {
    Off,
    Granted,
    /// It began with access, which was taken back or, as after a clone, never given here.
    Lapsed,
}

/// What a meeting's folder cannot say of it.
pub struct Surroundings {
    pub locked: bool,
    pub runs_here: bool,
    pub problem: Option<String>,
    pub project_access: ProjectAccess,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct SeatView {
    pub name: String,
    pub role: Option<String>,
    pub model: Option<String>,
    /// `model` in its parts, for a picker.
    pub choice: Option<ModelChoice>,
    /// It is not asked in the rounds to come.
    pub sits_out: bool,
    pub totals: TotalsView,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct DraftView {
    #[serde(flatten)]
    pub checked: Checked,
    pub confirmed: bool,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct CheckedPage {
    pub checked: Checked,
    pub page: CitedPage,
}

impl MeetingView {
    pub fn new(folder: &Folder, meeting: &Meeting, surroundings: Surroundings) -> Self {
        let Surroundings { locked, runs_here, problem, project_access } = surroundings;
        let follow_ups = meeting.follow_ups();
        let (attendance, setup) = (meeting.attendance(), meeting.setup());
        let card = Card::new(folder, meeting, &attendance, locked);
        let elsewhere = locked && !runs_here;
        let can = if elsewhere { Abilities::default() } else { Abilities::of(meeting, card.stage) };
        let round = |round| RoundView::new(meeting, &attendance, &follow_ups, &round, (card.round, &can));
        let seats = attendance.seats.iter().map(|seat| SeatView {
            name: seat.display_name.clone(),
            role: seat.role(meeting.format.roles).map(plenum_config::shown),
            model: Some(seat.model.clone()).filter(|model| !model.is_empty()),
            choice: seat.model.parse::<ModelRef>().ok().map(ModelChoice::from),
            sits_out: meeting.sits_out(&seat.display_name, card.round + 1),
            totals: meeting.totals_of(Some(&seat.display_name)).into(),
        });
        let confirmed = meeting.conclusion.is_some();
        Self {
            topic: meeting.topic.clone(),
            seats: seats.collect(),
            facilitator: setup.as_ref().map(|setup| setup.facilitator.clone()),
            rounds: meeting.rounds_with(&attendance.absences).into_iter().map(round).collect(),
            damage: meeting.damage.clone(),
            totals: meeting.totals().into(),
            facilitator_totals: meeting.totals_of(None).into(),
            attachments: setup.as_ref().map_or_default(|setup| setup.attachments.clone()),
            budget: meeting.budget(),
            limit_reached: meeting.limit_reached(),
            is_budget_lowered: meeting.lowered_budget().is_some(),
            converged: protocol::has_converged(meeting, card.round),
            draft: meeting.checked().map(|checked| DraftView { checked, confirmed }),
            sign_off: meeting.tally(),
            versions: meeting.versions().map(|(kind, _)| kind).collect(),
            draft_set_aside: meeting.is_draft_set_aside(),
            standings: meeting.standings(&attendance),
            project_access,
            branched_from: meeting.branch().cloned(),
            draft_failure: meeting.draft_failure().filter(|_| !confirmed).cloned(),
            can,
            pausing: locked && card.stage.is_working() && meeting.progress().paused,
            streaks: attendance.streaks,
            notes: attendance.notes,
            elsewhere,
            problem: meeting.progress().halted.map(|(cause, _)| cause.to_string()).or(problem),
            is_sample: meeting.is_sample(),
            is_offline: meeting.progress().halted.is_some_and(|(_, is_network)| is_network),
            card,
        }
    }
}
