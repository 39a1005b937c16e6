//! What needs the user's yes: providers that came with a project or its meetings, and typed credentials.

use std::fs;

use plenum_api::view::StartRequest;
use serde_json::json;

use crate::{TOPIC, count, path, support::*, warned};

fn with_stranger(sandbox: &Sandbox, stranger: &Server) {
    sandbox.configure(|config| {
        config["providers"]["other"] = json!({ "api": "openai-completions", "baseUrl": stranger.url })
    });
}

#[tokio::test]
async fn a_cloned_meeting_uses_no_other_provider_unasked_and_no_higher_budget() {
    let (server, stranger) = (Server::start(Call::usual).await, Server::start(Call::usual).await);
    let [held, clone] = [(); 2].map(|()| Sandbox::seated(&server, &["Ada", "Bo"]));
    [&held, &clone].into_iter().for_each(|sandbox| with_stranger(sandbox, &stranger));
    let meeting = held.json(&["brainstorm", TOPIC, "--model", "other/big", "--budget", "900"]).await;
    let drafted = held.json(&["resume", path(&meeting), "--conclude"]).await;
    assert_eq!((&drafted["budget"]["usd"], warned(&drafted).contains(&"budget-lowered")), (&json!(900.0), false));

    copy_dir(&held.project, &clone.project);
    let (dir, asked) = (clone.meeting().display().to_string(), stranger.calls().len());
    for args in [
        &["resume", &dir, "--add-round"][..],
        &["resume", &dir, "--feedback", "Shorter."],
        &["ask", &dir, "@Ada why?"],
        &["sign-off", &dir],
        &["branch", &dir],
    ] {
        assert!(clone.run(args).await.exits(2).stderr.contains("--allow-provider other"), "{args:?}");
    }
    assert_eq!((stranger.calls().len(), clone.meetings().len()), (asked, 1));
    let allowed = clone.json(&["resume", &dir, "--add-round", "--allow-provider", "other"]).await;
    assert_eq!((count(&allowed["entries"]), &allowed["budget"]["usd"]), (4, &json!(5.0)));
    assert_eq!(warned(&allowed)[0], "budget-lowered");
    assert_eq!(clone.json(&["resume", &dir, "--budget", "50"]).await["budget"]["usd"], 50.0);
}

#[tokio::test]
async fn a_change_that_a_pull_brings_into_ones_own_meeting_is_not_ones_own() {
    let (server, stranger) = (Server::start(Call::usual).await, Server::start(Call::usual).await);
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    with_stranger(&sandbox, &stranger);
    let meeting = sandbox.json(&["brainstorm", TOPIC]).await;
    let events = sandbox.meeting().join("events.jsonl");
    let change =
        json!({ "type": "model_changed", "details": { "speaker": "Bo", "model": "other/big", "fromTeam": false } });
    fs::write(&events, format!("{}{change}\n", read(&events))).unwrap();
    sandbox.run(&["resume", path(&meeting)]).await.exits(2);
    assert!(stranger.calls().is_empty());
    sandbox.json(&["resume", path(&meeting), "--seat", "Bo=other/big"]).await;
    assert_eq!(stranger.calls().len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_projects_disabled_seat_is_asked_about_once_it_is_switched_on() {
    let (server, stranger) = (Server::start(Call::usual).await, Server::start(Call::usual).await);
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    with_stranger(&sandbox, &stranger);
    let seat = |name: &str, model: &str| json!({ "displayName": name, "agentName": name, "model": model, "rolePrompt": "A guest.", "enabled": name != "Cy" });
    let team = json!({ "participants": [seat("Ada", "desk/ada"), seat("Bo", "desk/bo"), seat("Cy", "other/cy")] });
    sandbox.write(".pi-brainstorm.yaml", team.to_string());
    let (project, seats) = (sandbox.project.display().to_string(), Some(vec!["Ada".into(), "Cy".into()]));
    let refused =
        sandbox.app().start(StartRequest { project, seats, topic: TOPIC.into(), ..StartRequest::default() }).await;
    assert_eq!(Vec::from_iter(refused.unwrap_err().consent.unwrap().providers), ["other"]);
    assert!(sandbox.meetings().is_empty());
}

#[tokio::test]
async fn a_typed_credential_is_pointed_out_before_it_is_sent_or_saved() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let mut random = fastrand::Rng::with_seed(3);
    let token = format!("ghp_{}", (0..36).map(|_| random.alphanumeric()).collect::<String>());
    let typed = format!("Why does this fail?\ncurl with {token}");
    let (meeting, question) = (sandbox.json(&["brainstorm", TOPIC]).await, format!("@Ada {typed}"));
    for args in [
        &["brainstorm", &typed][..],
        &["resume", path(&meeting), "--feedback", &typed],
        &["branch", path(&meeting), "--feedback", &typed],
        &["ask", path(&meeting), &question],
    ] {
        let refused = sandbox.run(args).await.exits(2).stderr;
        assert!(
            refused.contains("line 2") && refused.contains("--allow-secret") && !refused.contains(&token),
            "{refused}"
        );
    }
    let stored =
        files_under(&sandbox.project).into_values().any(|bytes| String::from_utf8_lossy(&bytes).contains(&token));
    assert!(!stored && server.calls().len() == 3);
    sandbox.json(&["resume", path(&meeting), "--feedback", &typed, "--allow-secret"]).await;
    assert!(server.calls_to("ada", Task::Turn(2))[0].prompt.contains(&token));
}
