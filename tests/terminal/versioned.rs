//! Meetings that are committed: merged, stashed while they run, and cloned.

use std::{
    fs,
    path::Path,
    process::Command,
    sync::atomic::{AtomicU32, Ordering},
};

use serde_json::{Value, json};

use crate::{TOPIC, count, each, path, support::*, warned};

const EXAMPLE: &str = "Git writes:\n\n<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> other\n\nSo resolve it.";

fn commit(sandbox: &Sandbox) {
    sandbox.git(&["add", "-A"]);
    sandbox.git(&["commit", "-m", "Meet"]);
}

fn git_output(sandbox: &Sandbox, args: &[&str]) -> Outcome {
    let mut git = Command::new("git");
    git.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]).args(args).current_dir(&sandbox.project);
    git.env_clear().envs(sandbox.env()).output().unwrap().into()
}

/// No two turns are alike. With `same_gist`, their headings are, so that a conflict begins below the heading.
async fn varied(same_gist: bool) -> Server {
    let takes = AtomicU32::new(0);
    Server::start(move |call| match (call.task, takes.fetch_add(1, Ordering::Relaxed)) {
        (Task::Turn(round), take) => Reply::text(format!(
            "The view of {} in round {round}, in **full**.\n\nTake {take}.\n\nSUMMARY: Gist {}.",
            call.model,
            if same_gist { 0 } else { take }
        )),
        (Task::Conclusion, take) => Reply::json(call.conclusion(&format!("Decision {take}."))),
        _ => call.usual(),
    })
    .await
}

fn contents(meeting: &Value) -> Vec<String> {
    let mut contents: Vec<String> = each(&meeting["entries"], "content").into_iter().map(str::to_owned).collect();
    contents.sort();
    contents
}

/// Goes on from round 1 on two branches, and merges them. Returns the meeting's path and every entry's text.
async fn merged(sandbox: &Sandbox, style: &str, [ours, theirs]: [&[&str]; 2]) -> (String, Vec<String>) {
    sandbox.git(&["init", "-b", "main"]);
    let dir = path(&sandbox.json(&["brainstorm", TOPIC]).await).to_owned();
    commit(sandbox);
    let mut written = Vec::new();
    for (checkout, flags) in [(&["checkout", "-b", "other"][..], theirs), (&["checkout", "main"], ours)] {
        sandbox.git(checkout);
        written.extend(contents(&sandbox.json(&[&["resume", &dir], flags].concat()).await));
        commit(sandbox);
    }
    git_output(sandbox, &["-c", style, "merge", "other"]).exits(1);
    written.sort();
    written.dedup();
    (dir, written)
}

fn damage(meeting: &Value) -> String {
    let warnings = meeting["warnings"].as_array().unwrap().iter().filter(|warning| warning["kind"] == "damage");
    warnings.map(|warning| format!("{}\n", warning["message"])).collect()
}

fn drop_markers(dir: &Path, is_chosen: fn(&Path) -> bool) {
    for name in files_under(dir).into_keys().filter(|name| is_chosen(name)) {
        let is_marker = |line: &str| ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|marker| line.starts_with(marker));
        let kept: String = read(dir.join(&name)).split_inclusive('\n').filter(|line| !is_marker(line)).collect();
        fs::write(dir.join(name), kept).unwrap();
    }
}

