//! The attempts at one job. This is the only place that retries.

use std::{ops::RangeInclusive, sync::Arc, time::Duration};

use plenum_common::{message, text};
use plenum_config::{Patience, Target};
use plenum_evidence::Toolbox;
use plenum_meeting::{
    Failure, FailureKind, Limit, ModelRef, Spend,
    prompt::{self, Brief, Prompt, RETRIES, Reading, Room, Worth},
    reply::schema,
};
use plenum_workers::{Access, Answer, Attempt, Meter, Request};

use crate::{Engine, engine::Strictness, live::Tracker};

/// A longer `Retry-After` is shown, not slept through.
const LONGEST_WAIT_MS: u64 = 120_000;

pub(super) enum Report {
    AttemptFailed(Failure, Spend),
    Answered(Answered),
    GaveUp {
        failure: Failure,
        attempts: u32,
    },
    /// The job is still owed.
    OverBudget(Limit),
}

type Reporter = dyn Fn(Report) + Sync;

pub(super) struct Answered {
    pub answer: Answer,
    pub spend: Spend,
    pub saw_summaries: u32,
    pub without_tools: bool,
}

pub(super) struct Assignment {
    pub engine: Arc<Engine>,
    pub asked: ModelRef,
    pub target: Target,
    pub patience: Patience,
    pub meter: Meter,
    pub retry_delay_ms: RangeInclusive<u64>,
    pub brief: Brief,
    pub tools: Option<Toolbox>,
    pub tracker: Tracker,
}

impl Assignment {
    /// Reports each failed attempt, and returns how the job ended.
    pub async fn carry_out(&self, report: &Reporter) -> Report {
        let target = &self.target;
        // Some servers cut an overlong prompt in silence, so it is sized first.
        let mut room = Room { prompt: target.room(), reply: target.reply_room() };
        let usual = if target.takes_bounds() { Strictness::Bounded } else { Strictness::Unbounded };
        let mut strictness = self.engine.strictness.lock().get(&target.model.to_string()).copied().unwrap_or(usual);
        let (mut retry, mut tools) = (0, self.tools.as_ref());
        loop {
            let prompt = with_schema(strictness, self.brief.prompt(retry, room, tools.is_some()));
            let (outcome, spend) = self.attempt(&prompt, tools, retry + 1).await;
            let mut failure = match outcome {
                Ok(answer) => {
                    if strictness < usual {
                        self.engine.strictness.lock().insert(target.model.to_string(), strictness);
                    }
                    let without_tools = self.tools.is_some() && tools.is_none();
                    let answered = Answered { answer, spend, saw_summaries: prompt.summarised, without_tools };
                    return self.repaired(answered, room, strictness, report).await;
                }
                // Such a request was never run, though those before it in the attempt were.
                Err(failure) if failure.kind == FailureKind::Budget || rejects_extra(&failure, &prompt, tools) => {
                    let is_for_bounds =
                        strictness == Strictness::Bounded && schema::names_bounds(&failure.reason.to_string());
                    if spend.is_billed() {
                        report(Report::AttemptFailed(failure, spend));
                    }
                    if let Some(limit) = self.meter.refused_by() {
                        return Report::OverBudget(limit);
                    }
                    if tools.take().is_none() {
                        strictness = if is_for_bounds { Strictness::Unbounded } else { Strictness::None };
                    }
                    continue;
                }
                Err(failure) => failure,
            };
            if let Some(wait) = failure.retry_after_ms.filter(|wait| *wait > LONGEST_WAIT_MS) {
                failure.reason = failure.reason.then(message!("provider-asks-wait", time = text::duration(wait)));
            }
            report(Report::AttemptFailed(failure.clone(), spend));
            // Each shrink takes a third off and must summarise more than the last, which bounds them.
            let smaller = Room { prompt: Some(prompt.tokens() * 2 / 3), ..room };
            let summarises_more = || self.brief.prompt(retry, smaller, tools.is_some()).summarised > prompt.summarised;
            let asked_ms = failure.retry_after_ms.unwrap_or(0);
            match failure.kind {
                FailureKind::Overflow if summarises_more() => room = smaller,
                kind if may_pass(kind) && asked_ms <= LONGEST_WAIT_MS && retry < RETRIES => {
                    let after_ms = asked_ms.max(fastrand::u64(self.retry_delay_ms.clone()));
                    retry += 1;
                    self.tracker.retrying(retry, after_ms, &failure);
                    tokio::time::sleep(Duration::from_millis(after_ms)).await;
                }
                _ => return Report::GaveUp { failure: Failure { said: None, ..failure }, attempts: retry + 1 },
            }
        }
    }

