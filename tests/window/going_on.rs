//! Follow-ups and branches.

use crate::{
    meetings::started,
    support::{Call, Gate, Reply, Sandbox, Server, Task, files_under},
    window::{ARROW_DOWN, ENTER, Window},
};

#[tokio::test]
async fn one_participant_is_asked_during_a_meeting_and_after_it() {
    let gate = Gate::closed();
    let end = gate.clone();
    let server = Server::start(move |call| match call.task {
        Task::FollowUp if call.model == "gpt" => Reply::error(401, "bad_key", "Wrong key"),
        Task::FollowUp => call.usual().ending_after(&end),
        _ => call.usual(),
    })
    .await;
    let (_sandbox, window) = started("Brainstorm", &server).await;
    window.sees(".dock", "Round 1 is done").await;
    window.write("Feedback", "@g").await;
    window.counts("[role=option]", "", 2).await;
    assert!(window.ignores_composing_enter().await);
    window.keys(&format!("{ARROW_DOWN}{ENTER}")).await;
    assert_eq!(window.value("Feedback").await, "@GLM ");
    window.keys(&format!("What would it cost?{ENTER}")).await;
    window.sees(".follow-up:has(.activity)", "The answer of glm.").await;
    gate.open();
    window.sees(".follow-up:not(:has(.activity))", "The answer of glm.").await;
    assert!(server.calls_to("glm", Task::FollowUp)[0].prompt.contains("What would it cost?"));

    window.press("Participants").await;
    window.click("//button[@aria-pressed][contains(., 'GLM')]").await;
    window.sees(".participants section", "The answer of glm.").await;

    window.press("Conclude").await;
    window.press("Confirm conclusion").await;
    window.write("Follow-up", "@GPT And in a year?").await;
    window.press("Ask").await;
    window.sees(".follow-up", "Wrong key").await;
    window.sees(".meeting-row", "Concluded").await;
}

#[tokio::test]
async fn unsent_feedback_survives_a_restart() {
    let server = Server::start(Call::usual).await;
    let (sandbox, window) = started("Brainstorm", &server).await;
    window.sees(".dock", "Round 1 is done").await;
    window.write("Feedback", "Nobody is on call.").await;
    let window = window.restart(&sandbox, "Nobody is on call.").await;
    assert_eq!(window.value("Feedback").await, "Nobody is on call.");
    window.press("Continue").await;
    window.sees(".feedback", "Nobody is on call.").await;
}

#[tokio::test]
async fn a_branch_goes_on_from_an_earlier_round_with_other_feedback() {
    let server = Server::start(Call::usual).await;
    let (sandbox, window) = started("Brainstorm", &server).await;
    window.press("Continue").await;
    window.sees(".dock", "Round 2 is done").await;
    window.run("document.querySelector('main .scroller').scrollTop = 0").await;
    window.press("Branch after round 1").await;
    window.write("Feedback for the branch", "Assume ten times the load.").await;
    window.press("Start the branch").await;

    window.sees(".grounds", "after round 1").await;
    window.sees(".feedback", "Assume ten times the load.").await;
    window.sees(".dock", "Round 2 is done").await;
    assert_eq!((sandbox.meetings().len(), server.calls_to("gpt", Task::Turn(1)).len()), (2, 1));
    assert!(server.calls_to("gpt", Task::Turn(2))[1].prompt.contains("Assume ten times the load."));
    window.click("//button[contains(., 'Branched from')]").await;
    window.counts(".grounds", "", 0).await;
    window.sees(".dock", "Round 2 is done").await;
}

#[tokio::test]
async fn another_tools_meeting_goes_on_in_branches_and_is_left_as_it_is() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM"]);
    sandbox.add_sample("v0.5.0-lab");
    let original = sandbox.meeting();
    let before = files_under(&original);
    let window = Window::open(&sandbox).await;
    window.choose("from pi").await;
    window.write("Follow-up", &format!("@GPT-Cr{ENTER}Still opposed?{ENTER}")).await;
    window.sees(".follow-up", "The answer of chair.").await;
    window.sees(".grounds", "Branched from").await;
    window.counts(".meeting-row", "", 2).await;
    window.counts("nav h2", "Running", 0).await;

    window.choose("from pi").await;
    window.press("Continue in a branch…").await;
    window.select("Go on after", "Round 1").await;
    window.select("Team", "General").await;
    window.press("Start the branch").await;
    window.sees("article[aria-label=GLM]", "Gist 2 of glm").await;
    assert_eq!((sandbox.meetings().len(), files_under(&original)), (3, before));
}
