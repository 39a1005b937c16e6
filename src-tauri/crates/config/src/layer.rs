//! The keys that one configuration file can have.

use std::{
    collections::BTreeMap,
    num::{NonZeroU32, NonZeroU64},
    ops::RangeInclusive,
    path::PathBuf,
};

use plenum_common::say;
use plenum_meeting::{Budget, ModelRef};
use serde::{Deserialize, Serialize};
use serde_saphyr::Spanned;

use super::{
    provider::{Cost, Provider},
    team::{Facilitator, Participants},
};

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Layer {
    pub providers: Option<BTreeMap<String, Spanned<Provider>>>,
    pub participants: Option<Participants>,
    pub facilitator: Option<Facilitator>,
    pub teams: Option<BTreeMap<String, TeamLayer>>,
    pub everyone: Option<ModelRef>,
    pub proxy: Option<Proxy>,
    pub pi_command: Option<PathBuf>,
    pub commonly: Option<CommonlySettings>,
    pub language: Option<String>,
    pub timeout_ms: Option<NonZeroU64>,
    pub silence_ms: Option<NonZeroU64>,
    pub prices: Option<BTreeMap<String, Cost>>,
    pub retry_delay_ms: Option<DelayRange>,
    pub max_cycles: Option<NonZeroU32>,
    pub budget: Option<BudgetLayer>,
}

impl Layer {
    /// The names of the single settings that this layer gives.
    pub fn settings_given(&self) -> impl Iterator<Item = &'static str> {
        let given = [
            ("everyone", self.everyone.is_some()),
            ("language", self.language.is_some()),
            ("timeoutMs", self.timeout_ms.is_some()),
            ("maxCycles", self.max_cycles.is_some()),
            ("budget", self.budget.is_some()),
            ("proxy", self.proxy.is_some()),
            ("piCommand", self.pi_command.is_some()),
            ("commonly", self.commonly.is_some()),
        ];
        given.into_iter().filter_map(|(name, is_given)| is_given.then_some(name))
    }
}

#[derive(Deserialize)]
pub(super) struct TeamLayer {
    pub description: Option<String>,
    pub participants: Option<Participants>,
    pub facilitator: Option<Facilitator>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, specta::Type)]
#[serde(default, rename_all = "camelCase")]
pub struct CommonlySettings {
    /// Empty posts nothing.
    pub pod_id: String,
    /// Empty is Commonly's own service.
    pub api_url: String,
    pub debug: bool,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Proxy(pub String);

impl TryFrom<String> for Proxy {
    type Error = String;

    fn try_from(address: String) -> Result<Self, Self::Error> {
        let is_valid = reqwest::Url::parse(&address)
            .is_ok_and(|url| matches!(url.scheme(), "http" | "https" | "socks5" | "socks5h"));
        if is_valid { Ok(Self(address)) } else { Err(say!("proxy-invalid")) }
    }
}

/// All that is read from a project's file. What is not here cannot come in with a clone.
#[derive(Default, Deserialize)]
pub(super) struct ProjectLayer {
    pub participants: Option<Participants>,
    pub facilitator: Option<Facilitator>,
    pub budget: Option<BudgetLayer>,
}

#[derive(Default, Deserialize)]
pub(super) struct BudgetLayer {
    usd: Option<Dollars>,
    tokens: Option<NonZeroU64>,
}

impl BudgetLayer {
    pub fn over(self, earlier: Budget) -> Budget {
        Budget { usd: self.usd.map_or(earlier.usd, |usd| usd.0), tokens: self.tokens.map_or(earlier.tokens, u64::from) }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "f64")]
struct Dollars(f64);

impl TryFrom<f64> for Dollars {
    type Error = String;

    fn try_from(usd: f64) -> Result<Self, Self::Error> {
        if usd.is_finite() && usd > 0.0 { Ok(Self(usd)) } else { Err(say!("budget-amount-invalid")) }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Vec<u64>")]
pub(super) struct DelayRange(pub RangeInclusive<u64>);

impl TryFrom<Vec<u64>> for DelayRange {
    type Error = String;

    fn try_from(bounds: Vec<u64>) -> Result<Self, Self::Error> {
        match bounds[..] {
            [shortest, longest] if shortest <= longest && longest <= 3_600_000 => Ok(Self(shortest..=longest)),
            _ => Err(say!("retry-delay-invalid")),
        }
    }
}
