//! The layered configuration: which files are read, in what order, and what they come to.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    sync::LazyLock,
    time::Duration,
};

use plenum_common::{Error, Result, message, say};
use plenum_meeting::{Budget, ModelRef, template::Templates};
use plenum_system::Home;

use super::{CommonlySettings, Cost, GENERAL, Grant, Keys, Provider, State, Team, prompts, source::Source};
use crate::layer::{Layer, ProjectLayer};

const PROJECT_FILES: [&str; 2] = [".pi-brainstorm.yaml", ".pi/pi-brainstorm.yaml"];
const SILENCE: Duration = Duration::from_secs(90);

/// How long an attempt may take in all, and how long an answer may stall. None is no limit.
#[derive(Debug, Clone, Copy)]
pub struct Patience {
    pub whole: Option<Duration>,
    pub silence: Option<Duration>,
}

#[derive(Debug, Clone, Default)]
pub struct Config {
    pub providers: BTreeMap<String, Provider>,
    /// The user's own. The top-level `participants` and `facilitator` are the one called `general`.
    pub teams: BTreeMap<String, Team>,
    /// The general team as the project's files reshape it, if they do.
    pub project_team: Option<Team>,
    pub everyone: Option<ModelRef>,
    /// None follows the topic.
    pub language: Option<String>,
    pub timeout: Option<Duration>,
    silence: Option<Duration>,
    /// By `provider/model`. Apart from the providers, since a price must not change a model's route.
    pub(super) prices: BTreeMap<String, Cost>,
    retry_delay_ms: (u64, u64),
    pub max_cycles: u32,
    pub budget: Budget,
    pub proxy: Option<String>,
    pub pi_command: Option<PathBuf>,
    pub commonly: CommonlySettings,
    pub(super) pi_dir: Option<PathBuf>,
    pub(super) pi_workdir: PathBuf,
    pub(super) keys: Keys,
    pub templates: Templates,
    /// The file or variable that each top-level setting comes from, unless it is built in.
    pub sources: BTreeMap<&'static str, String>,
    /// Keys that were ignored, one sentence each.
    pub warnings: Vec<String>,
}

pub static BUILT_IN: LazyLock<Config> = LazyLock::new(|| {
    let mut config = Config::default();
    let files = [
        include_str!("../../../../config/providers.yaml"),
        include_str!("../../../../config/default.yaml"),
        include_str!("../../../../config/teams.yaml"),
    ];
    for text in files {
        config.apply(&Source { path: None, text: text.to_owned() }).expect("the built-in configuration is valid");
    }
    config
});

impl Config {
    /// The user's configuration, with no project's files.
    pub fn load_own(home: &Home) -> Result<Self> {
        Self::with_own_file(home, Source::read(&home.config())?.as_ref())
    }

    pub fn load(home: &Home, project: &Path) -> Result<Self> {
        let mut config = Self::load_own(home)?;
        for name in PROJECT_FILES {
            if let Some(source) = Source::read(&project.join(name))? {
                config.apply_project(&source)?;
            }
        }
        Ok(config)
    }

    pub(super) fn with_own_file(home: &Home, own: Option<&Source>) -> Result<Self> {
        let mut config = Self {
            keys: Keys::load(home)?,
            templates: prompts::load(home)?,
            pi_dir: home.pi_dir().map(Path::to_owned),
            pi_workdir: home.data("pi"),
            ..BUILT_IN.clone()
        };
        config.apply_pi_timeout()?;
        let pis = home.pi_dir().map_or(Ok(None), |dir| Source::read(&dir.join("pi-brainstorm.yaml")))?;
        for source in [pis.as_ref(), own, extra_layer()?.as_ref()].into_iter().flatten() {
            config.apply(source)?;
        }
        config.providers.iter().try_for_each(|(id, provider)| provider.check(id))?;
        Ok(config)
    }

    fn apply_pi_timeout(&mut self) -> Result<()> {
        const VARIABLE: &str = "PI_SUBAGENT_TIMEOUT_MS";
        let Some(value) = env::var(VARIABLE).ok().filter(|value| !value.trim().is_empty()) else { return Ok(()) };
        let Ok(milliseconds @ 1..) = value.trim().parse() else {
            return Err(Error::config(message!("timeout-variable-invalid", variable = VARIABLE, value)));
        };
        self.timeout = Some(Duration::from_millis(milliseconds));
        self.sources.insert("timeoutMs", format!("${VARIABLE}"));
        Ok(())
    }

