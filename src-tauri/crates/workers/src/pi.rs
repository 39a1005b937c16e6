//! The worker that runs one pi process for an attempt, with the same streaming, failures and usage as over HTTP.

use std::{io::Write, sync::LazyLock};

use plenum_common::message;
use plenum_config::{
    Route, Target,
    pi::{Output, Pi, Process, TOOLS_EXTENSION},
};
use plenum_evidence::ToolUse;
use plenum_meeting::{Failure, FailureKind, ModelRef, Usage};
use regex::Regex;
use serde_json::{Value, json};
use tempfile::TempPath;

use crate::{
    AccessLevel, Capabilities, Delta, Request, classify,
    received::Received,
    usage,
    worker::{Ending, Worker},
};

struct ThroughPi<'a> {
    pi: &'a Pi,
    target: &'a Target,
}

pub(super) fn serving(target: &Target) -> Option<Box<dyn Worker + '_>> {
    let Route::Pi(pi) = &target.route else { return None };
    Some(Box::new(ThroughPi { pi, target }))
}

#[async_trait::async_trait]
impl Worker for ThroughPi<'_> {
    fn capabilities(&self) -> Capabilities {
        Capabilities { images: false, schema: false, access: AccessLevel::Read }
    }

    fn model(&self) -> &ModelRef {
        &self.target.model
    }

    fn secrets(&self) -> Vec<String> {
        self.pi.secrets()
    }

    async fn stream(&self, request: Request<'_>, received: &mut Received<'_>) -> Result<Ending, Failure> {
        let (Self { pi, target }, prompt) = (self, request.prompt);
        let system = temporary(&prompt.system, ".md")?;
        let definitions = received.tool_use.as_ref().map(ToolUse::definitions);
        let extension = definitions.as_ref().map(|_| temporary(TOOLS_EXTENSION, ".mjs")).transpose()?;
        // Only in RPC mode can an extension ask its host something, which keeps the tools in Plenum.
        let mut command = pi.command(if extension.is_some() { "rpc" } else { "json" }, extension.is_some());
        command.arg("--system-prompt").arg(&system).args(["--append-system-prompt", ""]);
        command.args(["--model", &target.model.to_string()]);
        let (input, inputs) = std::sync::mpsc::channel();
        let opening = if let Some(extension) = &extension {
            command.arg("--extension").arg(extension).env("PLENUM_TOOLS", json!(definitions).to_string());
            format!("{}\n", json!({ "type": "prompt", "message": prompt.text() }))
        } else {
            command.arg("-p");
            prompt.text()
        };
        input.send(opening).ok();
        // Without tools, pi waits for the end of its input.
        let input = extension.is_some().then_some(input);
        let (sender, mut outputs) = tokio::sync::mpsc::channel(64);
        let _process = Process::start(command, inputs, move |output| sender.blocking_send(output).is_ok());
        let (mut steps, mut calls_left) = (0, 0_usize);
        loop {
            let event = match outputs.recv().await {
                Some(Output::Event(event)) => event,
                Some(Output::Ended { complaint }) => return Err(exit_failure(&complaint, self)),
                None => return Err(Failure::new(FailureKind::Crash, message!("pi-gave-no-reply"))),
            };
            let update = &event["assistantMessageEvent"];
            match (update["type"].as_str(), update["delta"].as_str()) {
                (Some("text_delta"), Some(text)) => received.push(Delta::Text(text))?,
                (Some("thinking_delta"), Some(text)) => received.push(Delta::Reasoning(text))?,
                _ => {}
            }
            let (message, field) = (&event["message"], |name: &str| event[name].as_str().unwrap_or_default());
            match (event["type"].as_str(), &input) {
                (Some("response"), _) if event["success"] == false => return Err(exit_failure(field("error"), self)),
                (Some("extension_ui_request"), Some(input)) if event["method"] == "input" => {
                    let arguments = serde_json::from_str(field("placeholder")).unwrap_or_default();
                    let result = received.look_up(field("title"), arguments).await?;
                    calls_left = calls_left.saturating_sub(1);
                    if calls_left == 0 && !received.may_look_up(steps) {
                        return Ok(Ending::OutOfLookups);
                    }
                    if calls_left == 0 {
                        // Again, now that the size of what pi will send is known.
                        received.meter.void();
                        received.ask_budget().await?;
                    }
                    let response = json!({ "type": "extension_ui_response", "id": event["id"], "value": result });
                    input.send(format!("{response}\n")).ok();
                }
                (Some("message_end"), _) if message["role"] == "assistant" => {
                    match usage(&message["usage"], target) {
                        usage if message["stopReason"] == "error" => received.meter.hear_usage(usage),
                        usage => received.count(usage),
                    }
                    // Ending pi at its first reply that is no lookup also keeps it from retrying by itself.
                    if message["stopReason"] != "toolUse" || input.is_none() {
                        return conclude(message, self, received);
                    }
                    // Calls that pi turns down by itself never get here, but count all the same.
                    if !received.may_look_up(steps) {
                        received.push(Delta::Lookup(""))?;
                        return Ok(Ending::OutOfLookups);
                    }
                    received.ask_budget().await?;
                    steps += 1;
                    calls_left = parts(message).filter(|part| part["type"] == "toolCall").count();
                }
                _ => {}
            }
        }
    }
}