#[tokio::test]
async fn two_merged_continuations_keep_every_entry_however_the_conflict_was_left() {
    type Resolve = fn(&Sandbox, &Path);
    let resolutions: [(&str, Resolve); 8] = [
        ("merge.conflictStyle=merge", |_, _| {}),
        ("merge.conflictStyle=diff3", |sandbox, _| commit(sandbox)),
        ("core.autocrlf=true", |_, _| {}),
        ("merge.conflictStyle=merge", |_, dir| drop_markers(dir, |name| name.extension() == Some("jsonl".as_ref()))),
        ("merge.conflictStyle=merge", |sandbox, _| sandbox.git(&["checkout", "--ours", "*.jsonl"])),
        ("merge.conflictStyle=merge", |sandbox, _| sandbox.git(&["checkout", "--theirs", "*.jsonl"])),
        ("merge.conflictStyle=zdiff3", |_, dir| {
            fs::write(dir.join("events.jsonl"), read(dir.join("events.jsonl")).repeat(2)).unwrap()
        }),
        ("merge.conflictStyle=merge", |_, dir| drop_markers(dir, |_| true)),
    ];
    for (case, (style, resolve)) in resolutions.into_iter().enumerate() {
        let server = varied(case % 2 == 0).await;
        let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
        // One after the other, so that both sides write files of the same names.
        sandbox.configure(|config| {
            (0..2).for_each(|seat| config["participants"][seat]["execution"] = json!("sequential"))
        });
        let (dir, written) = merged(&sandbox, style, [&[], &[]]).await;
        assert!(files_under(&Path::new(&dir).join("entries")).len() < written.len());
        resolve(&sandbox, dir.as_ref());

        let before = files_under(dir.as_ref());
        let shown = sandbox.json(&["show", &dir]).await;
        assert_eq!((contents(&shown), files_under(dir.as_ref()) == before), (written.clone(), true), "{case}");
        let told = damage(&shown);
        assert!(told.contains("A merge left") && told.contains("Round 2 was held twice"), "{case}: {told}");
        assert!(case == 7 || !told.contains("damaged"), "{case}: {told}");

        let finished = sandbox.json(&["resume", &dir, "--yes"]).await;
        assert!(count(&finished["entries"]) == 8 && written.iter().all(|text| contents(&finished).contains(text)));
        assert_eq!(damage(&finished).lines().count(), 1, "{case}: {}", damage(&finished));
        assert_eq!(read(Path::new(&dir).join("index.jsonl")).lines().count(), 8, "{case}");
        assert!(files_under(dir.as_ref()).values().all(|bytes| !String::from_utf8_lossy(bytes).contains("<<<<<<<")));
        assert_eq!(sandbox.json(&["confirm", &dir]).await["status"], "concluded");
    }
}

#[tokio::test]
async fn a_continuation_that_got_less_far_does_not_move_the_meeting_back() {
    let server = varied(false).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let (dir, written) = merged(&sandbox, "merge.conflictStyle=merge", [&["--yes"], &[]]).await;
    let finished = sandbox.json(&["resume", &dir]).await;
    assert_eq!((contents(&finished), &finished["status"]), (written, &json!("draft")));
    assert_eq!(read(Path::new(&dir).join("events.jsonl")).matches("Round 3 started").count(), 1);
}

#[tokio::test]
async fn a_draft_with_a_conflict_in_it_cannot_be_confirmed() {
    let server = varied(false).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let (dir, _) = merged(&sandbox, "merge.conflictStyle=merge", [&["--conclude"], &["--conclude"]]).await;
    assert!(damage(&sandbox.json(&["show", &dir]).await).contains("conclusion.draft.md holds two wordings"));
    assert!(sandbox.run(&["confirm", &dir]).await.exits(2).stderr.contains("conflict markers"));
    sandbox.git(&["checkout", "--theirs", "*.draft.md"]);
    let confirmed = sandbox.json(&["confirm", &dir]).await;
    assert_eq!((&confirmed["status"], damage(&confirmed)), (&json!("concluded"), String::new()));
}

