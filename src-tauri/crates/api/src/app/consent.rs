//! The questions that come before typed text is sent, and keeping the answers.

use std::path::Path;

use plenum_common::{Consent, Result, consent::Questions, say};
use plenum_config::{Config, State};
use plenum_evidence::secrets::Secrets;
use plenum_meeting::protocol::Action;

use super::App;

/// What seems to be a credential in something that the user typed.
pub(super) fn secret_in(config: &Config, typed: &str) -> Option<String> {
    let (_, found) = Secrets::of(config).mask("", typed);
    let places: Vec<String> =
        found.iter().take(5).map(|secret| say!("consent-line", line = secret.line, kind = secret.kind)).collect();
    (!found.is_empty()).then(|| say!("your-text-seems-hold", places = places.join(", ")))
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
}
