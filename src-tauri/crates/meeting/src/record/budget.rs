//! The two limits on what a meeting may spend.

use plenum_common::{Message, message};
use serde::{Deserialize, Serialize};

use super::Amount;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, specta::Type)]
pub struct Budget {
    pub usd: f64,
    pub tokens: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum Limit {
    Usd,
    Tokens,
}

impl Budget {
    pub fn reached_by(self, spent: Amount) -> Option<Limit> {
        (spent.usd >= self.usd).then_some(Limit::Usd).or((spent.tokens >= self.tokens).then_some(Limit::Tokens))
    }

    /// The lower of each limit.
    pub fn within(self, other: Self) -> Self {
        Self { usd: self.usd.min(other.usd), tokens: self.tokens.min(other.tokens) }
    }
}

impl Limit {
    pub fn refusal(self) -> Message {
        match self {
            Self::Usd => message!("meeting-reached-budget-dollars"),
            Self::Tokens => message!("meeting-reached-budget-tokens"),
        }
    }
}