fn parts(message: &Value) -> impl Iterator<Item = &Value> {
    message["content"].as_array().into_iter().flatten()
}

fn temporary(text: &str, ending: &str) -> Result<TempPath, Failure> {
    let file = tempfile::Builder::new().suffix(ending).tempfile();
    file.and_then(|mut file| file.write_all(text.as_bytes()).map(|()| file.into_temp_path()))
        .map_err(|cause| Failure::new(FailureKind::Crash, message!("cannot-write-temporary-file", cause)))
}

fn conclude(message: &Value, pi: &ThroughPi, received: &mut Received<'_>) -> Result<Ending, Failure> {
    let (asked, text) = (pi.model(), |field: &str| message[field].as_str());
    // pi matches names loosely and lowers a level without a word, so what ran is taken from its report.
    received.ran = Some(ModelRef {
        provider: text("provider").unwrap_or(&asked.provider).to_owned(),
        id: text("model").unwrap_or(&asked.id).to_owned(),
        thinking: asked.thinking.map(|level| serde_json::from_value(message["thinkingLevel"].clone()).unwrap_or(level)),
    });
    received.text = parts(message).filter_map(|part| part["text"].as_str()).collect();
    match text("stopReason") {
        Some("stop") => Ok(Ending::Complete),
        Some("length") => Ok(Ending::Length),
        Some("toolUse") => Err(classify::no_tools()),
        reason => Err(provider_failure(text("errorMessage").or(reason).unwrap_or_default(), pi)),
    }
}

fn usage(reported: &Value, target: &Target) -> Usage {
    let count = |field: &str| reported[field].as_u64().unwrap_or(0);
    // pi counts cached tokens apart, and writes zeros for what it does not know.
    let input = count("input").saturating_add(count("cacheRead")).saturating_add(count("cacheWrite"));
    let usage = usage::priced([input, count("cacheRead"), count("cacheWrite"), count("output")].map(Some), target.cost);
    Usage { usd: reported["cost"]["total"].as_f64().filter(|usd| *usd > 0.0).or(usage.usd), ..usage }
}

/// pi flattens a provider's error into one line, which usually starts with the status.
fn provider_failure(message: &str, pi: &ThroughPi) -> Failure {
    static STATUS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?s)^(?:[^{:]{0,40}\()?([345][0-9][0-9])\)?:? *(.*)").unwrap());
    match STATUS.captures(message) {
        Some(parts) => classify::from_body(parts[1].parse().ok(), &parts[2], pi),
        None if message.contains("content_filter") => classify::refusal(),
        None => classify::from_body(None, message, pi),
    }
}

/// pi ended with no reply. It does so for a missing key or an unknown provider, or when it crashes.
fn exit_failure(complaint: &str, pi: &ThroughPi) -> Failure {
    let complaint = classify::safe(complaint, pi);
    let says = |words: &[&str]| words.iter().any(|word| complaint.to_lowercase().contains(word));
    let kind = match () {
        () if says(&["api key", "/login"]) => FailureKind::Credentials,
        () if says(&["--list-models", "unknown provider"]) => FailureKind::UnknownModel,
        () => FailureKind::Crash,
    };
    classify::explained(kind, None, &complaint, pi)
}
