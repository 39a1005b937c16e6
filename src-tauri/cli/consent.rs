//! Getting the user's yes: from a flag, or by asking where there is a terminal.

use std::path::Path;

use plenum_api::{Consent, Error, Result, app::App, protocol::Action, say};

use crate::{args::Allowed, ask};

impl From<&Allowed> for Consent {
    fn from(flags: &Allowed) -> Self {
        let providers = flags.allow_provider.iter().cloned().collect();
        Self { providers, secrets: flags.allow_secret, over_budget: false }
    }
}

pub async fn asking<T>(mut agreed: Consent, call: impl AsyncFn(&Consent) -> Result<T>) -> Result<T> {
    loop {
        match call(&agreed).await {
            Err(Error { consent: Some(needed), message, code }) => {
                if !ask::is_possible() || !ask::agrees(&say!("prompt-go-on", message)).await {
                    return Err(Error::new(code, say!("prompt-declined", message, flags = flags(&needed))));
                }
                agreed.extend(&needed);
            }
            outcome => return outcome,
        }
    }
}

pub async fn act(app: &App, meeting: &Path, action: Action, agreed: Consent) -> Result<()> {
    asking(agreed, async |agreed| app.act_with(meeting, action.clone(), agreed).await).await
}

fn flags(needed: &Consent) -> String {
    let providers = needed.providers.iter().map(|provider| format!("--allow-provider {provider}"));
    let switches = [(needed.over_budget, "--over-budget"), (needed.secrets, "--allow-secret")];
    let switches = switches.into_iter().filter(|(is_needed, _)| *is_needed).map(|(_, flag)| flag.to_owned());
    providers.chain(switches).collect::<Vec<_>>().join(" ")
}
