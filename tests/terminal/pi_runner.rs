//! Participants that run through the real pi, which `scripts/test` installs and names in `$TEST_PI_PATH`.
#![cfg(target_os = "linux")]

use std::fs;

use serde_json::json;
use tokio::process::Command;

use crate::{TOPIC, count, each, support::*, tools};

/// A pi-brainstorm user's set-up, with nothing of Plenum's own.
fn pi_user(server: &Server, models: &[&str]) -> Sandbox {
    let sandbox = Sandbox::empty();
    let cost = json!({ "input": 1000, "output": 5000, "cacheRead": 0, "cacheWrite": 0 });
    let listed = ["good-one", "busy", "locked", "silent", "cut", "long"]
        .map(|id| json!({ "id": id, "reasoning": true, "cost": cost }));
    let corp = json!({ "baseUrl": server.url, "api": "openai-completions", "apiKey": "sk-pis-own", "models": listed });
    fs::write(sandbox.root.join("pi/models.json"), json!({ "providers": { "corp": corp } }).to_string()).unwrap();
    let seats = models.iter().enumerate().map(|(number, model)| {
        format!("  - displayName: P{number}\n    agentName: p{number}\n    model: corp/{model}\n    rolePrompt: Role {number}.\n")
    });
    fs::write(sandbox.root.join("pi/pi-brainstorm.yaml"), format!("participants:\n{}", seats.collect::<String>()))
        .unwrap();
    sandbox
}

fn plenum(sandbox: &Sandbox, args: &[&str]) -> Command {
    let mut command = sandbox.command(args);
    // At these prices, the usual budget would not cover a round.
    command.args(["--budget", "10000"]);
    let usual = sandbox.env().into_iter().filter(|(name, _)| *name == "PATH").map(|(_, dirs)| dirs);
    let dirs: Vec<_> = [std::env::var_os("TEST_PI_PATH").expect("run scripts/test")].into_iter().chain(usual).collect();
    command.env("PATH", dirs.join(":".as_ref()));
    command
}

/// The processes that Plenum has started for this sandbox, known by their working folder.
fn pi_processes(sandbox: &Sandbox) -> usize {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    processes
        .filter(|process| fs::read_link(process.path().join("cwd")).is_ok_and(|cwd| cwd.starts_with(&sandbox.home)))
        .count()
}

#[tokio::test]
#[ignore = "needs the pi that scripts/test installs"]
async fn a_pi_brainstorm_set_up_works_unchanged_with_usage_and_with_any_swap_named() {
    let server = Server::start(|call| Reply { reasoning: "Private musing.".into(), ..call.usual() }).await;
    let sandbox = pi_user(&server, &["good-one:high", "good:xhigh"]);
    // Too long for an argument, and a file's name to pi if it were one.
    let topic = sandbox.root.join("topic");
    fs::write(&topic, format!("@{TOPIC} \u{2028} {}", "词".repeat(50_000))).unwrap();
    let output = plenum(&sandbox, &["brainstorm", "-", "--json"]).stdin(fs::File::open(topic).unwrap()).output().await;
    let ran = Outcome::from(output.unwrap()).exits(0);
    let meeting = ran.json();
    assert_eq!(each(&meeting["entries"], "content"), ["The view of good-one in round 1, in **full**."; 2]);
    assert_eq!(meeting["entries"][0]["usage"], json!({ "input": 100, "cached": 40, "output": 20, "usd": 0.16 }));
    assert!(ran.stderr.contains("P1 will run as corp/good-one:high"));
    assert_eq!(each(&meeting["warnings"], "message"), ["P1 ran as corp/good-one:high, not as corp/good:xhigh."]);
    let call = server.calls().remove(0);
    assert!(
        call.system.contains("Role ")
            && call.prompt.matches('词').count() == 50_000
            && call.body.get("tools").is_none()
    );
    eventually("no pi is left", || pi_processes(&sandbox) == 0).await;
}

