//! The four wire formats, from the server's side. Every reply counts 100 tokens in, 40 of them
//! cached, and 20 out.

use serde_json::{Value, json};

use super::Reply;

#[derive(Clone, Copy)]
pub enum Wire {
    Chat,
    Responses,
    Anthropic,
    Gemini,
}

fn event(data: Value) -> String {
    let name = data["type"].as_str().map_or_default(|name| format!("event: {name}\n"));
    format!("{name}data: {data}\n\n")
}

/// All the text in a message, however its format nests it.
fn text_in(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(parts) => parts.iter().map(text_in).collect(),
        Value::Object(fields) => {
            ["content", "parts", "text"].iter().filter_map(|name| fields.get(*name)).map(text_in).collect()
        }
        _ => String::new(),
    }
}

impl Wire {
    pub fn of(path: &str) -> Self {
        match path.rsplit(['/', ':']).next() {
            Some("responses") => Self::Responses,
            Some("messages") => Self::Anthropic,
            Some("streamGenerateContent") => Self::Gemini,
            _ => Self::Chat,
        }
    }

    /// The model, the system prompt and the prompt of a request.
    pub fn read(self, path: &str, body: &Value) -> (String, String, String) {
        let (messages, system) = match self {
            Self::Chat => (&body["messages"], &Value::Null),
            Self::Responses => (&body["input"], &body["instructions"]),
            Self::Anthropic => (&body["messages"], &body["system"]),
            Self::Gemini => (&body["contents"], &body["systemInstruction"]),
        };
        let said_by = |roles: &[&str]| -> String {
            messages
                .as_array()
                .into_iter()
                .flatten()
                .filter(|message| roles.iter().any(|role| message["role"] == *role))
                .map(text_in)
                .collect()
        };
        let model = body["model"].as_str().or(path.rsplit(['/', ':']).nth(1)).unwrap_or_default();
        (model.to_owned(), text_in(system) + &said_by(&["system", "developer"]), said_by(&["user"]))
    }

    pub fn opening(self) -> String {
        match self {
            Self::Anthropic => event(json!({ "type": "message_start", "message": {
                "id": "msg", "role": "assistant", "model": "m", "content": [],
                "usage": { "input_tokens": 60, "cache_read_input_tokens": 40, "output_tokens": 0 },
            } })),
            _ => String::new(),
        }
    }

    pub fn block_start(self, is_reasoning: bool) -> String {
        let index = u8::from(!is_reasoning);
        match (self, is_reasoning) {
            (Self::Anthropic, true) => event(
                json!({ "type": "content_block_start", "index": 0, "content_block": { "type": "thinking", "thinking": "" } }),
            ),
            (Self::Anthropic, false) => {
                event(json!({ "type": "content_block_stop", "index": 0 }))
                    + &event(
                        json!({ "type": "content_block_start", "index": 1, "content_block": { "type": "text", "text": "" } }),
                    )
            }
            (Self::Responses, _) => {
                event(json!({ "type": "response.output_item.added", "output_index": index, "item": {
                "id": format!("item{index}"), "type": if is_reasoning { "reasoning" } else { "message" }, "role": "assistant", "content": [], "summary": [],
            } }))
            }
            _ => String::new(),
        }
    }

    pub fn delta(self, text: &str, is_reasoning: bool) -> String {
        let index = u8::from(!is_reasoning);
        let either = |reasoning: &'static str, answer: &'static str| {
            if is_reasoning { reasoning } else { answer }
        };
        event(match self {
            Self::Chat => {
                json!({ "choices": [{ "index": 0, "delta": { either("reasoning_content", "content"): text } }] })
            }
            Self::Responses => json!({
                "type": either("response.reasoning_summary_text.delta", "response.output_text.delta"),
                "item_id": format!("item{index}"), "output_index": index, either("summary_index", "content_index"): 0, "delta": text,
            }),
            Self::Anthropic => json!({
                "type": "content_block_delta", "index": index,
                "delta": { "type": either("thinking_delta", "text_delta"), either("thinking", "text"): text },
            }),
            Self::Gemini => {
                json!({ "candidates": [{ "content": { "role": "model", "parts": [{ "text": text, "thought": is_reasoning }] } }] })
            }
        })
    }

