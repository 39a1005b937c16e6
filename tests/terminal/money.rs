//! The budget holds, and every token is counted.

use plenum_api::{protocol::Action, view::StartRequest};
use serde_json::{Value, json};

use crate::{TOPIC, count, path, support::*};

/// A dollar for 100,000 tokens in.
fn priced(server: &Server, names: &[&str]) -> Sandbox {
    let sandbox = Sandbox::seated(server, names);
    let ids = names.iter().map(|name| name.to_lowercase()).chain(["chair".to_owned()]);
    let models: Vec<Value> = ids.map(|id| json!({ "id": id, "cost": { "input": 10, "output": 0 } })).collect();
    sandbox.configure(|config| config["providers"]["desk"]["models"] = json!(models));
    sandbox
}

fn looking() -> Reply {
    Reply::looking_up([("ls", json!({ "path": "." }))])
}

#[tokio::test]
async fn seats_with_tools_pass_the_budget_by_one_reply_each_at_most() {
    let server = Server::start(|_| Reply { input_tokens: Some(20_000), ..looking() }).await;
    let sandbox = priced(&server, &["Ada", "Bo"]);
    let ran =
        sandbox.run(&["brainstorm", TOPIC, "--yes", "--read-project", "--budget", "0.5", "--json"]).await.exits(3);
    let paused = ran.json();
    assert_eq!((&paused["totals"]["usd"], server.calls().len()), (&json!(0.4), 2));
    assert_eq!((&paused["limitReached"], count(&paused["absences"])), (&json!("usd"), 0));
    assert!(ran.stderr.contains("The budget of $0.50 has too little left"), "{}", ran.stderr);
    sandbox.run(&["resume", path(&paused), "--yes"]).await.exits(3);
    assert_eq!(server.calls().len(), 2);
}

#[tokio::test]
async fn requests_in_flight_count_so_a_large_attachment_cannot_pass_the_budget() {
    let server = Server::start(|call| Reply { input_tokens: Some(call.bytes as u64 / 3), ..call.usual() }).await;
    let sandbox = priced(&server, &["Ada", "Bo", "Cy", "Di"]);
    sandbox.write("big.md", "Peaks at noon.\n".repeat(19_000));
    let paused = sandbox
        .run(&["brainstorm", TOPIC, "--yes", "--attach", "big.md", "--budget", "5.5", "--json"])
        .await
        .exits(3)
        .json();
    let spent = paused["totals"]["usd"].as_f64().unwrap();
    assert!((5.0..=5.5).contains(&spent) && count(&paused["entries"]) == 5, "{spent}");
    assert_eq!(sandbox.json(&["resume", path(&paused), "--conclude"]).await["status"], "draft");
    assert_eq!(sandbox.json(&["resume", path(&paused), "--add-round", "--budget", "20", "--yes"]).await["round"], 3);
}

#[tokio::test]
async fn a_first_round_that_cannot_fit_needs_a_yes_and_then_is_all_that_runs() {
    let server = Server::start(|call| Reply { input_tokens: Some(100_000), ..call.usual() }).await;
    let sandbox = priced(&server, &["Ada", "Bo"]);
    sandbox.write("big.md", "Peaks at noon.\n".repeat(20_000));
    let start = ["brainstorm", TOPIC, "--yes", "--attach", "big.md", "--budget", "0.5", "--json", "--over-budget"];
    let refused = sandbox.run(&start[..8]).await.exits(2).stderr;
    assert!(refused.contains("about $2.01, and the budget is $0.50") && refused.contains("--over-budget"), "{refused}");
    assert!(server.calls().is_empty() && sandbox.meetings().is_empty());

    let paused = sandbox.run(&start).await.exits(3).json();
    assert_eq!((count(&paused["entries"]), server.calls().len()), (2, 2));
    sandbox.run(&["resume", path(&paused), "--budget", "1"]).await.exits(2);
    sandbox.json(&["resume", path(&paused), "--conclude"]).await;
    for more in [&["resume", path(&paused), "--feedback", "Shorter."][..], &["sign-off", path(&paused)]] {
        assert!(sandbox.run(more).await.exits(3).stderr.contains("budget in dollars"));
    }
    assert_eq!(server.calls().len(), 3);
}

