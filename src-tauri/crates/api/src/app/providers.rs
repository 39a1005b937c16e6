//! Providers: which are ready, what they offer, their keys, and a real test.

use std::{collections::BTreeSet, net::TcpStream, time::Duration};

use futures::future;
use plenum_common::{Error, Result, message};
use plenum_config::{
    Config, KeyPlace, Keys, NotReady, Patience, Provider, Route,
    save::{save, set, set_changed, within},
};
use plenum_meeting::{Failure, FailureKind, ModelRef, prompt::Prompt};
use plenum_workers::{Access, Attempt, Meter, Request};
use serde_json::{Value, json};
use tokio::task::block_in_place;

use super::App;
use crate::view::{
    ModelChoice, ModelTest, Models, ProviderKind, ProviderSettings, ProviderView, Providers, Readiness, source,
    without_password,
};

const TEST_TIMEOUT: Duration = Duration::from_secs(90);
/// Windows takes two seconds to refuse a connection by itself.
const KNOCK_TIMEOUT: Duration = Duration::from_millis(200);

pub(super) fn readiness(config: &Config, model: &ModelRef) -> Readiness {
    let target = config.target(model).and_then(|target| match &target.route {
        Route::Http(endpoint) if endpoint.is_loopback() => {
            let addresses = endpoint.base_url.socket_addrs(|| None).unwrap_or_default();
            let listens = addresses.iter().any(|address| TcpStream::connect_timeout(address, KNOCK_TIMEOUT).is_ok());
            if listens { Ok(target) } else { Err(NotReady::NotRunning { provider: model.provider.clone() }) }
        }
        _ => Ok(target),
    });
    let substitute = target.as_ref().ok().filter(|target| target.model.differs_from(model));
    Readiness {
        model: model.to_string(),
        via_pi: target.as_ref().is_ok_and(|target| matches!(target.route, Route::Pi(_))),
        runs_as: substitute.map(|target| target.model.to_string()),
        missing: target.err(),
    }
}

impl App {
    /// Every provider, the ready ones first. This is what looks for local servers, and asks pi.
    pub async fn providers(&self) -> Result<Providers> {
        let config = &Config::load_own(&self.home)?;
        let pi = config.pi();
        let pi_models = pi.as_ref().map(|pi| block_in_place(|| pi.models()));
        let mut ids: BTreeSet<&String> = config.providers.keys().collect();
        ids.extend(pi_models.iter().flatten().flat_map(|models| models.iter().map(|model| &model.provider)));
        let mut providers = future::join_all(ids.into_iter().map(|id| provider_view(config, id))).await;
        providers.sort_by_key(|provider| provider.missing.is_some());
        Ok(Providers {
            providers,
            pi: pi.map(|pi| pi.program.to_string_lossy().into_owned()),
            pi_problem: pi_models.and_then(Result::err).map(|problem| problem.to_string()),
        })
    }

    /// The models known for a provider, and any more that it lists itself.
    pub async fn models(&self, provider: &str) -> Result<Models> {
        Ok(models(&Config::load_own(&self.home)?, provider).await)
    }

    /// Makes one real, small request.
    pub async fn test_model(&self, model: &str) -> Result<ModelTest> {
        let config = Config::load_own(&self.home)?;
        let asked = ModelRef::given(model)?;
        let target = match block_in_place(|| config.target(&asked)) {
            Ok(target) => target,
            Err(missing) => {
                let failure = Failure::new(FailureKind::NotReady, missing.message());
                return Ok(ModelTest { spend: None, failure: Some(failure) });
            }
        };
        let prompt = &Prompt::plain("This is a connection test.", "Reply with the one word: ready");
        let patience =
            Patience { whole: Some(config.timeout.map_or(TEST_TIMEOUT, |set| set.min(TEST_TIMEOUT))), silence: None };
        let _slot = self.engine.slots.take(&target, || {}).await;
        let request = Request { prompt, images: &[], access: Access::None };
        let attempt =
            Attempt { target: &target, asked: &asked, request, patience, meter: &Meter::default(), number: 1 };
        let (outcome, spend) = plenum_workers::attempt(attempt, |_| {}).await;
        Ok(ModelTest { spend: Some(spend), failure: outcome.err() })
    }

    /// A choice in the spelling that the other commands take.
    pub fn model_name(&self, choice: &ModelChoice) -> Result<String> {
        Ok(choice.checked()?.to_string())
    }

    /// In US dollars for a million tokens.
    pub fn set_price(&self, model: &str, input: f64, output: f64) -> Result<()> {
        let model = ModelRef { thinking: None, ..ModelRef::given(model)? };
        if ![input, output].iter().all(|price| price.is_finite() && *price >= 0.0) {
            return Err(Error::usage(message!("invalid-price")));
        }
        let price = json!({ "input": input, "output": output });
        self.save_section("prices", |prices| set(prices, &model.to_string(), price))
    }

