//! Running a meeting, from the click to `conclusion.md`.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use serde_json::json;

use crate::{
    support::{Call, Gate, Reply, Sandbox, Server, Task, read},
    window::{ENTER, ESCAPE, Window},
};

pub const TOPIC: &str = "Move the job queue off Postgres?";

/// A meeting of GPT and GLM, just started.
pub async fn started(kind: &str, server: &Server) -> (Sandbox, Window) {
    let sandbox = Sandbox::seated(server, &["GPT", "GLM"]);
    let window = Window::open(&sandbox).await;
    window.start_meeting(kind, TOPIC).await;
    (sandbox, window)
}

#[tokio::test]
async fn a_brainstorm_survives_a_participant_who_fails_two_rounds() {
    let server = Server::start(|call| match call {
        _ if call.is("deepseek", 1) => Reply { cut: true, ..Reply::text("Half an answer, and then") },
        _ if call.is("deepseek", 2) => Reply::error(503, "overloaded", "The model is overloaded"),
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["GPT", "DeepSeek", "GLM"]);
    let window = Window::open(&sandbox).await;
    window.press("New meeting").await;
    window.start_meeting("Brainstorm", TOPIC).await;

    window.sees(".dock", "Round 1 is done").await;
    window.sees("article[aria-label=DeepSeek]", "Did not respond").await;
    window.sees("article[aria-label=DeepSeek]", "3 attempts").await;
    window.sees(".overview", "Overview number 1.").await;
    window.counts("body", "two rounds in a row", 0).await;
    window.press("Details: DeepSeek").await;
    window.counts("aside figure", "not a contribution", 3).await;
    window.sees("aside figure", "Half an answer").await;
    window.keys(ESCAPE).await;

    window.write("Feedback", "Nobody is on call.").await;
    window.press("Continue").await;
    window.sees(".dock", "Round 2 is done").await;
    assert!(server.calls_to("gpt", Task::Turn(2))[0].prompt.contains("Nobody is on call."));
    window.sees(".feedback", "Nobody is on call.").await;
    window.counts("article", "Did not respond", 2).await;
    window.sees("[role=alert]", "DeepSeek failed two rounds in a row").await;
    window.sees("[role=alert]", "The model is overloaded").await;
    window.sees(".meeting-row", "DeepSeek failed two rounds in a row").await;

    window.press("Continue").await;
    window.sees(".conclusion", "Stay on Postgres.").await;
    window.counts(":is([role=alert], .meeting-row)", "two rounds in a row", 0).await;
    window.press("Board").await;
    window.sees("[role=note]", "It answered again in round 3").await;
    window.press("Transcript").await;
    window.sees(".sheet", "DeepSeek (deepseek-agent): 本轮未响应 / did not respond").await;
    window.press("Read the draft").await;

    let conclusion = sandbox.meeting().join("conclusion.md");
    assert!(!conclusion.exists());
    window.press("Confirm conclusion").await;
    window.sees(".meeting-row", "Concluded").await;
    assert!(read(conclusion).contains("Stay on Postgres."));
}

#[tokio::test]
async fn a_debate_goes_in_turn_until_it_converges() {
    let gate = Gate::closed();
    let first_turn = gate.clone();
    let server =
        Server::start(move |call| if call.is("gpt", 1) { call.usual().after(&first_turn) } else { call.usual() }).await;
    let (sandbox, window) = started("Debate", &server).await;
    window.sees("article[aria-label=GPT]", "Waiting ·").await;
    window.sees("article[aria-label=GLM]", "Waiting for its turn").await;
    gate.open();

    window.sees("main header", "converged after 2 cycles").await;
    window.press("Confirm conclusion").await;
    window.sees(".conclusion", "Confirmed").await;
    assert!(read(sandbox.meeting().join("conclusion.md")).contains("Stay on Postgres."));
    window.press("Board").await;
    window.counts(".overview", "Not converged", 1).await;
    window.counts(".overview", "Converged", 1).await;
    window.press("Participants").await;
    window.click("//button[@aria-pressed][contains(., 'GLM')]").await;
    window.counts(".participants section", "The view of glm", 2).await;
}

#[tokio::test]
async fn a_turn_can_be_stopped_resumed_skipped_and_retried() {
    let gate = Gate::closed();
    let slow = gate.clone();
    let server =
        Server::start(move |call| if call.is("glm", 1) { call.usual().after(&slow) } else { call.usual() }).await;
    let (_sandbox, window) = started("Brainstorm", &server).await;
    window.sees("article", "Gist 1 of gpt").await;
    window.press("Stop").await;
    window.sees(".meeting-row", "Paused").await;
    window.press("Resume").await;
    window.sees("article[aria-label=GLM]", "Waiting ·").await;
    window.press("Skip: GLM").await;
    window.sees("article[aria-label=GLM]", "Skipped by the user").await;
    gate.open();
    window.press("Retry: GLM").await;
    window.sees("article[aria-label=GLM]", "Gist 1 of glm").await;

    window.press("More actions").await;
    window.press("Rename…").await;
    window.keys(&format!("The queue{ENTER}")).await;
    window.sees(".meeting-row", "The queue").await;
}

#[tokio::test]
async fn each_pause_offers_the_way_on() {
    let is_down = Arc::new(AtomicBool::new(true));
    let outage = is_down.clone();
    let server = Server::start(move |call| match call.task {
        _ if outage.load(Ordering::SeqCst) => Reply::error(500, "down", "Down for maintenance"),
        Task::Overview(round) => Reply { input_tokens: Some(3000), ..Reply::json(call.overview(round, false)) },
        _ => Reply { input_tokens: Some(3000), ..call.usual() },
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM"]);
    sandbox.configure(|config| {
        config["maxCycles"] = json!(1);
        // A cycle takes 9,060 tokens, so the second runs into this.
        config["budget"] = json!({ "usd": 5, "tokens": 10_000 });
    });
    let window = Window::open(&sandbox).await;
    window.start_meeting("Debate", TOPIC).await;

    window.sees(".dock", "Nobody answered").await;
    is_down.store(false, Ordering::SeqCst);
    window.press("Retry the cycle").await;
    window.sees(".dock", "No convergence after 1 cycle").await;
    window.press("Continue").await;
    window.sees(".dock", "tokens has too little left").await;
    window.press("Raise and continue").await;
    window.sees(".dock", "No convergence after 2 cycles").await;
    window.press("Conclude").await;
    window.sees(".conclusion", "Stay on Postgres.").await;
}

#[tokio::test]
async fn an_input_methods_enter_sends_nothing() {
    let server = Server::start(Call::usual).await;
    let (_sandbox, window) = started("Brainstorm", &server).await;
    window.sees(".dock", "Round 1 is done").await;
    window.write("Feedback", "huancun").await;
    let was_taken = "const field = document.activeElement;
        const events = [new CompositionEvent('compositionend', { bubbles: true }),
            new KeyboardEvent('keydown', { key: 'Enter', keyCode: 229, bubbles: true, cancelable: true })];
        return events.some((event) => !field.dispatchEvent(event))";
    assert_eq!(window.run(was_taken).await, false);
    window.keys(&format!(" first{ENTER}")).await;
    window.sees(".feedback", "huancun first").await;
}

#[tokio::test]
async fn a_lost_network_pauses_the_meeting_until_it_is_back() {
    let server = Server::start(Call::usual).await;
    let (sandbox, window) = started("Brainstorm", &server).await;
    window.sees(".overview", "Overview number 1.").await;
    // Nothing can listen on port 0.
    sandbox.configure(|config| config["providers"]["desk"]["baseUrl"] = json!("http://127.0.0.1:0/v1"));
    window.press("Continue").await;
    window.sees("[role=alert]", "The network was lost").await;
    window.counts("article", "Did not respond", 0).await;

    sandbox.configure(|config| config["providers"]["desk"]["baseUrl"] = json!(server.url));
    window.press("Resume").await;
    window.sees(".dock", "Round 2 is done").await;
    window.counts("[role=alert]", "", 0).await;
}

#[tokio::test]
async fn a_meeting_whose_folder_is_deleted_stays_in_view_and_resumes() {
    let gate = Gate::closed();
    let turns = gate.clone();
    let server = Server::start(move |call| call.usual().after(&turns)).await;
    let (sandbox, window) = started("Brainstorm", &server).await;
    window.counts("article", "Waiting ·", 2).await;
    std::fs::remove_dir_all(sandbox.meeting()).unwrap();
    window.sees("[role=alert]", "The turns under way go on").await;
    gate.open();
    window.sees("[role=alert]", "deleted or moved").await;
    window.sees(".meeting-row", "Paused").await;
    window.command("Continue").await;
    window.sees(".dock", "Round 2 is done").await;
    assert_eq!((sandbox.meetings().len(), server.calls_to("gpt", Task::Turn(1)).len()), (1, 1));
}
