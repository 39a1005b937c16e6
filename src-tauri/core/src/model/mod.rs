//! One attempt at one request, with a typed failure. Retrying is the engine's business, and
//! nothing outside this module knows rig.

mod catalogue;
mod classify;
mod client;
mod http;
mod slots;
mod thinking;
mod through_pi;
mod transport;

use std::{
    panic::AssertUnwindSafe,
    time::{Duration, Instant},
};

use futures::FutureExt;
use serde_json::Value;

pub(crate) use catalogue::list_models;
pub(crate) use client::{body_within, client_for, close_connections};
pub(crate) use slots::Slots;

use crate::{
    config::{ModelRef, Route, Target},
    language::{pick, say},
    limits,
    meeting::{Failure, FailureKind, Lookup, Spend, Usage},
    project::{Toolbox, Visit},
    prompt::{Prompt, split_reasoning},
    text,
};

pub(crate) enum Delta<'a> {
    Text(&'a str),
    Reasoning(&'a str),
    /// It has turned to the project, so its text so far was no answer.
    Lookup(&'a str),
}

/// Requests of one attempt that may end in lookups.
const LOOKUP_STEPS: usize = 12;

pub(crate) struct Answer {
    pub text: String,
    pub cut_short: bool,
    pub lookups: Vec<Lookup>,
}

/// What has arrived of a reply. It outlives the request, which a timeout simply drops.
struct Received<F> {
    text: String,
    reasoning: String,
    usage: Usage,
    /// What ran, where the runner says.
    ran: Option<ModelRef>,
    visit: Option<Visit>,
    on_delta: F,
}

impl<F: FnMut(Delta<'_>)> Received<F> {
    fn push(&mut self, delta: Delta<'_>) -> Result<(), Failure> {
        match delta {
            Delta::Text(text) => self.text += text,
            Delta::Reasoning(text) => self.reasoning += text,
            Delta::Lookup(_) => self.reasoning += &std::mem::take(&mut self.text),
        }
        (self.on_delta)(delta);
        if self.text.len() + self.reasoning.len() > limits::REPLY_BYTES {
            let reason = say!(
                "The reply passed {} MiB without ending, and was stopped.",
                "回复超过 {} MiB 仍未结束，已中止。",
                limits::REPLY_BYTES >> 20
            );
            return Err(Failure::new(FailureKind::Endless, reason));
        }
        Ok(())
    }

    async fn look_up(&mut self, tool: &str, arguments: Value) -> Result<String, Failure> {
        let target = ["pattern", "path"].iter().find_map(|field| arguments[field].as_str()).unwrap_or(".");
        self.push(Delta::Lookup(&text::shorten(&format!("{tool} {target}"), 120)))?;
        Ok(match &mut self.visit {
            Some(visit) => visit.call(tool, arguments).await,
            None => String::new(),
        })
    }

    fn may_look_up(&self, steps_taken: usize) -> bool {
        steps_taken < LOOKUP_STEPS && self.visit.as_ref().is_some_and(|visit| !visit.is_spent())
    }

    async fn stream(&mut self, target: &Target, prompt: &Prompt) -> Result<Ending, Failure> {
        match &target.route {
            Route::Http(endpoint) => http::stream(endpoint, target, prompt, self).await,
            Route::Pi(pi) => through_pi::stream(pi, target, prompt, self).await,
        }
    }
}

fn no_tools() -> Failure {
    Failure::new(
        FailureKind::Empty,
        pick(
            "The model ended without a contribution: it asked for a tool, and has none.",
            "模型没有给出发言就结束了：它请求了工具，但没有工具可用。",
        ),
    )
}

/// How a reply ended, when it ended properly.
enum Ending {
    Complete,
    Length,
    OutOfLookups,
}

/// A failed attempt may have been paid for too, so what it took comes with either outcome.
pub(crate) async fn attempt(
    target: &Target,
    asked: &ModelRef,
    prompt: &Prompt,
    tools: Option<&Toolbox>,
    timeout: Duration,
    on_delta: impl FnMut(Delta<'_>) + Send,
) -> (Result<Answer, Failure>, Spend) {
    let began = Instant::now();
    let spare_bytes = target.room().map(|room| room.saturating_sub(prompt.tokens()).saturating_mul(3) as usize);
    let visit = tools.map(|tools| Visit::new(tools.clone(), spare_bytes));
    let mut received =
        Received { text: String::new(), reasoning: String::new(), usage: Usage::default(), ran: None, visit, on_delta };
    let mut spent_visit = None;
    let stream = async {
        match received.stream(target, prompt).await? {
            // A request with no tools in it is the one way to an answer that every provider has.
            Ending::OutOfLookups => {
                spent_visit = received.visit.take();
                let results = spent_visit.as_ref().map_or(&[][..], |visit| &visit.results);
                received.stream(target, &prompt.after_lookups(results)).await
            }
            ending => Ok(ending),
        }
    };
    let ending = match tokio::time::timeout(timeout, AssertUnwindSafe(stream).catch_unwind()).await {
        Ok(Ok(ending)) => ending,
        Ok(Err(_)) => Err(Failure::new(
            FailureKind::Crash,
            pick("The attempt crashed while the reply was being read.", "读取回复时发生崩溃。"),
        )),
        Err(_) => Err(Failure::new(
            FailureKind::Timeout,
            say!("Timed out after {}.", "等待 {} 后超时。", text::duration(timeout.as_millis() as u64)),
        )),
    };
    let ran = received.ran.as_ref().unwrap_or(&target.model);
    let spend = Spend {
        model: ran.to_string(),
        asked: ran.differs_from(asked).then(|| asked.to_string()),
        usage: received.usage,
        duration_ms: began.elapsed().as_millis() as u64,
        attempt: 1,
    };
    let answer = text::with_lf(split_reasoning(&received.text).1).replace('\0', "").trim().to_owned();
    let lookups = received.visit.or(spent_visit).map(|visit| visit.lookups).unwrap_or_default();
    let outcome = match ending {
        Ok(ending) if !answer.is_empty() => {
            Ok(Answer { text: answer, cut_short: matches!(ending, Ending::Length), lookups })
        }
        Ok(Ending::Complete | Ending::OutOfLookups) => Err(Failure::new(
            FailureKind::Empty,
            pick("The model ended without a contribution.", "模型没有给出发言就结束了。"),
        )),
        Ok(Ending::Length) => Err(Failure::new(
            FailureKind::Empty,
            pick(
                "The model ended without a contribution: its thinking used up the allowance. Lower its thinking level, or raise maxTokens.",
                "模型没有给出发言就结束了：思考用尽了输出额度。请降低思考级别，或调高 maxTokens。",
            ),
        )),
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
