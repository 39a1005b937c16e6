//! What a meeting is given: attachments, the diff, and the project to read.

use serde_json::json;

use crate::{
    meetings::TOPIC,
    support::{Call, Gate, Reply, Sandbox, Server, Task, private_key},
    window::{Window, ctrl},
};

const MAY_READ: &str = "//label[normalize-space()='May read this project']";
const IS_TICKED: &str = "document.querySelector('.topic input[type=checkbox]')?.checked";

#[tokio::test]
async fn a_refused_file_is_named_before_start_and_the_rest_reach_the_meeting() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM"]);
    let notes = sandbox.write("queue.md", "We poll <b>every</b> two seconds.\n");
    let (spare, variables) = (sandbox.write("spare.md", "Not wanted.\n"), sandbox.write("prod.env", "A=1\n"));
    let key = sandbox.write("deploy.txt", private_key(&"b3Bl".repeat(18)));
    sandbox.write("worker.rs", "const BATCH: u32 = 10;\n");
    for args in [&["init"][..], &["add", "."], &["commit", "-m", "Begin"]] {
        sandbox.git(args);
    }
    sandbox.write("worker.rs", "const BATCH: u32 = 500;\n");
    let window = Window::open(&sandbox).await;
    window.write("Topic", TOPIC).await;
    window.attach(&[&notes, &spare, &variables, &key]).await;
    window.sees("[role=alert]", "prod.env cannot be attached. Files of that name hold secrets").await;
    window.counts("button:disabled", "Start", 1).await;
    window.press("Leave it out").await;
    window.press("Remove spare.md").await;
    window.press("Attach the diff").await;
    window.sees(".needs", "3 attachments").await;
    window.sees(".banner", "Masked in deploy.txt: line 2 (private-key)").await;
    assert!(server.calls().is_empty());

    window.press("Start").await;
    window.sees(".dock", "Round 1 is done").await;
    let prompt = &server.calls_to("gpt", Task::Turn(1))[0].prompt;
    assert!(prompt.contains("two seconds") && prompt.contains("u32 = 500") && !prompt.contains("Not wanted"));
    assert!(!prompt.contains("b3Bl"));
    window.press("queue.md").await;
    window.sees("aside", "We poll <b>every</b> two seconds.").await;
    window.keys(&ctrl("n")).await;
    window.sees(".topic", "Attach the diff").await;
    window.counts(".topic li", "", 0).await;
}

#[tokio::test]
async fn reading_the_project_is_chosen_shown_and_can_be_taken_back() {
    let gate = Gate::closed();
    let answer = gate.clone();
    let server = Server::start(move |call| match call {
        _ if !call.is("gpt", 1) => call.usual(),
        _ if call.body.to_string().contains("BATCH") => call.usual().after(&answer),
        _ => Reply::looking_up([("read", json!({ "path": ".env" })), ("read", json!({ "path": "worker.rs" }))]),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM"]);
    sandbox.write("worker.rs", format!("const BATCH: u32 = 10;\n{}", private_key(&"b3Bl".repeat(18))));
    sandbox.write(".env", "TOKEN=1\n");
    let window = Window::open(&sandbox).await;
    window.sees(".needs", "No tools").await;
    window.holds(&format!("{IS_TICKED} === false")).await;
    window.click(MAY_READ).await;
    window.sees(".needs", "models that can call tools").await;
    window.start_meeting("Brainstorm", TOPIC).await;

    window.sees("article.live[aria-label=GPT]", "read worker.rs").await;
    gate.open();
    window.sees("article[aria-label=GPT]", "read 1 file · 1 refused").await;
    window.click("//article[@aria-label='GPT']").await;
    window.sees("aside .lookups li", "read .env not there, or not shown").await;
    window.sees("aside .lookups li", "Masked in worker.rs: line 3 (private-key)").await;
    window.keys(&ctrl("n")).await;
    window.holds(IS_TICKED).await;

    window.choose("Checkpoint").await;
    window.press("Turn off").await;
    window.sees("[role=alert]", "The participants cannot read the project.").await;
    window.press("Continue").await;
    window.sees(".dock", "Round 2 is done").await;
    window.press("Allow reading").await;
    window.sees(".grounds", "May read this project").await;
    window.press("Continue").await;
    window.sees(".conclusion", "Stay on Postgres.").await;
    assert_eq!([2, 3].map(|round| server.calls_to("glm", Task::Turn(round))[0].has_tools()), [false, true]);
}
