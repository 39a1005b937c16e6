//! What the launcher offers for a project.

use std::path::Path;

use plenum_common::Result;
use plenum_config::{Config, State, shown};
use plenum_meeting::Roles;

use super::{App, providers::readiness, teams::general_first};
use crate::view::{FormatView, Formats, Launcher, LauncherSeat, ProjectView};

impl App {
    pub fn formats(&self) -> Formats {
        let mut formats = Formats::default();
        for (name, definition) in plenum_config::formats::all(&self.home) {
            match definition {
                Ok(definition) => formats.usable.extend(FormatView::new(name, &definition)),
                Err(mistake) => formats.mistakes.push(mistake.to_string()),
            }
        }
        formats
    }

    /// `team` is one of the user's own. None is the project's, or else `general`.
    pub fn launcher(&self, project: &Path, team: Option<&str>) -> Result<Launcher> {
        let project = self.project(project)?;
        let config = Config::load(&self.home, &project)?;
        let state = State::load(&self.home)?;
        let needs_consent = config.providers_needing_consent(&state, &project)?;
        let chosen = config.team(team)?;
        let seats = chosen.participants.iter().map(|participant| {
            let seat = participant.seat();
            LauncherSeat {
                role: seat.role(Roles::Titles).map(shown),
                persona: seat.role(Roles::Personas).map(shown),
                description: participant.description.as_deref().map(shown),
                enabled: participant.is_enabled(),
                readiness: readiness(&config, &participant.model),
                agent_name: seat.agent_name,
                name: seat.display_name,
            }
        });
        Ok(Launcher {
            project: ProjectView::new(&self.home, &project),
            teams: general_first(&config).map(|(name, _)| name.clone()).collect(),
            seats: seats.collect(),
            facilitator: chosen.facilitator.as_ref().map(|model| readiness(&config, model)),
            has_project_team: config.project_team.is_some(),
            needs_consent: needs_consent.into_iter().filter(|_| team.is_none()).collect(),
            language: config.language.clone(),
            budget: config.budget,
            offers_reading: state.project(&project).is_some_and(|known| known.offers_reading),
            is_git_repository: plenum_evidence::repository_of(&project).is_some(),
            warnings: config.warnings.iter().cloned().chain(self.formats().mistakes).collect(),
            config_path: self.home.config().to_string_lossy().into_owned(),
        })
    }
}
