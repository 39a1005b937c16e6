//! What has arrived of a reply. It outlives the request, which a timeout simply drops.

use plenum_common::{limits, message, text};
use plenum_evidence::ToolUse;
use plenum_meeting::{Failure, FailureKind, ModelRef, Usage, prompt::estimate_tokens};
use serde_json::Value;

use crate::{Meter, patience::Watch};

/// Requests of one attempt that may end in lookups.
const LOOKUP_STEPS: usize = 12;
const LOOP_CHECK_BYTES: usize = 1024;
/// A reply loops when one of these lengths of its end is one passage, eight times or more.
const LOOP_BYTES: [usize; 2] = [6 * 1024, 32 * 1024];

#[derive(Clone, Copy)]
pub enum Delta<'a> {
    Text(&'a str),
    Reasoning(&'a str),
    /// It has turned to the project, so its text so far was no answer.
    Lookup(&'a str),
}

pub(super) struct Received<'a> {
    pub text: String,
    pub reasoning: String,
    /// What ran, where the worker says.
    pub ran: Option<ModelRef>,
    pub tool_use: Option<ToolUse>,
    pub meter: &'a Meter,
    pub watch: &'a Watch,
    /// About how many the next request has.
    pub tokens: u64,
    pub on_delta: &'a mut (dyn FnMut(Delta<'_>) + Send),
}

impl Received<'_> {
    /// Before every request.
    pub async fn ask_budget(&mut self) -> Result<(), Failure> {
        self.watch.rest();
        self.meter.open(self.tokens).await.map_err(|limit| Failure::new(FailureKind::Budget, limit.refusal()))?;
        self.watch.sent(self.tokens);
        Ok(())
    }

    /// After every request that ended.
    pub fn count(&mut self, reported: Usage) {
        self.tokens = self.meter.close(reported);
    }

    pub fn push(&mut self, delta: Delta<'_>) -> Result<(), Failure> {
        let (grown, piece) = match delta {
            Delta::Text(piece) => (&mut self.text, piece),
            Delta::Reasoning(piece) => (&mut self.reasoning, piece),
            Delta::Lookup(_) => {
                self.reasoning += &std::mem::take(&mut self.text);
                (&mut self.text, "")
            }
        };
        *grown += piece;
        let is_due = grown.len() % LOOP_CHECK_BYTES < piece.len();
        let loops = is_due && loops(grown.as_bytes());
        self.meter.hear(piece.len());
        self.watch.heard(!self.text.trim_start().is_empty());
        (self.on_delta)(delta);
        let reason = if loops {
            message!("reply-loops")
        } else if self.text.len() + self.reasoning.len() > limits::REPLY_BYTES {
            message!("reply-too-long", mib = limits::REPLY_BYTES >> 20)
        } else {
            return Ok(());
        };
        Err(Failure::new(FailureKind::Endless, reason))
    }

    pub async fn look_up(&mut self, tool: &str, arguments: Value) -> Result<String, Failure> {
        let target = ["pattern", "path"].iter().find_map(|field| arguments[field].as_str()).unwrap_or(".");
        self.push(Delta::Lookup(&text::shorten(&format!("{tool} {target}"), 120)))?;
        self.watch.rest();
        let result = match &mut self.tool_use {
            Some(tool_use) => tool_use.call(tool, arguments).await,
            None => String::new(),
        };
        self.tokens = self.tokens.saturating_add(estimate_tokens(&result));
        self.watch.heard(false);
        Ok(result)
    }

    pub fn may_look_up(&self, steps_taken: usize) -> bool {
        steps_taken < LOOKUP_STEPS && self.tool_use.as_ref().is_some_and(|tool_use| !tool_use.is_spent())
    }
}

fn loops(text: &[u8]) -> bool {
    let ends = LOOP_BYTES.iter().filter_map(|length| text.get(text.len().checked_sub(*length)?..));
    { ends }.any(|end| (1..=end.len() / 8).any(|period| end[period..] == end[..end.len() - period]))
}
