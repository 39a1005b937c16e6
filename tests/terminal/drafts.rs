//! A small model's JSON: bounded, cut, repeated or misshapen, it never reaches the user raw.

use serde_json::{Value, json};

use crate::{TOPIC, count, support::*, warned};

const SCHEMA: &str = "/response_format/json_schema/schema";

/// The longest reply that a schema allows.
fn longest(schema: &Value) -> Value {
    let bound = |keyword: &str| schema[keyword].as_u64().unwrap_or_else(|| panic!("unbounded: {schema}")) as usize;
    match schema["type"].as_str().unwrap() {
        _ if schema["enum"].is_array() => schema["enum"][0].clone(),
        "object" => {
            schema["properties"].as_object().unwrap().iter().map(|(name, field)| (name, longest(field))).collect()
        }
        "array" => json!(vec![longest(&schema["items"]); bound("maxItems")]),
        "string" => json!("x".repeat(bound("maxLength"))),
        _ => json!(10),
    }
}

fn longest_bytes(call: &Call) -> usize {
    longest(call.body.pointer(SCHEMA).unwrap()).to_string().len()
}

async fn concluded(script: impl Fn(&Call) -> Reply + Send + Sync + 'static) -> (Server, Value) {
    let server =
        Server::start(move |call| if call.task == Task::Conclusion { script(call) } else { call.usual() }).await;
    let meeting = Sandbox::seated(&server, &["Ada", "Bo"]).json(&["brainstorm", TOPIC, "--yes"]).await;
    (server, meeting)
}

#[tokio::test]
async fn the_longest_reply_fits_the_allowance_and_claude_is_sent_no_bounds() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy", "Di"]);
    sandbox.configure(|config| config["providers"]["desk"]["models"] = json!([{ "id": "chair", "maxTokens": 1856 }]));
    sandbox.json(&["lab", TOPIC, "--yes"]).await;
    for task in [Task::Overview(1), Task::Conclusion] {
        let bytes = longest_bytes(&server.calls_to("chair", task)[0]);
        assert!((2 * 1856..4 * 1856).contains(&bytes), "{task:?}: {bytes}");
    }
    for (api, model, pointer) in [
        ("anthropic-messages", "big", "/output_config/format/schema"),
        ("openai-completions", "anthropic/claude", SCHEMA),
    ] {
        sandbox.configure(|config| config["providers"]["desk"]["api"] = json!(api));
        sandbox.json(&["brainstorm", TOPIC, "--model", &format!("desk/{model}")]).await;
        let schema = server.calls_to(model, Task::Overview(1))[0].body.pointer(pointer).unwrap().to_string();
        assert!(schema.contains("opposite") && !schema.contains("max") && !schema.contains("minItems"), "{schema}");
    }
}

#[tokio::test]
async fn a_service_that_rejects_bounds_still_gets_the_schema() {
    let (server, meeting) =
        concluded(|call| match call.body.pointer(SCHEMA).unwrap().to_string().contains("maxItems") {
            true => Reply::error(400, "invalid_request_error", "maxItems is not permitted"),
            false => call.usual(),
        })
        .await;
    assert_eq!((server.calls_to("chair", Task::Conclusion).len(), count(&meeting["citations"])), (2, 2));
}

#[tokio::test]
async fn a_cut_draft_is_asked_for_shorter_and_keeps_its_finished_points_each_once() {
    let (server, meeting) = concluded(|call| {
        let point = |text: &str| json!({ "text": text, "citations": vec![call.cite("Ada", 3); 8] });
        let reasons: Vec<Value> =
            ["It is cheap.", "It works.", "it is cheap"].into_iter().cycle().take(21).map(point).collect();
        let whole =
            json!({ "decision": [point("Stay.")], "reasons": reasons, "disputed": [point("Half a poi")] }).to_string();
        Reply { length: true, ..Reply::text(&whole[..whole.find("a poi").unwrap()]) }
    })
    .await;
    let [first, second] = &server.calls_to("chair", Task::Conclusion)[..] else { panic!() };
    assert!(2 * longest_bytes(second) < longest_bytes(first) && !second.prompt.contains("It is cheap"));
    let draft = meeting["draft"].as_str().unwrap();
    assert!(
        draft.contains("Stay. [^1]\n\n## Why\n\n- It is cheap. [^1]\n- It works. [^1]\n\n## Attendance"),
        "{draft}"
    );
    assert!(draft.contains("Cut short") && !draft.contains('{') && warned(&meeting).is_empty(), "{draft}");
}

#[tokio::test]
async fn a_draft_that_loops_is_stopped_and_asked_for_again() {
    let (_, meeting) = concluded(|call| match call.is_repair() {
        true => call.usual(),
        false => Reply::text(format!(r#"{{"decision": [{}"#, r#"{"text": "Round and round."}, "#.repeat(500)))
            .ending_after(&Gate::closed()),
    })
    .await;
    assert!(meeting["draft"].as_str().unwrap().contains("Stay on Postgres.") && warned(&meeting).is_empty());
}

#[tokio::test]
async fn raw_json_is_never_a_draft_or_an_overview() {
    for (reply, words, warning) in [
        (r#"{"verdict": {"stay": true}}"#, "own last summaries", "facilitator-failed"),
        ("Sure:\n```json\n[{\"stay\": true}]\n```", "own last summaries", "facilitator-failed"),
        (r#"{"decision": [{"text": "Stay, because it is ch"#, "Stay, because it is ch", "unchecked"),
    ] {
        let server =
            Server::start(move |call| if call.model == "chair" { Reply::text(reply) } else { call.usual() }).await;
        let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
        let meeting = sandbox.json(&["brainstorm", TOPIC, "--yes"]).await;
        assert!(meeting["draft"].as_str().unwrap().contains(words) && warned(&meeting) == [warning; 4], "{meeting:#}");
        for file in ["conclusion.draft.md", "transcript.md"] {
            assert!(!read(sandbox.meeting().join(file)).contains('{'), "{file} of {reply}");
        }
    }
}

#[tokio::test]
async fn with_no_terminal_a_line_says_what_is_still_under_way() {
    let gate = Gate::closed();
    let held = gate.clone();
    let server =
        Server::start(
            move |call| if call.task == Task::Conclusion { call.usual().ending_after(&held) } else { call.usual() },
        )
        .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let mut child = sandbox.command(&["brainstorm", TOPIC, "--yes"]).spawn().unwrap();
    let mut lines = tokio::io::AsyncBufReadExt::lines(tokio::io::BufReader::new(child.stderr.take().unwrap()));
    while !lines.next_line().await.unwrap().unwrap().contains("● Conclusion: writing") {}
    gate.open();
    assert!(child.wait().await.unwrap().success());
}

#[tokio::test]
async fn a_title_that_only_names_the_round_is_passed_over() {
    let server = Server::start(|call| match call.task {
        Task::Overview(1) => Reply::json(json!({ "overview": "Split.", "title": "Round 1 overview" })),
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.json(&["brainstorm", &TOPIC.repeat(3), "--yes"]).await;
    assert_eq!(meeting["title"], "A short title");
}
