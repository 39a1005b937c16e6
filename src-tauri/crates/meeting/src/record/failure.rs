//! Why an attempt brought no contribution.

use plenum_common::Message;
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "kebab-case")]
pub enum FailureKind {
    Timeout,
    Connection,
    /// No connection could be made at all.
    Unreachable,
    /// This machine has no network, or cannot look up names.
    Offline,
    CutStream,
    RateLimit,
    Server,
    Empty,
    Crash,
    Overflow,
    Credentials,
    Quota,
    UnknownModel,
    Refusal,
    Rejected,
    Endless,
    NotReady,
    Skipped,
    /// The meeting's budget had too little left for the request.
    Budget,
    /// It did not fit the schema that was asked for.
    Unreadable,
    /// Another tool ran the round, and kept no reason.
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    pub kind: FailureKind,
    /// The cause in the provider's words where it gave any, then the fix where there is one.
    pub reason: Message,
    /// Whatever the model did say. Not a contribution, and never shown to its peers.
    pub said: Option<String>,
    pub retry_after_ms: Option<u64>,
}

impl Failure {
    pub fn new(kind: FailureKind, reason: impl Into<Message>) -> Self {
        Self { kind, reason: reason.into(), said: None, retry_after_ms: None }
    }
}
