//! A thinking level in each wire format's own terms.

use plenum_config::{Api, Endpoint, ThinkingFormat};
use plenum_meeting::Thinking;
use serde_json::{Value, json};

pub(super) fn parameters(endpoint: &Endpoint, level: Option<Thinking>, allowance: Option<u64>) -> Option<Value> {
    let level = level?;
    let is_off = level == Thinking::Off;
    let effort = if is_off { "none" } else { level.name() };
    // Room for the answer has to remain.
    let budget = budget(level).min(allowance.map_or(u64::MAX, |allowance| allowance * 3 / 4));
    let gemini = |config: Value| json!({ "generationConfig": { "thinkingConfig": config } });
    Some(match (endpoint.api, endpoint.thinking_format) {
        (Api::OpenaiCompletions, Some(ThinkingFormat::Switch)) | (Api::AnthropicMessages, _) if is_off => {
            json!({ "thinking": { "type": "disabled" } })
        }
        (Api::OpenaiCompletions, Some(ThinkingFormat::Switch)) => {
            json!({ "thinking": { "type": "enabled" }, "reasoning_effort": effort })
        }
        (Api::OpenaiCompletions, Some(ThinkingFormat::Nested)) => json!({ "reasoning": { "effort": effort } }),
        (Api::OpenaiCompletions, _) => json!({ "reasoning_effort": effort }),
        (Api::OpenaiResponses, _) if is_off => json!({ "reasoning": { "effort": effort } }),
        (Api::OpenaiResponses, _) => json!({ "reasoning": { "effort": effort, "summary": "auto" } }),
        (Api::AnthropicMessages, Some(ThinkingFormat::Adaptive)) => {
            json!({ "thinking": { "type": "adaptive", "display": "summarized" }, "output_config": { "effort": effort } })
        }
        (Api::AnthropicMessages, _) => json!({ "thinking": { "type": "enabled", "budget_tokens": budget } }),
        (Api::GoogleGenerativeAi, format) if is_off || format == Some(ThinkingFormat::Budget) => {
            gemini(json!({ "includeThoughts": !is_off, "thinkingBudget": budget }))
        }
        (Api::GoogleGenerativeAi, _) => gemini(json!({ "includeThoughts": true, "thinkingLevel": effort })),
    })
}

fn budget(level: Thinking) -> u64 {
    match level {
        Thinking::Off => 0,
        Thinking::Minimal => 1024,
        Thinking::Low => 2048,
        Thinking::Medium => 8192,
        Thinking::High => 16_384,
        Thinking::XHigh | Thinking::Max => 24_000,
    }
}
