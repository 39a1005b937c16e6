use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use serde_json::json;

use crate::{TOPIC, count, each, path, support::*, turns};

#[tokio::test]
async fn a_participant_who_fails_twice_is_marked_warned_about_and_asked_again() {
    let server = Server::start(|call| {
        if call.is("bo", 1) || call.is("bo", 2) { Reply::error(503, "busy", "Overloaded") } else { call.usual() }
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.json(&["brainstorm", TOPIC]).await;
    assert_eq!(count(&meeting["warnings"]), 0);
    let attempts = server.calls_to("bo", Task::Turn(1));
    assert!(attempts.len() == 3 && attempts[1].prompt.contains("retry 1 of 2"));
    assert!(attempts[2].prompt.starts_with(&attempts[0].prompt) && attempts[2].prompt.contains("retry 2 of 2"));

    let second = sandbox.run(&["resume", path(&meeting), "--json"]).await.exits(0);
    assert!(second.stderr.contains("Bo failed two rounds in a row"));
    let warning = &second.json()["warnings"][0];
    assert_eq!(
        (&warning["kind"], &warning["speaker"], &warning["past"]),
        (&json!("consecutive-failures"), &json!("Bo"), &json!(false))
    );
    assert!(sandbox.run(&["list"]).await.stdout.contains("Bo failed two rounds in a row"));

    let meeting = sandbox.json(&["resume", path(&meeting)]).await;
    assert_eq!(turns(&meeting["absences"]), ["Bo, Round 1", "Bo, Round 2"]);
    assert_eq!(each(&meeting["absences"], "reason"), ["503, Overloaded."; 2]);
    assert_eq!(
        (count(&meeting["entries"]), count(&meeting["warnings"]), &meeting["warnings"][0]["past"]),
        (4, 1, &json!(true))
    );
    assert_eq!(
        read(sandbox.meeting().join("transcript.md")).matches("Bo (bo-agent): 本轮未响应 / did not respond").count(),
        2
    );
    assert!(meeting["draft"].as_str().unwrap().contains("Bo did not respond in round 1, round 2."));
}

#[tokio::test]
async fn failures_in_rounds_that_are_not_in_a_row_raise_no_warning() {
    let server =
        Server::start(|call| if call.is("bo", 1) || call.is("bo", 3) { Reply::text(" ") } else { call.usual() }).await;
    let meeting = Sandbox::seated(&server, &["Ada", "Bo"]).json(&["brainstorm", TOPIC, "--yes"]).await;
    assert_eq!((count(&meeting["absences"]), count(&meeting["warnings"])), (2, 0));
}

#[tokio::test]
async fn when_nobody_answers_the_meeting_pauses_and_retries_that_round_with_the_fixed_models() {
    let server = Server::start(|call| {
        if call.model.ends_with("-fixed") {
            call.usual()
        } else {
            Reply::error(404, "model_not_found", "No such model")
        }
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.run(&["brainstorm", TOPIC, "--yes", "--json"]).await.exits(3).json();
    assert_eq!((&meeting["status"], count(&meeting["absences"]), server.calls().len()), (&json!("paused"), 2, 2));
    sandbox.run(&["resume", path(&meeting), "--conclude"]).await.exits(2);

    sandbox.configure(|config| {
        (0..2).for_each(|seat| config["participants"][seat]["model"] = json!(format!("desk/{seat}-fixed")))
    });
    let meeting = sandbox.json(&["resume", path(&meeting)]).await;
    assert_eq!((&meeting["round"], count(&meeting["entries"]), count(&meeting["absences"])), (&json!(1), 2, 0));
}

#[tokio::test]
async fn a_failed_participant_can_be_retried_until_the_next_round_and_the_overview_follows() {
    let is_well = Arc::new(AtomicBool::new(false));
    let health = is_well.clone();
    let server = Server::start(move |call| {
        if call.model == "bo" && !health.load(Ordering::SeqCst) { Reply::text("") } else { call.usual() }
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.json(&["brainstorm", TOPIC]).await;
    is_well.store(true, Ordering::SeqCst);
    sandbox.run(&["resume", path(&meeting), "--retry", "Ada"]).await.exits(2);
    let meeting = sandbox.json(&["resume", path(&meeting), "--retry", "Bo"]).await;
    assert_eq!((&meeting["status"], count(&meeting["absences"])), (&json!("checkpoint"), 0));
    assert!(!server.calls_to("bo", Task::Turn(1)).last().unwrap().prompt.contains("view of ada"));
    assert!(server.calls_to("chair", Task::Overview(1))[1].prompt.contains("view of bo"));
}

#[tokio::test]
async fn without_a_facilitator_the_meeting_goes_on_says_so_and_invents_no_conclusion() {
    let server =
        Server::start(|call| if call.model == "chair" { Reply::error(500, "oops", "Down") } else { call.usual() })
            .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.json(&["brainstorm", TOPIC, "--yes"]).await;
    assert_eq!((&meeting["status"], count(&meeting["entries"])), (&json!("draft"), 6));
    assert_eq!(each(&meeting["warnings"], "kind"), ["facilitator-failed"; 4]);
    let draft = meeting["draft"].as_str().unwrap();
    assert!(draft.contains("The facilitator wrote no conclusion") && draft.contains("Gist 3 of ada."));
    assert!(read(sandbox.meeting().join("transcript.md")).contains("The facilitator wrote no overview. 500, Down."));

    sandbox.configure(|config| config["facilitator"]["model"] = json!("desk/deputy"));
    let revised = sandbox.json(&["resume", path(&meeting), "--feedback", "Try again."]).await;
    assert!(revised["draft"].as_str().unwrap().contains("Stay on Postgres."));
}

#[tokio::test]
async fn a_seat_without_a_key_is_marked_and_nothing_is_sent_for_it() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    sandbox.configure(|config| {
        config["providers"]["locked"] =
            json!({ "api": "openai-completions", "baseUrl": server.url, "apiKey": "$LOCKED_KEY" });
        config["participants"][0]["model"] = json!("locked/ada");
        config["facilitator"] = json!(null);
    });
    let meeting = sandbox.json(&["brainstorm", TOPIC]).await;
    assert!(meeting["absences"][0]["reason"].as_str().unwrap().contains("LOCKED_KEY"));
    assert!(server.calls().iter().all(|call| call.model == "bo"), "the first ready participant facilitates");
}

#[tokio::test]
async fn a_record_that_overflows_shrinks_its_oldest_entries_and_says_so() {
    let server = Server::start(|call| match call.task {
        Task::Turn(round) if call.model == "bo" && call.prompt.len() > 9000 => {
            Reply::error(400, "invalid", &format!("prompt is too long in {round}"))
        }
        Task::Turn(round) => Reply::text(format!("{}\nSUMMARY: Gist {round}.", "word ".repeat(600))),
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy"]);
    sandbox.configure(|config| config["providers"]["desk"]["models"] = json!([{ "id": "cy", "contextWindow": 4000 }]));
    let meeting = sandbox.json(&["brainstorm", TOPIC, "--yes"]).await;
    assert_eq!(count(&meeting["absences"]), 0);
    for entry in meeting["entries"].as_array().unwrap().iter().filter(|entry| entry["phase"] == "Round 3") {
        assert_eq!(entry["sawSummaries"] == 0, entry["speaker"] == "Ada");
    }
    let sized = server.calls_to("cy", Task::Turn(3));
    assert!(sized.len() == 1 && sized[0].prompt.len() < 9000 && sized[0].prompt.contains("Gist 1."));
}
