//! A provider and its models, as configured.

use std::{
    num::{NonZeroU32, NonZeroU64},
    path::PathBuf,
};

use plenum_common::{Error, Result, message, say};
use plenum_meeting::Thinking;
use reqwest::Url;
use serde::{Deserialize, Serialize};

use super::keys::Secret;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "kebab-case")]
pub enum Api {
    OpenaiCompletions,
    OpenaiResponses,
    AnthropicMessages,
    GoogleGenerativeAi,
}

/// How a thinking level is sent, where that is not the wire format's usual way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThinkingFormat {
    /// Chat, with `thinking.type` beside `reasoning_effort`.
    Switch,
    /// Chat, with `reasoning.effort`.
    Nested,
    /// Anthropic, with an effort in place of a budget.
    Adaptive,
    /// Anthropic or Gemini, with a number of tokens.
    Budget,
}

/// US dollars for a million tokens.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Cost {
    pub input: f64,
    pub output: f64,
    pub cache_read: Option<f64>,
    pub cache_write: Option<f64>,
}

impl Cost {
    /// `input` includes the tokens that were read from the cache and written to it.
    pub fn of(self, input: u64, read: u64, written: u64, output: u64) -> f64 {
        let parts = [
            (input.saturating_sub(read.saturating_add(written)), self.input),
            (read, self.cache_read.unwrap_or(self.input)),
            (written, self.cache_write.unwrap_or(self.input)),
            (output, self.output),
        ];
        parts.iter().map(|(tokens, price)| *tokens as f64 * price).sum::<f64>() / 1e6
    }
}

/// What is known of a model. None is unknown.
#[derive(Debug, Clone, Default, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct ModelInfo {
    pub id: String,
    pub context_window: Option<u64>,
    pub levels: Option<Vec<Thinking>>,
    pub cost: Option<Cost>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Provider {
    pub name: Option<String>,
    pub api: Option<Api>,
    pub base_url: Option<Address>,
    pub(super) api_key: Option<Secret>,
    pub max_parallel: Option<NonZeroU32>,
    pub(super) thinking_format: Option<ThinkingFormat>,
    pub(super) session_header: Option<String>,
    /// For the models that give none of their own.
    pub context_window: Option<NonZeroU64>,
    /// A server of the user's own: it is looked for, and costs nothing.
    local: Option<bool>,
    /// The model to offer first.
    pub suggested: Option<String>,
    models: Option<Vec<Model>>,
    /// The file that last changed it. None is compiled in.
    #[serde(skip)]
    pub source: Option<PathBuf>,
    #[serde(skip)]
    pub is_preset: bool,
    /// The file and line, for messages.
    #[serde(skip)]
    place: String,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Model {
    id: String,
    pub api: Option<Api>,
    pub base_url: Option<Address>,
    pub thinking_format: Option<ThinkingFormat>,
    context_window: Option<NonZeroU64>,
    pub max_tokens: Option<NonZeroU64>,
    levels: Option<Vec<Thinking>>,
    cost: Option<Cost>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(pub Url);

impl TryFrom<String> for Address {
    type Error = String;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let url = Url::parse(&text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        url.map(Self).ok_or(say!("base-url-invalid"))
    }
}

impl Provider {
    pub(super) fn merge(&mut self, later: Self, source: Option<PathBuf>, place: String) {
        // Someone who points a preset at a gateway means all of its models to go there.
        for model in self.models.iter_mut().flatten() {
            model.base_url.take_if(|_| later.base_url.is_some());
            model.api.take_if(|_| later.api.is_some());
        }
        let earlier = std::mem::take(self);
        *self = Self {
            name: later.name.or(earlier.name),
            api: later.api.or(earlier.api),
            base_url: later.base_url.or(earlier.base_url),
            api_key: later.api_key.or(earlier.api_key),
            max_parallel: later.max_parallel.or(earlier.max_parallel),
            thinking_format: later.thinking_format.or(earlier.thinking_format),
            session_header: later.session_header.or(earlier.session_header),
            context_window: later.context_window.or(earlier.context_window),
            local: later.local.or(earlier.local),
            suggested: later.suggested.or(earlier.suggested),
            models: later.models.or(earlier.models),
            is_preset: earlier.is_preset || source.is_none(),
            source,
            place,
        };
    }

    pub(super) fn check(&self, id: &str) -> Result<()> {
        let missing = match (&self.api, &self.base_url) {
            (None, _) => say!("provider-needs-api"),
            (_, None) => say!("provider-needs-base-url"),
            _ => return Ok(()),
        };
        Err(Error::config(message!("provider-needs", place = self.place, id, missing)))
    }

    pub fn is_local(&self) -> bool {
        self.local.unwrap_or(false)
    }

    /// The variable that holds its key, which also says that it needs one.
    pub fn key_variable(&self) -> Option<&str> {
        self.api_key.as_ref()?.variable()
    }

    pub(super) fn model(&self, id: &str) -> Model {
        let unlisted = || Model { id: id.to_owned(), ..Model::default() };
        self.models.iter().flatten().find(|model| model.id == id).map_or_else(unlisted, Model::clone)
    }

    pub fn info(&self, id: &str) -> ModelInfo {
        let Model { id, context_window, levels, cost, .. } = self.model(id);
        let context_window = context_window.or(self.context_window).map(u64::from);
        ModelInfo { id, context_window, levels, cost: cost.or(self.is_local().then(Cost::default)) }
    }

    pub fn listed(&self) -> Vec<ModelInfo> {
        self.models.iter().flatten().map(|model| self.info(&model.id)).collect()
    }
}
