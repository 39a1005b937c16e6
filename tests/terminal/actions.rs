//! What only the window offers while a meeting runs, through the commands that it calls.

use std::path::{Path, PathBuf};

use plenum_api::{
    app::App,
    protocol::{Action, Status},
    view::{Activity, EditablePrompt, StartRequest},
};
use serde_json::json;

use crate::{TOPIC, support::*};

async fn start(app: &App, sandbox: &Sandbox) -> PathBuf {
    let project = sandbox.project.to_str().unwrap().to_owned();
    app.start(StartRequest { project, topic: TOPIC.to_owned(), ..StartRequest::default() }).await.unwrap()
}

async fn settled(app: &App, meeting: &Path) -> Status {
    eventually("nothing is under way", || app.running().is_empty()).await;
    app.view(meeting).unwrap().card.status
}

/// A meeting in which Ada has finished round 1, and Bo is still writing until the gate opens.
async fn with_bo_writing() -> (Server, Sandbox, App, PathBuf, Gate) {
    let gate = Gate::closed();
    let held = gate.clone();
    let server =
        Server::start(move |call| if call.is("bo", 1) { call.usual().ending_after(&held) } else { call.usual() }).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let app = sandbox.app();
    let meeting = start(&app, &sandbox).await;
    let is_bo_alone = || matches!(&app.live(&meeting)[..], [live] if live.job.speaker() == Some("Bo") && live.activity == Activity::Writing);
    eventually("only Bo is writing", is_bo_alone).await;
    (server, sandbox, app, meeting, gate)
}

#[tokio::test(flavor = "multi_thread")]
async fn pause_lets_a_turn_finish_and_feedback_during_a_round_reaches_the_next() {
    let (server, _sandbox, app, meeting, gate) = with_bo_writing().await;
    app.act(&meeting, Action::Feedback { text: "Mind the budget.".into() }).await.unwrap();
    app.act(&meeting, Action::Pause).await.unwrap();
    assert!(app.view(&meeting).unwrap().pausing);
    gate.open();
    assert_eq!(settled(&app, &meeting).await, Status::Paused);
    let phases: Vec<String> = app.report(&meeting).unwrap().entries.into_iter().map(|entry| entry.phase).collect();
    assert_eq!(phases, ["Round 1", "Feedback during Round 1", "Round 1"]);

    app.act(&meeting, Action::Continue).await.unwrap();
    assert_eq!(settled(&app, &meeting).await, Status::Checkpoint);
    assert!(server.calls_to("ada", Task::Turn(2))[0].prompt.contains("Mind the budget."));
}

#[tokio::test(flavor = "multi_thread")]
async fn stop_drops_a_turn_and_renaming_does_not_resume() {
    let (server, _sandbox, app, meeting, _gate) = with_bo_writing().await;
    app.act(&meeting, Action::Stop).await.unwrap();
    app.act(&meeting, Action::Rename { title: "队列".into() }).await.unwrap();
    assert_eq!(settled(&app, &meeting).await, Status::Paused);
    let report = app.report(&meeting).unwrap();
    assert_eq!(
        (report.title.as_str(), report.entries.len(), report.absences.len(), server.calls().len()),
        ("队列", 1, 0, 2)
    );
    assert!(read(meeting.join("manifest.json")).contains("队列"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_skipped_participant_is_marked_and_an_edited_prompt_applies_from_the_next_turn() {
    let (server, _sandbox, app, meeting, _gate) = with_bo_writing().await;
    let prompt = "Attack.\n<!-- agent:Bo -->\nAnswer Bo first.\n<!-- /agent:Bo -->\n<!-- agent:Cy -->\nAnswer Cy.\n<!-- /agent:Cy -->\n";
    app.save_prompt(EditablePrompt::Challenge, Some(prompt)).unwrap();
    app.save_prompt(EditablePrompt::Final, Some(prompt)).unwrap();
    app.act(&meeting, Action::Skip { speaker: "Bo".into() }).await.unwrap();
    assert_eq!(settled(&app, &meeting).await, Status::Checkpoint);
    assert_eq!(app.report(&meeting).unwrap().absences[0].reason.to_string(), "Skipped by the user.");
    app.act(&meeting, Action::Continue).await.unwrap();
    settled(&app, &meeting).await;
    app.act(&meeting, Action::SitOut { speaker: "Bo".into(), out: true }).await.unwrap();
    app.act(&meeting, Action::SitOut { speaker: "Ada".into(), out: true }).await.unwrap_err();
    app.act(&meeting, Action::Continue).await.unwrap();
    assert_eq!(settled(&app, &meeting).await, Status::Draft);

    let [second, third] = [2, 3].map(|round| server.calls_to("ada", Task::Turn(round)).remove(0).prompt);
    assert!(second.contains("Attack.\nAnswer Bo first.") && !second.contains("Answer Cy") && !second.contains("<!--"));
    assert!(
        third.contains("Attack.") && !third.contains("Answer Bo") && server.calls_to("bo", Task::Turn(3)).is_empty()
    );
    assert!(app.report(&meeting).unwrap().draft.unwrap().contains("Bo took no part in round 3."));
}

#[tokio::test(flavor = "multi_thread")]
async fn max_parallel_holds_across_meetings_and_a_queued_turn_has_no_timeout_running() {
    let server = Server::start(|call| match call.task {
        Task::Turn(_) => call.usual().paced(std::time::Duration::from_millis(700), 99, 100_000),
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy"]);
    sandbox.configure(|config| {
        (config["providers"]["desk"]["maxParallel"], config["timeoutMs"]) = (json!(1), json!(3000))
    });
    let app = sandbox.app();
    let meetings = [start(&app, &sandbox).await, start(&app, &sandbox).await];
    eventually("the second meeting is all queued", || {
        app.live(&meetings[1]).iter().filter(|live| live.activity == Activity::Queued).count() == 3
    })
    .await;
    for meeting in &meetings {
        assert_eq!(settled(&app, meeting).await, Status::Checkpoint);
    }
    assert_eq!(server.calls().len(), 2 * (3 + 1));
}
