//! Starting a meeting. Everything is checked before a folder is made or a request is sent.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::Timestamp;
use plenum_common::{
    Error, Result,
    consent::Questions,
    limits::{MAX_PARTICIPANTS, MIN_PARTICIPANTS},
    message, say,
};
use plenum_config::{Config, Grant, Participant, State, formats};
use plenum_engine::{check_workers, default_facilitator};
use plenum_evidence::{Guard, secrets::Secrets};
use plenum_meeting::{
    Attached, Budget, FORMAT_VERSION, Format, Meeting, ModelRef, Seat, Setup,
    protocol::{Action, user_text},
};

use super::{
    App,
    consent::secret_in,
    plan::{first_round_excess, given_tokens, plan},
};
use crate::view::{Plan, StartRequest};

impl App {
    /// What starting would need and cost. It fails as starting would, except for an empty topic.
    pub fn plan(&self, request: &StartRequest) -> Result<Plan> {
        let project = self.project(Path::new(&request.project))?;
        let config = Config::load(&self.home, &project)?;
        Ok(plan(&config, &self.prepare(&config, &project, request)?.0))
    }

    /// Why a file cannot be attached, so that it is refused as it is added.
    pub fn attachment_refusal(&self, file: &Path) -> Option<String> {
        plenum_evidence::refusal(file)
    }

    fn prepare(&self, config: &Config, project: &Path, request: &StartRequest) -> Result<(Setup, Vec<Attached>)> {
        if request.read_project && project == self.home.default_project() {
            return Err(Error::usage(message!("no-project-to-read")));
        }
        let mut setup = setup(config, formats::chosen(&self.home, &request.kind, &request.switches)?, request)?;
        let files: Vec<PathBuf> = request.attach.iter().map(PathBuf::from).collect();
        let guard = (request.diff || request.read_project)
            .then(|| Guard::new(&self.home, project, Secrets::of(config)))
            .transpose()?;
        let attached = plenum_evidence::attach(&files, guard.as_ref().filter(|_| request.diff), &Secrets::of(config))?;
        setup.attachments = attached.iter().map(|attached| attached.attachment.clone()).collect();
        check_room(config, &setup)?;
        check_workers(config, &setup)?;
        Ok((setup, attached))
    }

    /// Makes the meeting's folder, sets it running, and returns its path.
    pub async fn start(&self, mut request: StartRequest) -> Result<PathBuf> {
        let project = self.project(Path::new(&request.project))?;
        let config = Config::load(&self.home, &project)?;
        request.topic = user_text(say!("launch-topic"), &request.topic)?;
        let (setup, attached) = self.prepare(&config, &project, &request)?;
        let mut questions = Questions::beyond(&request.agreed);
        if config.project_team.is_some() && request.team.is_none() && request.model.is_none() {
            let state = State::load(&self.home)?;
            questions.providers(&config.unchosen(setup.providers(), &state, &project, &Grant::default())?);
        }
        questions.over_budget(first_round_excess(&config, &setup));
        questions.secrets(secret_in(&config, &setup.topic));
        questions.ask()?;
        State::update(&self.home, |state| {
            let known = state.use_project(&project);
            known.allowed_providers.extend(request.agreed.providers.clone());
            known.offers_reading = request.read_project;
        })?;
        let meeting = Meeting::starting(setup, plenum_store::next_time(Timestamp::UNIX_EPOCH));
        let dir = self.create(&project, &meeting, &attached)?;
        self.act(&dir, Action::Continue).await?;
        Ok(dir)
    }

    pub(super) fn create(&self, project: &Path, meeting: &Meeting, attached: &[Attached]) -> Result<PathBuf> {
        let dir = plenum_store::create(&self.home, project, meeting, attached)?;
        let (folder, setup) = (self.folder(&dir), meeting.setup().unwrap_or_default());
        Grant::update(&self.home, &folder, meeting, |grant| {
            (grant.providers, grant.team, grant.budget) = (setup.providers(), setup.team.clone(), Some(setup.budget))
        })?;
        State::update(&self.home, |state| state.let_read(&folder, meeting, setup.reads_project))?;
        Ok(dir)
    }
}

/// Attachments never shrink, so a model that they overfill would fail every round.
pub(super) fn check_room(config: &Config, setup: &Setup) -> Result<()> {
    let Some(largest) = setup.attachments.iter().max_by_key(|attachment| attachment.bytes) else { return Ok(()) };
    let needed = given_tokens(setup);
    for seat in &setup.participants {
        let room = seat.model.parse().ok().and_then(|model: ModelRef| config.target(&model).ok()?.room());
        if let Some(room) = room.filter(|room| *room < needed) {
            let (name, seat) = (&largest.name, &seat.display_name);
            return Err(Error::usage(message!("attachments-too-big", name, needed, seat, room)));
        }
    }
    Ok(())
}

pub(super) fn setup(config: &Config, format: Arc<Format>, request: &StartRequest) -> Result<Setup> {
    if request.budget_usd.is_some_and(|usd| !usd.is_finite() || usd <= 0.0)
        || request.budget_tokens == Some(0)
        || request.max_cycles == Some(0)
    {
        return Err(Error::usage(message!("limits-not-positive")));
    }
    let configured = config.team(request.team.as_deref())?;
    let mut team = configured.clone();
    if let Some(model) = &request.model {
        team.seat_on(&ModelRef::given(model)?);
    }
    let is_chosen = |participant: &Participant| match &request.seats {
        Some(names) => names.contains(&participant.agent_name),
        None => participant.is_enabled(),
    };
    let seated: Vec<(&Participant, &Participant)> =
        team.participants.iter().zip(&configured.participants).filter(|(seated, _)| is_chosen(seated)).collect();
    if !(MIN_PARTICIPANTS..=MAX_PARTICIPANTS).contains(&seated.len()) {
        let (least, most) = (MIN_PARTICIPANTS, MAX_PARTICIPANTS);
        return Err(Error::config(message!("participant-count", least, most, count = seated.len())));
    }
    Ok(Setup {
        format_version: FORMAT_VERSION,
        format,
        topic: request.topic.clone(),
        language: request.language.as_deref().map_or(config.language.clone(), plenum_config::language_setting),
        team: request.team.clone(),
        facilitator: default_facilitator(config, &team, seated.iter().map(|(seated, _)| &seated.model))?.to_string(),
        team_facilitator: configured.facilitator.as_ref().map(ModelRef::to_string),
        participants: seated
            .iter()
            .map(|(seated, configured)| Seat { model: seated.model.to_string(), ..configured.seat() })
            .collect(),
        max_cycles: request.max_cycles.unwrap_or(config.max_cycles),
        budget: Budget {
            usd: request.budget_usd.unwrap_or(config.budget.usd),
            tokens: request.budget_tokens.unwrap_or(config.budget.tokens),
        },
        reads_project: request.read_project,
        ..Setup::default()
    })
}
