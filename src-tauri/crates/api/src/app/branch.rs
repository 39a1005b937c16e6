//! Going on from a round in a new meeting, and follow-ups, which in another tool's meeting start one.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use plenum_common::{Consent, Error, Result, consent::Questions, say};
use plenum_config::{Config, GENERAL, Grant, State};
use plenum_evidence::secrets::Secrets;
use plenum_meeting::{
    Branch, Entry, FORMAT_VERSION, Meeting, ModelRef, Origin, Seat, Setup, USER,
    protocol::{Abilities, Action, Effect, Stage, addressee, effects, user_text},
};
use plenum_store::Folder;

use super::{App, consent::secret_in, launch};
use crate::view::{BranchRequest, StartRequest};

impl App {
    /// Makes the branch, sets it running, and returns its path. The meeting itself is not changed.
    pub async fn branch(&self, meeting: &Path, request: BranchRequest) -> Result<PathBuf> {
        let feedback = request.feedback.as_deref().filter(|text| !text.trim().is_empty());
        let feedback = feedback.map(|text| user_text(say!("branch-feedback"), text)).transpose()?;
        let folder = self.folder(meeting);
        let source = folder.read()?;
        let setup = self.branch_setup(&folder, &source, &request)?;
        let dir = self.create_branch(&folder, &source, setup, feedback.map(|text| Action::Feedback { text }))?;
        self.act(&dir, Action::Continue).await?;
        Ok(dir)
    }

    /// `text` opens with `@name`. Returns the meeting in which it is asked.
    pub async fn ask(&self, meeting: &Path, text: String, agreed: &Consent) -> Result<PathBuf> {
        let folder = self.folder(meeting);
        let source = folder.read()?;
        if source.origin == Origin::Foreign {
            let question = user_text(say!("branch-question"), &text)?;
            let speaker = addressee(&source.attendance().seats, &question)?.display_name.clone();
            let request =
                BranchRequest { feedback: Some(text.clone()), agreed: agreed.clone(), ..BranchRequest::default() };
            let mut setup = self.branch_setup(&folder, &source, &request)?;
            // pi-brainstorm does not record who was which model. The answer says which one gave it.
            if setup.seat(&speaker).is_none() {
                setup.participants.push(Seat {
                    display_name: speaker,
                    agent_name: "stand-in".to_owned(),
                    model: setup.facilitator.clone(),
                    role_prompt: "The entries under your name in the record are your position so far.".to_owned(),
                    ..Seat::default()
                });
            }
            let dir = self.create_branch(&folder, &source, setup, Some(Action::Ask { text }))?;
            return self.act(&dir, Action::FinishSideJobs).await.map(|()| dir);
        }
        self.act_with(meeting, Action::Ask { text }, agreed).await?;
        Ok(meeting.to_owned())
    }

    fn create_branch(&self, folder: &Folder, source: &Meeting, setup: Setup, said: Option<Action>) -> Result<PathBuf> {
        let (mut attached, secrets) =
            (folder.attachments(&setup.attachments)?, Secrets::of(&Config::load_own(&self.home)?));
        for attached in &mut attached {
            secrets.mask_copy(attached);
        }
        let now = plenum_store::next_time(source.updated.min(Timestamp::now()));
        self.create(folder.project(), &opened_with(source.branched(setup, now), said)?, &attached)
    }

    fn branch_setup(&self, folder: &Folder, source: &Meeting, request: &BranchRequest) -> Result<Setup> {
        let rounds = Abilities::of(source, Stage::Concluded).branch;
        let Some(round) = request.round.or(rounds.last().copied()).filter(|round| rounds.contains(round)) else {
            let rounds: Vec<String> = rounds.iter().map(u32::to_string).collect();
            return Err(Error::usage(match source.origin {
                Origin::NewerPlenum => say!("branch-needs-newer-plenum"),
                _ if rounds.is_empty() => say!("branch-needs-an-entry"),
                _ => say!("branch-possible-rounds", rounds = rounds.join(", ")),
            }));
        };
        let config = Config::load(&self.home, folder.project())?;
        let own = source.setup().filter(|_| source.origin == Origin::Plenum);
        let (state, grant) = (State::load(&self.home)?, Grant::load(&self.home, folder, source));
        let is_allowed = config.providers_needing_consent(&state, folder.project())?.is_empty();
        let mut questions = Questions::beyond(&request.agreed);
        let mut setup = match own.clone().filter(|_| request.team.is_none()) {
            Some(mut setup) => {
                setup.participants.retain(|seat| !source.sits_out(&seat.display_name, round + 1));
                if let Some(model) = &request.model {
                    setup.facilitator = ModelRef::given(model)?.to_string();
                    setup.participants.iter_mut().for_each(|seat| seat.model.clone_from(&setup.facilitator));
                } else {
                    questions.providers(&config.unchosen(setup.providers(), &state, folder.project(), &grant)?);
                }
                Setup { format_version: FORMAT_VERSION, budget: config.budget, team: grant.team, ..setup }
            }
            None => {
                let team = request.team.clone().or((!is_allowed).then(|| GENERAL.to_owned()));
                let (topic, model) = (source.topic.clone(), request.model.clone());
                let start = StartRequest { topic, team, model, ..StartRequest::default() };
                launch::setup(&config, source.format.clone(), &start)?
            }
        };
        if let Some(own) = own {
            (setup.attachments, setup.language) = (own.attachments, own.language);
        }
        setup.reads_project = request.read_project;
        setup.branch = Some(Branch { from: folder.name(), title: source.title.clone(), round });
        launch::check_room(&config, &setup)?;
        questions.secrets(request.feedback.as_deref().and_then(|typed| secret_in(&config, typed)));
        questions.ask()?;
        self.allow_providers(folder.project(), &request.agreed)?;
        Ok(setup)
    }
}

/// The user's feedback or question goes into the folder before it appears, so that no branch is ever without it.
fn opened_with(mut branch: Meeting, said: Option<Action>) -> Result<Meeting> {
    for effect in said.map(|action| effects(&branch, &action)).transpose()?.unwrap_or_default() {
        if let Effect::Feedback { phase, text } = effect {
            let summary = plenum_meeting::output::summary_of(&text);
            let entry = Entry { speaker: USER.to_owned(), phase, summary, content: text, ..Entry::default() };
            let entry = plenum_store::placed(&branch, entry);
            branch.updated = entry.timestamp.unwrap_or(branch.updated);
            branch.entries.push(entry);
        }
    }
    Ok(branch)
}
