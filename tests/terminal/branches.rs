//! Going on from a round in a new meeting.

#[cfg(unix)]
use std::{
    fs,
    time::{Duration, SystemTime},
};

use serde_json::json;

use crate::{TOPIC, count, each, path, support::*, turns};

#[tokio::test]
async fn a_branch_pays_only_for_what_is_new_and_leaves_its_source_alone() {
    let server =
        Server::start(|call| if call.is("bo", 1) { Reply::error(401, "invalid_api_key", "No") } else { call.usual() })
            .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    sandbox.write("notes.md", "Peaks at noon.");
    let source = sandbox.json(&["brainstorm", TOPIC, "--attach", "notes.md"]).await;
    sandbox.json(&["resume", path(&source), "--feedback", "Think big.", "--yes"]).await;
    sandbox.json(&["confirm", path(&source)]).await;
    let (before, calls) = (files_under(path(&source).as_ref()), server.calls().len());

    assert!(sandbox.run(&["branch", path(&source), "--round", "4"]).await.exits(2).stderr.contains("1, 2, 3"));
    let branch = sandbox.json(&["branch", path(&source), "--round", "1", "--feedback", "Think small.", "--yes"]).await;
    assert_eq!((server.calls().len() - calls, &branch["totals"]["tokens"]), (7, &json!(7 * 120)));
    assert_eq!((count(&branch["entries"]), count(&branch["overviews"])), (6, 3));
    assert_eq!((turns(&branch["absences"]), &branch["status"]), (vec!["Bo, Round 1".to_owned()], &json!("draft")));
    let prompt = server.calls_to("bo", Task::Turn(2)).remove(1).prompt;
    assert!(["view of ada in round 1", "Think small.", "Peaks at noon."].iter().all(|words| prompt.contains(words)));
    assert!(!prompt.contains("Think big.") && !prompt.contains("in round 2"));
    assert_eq!(files_under(path(&source).as_ref()), before);
}

#[tokio::test]
async fn pi_brainstorms_meetings_go_on_with_another_team() {
    for (sample, round, taken_over, new_rounds) in
        [("v0.5.0-failure", "2", 7, 1), ("v0.5.0-debate", "3", 12, 1), ("windows-in-the-wild", "1", 4, 2)]
    {
        let server = Server::start(Call::usual).await;
        let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
        sandbox.add_sample(sample);
        let original = sandbox.meetings().into_iter().find(|dir| dir.join("index.jsonl").exists()).unwrap();
        let source = sandbox.json(&["show", original.to_str().unwrap()]).await;
        let branch = sandbox.json(&["branch", path(&source), "--round", round, "--yes"]).await;
        assert_eq!(count(&branch["entries"]), taken_over + 2 * new_rounds, "{sample}");
        assert_eq!(
            each(&branch["entries"], "content")[..taken_over],
            each(&source["entries"], "content")[..taken_over]
        );
        assert_eq!((turns(&branch["absences"]), &branch["kind"]), (turns(&source["absences"]), &source["kind"]));
        assert_eq!(server.calls().len(), 3 * new_rounds + 1);
        let draft = branch["draft"].as_str().unwrap();
        assert!(!draft.contains("尚未") && !draft.contains("ended before"), "{draft}");
        assert!(
            ["Ada 未参加第 1 轮", "Ada took no part in cycle 1"].iter().any(|line| draft.contains(line)),
            "{draft}"
        );
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_kill_leaves_a_whole_branch_or_nothing() {
    let server = Server::start(Call::usual).await;
    for (command, said) in [(&["branch", "long", "--feedback"][..], "Think small."), (&["ask", "long"], "@Ada Why?")] {
        for waits_for_the_branch in [false, true] {
            let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
            for round in 1..=100 {
                let file = format!(".pi-meetings/long/entries/{round:04}-ada-round_{round}.md");
                sandbox.write(&file, format!("# Ada (Round {round}): Gist.\n\nText."));
            }
            let staged = || fs::read_dir(sandbox.home.join("staging")).map_or(0, Iterator::count);
            // Holding this stops the command just after its folder has appeared.
            let state = fs::File::create(sandbox.home.join("state.lock")).unwrap();
            state.lock().unwrap();
            let mut child = sandbox.command(&[command, &[said]].concat()).spawn().unwrap();
            let has_branch =
                || sandbox.meetings().iter().any(|dir| dir.file_name().unwrap().to_str().unwrap().starts_with('2'));
            while !has_branch() && (waits_for_the_branch || staged() + sandbox.meetings().len() < 2) {
                assert!(child.try_wait().unwrap().is_none());
            }
            child.kill().await.unwrap();
            drop(state);

            for branch in sandbox.meetings().iter().filter(|dir| !dir.ends_with("long")) {
                let branch = sandbox.json(&["show", branch.to_str().unwrap()]).await;
                assert_eq!((count(&branch["entries"]), &branch["entries"][100]["content"]), (101, &json!(said)));
            }
            assert_eq!((count(&sandbox.json(&["list"]).await), staged()), (sandbox.meetings().len(), 0));
        }
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_half_made_folder_is_swept_once_nobody_can_be_making_it() {
    let sandbox = Sandbox::empty();
    let [old, new] =
        ["Old", "New"].map(|name| sandbox.write(&format!(".pi-meetings/.plenum-tmp{name}/index.jsonl"), ""));
    let yesterday = SystemTime::now() - Duration::from_hours(24);
    fs::File::open(old.parent().unwrap()).unwrap().set_modified(yesterday).unwrap();
    sandbox.json(&["list"]).await;
    assert_eq!(sandbox.meetings(), [new.parent().unwrap()]);
}
