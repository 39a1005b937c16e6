//! What kind of failure an error is: by status and code first, by its wording last.

use std::sync::LazyLock;

use jiff::{Timestamp, fmt::rfc2822};
use plenum_common::{message, text};
use plenum_config::{Route, Target};
use plenum_meeting::{Failure, FailureKind};
use regex::Regex;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use rig_core::error::{ErrorKind, ProviderError};
use serde_json::Value;

use super::transport::{OFFLINE, UNREACHABLE};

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
const QUOTA_WORDS: [&str; 6] =
    ["insufficient balance", "insufficient credit", "credit balance", "out of credit", "余额不足", "quota exhausted"];

pub(super) fn error(error: &ProviderError, target: &Target) -> Failure {
    let report = error.report();
    if matches!(error, ProviderError::Truncated) {
        return Failure::new(FailureKind::CutStream, message!("stream-closed-before-reply"));
    }
    if report.refusal {
        return refusal();
    }
    let Some(response) = &report.provider_response else {
        let cause = safe(report.source_chain.last().unwrap_or(&report.message), target);
        let cause = cause.trim_start_matches("HttpError: ").trim_start_matches("Http client error: ");
        return match report.kind {
            ErrorKind::Http => {
                let marks = [(OFFLINE, FailureKind::Offline), (UNREACHABLE, FailureKind::Unreachable)];
                let marked = marks.into_iter().find_map(|(mark, kind)| Some((kind, cause.split_once(mark)?.1)));
                let (kind, cause) = marked.unwrap_or((FailureKind::Connection, cause));
                Failure::new(kind, message!("connection-failed", provider = target.model.provider, cause))
            }
            ErrorKind::Request | ErrorKind::Url => {
                Failure::new(FailureKind::Rejected, message!("request-could-not-made", cause))
            }
            ErrorKind::Json => Failure::new(FailureKind::Server, message!("classify-reply-could-not-read", cause)),
            _ => ending(cause, target),
        };
    };
    let failure = from_body(report.http_status, &response.body, target);
    Failure { retry_after_ms: response.headers.as_ref().and_then(retry_after), ..failure }
}

/// pi flattens a provider's error into one line, which usually starts with the status.
pub(super) fn pi_error(message: &str, target: &Target) -> Failure {
    static STATUS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?s)^(?:[^{:]{0,40}\()?([345][0-9][0-9])\)?:? *(.*)").unwrap());
    match STATUS.captures(message) {
        Some(parts) => from_body(parts[1].parse().ok(), &parts[2], target),
        None if message.contains("content_filter") => refusal(),
        None => from_body(None, message, target),
    }
}

/// pi ended with no reply. It does so for a missing key or an unknown provider, or when it crashes.
pub(super) fn pi_exit(complaint: &str, target: &Target) -> Failure {
    let complaint = safe(complaint, target);
    let says = |words: &[&str]| words.iter().any(|word| complaint.to_lowercase().contains(word));
    let kind = match () {
        () if says(&["api key", "/login"]) => FailureKind::Credentials,
        () if says(&["--list-models", "unknown provider"]) => FailureKind::UnknownModel,
        () => FailureKind::Crash,
    };
    explained(kind, None, &complaint, target)
}

fn from_body(status: Option<u16>, text: &str, target: &Target) -> Failure {
    let body: Value = serde_json::from_str(text).unwrap_or_default();
    let details = [&body["error"], &body[0]["error"], &body["response"]["error"], &body]
        .into_iter()
        .find(|part| !part.is_null())
        .unwrap_or(&body);
    let message = [&details["message"], &details["detail"], &body["base_resp"]["status_msg"], details]
        .into_iter()
        .find_map(Value::as_str);
    let message = safe(message.unwrap_or_else(|| page_title(text)), target);
    let codes: Vec<String> = [
        &details["code"],
        &details["type"],
        &details["status"],
        &details["details"][0]["reason"],
        &body["base_resp"]["status_code"],
    ]
    .into_iter()
    .filter(|code| !code.is_null())
    .map(|code| code.as_str().map_or_else(|| code.to_string(), str::to_lowercase))
    .collect();
    // An error inside a 200 stream often carries the status that it would have had.
    let is_error_status = |status: &u16| (300..600).contains(status);
    let status = status
        .filter(is_error_status)
        .or_else(|| codes.iter().filter_map(|code| code.parse().ok()).find(is_error_status));
    explained(kind(status, &codes, &message), status, &message, target)
}

