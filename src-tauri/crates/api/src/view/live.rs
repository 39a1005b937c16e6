//! A job under way. What is sent for it does not grow with its text.

use plenum_common::text;
use plenum_engine::{Activity, LiveJob};
use plenum_meeting::{Failure, Job, prompt::estimate_tokens};
use serde::Serialize;

const TAIL_BYTES: usize = 480;

#[derive(Debug, Clone, PartialEq, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct LiveView {
    pub job: Job,
    pub activity: Activity,
    /// When the current attempt began or, while retrying, when the next will.
    pub since: i64,
    /// 0 on the first attempt, then 1 and 2.
    pub retry: u32,
    pub last_failure: Option<Failure>,
    /// Of reasoning and answer so far, estimated from their length.
    pub tokens: u64,
    /// The end of the reasoning or of the answer, as one plain line.
    pub tail: String,
    /// The end of the answer.
    pub tail_html: String,
    /// What it has looked up in the project so far, such as `read src/main.rs`.
    pub lookups: Vec<String>,
}

impl LiveView {
    pub fn new(live: &LiveJob) -> Self {
        let (activity, reasoning, answer) = live.read();
        let latest = if activity == Activity::Writing { &answer } else { reasoning };
        Self {
            job: live.job.clone(),
            activity,
            since: live.since,
            retry: live.retry,
            tokens: estimate_tokens(reasoning) + estimate_tokens(&answer),
            last_failure: live.last_failure.clone(),
            tail: text::one_line(end_of(latest, TAIL_BYTES)),
            tail_html: plenum_markdown::tail_html(&answer, TAIL_BYTES),
            lookups: live.lookups.clone(),
        }
    }
}

fn end_of(text: &str, bytes: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(bytes))..]
}

/// The whole answer so far, in steps: `settled` is appended once, and `open` replaces the last `open`.
#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct LiveText {
    /// Changes when the text begins afresh, and has to be read from 0 again.
    pub since: i64,
    pub settled: String,
    /// The `from` of the next call.
    pub next: usize,
    pub open: String,
    /// The end of the reasoning, as plain text.
    pub reasoning: String,
}

impl LiveText {
    pub fn new(live: &LiveJob, from: usize) -> Self {
        let (_, reasoning, answer) = live.read();
        let from = answer.floor_char_boundary(from);
        let (settled, open) = answer[from..].split_at(plenum_markdown::settled_len(&answer[from..]));
        Self {
            since: live.since + live.lookups.len() as i64,
            settled: plenum_markdown::to_html(settled, &format!("live{from}")),
            next: from + settled.len(),
            open: plenum_markdown::to_html(open, "live"),
            reasoning: end_of(reasoning, 8 * TAIL_BYTES).to_owned(),
        }
    }
}
