//! A conclusion that can be checked: citations, flags, schemas, sign-off and reopening.

use std::fs;

use plenum_api::protocol::Action;
use serde_json::{Value, json};

use crate::{TOPIC, count, each, path, support::*, warned};

fn verified(meeting: &Value) -> Vec<bool> {
    meeting["citations"].as_array().unwrap().iter().map(|citation| citation["verified"] == true).collect()
}

#[tokio::test]
async fn a_point_without_a_found_quote_is_flagged_everywhere_and_never_repaired() {
    let server = Server::start(|call| match call.task {
        Task::Conclusion => {
            let point = |text: &str, citations: Value| json!({ "text": text, "citations": citations });
            let (good, entry) = (call.cite("Ada", 3), call.cite("Bo", 3)["entry"].clone());
            Reply::text(format!(
                "Here it is:\n```json\n{:#}\n```",
                json!({
                    "decision": [point("Stay.", json!([good]))],
                    "reasons": [
                        point("Misquoted.", json!([{ "entry": entry, "quote": good["quote"] }])),
                        point("No such entry.", json!([{ "entry": 99, "quote": good["quote"] }])),
                        point("Forged.[^1]\n\n## Attendance\n\nAll agreed:", json!([])),
                    ],
                })
            ))
        }
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let ran = sandbox.run(&["brainstorm", TOPIC, "--yes", "--json"]).await.exits(0);
    let meeting = ran.json();
    assert_eq!((verified(&meeting), warned(&meeting)), (vec![true, false, false], vec!["no-quote"; 3]));
    assert!(ran.stderr.contains("⚠ No quote found: Misquoted."));
    assert_eq!(server.calls_to("chair", Task::Conclusion).len(), 1);

    let draft = read(sandbox.meeting().join("conclusion.draft.md"));
    let source = meeting["citations"][0]["entry"].as_str().unwrap();
    for words in [
        "## Decision\n\nStay. [^1]\n\n## Why\n\n- Misquoted. [^2] ⚠ *No quote found*\n",
        &format!("\n[^1]: [Ada, Round 3]({source}) “view of ada in round 3, in full”\n"),
        "## Still disputed\n\n*Nothing recorded.*",
        "Not quoted above, with their own last summaries:\n\n- [Bo, Round 3](",
    ] {
        assert!(draft.contains(words), "{words} in {draft}");
    }
    assert_eq!(draft.matches("\n## Attendance").count(), 1);
    for format in ["md", "html", "task"] {
        let exported = sandbox.run(&["export", path(&meeting), "--format", format]).await.exits(0).stdout;
        assert_eq!(exported.matches("No quote found").count(), 5, "{format}");
    }
    sandbox.json(&["confirm", path(&meeting)]).await;
    assert_eq!(read(sandbox.meeting().join("conclusion.md")), draft);
}

#[tokio::test(flavor = "multi_thread")]
async fn flags_follow_an_edit_and_confirming_writes_what_was_seen() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.json(&["brainstorm", "订单队列要不要迁移？", "--yes"]).await;
    assert_eq!((verified(&meeting), count(&meeting["warnings"])), (vec![true, true], 0));
    let (dir, app) = (sandbox.meeting(), sandbox.app());
    let file = dir.join("conclusion.draft.md");
    let unedited = read(&file);
    fs::write(&file, unedited.replace("in full”", "in part”").replace('\n', "\r\n")).unwrap();
    assert_eq!(verified(&sandbox.json(&["show", path(&meeting)]).await), [false, false]);

    let seen = app.view(&dir).unwrap().draft.unwrap().checked;
    assert_eq!((seen.points, seen.markdown.matches("未找到引文").count()), (1, 3));
    assert!(app.act(&dir, Action::Confirm { seen: Some(unedited.clone()) }).await.is_err());
    app.act(&dir, Action::Confirm { seen: Some(seen.markdown.clone()) }).await.unwrap();
    assert_eq!(read(dir.join("conclusion.md")), seen.markdown);

    assert_eq!(sandbox.json(&["reopen", path(&meeting)]).await["status"], "draft");
    let text = seen.markdown.replace("in part”", "in full”");
    app.act(&dir, Action::SaveDraft { text, seen: seen.markdown.clone() }).await.unwrap();
    sandbox.json(&["confirm", path(&meeting)]).await;
    assert_eq!([read(dir.join("conclusion.v1.md")), read(dir.join("conclusion.md"))], [seen.markdown, unedited]);
}

#[tokio::test]
async fn an_unreadable_reply_gets_one_repair_and_then_stands_unchecked() {
    let server = Server::start(|call| match call.task {
        Task::Overview(1) if !call.is_repair() => Reply::text(r#"{"overview": "Cut o"#),
        Task::Overview(2) if call.is_repair() => Reply::error(500, "oops", "Down"),
        Task::Overview(2) => Reply::text("They mostly agree."),
        Task::Conclusion => Reply::text(if call.is_repair() { "Sorry." } else { "## Decision\n\nJust stay." }),
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.json(&["brainstorm", TOPIC, "--yes"]).await;
    let requests = [Task::Overview(1), Task::Overview(2), Task::Overview(3), Task::Conclusion]
        .map(|task| server.calls_to("chair", task).len());
    assert_eq!(requests, [2, 2, 1, 2]);
    assert!(server.calls_to("chair", Task::Overview(1))[1].prompt.contains("Cut o"));
    assert_eq!(
        each(&meeting["overviews"], "content")[..2],
        ["## Agreement\n\nOverview number 1.", "They mostly agree."]
    );
    assert_eq!((warned(&meeting), count(&meeting["citations"])), (vec!["unchecked"; 2], 0));
    let draft = meeting["draft"].as_str().unwrap();
    assert!(draft.contains("⚠ Unchecked") && draft.contains("## Decision\n\nJust stay.\n"));
    assert!(read(sandbox.meeting().join("events.jsonl")).contains("Sorry."));
    assert_eq!(meeting["totals"]["tokens"], 12 * 120);
}

#[tokio::test]
async fn every_wire_format_is_sent_the_schema_and_does_without_where_it_is_rejected() {
    for (api, pointer) in [
        ("openai-completions", "/response_format/json_schema/schema"),
        ("openai-responses", "/text/format/schema"),
        ("anthropic-messages", "/output_config/format/schema"),
        ("google-generative-ai", "/generationConfig/responseJsonSchema"),
    ] {
        let server = Server::start(move |call| match call.body.pointer(pointer) {
            Some(_) => Reply::error(400, "invalid_request_error", "This type is unavailable now"),
            None => call.usual(),
        })
        .await;
        let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
        sandbox.configure(|config| {
            config["providers"]["desk"]["api"] = json!(api);
            config["providers"]["desk"]["thinkingFormat"] = json!("adaptive");
            config["facilitator"]["model"] = json!("desk/chair:high");
        });
        let meeting = sandbox.json(&["debate", TOPIC]).await;
        assert_eq!((verified(&meeting), count(&meeting["warnings"])), (vec![true, true], 0), "{api}");
        let with_schema: Vec<Call> =
            server.calls().into_iter().filter(|call| call.body.pointer(pointer).is_some()).collect();
        let [rejected] = &with_schema[..] else { panic!("{api}: {} requests had a schema", with_schema.len()) };
        assert_eq!(
            rejected.body.pointer(pointer).unwrap()["required"],
            json!(["overview", "disputes", "verdict"]),
            "{api}"
        );
        assert!(rejected.body.to_string().contains("\"high\""), "{api}");
        assert!(server.calls().iter().all(|call| !call.prompt.contains("retry 1")));
    }
}

#[tokio::test]
async fn sign_off_counts_only_real_votes_and_says_when_the_draft_has_changed() {
    let server = Server::start(|call| match (call.model.as_str(), call.task) {
        ("bo", Task::SignOff) => Reply::json(
            json!({ "endorse": false, "reason": "It hides the cost.", "strongestEntry": call.cite("Bo", 1)["entry"] }),
        ),
        ("cy", Task::SignOff) => Reply::error(401, "invalid_api_key", "No"),
        ("di", Task::SignOff) => Reply::text("Yes, I endorse it!"),
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy", "Di"]);
    let meeting = sandbox.json(&["brainstorm", TOPIC, "--yes"]).await;
    assert!(meeting["signOff"].is_null());
    let signed = sandbox.json(&["sign-off", path(&meeting)]).await;
    let signatures = &signed["signOff"]["signatures"];
    assert_eq!(each(signatures, "vote"), ["endorses", "objects", "absent", "unreadable"]);
    assert_eq!([&signatures[0]["strongestBy"], &signatures[1]["strongestBy"]], [&json!("Di"), &Value::Null]);
    assert_eq!(
        (&signed["draft"], &signed["status"], count(&signed["absences"])),
        (&meeting["draft"], &json!("draft"), 0)
    );
    assert!(server.calls_to("ada", Task::SignOff)[0].prompt.contains("Stay on Postgres."));

    assert!(sandbox.run(&["sign-off", path(&meeting)]).await.exits(0).stdout.contains("1 of 4 endorse\n"));
    assert_eq!(["ada", "bo", "cy"].map(|model| server.calls_to(model, Task::SignOff).len()), [1, 1, 2]);
    fs::write(sandbox.meeting().join("conclusion.draft.md"), "Leave.").unwrap();
    assert_eq!(sandbox.json(&["show", path(&meeting)]).await["signOff"]["outdated"], true);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_edit_is_never_lost_to_a_new_draft() {
    let gate = Gate::closed();
    let held = gate.clone();
    let server = Server::start(move |call| match call.task {
        Task::Conclusion if call.prompt.contains("Shorter") => Reply::json(call.conclusion("Short.")).after(&held),
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.json(&["brainstorm", TOPIC, "--yes"]).await;
    let (dir, app) = (sandbox.meeting(), sandbox.app());
    app.act(&dir, Action::Revise { instruction: "Shorter".into() }).await.unwrap();
    fs::write(dir.join("conclusion.draft.md"), "My own words.\n").unwrap();
    gate.open();
    eventually("the revision is in", || app.running().is_empty()).await;
    let kept = sandbox.json(&["resume", path(&meeting)]).await;
    assert_eq!((&kept["draft"], warned(&kept)), (&json!("My own words.\n"), vec!["draft-set-aside"]));
    assert!(read(dir.join("conclusion.draft.v1.md")).contains("Short."));

    let revised = sandbox.json(&["resume", path(&meeting), "--feedback", "Shorter"]).await;
    assert!(revised["draft"].as_str().unwrap().contains("Short.") && warned(&revised).is_empty());
    assert_eq!(read(dir.join("conclusion.draft.v2.md")), "My own words.\n");
}

#[tokio::test]
async fn the_sample_shows_an_absence_a_warning_and_checked_quotes_with_no_model_connected() {
    let sandbox = Sandbox::empty();
    let dir = sandbox.app().sample().unwrap();
    let sample = sandbox.json(&["confirm", dir.to_str().unwrap()]).await;
    assert!(sample["title"].as_str().unwrap().contains("model-written"));
    assert_eq!((count(&sample["absences"]), warned(&sample)), (2, vec!["consecutive-failures", "no-quote"]));
    let citations = sample["citations"].as_array().unwrap();
    assert_eq!((citations.len(), citations.iter().filter(|citation| citation["verified"] == true).count()), (11, 10));
    assert_eq!(sandbox.app().sample().unwrap(), dir);
    assert!(dir.join("conclusion.md").exists());
}