    fn apply(&mut self, source: &Source) -> Result<()> {
        let (layer, unknown): (Layer, _) = source.parse()?;
        self.warnings.extend(unknown.iter().map(|key| say!("setting-unknown", source, key)));
        if source.path.is_some() {
            self.sources.extend(layer.settings_given().map(|key| (key, source.to_string())));
        }
        for (id, provider) in layer.providers.unwrap_or_default() {
            let place = source.place(&provider, &format!("providers.{id}"));
            self.providers.entry(id).or_default().merge(provider.value, source.path.clone(), place);
        }
        self.teams.entry(GENERAL.to_owned()).or_default().apply(source, "", layer.participants, layer.facilitator)?;
        for (name, given) in layer.teams.unwrap_or_default() {
            let team = self.teams.entry(name.clone()).or_default();
            team.description = given.description.or(team.description.take());
            team.apply(source, &format!("teams.{name}."), given.participants, given.facilitator)?;
        }
        self.everyone = layer.everyone.or(self.everyone.take());
        if let Some(language) = layer.language {
            self.language = language_setting(&language);
        }
        self.timeout = layer.timeout_ms.map(|limit| Duration::from_millis(limit.get())).or(self.timeout);
        self.silence = layer.silence_ms.map(|limit| Duration::from_millis(limit.get())).or(self.silence);
        self.prices.extend(layer.prices.unwrap_or_default());
        self.retry_delay_ms = layer.retry_delay_ms.map_or(self.retry_delay_ms, |range| range.0.into_inner());
        self.max_cycles = layer.max_cycles.map_or(self.max_cycles, u32::from);
        self.budget = layer.budget.unwrap_or_default().over(self.budget);
        self.proxy = layer.proxy.map(|proxy| proxy.0).or(self.proxy.take());
        self.pi_command = layer.pi_command.or(self.pi_command.take());
        self.commonly = layer.commonly.unwrap_or_else(|| self.commonly.clone());
        Ok(())
    }

    /// A project's files arrive with a clone, so they shape the team and can at most lower a budget.
    fn apply_project(&mut self, source: &Source) -> Result<()> {
        let (layer, mut ignored): (ProjectLayer, _) = source.parse()?;
        let asked = layer.budget.unwrap_or_default().over(self.budget);
        self.budget = asked.within(self.budget);
        if asked != self.budget {
            ignored.push("budget".to_owned());
        }
        self.warnings.extend(ignored.iter().map(|key| say!("setting-ignored-in-project", source, key)));
        if layer.participants.is_some() || layer.facilitator.is_some() {
            let team = self.project_team.get_or_insert_with(|| self.teams[GENERAL].clone());
            team.apply(source, "", layer.participants, layer.facilitator)?;
        }
        Ok(())
    }

    /// Whoever has set a timeout expects a silent model to get all of it.
    pub fn patience(&self) -> Patience {
        Patience { whole: self.timeout, silence: self.silence.or(self.timeout.is_none().then_some(SILENCE)) }
    }

    pub fn retry_delay_ms(&self) -> RangeInclusive<u64> {
        self.retry_delay_ms.0..=self.retry_delay_ms.1
    }

    /// A team as it would sit: the one named, or else the project's, or else the general one.
    pub fn team(&self, name: Option<&str>) -> Result<Team> {
        let found = match name {
            Some(name) => self.teams.get(name),
            None => self.project_team.as_ref().or(self.teams.get(GENERAL)),
        };
        let mut team = found.cloned().ok_or_else(|| {
            let known = self.teams.keys().cloned().collect::<Vec<_>>().join(", ");
            Error::usage(message!("team-unknown", name = name.unwrap_or_default(), known))
        })?;
        // A team that names no facilitator has the user's usual one.
        team.facilitator = team.facilitator.or(self.teams[GENERAL].facilitator.clone());
        self.everyone.iter().for_each(|model| team.seat_on(model));
        Ok(team)
    }

    /// The providers that the project's team would send text to, which neither the user's own team
    /// uses nor the user has allowed for this project.
    pub fn providers_needing_consent(&self, state: &State, project: &Path) -> Result<BTreeSet<String>> {
        Ok(&self.team(None)?.providers() - &self.accepted(state, project)?)
    }

    /// Those of a meeting's providers that could be reached, and that the user has neither chosen nor allowed.
    pub fn unchosen(
        &self,
        mut providers: BTreeSet<String>,
        state: &State,
        project: &Path,
        grant: &Grant,
    ) -> Result<BTreeSet<String>> {
        let team = grant.team.as_ref().and_then(|name| self.team(Some(name)).ok()).unwrap_or_default();
        let chosen = [&self.accepted(state, project)?, &grant.providers, &team.providers()];
        providers.retain(|id| !chosen.iter().any(|chosen| chosen.contains(id)));
        providers.retain(|id| self.providers.contains_key(id) || self.route(id, "").is_ok());
        Ok(providers)
    }

    fn accepted(&self, state: &State, project: &Path) -> Result<BTreeSet<String>> {
        let mut accepted = self.team(Some(GENERAL))?.providers();
        accepted.extend(state.project(project).into_iter().flat_map(|known| known.allowed_providers.clone()));
        Ok(accepted)
    }
}

fn extra_layer() -> Result<Option<Source>> {
    let Some(path) = env::var_os("PLENUM_CONFIG").filter(|path| !path.is_empty()).map(PathBuf::from) else {
        return Ok(None);
    };
    let missing = || Error::config(message!("config-variable-names-no-file", path = path.display()));
    Source::read(&path)?.ok_or_else(missing).map(Some)
}

pub fn language_setting(name: &str) -> Option<String> {
    Some(plenum_common::text::shorten(name, 60)).filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("auto"))
}
