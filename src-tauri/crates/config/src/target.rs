//! From a model's name to the way of reaching it: over HTTP where Plenum can, else through pi.

use std::net::IpAddr;

use plenum_common::{Message, message};
use plenum_meeting::{ModelRef, Thinking};
use reqwest::Url;
use serde::Serialize;

use super::{Api, Config, Cost, ModelInfo, ThinkingFormat, keys::Key};
use crate::pi::{self, Pi};

#[derive(Debug, Clone)]
pub struct Target {
    /// What runs, which differs from what was asked for where the model lacks that thinking level.
    pub model: ModelRef,
    pub route: Route,
    pub max_parallel: Option<u32>,
    pub context_window: Option<u64>,
    pub cost: Option<Cost>,
    /// A server of the user's own.
    pub is_local: bool,
}

impl Target {
    /// The tokens that a prompt may take, with room left for the reply.
    pub fn room(&self) -> Option<u64> {
        self.context_window.map(|window| window - (window / 4).min(32_000))
    }

    /// The tokens that an answer may take. Thinking shares the allowance, and is left half of it.
    pub fn reply_room(&self) -> u64 {
        let sent = if let Route::Http(endpoint) = &self.route { endpoint.max_tokens } else { None };
        let left = self.context_window.map(|window| window / 4);
        let allowance = sent.into_iter().chain(left).fold(32_000, u64::min);
        if self.model.thinking.is_some_and(|level| level != Thinking::Off) { allowance / 2 } else { allowance }
    }

    /// Claude answers a schema that bounds a list or a string with a 400, through a gateway too.
    pub fn takes_bounds(&self) -> bool {
        let is_anthropics = matches!(&self.route, Route::Http(endpoint) if endpoint.api == Api::AnthropicMessages);
        !is_anthropics && !self.model.id.contains("claude")
    }
}

#[derive(Debug, Clone)]
pub enum Route {
    Http(Box<Endpoint>),
    Pi(Pi),
}

#[derive(Debug, Clone)]
pub struct Endpoint {
    pub api: Api,
    pub base_url: Url,
    pub key: Option<Key>,
    pub proxy: Option<String>,
    pub thinking_format: Option<ThinkingFormat>,
    pub session_header: Option<String>,
    pub max_tokens: Option<u64>,
}

impl Endpoint {
    pub fn is_loopback(&self) -> bool {
        is_loopback(&self.base_url)
    }
}

pub fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default();
    host == "localhost" || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

#[derive(Debug, Clone, PartialEq, Serialize, specta::Type, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[error("{}", self.message())]
pub enum NotReady {
    UnknownProvider {
        provider: String,
    },
    NoKey {
        provider: String,
        variable: String,
    },
    /// Nothing listens at the address of a server on this machine.
    NotRunning {
        provider: String,
    },
    /// pi's files name the provider, but pi itself cannot be found.
    NoPi {
        provider: String,
    },
    PiFailed {
        provider: String,
        reason: Message,
    },
}

impl NotReady {
    pub fn message(&self) -> Message {
        match self {
            Self::UnknownProvider { provider } => message!("provider-unknown", provider),
            Self::NoKey { provider, variable } => message!("no-key", provider, variable),
            Self::NotRunning { provider } => message!("server-not-running", provider),
            Self::NoPi { provider } => message!("provider-pi-not-found", provider),
            Self::PiFailed { provider, reason } => {
                let reason = reason.map_verbatim(&|said| said.trim_end_matches('.').to_owned());
                message!("provider-pi-failed", provider).with("reason", reason)
            }
        }
    }
}

