//! Labs: the ledger, its files, and the state that code works out.

use serde_json::{Value, json};

use crate::{TOPIC, count, each, path, support::*};

fn states(meeting: &Value) -> Vec<String> {
    let describe = |item: &Value| {
        let lack = if item["lacksEvidence"] == true { ", no evidence" } else { "" };
        let flag = if item["citation"]["verified"] == true { "" } else { ", no quote" };
        format!("{} {}{lack}{flag}", item["id"].as_str().unwrap(), item["state"].as_str().unwrap())
    };
    meeting["ledger"]["items"].as_array().unwrap().iter().map(describe).collect()
}

#[tokio::test]
async fn the_edges_decide_the_state_and_later_rounds_are_pointed_at_what_is_open() {
    let server = Server::start(|call| {
        let Task::Overview(round) = call.task else { return call.usual() };
        let cited = call.cite("Ada", round);
        let finding = |key: &str, kind: &str| {
            json!({ "key": key, "type": kind, "content": format!("About {key}."), "entry": cited["entry"], "quote": cited["quote"], "firm": true })
        };
        let edge = |from: &str, kind: &str, to: &str| json!({ "from": from, "type": kind, "to": to });
        let invented = json!({ "key": "invented", "type": "evidence", "content": "A benchmark.", "entry": cited["entry"], "quote": "ten times faster" });
        let (findings, edges) = match round {
            1 => (
                vec![finding("speed", "claim"), finding("load", "question"), finding("loss", "risk"), finding("move", "decision"), finding("cost", "claim"), invented],
                vec![edge("loss", "blocks", "move"), edge("invented", "supports", "speed"), edge("ghost", "resolves", "load"), edge("load", "resolves", "load")],
            ),
            2 => (
                vec![finding("graph", "evidence"), finding("stay", "decision")],
                vec![edge("graph", "resolves", "question-002"), edge("graph", "supports", "claim-001"), edge("graph", "opposes", "claim-005")],
            ),
            _ => (vec![finding("outbox", "action")], vec![edge("outbox", "resolves", "risk-003"), edge("decision-008", "supersedes", "decision-004")]),
        };
        Reply::json(json!({ "overview": "So far.", "findings": findings, "edges": edges }))
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let first = sandbox.json(&["lab", TOPIC]).await;
    assert_eq!(
        states(&first),
        [
            "claim-001 standing, no evidence",
            "question-002 open",
            "risk-003 open",
            "decision-004 blocked",
            "claim-005 standing, no evidence",
            "evidence-006 standing, no quote"
        ]
    );
    let lines = |name: &str| {
        read(sandbox.meeting().join(name))
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect::<Vec<Value>>()
    };
    let decision = lines("artifacts.jsonl").remove(3);
    assert_eq!(
        [&decision["consensus"], &decision["blockedBy"], &decision["type"]],
        [&json!(false), &json!(["risk-003"]), &json!("decision")]
    );

    let last = sandbox.json(&["resume", path(&first), "--yes"]).await;
    assert_eq!(
        states(&last),
        [
            "claim-001 standing",
            "question-002 resolved",
            "risk-003 resolved",
            "decision-004 superseded",
            "claim-005 disputed, no evidence",
            "evidence-006 standing, no quote",
            "evidence-007 standing",
            "decision-008 consensus",
            "action-009 open",
        ]
    );
    let [second, third] = [2, 3].map(|round| server.calls_to("bo", Task::Turn(round)).remove(0).prompt);
    assert!(
        second.contains("question-002 (open): About load.") && second.contains("claim-001 (standing, no evidence)")
    );
    assert!(!third.contains("About load.") && third.contains("decision-004 (blocked)"));
    assert!(server.calls_to("chair", Task::Conclusion)[0].prompt.contains("claim-005 (disputed, no evidence)"));
    assert_eq!((lines("artifacts.jsonl").len(), lines("edges.jsonl").len()), (9, 7));
    let state: Value = serde_json::from_str(&read(sandbox.meeting().join("state.json"))).unwrap();
    assert_eq!([&state["acceptedDecisions"], &state["openQuestions"]], [&json!(["decision-008"]), &json!([])]);
    assert!(read(sandbox.meeting().join("blackboard.md")).starts_with("# Lab: "));
}

#[tokio::test]
async fn pi_brainstorms_lab_has_its_ledger_and_a_branch_takes_it_over() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    sandbox.add_sample("v0.5.0-lab");
    let meeting = sandbox.json(&["show", sandbox.meeting().to_str().unwrap()]).await;
    assert_eq!((count(&meeting["ledger"]["items"]), count(&meeting["ledger"]["edges"])), (21, 15));
    let found = states(&meeting);
    for state in [
        "claim-001 superseded",
        "question-003 open",
        "decision-006 blocked",
        "question-010 resolved",
        "claim-015 disputed, no evidence",
        "decision-020 consensus",
    ] {
        assert!(found.iter().any(|found| found == state), "{state} in {found:?}");
    }
    let branch = sandbox.json(&["branch", path(&meeting), "--round", "1"]).await;
    assert_eq!(states(&branch)[5..8], ["decision-006 blocked", "action-007 open", "claim-008 standing, no evidence"]);
    assert!(server.calls_to("ada", Task::Turn(2))[0].prompt.contains("question-003 (open): 真正受损的用户是谁？"));
}

#[tokio::test]
async fn a_scrap_or_a_negated_quote_makes_no_consensus() {
    let server = Server::start(|call| match call.task {
        _ if call.is("ada", 1) => Reply::text("We should not move the queue. Keep the table.\n\nSUMMARY: Stay."),
        Task::Overview(1) => {
            let findings = ["e", "the", "move the queue", "keep the table!"].map(|quote| {
                json!({ "key": quote, "type": "decision", "content": quote, "entry": call.cite("Ada", 1)["entry"], "quote": quote, "firm": true })
            });
            Reply::json(json!({ "overview": "So far.", "findings": findings }))
        }
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.json(&["lab", TOPIC]).await;
    assert_eq!(each(&meeting["ledger"]["items"], "state"), ["proposed", "proposed", "proposed", "consensus"]);
    let shown = sandbox.run(&["show", path(&meeting)]).await.exits(0).stdout;
    assert!(shown.contains("Ada: We should not «move the queue». ⚠ leaves out a negation"), "{shown}");
    let row = "Ada “We should not **move the queue**.” ⚠ No quote found (leaves out a negation) |";
    assert!(read(sandbox.meeting().join("transcript.md")).contains(row));
}
