//! The worker that makes a streamed request, in any of the four wire formats.

use futures::StreamExt;
use plenum_common::message;
use plenum_config::{Api, Endpoint, Route, Target};
use plenum_evidence::ToolUse;
use plenum_meeting::{Failure, FailureKind, ModelRef, prompt::Prompt};
use rig_core::{
    completion::{
        CompletionRequest, CompletionResponse, FinishReason, Message, ToolDefinition,
        message::{ImageMediaType, MimeType, ToolName, ToolResultContent, UserContent},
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

use crate::{
    AccessLevel, Capabilities, Delta, Image, Request, classify, client,
    received::Received,
    thinking,
    transport::Transport,
    usage,
    worker::{Ending, Worker},
};

/// Anthropic's format needs an allowance, and thinking shares it. The others are left to their own.
const ANTHROPIC_ALLOWANCE: u64 = 32_000;
const ORDINARY_ENDINGS: [&str; 4] = ["eos", "eos_token", "end_turn", "stop_sequence"];

struct Http<'a> {
    endpoint: &'a Endpoint,
    target: &'a Target,
}

pub(super) fn serving(target: &Target) -> Option<Box<dyn Worker + '_>> {
    let Route::Http(endpoint) = &target.route else { return None };
    Some(Box::new(Http { endpoint, target }))
}

#[async_trait::async_trait]
impl Worker for Http<'_> {
    fn capabilities(&self) -> Capabilities {
        Capabilities { images: true, schema: true, access: AccessLevel::Read }
    }

    fn model(&self) -> &ModelRef {
        &self.target.model
    }

    fn secrets(&self) -> Vec<String> {
        let key = self.endpoint.key.as_ref().and_then(|key| key.reveal().ok());
        key.into_iter().chain(self.endpoint.base_url.password().map(str::to_owned)).collect()
    }

    async fn stream(&self, asked: Request<'_>, received: &mut Received<'_>) -> Result<Ending, Failure> {
        let Self { endpoint, target } = *self;
        let failed = |error: ProviderError| classify::error(&error, self);
        let client = client::for_endpoint(endpoint).map_err(|cause| {
            Failure::new(FailureKind::Rejected, message!("cannot-set-up-http", cause = cause.without_url()))
        })?;
        let key = endpoint.key.as_ref().map(|key| tokio::task::block_in_place(|| key.reveal())).transpose();
        let key = key.map_err(|reason| Failure::new(FailureKind::Credentials, reason))?.unwrap_or_default();
        let mut request = request(self, asked, received.tool_use.as_ref());
        for step in 1.. {
            let transport = Transport {
                client: client.clone(),
                content: cacheable_content(self, asked.prompt),
                gemini_key: (endpoint.api == Api::GoogleGenerativeAi).then(|| key.clone()),
                meter: received.meter.clone(),
                cost: target.cost,
            };
            let mut stream = open(self, &key, request.clone(), transport).map_err(failed)?;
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
                return ending(&response, self);
            }
            let mut results = Vec::new();
            for call in response.tool_calls() {
                let result = received.look_up(call.function.name.as_str(), call.function.arguments_value()).await?;
                results.push(call.result(vec![ToolResultContent::text(result)]));
            }
            if !received.may_look_up(step) || results.is_empty() {
                break;
            }
            let exchange = response.message().into_iter().chain([Message::tool_results(results)]);
            request.chat_history.extend(exchange.map(Into::into));
            received.ask_budget().await?;
        }
        Ok(Ending::OutOfLookups)
    }
}

fn ending(response: &CompletionResponse, http: &Http) -> Result<Ending, Failure> {
    match (response.finish_reason(), &response.error) {
        _ if is_refusal(&response.raw) => Err(classify::refusal()),
        (Some(FinishReason::ToolCalls), _) => Err(classify::no_tools()),
        (Some(FinishReason::Length), _) => Ok(Ending::Length),
        (Some(FinishReason::ContentFilter), _) => Err(classify::refusal()),
        (_, Some(message)) => Err(classify::ending(message, http)),
        (Some(FinishReason::Other(reason)), _) if !ORDINARY_ENDINGS.contains(&&*reason) => {
            Err(classify::ending(&reason, http))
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
fn cacheable_content(Http { endpoint, target }: &Http, prompt: &Prompt) -> Option<Vec<Value>> {
    let needs_marker = endpoint.api == Api::AnthropicMessages || target.model.id.starts_with("anthropic/");
    let last_stable = prompt.stable.len().checked_sub(1).filter(|_| needs_marker)?;
    let mut blocks: Vec<Value> =
        prompt.stable.iter().chain([&prompt.task]).map(|text| json!({ "type": "text", "text": text })).collect();
    blocks[last_stable]["cache_control"] = json!({ "type": "ephemeral" });
    Some(blocks)
}

fn request(Http { endpoint, target }: &Http, asked: Request<'_>, tool_use: Option<&ToolUse>) -> CompletionRequest {
    let allowance = endpoint.max_tokens.or((endpoint.api == Api::AnthropicMessages).then_some(ANTHROPIC_ALLOWANCE));
    let tools = tool_use.into_iter().flat_map(ToolUse::definitions).filter_map(|(name, description, parameters)| {
        Some(ToolDefinition::new(ToolName::new(name).ok()?, description, parameters))
    });
    let images = asked.images.iter().map(|Image { media_type, bytes }| {
        UserContent::image_raw(bytes.clone(), ImageMediaType::from_mime_type(media_type), None)
    });
    let parts: Vec<UserContent> = [UserContent::text(asked.prompt.text())].into_iter().chain(images).collect();
    CompletionRequest::new(parts)
        .preamble(asked.prompt.system.as_str())
        .max_tokens(allowance)
        .tools(tools)
        .output_schema(asked.prompt.schema.clone().and_then(|schema| schemars::Schema::try_from(schema).ok()))
        .additional_params(thinking::parameters(endpoint, target.model.thinking, allowance))
        .accept_unknown_finish_reasons(true)
}

#[expect(clippy::result_large_err, reason = "the error is rig's, and is classified at once")]
fn open(to: &Http, key: &str, request: CompletionRequest, http: Transport) -> Result<CompletionStream, ProviderError> {
    let (base_url, id) = (to.endpoint.base_url.as_str().trim_end_matches('/'), to.target.model.id.as_str());
    let openai = |http| OpenAIConfig::new(key).with_auth(Auth::OptionalBearer).with_base_url(base_url).connect(http);
    match to.endpoint.api {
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
