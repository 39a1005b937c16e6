//! One post to a pod.

use std::time::Duration;

use reqwest::Url;
use serde_json::{Value, json};

use crate::{
    config::Pod,
    language::{pick, say},
    model::{body_within, client_for},
};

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
            Self::Address => pick(
                "its address is not a web address. Check COMMONLY_API_URL, or Settings",
                "它的地址不是网址。请检查 COMMONLY_API_URL 或设置",
            )
            .to_owned(),
            Self::Token => pick(
                "its token cannot be read. Unlock the keyring, or enter the token again",
                "无法读取令牌。请解锁钥匙串，或重新输入令牌",
            )
            .to_owned(),
            Self::Timeout => pick("it did not answer in time", "它没有及时响应").to_owned(),
            Self::Connection => pick("it could not be reached", "无法连接").to_owned(),
            Self::Status(status @ (401 | 403)) => {
                say!(
                    "it answered {status}. Check the token, and that its agent is in the pod",
                    "它返回了 {status}。请检查令牌，并确认该 agent 已加入这个 pod"
                )
            }
            Self::Status(404) => {
                pick("it answered 404. Check the pod's id", "它返回了 404。请检查 pod 的 ID").to_owned()
            }
            Self::Status(status) => say!("it answered {status}", "它返回了 {status}"),
            Self::Duplicate => pick("it took the post for a duplicate", "它把这条消息当作了重复消息").to_owned(),
            Self::RunCap => pick(
                "it takes only three posts in a row, until someone else writes in the pod",
                "它最多连续接收三条消息，之后需要其他人先在 pod 中发言",
            )
            .to_owned(),
            Self::Skipped => pick("it skipped the post", "它跳过了这条消息").to_owned(),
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
    let token = tokio::task::spawn_blocking(move || token.reveal())
        .await
        .ok()
        .and_then(Result::ok)
        .ok_or(Undelivered::Token)?;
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