    pub fn error(self, message: &str) -> String {
        event(match self {
            Self::Chat | Self::Gemini => json!({ "error": { "code": 503, "message": message } }),
            Self::Responses => {
                json!({ "type": "response.failed", "response": { "id": "r", "status": "failed", "error": { "code": "server_error", "message": message } } })
            }
            Self::Anthropic => {
                json!({ "type": "error", "error": { "type": "overloaded_error", "message": message } })
            }
        })
    }

    fn lookup(self, number: usize, name: &str, arguments: &Value) -> String {
        let (id, index, text) = (format!("call_{}", fastrand::u32(..)), number + 2, arguments.to_string());
        match self {
            Self::Chat => event(json!({ "choices": [{ "index": 0, "delta": { "tool_calls": [
                { "index": number, "id": id, "type": "function", "function": { "name": name, "arguments": text } },
            ] } }] })),
            Self::Responses => {
                let item = json!({ "id": format!("fc_{id}"), "type": "function_call", "call_id": id, "name": name, "arguments": text, "status": "completed" });
                ["added", "done"].map(|step| event(json!({ "type": format!("response.output_item.{step}"), "output_index": index, "item": item }))).concat()
            }
            Self::Anthropic => [
                json!({ "type": "content_block_start", "index": index, "content_block": { "type": "tool_use", "id": id, "name": name, "input": {} } }),
                json!({ "type": "content_block_delta", "index": index, "delta": { "type": "input_json_delta", "partial_json": text } }),
                json!({ "type": "content_block_stop", "index": index }),
            ].map(event).concat(),
            Self::Gemini => event(json!({ "candidates": [{ "content": { "role": "model", "parts": [{ "functionCall": { "name": name, "args": arguments } }] } }] })),
        }
    }

    pub fn ending(self, reply: &Reply) -> String {
        let text_end =
            matches!(self, Self::Anthropic).then(|| event(json!({ "type": "content_block_stop", "index": 1 })));
        let lookups =
            reply.lookups.iter().enumerate().map(|(number, (name, arguments))| self.lookup(number, name, arguments));
        text_end.into_iter().chain(lookups).collect::<String>() + &self.terminal_event(reply)
    }

    fn terminal_event(self, reply: &Reply) -> String {
        let either = |length: &'static str, complete: &'static str| match complete {
            _ if reply.length => length,
            "stop" if !reply.lookups.is_empty() => "tool_calls",
            "end_turn" if !reply.lookups.is_empty() => "tool_use",
            _ => complete,
        };
        let usage = |usage: Value| if reply.no_usage { Value::Null } else { usage };
        match self {
            Self::Chat => {
                let usage = usage(
                    json!({ "prompt_tokens": reply.input_tokens.unwrap_or(100), "completion_tokens": 20, "total_tokens": 120, "prompt_tokens_details": { "cached_tokens": 40 } }),
                );
                event(
                    json!({ "choices": [{ "index": 0, "delta": {}, "finish_reason": either("length", "stop") }], "usage": usage }),
                ) + "data: [DONE]\n\n"
            }
            Self::Responses => {
                event(json!({ "type": either("response.incomplete", "response.completed"), "response": {
                "id": "r", "status": either("incomplete", "completed"), "output": [],
                "incomplete_details": reply.length.then(|| json!({ "reason": "max_output_tokens" })),
                "usage": usage(json!({ "input_tokens": 100, "output_tokens": 20, "total_tokens": 120, "input_tokens_details": { "cached_tokens": 40 } })),
            } }))
            }
            Self::Anthropic => {
                event(
                    json!({ "type": "message_delta", "delta": { "stop_reason": either("max_tokens", "end_turn") }, "usage": { "output_tokens": 20 } }),
                ) + &event(json!({ "type": "message_stop" }))
            }
            Self::Gemini => event(json!({
                "candidates": [{ "content": { "role": "model", "parts": [] }, "finishReason": either("MAX_TOKENS", "STOP") }],
                "usageMetadata": usage(json!({ "promptTokenCount": 100, "cachedContentTokenCount": 40, "candidatesTokenCount": 20, "totalTokenCount": 120 })),
            })),
        }
    }
}
