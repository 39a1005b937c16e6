//! What needs the user's yes before anything is sent.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Error, ErrorCode, Result, say};

/// An error says what is needed, and the same call is then made again with it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Consent {
    /// Providers that came with the project or its meeting. They are allowed there from now on.
    pub providers: BTreeSet<String>,
    /// A first round that does not fit the budget.
    pub over_budget: bool,
    /// Typed text that seems to hold a credential, which is sent as it is.
    pub secrets: bool,
}

impl Consent {
    pub fn extend(&mut self, more: &Self) {
        self.providers.extend(more.providers.iter().cloned());
        self.over_budget |= more.over_budget;
        self.secrets |= more.secrets;
    }
}

/// Gathers everything, so that the user is asked once.
pub struct Questions<'a> {
    agreed: &'a Consent,
    needed: Consent,
    reasons: Vec<String>,
}

impl<'a> Questions<'a> {
    pub fn beyond(agreed: &'a Consent) -> Self {
        Self { agreed, needed: Consent::default(), reasons: Vec::new() }
    }

    pub fn providers(&mut self, providers: &BTreeSet<String>) {
        self.needed.providers = providers - &self.agreed.providers;
        if !self.needed.providers.is_empty() {
            self.reasons.push(say!(
                "team-came-project-send",
                providers = self.needed.providers.iter().cloned().collect::<Vec<_>>().join(", ")
            ));
        }
    }

    pub fn over_budget(&mut self, reason: Option<String>) {
        let reason = reason.filter(|_| !self.agreed.over_budget);
        self.needed.over_budget |= reason.is_some();
        self.reasons.extend(reason);
    }

    pub fn secrets(&mut self, reason: Option<String>) {
        let reason = reason.filter(|_| !self.agreed.secrets);
        self.needed.secrets |= reason.is_some();
        self.reasons.extend(reason);
    }

    pub fn ask(self) -> Result<()> {
        let error = Error::new(ErrorCode::NeedsConsent, self.reasons.join("\n"));
        self.reasons.is_empty().ok_or(Error { consent: Some(self.needed), ..error })
    }
}
