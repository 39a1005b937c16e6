//! Crashes, kills, lost folders and a lost network: nothing is lost, doubled or paid for again.

use std::{collections::BTreeSet, fs, path::Path, time::Duration};

use futures::{StreamExt, future, stream};

use serde_json::{Value, json};

use crate::{TOPIC, count, path, support::*, turns, warned};

const MODES: [(&str, usize); 3] = [("brainstorm", 3), ("debate", 2), ("lab", 3)];

fn lines(file: impl AsRef<Path>) -> Vec<Value> {
    fs::read_to_string(file).unwrap_or_default().lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

#[track_caller]
fn assert_whole(meeting: &Value, turns_owed: usize) {
    let taken: BTreeSet<String> = turns(&meeting["entries"]).into_iter().chain(turns(&meeting["absences"])).collect();
    assert_eq!(
        (taken.len(), count(&meeting["entries"]) + count(&meeting["absences"])),
        (turns_owed, turns_owed),
        "{meeting}"
    );
    let dir = Path::new(path(meeting));
    let ids: BTreeSet<String> = lines(dir.join("index.jsonl")).iter().map(|line| line["id"].to_string()).collect();
    assert_eq!((ids.len(), lines(dir.join("index.jsonl")).len()), (count(&meeting["entries"]), ids.len()));
    assert_eq!(
        (&meeting["status"], &meeting["draft"]),
        (&json!("draft"), &json!(read(dir.join("conclusion.draft.md"))))
    );
    assert!(read(dir.join("transcript.md")).contains("Not confirmed yet"));
}

/// A file, the bytes that it gains, and the request that they answer.
type Write = (String, Vec<u8>, Option<(String, Task)>);

/// Every write of a finished meeting, in the order of the times that they carry.
fn writes_of(dir: &Path) -> Vec<Write> {
    let mut timed: Vec<(jiff::Timestamp, Write)> = Vec::new();
    for file in ["index.jsonl", "events.jsonl"] {
        for line in lines(dir.join(file)) {
            let mut push = |write| timed.push((line["timestamp"].as_str().unwrap().parse().unwrap(), write));
            let mut answers = None;
            match (line["path"].as_str(), line["type"].as_str()) {
                (Some(entry), _) => {
                    let round = line["phase"].as_str().unwrap()[6..].parse().unwrap();
                    let turn = (line["speaker"].as_str().unwrap().to_lowercase(), Task::Turn(round));
                    push((entry.to_owned(), fs::read(dir.join(entry)).unwrap(), Some(turn)));
                }
                (_, Some("draft_saved")) => {
                    push(("conclusion.draft.md".to_owned(), fs::read(dir.join("conclusion.draft.md")).unwrap(), None))
                }
                (_, Some("overview")) => {
                    answers = Some(Task::Overview(line["details"]["job"]["round"].as_u64().unwrap() as u32))
                }
                (_, Some("drafted")) => answers = Some(Task::Conclusion),
                _ => {}
            }
            push((file.to_owned(), format!("{line}\n").into_bytes(), answers.map(|task| ("chair".to_owned(), task))));
        }
    }
    timed.sort_by_key(|(time, _)| *time);
    timed.into_iter().map(|(_, write)| write).collect()
}

fn script(call: &Call) -> Reply {
    if call.is("cy", 1) { Reply::error(401, "invalid_api_key", "No") } else { call.usual() }
}

async fn resume_after(writes: &[Write], done: usize, is_torn: bool, turns_owed: usize) {
    let server = Server::start(script).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy"]);
    let mut files = std::collections::BTreeMap::<&str, Vec<u8>>::new();
    writes[..done].iter().for_each(|(file, bytes, _)| files.entry(file).or_default().extend(bytes));
    if let Some((file, bytes, _)) = writes.get(done).filter(|_| is_torn) {
        // A line is torn in its file, and anything else under its temporary name.
        files
            .entry(if file.ends_with(".jsonl") { file } else { ".plenum-tmp-torn" })
            .or_default()
            .extend(&bytes[..bytes.len() / 2]);
    }
    files.iter().for_each(|(file, bytes)| drop(sandbox.write(&format!(".pi-meetings/cut/{file}"), bytes)));

    assert_whole(&sandbox.json(&["resume", "cut", "--yes"]).await, turns_owed);
    for (position, (model, task)) in
        writes.iter().enumerate().filter_map(|(position, (.., answers))| Some((position, answers.as_ref()?)))
    {
        assert_eq!(
            server.calls_to(model, *task).len(),
            usize::from(position >= done),
            "{model} {task:?} after {done}, torn: {is_torn}"
        );
    }
}

#[tokio::test]
async fn a_meeting_resumes_from_its_folder_as_it_stood_after_every_write() {
    for (kind, rounds) in MODES {
        let server = Server::start(script).await;
        let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy"]);
        sandbox.json(&[kind, TOPIC, "--yes"]).await;
        let writes = writes_of(&sandbox.meeting());
        // The folder appears by rename, with its first event in it.
        let states = (1..=writes.len()).flat_map(|done| [(done, false), (done, true)]);
        stream::iter(states)
            .for_each_concurrent(4, |(done, is_torn)| resume_after(&writes, done, is_torn, 3 * rounds))
            .await;
    }
}

/// `PLENUM_TEST_KILLS` sets how many.
#[tokio::test]
async fn kills_at_random_moments_lose_and_double_nothing() {
    let mut kills_left: u32 = std::env::var("PLENUM_TEST_KILLS").map_or(20, |kills| kills.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(2);
    for (kind, rounds) in MODES.into_iter().cycle() {
        let server = Server::start(Call::usual).await;
        let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy"]);
        let mut child = sandbox.command(&[kind, TOPIC, "--yes"]).spawn().unwrap();
        let mut committed: Vec<(String, Task, usize)> = Vec::new();
        while kills_left > 0 {
            let asked = server.calls().len() + random.usize(1..4);
            while server.calls().len() < asked && child.try_wait().unwrap().is_none() {
                tokio::time::sleep(Duration::from_millis(1)).await;
            }
            std::thread::sleep(Duration::from_micros(random.u64(..3000)));
            tokio::time::sleep(Duration::from_millis(random.u64(..12))).await;
            if child.try_wait().unwrap().is_some() {
                break;
            }
            child.kill().await.unwrap();
            kills_left -= 1;
            let meeting = sandbox.json(&["show", sandbox.meeting().to_str().unwrap()]).await;
            assert!(["interrupted", "checkpoint", "draft"].map(Value::from).contains(&meeting["status"]));
            for turn in turns(&meeting["entries"]) {
                let (model, task) = (
                    turn[..turn.find(',').unwrap()].to_lowercase(),
                    Task::Turn(turn[turn.len() - 1..].parse().unwrap()),
                );
                let requests = server.calls_to(&model, task).len();
                committed.push((model, task, requests));
            }
            child = sandbox.command(&["resume", path(&meeting), "--yes"]).spawn().unwrap();
        }
        assert!(child.wait().await.unwrap().success());
        assert_whole(&sandbox.json(&["show", sandbox.meeting().to_str().unwrap()]).await, 3 * rounds);
        assert!(committed.iter().all(|(model, task, requests)| server.calls_to(model, *task).len() == *requests));
        if kills_left == 0 {
            return;
        }
    }
}

#[tokio::test]
async fn a_folder_that_goes_or_cannot_be_written_pauses_the_meeting_and_keeps_what_arrived() {
    type Change = fn(&Path);
    // In one step, since the writer may still be looking: a half-deleted folder is a changed one.
    fn delete(dir: &Path) {
        let gone = dir.with_file_name("gone");
        fs::rename(dir, &gone).and_then(|()| fs::remove_dir_all(gone)).unwrap();
    }
    let faults: [(Change, Change, &str); 3] = [
        (delete, |_| {}, "deleted or moved"),
        (|dir| delete(dir.parent().unwrap()), |_| {}, "deleted or moved"),
        // Permissions would not stop root, but nobody can append to a folder.
        (
            |dir| {
                fs::remove_file(dir.join("index.jsonl")).and_then(|()| fs::create_dir(dir.join("index.jsonl"))).unwrap()
            },
            |dir| fs::remove_dir(dir.join("index.jsonl")).unwrap(),
            "index.jsonl",
        ),
    ];
    for (cause, mend, named) in faults {
        let gate = Gate::closed();
        let held = gate.clone();
        let server = Server::start(
            move |call| if call.task == Task::Turn(2) { call.usual().after(&held) } else { call.usual() },
        )
        .await;
        let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
        sandbox.write("notes.md", "Peaks at noon.");
        let child = sandbox.command(&["brainstorm", TOPIC, "--yes", "--json", "--attach", "notes.md"]).spawn().unwrap();
        let is_quiet = |dir: &std::path::PathBuf| {
            fs::read_to_string(dir.join("transcript.md")).is_ok_and(|text| text.contains("Overview number 1"))
        };
        eventually("round 2 is under way", || server.calls().len() == 5 && sandbox.meetings().iter().any(is_quiet))
            .await;
        let dir = sandbox.meeting();
        cause(&dir);
        gate.open();

        let stopped = Outcome::from(child.wait_with_output().await.unwrap()).exits(1);
        assert!(stopped.stderr.contains(named) && stopped.stderr.contains("resume"), "{}", stopped.stderr);
        assert_eq!((&stopped.json()["status"], count(&stopped.json()["entries"])), (&json!("paused"), 4));
        assert_eq!(warned(&sandbox.json(&["list"]).await[0]), ["write-failed"]);
        mend(&dir);
        assert_whole(&sandbox.json(&["resume", dir.to_str().unwrap(), "--yes"]).await, 6);
        assert_eq!((server.calls().len(), read(dir.join("attachments/notes.md")).trim()), (10, "Peaks at noon."));
    }
}

#[tokio::test]
async fn a_lost_network_pauses_the_meeting_and_marks_nobody_absent() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.json(&["brainstorm", TOPIC]).await;
    sandbox.configure(|config| config["providers"]["desk"]["baseUrl"] = json!("http://127.0.0.1:0/v1"));
    let paused = sandbox.run(&["resume", path(&meeting), "--yes", "--json"]).await.exits(3).json();
    assert_eq!(
        (&paused["status"], count(&paused["absences"]), warned(&paused)),
        (&json!("paused"), 0, vec!["network-lost"])
    );
    sandbox.seat(&server, &["Ada", "Bo"]);
    let finished = sandbox.json(&["resume", path(&meeting), "--yes"]).await;
    assert_whole(&finished, 6);
    assert_eq!((count(&finished["absences"]), count(&finished["warnings"]), server.calls().len()), (0, 0, 10));
}

#[tokio::test(flavor = "multi_thread")]
async fn twenty_meetings_of_eight_finish_whole_while_a_third_of_requests_fail() {
    let server = Server::start(Call::unreliable).await;
    let names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
    let sandbox = Sandbox::seated(&server, &names);
    let app = sandbox.app();
    let meetings =
        future::join_all((0..20).map(|number| hold_brainstorm(&app, &sandbox.project, format!("Question {number}?"))))
            .await;
    let calls = server.calls();
    for (number, dir) in meetings.iter().enumerate() {
        let meeting = json!(app.report(dir).unwrap());
        assert_whole(&meeting, 24);
        let question = format!("Question {number}?");
        let answered = calls.iter().filter(|call| {
            call.prompt.contains(&question) && matches!(call.task, Task::Turn(_)) && call.fault().is_none()
        });
        assert_eq!(count(&meeting["entries"]), answered.count());
        for entry in meeting["entries"].as_array().unwrap() {
            let (speaker, phase) = (entry["speaker"].as_str().unwrap(), entry["phase"].as_str().unwrap());
            assert_eq!(
                entry["content"],
                format!("The view of {speaker} in {phase}, in **full**.").to_lowercase().replacen('t', "T", 1)
            );
        }
    }
    assert!(calls.iter().filter(|call| call.fault().is_some()).count() * 4 > calls.len());
}
