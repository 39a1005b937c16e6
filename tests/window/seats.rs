//! Changing seats, and watching them, during a meeting.

use crate::{
    meetings::{TOPIC, started},
    support::{Call, Gate, Reply, Sandbox, Server, Task},
    window::Window,
};

#[tokio::test]
async fn the_warning_tests_a_model_changes_it_or_sits_it_out() {
    let server = Server::start(|call| match call.model.as_str() {
        "kimi" | "qwen" => Reply::error(503, "overloaded", "The model is overloaded"),
        "large" => Reply { no_usage: true, ..call.usual() },
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["GPT", "Kimi", "Qwen"]);
    let window = Window::open(&sandbox).await;
    window.start_meeting("Brainstorm", TOPIC).await;
    window.sees(".dock", "Round 1 is done").await;
    window.press("Continue").await;
    window.sees(".dock", "Round 2 is done").await;

    window.press("Test model: Kimi").await;
    window.sees("[role=alert]", "The test failed.").await;
    window.press("Change model: Kimi").await;
    window.replace("Model", "large").await;
    window.press("Use this model").await;
    window.press("Sit out: Qwen").await;
    window.sees("[role=note]", "Qwen is sitting out").await;
    window.counts("[role=alert]", "Qwen", 0).await;
    window.press("Continue").await;
    window.sees(".conclusion", "Stay on Postgres.").await;
    assert!(server.calls_to("qwen", Task::Turn(3)).is_empty());

    window.press("Board").await;
    window.sees("article[aria-label=Qwen]", "Sat out").await;
    window.click("//article[contains(., 'Gist 3 of large')]").await;
    window.sees("aside", "desk/large").await;
    window.sees("aside", "tokens (estimated)").await;
    window.press("Close").await;
    window.press("Models and cost").await;
    window.sees("tfoot", "tokens (estimated)").await;
    window.press("Bring back: Qwen").await;
    window.counts("table", "sitting out", 0).await;
    window.press("Change model: Facilitator").await;
    window.replace("Model", "small").await;
    window.press("Use this model").await;
    window.sees("tbody", "desk/small").await;
}

#[tokio::test]
async fn live_status_has_three_levels_and_remembers_the_choice() {
    let gate = Gate::closed();
    let server = Server::start(move |call: &Call| call.usual().ending_after(&gate)).await;
    let (_sandbox, window) = started("Brainstorm", &server).await;
    window.sees("article", "The view of gpt").await;
    window.select("Live status", "Full detail").await;
    window.sees("article", "desk/gpt").await;
    window.sees("article", "Attempt 1 · about").await;
    window.select("Live status", "State only").await;
    window.counts("article", "The view of", 0).await;
    window.counts("article", "Writing", 2).await;
    window.holds("localStorage['live-detail'].includes('state')").await;
}

#[tokio::test]
async fn a_debate_whose_provider_fails_says_why_and_goes_on_with_other_models() {
    let server = Server::start(|call| match call.task {
        Task::Turn(2..) if call.model != "large" => Reply::error(503, "overloaded", "The model is overloaded"),
        _ => call.usual(),
    })
    .await;
    let (_sandbox, window) = started("Debate", &server).await;
    window.sees(".dock", "The model is overloaded").await;
    window.press("Change models").await;
    for name in ["GPT", "GLM"] {
        window.press(&format!("Change model: {name}")).await;
        window.replace("Model", "large").await;
        window.press("Use this model").await;
    }
    window.press("Retry the cycle").await;
    window.sees("main header", "converged after 2 cycles").await;
}
