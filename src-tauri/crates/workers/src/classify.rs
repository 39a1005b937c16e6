//! What kind of failure an error is: by status and code first, by its wording last.

use jiff::{Timestamp, fmt::rfc2822};
use plenum_common::{Message, message, text};
use plenum_meeting::{Failure, FailureKind};
use reqwest::header::{HeaderMap, RETRY_AFTER};
use rig_core::error::{ErrorKind, ProviderError};
use serde_json::Value;

use crate::transport::{ENDLESS_EVENT, OFFLINE, UNREACHABLE};
use crate::worker::Worker;

const QUOTA_CODES: [&str; 6] = [
    "insufficient_quota",
    "billing_error",
    "billing_hard_limit_reached",
    "exceeded_current_quota_error",
    "1113",
    "1008",
];
const OVERFLOW_CODES: [&str; 4] =
    ["context_length_exceeded", "exceed_context_size_error", "request_too_large", "model_context_window_exceeded"];
const REFUSAL_CODES: [&str; 5] = ["content_filter", "content_policy_violation", "refusal", "sensitive", "1301"];
const CREDENTIAL_CODES: [&str; 5] =
    ["invalid_api_key", "authentication_error", "permission_error", "unauthenticated", "api_key_invalid"];
const NO_MODEL_WORDS: [&str; 5] = ["not exist", "not found", "unknown model", "not a valid model", "invalid model"];
const QUOTA_WORDS: [&str; 6] =
    ["insufficient balance", "insufficient credit", "credit balance", "out of credit", "余额不足", "quota exhausted"];

pub(super) fn error(error: &ProviderError, worker: &dyn Worker) -> Failure {
    let report = error.report();
    if matches!(error, ProviderError::Truncated) {
        return Failure::new(FailureKind::CutStream, message!("stream-closed-early"));
    } else if report.refusal {
        return refusal();
    }
    let Some(response) = &report.provider_response else {
        let cause = safe(report.source_chain.last().unwrap_or(&report.message), worker);
        let cause = cause.trim_start_matches("HttpError: ").trim_start_matches("Http client error: ");
        return match report.kind {
            ErrorKind::Http => {
                let marks = [(OFFLINE, FailureKind::Offline), (UNREACHABLE, FailureKind::Unreachable)];
                let marked = marks.into_iter().find_map(|(mark, kind)| Some((kind, cause.split_once(mark)?.1)));
                let (kind, cause) = marked.unwrap_or((FailureKind::Connection, cause));
                let cause = if cause == ENDLESS_EVENT { message!("stream-event-never-ended") } else { cause.into() };
                let provider = &worker.model().provider;
                Failure::new(kind, message!("connection-failed", provider).with("cause", cause))
            }
            ErrorKind::Request | ErrorKind::Url => {
                Failure::new(FailureKind::Rejected, message!("request-not-made", cause))
            }
            ErrorKind::Json => Failure::new(FailureKind::Server, message!("reply-not-json", cause)),
            _ => ending(cause, worker),
        };
    };
    let failure = from_body(report.http_status, &response.body, worker);
    Failure { retry_after_ms: response.headers.as_ref().and_then(retry_after), ..failure }
}

pub(super) fn from_body(status: Option<u16>, text: &str, worker: &dyn Worker) -> Failure {
    let body: Value = serde_json::from_str(text).unwrap_or_default();
    let places = [&body["error"], &body[0]["error"], &body["response"]["error"]];
    let (details, base) = (places.into_iter().find(|part| !part.is_null()).unwrap_or(&body), &body["base_resp"]);
    let messages = [&details["message"], &details["detail"], &base["status_msg"], details];
    let message = safe(messages.into_iter().find_map(Value::as_str).unwrap_or_else(|| page_title(text)), worker);
    let reason = &details["details"][0]["reason"];
    let codes: Vec<String> = [&details["code"], &details["type"], &details["status"], reason, &base["status_code"]]
        .into_iter()
        .filter(|code| !code.is_null())
        .map(|code| code.as_str().map_or_else(|| code.to_string(), str::to_lowercase))
        .collect();
    // An error inside a 200 stream often carries the status that it would have had.
    let is_error_status = |status: &u16| (300..600).contains(status);
    let carried = || codes.iter().filter_map(|code| code.parse().ok()).find(is_error_status);
    let status = status.filter(is_error_status).or_else(carried);
    explained(kind(status, &codes, &message), status, &message, worker)
}

/// A reply that the provider ended with a reason other than having finished.
pub(super) fn ending(reason: &str, worker: &dyn Worker) -> Failure {
    let reason = safe(reason, worker);
    let said = message!("provider-ended-reply", reason = reason.trim_end_matches(['.', '。']));
    with_fix(kind(None, &[reason.to_lowercase()], &reason), said, worker)
}

pub(super) fn refusal() -> Failure {
    Failure::new(FailureKind::Refusal, message!("provider-refused-answer"))
}

pub(super) fn no_tools() -> Failure {
    Failure::new(FailureKind::Empty, message!("empty-reply-wanted-tool"))
}