    /// Returns where the key went.
    pub fn set_key(&self, provider: &str, key: &str) -> Result<KeyPlace> {
        if !Config::load_own(&self.home)?.providers.contains_key(provider) {
            return Err(Error::usage(NotReady::UnknownProvider { provider: provider.to_owned() }.to_string()));
        }
        Keys::load(&self.home)?.set(provider, key)
    }

    pub fn remove_key(&self, provider: &str) -> Result<()> {
        Keys::load(&self.home)?.remove(provider)
    }

    /// Adds a provider, or changes what differs in one.
    pub fn save_provider(&self, id: &str, wanted: &ProviderSettings) -> Result<()> {
        if id.is_empty() || !id.chars().all(|c| c.is_alphanumeric() || "._-".contains(c)) {
            return Err(Error::usage(message!("invalid-provider-name")));
        }
        let current = json!(Config::load_own(&self.home)?.providers.get(id).and_then(provider_settings));
        let change = |provider: &mut Value| set_changed(provider, &current, json!(wanted));
        self.save_section("providers", |providers| within(providers, id, change))
    }

    /// Removes a custom provider with its key, or puts a preset back as it was shipped.
    pub fn remove_provider(&self, id: &str) -> Result<()> {
        self.save_section("providers", |providers| set(providers, id, Value::Null))?;
        if Config::load_own(&self.home)?.providers.contains_key(id) { Ok(()) } else { self.remove_key(id) }
    }

    fn save_section(&self, key: &str, change: impl FnOnce(&mut Value)) -> Result<()> {
        save(&self.home, |file| {
            within(file, key, change);
            Ok(())
        })
    }
}

fn provider_settings(provider: &Provider) -> Option<ProviderSettings> {
    Some(ProviderSettings {
        api: provider.api?,
        base_url: without_password(provider.base_url.as_ref()?.0.as_str()),
        max_parallel: provider.max_parallel.map(u32::from),
        context_window: provider.context_window.map(u64::from),
    })
}

async fn provider_view(config: &Config, id: &str) -> ProviderView {
    let provider = config.providers.get(id);
    let route = config.route(id, "");
    let mut missing = route.as_ref().err().cloned();
    let first_of = |models: Models| models.models.into_iter().next().map(|model| model.id);
    let preferred = provider.and_then(|provider| provider.suggested.clone());
    let suggested = match &route {
        Err(_) => None,
        Ok(Route::Http(endpoint)) if endpoint.is_loopback() => {
            let listed = models(config, id).await;
            // Any program may hold a usual port, so only a list of models shows that the server is there.
            let is_there = if provider.is_some_and(|provider| provider.is_preset) {
                listed.problem.is_none()
            } else {
                let any_model = ModelRef { provider: id.to_owned(), id: String::new(), thinking: None };
                readiness(config, &any_model).missing.is_none()
            };
            missing = (!is_there).then(|| NotReady::NotRunning { provider: id.to_owned() });
            preferred.or(first_of(listed)).filter(|_| is_there)
        }
        // A hosted provider is asked for nothing until the user picks it.
        Ok(Route::Http(_)) => preferred.or_else(|| provider?.listed().into_iter().next().map(|model| model.id)),
        Ok(Route::Pi(_)) => {
            let listed = models(config, id).await;
            preferred.filter(|preferred| listed.models.iter().any(|model| model.id == *preferred)).or(first_of(listed))
        }
    };
    ProviderView {
        id: id.to_owned(),
        name: provider.and_then(|provider| provider.name.clone()).unwrap_or_else(|| id.to_owned()),
        kind: match provider {
            None => ProviderKind::Pi,
            Some(provider) if !provider.is_preset => ProviderKind::Custom,
            Some(provider) if provider.is_local() => ProviderKind::Local,
            Some(_) => ProviderKind::Preset,
        },
        settings: provider.and_then(provider_settings),
        key: config.key(id).map(|key| key.place),
        key_variable: provider.and_then(Provider::key_variable).map(str::to_owned),
        via_pi: matches!(route, Ok(Route::Pi(_))),
        missing,
        suggested: suggested.map(|model| format!("{id}/{model}")),
        source: provider.and_then(|provider| source(provider.source.as_ref())),
    }
}

async fn models(config: &Config, id: &str) -> Models {
    let provider = config.providers.get(id);
    let mut models = provider.map_or_default(Provider::listed);
    let live = match block_in_place(|| config.route(id, "")) {
        Ok(Route::Http(endpoint)) => plenum_workers::list_models(&endpoint).await,
        Ok(Route::Pi(pi)) => {
            models.clear();
            config.pi_models(&pi, id).map_err(|missing| missing.to_string())
        }
        Err(missing) => Err(missing.to_string()),
    };
    let known: BTreeSet<String> = models.iter().map(|model| model.id.clone()).collect();
    let problem = live.map(|live| models.extend(live.into_iter().filter(|model| !known.contains(&model.id)))).err();
    Models { models, problem }
}
