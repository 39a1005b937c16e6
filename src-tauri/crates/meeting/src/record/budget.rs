//! The two limits on what a meeting may spend.

use plenum_common::message;
use serde::{Deserialize, Serialize};

use super::{Amount, Event, Meeting, Origin};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, specta::Type)]
pub struct Budget {
    pub usd: f64,
    pub tokens: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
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
    pub fn refusal(self) -> plenum_common::Message {
        match self {
            Self::Usd => message!("meeting-reached-budget-dollars"),
            Self::Tokens => message!("meeting-reached-budget-tokens"),
        }
    }
}

impl Meeting {
    /// Another tool's meeting has none.
    pub fn budget(&self) -> Option<Budget> {
        self.setup().filter(|_| self.origin == Origin::Plenum).map(|setup| setup.budget)
    }

    /// The limit that is spent, or that has too little left for the request that is owed.
    pub fn limit_reached(&self) -> Option<Limit> {
        let refused = self.events().rev().find_map(|event| match event {
            Event::BudgetReached { limit } => Some(Some(*limit)),
            Event::BudgetRaised(_) | Event::ModelChanged { .. } => Some(None),
            _ => None,
        });
        self.budget()?.reached_by(self.totals().spent()).or(refused.flatten())
    }

    /// The user's own budget, where it has taken the place of one that came with the folder.
    pub fn lowered_budget(&self) -> Option<Budget> {
        self.events().rev().find_map(|event| match event {
            Event::BudgetLowered(budget) => Some(Some(*budget)),
            Event::BudgetRaised(_) => Some(None),
            _ => None,
        })?
    }
}
