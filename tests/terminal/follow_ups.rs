//! `@name`: a question to one participant.

use plenum_api::{
    protocol::{Action, Status},
    view::StartRequest,
};

use crate::{TOPIC, count, path, support::*, turns};

#[tokio::test]
async fn a_follow_up_costs_one_request_and_moves_nothing_else() {
    let server = Server::start(|call| match call.task {
        Task::FollowUp if call.prompt.contains(&format!("<request-{}>\n@Bo-2 fail", call.mark())) => {
            Reply::error(401, "invalid_api_key", "No")
        }
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Bo", "Bo-2"]);
    let meeting = sandbox.json(&["brainstorm", TOPIC]).await;
    let calls = server.calls().len();
    for wrong in ["@Bob why?", "@Bo ?"] {
        assert!(sandbox.run(&["resume", path(&meeting), "--feedback", wrong]).await.exits(2).stderr.contains("@Bo"));
    }
    assert!(sandbox.run(&["ask", path(&meeting), "@Bo-2 fail"]).await.exits(3).stderr.contains("Bo-2 did not respond"));
    assert_eq!(sandbox.run(&["ask", path(&meeting), "＠bo-2为什么？"]).await.exits(0).stdout, "The answer of bo-2.\n");
    assert_eq!(server.calls().len(), calls + 2);
    let asked = sandbox.json(&["show", path(&meeting)]).await;
    assert_eq!(turns(&asked["entries"])[2..], ["User, Follow-up", "User, Follow-up", "Bo-2, Follow-up"]);
    assert!(asked["status"] == "checkpoint" && count(&asked["absences"]) == 0);

    let drafted = sandbox.json(&["resume", path(&meeting), "--yes"]).await;
    assert!(server.calls_to("bo", Task::Turn(2))[0].prompt.contains("The answer of bo-2."));
    assert_eq!(sandbox.json(&["resume", path(&meeting), "--feedback", "@Bo sure?"]).await["draft"], drafted["draft"]);
    sandbox.json(&["confirm", path(&meeting)]).await;
    let after = sandbox.json(&["ask", path(&meeting), "@bo-agent and now?"]).await;
    assert!(after["status"] == "concluded" && turns(&after["entries"]).last().unwrap() == "Bo, Follow-up");
    assert_eq!(server.calls_to("chair", Task::Conclusion).len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn during_a_round_a_follow_up_neither_shows_that_round_nor_resumes_a_paused_meeting() {
    let server = Server::start(|call| if call.is("bo", 1) { Reply::silence() } else { call.usual() }).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let (app, project) = (sandbox.app(), sandbox.project.display().to_string());
    let meeting = app.start(StartRequest { project, topic: TOPIC.into(), ..StartRequest::default() }).await.unwrap();
    let entries = || app.report(&meeting).unwrap().entries.len();
    eventually("Ada has spoken", || entries() == 1).await;
    app.act(&meeting, Action::Feedback { text: "@Bo are you there?".into() }).await.unwrap();
    eventually("Bo has answered", || entries() == 3).await;
    assert!(!server.calls_to("bo", Task::FollowUp)[0].prompt.contains("view of ada"));

    app.act(&meeting, Action::Stop).await.unwrap();
    app.ask(&meeting, "@Ada why?".into(), &Default::default()).await.unwrap();
    eventually("Ada has answered", || app.running().is_empty()).await;
    let view = app.view(&meeting).unwrap();
    assert_eq!((view.card.status, server.calls_to("bo", Task::Turn(1)).len()), (Status::Paused, 1));
    assert!(
        matches!(view.rounds[0].turns[1].state, plenum_api::view::TurnState::Owed)
            && view.rounds[0].follow_ups.iter().all(|asked| asked.answer.is_some())
    );
    assert!(server.calls_to("ada", Task::FollowUp)[0].prompt.contains("view of ada"));
}

#[tokio::test]
async fn a_follow_up_to_pi_brainstorms_meeting_starts_a_branch() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    sandbox.add_sample("v0.5.0-brainstorm");
    let original = sandbox.meeting();
    let before = files_under(&original);
    sandbox.run(&["ask", original.to_str().unwrap(), "@Nobody why?"]).await.exits(2);
    let branch = sandbox.json(&["ask", original.to_str().unwrap(), "@GPT-Critic 为什么？"]).await;
    assert_eq!((count(&branch["entries"]), server.calls().len(), sandbox.meetings().len()), (15, 1, 2));
    assert_eq!([&branch["entries"][14]["speaker"], &branch["entries"][14]["model"]], ["GPT-Critic", "desk/chair"]);
    assert_eq!(files_under(&original), before);
}
