//! The user's own credentials, so that they can be masked wherever they turn up.

use percent_encoding::percent_decode_str;
use reqwest::Url;

use super::{Config, pi};

impl Config {
    /// Gives every credential that the user has set up, in use or overridden. The reading waits for the call.
    pub fn own_keys(&self) -> impl FnOnce() -> Vec<String> + Send + use<> {
        let configured = self.providers.values().filter_map(|provider| provider.api_key.clone());
        let configured = configured.chain(self.commonly_token().and_then(|token| token.secret));
        let mut own: Vec<String> = configured.filter_map(|secret| secret.value()).collect();
        let addresses = self.providers.values().flat_map(|provider| {
            let of_models = provider.listed().into_iter().map(|model| provider.model(&model.id).base_url);
            of_models.chain([provider.base_url.clone()]).flatten().map(|address| address.0)
        });
        for address in addresses.chain(self.proxy.iter().flat_map(|proxy| Url::parse(proxy))) {
            let spellings =
                |password: &str| [password.to_owned(), percent_decode_str(password).decode_utf8_lossy().into()];
            own.extend(address.password().into_iter().flat_map(spellings));
        }
        let (keys, pi_dir) = (self.keys.clone(), self.pi_dir.clone());
        move || own.into_iter().chain(keys.entered()).chain(pi_dir.iter().flat_map(|dir| pi::keys_in(dir))).collect()
    }
}
