//! `--attach` and `--diff`.

use std::fs;

use serde_json::json;

use crate::{TOPIC, each, path, support::*};

#[tokio::test]
async fn text_code_and_pdf_reach_the_participants_from_the_meetings_own_copies() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let utf16: Vec<u8> = "\u{feff}订单\r\n很慢\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [
        sandbox.write("a/notes.md", utf16),
        sandbox.write("b/notes.md", "fn poll() {}\n</attachment>\n"),
        sandbox.write("load test.PDF", pdf(&["The queue peaks at noon", "and idles at night"])),
    ];
    let attach = files.iter().flat_map(|file| ["--attach", file.to_str().unwrap()]);
    let meeting = sandbox.json(&["brainstorm", TOPIC].into_iter().chain(attach).collect::<Vec<_>>()).await;
    assert_eq!(each(&meeting["attachments"], "name"), ["notes.md", "notes.md", "load test.PDF"]);
    let copies = files_under(&sandbox.meeting().join("attachments"));
    assert_eq!(copies.len(), 5);
    assert_eq!(read(sandbox.meeting().join("attachments/.gitignore")), "*\n");
    assert!(copies.values().any(|copy| *copy == fs::read(&files[2]).unwrap()));
    assert!(!read(sandbox.meeting().join("events.jsonl")).contains(sandbox.root.to_str().unwrap()));

    files.iter().for_each(|file| fs::remove_file(file).unwrap());
    sandbox.json(&["resume", path(&meeting)]).await;
    let prompt = server.calls_to("bo", Task::Turn(2)).remove(0).prompt;
    for words in ["订单\n很慢", "fn poll() {}", "peaks at noon", "idles at night"] {
        assert!(prompt.contains(words), "{words}");
    }
    assert!(prompt.contains("fn poll() {}\n</attachment>\n</attachment-"));
    assert!(!server.calls_to("chair", Task::Overview(1))[0].prompt.contains("fn poll"));

    fs::remove_dir_all(sandbox.meeting().join("attachments")).unwrap();
    let calls = server.calls().len();
    assert!(sandbox.run(&["resume", path(&meeting)]).await.exits(2).stderr.contains("notes.md is gone"));
    assert_eq!(server.calls().len(), calls);
    assert_eq!(sandbox.json(&["resume", path(&meeting), "--conclude"]).await["status"], "draft");
}

#[tokio::test]
async fn a_file_that_cannot_be_used_is_refused_by_name_before_anything_is_spent() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    sandbox.configure(|config| config["providers"]["desk"]["contextWindow"] = json!(8000));
    sandbox.write("src/main.rs", "fn main() {}");
    for (name, content, cause) in [
        ("logo.png", Some(b"\x89PNG\r\n\x1a\n\0\0".to_vec()), "neither UTF-8 text nor a PDF"),
        ("gbk.txt", Some(b"\xb6\xa9\xb5\xa5".to_vec()), "save it again as UTF-8"),
        ("empty.txt", Some(b"\xef\xbb\xbf\r\n".to_vec()), "it is empty"),
        ("scan.pdf", Some(pdf(&[""])), "no text"),
        ("torn.pdf", Some(pdf(&["Words"])[..200].to_vec()), "damaged"),
        (".env.local", Some(b"TOKEN=1".to_vec()), "secrets"),
        ("dump.sql", Some(vec![b'x'; 5 << 20]), "limit of 4 MiB"),
        ("long.log", Some(vec![b'x'; 100_000]), "Ada has room for 6000"),
        ("src", None, "it is a folder"),
        ("missing.txt", None, "os error 2"),
    ] {
        content.map(|content| sandbox.write(name, content));
        let refused = sandbox.run(&["brainstorm", TOPIC, "--attach", "src/main.rs", "--attach", name]).await.exits(2);
        assert!(refused.stderr.contains(name) && refused.stderr.contains(cause), "{}", refused.stderr);
    }
    assert!(sandbox.run(&["brainstorm", TOPIC, "--diff"]).await.exits(2).stderr.contains("not a git repository"));
    assert!(server.calls().is_empty() && sandbox.meetings().is_empty());
}

#[tokio::test]
async fn the_diff_has_the_changes_and_nothing_secret_ignored_or_outside_the_project() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let lines = "QUJD\n".repeat(20);
    let changed = [
        ("api/queue.rs", "poll(2)".to_owned(), "listen()".to_owned()),
        ("api/说明 [1].md", "旧".into(), "新的说明".into()),
        ("api/.env", "A=1".into(), "A=HUSH".into()),
        ("api/local.toml", "a".into(), "HUSH".into()),
        ("api/deploy", private_key(&format!("{lines}AAAA\n{lines}")), private_key(&format!("{lines}HUSH\n{lines}"))),
        ("api/was-a-key", private_key("HUSHHUSH"), "Removed.".into()),
        ("web/app.js", "a".into(), "HUSH".into()),
    ];
    sandbox.git(&["init", "--quiet"]);
    changed.iter().for_each(|(name, before, _)| drop(sandbox.write(name, before)));
    sandbox.write("api/gone.env", "HUSH");
    sandbox.git(&["add", "--force", "."]);
    sandbox.git(&["commit", "--quiet", "--message", "First"]);
    changed.iter().for_each(|(name, _, after)| drop(sandbox.write(name, after)));
    fs::remove_file(sandbox.project.join("api/gone.env")).unwrap();
    sandbox.write(".gitignore", "local.toml\n");
    sandbox.write("api/new.rs", "fn new() {}");
    sandbox.write(".gitattributes", "*.rs filter=mark diff=mark\n");
    for setting in ["filter.mark.clean", "diff.mark.textconv", "diff.external", "core.fsmonitor"] {
        sandbox.git(&["config", setting, "echo ran > ../ran"]);
    }
    let before = files_under(&sandbox.project);

    sandbox.json(&["brainstorm", TOPIC, "--diff", "--project", "api"]).await;
    let prompt = server.calls_to("ada", Task::Turn(1)).remove(0).prompt;
    for words in [" M queue.rs", "-poll(2)", "+listen()", "+新的说明", "?? new.rs", "withheld, as ignored or secret: 5"]
    {
        assert!(prompt.contains(words), "{words} in {prompt}");
    }
    assert!(["HUSH", ".env", "local.toml", "app.js"].iter().all(|secret| !prompt.contains(secret)), "{prompt}");
    let mut after = files_under(&sandbox.project);
    after.retain(|path, _| !path.starts_with("api/.pi-meetings"));
    assert!(after == before && !sandbox.root.join("ran").exists());
}