    /// A reply that is cut or does not fit its schema gets one more request. The better of the two stands.
    async fn repaired(&self, first: Answered, room: Room, strictness: Strictness, report: &Reporter) -> Report {
        let Some(reading) = self.brief.read(&first.answer.text, room) else { return Report::Answered(first) };
        let (is_cut, number) = (first.answer.cut_short, first.spend.attempt);
        let mut best = (first, reading);
        if best.1.worth != Worth::Whole {
            // The allowance may be less than was known, so the reply that was cut is the measure.
            let reached = room.reply.min(prompt::estimate_tokens(&best.0.answer.text));
            let room = if is_cut { Room { reply: reached / 2, ..room } } else { room };
            let prompt = with_schema(strictness, self.brief.repair(&best.0.answer.text, &best.1.fault, is_cut, room));
            self.meter.hold(Some(best.0.spend.clone()));
            let (outcome, spend) = self.attempt(&prompt, None, number).await;
            self.meter.hold(None);
            match outcome.map(|answer| (self.brief.read(&answer.text, room), answer)) {
                Ok((Some(reading), answer)) => {
                    let mut other =
                        (Answered { answer, spend, saw_summaries: prompt.summarised, without_tools: false }, reading);
                    if (&other.1.worth, other.1.text.len()) > (&best.1.worth, best.1.text.len()) {
                        std::mem::swap(&mut best, &mut other);
                    }
                    report(Report::AttemptFailed(unreadable(&other.0.answer, &other.1), other.0.spend));
                }
                Err(failure) if failure.kind != FailureKind::Budget => report(Report::AttemptFailed(failure, spend)),
                _ => {}
            }
        }
        let (mut answered, reading) = best;
        if reading.worth == Worth::Nothing {
            let failure = unreadable(&answered.answer, &reading);
            report(Report::AttemptFailed(failure.clone(), answered.spend));
            return Report::GaveUp { failure: Failure { said: None, ..failure }, attempts: number };
        }
        let cut_short = reading.worth == Worth::Part || answered.answer.cut_short && reading.worth != Worth::Whole;
        answered.answer = Answer { text: reading.text, cut_short, ..answered.answer };
        Report::Answered(answered)
    }

    async fn attempt(&self, prompt: &Prompt, tools: Option<&Toolbox>, number: u32) -> (Result<Answer, Failure>, Spend) {
        let Self { target, asked, meter, .. } = self;
        let _slot = self.engine.slots.take(target, || self.tracker.queued()).await;
        self.tracker.begin();
        let request = Request { prompt, images: &[], access: tools.map_or(Access::None, Access::Read) };
        let attempt = Attempt { target, asked, request, patience: self.patience, meter, number };
        plenum_workers::attempt(attempt, |delta| self.tracker.push(delta)).await
    }
}

/// Whether the same request may work if it is sent again.
fn may_pass(kind: FailureKind) -> bool {
    use FailureKind::*;
    match kind {
        Timeout | Connection | Unreachable | Offline | CutStream | RateLimit | Server | Empty | Crash => true,
        Overflow | Credentials | Quota | UnknownModel | Refusal | Rejected | Endless | NotReady | Skipped
        | Unreadable | Budget | Unknown => false,
    }
}

fn with_schema(strictness: Strictness, mut prompt: Prompt) -> Prompt {
    let schema = prompt.schema.take().filter(|_| strictness != Strictness::None);
    prompt.schema = if strictness == Strictness::Bounded { schema } else { schema.map(schema::unbounded) };
    prompt
}

fn unreadable(answer: &Answer, reading: &Reading) -> Failure {
    let fault =
        if answer.cut_short { message!("ran-past-length-limit") } else { text::shorten(&reading.fault, 200).into() };
    let reason = message!("reply-unreadable").with("fault", fault);
    Failure { said: Some(answer.text.clone()), ..Failure::new(FailureKind::Unreadable, reason) }
}

/// Whether a failure may be down to the schema or the tools. Providers word that in any way, and
/// some answer with a 404 or a 500.
fn rejects_extra(failure: &Failure, prompt: &Prompt, tools: Option<&Toolbox>) -> bool {
    let reason = failure.reason.to_string().to_lowercase();
    let names = |words: &[&str]| words.iter().any(|word| reason.contains(word));
    let is_vague = matches!(failure.kind, FailureKind::Server | FailureKind::UnknownModel);
    let is_rejected = failure.kind == FailureKind::Rejected;
    prompt.schema.is_some()
        && (is_rejected || is_vague && names(&["schema", "response_format", "structured", "grammar"]))
        || tools.is_some() && (is_rejected || is_vague) && names(&["tool", "function", "jinja"])
}
