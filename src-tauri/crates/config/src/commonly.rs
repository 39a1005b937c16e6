//! Which Commonly pod hears of meetings. Without both a token and a pod, none does.

use std::env;

use super::{
    Config,
    keys::{Key, Secret},
};

/// The token's name among the stored keys. No provider's id has a colon.
pub const COMMONLY_KEY: &str = "commonly:token";
const DEFAULT_API_URL: &str = "https://api.commonly.me";

#[derive(Debug, Clone)]
pub struct Pod {
    pub id: String,
    /// Checked only when posting, so that a mistake in it fails no meeting.
    pub api_url: String,
    pub token: Key,
    pub proxy: Option<String>,
    pub debug: bool,
}

impl Config {
    pub fn commonly_token(&self) -> Option<Key> {
        self.keys.find(COMMONLY_KEY, Some(&Secret::from_variable("COMMONLY_AGENT_TOKEN")))
    }

    /// Each variable wins over its setting.
    pub fn pod(&self) -> Option<Pod> {
        let given = |variable: &str, setting: &str| {
            let values = env::var(variable).into_iter().chain([setting.to_owned()]);
            values.map(|value| value.trim().to_owned()).find(|value| !value.is_empty())
        };
        Some(Pod {
            id: given("COMMONLY_POD_ID", &self.commonly.pod_id)?,
            api_url: given("COMMONLY_API_URL", &self.commonly.api_url).unwrap_or_else(|| DEFAULT_API_URL.to_owned()),
            token: self.commonly_token()?,
            proxy: self.proxy.clone(),
            debug: given("COMMONLY_DEBUG", "").map_or(self.commonly.debug, |value| value != "0"),
        })
    }
}
