//! The models that a provider says it has.

use std::time::Duration;

use plenum_common::say;
use plenum_config::{Api, Endpoint, ModelInfo};
use serde_json::Value;

use super::client;

const TIMEOUT: Duration = Duration::from_secs(8);
/// A server on this machine answers at once, or is not there.
const LOCAL_TIMEOUT: Duration = Duration::from_millis(1500);
/// A gateway that describes hundreds of models sends about one MiB.
const LIST_BYTES: usize = 16 * 1024 * 1024;
const NOT_FOR_CHAT: [&str; 6] = ["embed", "whisper", "tts", "dall-e", "moderation", "rerank"];

pub async fn list_models(endpoint: &Endpoint) -> Result<Vec<ModelInfo>, String> {
    let client = client::for_endpoint(endpoint).map_err(|cause| cause.without_url().to_string())?;
    let key = endpoint.key.as_ref().map(|key| key.reveal()).transpose().map_err(|cause| cause.to_string())?;
    let base = endpoint.base_url.as_str().trim_end_matches('/');
    let models_in = |version: &str| format!("{}{version}/models", base.trim_end_matches(version));
    let (url, key_header) = match endpoint.api {
        Api::AnthropicMessages => (models_in("/v1") + "?limit=1000", "x-api-key"),
        Api::GoogleGenerativeAi => (models_in("/v1beta") + "?pageSize=1000", "x-goog-api-key"),
        Api::OpenaiCompletions | Api::OpenaiResponses => (format!("{base}/models"), "authorization"),
    };
    let mut request = client.get(url).timeout(if endpoint.is_loopback() { LOCAL_TIMEOUT } else { TIMEOUT });
    if let Some(key) = key {
        request =
            if key_header == "authorization" { request.bearer_auth(key) } else { request.header(key_header, key) };
    }
    if endpoint.api == Api::AnthropicMessages {
        request = request.header("anthropic-version", "2023-06-01");
    }
    let response = request.send().await.map_err(|_| say!("model-list-no-answer"))?;
    if !response.status().is_success() {
        return Err(say!("model-list-status", status = response.status()));
    }
    let body: Value = serde_json::from_slice(&client::body_within(response, LIST_BYTES).await).unwrap_or_default();
    match body["data"].as_array().or(body["models"].as_array()) {
        Some(listed) => Ok(listed.iter().filter_map(model_info).collect()),
        // Ollama with no model yet says `"data": null`.
        None => body.get("data").map(|_| Vec::new()).ok_or(say!("model-list-unreadable")),
    }
}

fn model_info(listed: &Value) -> Option<ModelInfo> {
    let id = listed["id"].as_str().or(listed["name"].as_str().map(|name| name.trim_start_matches("models/")))?;
    let is_for_chat = !NOT_FOR_CHAT.iter().any(|word| id.to_lowercase().contains(word));
    let context_window =
        ["context_length", "max_input_tokens", "inputTokenLimit"].iter().find_map(|field| listed[field].as_u64());
    is_for_chat.then(|| ModelInfo { id: id.to_owned(), context_window, levels: None, cost: None })
}
