//! Participants and the facilitator, as configured.

use std::{
    collections::{BTreeSet, HashSet},
    path::PathBuf,
};

use plenum_common::{Error, Result, say, text};
use plenum_meeting::{ModelRef, Persona, Seat, Tool, USER};
use serde::Deserialize;
use serde_saphyr::Spanned;

use super::source::Source;

/// The team that the top-level `participants` and `facilitator` make up.
pub const GENERAL: &str = "general";

pub(super) type Participants = Vec<Spanned<Participant>>;

#[derive(Debug, Clone, Default)]
pub struct Team {
    pub participants: Vec<Participant>,
    /// None is the first ready participant's model.
    pub facilitator: Option<ModelRef>,
    pub description: Option<String>,
    /// The file that lists them. None is compiled in.
    pub participants_source: Option<PathBuf>,
    pub facilitator_source: Option<PathBuf>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Participant {
    pub display_name: String,
    pub agent_name: String,
    pub model: ModelRef,
    pub role_prompt: String,
    pub description: Option<String>,
    pub role_title: Option<String>,
    pub what_you_do: Option<Vec<String>>,
    pub brainstorm_role: Option<String>,
    pub debate_persona: Option<Persona>,
    pub tools: Option<Vec<String>>,
    pub enabled: Option<bool>,
    pub execution: Option<Execution>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Execution {
    Parallel,
    Sequential,
}

#[derive(Deserialize)]
pub(super) struct Facilitator {
    model: Option<ModelRef>,
}

impl Team {
    pub(super) fn apply(
        &mut self,
        source: &Source,
        field_prefix: &str,
        participants: Option<Participants>,
        facilitator: Option<Facilitator>,
    ) -> Result<()> {
        if let Some(participants) = participants {
            check(source, field_prefix, &participants)?;
            self.participants = participants.into_iter().map(|participant| participant.value).collect();
            self.participants_source = source.path.clone();
        }
        if let Some(model) = facilitator.and_then(|facilitator| facilitator.model) {
            self.facilitator = Some(model);
            self.facilitator_source = source.path.clone();
        }
        Ok(())
    }

    pub fn seat_on(&mut self, model: &ModelRef) {
        self.participants.iter_mut().for_each(|participant| participant.model = model.clone());
        self.facilitator = Some(model.clone());
    }

    pub(super) fn providers(&self) -> BTreeSet<String> {
        let seated = self.participants.iter().filter(|participant| participant.is_enabled());
        let models = seated.map(|participant| &participant.model).chain(&self.facilitator);
        models.map(|model| model.provider.clone()).collect()
    }
}

impl Participant {
    pub fn is_enabled(&self) -> bool {
        self.enabled.unwrap_or(true)
    }

    pub fn seat(&self) -> Seat {
        Seat {
            display_name: text::one_line(&self.display_name),
            agent_name: self.agent_name.clone(),
            model: self.model.to_string(),
            team_model: self.model.to_string(),
            role_title: self.role_title.as_deref().map(text::one_line),
            role_prompt: self.role_prompt.trim().to_owned(),
            what_you_do: self.what_you_do.clone().unwrap_or_default(),
            brainstorm_role: self.brainstorm_role.clone(),
            debate_persona: self.debate_persona.clone(),
            sequential: self.execution == Some(Execution::Sequential),
            tools: (self.tools.as_ref()).map(|names| {
                Tool::ALL.into_iter().filter(|tool| names.iter().any(|name| name == tool.name())).collect()
            }),
        }
    }
}

fn check(source: &Source, field_prefix: &str, participants: &Participants) -> Result<()> {
    let (mut agent_names, mut display_names) = (HashSet::new(), HashSet::new());
    for (position, listed) in participants.iter().enumerate() {
        let Seat { agent_name, display_name, role_prompt, .. } = listed.value.seat();
        let is_identifier = agent_name.len() <= 81
            && agent_name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && agent_name.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c));
        let (field, fix) = if !is_identifier {
            ("agentName", say!("agent-name-invalid"))
        } else if !agent_names.insert(agent_name.clone()) {
            ("agentName", say!("agent-name-repeated", agent_name))
        } else if display_name.is_empty() || display_name.chars().count() > 80 {
            ("displayName", say!("display-name-invalid"))
        } else if display_name.eq_ignore_ascii_case(USER) {
            ("displayName", say!("display-name-reserved", user = USER))
        } else if !display_names.insert(display_name.clone()) {
            ("displayName", say!("display-name-repeated", name = display_name))
        } else if role_prompt.is_empty() {
            ("rolePrompt", say!("role-prompt-empty"))
        } else {
            continue;
        };
        let place = source.place(listed, &format!("{field_prefix}participants[{position}].{field}"));
        return Err(Error::config(format!("{place}: {fix}.")));
    }
    Ok(())
}
