//! Time, tokens and cost. A figure that a provider did not give stays unknown, never zero.

use std::ops::Add;

use serde::Serialize;

/// What counts against a budget.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, specta::Type)]
pub struct Amount {
    pub tokens: u64,
    /// Of what has a price.
    pub usd: f64,
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        // A folder from elsewhere can name any figure, and a negative one would be credit.
        Self { tokens: self.tokens.saturating_add(other.tokens), usd: self.usd + other.usd.max(0.0) }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, specta::Type)]
pub struct Usage {
    /// Cached tokens included.
    pub input: Option<u64>,
    pub cached: Option<u64>,
    /// Thinking included.
    pub output: Option<u64>,
    pub usd: Option<f64>,
}

impl Usage {
    pub fn tokens(&self) -> Option<u64> {
        sum(self.input, self.output, u64::saturating_add)
    }

    pub fn amount(&self) -> Amount {
        Amount { tokens: self.tokens().unwrap_or(0), usd: self.usd.unwrap_or(0.0) }
    }
}

impl Add for Usage {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            input: sum(self.input, other.input, u64::saturating_add),
            cached: sum(self.cached, other.cached, u64::saturating_add),
            output: sum(self.output, other.output, u64::saturating_add),
            usd: sum(self.usd, other.usd, f64::add),
        }
    }
}

pub(super) fn sum<T: Copy>(left: Option<T>, right: Option<T>, add: fn(T, T) -> T) -> Option<T> {
    left.into_iter().chain(right).reduce(add)
}

/// What one attempt took.
#[derive(Debug, Clone, Default, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Spend {
    /// What ran.
    pub model: String,
    /// What was asked for, where that was something else.
    pub asked: Option<String>,
    pub usage: Usage,
    /// Beyond `usage`: what the provider did not count, worked out from the length of the texts.
    pub estimated: Option<Amount>,
    pub duration_ms: u64,
    /// Counted from 1.
    pub attempt: u32,
}

impl Spend {
    pub fn is_billed(&self) -> bool {
        self.usage.tokens().is_some() || self.estimated.is_some()
    }
}
