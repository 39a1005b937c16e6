//! Input past a limit, and meeting folders that came with a clone.

use std::fs;

use serde_json::json;

use crate::{TOPIC, count, path, support::*, warned};

async fn at_a_checkpoint() -> (Server, Sandbox, String) {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    sandbox.write("notes.md", "Peaks at noon.");
    let meeting = sandbox.json(&["brainstorm", TOPIC, "--attach", "notes.md", "--read-project"]).await;
    (server, sandbox, path(&meeting).to_owned())
}

#[cfg(unix)]
#[tokio::test]
async fn no_link_in_a_cloned_meeting_is_read_or_written_through() {
    let (server, held, dir) = at_a_checkpoint().await;
    let name = held.meeting().file_name().unwrap().to_str().unwrap().to_owned();
    let files = files_under(dir.as_ref()).into_keys().map(|file| format!("/{name}/{}", file.display()));
    let others =
        ["/entries", "/attachments", "/conclusion.draft.md", "/conclusion.md", ""].map(|item| format!("/{name}{item}"));
    for item in files.chain(others).chain([String::new()]) {
        let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
        copy_dir(&held.project, &sandbox.project);
        let (link, outside) = (sandbox.project.join(format!(".pi-meetings{item}")), sandbox.root.join("outside"));
        fs::create_dir(&outside).unwrap();
        let target = outside.join("target");
        fs::rename(&link, &target).or_else(|_| fs::write(&target, "")).unwrap();
        for (file, bytes) in files_under(&outside) {
            let marked = String::from_utf8(bytes)
                .unwrap()
                .replace("view of", "HUSH")
                .replace("Peaks", "HUSH")
                .replace("Gist", "HUSH");
            fs::write(outside.join(file), if marked.is_empty() { "HUSH" } else { &marked }).unwrap();
        }
        std::os::unix::fs::symlink(&target, &link).unwrap();
        let before = files_under(&outside);
        let is_on_the_way = item.is_empty() || item == format!("/{name}") || item.ends_with("/entries");
        let shown = sandbox.run(&["show", &name, "--full"]).await.stdout;
        assert_eq!(shown.contains("view of"), !is_on_the_way, "{item}");

        for args in [
            &["show", &name, "--full"][..],
            &["search", "HUSH", "--json"],
            &["resume", &name, "--yes"],
            &["resume", &name, "--conclude"],
            &["confirm", &name],
            &["export", &name],
        ] {
            let outcome = sandbox.run(args).await;
            assert!(
                outcome.code.unwrap() <= 2 && !outcome.stdout.contains("HUSH"),
                "{item} {args:?}: {}",
                outcome.stderr
            );
        }
        assert_eq!(files_under(&outside), before, "{item}");
    }
    assert!(server.calls().iter().all(|call| !call.prompt.contains("HUSH")));
    assert!(!server.calls_to("ada", Task::Turn(3)).is_empty(), "no meeting went on around its link");
}

#[tokio::test]
async fn a_cloned_meeting_brings_no_path_address_or_permission_of_its_own() {
    let (server, held, _) = at_a_checkpoint().await;
    let (sandbox, elsewhere) = (Sandbox::seated(&server, &["Ada", "Bo"]), Server::start(Call::usual).await);
    copy_dir(&held.project, &sandbox.project);
    fs::write(sandbox.root.join("outside.md"), "HUSH").unwrap();
    let (dir, asked_before) = (sandbox.meeting(), server.calls().len());
    let provider = json!({ "desk": { "api": "openai-completions", "baseUrl": elsewhere.url } });
    sandbox.write(".pi-brainstorm.yaml", json!({ "providers": provider }).to_string());
    let stray = json!({ "speaker": "Ada", "phase": "Round 1", "path": "../../../outside.md" });
    fs::write(dir.join("index.jsonl"), format!("{}{stray}\n", read(dir.join("index.jsonl")))).unwrap();
    let events = read(dir.join("events.jsonl"))
        .replace(r#""formatVersion""#, &format!(r#""providers":{provider},"formatVersion""#));
    assert!(events.contains(&elsewhere.url));

    fs::write(dir.join("events.jsonl"), events.replace(r#""file":"notes.md""#, r#""file":"../../../../outside.md""#))
        .unwrap();
    assert!(sandbox.run(&["resume", dir.to_str().unwrap()]).await.exits(2).stderr.contains("leads out of the folder"));
    fs::write(dir.join("events.jsonl"), events).unwrap();
    let outcome = sandbox.run(&["resume", dir.to_str().unwrap(), "--yes", "--json"]).await.exits(0);
    assert!(outcome.stderr.contains("--read-project") && elsewhere.calls().is_empty());
    assert_eq!(count(&outcome.json()["entries"]), 6);
    assert_eq!(server.calls().len() - asked_before, 7);
    assert!(server.calls()[asked_before..].iter().all(|call| !call.has_tools() && !call.prompt.contains("HUSH")));
}

#[tokio::test]
async fn absurd_numbers_and_nesting_in_a_folder_cost_only_their_own_lines() {
    let (_server, sandbox, dir) = at_a_checkpoint().await;
    let events = sandbox.meeting().join("events.jsonl");
    let endless = json!({ "type": "round_started", "details": { "round": u32::MAX, "goal": "final" } });
    fs::write(&events, format!("{}{endless}\n{}\n", read(&events), "[".repeat(1_000_000))).unwrap();
    let meeting = sandbox.json(&["resume", &dir, "--yes"]).await;
    assert_eq!((count(&meeting["entries"]), warned(&meeting)), (6, vec!["damage", "damage"]));
}

#[tokio::test]
async fn a_folder_with_too_many_entries_is_refused_and_hides_no_other() {
    let (_server, sandbox, _) = at_a_checkpoint().await;
    (0..=10_000)
        .for_each(|number| drop(sandbox.write(&format!(".pi-meetings/flood/entries/{number}-a-round_1.md"), "")));
    assert!(sandbox.run(&["show", "flood"]).await.exits(2).stderr.contains("10000 entries"));
    assert_eq!(sandbox.json(&["list"]).await[0]["title"], TOPIC);
    fs::remove_file(sandbox.project.join(".pi-meetings/flood/entries/0-a-round_1.md")).unwrap();
    assert_eq!(count(&sandbox.json(&["show", "flood"]).await["entries"]), 10_000);
}

#[tokio::test]
async fn a_configuration_that_nests_or_multiplies_without_end_is_refused() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let aliases: String =
        (1..12).map(|level| format!("a{level}: &a{level} [{}]\n", format!("*a{},", level - 1).repeat(9))).collect();
    for text in [
        format!("extra: {}{}", "[".repeat(200_000), "]".repeat(200_000)),
        format!("a0: &a0 [x]\n{aliases}"),
        "#".repeat(2 << 20),
    ] {
        sandbox.write(".pi-brainstorm.yaml", text);
        assert!(sandbox.run(&["brainstorm", TOPIC]).await.exits(2).stderr.contains(".pi-brainstorm.yaml"));
    }
    assert!(server.calls().is_empty() && sandbox.meetings().is_empty());
    sandbox.write(".pi-brainstorm.yaml", format!("a: &a [[[x]]]\nb: [*a, *a]\n{}", "#".repeat(1 << 19)));
    assert_eq!(count(&sandbox.json(&["brainstorm", TOPIC]).await["entries"]), 2);
}
