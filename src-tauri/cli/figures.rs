//! Time, tokens and money, in words.

use plenum_api::{
    meeting::{Spend, Totals},
    text,
    view::{Plan, Unpriced},
};

use crate::args::Detail;

/// Time, tokens and cost, each where it is known.
pub fn totals(totals: Totals) -> Vec<String> {
    let floor = |is_partial| if is_partial { "at least " } else { "" };
    let estimated = totals.estimated.map(|more| {
        let cost = if more.usd > 0.0 { format!(" and {}", dollars(more.usd)) } else { String::new() };
        format!("an estimated {} tokens{cost} that went unreported", more.tokens)
    });
    let events = [
        (totals.duration_ms > 0).then(|| text::duration(totals.duration_ms)),
        totals.tokens.map(|tokens| format!("{}{tokens} tokens", floor(totals.tokens_partial))),
        totals.usd.map(|usd| format!("{}{}", floor(totals.usd_partial), dollars(usd))),
        estimated,
    ];
    events.into_iter().flatten().collect()
}

pub fn dollars(usd: f64) -> String {
    if usd > 0.0 && usd < 0.01 { format!("${usd:.4}") } else { format!("${usd:.2}") }
}

pub fn spend(spend: &Spend, detail: Detail) -> String {
    let is_full = detail == Detail::Full;
    let mut events = vec![text::duration(spend.duration_ms)];
    events.extend((is_full || spend.asked.is_some()).then(|| spend.model.clone()));
    if is_full {
        events.extend(totals(Totals {
            tokens: spend.usage.tokens(),
            usd: spend.usage.usd,
            estimated: spend.estimated,
            ..Totals::default()
        }));
    }
    events.join(" · ")
}

pub fn unpriced(plan: &Plan) -> Option<String> {
    let seats = plan.unpriced.iter().map(|Unpriced { model, seats }| {
        let names: Vec<&str> = seats.iter().map(|seat| seat.as_deref().unwrap_or("the facilitator")).collect();
        format!("{} ({model})", names.join(", "))
    });
    Some(format!(
        "The budget in dollars cannot see {}, for want of a price. Give one with --price {}=IN,OUT.",
        seats.collect::<Vec<_>>().join("; "),
        plan.unpriced.first()?.model
    ))
}

pub fn estimate(plan: &Plan) -> String {
    let cost = match plan.usd {
        Some(usd) if plan.usd_partial => format!("{} for the models with a known price", dollars(usd)),
        Some(usd) => dollars(usd),
        None => "price unknown".to_owned(),
    };
    format!(
        "Estimate for {} rounds: {} requests, about {}k tokens, {cost}.{}",
        plan.rounds,
        plan.requests,
        plan.tokens / 1000,
        if plan.needs_tools { " Reading the project adds to that." } else { "" }
    )
}