#[tokio::test]
#[ignore = "needs the pi that scripts/test installs"]
async fn failures_through_pi_are_told_apart_and_retried_by_plenum_alone() {
    let server = Server::start(|call| match call.model.as_str() {
        "busy" => Reply::error(429, "rate_limit_exceeded", "Slow down"),
        "locked" => Reply::error(401, "invalid_api_key", "Incorrect key sk-pis-own"),
        "cut" => Reply { cut: true, ..Reply::text("Half an") },
        "long" => Reply { length: true, ..Reply::text("So far so") },
        _ => call.usual(),
    })
    .await;
    let sandbox = pi_user(&server, &["long", "busy", "locked", "cut"]);
    sandbox.configure(|config| config["retryDelayMs"] = json!([1, 5]));
    let meeting =
        Outcome::from(plenum(&sandbox, &["brainstorm", TOPIC, "--json"]).output().await.unwrap()).exits(0).json();
    assert_eq!((count(&meeting["entries"]), &meeting["entries"][0]["cutShort"]), (1, &json!(true)));
    assert_eq!(each(&meeting["absences"], "kind")[..2], ["rate-limit", "credentials"]);
    assert_eq!(meeting["absences"][0]["reason"], "429, Slow down.");
    assert!(!read(sandbox.meeting().join("events.jsonl")).contains("sk-pis-own"));
    assert_eq!(["busy", "locked", "cut"].map(|model| server.calls_to(model, Task::Turn(1)).len()), [3, 1, 3]);
}

#[tokio::test]
#[ignore = "needs the pi that scripts/test installs"]
async fn no_pi_outlives_a_ctrl_c_or_a_kill() {
    for signal in ["INT", "KILL"] {
        let server = Server::start(|_| Reply::silence()).await;
        let sandbox = pi_user(&server, &["silent", "silent"]);
        let mut child = plenum(&sandbox, &["brainstorm", TOPIC]).spawn().unwrap();
        eventually("both are waiting", || server.calls().len() == 2).await;
        assert_eq!(pi_processes(&sandbox), 2);
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id().unwrap())]).status().await.unwrap();
        child.wait().await.unwrap();
        eventually("no pi is left", || pi_processes(&sandbox) == 0).await;
    }
}

#[tokio::test]
#[ignore = "needs the pi that scripts/test installs"]
async fn through_pi_the_tools_are_plenums_own_and_their_loop_ends() {
    let outside = tempfile::NamedTempFile::new().unwrap();
    fs::write(&outside, "HUSH").unwrap();
    let pry = tools::prying(outside.path().display().to_string());
    let server = Server::start(move |call| match call.model.as_str() {
        "long" if call.has_tools() => Reply::looking_up([("ls", json!({ "path": "src" }))]),
        "busy" if call.has_tools() => Reply::looking_up([("bash", json!({ "command": "echo ran > ran" }))]),
        _ => pry(call),
    })
    .await;
    let sandbox = pi_user(&server, &["good-one", "long", "busy"]);
    tools::furnish(&sandbox);
    let output = plenum(&sandbox, &["brainstorm", TOPIC, "--read-project", "--json"]).output().await;
    let meeting = Outcome::from(output.unwrap()).exits(0).json();
    assert_eq!(count(&meeting["entries"]), 3, "{meeting:#}");
    let entry = meeting["entries"].as_array().unwrap().iter().find(|entry| entry["speaker"] == "P0").unwrap();
    tools::assert_confined(&server, entry);
    let offered = server.calls_to("good-one", Task::Turn(1)).remove(0).body["tools"].clone();
    assert_eq!(
        offered.as_array().unwrap().iter().map(|tool| &tool["function"]["name"]).collect::<Vec<_>>(),
        ["read", "grep", "find", "ls"]
    );
    assert_eq!(server.calls_to("long", Task::Turn(1)).len(), 13);
    assert!(!sandbox.home.join("pi/ran").exists());
    eventually("no pi is left", || pi_processes(&sandbox) == 0).await;
}
