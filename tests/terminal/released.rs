//! What a release has stored opens in every later one. These files are never written again.

use std::fs;

use serde_json::{Value, json};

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

/// The lab of format 1 as another kind of meeting, cut off after the first turn of its second round.
async fn resume_unfinished(kind: &str) -> (Value, Server) {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy"]);
    sandbox.add_sample("plenum-format-1");
    let dir = sandbox.meeting();
    let as_kind = |text: &str| {
        let text = text.replace(r#""mode":"lab""#, &format!(r#""mode":"{kind}""#));
        let text = text.replace(r#""readsProject":true"#, r#""readsProject":false"#);
        match kind {
            "debate" => [
                ("Round ", "Cycle "),
                (r#""goal":"independent""#, r#""goal":"debate""#),
                (r#""goal":"challenge""#, r#""goal":"debate""#),
            ]
            .iter()
            .fold(text, |text, (brainstorms, debates)| text.replace(brainstorms, debates)),
            _ => text,
        }
    };
    for (name, bytes) in files_under(&dir) {
        let kept_lines = match name.file_name().unwrap().to_str().unwrap() {
            "events.jsonl" => 7,
            "index.jsonl" => 4,
            entry if entry < "0005" => usize::MAX,
            _ => {
                fs::remove_file(dir.join(name)).unwrap();
                continue;
            }
        };
        let kept: String = str::from_utf8(&bytes).unwrap().split_inclusive('\n').take(kept_lines).collect();
        fs::write(dir.join(name), as_kind(&kept)).unwrap();
    }
    let before = read(dir.join("events.jsonl"));
    let meeting = sandbox.json(&["resume", dir.to_str().unwrap(), "--yes"]).await;
    assert_eq!([&meeting["kind"], &meeting["status"]], [kind, "draft"]);
    assert!(before.contains(r#""formatVersion":1"#) && read(dir.join("events.jsonl")).starts_with(&before));
    assert_eq!(each(&meeting["absences"], "reason"), ["401, No. Check the key for desk."]);
    assert!(server.calls_to("ada", Task::Turn(2)).is_empty());
    (meeting, server)
}

#[tokio::test]
async fn an_unfinished_brainstorm_in_format_1_resumes_to_a_draft() {
    let (meeting, server) = resume_unfinished("brainstorm").await;
    assert_eq!((count(&meeting["entries"]), count(&meeting["overviews"])), (9, 3));
    assert_eq!(server.calls_to("bo", Task::Turn(2))[0].record().len(), 3);
}

#[tokio::test]
async fn an_unfinished_debate_in_format_1_resumes_to_a_draft() {
    let (meeting, server) = resume_unfinished("debate").await;
    assert_eq!(turns(&meeting["entries"])[3..], ["Ada, Cycle 2", "Bo, Cycle 2", "Cy, Cycle 2"]);
    assert_eq!(server.calls_to("bo", Task::Turn(2))[0].record().len(), 4);
}

#[tokio::test]
async fn meetings_in_format_2_open_whole_and_go_on_without_their_formats_file() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy"]);
    sandbox.add_sample("plenum-format-2");
    let [panel, branch] = sandbox.meetings().try_into().unwrap();

    let sizes = |meeting: &Value| {
        [&meeting["entries"], &meeting["overviews"], &meeting["ledger"]["items"], &meeting["citations"]].map(count)
    };
    let meeting = sandbox.json(&["show", branch.to_str().unwrap()]).await;
    assert_eq!(
        [&meeting["kind"], &meeting["status"], &meeting["branchedFrom"]["title"]],
        ["lab", "draft", "事件总线选型 Lab"]
    );
    assert_eq!((sizes(&meeting), warned(&meeting)), ([10, 3, 16, 6], vec!["consecutive-failures"]));

    let meeting = sandbox.json(&["show", panel.to_str().unwrap()]).await;
    assert_eq!([&meeting["kind"], &meeting["status"], &meeting["title"]], ["panel", "draft", "The job queue"]);
    assert_eq!((sizes(&meeting), warned(&meeting)), ([9, 3, 3, 2], vec!["masked", "masked", "no-access"]));
    assert_eq!(each(&meeting["absences"], "reason"), ["401, No. Check the key for desk."]);
    assert_eq!(each(&meeting["entries"][1]["lookups"], "target"), ["queue.yaml", "missing.md", "."]);
    assert_eq!(each(&meeting["signOff"]["signatures"], "vote"), ["endorses"; 2]);
    assert_eq!(meeting["totals"]["tokens"], 1800);
    assert_eq!(sandbox.app().view(&panel).unwrap().versions.len(), 2);

    let meeting = sandbox.json(&["branch", path(&meeting), "--round", "1", "--yes"]).await;
    assert_eq!([&meeting["kind"], &meeting["status"]], ["panel", "draft"]);
    assert!(server.calls_to("ada", Task::Turn(2))[0].prompt.contains("workers: 4"));
}
