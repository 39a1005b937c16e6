//! The team and settings that a meeting starts with. Never a key, an address or an absolute path.

use std::{collections::BTreeSet, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Budget, Format, Masked, Roles, Tool};

pub const FORMAT_VERSION: u32 = 2;

#[derive(Debug, Clone, Default)]
pub struct Setup {
    pub format_version: u32,
    pub format: Arc<Format>,
    pub topic: String,
    /// None follows the topic.
    pub language: Option<String>,
    /// None is the project's team, or else the general one.
    pub team: Option<String>,
    pub participants: Vec<Seat>,
    pub facilitator: String,
    /// The facilitator that the team named when the meeting last looked.
    pub team_facilitator: Option<String>,
    pub max_cycles: u32,
    pub budget: Budget,
    pub attachments: Vec<Attachment>,
    /// Says that the user chose this, and grants nothing: the permission is in Plenum's own folder.
    pub reads_project: bool,
    pub branch: Option<Branch>,
}

#[derive(Debug, Clone, PartialEq, Serialize, specta::Type)]
pub struct Attachment {
    pub name: String,
    /// The file in `attachments/` that participants are shown.
    pub file: String,
    /// Of that text.
    pub bytes: usize,
    pub masked: Vec<Masked>,
}

/// An attachment with its text.
pub struct Attached {
    pub attachment: Attachment,
    pub text: String,
    /// The file as it was, where `text` was taken out of it, and the name to keep it under.
    pub original: Option<(String, Vec<u8>)>,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct Branch {
    /// The name of the folder that it was branched from.
    pub from: String,
    pub title: String,
    /// The last round that it took over.
    pub round: u32,
}

impl Setup {
    pub fn providers(&self) -> BTreeSet<String> {
        let models = self.participants.iter().map(|seat| &seat.model).chain([&self.facilitator]);
        models.filter_map(|model| Some(model.split_once('/')?.0.trim().to_owned())).collect()
    }

    pub fn seat(&self, speaker: &str) -> Option<&Seat> {
        self.participants.iter().find(|seat| seat.display_name == speaker)
    }
}

#[derive(Debug, Clone, Default)]
pub struct Seat {
    pub display_name: String,
    pub agent_name: String,
    pub model: String,
    /// What the team had for this seat when the meeting last looked, which tells a later change.
    pub team_model: String,
    pub role_title: Option<String>,
    pub role_prompt: String,
    pub what_you_do: Vec<String>,
    pub brainstorm_role: Option<String>,
    pub debate_persona: Option<Persona>,
    pub sequential: bool,
    /// None is all of them.
    pub tools: Option<Vec<Tool>>,
}

impl Seat {
    /// What the seat is called beside its name.
    pub fn role(&self, roles: Roles) -> Option<&str> {
        let persona = self.debate_persona.as_ref().filter(|_| roles == Roles::Personas);
        persona.map(|persona| persona.label.as_str()).or(self.role_title.as_deref()).or(self.brainstorm_role.as_deref())
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, specta::Type)]
pub struct Persona {
    pub label: String,
    pub prompt: String,
}
