//! One attempt at one request, with a typed failure. Retrying is the engine's business, and
//! nothing outside this module knows rig.

mod catalogue;
mod classify;
mod client;
mod http;
mod meter;
mod patience;
mod purse;
mod received;
mod slots;
mod thinking;
mod through_pi;
mod transport;
mod usage;

use std::panic::AssertUnwindSafe;

use futures::FutureExt;

pub use catalogue::list_models;
pub use client::{body_within, client_for, close_connections};
pub use meter::Meter;
pub use purse::Purse;
pub use slots::Slots;

use patience::Watch;
use plenum_common::{message, text};
use plenum_config::{Patience, Route, Target};
use plenum_evidence::{ToolUse, Toolbox};
use plenum_meeting::{
    Failure, FailureKind, Lookup, ModelRef, Spend,
    prompt::Prompt,
    reply::{split_reasoning, unwrapped},
};
use received::Received;

#[derive(Clone, Copy)]
pub enum Delta<'a> {
    Text(&'a str),
    Reasoning(&'a str),
    /// It has turned to the project, so its text so far was no answer.
    Lookup(&'a str),
}

pub struct Answer {
    pub text: String,
    pub cut_short: bool,
    pub lookups: Vec<Lookup>,
}

pub struct Attempt<'a> {
    pub target: &'a Target,
    pub asked: &'a ModelRef,
    pub prompt: &'a Prompt,
    pub tools: Option<&'a Toolbox>,
    pub patience: Patience,
    pub meter: &'a Meter,
    /// Counted from 1.
    pub number: u32,
}

async fn stream(
    target: &Target,
    prompt: &Prompt,
    received: &mut Received<impl FnMut(Delta<'_>)>,
) -> Result<Ending, Failure> {
    received.tokens = prompt.tokens();
    received.ask_budget().await?;
    match &target.route {
        Route::Http(endpoint) => http::stream(endpoint, target, prompt, received).await,
        Route::Pi(pi) => through_pi::stream(pi, target, prompt, received).await,
    }
}

fn no_tools() -> Failure {
    Failure::new(FailureKind::Empty, message!("model-ended-without-contribution-asked"))
}

/// How a reply ended, when it ended properly.
enum Ending {
    Complete,
    Length,
    OutOfLookups,
}

/// A failed attempt may have been paid for too, so what it took comes with either outcome.
pub async fn attempt(
    Attempt { target, asked, prompt, tools, patience, meter, number }: Attempt<'_>,
    on_delta: impl FnMut(Delta<'_>) + Send,
) -> (Result<Answer, Failure>, Spend) {
    meter.begin(target, asked, number);
    let spare_bytes = target.room().map(|room| room.saturating_sub(prompt.tokens()).saturating_mul(3) as usize);
    let tool_use = tools.map(|tools| ToolUse::new(tools.clone(), spare_bytes));
    let (watch, (text, reasoning, ran, tokens)) = (Watch::new(patience, target), Default::default());
    let mut received =
        Received { text, reasoning, ran, tokens, tool_use, meter: meter.clone(), watch: watch.clone(), on_delta };
    let mut spent_tool_use = None;
    let requests = async {
        match stream(target, prompt, &mut received).await? {
            // A request with no tools in it is the one way to an answer that every provider has.
            Ending::OutOfLookups => {
                spent_tool_use = received.tool_use.take();
                let results = spent_tool_use.as_ref().map_or(&[][..], |tool_use| &tool_use.results);
                stream(target, &prompt.after_lookups(results), &mut received).await
            }
            ending => Ok(ending),
        }
    };
    let crashed = message!("attempt-crashed-while-reply");
    let ending = tokio::select! {
        ending = AssertUnwindSafe(requests).catch_unwind() => ending.unwrap_or(Err(Failure::new(FailureKind::Crash, crashed))),
        timeout = watch.runs_out() => Err(timeout),
    };
    if ending.as_ref().is_err_and(|failure| failure.kind != FailureKind::Timeout) {
        meter.void();
    }
    meter.note_model(received.ran.as_ref().unwrap_or(&target.model), asked);
    let spend = meter.end().unwrap_or_default();
    let answer = unwrapped(&text::with_lf(split_reasoning(&received.text).1).replace('\0', ""));
    let lookups = received.tool_use.or(spent_tool_use).map_or_default(|tool_use| tool_use.lookups);
    let outcome = match ending {
        Ok(ending) if !answer.is_empty() => {
            Ok(Answer { text: answer, cut_short: matches!(ending, Ending::Length), lookups })
        }
        // The points that it had finished before it began to loop are worth as much as a cut reply's.
        Err(failure) if failure.kind == FailureKind::Endless && prompt.wants_json && !answer.is_empty() => {
            Ok(Answer { text: answer, cut_short: true, lookups })
        }
        Ok(Ending::Complete | Ending::OutOfLookups) => {
            Err(Failure::new(FailureKind::Empty, message!("workers-model-ended-without-contribution")))
        }
        Ok(Ending::Length) => Err(Failure::new(FailureKind::Empty, message!("model-ended-without-contribution"))),
        Err(failure) => Err(failure),
    };
    let said = format!("{}\n\n{}", received.reasoning, received.text);
    (outcome.map_err(|failure| with_details(failure, &said, target)), spend)
}

fn with_details(failure: Failure, said: &str, target: &Target) -> Failure {
    const KEPT_BYTES: usize = 16 * 1024;
    let said = classify::without_key(said.trim(), target);
    Failure {
        said: Some(said[..said.floor_char_boundary(KEPT_BYTES)].to_owned()).filter(|said| !said.is_empty()),
        ..failure
    }
}