/// A reply that the provider ended with a reason other than having finished.
pub(super) fn ending(reason: &str, target: &Target) -> Failure {
    let reason = safe(reason, target);
    let said = message!("provider-ended-reply", reason = reason.trim_end_matches(['.', '。']));
    with_fix(kind(None, &[reason.to_lowercase()], &reason), said, target)
}

pub(super) fn refusal() -> Failure {
    Failure::new(FailureKind::Refusal, message!("provider-refused-answer"))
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
        _ if says(&["model"])
            && says(&["not exist", "not found", "unknown model", "not a valid model", "invalid model"]) =>
        {
            FailureKind::UnknownModel
        }
        _ => FailureKind::Rejected,
    }
}

/// Providers word an overflow in a dozen ways, but each names the input and calls it too much.
fn is_overflow(message: &str) -> bool {
    let says = |words: &[&str]| words.iter().any(|word| message.contains(word));
    let names_input = says(&["context", "prompt", "input", "token limit", "messages", "上下文", "输入"]);
    let too_much = says(&[
        "exceed",
        "too long",
        "too large",
        "longer than",
        "greater than",
        "maximum",
        "reduce the length",
        "range of input",
        "超",
    ]);
    (names_input && too_much || says(&["too many tokens"])) && !says(&["rate limit", "deadline", "per minute"])
}

fn explained(kind: FailureKind, status: Option<u16>, message: &str, target: &Target) -> Failure {
    let standard = status.and_then(|status| reqwest::StatusCode::from_u16(status).ok()?.canonical_reason());
    let status = status.map_or_default(|status| format!("{status}, "));
    let said = match Some(message).filter(|message| !message.is_empty()).or(standard) {
        Some(message) => format!("{status}{}.", message.trim_end_matches(['.', '。'])).into(),
        None => message!("provider-sent-error", status),
    };
    with_fix(kind, said, target)
}

fn with_fix(kind: FailureKind, said: plenum_common::Message, target: &Target) -> Failure {
    let (provider, id) = (&target.model.provider, &target.model.id);
    let fix = match kind {
        FailureKind::Credentials => message!("check-key", provider),
        FailureKind::Quota => {
            message!("add-credit-seat-another", provider)
        }
        FailureKind::UnknownModel => {
            message!("check-model-id-address", id, provider)
        }
        FailureKind::Overflow => message!("shorten-question-seat-model"),
        FailureKind::Refusal => {
            message!("reword-question-seat-another")
        }
        FailureKind::Rejected => {
            message!("check-settings-thinking-level", provider, id)
        }
        _ => return Failure::new(kind, said),
    };
    Failure::new(kind, said.then(fix))
}

/// The title of an HTML page, or any other text as it is.
fn page_title(body: &str) -> &str {
    ["title>", "h1>"]
        .iter()
        .find_map(|tag| Some(body.split_once(&format!("<{tag}"))?.1.split_once("</")?.0))
        .unwrap_or(body)
}

fn retry_after(headers: &HeaderMap) -> Option<u64> {
    let value = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    let until_date = || Some(rfc2822::parse(value).ok()?.timestamp().duration_since(Timestamp::now()).as_secs_f64());
    Some((value.parse().ok().or_else(until_date)? * 1000.0) as u64)
}

/// Providers quote a rejected key back, and reasons are kept in folders that people commit.
pub(super) fn without_key(message: &str, target: &Target) -> String {
    let secrets = match &target.route {
        Route::Http(endpoint) => {
            let key = endpoint.key.as_ref().and_then(|key| key.reveal().ok());
            key.into_iter().chain(endpoint.base_url.password().map(str::to_owned)).collect()
        }
        Route::Pi(pi) => pi.secrets(),
    };
    secrets
        .iter()
        .filter(|secret| secret.len() >= 4)
        .fold(message.to_owned(), |message, secret| message.replace(secret, "•••"))
}

fn safe(message: &str, target: &Target) -> String {
    text::shorten(&without_key(message, target), 400)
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
