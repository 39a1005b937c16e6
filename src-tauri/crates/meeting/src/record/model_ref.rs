//! `provider/model[:thinking]`, the way pi names a model.

use std::{fmt, str::FromStr};

use plenum_common::{Error, say};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum Thinking {
    Off,
    Minimal,
    Low,
    Medium,
    High,
    XHigh,
    Max,
}

impl Thinking {
    pub const ALL: [Self; 7] = [Self::Off, Self::Minimal, Self::Low, Self::Medium, Self::High, Self::XHigh, Self::Max];

    pub fn name(self) -> &'static str {
        ["off", "minimal", "low", "medium", "high", "xhigh", "max"][self as usize]
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct ModelRef {
    pub provider: String,
    pub id: String,
    pub thinking: Option<Thinking>,
}

impl ModelRef {
    /// A name that the user typed or chose.
    pub fn given(name: &str) -> plenum_common::Result<Self> {
        name.parse().map_err(|cause| Error::usage(format!("{cause}.")))
    }

    /// Whether this is something other than what was asked for. Not thinking needs no level.
    pub fn differs_from(&self, asked: &Self) -> bool {
        let level = |model: &Self| model.thinking.filter(|level| *level != Thinking::Off);
        (&self.provider, &self.id, level(self)) != (&asked.provider, &asked.id, level(asked))
    }
}

impl FromStr for ModelRef {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (provider, rest) = text.trim().split_once('/').unwrap_or_default();
        // Only a known level is one: in `ollama/qwen3:32b` the suffix belongs to the name.
        let leveled = rest.rsplit_once(':').and_then(|(id, suffix)| {
            Thinking::ALL.into_iter().find(|level| level.name() == suffix).map(|level| (id, Some(level)))
        });
        let (id, thinking) = leveled.unwrap_or((rest, None));
        if provider.is_empty() || id.is_empty() || text.contains(char::is_control) {
            return Err(say!("not-model", value = text));
        }
        Ok(Self { provider: provider.to_owned(), id: id.to_owned(), thinking })
    }
}

impl TryFrom<String> for ModelRef {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for ModelRef {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.provider, self.id)?;
        self.thinking.map_or(Ok(()), |level| write!(formatter, ":{}", level.name()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_provider_ends_at_the_first_slash_and_only_a_level_is_a_level() {
        for (text, provider, id, thinking) in [
            ("opencode-go/glm-5.3:xhigh", "opencode-go", "glm-5.3", Some(Thinking::XHigh)),
            ("ollama/qwen3:32b", "ollama", "qwen3:32b", None),
            ("ollama/qwen3:32b:off", "ollama", "qwen3:32b", Some(Thinking::Off)),
            ("openrouter/z-ai/glm:free", "openrouter", "z-ai/glm:free", None),
        ] {
            let model: ModelRef = text.parse().unwrap();
            assert_eq!((&*model.provider, &*model.id, model.thinking), (provider, id, thinking));
            assert_eq!(model.to_string(), text);
        }
        for text in ["gpt", "/gpt", "openai/", "openai/:high"] {
            assert!(text.parse::<ModelRef>().is_err(), "{text}");
        }
    }
}
