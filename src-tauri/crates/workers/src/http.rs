//! A streamed request in any of the four wire formats.

use futures::StreamExt;
use plenum_common::message;
use plenum_config::{Api, Endpoint, Target};
use plenum_evidence::ToolUse;
use plenum_meeting::{Failure, FailureKind, prompt::Prompt};
use rig_core::{
    completion::{
        CompletionRequest, CompletionResponse, FinishReason, Message, ToolDefinition,
        message::{ToolName, ToolResultContent},
    },
    error::ProviderError,
    providers::{
        anthropic::AnthropicConfig,
        gemini::GeminiConfig,
        openai::{OpenAIConfig, wire::Auth},
    },
    streaming::{CompletionStream, Item, StreamEvent},
};
use serde_json::{Value, json};

use super::{Delta, Ending, Received, classify, client, thinking, transport::Transport, usage};

/// Anthropic's format needs an allowance, and thinking shares it. The others are left to their own.
const ANTHROPIC_ALLOWANCE: u64 = 32_000;

pub(super) async fn stream(
    endpoint: &Endpoint,
    target: &Target,
    prompt: &Prompt,
    received: &mut Received<impl FnMut(Delta<'_>)>,
) -> Result<Ending, Failure> {
    let failed = |error: ProviderError| classify::error(&error, target);
    let client = client::for_endpoint(endpoint).map_err(|cause| {
        Failure::new(FailureKind::Rejected, message!("cannot-set-up-http", cause = cause.without_url()))
    })?;
    let key = endpoint.key.as_ref().map(|key| tokio::task::block_in_place(|| key.reveal())).transpose();
    let key = key.map_err(|reason| Failure::new(FailureKind::Credentials, reason))?.unwrap_or_default();
    let mut request = request(endpoint, target, prompt, received.tool_use.as_ref());
    for step in 1.. {
        let transport = Transport {
            client: client.clone(),
            content: cacheable_content(endpoint, target, prompt),
            gemini_key: (endpoint.api == Api::GoogleGenerativeAi).then(|| key.clone()),
            meter: received.meter.clone(),
            cost: target.cost,
        };
        let mut stream = open(endpoint, target, &key, request.clone(), transport).map_err(failed)?;
        while let Some(item) = stream.next().await {
            match item.map_err(failed)? {
                Item::Event(StreamEvent::Text { text, .. }) => received.push(Delta::Text(&text))?,
                Item::Event(StreamEvent::Reasoning { text, .. }) => received.push(Delta::Reasoning(&text))?,
                _ => {}
            }
        }
        let response = stream.finish().await.map_err(failed)?;
        received.count(usage::of_reply(&response.usage, target.cost));
        if received.tool_use.is_none() || response.finish_reason() != Some(FinishReason::ToolCalls) {
            return ending(&response, target);
        }
        let mut results = Vec::new();
        for call in response.tool_calls() {
            let result = received.look_up(call.function.name.as_str(), call.function.arguments_value()).await?;
            results.push(call.result(vec![ToolResultContent::text(result)]));
        }
        if !received.may_look_up(step) || results.is_empty() {
            break;
        }
        request
            .chat_history
            .extend(response.message().into_iter().chain([Message::tool_results(results)]).map(Into::into));
        received.ask_budget().await?;
    }
    Ok(Ending::OutOfLookups)
}

fn ending(response: &CompletionResponse, target: &Target) -> Result<Ending, Failure> {
    match (response.finish_reason(), &response.error) {
        _ if is_refusal(&response.raw) => Err(classify::refusal()),
        (Some(FinishReason::ToolCalls), _) => Err(super::no_tools()),
        (Some(FinishReason::Length), _) => Ok(Ending::Length),
        (Some(FinishReason::ContentFilter), _) => Err(classify::refusal()),
        (_, Some(message)) => Err(classify::ending(message, target)),
        (Some(FinishReason::Other(reason)), _)
            if !["eos", "eos_token", "end_turn", "stop_sequence"].contains(&&*reason) =>
        {
            Err(classify::ending(&reason, target))
        }
        _ => Ok(Ending::Complete),
    }
}

/// OpenAI's two formats mark a refusal as one, but rig passes it on as text.
fn is_refusal(reply: &Value) -> bool {
    let items = reply["output"].as_array().into_iter().flatten();
    let mut parts = items.filter_map(|item| item["content"].as_array()).flatten();
    reply["choices"][0]["message"]["refusal"].as_str().is_some_and(|text| !text.is_empty())
        || parts.any(|part| part["type"] == "refusal")
}

/// The prompt as blocks, marked where its stable part ends, for Claude, which caches only when told to.
fn cacheable_content(endpoint: &Endpoint, target: &Target, prompt: &Prompt) -> Option<Value> {
    let needs_marker = endpoint.api == Api::AnthropicMessages || target.model.id.starts_with("anthropic/");
    let last_stable = prompt.stable.len().checked_sub(1).filter(|_| needs_marker)?;
    let mut blocks: Value =
        prompt.stable.iter().chain([&prompt.task]).map(|text| json!({ "type": "text", "text": text })).collect();
    blocks[last_stable]["cache_control"] = json!({ "type": "ephemeral" });
    Some(blocks)
}

fn request(endpoint: &Endpoint, target: &Target, prompt: &Prompt, tool_use: Option<&ToolUse>) -> CompletionRequest {
    let allowance = endpoint.max_tokens.or((endpoint.api == Api::AnthropicMessages).then_some(ANTHROPIC_ALLOWANCE));
    let tools = tool_use.into_iter().flat_map(ToolUse::definitions).filter_map(|(name, description, parameters)| {
        Some(ToolDefinition::new(ToolName::new(name).ok()?, description, parameters))
    });
    CompletionRequest::new(prompt.text())
        .preamble(prompt.system.as_str())
        .max_tokens(allowance)
        .tools(tools)
        .output_schema(prompt.schema.clone().and_then(|schema| schemars::Schema::try_from(schema).ok()))
        .additional_params(thinking::parameters(endpoint, target.model.thinking, allowance))
        .accept_unknown_finish_reasons(true)
}

#[expect(clippy::result_large_err, reason = "the error is rig's, and is classified at once")]
fn open(
    endpoint: &Endpoint,
    target: &Target,
    key: &str,
    request: CompletionRequest,
    http: Transport,
) -> Result<CompletionStream, ProviderError> {
    let (base_url, id) = (endpoint.base_url.as_str().trim_end_matches('/'), target.model.id.as_str());
    let openai = |http| OpenAIConfig::new(key).with_auth(Auth::OptionalBearer).with_base_url(base_url).connect(http);
    match endpoint.api {
        Api::OpenaiCompletions => openai(http).chat(id).stream(request),
        // Otherwise OpenAI keeps every request for a month.
        Api::OpenaiResponses => openai(http).responses(id).stream(request.additional_params(json!({ "store": false }))),
        Api::AnthropicMessages => {
            AnthropicConfig::new(key).with_base_url(base_url).connect(http).completion(id).stream(request)
        }
        Api::GoogleGenerativeAi => {
            let root = base_url.trim_end_matches("/v1beta");
            GeminiConfig::new("").with_base_url(root).connect(http).completion(id).stream(request)
        }
    }
}
