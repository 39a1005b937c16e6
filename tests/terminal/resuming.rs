use std::fs;

use serde_json::json;

use crate::{TOPIC, count, path, support::*};

/// A brainstorm held up in round 2 by Bo, who answers once the gate opens.
async fn held_up() -> (Server, Sandbox, tokio::process::Child, Gate) {
    let gate = Gate::closed();
    let held = gate.clone();
    let server =
        Server::start(move |call| if call.is("bo", 2) { call.usual().ending_after(&held) } else { call.usual() }).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let child = sandbox.command(&["brainstorm", TOPIC, "--yes", "--json"]).spawn().unwrap();
    let has_got_there = |dir: &std::path::PathBuf| {
        let transcript = fs::read_to_string(dir.join("transcript.md")).unwrap_or_default();
        transcript.contains("ada in round 2") && transcript.contains("Overview number 1")
    };
    eventually("round 2 is half done", || sandbox.meetings().iter().any(has_got_there)).await;
    (server, sandbox, child, gate)
}

#[tokio::test]
async fn a_killed_meeting_is_interrupted_and_resumes_without_paying_twice() {
    let (server, sandbox, mut child, gate) = held_up().await;
    let running = sandbox.json(&["show", sandbox.meeting().to_str().unwrap()]).await;
    assert_eq!(running["status"], "running");
    assert_eq!(sandbox.json(&["list"]).await[0]["status"], "running");
    assert!(sandbox.run(&["resume", path(&running)]).await.exits(1).stderr.contains("Another Plenum"));

    child.kill().await.unwrap();
    let listed = &sandbox.json(&["list"]).await[0];
    assert_eq!((&listed["status"], count(&listed["absences"])), (&json!("interrupted"), 0));

    // As if the kill had come between the entry's rename and the end of its index line.
    let index = sandbox.meeting().join("index.jsonl");
    let whole = read(&index);
    fs::write(&index, &whole[..whole.len() - 40]).unwrap();
    gate.open();
    let meeting = sandbox.json(&["resume", path(&running), "--yes"]).await;
    assert_eq!((&meeting["status"], count(&meeting["entries"])), (&json!("draft"), 6));
    assert_eq!(server.calls_to("ada", Task::Turn(2)).len(), 1);
    let asked = server.calls_to("bo", Task::Turn(2));
    assert_eq!(asked[0].prompt, asked[1].prompt);
    assert_eq!(read(&index).lines().filter(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()).count(), 6);
}

#[cfg(unix)]
#[tokio::test]
async fn ctrl_c_leaves_the_meeting_paused_to_be_concluded() {
    let (_server, sandbox, child, _gate) = held_up().await;
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id().unwrap())])
            .status()
            .unwrap()
            .success()
    );
    let stopped = Outcome::from(child.wait_with_output().await.unwrap()).exits(130).json();
    assert_eq!((&stopped["status"], count(&stopped["entries"]), count(&stopped["absences"])), (&json!("paused"), 3, 0));
    let concluded = sandbox.json(&["resume", path(&stopped), "--conclude"]).await;
    assert!(concluded["draft"].as_str().unwrap().contains("The meeting ended before Bo spoke in round 2."));
}

#[tokio::test]
async fn a_meeting_whose_provider_is_gone_does_not_drift_to_another() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.json(&["brainstorm", TOPIC]).await;
    sandbox.configure(|config| {
        config["providers"] = json!({ "hosted": config["providers"]["desk"] });
        config["everyone"] = json!("hosted/big");
    });
    assert!(sandbox.run(&["resume", path(&meeting)]).await.exits(2).stderr.contains("No provider is called desk"));
    assert!(server.calls().iter().all(|call| call.model != "big"));
}

#[tokio::test]
async fn a_folder_from_a_newer_format_opens_read_only() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.json(&["brainstorm", TOPIC]).await;
    let events = sandbox.meeting().join("events.jsonl");
    fs::write(&events, read(&events).replace(r#""formatVersion":2"#, r#""formatVersion":99"#)).unwrap();
    let before = files_under(&sandbox.project);
    assert_eq!(count(&sandbox.json(&["show", path(&meeting)]).await["entries"]), 2);
    assert!(sandbox.run(&["resume", path(&meeting), "--conclude"]).await.exits(2).stderr.contains("newer Plenum"));
    assert_eq!(files_under(&sandbox.project), before);
}