#[tokio::test]
async fn markers_that_a_model_wrote_are_its_text() {
    let fenced = format!("```\n{EXAMPLE}\n```");
    let texts = [EXAMPLE.to_owned(), fenced.clone()];
    let server = Server::start(move |call| match call.task {
        Task::Turn(_) => Reply::text(format!("{}\n\nSUMMARY: Merging.", texts[usize::from(call.model == "bo")])),
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let dir = path(&sandbox.json(&["brainstorm", TOPIC]).await).to_owned();
    // Bo's line as a release that noted nothing wrote it.
    let index = Path::new(&dir).join("index.jsonl");
    let as_released =
        |line: &str| if line.contains("\"Bo\"") { line.replace("ownMarkers", "unknown") } else { line.to_owned() };
    fs::write(&index, read(&index).split_inclusive('\n').map(as_released).collect::<String>()).unwrap();
    let meeting = sandbox.json(&["resume", &dir]).await;
    assert_eq!(
        (contents(&meeting), damage(&meeting)),
        ([EXAMPLE, EXAMPLE, &fenced, &fenced].map(str::to_owned).into(), String::new())
    );
}

#[tokio::test]
async fn git_taking_files_from_a_running_meeting_pauses_it_and_loses_nothing() {
    let cases: [(&[&str], &[&str]); 4] = [
        (&["stash", "-u"], &[]),
        (&["stash", "-u"], &["stash", "pop"]),
        (&["clean", "-fd"], &[]),
        (&["checkout", "."], &[]),
    ];
    for (during, afterwards) in cases {
        let gate = Gate::closed();
        let held = gate.clone();
        let server =
            Server::start(move |call| if call.is("bo", 3) { call.usual().after(&held) } else { call.usual() }).await;
        let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
        sandbox.git(&["init"]);
        let dir = path(&sandbox.json(&["brainstorm", TOPIC]).await).to_owned();
        sandbox.json(&["resume", &dir]).await;
        commit(&sandbox);
        let child = sandbox.command(&["resume", &dir, "--yes", "--json"]).spawn().unwrap();
        eventually("Ada has spoken", || read(Path::new(&dir).join("transcript.md")).contains("ada in round 3")).await;
        sandbox.git(during);
        gate.open();

        let stopped = Outcome::from(child.wait_with_output().await.unwrap()).exits(1);
        assert!(stopped.stderr.contains("git stash") && stopped.stderr.contains("is kept"), "{}", stopped.stderr);
        assert_eq!((count(&stopped.json()["entries"]), warned(&stopped.json())), (6, vec!["write-failed"]));
        if !afterwards.is_empty() {
            sandbox.git(afterwards);
        }
        let finished = sandbox.json(&["resume", &dir, "--yes"]).await;
        assert_eq!((count(&finished["entries"]), warned(&finished), server.calls().len()), (6, vec![], 10));
        assert_eq!((&finished["status"], &finished["totals"]["tokens"]), (&json!("draft"), &json!(1200)));
        assert_eq!(read(Path::new(&dir).join("index.jsonl")).lines().count(), 6);
    }
}

#[tokio::test]
async fn an_attachment_put_back_in_a_clone_is_not_committed() {
    for (is_from_a_release, command) in [(false, None), (true, Some("resume")), (true, Some("branch"))] {
        let server = Server::start(Call::usual).await;
        let mut sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
        let notes = sandbox.root.join("notes.md");
        fs::write(&notes, "Peaks at noon.").unwrap();
        sandbox.git(&["init"]);
        sandbox.json(&["brainstorm", TOPIC, "--attach", notes.to_str().unwrap()]).await;
        if is_from_a_release {
            fs::remove_file(sandbox.meeting().join(".gitignore")).unwrap();
        }
        commit(&sandbox);
        sandbox.git(&["clone", ".", "../clone"]);
        sandbox.project = sandbox.root.join("clone");
        let dir = sandbox.meeting();
        if let Some(command) = command {
            let refused = sandbox.run(&[command, dir.to_str().unwrap()]).await.exits(2);
            assert!(refused.stderr.contains("is gone"), "{}", refused.stderr);
        }
        fs::create_dir_all(dir.join("attachments")).unwrap();
        fs::copy(&notes, dir.join("attachments/notes.md")).unwrap();
        sandbox.git(&["add", "-A"]);
        assert!(!git_output(&sandbox, &["ls-files"]).exits(0).stdout.contains("notes.md"));
    }
}
