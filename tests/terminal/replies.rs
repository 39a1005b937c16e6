//! Each kind of reply, in each wire format, and its right result.

use std::time::Duration;

use serde_json::{Value, json};

use crate::{TOPIC, support::*};

const FORMATS: [&str; 4] = ["openai-completions", "openai-responses", "anthropic-messages", "google-generative-ai"];

struct Heard {
    meeting: Value,
    /// The requests made of the participant under test.
    calls: Vec<Call>,
    folder: String,
}

impl Heard {
    fn entry(&self) -> &Value {
        self.meeting["entries"]
            .as_array()
            .unwrap()
            .iter()
            .find(|entry| entry["speaker"] == "Bo")
            .unwrap_or(&Value::Null)
    }

    #[track_caller]
    fn assert_absent(&self, attempts: usize, reason: &str) {
        let absence = &self.meeting["absences"][0];
        assert!(
            self.entry().is_null() && absence["reason"].as_str().unwrap().contains(reason),
            "{}: {absence} lacks {reason}",
            self.calls[0].uri
        );
        assert_eq!(self.calls.len(), attempts, "{absence}");
    }
}

async fn hear_with(api: &str, reply: Reply, configure: impl FnOnce(&mut Value)) -> Heard {
    let server = Server::start(move |call| if call.model == "bo" { reply.clone() } else { call.usual() }).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    sandbox.configure(|config| {
        config["providers"]["wire"] = json!({ "api": api, "baseUrl": server.url, "apiKey": "sk-very-secret" });
        config["participants"][1]["model"] = json!("wire/bo");
        configure(config);
    });
    let ran = sandbox.run(&["brainstorm", TOPIC, "--json"]).await;
    let folder = files_under(&sandbox.meeting())
        .into_values()
        .map(|bytes| String::from_utf8(bytes).unwrap())
        .collect::<String>();
    assert!(![&folder, &ran.stdout, &ran.stderr].iter().any(|text| text.contains("sk-very-secret")));
    Heard { meeting: ran.json(), calls: server.calls_to("bo", Task::Turn(1)), folder }
}

async fn hear(api: &str, reply: Reply) -> Heard {
    hear_with(api, reply, |_| {}).await
}

#[tokio::test]
async fn an_answer_is_an_entry_whatever_it_discusses_and_however_it_is_chunked() {
    let text = "Error: the job failed with a timeout. 缓存🦊 <think> is a tag.";
    for api in FORMATS {
        let heard = hear(api, Reply { reasoning: "Private musing.".into(), bytewise: true, ..Reply::text(text) }).await;
        let entry = heard.entry();
        assert_eq!(
            (&entry["content"], &entry["summary"]),
            (&json!(text), &json!("Error: the job failed with a timeout.")),
            "{api}: {}",
            heard.meeting
        );
        assert_eq!(entry["usage"], json!({ "input": 100, "cached": 40, "output": 20, "usd": null }), "{api}");
        assert!(!heard.folder.contains("Private musing."));
        assert!(heard.calls[0].system.contains("The role of Bo.") && heard.calls[0].prompt.contains(TOPIC), "{api}");
    }
}

#[tokio::test]
async fn a_stop_for_length_is_an_entry_marked_as_cut_short() {
    for api in FORMATS {
        let heard = hear(api, Reply { length: true, ..Reply::text("So far so") }).await;
        assert!(heard.entry()["cutShort"] == true && heard.folder.contains("Cut short"), "{api}");
    }
}

#[tokio::test]
async fn half_an_answer_is_no_entry() {
    for api in FORMATS {
        hear(api, Reply { cut: true, ..Reply::text("Half an") }).await.assert_absent(3, "closed before");
        hear(api, Reply { error_event: Some("Try later".into()), ..Reply::text("Half an") })
            .await
            .assert_absent(3, "Try later");
    }
}

#[tokio::test]
async fn reasoning_alone_is_no_contribution_and_is_kept_in_the_details() {
    for api in FORMATS {
        for reply in [
            Reply { reasoning: "Only musing.".into(), ..Reply::text(" \n") },
            Reply::text("<think>Only musing.</think>"),
        ] {
            let heard = hear(api, reply).await;
            heard.assert_absent(3, "ended without a contribution");
            assert!(heard.folder.contains("Only musing."));
        }
    }
}

