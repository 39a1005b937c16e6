//! Every request and the whole folder of a meeting in each format. A change to either is a change that
//! users pay for or keep, so it has to be meant: review it with `cargo insta review`.

use std::fmt::Write;

use serde_json::json;

use crate::{TOPIC, support::*};

/// Feedback, an absence, a follow-up, a revision and a sign-off.
async fn pin(name: &str, start: &[&str]) {
    let server = Server::start(|call| match call.task {
        _ if call.is("cy", 1) => Reply::error(401, "invalid_api_key", "No"),
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy"]);
    // One request at a time gives the entries one order.
    sandbox.configure(|config| config["providers"]["desk"]["maxParallel"] = json!(1));
    sandbox.run(&[start, &[TOPIC, "--max-cycles", "1"]].concat()).await;
    let dir = sandbox.meeting().display().to_string();
    sandbox.json(&["resume", &dir, "--feedback", "Mind the cost.", "--yes"]).await;
    sandbox.json(&["ask", &dir, "@Bo why?"]).await;
    sandbox.json(&["resume", &dir, "--feedback", "Shorter."]).await;
    sandbox.json(&["sign-off", &dir]).await;
    sandbox.json(&["confirm", &dir]).await;

    let mut requests = String::new();
    for call in server.calls() {
        let schema = call.body.pointer("/response_format/json_schema/schema");
        // The task holds the schema in full.
        assert!(schema.is_none_or(|schema| schema["properties"].is_object()));
        let (model, task, has_schema) = (&call.model, call.task, schema.is_some());
        let text = format!("{}\n--------\n{}", call.system, call.prompt).replace(call.mark(), "MARK");
        writeln!(requests, "======== {model}, {task:?}, schema: {has_schema}\n{text}\n").unwrap();
    }
    let mut folder = String::new();
    for (path, bytes) in files_under(&sandbox.meeting()) {
        let path = path.display().to_string().replace('\\', "/");
        writeln!(folder, "======== {path}\n{}", String::from_utf8(bytes).unwrap()).unwrap();
    }
    let filters = vec![(r"\d{4}-\d\d-\d\d(T[\d:.]+Z)?", "TIME"), (r#""durationMs":\d+"#, r#""durationMs":0"#)];
    insta::with_settings!({ filters => filters, omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(format!("{name}-requests"), requests);
        insta::assert_snapshot!(format!("{name}-folder"), folder);
    });
}

#[tokio::test]
async fn a_brainstorm() {
    pin("brainstorm", &["brainstorm"]).await;
}

#[tokio::test]
async fn a_debate() {
    pin("debate", &["debate"]).await;
}

#[tokio::test]
async fn a_lab() {
    pin("lab", &["lab"]).await;
}
