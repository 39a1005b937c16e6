//! One configuration file: its keys, and errors that give file, line and field.

use std::{
    collections::BTreeMap,
    fmt,
    io::ErrorKind,
    num::{NonZeroU32, NonZeroU64},
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use plenum_common::{Error, Result, limits, message, say, text};
use plenum_meeting::Budget;
use plenum_system::files;
use serde::{Deserialize, de::DeserializeOwned};
use serde_saphyr::{MessageFormatter, Spanned, UserMessageFormatter};

use super::{
    CommonlySettings, Cost, ModelRef,
    provider::Provider,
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

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Proxy(pub String);

impl TryFrom<String> for Proxy {
    type Error = String;

    fn try_from(address: String) -> Result<Self, Self::Error> {
        let is_valid = reqwest::Url::parse(&address)
            .is_ok_and(|url| matches!(url.scheme(), "http" | "https" | "socks5" | "socks5h"));
        if is_valid { Ok(Self(address)) } else { Err(say!("write-address-such-http")) }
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
        if usd.is_finite() && usd > 0.0 { Ok(Self(usd)) } else { Err(say!("write-amount-above-0")) }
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
            _ => Err(say!("write-shortest-wait-longest")),
        }
    }
}

pub(super) struct Source {
    /// None is compiled in.
    pub path: Option<PathBuf>,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Option<Self>> {
        let shown = path.display();
        // Opening a pipe or a device, which a cloned link can name, might never return.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(Error::config(message!("not-file", value = shown)));
        }
        match files::read_file(path, limits::CONFIG_BYTES) {
            Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            Err(cause) => Err(Error::config(message!("cannot-read", value = shown, cause))),
            Ok(decoded) if decoded.damaged => Err(Error::config(message!("not-utf-8-text", value = shown))),
            Ok(decoded) => Ok(Some(Self { path: Some(path.to_owned()), text: decoded.text })),
        }
    }

    /// The file's settings, and the keys that `T` has no place for.
    pub fn parse<T: DeserializeOwned + Default>(&self) -> Result<(T, Vec<String>)> {
        let mut unknown = Vec::new();
        let mut track = serde_path_to_error::Track::new();
        // As pi reads it: `off` is a thinking level and `no` a language, not booleans.
        let options = serde_saphyr::options! { strict_booleans: true };
        let parsed = serde_saphyr::with_deserializer_from_str_with_options(&self.text, options, |yaml| {
            let tracked = serde_path_to_error::Deserializer::new(yaml, &mut track);
            serde_ignored::deserialize::<_, _, Option<T>>(tracked, |key| unknown.push(field_name(&key.to_string())))
        });
        match parsed {
            Ok(layer) => {
                // `Spanned` passes over a marker of its own.
                unknown.retain(|key| !key.contains("__serde_saphyr"));
                Ok((layer.unwrap_or_default(), unknown))
            }
            Err(cause) => {
                let field = field_name(&track.path().to_string());
                let line = cause.location().map_or_else(|| self.line_of(&field), |location| location.line());
                // The snippet is left out: the lines around a mistake may hold a key.
                let message = UserMessageFormatter.format_message(cause.without_snippet());
                let message = match &*message {
                    "invalid u64" | "invalid u32" => {
                        say!("write-whole-number-without")
                    }
                    "invalid f64" | "invalid floating point" => {
                        say!("write-number-without-quotes")
                    }
                    message => message.to_owned(),
                };
                Err(Error::config(format!("{}: {}.", self.at(line, &field), text::shorten(&message, 300))))
            }
        }
    }

    /// A value checked after it was read has no location; its top-level key is the nearest.
    pub fn line_of(&self, field: &str) -> u64 {
        let key = field.split(['.', '[']).next().unwrap_or_default();
        (1..).zip(self.text.lines()).find(|(_, line)| line.starts_with(key)).map_or(1, |(number, _)| number)
    }

    /// File, line and field, for a field of `value`.
    pub fn place<T>(&self, value: &Spanned<T>, field: &str) -> String {
        let (start, key) = (value.referenced.line(), field.rsplit('.').next().unwrap_or(field));
        let own_line = (1..)
            .zip(self.text.lines())
            .skip(start.saturating_sub(1) as usize)
            .find(|(_, line)| line.contains(&format!("{key}:")));
        self.at(own_line.map_or(start, |(number, _)| number), field)
    }

    pub fn at(&self, line: u64, field: &str) -> String {
        if field.is_empty() { format!("{self}:{line}") } else { format!("{self}:{line}: {field}") }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.path {
            Some(path) => path.display().fmt(formatter),
            None => formatter.write_str(&say!("built-configuration")),
        }
    }
}

/// A path as the user wrote it, without the steps that `Option` and `Spanned` add.
fn field_name(path: &str) -> String {
    path.split('.').filter(|step| !matches!(*step, "" | "?" | "value")).collect::<Vec<_>>().join(".")
}