#[tokio::test]
async fn status_200_with_an_error_or_a_page_shows_the_providers_message() {
    for api in FORMATS {
        hear(api, Reply::error(200, "upstream", "Upstream is away")).await.assert_absent(3, "Upstream is away");
        let page = Reply::raw(200, "text/html", "<html><head><title>Sign in to the network</title></head></html>");
        hear(api, page).await.assert_absent(3, "Sign in to the network");
    }
}

#[tokio::test]
async fn the_status_and_code_decide_whether_to_retry() {
    for (status, code, message, attempts, reason) in [
        (408, "", "Slow", 3, "408, Slow"),
        (409, "", "Conflict", 3, "409"),
        (502, "", "Bad gateway", 3, "502"),
        (429, "rate_limit_exceeded", "Rate limit reached", 3, "429, Rate limit reached"),
        (429, "insufficient_quota", "You exceeded your quota", 1, "Add credit at wire"),
        (401, "", "Incorrect key sk-very-secret", 1, "Check the key for wire"),
        (403, "", "Forbidden", 1, "Check the key"),
        (404, "model_not_found", "No such model", 1, "Check the model id bo"),
        (400, "content_filter", "Filtered", 1, "Reword the question"),
        (400, "context_length_exceeded", "Too long", 1, "larger context"),
    ] {
        for api in ["openai-completions", "anthropic-messages"] {
            hear(api, Reply::error(status, code, message)).await.assert_absent(attempts, reason);
        }
    }
}

#[tokio::test]
async fn a_refusal_in_any_format_is_no_entry_and_is_not_retried() {
    let chat =
        |delta: Value, reason: &str| json!({ "choices": [{ "index": 0, "delta": delta, "finish_reason": reason }] });
    let message = json!({ "id": "i", "type": "message", "role": "assistant", "content": [{ "type": "refusal", "refusal": "No." }] });
    let opening =
        json!({ "type": "message_start", "message": { "id": "m", "role": "assistant", "model": "m", "content": [] } });
    for (api, events) in [
        (FORMATS[0], vec![chat(json!({ "refusal": "No." }), "stop")]),
        (FORMATS[0], vec![chat(json!({ "content": "Half" }), "content_filter")]),
        (
            FORMATS[1],
            vec![
                json!({ "type": "response.completed", "response": { "id": "r", "status": "completed", "output": [message] } }),
            ],
        ),
        (
            FORMATS[2],
            vec![
                opening,
                json!({ "type": "message_delta", "delta": { "stop_reason": "refusal" } }),
                json!({ "type": "message_stop" }),
            ],
        ),
        (FORMATS[3], vec![json!({ "promptFeedback": { "blockReason": "SAFETY" } })]),
    ] {
        let stream: String = events.iter().map(|event| format!("data: {event}\n\n")).collect();
        hear(api, Reply::raw(200, "text/event-stream", stream)).await.assert_absent(1, "refused to answer");
    }
}

#[tokio::test]
async fn a_very_long_retry_after_is_shown_and_not_slept_through() {
    let reply = Reply { retry_after: Some(7200), ..Reply::error(429, "rate", "Slow down") };
    hear(FORMATS[0], reply).await.assert_absent(1, "a wait of 120 min");
}

#[tokio::test]
async fn silence_fails_when_the_timeout_passes() {
    let heard = hear_with(FORMATS[0], Reply::silence(), |config| config["timeoutMs"] = json!(1000)).await;
    let absence = heard.meeting["absences"].as_array().unwrap().last().unwrap();
    assert_eq!((&absence["reason"], &absence["attempts"]), (&json!("Timed out after 1 s."), &json!(3)));
}