impl Config {
    /// May start pi, once, to ask what it can reach.
    pub fn target(&self, model: &ModelRef) -> Result<Target, NotReady> {
        let provider = self.providers.get(&model.provider);
        let (route, info) = match self.route(&model.provider, &model.id)? {
            Route::Pi(pi) => {
                let listed = self.pi_models(&pi, &model.provider)?;
                let unlisted = || ModelInfo { id: model.id.clone(), ..ModelInfo::default() };
                // As pi reads it: the exact id, or else the last in order that contains it.
                let loose = listed.iter().filter(|info| info.id.to_lowercase().contains(&model.id.to_lowercase()));
                let found = listed.iter().find(|info| info.id == model.id).or(loose.max_by_key(|info| &info.id));
                (Route::Pi(pi), found.map_or_else(unlisted, ModelInfo::clone))
            }
            route => (route, provider.map_or_default(|provider| provider.info(&model.id))),
        };
        let thinking = model.thinking.and_then(|asked| nearest_level(asked, info.levels.as_deref()));
        Ok(Target {
            cost: self.prices.get(&format!("{}/{}", model.provider, info.id)).copied().or(info.cost),
            is_local: provider.is_some_and(|provider| provider.is_local()),
            model: ModelRef { provider: model.provider.clone(), id: info.id, thinking },
            route,
            max_parallel: provider.and_then(|provider| provider.max_parallel).map(u32::from),
            context_window: info.context_window,
        })
    }

    pub fn route(&self, id: &str, model_id: &str) -> Result<Route, NotReady> {
        let provider = id.to_owned();
        let configured = self.providers.get(id);
        let pi_names_it = |file| pi::file_names_provider(self.pi_dir.as_deref(), file, id);
        // pi's `models.json` may send a preset's requests to a gateway, and they must not go past it.
        let is_redefined = configured.is_some_and(|found| found.source.is_none()) && pi_names_it("models.json");
        let direct = self.endpoint(id, model_id);
        let is_pis = is_redefined || direct.is_err() && (pi_names_it("auth.json") || pi_names_it("models.json"));
        // pi also knows providers that Plenum does not, and finds their keys in the environment.
        if is_pis || configured.is_none() {
            match self.pi() {
                Some(pi) if !self.pi_models(&pi, id)?.is_empty() => return Ok(Route::Pi(pi)),
                Some(_) if is_redefined => {
                    return Err(NotReady::PiFailed { provider, reason: message!("pi-has-no-login") });
                }
                None if is_pis => return Err(NotReady::NoPi { provider }),
                _ => {}
            }
        }
        direct.map(|endpoint| Route::Http(Box::new(endpoint)))
    }

    fn endpoint(&self, id: &str, model_id: &str) -> Result<Endpoint, NotReady> {
        let unknown = || NotReady::UnknownProvider { provider: id.to_owned() };
        let provider = self.providers.get(id).ok_or_else(unknown)?;
        let (model, key) = (provider.model(model_id), self.key(id));
        if let (None, Some(variable)) = (&key, provider.key_variable()) {
            return Err(NotReady::NoKey { provider: id.to_owned(), variable: variable.to_owned() });
        }
        Ok(Endpoint {
            api: model.api.or(provider.api).ok_or_else(unknown)?,
            base_url: model.base_url.or(provider.base_url.clone()).ok_or_else(unknown)?.0,
            key,
            proxy: self.proxy.clone(),
            thinking_format: model.thinking_format.or(provider.thinking_format),
            session_header: provider.session_header.clone(),
            max_tokens: model.max_tokens.map(u64::from),
        })
    }

    pub fn key(&self, provider: &str) -> Option<Key> {
        self.keys.find(provider, self.providers.get(provider)?.api_key.as_ref())
    }

    pub fn pi(&self) -> Option<Pi> {
        Some(Pi {
            program: self.pi_command.clone().or_else(pi::find_program)?,
            workdir: self.pi_workdir.clone(),
            agent_dir: self.pi_dir.clone(),
            proxy: self.proxy.clone(),
        })
    }

    pub fn pi_models(&self, pi: &Pi, provider: &str) -> Result<Vec<ModelInfo>, NotReady> {
        let models = pi.models().map_err(|reason| NotReady::PiFailed { provider: provider.to_owned(), reason })?;
        Ok(models.iter().filter(|model| model.provider == provider).map(|model| model.info.clone()).collect())
    }
}

/// The level asked for if the model has it, else the next one down, else its lowest that thinks.
/// None for a model that does not think at all, which may reject even "off".
fn nearest_level(asked: Thinking, offered: Option<&[Thinking]>) -> Option<Thinking> {
    let Some(offered) = offered.filter(|offered| !offered.contains(&asked) || *offered == [Thinking::Off]) else {
        return Some(asked);
    };
    let thinking = offered.iter().copied().filter(|level| *level != Thinking::Off);
    thinking.clone().filter(|level| *level < asked).max().or(thinking.min())
}
