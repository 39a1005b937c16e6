//! One attempt as one pi process, with the same streaming, failures and usage as over HTTP.

use std::io::Write;

use plenum_common::message;
use plenum_config::{
    Target,
    pi::{Output, Pi, Process, TOOLS_EXTENSION},
};
use plenum_evidence::ToolUse;
use plenum_meeting::{Failure, FailureKind, ModelRef, Usage, prompt::Prompt};
use serde_json::{Value, json};
use tempfile::TempPath;

use super::{Delta, Ending, Received, classify, usage};

pub(super) async fn stream(
    pi: &Pi,
    target: &Target,
    prompt: &Prompt,
    received: &mut Received<impl FnMut(Delta<'_>)>,
) -> Result<Ending, Failure> {
    let system = temporary(&prompt.system, ".md")?;
    let definitions = received.tool_use.as_ref().map(ToolUse::definitions);
    let extension = definitions.as_ref().map(|_| temporary(TOOLS_EXTENSION, ".mjs")).transpose()?;
    // Only in RPC mode can an extension ask its host something, which keeps the tools in Plenum.
    let mut command = pi.command(if extension.is_some() { "rpc" } else { "json" }, extension.is_some());
    command.arg("--system-prompt").arg(&system).args([
        "--append-system-prompt",
        "",
        "--model",
        &target.model.to_string(),
    ]);
    let (input, inputs) = std::sync::mpsc::channel();
    let input = match &extension {
        Some(extension) => {
            command.arg("--extension").arg(extension).env("PLENUM_TOOLS", json!(definitions).to_string());
            input.send(format!("{}\n", json!({ "type": "prompt", "message": prompt.text() }))).ok();
            Some(input)
        }
        None => {
            command.arg("-p");
            { input }.send(prompt.text()).ok();
            None
        }
    };
    let (sender, mut outputs) = tokio::sync::mpsc::channel(64);
    let _process = Process::start(command, inputs, move |output| sender.blocking_send(output).is_ok());
    let (mut steps, mut calls_left) = (0, 0_usize);
    loop {
        let event = match outputs.recv().await {
            Some(Output::Event(event)) => event,
            Some(Output::Ended { complaint }) => return Err(classify::pi_exit(&complaint, target)),
            None => return Err(classify::pi_exit("pi ended early", target)),
        };
        let update = &event["assistantMessageEvent"];
        match (update["type"].as_str(), update["delta"].as_str()) {
            (Some("text_delta"), Some(text)) => received.push(Delta::Text(text))?,
            (Some("thinking_delta"), Some(text)) => received.push(Delta::Reasoning(text))?,
            _ => {}
        }
        let message = &event["message"];
        match (event["type"].as_str(), &input) {
            (Some("response"), _) if event["success"] == false => {
                return Err(classify::pi_exit(event["error"].as_str().unwrap_or_default(), target));
            }
            (Some("extension_ui_request"), Some(input)) if event["method"] == "input" => {
                let arguments = serde_json::from_str(event["placeholder"].as_str().unwrap_or_default());
                let result = received
                    .look_up(event["title"].as_str().unwrap_or_default(), arguments.unwrap_or_default())
                    .await?;
                calls_left = calls_left.saturating_sub(1);
                if calls_left == 0 && !received.may_look_up(steps) {
                    return Ok(Ending::OutOfLookups);
                }
                if calls_left == 0 {
                    // Again, now that the size of what pi will send is known.
                    received.meter.void();
                    received.ask_budget().await?;
                }
                input
                    .send(format!(
                        "{}\n",
                        json!({ "type": "extension_ui_response", "id": event["id"], "value": result })
                    ))
                    .ok();
            }
            (Some("message_end"), _) if message["role"] == "assistant" => {
                match usage(&message["usage"], target) {
                    usage if message["stopReason"] == "error" => received.meter.hear_usage(usage),
                    usage => received.count(usage),
                }
                // Ending pi at its first reply that is no lookup also keeps it from retrying by itself.
                if message["stopReason"] != "toolUse" || input.is_none() {
                    return conclude(message, target, received);
                }
                // Calls that pi turns down by itself never get here, but count all the same.
                if !received.may_look_up(steps) {
                    received.push(Delta::Lookup(""))?;
                    return Ok(Ending::OutOfLookups);
                }
                received.ask_budget().await?;
                steps += 1;
                calls_left = message["content"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .filter(|part| part["type"] == "toolCall")
                    .count();
            }
            _ => {}
        }
    }
}

fn temporary(text: &str, ending: &str) -> Result<TempPath, Failure> {
    let file = tempfile::Builder::new().suffix(ending).tempfile();
    file.and_then(|mut file| file.write_all(text.as_bytes()).map(|()| file.into_temp_path()))
        .map_err(|cause| Failure::new(FailureKind::Crash, message!("cannot-write-temporary-file", cause)))
}

fn conclude(
    message: &Value,
    target: &Target,
    received: &mut Received<impl FnMut(Delta<'_>)>,
) -> Result<Ending, Failure> {
    let text = |field: &str| message[field].as_str();
    // pi matches names loosely and lowers a level without a word, so what ran is taken from its report.
    received.ran = Some(ModelRef {
        provider: text("provider").unwrap_or(&target.model.provider).to_owned(),
        id: text("model").unwrap_or(&target.model.id).to_owned(),
        thinking: target
            .model
            .thinking
            .map(|asked| serde_json::from_value(message["thinkingLevel"].clone()).unwrap_or(asked)),
    });
    let parts = message["content"].as_array().into_iter().flatten();
    received.text = parts.filter_map(|part| part["text"].as_str()).collect();
    match text("stopReason") {
        Some("stop") => Ok(Ending::Complete),
        Some("length") => Ok(Ending::Length),
        Some("toolUse") => Err(super::no_tools()),
        reason => Err(classify::pi_error(text("errorMessage").or(reason).unwrap_or_default(), target)),
    }
}

fn usage(reported: &Value, target: &Target) -> Usage {
    let count = |field: &str| reported[field].as_u64().unwrap_or(0);
    // pi counts cached tokens apart, and writes zeros for what it does not know.
    let input = count("input").saturating_add(count("cacheRead")).saturating_add(count("cacheWrite"));
    let usage =
        usage::priced(Some(input), Some(count("cacheRead")), count("cacheWrite"), Some(count("output")), target.cost);
    Usage { usd: reported["cost"]["total"].as_f64().filter(|usd| *usd > 0.0).or(usage.usd), ..usage }
}