#[tokio::test]
async fn a_lookup_before_an_error_that_names_a_tool_is_counted() {
    let server = Server::start(|call| match call.model.as_str() {
        "ada" if call.body.to_string().contains("Let me look.") => Reply::error(400, "invalid", "Bad tool message"),
        "ada" if call.has_tools() => Reply { input_tokens: Some(100_000), ..looking() },
        _ => Reply { input_tokens: Some(1000), ..call.usual() },
    })
    .await;
    let totals = &priced(&server, &["Ada", "Bo"]).json(&["brainstorm", TOPIC, "--read-project"]).await["totals"];
    assert_eq!(
        (format!("{:.2}", totals["usd"].as_f64().unwrap()), &totals["usdPartial"]),
        ("1.03".to_owned(), &json!(false))
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stopped_or_skipped_turn_keeps_what_was_reported_and_estimates_the_rest() {
    for action in [Action::Stop, Action::Skip { speaker: "Ada".into() }] {
        let server = Server::start(|call| match call.model.as_str() {
            "ada" if call.body.to_string().contains("Let me look.") => {
                Reply::text("Half an answer").ending_after(&Gate::closed())
            }
            "ada" => looking(),
            _ => call.usual(),
        })
        .await;
        let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
        sandbox.configure(|config| config["providers"]["desk"]["api"] = json!("anthropic-messages"));
        let (app, project) = (sandbox.app(), sandbox.project.display().to_string());
        let request = StartRequest { project, topic: TOPIC.into(), read_project: true, ..StartRequest::default() };
        let dir = app.start(request).await.unwrap();
        eventually("Ada writes", || app.live(&dir).iter().any(|live| live.tail == "Half an answer")).await;
        app.act(&dir, action).await.unwrap();
        eventually("the meeting waits", || app.running().is_empty()).await;
        let spent = app.report(&dir).unwrap().spent["Ada"];
        assert_eq!((spent.tokens, spent.estimated.unwrap().tokens, spent.tokens_partial), (Some(220), 5, true));
    }
}

#[tokio::test]
async fn with_no_usage_figures_estimates_count_and_the_pause_names_the_limit() {
    let server = Server::start(|call| Reply { no_usage: true, ..call.usual() }).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let ran = sandbox.run(&["brainstorm", TOPIC, "--yes", "--budget-tokens", "3000"]).await.exits(3);
    assert!(ran.stdout.contains("an estimated") && ran.stderr.contains("budget of 3000 tokens"), "{}", ran.stderr);
    let dir = sandbox.meeting().display().to_string();
    let totals = &sandbox.json(&["show", &dir]).await["totals"];
    assert!(totals["tokens"].is_null() && (1500..3100).contains(&totals["estimated"]["tokens"].as_u64().unwrap()));
    let raised = sandbox.json(&["resume", &dir, "--yes", "--budget-tokens", "90000"]).await;
    assert_eq!((&raised["status"], &raised["budget"]), (&json!("draft"), &json!({ "usd": 5.0, "tokens": 90000 })));
}

#[tokio::test]
async fn seats_with_no_price_are_named_and_a_price_that_is_given_counts() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let ran = sandbox.run(&["brainstorm", TOPIC, "--price", "desk/ada=10,50", "--json"]).await.exits(0);
    assert!(ran.stderr.contains("cannot see Bo (desk/bo); the facilitator (desk/chair)"), "{}", ran.stderr);
    assert_eq!((&ran.json()["totals"]["usd"], &ran.json()["totals"]["usdPartial"]), (&json!(0.002), &json!(true)));
    sandbox.run(&["brainstorm", TOPIC, "--price", "desk/bo=-1,2"]).await.exits(2);
}

#[tokio::test]
async fn a_total_says_that_a_kill_has_left_a_gap() {
    let gate = Gate::closed();
    let held = gate.clone();
    let server = Server::start(move |call| call.usual().after(&held)).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let mut child = sandbox.command(&["brainstorm", TOPIC]).spawn().unwrap();
    eventually("both are asked", || server.calls().len() == 2).await;
    child.kill().await.unwrap();
    gate.open();
    let totals = &sandbox.json(&["resume", sandbox.meeting().to_str().unwrap()]).await["totals"];
    assert_eq!((&totals["tokens"], &totals["tokensPartial"]), (&json!(360), &json!(true)));
}