fn kind(status: Option<u16>, codes: &[String], message: &str) -> FailureKind {
    let has_code = |known: &[&str]| codes.iter().any(|code| known.contains(&code.as_str()));
    let message = message.to_lowercase();
    let says = |words: &[&str]| words.iter().any(|word| message.contains(word));
    match status {
        _ if has_code(&QUOTA_CODES) => FailureKind::Quota,
        _ if has_code(&OVERFLOW_CODES) => FailureKind::Overflow,
        _ if has_code(&REFUSAL_CODES) => FailureKind::Refusal,
        _ if has_code(&CREDENTIAL_CODES) => FailureKind::Credentials,
        _ if has_code(&["model_not_found", "not_found_error"]) => FailureKind::UnknownModel,
        Some(401 | 403) => FailureKind::Credentials,
        Some(402) => FailureKind::Quota,
        Some(404) => FailureKind::UnknownModel,
        Some(413) => FailureKind::Overflow,
        Some(400 | 429) | None if says(&QUOTA_WORDS) => FailureKind::Quota,
        Some(429) => FailureKind::RateLimit,
        None if has_code(&["rate_limit_error", "rate_limit_exceeded"]) => FailureKind::RateLimit,
        Some(400 | 422 | 500) | None if is_overflow(&message) => FailureKind::Overflow,
        Some(408 | 409 | 425 | 500..) | None => FailureKind::Server,
        _ if says(&["model"]) && says(&NO_MODEL_WORDS) => FailureKind::UnknownModel,
        _ => FailureKind::Rejected,
    }
}

/// Providers word an overflow in a dozen ways, but each names the input and calls it too much.
fn is_overflow(message: &str) -> bool {
    let says = |words: &[&str]| words.iter().any(|word| message.contains(word));
    let names_input = says(&["context", "prompt", "input", "token limit", "messages", "上下文", "输入"]);
    let too_much = says(&["exceed", "too long", "too large", "longer than", "greater than", "超"])
        || says(&["maximum", "reduce the length", "range of input"]);
    (names_input && too_much || says(&["too many tokens"])) && !says(&["rate limit", "deadline", "per minute"])
}

pub(super) fn explained(kind: FailureKind, status: Option<u16>, message: &str, worker: &dyn Worker) -> Failure {
    let standard = status.and_then(|status| reqwest::StatusCode::from_u16(status).ok()?.canonical_reason());
    let status = status.map_or_default(|status| format!("{status}, "));
    let said = match Some(message).filter(|message| !message.is_empty()).or(standard) {
        Some(message) => format!("{status}{}.", message.trim_end_matches(['.', '。'])).into(),
        None => message!("provider-sent-error", status),
    };
    with_fix(kind, said, worker)
}

fn with_fix(kind: FailureKind, said: Message, worker: &dyn Worker) -> Failure {
    let (provider, id) = (&worker.model().provider, &worker.model().id);
    let fix = match kind {
        FailureKind::Credentials => message!("check-key", provider),
        FailureKind::Quota => message!("fix-quota", provider),
        FailureKind::UnknownModel => message!("fix-unknown-model", id, provider),
        FailureKind::Overflow => message!("fix-overflow"),
        FailureKind::Refusal => message!("fix-refusal"),
        FailureKind::Rejected => message!("fix-rejected", provider, id),
        _ => return Failure::new(kind, said),
    };
    Failure::new(kind, said.then(fix))
}

/// The title of an HTML page, or any other text as it is.
fn page_title(body: &str) -> &str {
    let within = |tag| Some(body.split_once(tag)?.1.split_once("</")?.0);
    within("<title>").or_else(|| within("<h1>")).unwrap_or(body)
}

fn retry_after(headers: &HeaderMap) -> Option<u64> {
    let value = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    let until_date = || Some(rfc2822::parse(value).ok()?.timestamp().duration_since(Timestamp::now()).as_secs_f64());
    Some((value.parse().ok().or_else(until_date)? * 1000.0) as u64)
}

/// Providers quote a rejected key back, and reasons are kept in folders that people commit.
pub(super) fn without_key(message: &str, worker: &dyn Worker) -> String {
    let secrets = worker.secrets().into_iter().filter(|secret| secret.len() >= 4);
    secrets.fold(message.to_owned(), |message, secret| message.replace(&secret, "•••"))
}

pub(super) fn safe(message: &str, worker: &dyn Worker) -> String {
    text::shorten(&without_key(message, worker), 400)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overflow_is_known_in_any_wording_and_not_taken_for_a_rate_limit() {
        for message in [
            "prompt is too long: 213462 tokens > 200000 maximum",
            "Your input exceeds the context window of this model",
            "The input token count (1196265) exceeds the maximum number of tokens allowed",
            "This model's maximum prompt length is 131072",
            "Please reduce the length of the messages or completion",
            "the request exceeds the available context size",
            "tokens to keep from the initial prompt is greater than the context length",
            "Your request exceeded model token limit: 262144",
            "Range of input length should be [1, 129024]",
        ] {
            assert_eq!(kind(Some(400), &[], message), FailureKind::Overflow, "{message}");
        }
        assert_eq!(kind(Some(429), &[], "Too many tokens; input limit exceeded"), FailureKind::RateLimit);
        assert_eq!(kind(Some(500), &[], "context deadline exceeded"), FailureKind::Server);
    }
}
