//! Time, tokens and money, in words.

use plenum_api::{
    meeting::{Spend, Totals},
    say, text,
    view::{Plan, Unpriced},
};

use crate::{args::Detail, names};

/// Time, tokens and cost, each where it is known.
pub fn totals(totals: Totals) -> Vec<String> {
    let floor = |is_partial, amount: String| if is_partial { say!("figure-at-least", amount) } else { amount };
    let estimated = totals.estimated.map(|more| match more.usd > 0.0 {
        true => say!("figure-unreported-with-cost", tokens = more.tokens, cost = dollars(more.usd)),
        false => say!("figure-unreported", tokens = more.tokens),
    });
    let known = [
        (totals.duration_ms > 0).then(|| duration(totals.duration_ms)),
        totals.tokens.map(|tokens| floor(totals.tokens_partial, say!("figure-tokens", tokens))),
        totals.usd.map(|usd| floor(totals.usd_partial, dollars(usd))),
        estimated,
    ];
    known.into_iter().flatten().collect()
}

fn duration(milliseconds: u64) -> String {
    text::duration(milliseconds).replace('s', &say!("figure-seconds")).replace("min", &say!("figure-minutes"))
}

pub fn dollars(usd: f64) -> String {
    if usd > 0.0 && usd < 0.01 { format!("${usd:.4}") } else { format!("${usd:.2}") }
}

pub fn spend(spend: &Spend, detail: Detail) -> String {
    let is_full = detail == Detail::Full;
    let mut parts = vec![duration(spend.duration_ms)];
    parts.extend((is_full || spend.asked.is_some()).then(|| spend.model.clone()));
    if is_full {
        let (tokens, usd, estimated) = (spend.usage.tokens(), spend.usage.usd, spend.estimated);
        parts.extend(totals(Totals { tokens, usd, estimated, ..Totals::default() }));
    }
    parts.join(" · ")
}

pub fn unpriced(plan: &Plan) -> Option<String> {
    let seats = plan.unpriced.iter().map(|Unpriced { model, seats }| {
        let seats: Vec<_> = seats.iter().map(|seat| seat.clone().unwrap_or(say!("unpriced-facilitator"))).collect();
        say!("unpriced-seats", seats = names::list(&seats), model)
    });
    Some(say!("unpriced-models", seats = seats.collect::<Vec<_>>().join("; "), model = plan.unpriced.first()?.model))
}

pub fn estimate(plan: &Plan) -> String {
    let cost = match plan.usd {
        Some(usd) if plan.usd_partial => say!("estimate-partial-cost", cost = dollars(usd)),
        Some(usd) => dollars(usd),
        None => say!("estimate-unknown-cost"),
    };
    let (Plan { rounds, requests, .. }, unit) = (plan, names::unit(plan.unit));
    let estimate = say!("estimate-line", rounds, unit, requests, thousands = plan.tokens / 1000, cost);
    if plan.needs_tools { say!("estimate-with-reading", estimate) } else { estimate }
}
