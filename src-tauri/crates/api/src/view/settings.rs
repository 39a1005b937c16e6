//! Providers, teams, prompts and settings. A `source` is the file that a value comes from, and None
//! is built in. Nothing here holds a key.

use std::{collections::BTreeMap, path::PathBuf};

use plenum_config::{Api, CommonlySettings, Execution, KeyPlace, ModelInfo, NotReady, Participant};
use serde::{Deserialize, Serialize};

use super::Readiness;
pub use plenum_meeting::template::EditablePrompt;
use plenum_meeting::{Budget, Failure, ModelRef, Persona, Spend, Thinking};

pub(crate) fn source(path: Option<&PathBuf>) -> Option<String> {
    path.map(|path| path.to_string_lossy().into_owned())
}

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct ProviderView {
    pub id: String,
    pub name: String,
    pub kind: ProviderKind,
    /// None for a provider that only pi knows. A password in the address is left out.
    pub settings: Option<ProviderSettings>,
    pub key: Option<KeyPlace>,
    /// The variable that would be read for its key.
    pub key_variable: Option<String>,
    pub via_pi: bool,
    /// None is ready.
    pub missing: Option<NotReady>,
    /// The model to seat everyone on, if it is ready and has one.
    pub suggested: Option<String>,
    pub source: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum ProviderKind {
    Preset,
    Local,
    Custom,
    Pi,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct ProviderSettings {
    pub api: Api,
    pub base_url: String,
    pub max_parallel: Option<u32>,
    pub context_window: Option<u64>,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Providers {
    pub providers: Vec<ProviderView>,
    /// Where pi was found.
    pub pi: Option<String>,
    pub pi_problem: Option<String>,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct Models {
    pub models: Vec<ModelInfo>,
    /// Why the provider's own list is missing. Any id can still be typed.
    pub problem: Option<String>,
}

/// The outcome of one real, small request.
#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct ModelTest {
    pub spend: Option<Spend>,
    /// None is a pass.
    pub failure: Option<Failure>,
}

/// A model's name in its three parts, as a picker holds it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, specta::Type)]
pub struct ModelChoice {
    pub provider: String,
    pub id: String,
    /// None leaves it to the provider.
    pub thinking: Option<Thinking>,
}

impl From<ModelRef> for ModelChoice {
    fn from(ModelRef { provider, id, thinking }: ModelRef) -> Self {
        Self { provider, id, thinking }
    }
}

impl ModelChoice {
    pub fn checked(&self) -> plenum_common::Result<ModelRef> {
        let (provider, id) = (self.provider.trim().to_owned(), self.id.trim().to_owned());
        ModelRef::given(&ModelRef { provider, id, thinking: self.thinking }.to_string())
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct SeatSettings {
    pub display_name: String,
    /// Identifies the seat. Send it empty for a new or duplicated one, and it is given a free one.
    pub agent_name: String,
    pub model: ModelChoice,
    pub enabled: bool,
    pub sequential: bool,
    pub role_title: String,
    pub description: String,
    pub role_prompt: String,
    pub what_you_do: Vec<String>,
    pub brainstorm_role: String,
    pub debate_persona: Option<Persona>,
}

impl From<Participant> for SeatSettings {
    fn from(participant: Participant) -> Self {
        Self {
            enabled: participant.is_enabled(),
            sequential: participant.execution == Some(Execution::Sequential),
            display_name: participant.display_name,
            agent_name: participant.agent_name,
            model: participant.model.into(),
            role_title: participant.role_title.unwrap_or_default(),
            description: participant.description.unwrap_or_default(),
            role_prompt: participant.role_prompt,
            what_you_do: participant.what_you_do.unwrap_or_default(),
            brainstorm_role: participant.brainstorm_role.unwrap_or_default(),
            debate_persona: participant.debate_persona,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, specta::Type)]
pub struct TeamSettings {
    pub seats: Vec<SeatSettings>,
    /// None is the general team's facilitator or, failing that, the first ready participant's model.
    pub facilitator: Option<ModelChoice>,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct TeamView {
    pub name: String,
    pub description: Option<String>,
    pub settings: TeamSettings,
    /// One for each seat, in the same order.
    pub readiness: Vec<Readiness>,
    pub seats_source: Option<String>,
    pub facilitator_source: Option<String>,
    /// Removing it brings back the team as shipped, or as pi-brainstorm's file has it.
    pub is_built_in: bool,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Teams {
    /// `general` first.
    pub teams: Vec<TeamView>,
    /// Every participant that Plenum ships with.
    pub templates: Vec<SeatSettings>,
    /// How to show the built-in titles and descriptions, which seats hold in English.
    pub translations: BTreeMap<String, String>,
    /// Set while `everyone` overrides all these models: the model, and the file that says so.
    pub everyone: Option<(String, String)>,
    /// Where changes are saved.
    pub config_path: String,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct PiAgents {
    pub folder: String,
    pub agents: Vec<SeatSettings>,
    pub problems: Vec<String>,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct PromptView {
    pub prompt: EditablePrompt,
    pub text: String,
    pub variables: Vec<String>,
    pub source: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    /// A language's name, or `auto`.
    pub language: String,
    /// None times only the silence.
    pub timeout_ms: Option<u64>,
    pub max_cycles: u32,
    pub budget: Budget,
    /// Empty follows the system. A password in it is left out.
    pub proxy: String,
    /// Empty looks for pi in the usual places.
    pub pi_command: String,
    pub commonly: CommonlySettings,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct SettingsView {
    pub settings: Settings,
    /// By the name of the setting. One that is missing here is built in.
    pub sources: BTreeMap<String, String>,
    /// Where Commonly's token is, if there is one.
    pub commonly_token: Option<KeyPlace>,
    /// The pod that is posted to, by these settings or by the environment.
    pub commonly_pod: Option<String>,
    pub log_path: String,
    pub config_path: String,
}

/// An address as it may be shown.
pub(crate) fn without_password(address: &str) -> String {
    match reqwest::Url::parse(address) {
        Ok(mut url) if url.password().is_some() => {
            url.set_password(Some("")).map_or_else(|()| String::new(), |()| url.to_string())
        }
        _ => address.to_owned(),
    }
}
