//! One post to a pod.

use std::time::Duration;

use plenum_common::say;
use plenum_config::Pod;
use plenum_workers::{body_within, client_for};
use reqwest::Url;
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

pub(super) const TIMEOUT: Duration = Duration::from_secs(5);
const ANSWER_BYTES: usize = 1024 * 1024;

/// Why a post did not arrive. It holds nothing that the service wrote, so it is safe to log.
#[derive(Debug)]
pub(super) enum Undelivered {
    Address,
    Token,
    Timeout,
    Connection,
    Status(u16),
    Duplicate,
    RunCap,
    Skipped,
}

impl Undelivered {
    pub fn explanation(&self) -> String {
        match self {
            Self::Address => say!("pod-bad-address"),
            Self::Token => say!("pod-token-unreadable"),
            Self::Timeout => say!("pod-timed-out"),
            Self::Connection => say!("pod-unreachable"),
            Self::Status(status @ (401 | 403)) => say!("pod-refused-token", status),
            Self::Status(404) => say!("pod-not-found"),
            Self::Status(status) => say!("pod-status", status),
            Self::Duplicate => say!("pod-duplicate"),
            Self::RunCap => say!("pod-too-many-posts"),
            Self::Skipped => say!("pod-skipped-post"),
        }
    }
}

pub(super) async fn post(pod: &Pod, content: &str) -> Result<(), Undelivered> {
    let answer = tokio::time::timeout(TIMEOUT, send(pod, content)).await.map_err(|_| Undelivered::Timeout)??;
    // Refusals come with status 200 too.
    match answer["reason"].as_str() {
        _ if answer["success"] == true && answer["skipped"] != true && !answer["message"].is_null() => Ok(()),
        Some("consecutive_run_cap") => Err(Undelivered::RunCap),
        Some("duplicate_recent") => Err(Undelivered::Duplicate),
        _ => Err(Undelivered::Skipped),
    }
}

async fn send(pod: &Pod, content: &str) -> Result<Value, Undelivered> {
    let web_address = Url::parse(&pod.api_url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let mut url = web_address.ok_or(Undelivered::Address)?;
    let path = ["api", "agents", "runtime", "pods", &pod.id, "messages"];
    url.path_segments_mut().map_err(|()| Undelivered::Address)?.pop_if_empty().extend(path);
    let token = pod.token.clone();
    let Ok(Ok(token)) = spawn_blocking(move || token.reveal()).await else { return Err(Undelivered::Token) };
    // `@name` pings even inside code or an address, and a zero-width space stops that.
    let body = json!({ "content": content.replace('@', "@\u{200b}"), "continueAnyway": true });
    let lost = |_| Undelivered::Connection;
    let request = client_for(&url, pod.proxy.clone(), None).map_err(lost)?.post(url).bearer_auth(token).json(&body);
    let response = request.send().await.map_err(lost)?;
    if !response.status().is_success() {
        return Err(Undelivered::Status(response.status().as_u16()));
    }
    Ok(serde_json::from_slice(&body_within(response, ANSWER_BYTES).await).unwrap_or_default())
}
