//! What a release has stored opens in every later one. These files are never written again.

use std::fs;

use serde_json::json;

use crate::{count, each, path, support::*, turns, warned};

#[tokio::test]
async fn a_meeting_in_format_1_opens_whole_and_goes_on_with_its_permission_and_key() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy"]);
    sandbox.add_sample("plenum-format-1");
    let reader = "2027-01-04-move_the_job_queue_off_postgres 2027-01-04T16:26:07.073Z";
    let project =
        json!({ "path": sandbox.project, "allowedProviders": [], "offersReading": true, "readers": [reader] });
    fs::write(sandbox.home.join("state.json"), json!({ "projects": [project] }).to_string()).unwrap();
    fs::write(sandbox.home.join("keys.json"), r#"{ "keys": { "desk": "sk-stored" }, "inKeyring": [] }"#).unwrap();

    let meeting = sandbox.json(&["show", sandbox.meeting().to_str().unwrap()]).await;
    assert_eq!([&meeting["kind"], &meeting["status"]], ["lab", "draft"]);
    let lists = [&meeting["entries"], &meeting["overviews"], &meeting["ledger"]["items"], &meeting["citations"]];
    assert_eq!((lists.map(count), warned(&meeting)), ([9, 3, 9, 2], vec!["consecutive-failures"]));
    assert_eq!(turns(&meeting["absences"]), ["Cy, Round 1", "Cy, Round 2"]);
    assert_eq!(each(&meeting["signOff"]["signatures"], "vote"), ["endorses"; 2]);
    assert_eq!(meeting["totals"]["tokens"], 1800);
    assert_eq!(sandbox.app().view(&sandbox.meeting()).unwrap().versions.len(), 2);

    assert_eq!(count(&sandbox.json(&["resume", path(&meeting), "--add-round"]).await["entries"]), 11);
    let turn = server.calls_to("other", Task::Turn(4)).remove(0);
    assert!(turn.has_tools() && turn.headers["authorization"] == "Bearer sk-stored");
}
