//! One attempt, whichever worker makes it: its time, its spend, and what counts as an answer.

use std::panic::AssertUnwindSafe;

use futures::FutureExt;
use plenum_common::{message, text};
use plenum_config::{Patience, Target};
use plenum_evidence::ToolUse;
use plenum_meeting::{Failure, FailureKind, Lookup, ModelRef, Spend, reply};

use crate::{
    Access, Delta, Meter, Request, classify,
    patience::Watch,
    received::Received,
    registry,
    worker::{Ending, Worker},
};

/// Of what a model said before it failed.
const SAID_BYTES: usize = 16 * 1024;

pub struct Answer {
    pub text: String,
    pub cut_short: bool,
    pub lookups: Vec<Lookup>,
}

pub struct Attempt<'a> {
    pub target: &'a Target,
    pub asked: &'a ModelRef,
    pub request: Request<'a>,
    pub patience: Patience,
    pub meter: &'a Meter,
    /// Counted from 1.
    pub number: u32,
}

/// A failed attempt may have been paid for too, so what it took comes with either outcome.
pub async fn attempt(
    Attempt { target, asked, request, patience, meter, number }: Attempt<'_>,
    mut on_delta: impl FnMut(Delta<'_>) + Send,
) -> (Result<Answer, Failure>, Spend) {
    let worker = match registry::worker_for(target, request.requires()) {
        Ok(worker) => worker,
        Err(mismatch) => return (Err(Failure::new(FailureKind::NotReady, mismatch)), Spend::default()),
    };
    meter.begin(target, asked, number);
    let spare_bytes = target.room().map(|room| room.saturating_sub(request.tokens()).saturating_mul(3) as usize);
    let tool_use =
        if let Access::Read(tools) = request.access { Some(ToolUse::new(tools.clone(), spare_bytes)) } else { None };
    let (watch, on_delta) = (&Watch::new(patience, target), &mut on_delta);
    let (text, reasoning, ran, tokens) = Default::default();
    let mut received = Received { text, reasoning, ran, tokens, tool_use, meter, watch, on_delta };
    let mut spent_tool_use = None;
    let requests = async {
        match stream(&*worker, request, &mut received).await? {
            // A request with no tools in it is the one way to an answer that every provider has.
            Ending::OutOfLookups => {
                spent_tool_use = received.tool_use.take();
                let results = spent_tool_use.as_ref().map_or(&[][..], |tool_use| &tool_use.results);
                let prompt = &request.prompt.after_lookups(results);
                stream(&*worker, Request { prompt, access: Access::None, ..request }, &mut received).await
            }
            ending => Ok(ending),
        }
    };
    let crashed = message!("attempt-crashed");
    let ending = tokio::select! {
        ending = AssertUnwindSafe(requests).catch_unwind() => ending.unwrap_or(Err(Failure::new(FailureKind::Crash, crashed))),
        timeout = watch.runs_out() => Err(timeout),
    };
    if ending.as_ref().is_err_and(|failure| failure.kind != FailureKind::Timeout) {
        meter.void();
    }
    meter.note_model(received.ran.as_ref().unwrap_or(&target.model), asked);
    let spend = meter.end().unwrap_or_default();
    let text = reply::unwrapped(&text::with_lf(reply::split_reasoning(&received.text).1).replace('\0', ""));
    let lookups = received.tool_use.or(spent_tool_use).map_or_default(|tool_use| tool_use.lookups);
    let outcome = match ending {
        Ok(ending) if !text.is_empty() => Ok(Answer { text, cut_short: matches!(ending, Ending::Length), lookups }),
        // The points that it had finished before it began to loop are worth as much as a cut reply's.
        Err(failure) if failure.kind == FailureKind::Endless && request.prompt.wants_json && !text.is_empty() => {
            Ok(Answer { text, cut_short: true, lookups })
        }
        Ok(Ending::Complete | Ending::OutOfLookups) => Err(Failure::new(FailureKind::Empty, message!("empty-reply"))),
        Ok(Ending::Length) => Err(Failure::new(FailureKind::Empty, message!("empty-reply-after-thinking"))),
        Err(failure) => Err(failure),
    };
    let with_what_was_said = |failure| {
        let said = classify::without_key(format!("{}\n\n{}", received.reasoning, received.text).trim(), &*worker);
        let kept = &said[..said.floor_char_boundary(SAID_BYTES)];
        Failure { said: (!kept.is_empty()).then(|| kept.to_owned()), ..failure }
    };
    (outcome.map_err(with_what_was_said), spend)
}

async fn stream(worker: &dyn Worker, request: Request<'_>, received: &mut Received<'_>) -> Result<Ending, Failure> {
    received.tokens = request.tokens();
    received.ask_budget().await?;
    worker.stream(request, received).await
}
