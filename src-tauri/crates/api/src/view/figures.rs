//! Tokens and cost, each with how far it can be trusted.

use plenum_meeting::{Spend, Totals};
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, specta::Type)]
#[serde(tag = "kind", content = "amount", rename_all = "kebab-case")]
pub enum Figure {
    Exact(f64),
    AtLeast(f64),
    Estimated(f64),
}

/// None is unknown.
#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct TotalsView {
    pub duration_ms: u64,
    pub tokens: Option<Figure>,
    pub usd: Option<Figure>,
}

impl Figure {
    fn new(reported: Option<f64>, estimated: f64, is_partial: bool) -> Option<Self> {
        if estimated > 0.0 {
            return Some(Self::Estimated(reported.unwrap_or(0.0) + estimated));
        }
        reported.map(if is_partial { Self::AtLeast } else { Self::Exact })
    }

    pub(super) fn tokens_of(spend: &Spend) -> Option<Self> {
        Self::new(spend.usage.tokens().map(|n| n as f64), spend.estimated.unwrap_or_default().tokens as f64, false)
    }
}

impl From<Totals> for TotalsView {
    fn from(totals: Totals) -> Self {
        let estimated = totals.estimated.unwrap_or_default();
        Self {
            duration_ms: totals.duration_ms,
            tokens: Figure::new(totals.tokens.map(|n| n as f64), estimated.tokens as f64, totals.tokens_partial),
            usd: Figure::new(totals.usd, estimated.usd, totals.usd_partial),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Figure;

    #[test]
    fn a_figure_says_how_far_it_can_be_trusted() {
        for (reported, estimated, is_partial, expected) in [
            (None, 0.0, true, None),
            (Some(2.0), 0.0, false, Some(Figure::Exact(2.0))),
            (Some(2.0), 0.0, true, Some(Figure::AtLeast(2.0))),
            (Some(2.0), 1.0, true, Some(Figure::Estimated(3.0))),
            (None, 1.0, true, Some(Figure::Estimated(1.0))),
        ] {
            assert_eq!(Figure::new(reported, estimated, is_partial), expected);
        }
    }
}
