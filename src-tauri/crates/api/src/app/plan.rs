//! What a meeting would need and cost. The sizes are typical ones, so the result is an estimate.

use std::collections::BTreeMap;

use plenum_common::say;
use plenum_config::{Config, Target};
use plenum_meeting::{
    Amount, Limit, ModelRef, Setup, Thinking,
    prompt::{estimate_tokens, tokens_in},
};

use crate::view::{Caution, Plan, Unpriced};

const USUAL_CYCLES: u32 = 3;
const ENTRY_TOKENS: u64 = 1000;
const FACILITATOR_TOKENS: u64 = 700;
const INSTRUCTION_TOKENS: u64 = 400;

/// What would run, and what was asked for.
type Resolved = (Target, ModelRef);

fn thinking_tokens(level: Option<Thinking>) -> u64 {
    match level {
        None | Some(Thinking::Off) => 0,
        Some(Thinking::Minimal | Thinking::Low) => 400,
        Some(Thinking::Medium) => 1200,
        Some(Thinking::High) => 2500,
        Some(Thinking::XHigh | Thinking::Max) => 5000,
    }
}

/// What every request of a participant opens with.
pub(super) fn given_tokens(setup: &Setup) -> u64 {
    let attached: usize = setup.attachments.iter().map(|attachment| attachment.bytes).sum();
    estimate_tokens(&setup.topic) + tokens_in(attached) + INSTRUCTION_TOKENS
}

/// Why the first round would not fit the budget, if it would not.
pub(super) fn first_round_excess(config: &Config, setup: &Setup) -> Option<String> {
    let targets = setup.participants.iter().filter_map(|seat| config.target(&seat.model.parse().ok()?).ok());
    let turns = targets.map(|target| {
        let (input, output) = (given_tokens(setup), ENTRY_TOKENS + thinking_tokens(target.model.thinking));
        Amount { tokens: input + output, usd: target.cost.map_or(0.0, |cost| cost.of(input, 0, 0, output)) }
    });
    let (round, budget) = (turns.fold(Amount::default(), |sum, turn| sum + turn), setup.budget);
    let dollars = |usd: f64| format!("{usd:.2}");
    Some(match budget.reached_by(round)? {
        Limit::Usd => say!("first-round-over-usd", usd = dollars(round.usd), budget = dollars(budget.usd)),
        Limit::Tokens => say!("first-round-over-tokens", tokens = round.tokens, budget = budget.tokens),
    })
}

pub(super) fn plan(config: &Config, setup: &Setup) -> Plan {
    let format = &setup.format;
    let rounds = format.length().unwrap_or(USUAL_CYCLES.min(setup.max_cycles));
    let plans = || (1..=rounds).map(|round| format.round(round, format.length()));
    let is_ever_parallel = plans().any(|plan| !plan.takes_turns);
    let resolve =
        |model: &str| model.parse().ok().and_then(|asked: ModelRef| Some((config.target(&asked).ok()?, asked)));
    let seats: Vec<_> = setup.participants.iter().filter_map(|seat| Some((seat, resolve(&seat.model)?))).collect();
    let count = seats.len() as u64;
    let input = |entries: u64| given_tokens(setup) + entries * ENTRY_TOKENS;
    let facilitators_input =
        |entries: u64| estimate_tokens(&setup.topic) + 2 * INSTRUCTION_TOKENS + entries * ENTRY_TOKENS;
    let side_by_side = seats.iter().filter(|(seat, _)| is_ever_parallel && !seat.sequential);
    let mut plan = Plan {
        rounds,
        unit: format.unit,
        context_tokens: input(count * u64::from(rounds)) + ENTRY_TOKENS,
        parallel_turns: side_by_side.count().max(1) as u32,
        attachments: setup.attachments.clone(),
        needs_tools: setup.reads_project,
        ..Plan::default()
    };
    let mut at_once: BTreeMap<(&str, u32), u32> = BTreeMap::new();
    for (position, (seat, model @ (target, _))) in (0..).zip(&seats) {
        let seen =
            (0..).zip(plans()).map(|(earlier, plan)| earlier * count + if plan.takes_turns { position } else { 0 });
        plan.add(Some(&seat.display_name), model, seen.map(input), ENTRY_TOKENS);
        if let Some(limit) = target.max_parallel.filter(|_| is_ever_parallel && !seat.sequential) {
            *at_once.entry((&target.model.provider, limit)).or_default() += 1;
        }
    }
    if let Some(model) = resolve(&setup.facilitator) {
        let seen = (1..)
            .zip(plans())
            .filter_map(|(round, plan)| plan.overview.is_some().then_some(round))
            .chain([rounds])
            .map(|round| u64::from(round) * count);
        plan.add(None, &model, seen.map(facilitators_input), FACILITATOR_TOKENS);
    }
    for ((provider, max_parallel), seats) in at_once.into_iter().filter(|((_, limit), seats)| seats > limit) {
        plan.cautions.push(Caution::Queued { provider: provider.to_owned(), seats, max_parallel });
    }
    plan
}

impl Plan {
    fn add(&mut self, seat: Option<&String>, model: &Resolved, inputs: impl Iterator<Item = u64>, reply: u64) {
        let (target, asked) = model;
        let output = reply + thinking_tokens(target.model.thinking);
        let mut largest = 0;
        for input in inputs {
            (self.requests, self.tokens, largest) = (self.requests + 1, self.tokens + input + output, input);
            match target.cost {
                Some(cost) => *self.usd.get_or_insert(0.0) += cost.of(input, 0, 0, output),
                None => self.usd_partial = true,
            }
        }
        if target.cost.is_none() {
            let model = format!("{}/{}", target.model.provider, target.model.id);
            match self.unpriced.iter_mut().find(|known| known.model == model) {
                Some(known) => known.seats.push(seat.cloned()),
                None => self.unpriced.push(Unpriced { model, seats: vec![seat.cloned()] }),
            }
        }
        if target.model.differs_from(asked) {
            let (asked, runs) = (asked.to_string(), target.model.to_string());
            self.cautions.push(Caution::RunsAs { seat: seat.cloned(), asked, runs });
        }
        if let Some(context_window) = target.context_window.filter(|_| target.room().is_some_and(|room| room < largest))
        {
            self.cautions.push(Caution::SmallContext { seat: seat.cloned(), context_window });
        }
    }
}
