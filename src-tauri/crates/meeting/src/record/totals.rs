//! What a meeting has spent, and how that stands against its budget.

use std::ops::Add;

use jiff::Timestamp;
use serde::Serialize;

use super::{Amount, Budget, Event, Job, Limit, Meeting, Origin, Place, Spend, usage::sum};

#[derive(Debug, Clone, Copy, Default, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    /// Time in which at least one model was at work.
    pub duration_ms: u64,
    pub tokens: Option<u64>,
    pub usd: Option<f64>,
    /// Some request came with no count, so `tokens` is a floor.
    pub tokens_partial: bool,
    pub usd_partial: bool,
    /// Beyond `tokens` and `usd`, for the requests that came with no count.
    pub estimated: Option<Amount>,
}

impl Totals {
    pub fn spent(&self) -> Amount {
        Amount { tokens: self.tokens.unwrap_or(0), usd: self.usd.unwrap_or(0.0) } + self.estimated.unwrap_or_default()
    }
}

struct Charge<'a> {
    /// None is the facilitator.
    speaker: Option<&'a str>,
    ended: Timestamp,
    spend: &'a Spend,
    answered: bool,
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

    /// Every attempt, failed ones and the facilitator's included.
    pub fn totals(&self) -> Totals {
        let mut totals = add_up(self.charges());
        let has_gap = self.events().any(|event| matches!(event, Event::Recovered {}));
        totals.tokens_partial |= has_gap;
        totals.usd_partial |= has_gap;
        totals
    }

    /// The share of one participant, or of the facilitator for None.
    pub fn totals_of(&self, speaker: Option<&str>) -> Totals {
        add_up(self.charges().filter(|charge| charge.speaker == speaker))
    }

    fn charges(&self) -> impl Iterator<Item = Charge<'_>> {
        // What a branch took over was paid for by the meeting that it came from.
        let (branched, inherited) = (self.branch().and(self.history.first()), self.inherited_rounds());
        let is_inherited = move |time| branched.is_some_and(|start| time <= start.timestamp);
        let turns = self.entries.iter().filter_map(move |entry| {
            let (ended, spend) = (entry.timestamp?, entry.spend.as_ref()?);
            let is_own = matches!(entry.place, Place::Turn(round) if round > inherited) || !is_inherited(ended);
            is_own.then_some(Charge { speaker: Some(&entry.speaker), ended, spend, answered: true })
        });
        turns.chain(self.history.iter().filter_map(move |timed| {
            let (job, spend, answered) = match &timed.event {
                Event::Overview { job: Job::Overview { round, .. }, .. } if *round <= inherited => return None,
                Event::AttemptFailed { job, spend, .. } => (job, spend, false),
                Event::Overview { job, spend, .. }
                | Event::SignedOff { job, spend, .. }
                | Event::Drafted { job, spend: Some(spend), .. } => (job, spend, true),
                _ => return None,
            };
            Some(Charge { speaker: job.speaker(), ended: timed.timestamp, spend, answered })
        }))
    }
}

fn add_up<'a>(charges: impl Iterator<Item = Charge<'a>>) -> Totals {
    let mut totals = Totals::default();
    let mut spans = Vec::new();
    for Charge { ended, spend, answered, .. } in charges {
        totals.tokens = sum(totals.tokens, spend.usage.tokens(), u64::saturating_add);
        totals.usd = sum(totals.usd, spend.usage.usd.map(|usd| usd.max(0.0)), f64::add);
        totals.estimated = spend.estimated.map(|more| totals.estimated.unwrap_or_default() + more).or(totals.estimated);
        let has_gap = spend.estimated.is_some() || answered && spend.usage.tokens().is_none();
        totals.tokens_partial |= has_gap;
        totals.usd_partial |= has_gap || spend.is_billed() && spend.usage.usd.is_none();
        let end = ended.as_millisecond().unsigned_abs();
        spans.push((end.saturating_sub(spend.duration_ms), end));
    }
    spans.sort_unstable();
    let mut covered_until = 0;
    for (start, end) in spans {
        totals.duration_ms += end.saturating_sub(start.max(covered_until));
        covered_until = covered_until.max(end);
    }
    totals
}
