//! The palette, and the window without a mouse.

use crate::{
    meetings::{TOPIC, started},
    support::{Call, Sandbox, Server, Task, read},
    window::{ARROW_DOWN, ENTER, ESCAPE, TAB, Window, ctrl},
};

#[tokio::test]
async fn a_whole_meeting_is_held_from_the_keyboard() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM"]);
    let window = Window::open(&sandbox).await;
    window.counts(".seat", "Ready", 3).await;
    window.keys(TOPIC).await;
    window.keys(&ctrl(ENTER)).await;
    window.sees("[role=status]", "Checkpoint after round 1").await;

    window.command("Ask: GLM").await;
    window.holds("document.activeElement.value === '@GLM '").await;
    window.keys(&format!("How long?{ENTER}")).await;
    window.sees(".follow-up:not(:has(.activity))", "The answer of glm.").await;
    window.command("Change model: Facilitator").await;
    assert_eq!(window.value("Model").await, "chair");
    window.keys(ESCAPE).await;
    window.counts("dialog", "", 0).await;
    window.command("Continue").await;
    window.sees(".dock", "Round 2 is done").await;
    window.command("Conclude").await;
    window.sees(".conclusion", "Stay on Postgres.").await;

    window.keys(&ctrl("1")).await;
    window.look_up("Confirm").await;
    window.sees("dialog", "No command matches").await;
    window.keys(ESCAPE).await;
    window.counts("dialog", "", 0).await;
    window.command("Read the draft").await;
    window.command("Confirm conclusion").await;
    window.sees(".conclusion", "Confirmed").await;
    assert!(read(sandbox.meeting().join("conclusion.md")).contains("Stay on Postgres."));
    assert!(server.calls_to("gpt", Task::Turn(3)).is_empty());
}

#[tokio::test]
async fn an_input_methods_enter_runs_no_command() {
    let server = Server::start(Call::usual).await;
    let (_sandbox, window) = started("Brainstorm", &server).await;
    window.sees(".dock", "Round 1 is done").await;
    window.look_up("Continue").await;
    assert!(window.ignores_composing_enter().await);
    assert_eq!(window.value("Commands").await, "Continue");
}

#[tokio::test]
async fn the_list_is_one_stop_for_tab_and_the_arrows_move_in_it() {
    let sandbox = Sandbox::empty();
    ["v0.5.0-lab", "v0.5.0-debate", "v0.5.0-failure"].into_iter().for_each(|name| sandbox.add_sample(name));
    let window = Window::open(&sandbox).await;
    window.counts(".meeting-row", "", 3).await;
    window.run("document.querySelector('nav .search').focus()").await;
    window.keys(TAB).await;
    window.keys(ARROW_DOWN).await;
    window.holds("document.activeElement === document.querySelectorAll('.meeting-row')[1]").await;
    window.keys(ENTER).await;
    window.holds("document.activeElement.ariaCurrent === 'page'").await;
    window.keys(TAB).await;
    window.holds("document.activeElement.innerText === 'Projects'").await;
}