#[tokio::test]
async fn silence_is_timed_and_a_stream_that_keeps_coming_is_not_cut() {
    let patient = |config: &mut Value| config["silenceMs"] = json!(1000);
    let stalled = Reply::text("Half a").ending_after(&Gate::closed());
    let slow = Reply::text("Slow and steady wins the race.").paced(Duration::ZERO, 1, 10);
    let unseen = Reply::text("Thought through.").paced(Duration::from_millis(2500), 50, 1000);
    let (silent, stalled, slow, timed, thinker) = tokio::join!(
        hear_with(FORMATS[0], Reply::silence(), patient),
        hear_with(FORMATS[0], stalled, patient),
        hear_with(FORMATS[0], slow.clone(), patient),
        hear_with(FORMATS[0], slow, |config| config["timeoutMs"] = json!(1000)),
        hear_with(FORMATS[0], unseen, |config| {
            (config["silenceMs"], config["participants"][1]["model"]) = (json!(1000), json!("wire/bo:xhigh"))
        }),
    );
    silent.assert_absent(3, "Nothing came for 2 s");
    stalled.assert_absent(3, "Nothing came for 1 s");
    timed.assert_absent(3, "Timed out after 1 s");
    assert_eq!([&slow.entry()["attempt"], &thinker.entry()["attempt"]], [1, 1]);
}

#[tokio::test]
async fn a_reply_that_loops_is_stopped_early() {
    for said in ["I agree. ", "我同意。"] {
        let looping = Reply::text(said.repeat(1000)).ending_after(&Gate::closed());
        hear(FORMATS[0], looping.clone()).await.assert_absent(1, "repeated itself");
        let thinking = Reply { reasoning: looping.text.clone(), text: String::new(), ..looping };
        hear(FORMATS[0], thinking).await.assert_absent(1, "repeated itself");
    }
    let table: String = (0..2000).map(|row| format!("| {row} | 0 | 0 |\n")).collect();
    assert_eq!(hear(FORMATS[0], Reply::text(&table)).await.entry()["content"], table.trim());
}

#[tokio::test]
async fn a_wrapper_is_in_neither_the_entry_nor_its_summary_and_a_mentioned_tag_stays() {
    for reply in [
        "<answer>\nStay. It stops at </think> Then fails.\n</answer>",
        "<answer>Stay. It stops at </think> Then fails.",
    ] {
        let heard = hear(FORMATS[0], Reply::text(reply)).await;
        assert_eq!(
            [&heard.entry()["content"], &heard.entry()["summary"]],
            ["Stay. It stops at </think> Then fails.", "Stay."]
        );
    }
}

#[tokio::test]
async fn geminis_key_travels_in_a_header() {
    let call = hear(FORMATS[3], Reply::text("Stay.")).await.calls.remove(0);
    assert!(call.uri.ends_with(":streamGenerateContent?alt=sse"), "{}", call.uri);
    assert_eq!(call.headers["x-goog-api-key"], "sk-very-secret");
}

#[tokio::test]
async fn a_reply_that_never_ends_is_stopped() {
    hear(FORMATS[0], Reply { endless: true, ..Reply::default() }).await.assert_absent(1, "without ending");
}

#[tokio::test]
async fn missing_usage_is_unknown_and_not_zero() {
    let heard = hear(FORMATS[0], Reply { no_usage: true, ..Reply::text("Stay.") }).await;
    assert_eq!(
        (&heard.entry()["usage"]["input"], &heard.meeting["totals"]["tokensPartial"]),
        (&Value::Null, &json!(true))
    );
}

#[tokio::test]
async fn a_thinking_level_is_sent_in_each_formats_own_terms() {
    for (api, format, pointer, expected) in [
        (FORMATS[0], None, "/reasoning_effort", json!("high")),
        (FORMATS[0], Some("switch"), "/thinking/type", json!("enabled")),
        (FORMATS[0], Some("nested"), "/reasoning/effort", json!("high")),
        (FORMATS[1], None, "/reasoning/effort", json!("high")),
        (FORMATS[1], None, "/store", json!(false)),
        (FORMATS[2], None, "/thinking/budget_tokens", json!(16384)),
        (FORMATS[2], Some("adaptive"), "/output_config/effort", json!("high")),
        (FORMATS[3], None, "/generationConfig/thinkingConfig/thinkingLevel", json!("high")),
    ] {
        let heard = hear_with(api, Reply::text("Stay."), |config| {
            config["providers"]["wire"]["thinkingFormat"] = json!(format);
            config["participants"][1]["model"] = json!("wire/bo:high");
        })
        .await;
        assert_eq!(heard.calls[0].body.pointer(pointer), Some(&expected), "{api}: {}", heard.calls[0].body);
    }
}
