//! Asking for the user's yes before anything is sent.

use std::collections::BTreeSet;

use crate::{Consent, Error, ErrorCode, Result, say};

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
            let providers = self.needed.providers.iter().cloned().collect::<Vec<_>>().join(", ");
            self.reasons.push(say!("consent-project-providers", providers));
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
