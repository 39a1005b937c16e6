//! The table of where everyone stands, and the order in which participants read each other.

use serde_json::{Value, json};

use crate::{TOPIC, support::*};

fn positions(meeting: &Value, round: usize, row: usize) -> Vec<String> {
    let positions = meeting["overviews"][round - 1]["stances"][row]["positions"].as_array().unwrap();
    let describe = |position: &Value| {
        let changed = if position["changed"] == true { "changed " } else { "" };
        let flag = if position["citation"]["verified"] == false { " flagged" } else { "" };
        format!("{changed}{}{flag}", position["stance"].as_str().unwrap())
    };
    positions.iter().map(describe).collect()
}

#[tokio::test]
async fn code_decides_who_was_absent_or_silent_and_who_moved() {
    let server = Server::start(|call| match call.task {
        _ if call.is("di", 2) => Reply::error(401, "invalid_api_key", "No"),
        Task::Overview(2) => {
            let held = |speaker: &str, quote: &str, holds: &str, changed: bool| json!({ "speaker": speaker, "quote": quote, "holds": holds, "changed": changed });
            let speakers = [
                held("ada", "view of ada in round 2", "Stay on Postgres", true),
                held("Bo", "view of ada in round 2", "stay on postgres.", false),
                held("Cy", "view of cy in round 2", "Stay on Postgres", false),
                held("Cy", "view of cy in round 2", "Leave", false),
                held("Di", "view of di in round 1", "Stay on Postgres", false),
                held("Eve", "view of eve", "Stay on Postgres", false),
            ];
            let on_feeds = [
                held("Ada", "view of ada in round 2", "Drop the", true),
                held("Bo", "view of bo in round 2", "Postgres is fine", false),
            ];
            // The known point comes second, and turned round.
            Reply::json(json!({ "overview": "So far.", "disputes": [
                { "statement": "Drop the | feeds", "opposite": "Keep the feeds", "speakers": on_feeds },
                { "statement": "Leave", "opposite": "Stay on Postgres.", "speakers": speakers },
            ] }))
        }
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy", "Di"]);
    let meeting = sandbox.json(&["brainstorm", TOPIC, "--yes"]).await;
    assert_eq!(positions(&meeting, 1, 0), ["for", "against", "against", "against"]);
    assert_eq!(positions(&meeting, 2, 0), ["for", "changed for flagged", "silent", "absent"]);
    assert_eq!(positions(&meeting, 2, 1), ["changed for", "silent", "silent", "absent"]);
    assert_eq!(positions(&meeting, 3, 0), ["for", "for", "changed for", "changed for"]);
    assert_eq!(meeting["overviews"][1]["stances"][0]["point"], "Stay on Postgres");
    assert!(server.calls_to("chair", Task::Overview(3))[0].prompt.contains("- Stay on Postgres\n- Drop the | feeds"));
    let transcript = read(sandbox.meeting().join("transcript.md"));
    assert!(
        transcript
            .contains("| Drop the \\| feeds | **Changed → For** “The **view of ada in round 2**, in full.” | Silent | Silent | Absent |")
    );
}

#[tokio::test]
async fn each_participant_reads_its_peers_in_its_own_order_which_stays() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy"]);
    sandbox.json(&["brainstorm", TOPIC, "--yes"]).await;
    for (model, order) in [("ada", ["Bo", "Cy", "Ada"]), ("bo", ["Cy", "Ada", "Bo"]), ("cy", ["Ada", "Bo", "Cy"])] {
        let call = server.calls_to(model, Task::Turn(3)).remove(0);
        assert_eq!(call.record().iter().map(|(speaker, ..)| *speaker).collect::<Vec<_>>(), [order, order].concat());
    }
}
