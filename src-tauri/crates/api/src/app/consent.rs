//! What the user agrees to: sending typed text, using providers, and letting a meeting read its project.

use std::path::Path;

use plenum_common::{Consent, Error, Result, consent::Questions, message, say};
use plenum_config::{Config, State};
use plenum_evidence::secrets::Secrets;
use plenum_meeting::{Meeting, Origin, protocol::Action};
use plenum_store::Folder;

use super::{App, Signal};
use crate::view::ProjectAccess;

/// What seems to be a credential in something that the user typed.
pub(super) fn secret_in(config: &Config, typed: &str) -> Option<String> {
    let (_, found) = Secrets::of(config).mask("", typed);
    let places: Vec<String> =
        found.iter().take(5).map(|secret| say!("consent-line", line = secret.line, kind = secret.kind)).collect();
    (!found.is_empty()).then(|| say!("consent-credential", places = places.join(", ")))
}

impl App {
    /// As `act`, with the user's answer to what that asked.
    pub async fn act_with(&self, meeting: &Path, action: Action, agreed: &Consent) -> Result<()> {
        let folder = self.folder(meeting);
        if let Action::Feedback { text } | Action::Ask { text } | Action::Revise { instruction: text } = &action {
            let mut questions = Questions::beyond(agreed);
            questions.secrets(secret_in(&Config::load_own(&self.home)?, text));
            questions.ask()?;
        }
        self.allow_providers(folder.project(), agreed)?;
        self.engine.act(folder, action).await
    }

    pub(super) fn allow_providers(&self, project: &Path, agreed: &Consent) -> Result<()> {
        if agreed.providers.is_empty() {
            return Ok(());
        }
        State::update(&self.home, |state| state.use_project(project).allowed_providers.extend(agreed.providers.clone()))
    }

    /// Lets a meeting's participants read its project from their next turn, or stops that.
    /// The permission is in Plenum's own folder, never in the meeting's.
    pub fn let_read(&self, meeting: &Path, is_allowed: bool) -> Result<()> {
        let folder = self.folder(meeting);
        let record = folder.read()?;
        if record.origin != Origin::Plenum || !plenum_store::is_in_project(meeting) {
            return Err(Error::usage(message!("access-needs-own-meeting")));
        }
        State::update(&self.home, |state| state.let_read(&folder, &record, is_allowed))?;
        self.signals.send(Signal::Meeting(meeting.to_owned())).ok();
        Ok(())
    }

    pub(super) fn access(&self, folder: &Folder, meeting: &Meeting) -> ProjectAccess {
        let is_granted = || State::load(&self.home).is_ok_and(|state| state.may_read(folder, meeting));
        if meeting.origin == Origin::Plenum && is_granted() {
            ProjectAccess::Granted
        } else if meeting.setup().is_some_and(|setup| setup.reads_project) {
            ProjectAccess::Lapsed
        } else {
            ProjectAccess::Off
        }
    }
}
