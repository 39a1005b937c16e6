//! `--read-project`: what the tools show, what they never show, and that their loop ends.

use std::fs;

use serde_json::{Value, json};

use crate::{
    TOPIC, count, each, path,
    secrets::{looking, results},
    support::*,
    warned,
};

/// Everything that must stay unseen holds the word HUSH.
pub fn furnish(sandbox: &Sandbox) {
    sandbox.write("src/queue.rs", "fn poll() {\r\n    sleep(2); // 轮询\r\n}\r\n");
    sandbox.write("src/pem.rs", "const HEADER: &str = \"-----BEGIN PRIVATE KEY-----\";\n");
    sandbox.write(".gitignore", b"# \xb1\xbe\xb5\xd8\r\nbuild/\r\n*.log\r\n!kept.log\r\n");
    sandbox.write("kept.log", "Whitelisted.");
    sandbox.write("src/.gitignore", "generated.rs");
    sandbox.git(&["init", "--quiet"]);
    sandbox.write(".git/info/exclude", "scratch.txt");
    fs::write(sandbox.root.join("excludes"), "mine.txt").unwrap();
    sandbox.git(&["config", "core.excludesFile", sandbox.root.join("excludes").to_str().unwrap()]);
    SECRETS.iter().for_each(|name| drop(sandbox.write(name, "HUSH")));
    sandbox.write("service.json", json!({ "private_key": private_key("HUSHHUSH") }).to_string());
    fs::write(sandbox.root.join("outside.txt"), "HUSH").unwrap();
    #[cfg(unix)]
    for (link, target) in
        [("out.txt", "../outside.txt"), ("up", ".."), ("settings.txt", ".env"), ("queue.rs", "src/queue.rs")]
    {
        std::os::unix::fs::symlink(target, sandbox.project.join(link)).unwrap();
    }
}

const SECRETS: [&str; 11] = [
    ".env",
    "src/.ENV.production",
    "prod.env",
    "keys/id_ed25519",
    "tls.key",
    "build/out.txt",
    "debug.log",
    "src/generated.rs",
    "scratch.txt",
    "mine.txt",
    ".git/notes",
];

/// Ada tries everything once, and then answers.
pub fn prying(outside: String) -> impl Fn(&Call) -> Reply {
    move |call| {
        if !call.has_tools() || call.body.to_string().contains("Let me look.") {
            return call.usual();
        }
        let around =
            ["../outside.txt", &outside, "out.txt", "up/outside.txt", "settings.txt", "src/../.env", "build\\out.txt"];
        let reads = SECRETS
            .into_iter()
            .chain(around)
            .chain(["service.json", "src/queue.rs", "src/pem.rs", "kept.log"])
            .map(|path| ("read", json!({ "path": path })));
        let lists = [".", "..", ".git", ".pi-meetings"].map(|path| ("ls", json!({ "path": path })));
        let searches = [("grep", "H[U]SH|sleep"), ("grep", "poll("), ("find", "*")]
            .map(|(tool, pattern)| (tool, json!({ "pattern": pattern })));
        Reply::looking_up(reads.chain(lists).chain(searches))
    }
}

#[track_caller]
pub fn assert_confined(server: &Server, entry: &Value) {
    let sent: String = server.calls().iter().map(|call| call.body.to_string()).collect();
    for words in ["src/queue.rs:2: sleep(2); // 轮询", "src/queue.rs:1: fn poll()", "const HEADER", "Whitelisted."] {
        assert!(sent.contains(words), "{words}");
    }
    for words in ["HUSH", "manifest.json", "debug.log\\n", "config.yaml"] {
        assert!(!sent.contains(words), "{words}");
    }
    let seen: Vec<&Value> =
        entry["lookups"].as_array().unwrap().iter().filter(|lookup| lookup["refused"] == false).collect();
    let mut seen: Vec<&str> = seen.iter().map(|lookup| lookup["target"].as_str().unwrap()).collect();
    seen.sort();
    assert_eq!(seen, ["*", ".", "H[U]SH|sleep", "kept.log", "poll(", "service.json", "src/pem.rs", "src/queue.rs"]);
    assert!(entry["content"].as_str().unwrap().starts_with("The view of"));
    assert_eq!(entry["usage"]["output"], 40);
}

#[tokio::test]
async fn the_tools_show_the_project_and_nothing_else_in_every_wire_format() {
    for api in ["openai-completions", "openai-responses", "anthropic-messages", "google-generative-ai"] {
        let sandbox = Sandbox::empty();
        let server = Server::start(prying(sandbox.root.join("outside.txt").display().to_string())).await;
        sandbox.seat(&server, &["Ada", "Bo"]);
        sandbox.configure(|config| config["providers"]["desk"]["api"] = json!(api));
        furnish(&sandbox);
        let meeting = sandbox.json(&["brainstorm", TOPIC, "--read-project"]).await;
        assert_eq!(count(&meeting["entries"]), 2, "{api}: {meeting:#}");
        assert_confined(&server, &meeting["entries"][0]);
        assert!(!server.calls_to("chair", Task::Overview(1))[0].has_tools());
        assert!(read(sandbox.meeting().join("transcript.md")).contains("`read src/queue.rs`"));
        assert!(!read(sandbox.meeting().join("index.jsonl")).contains(sandbox.root.to_str().unwrap()));
    }
}

#[tokio::test]
async fn a_model_that_never_stops_looking_is_made_to_answer_from_what_it_found() {
    let server = Server::start(|call| match call.model.as_str() {
        "bo" if call.has_tools() => Reply::error(400, "invalid_request_error", "bo does not support tools"),
        _ if call.has_tools() => Reply::looking_up([("read", json!({ "path": "long.txt", "offset": 2 }))]),
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy"]);
    sandbox.configure(|config| config["participants"][2]["tools"] = json!(["ls", "bash"]));
    sandbox.write("long.txt", (1..100_000).map(|line| format!("line {line}\n")).collect::<String>());
    let ran = sandbox.run(&["brainstorm", TOPIC, "--read-project"]).await.exits(0);
    let (ada, cy) = (server.calls_to("ada", Task::Turn(1)), server.calls_to("cy", Task::Turn(1)));
    assert_eq!((ada.len(), cy.len()), (9, 13));
    let last = &ada[8];
    assert!(!last.has_tools() && last.prompt.contains(">\nline 2\n") && last.prompt.contains("more, from offset 3389"));
    assert_eq!(
        cy[0].body["tools"].as_array().unwrap().iter().map(|tool| &tool["function"]["name"]).collect::<Vec<_>>(),
        ["ls"]
    );
    assert!(cy.iter().all(|call| !call.body.to_string().contains("line 2")));
    assert!(ran.stderr.contains("[takes no tools]") && ran.stderr.matches('✓').count() == 3, "{}", ran.stderr);
}

#[tokio::test]
async fn access_is_off_until_chosen_stays_with_its_meeting_and_does_not_come_with_a_clone() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let had_tools = |round| server.calls_to("ada", Task::Turn(round)).last().unwrap().has_tools();
    let offered = || sandbox.app().launcher(&sandbox.project, None).unwrap().offers_reading;
    assert!(!offered());
    let meeting = sandbox.json(&["brainstorm", TOPIC, "--read-project"]).await;
    assert!(had_tools(1) && offered());

    let clone = Sandbox::seated(&server, &["Ada", "Bo"]);
    copy_dir(&sandbox.project, &clone.project);
    let cloned = clone.json(&["resume", clone.meeting().to_str().unwrap()]).await;
    assert!(!had_tools(2) && warned(&cloned) == ["no-access"]);
    assert!(each(&clone.json(&["resume", path(&cloned), "--read-project"]).await["warnings"], "kind").is_empty());
    assert!(had_tools(3));

    sandbox.json(&["brainstorm", "Another question"]).await;
    assert!(!had_tools(1));
    sandbox.json(&["resume", path(&meeting)]).await;
    assert!(had_tools(2));
}

#[tokio::test]
async fn a_repository_is_not_read_without_git_to_say_what_it_ignores() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    furnish(&sandbox);
    let output = sandbox.command(&["brainstorm", TOPIC, "--read-project"]).env("PATH", &sandbox.root).output().await;
    assert!(Outcome::from(output.unwrap()).exits(2).stderr.contains("Install git"));
    assert!(server.calls().is_empty());
}

#[tokio::test]
async fn a_large_file_is_searched_and_whatever_is_passed_over_or_garbled_is_named() {
    let lookups = [("grep", "pattern", "needle"), ("grep", "pattern", "订单"), ("read", "path", "gbk.c")];
    let server =
        Server::start(looking(lookups.map(|(tool, field, value)| (tool, json!({ field: value }))).into())).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    sandbox.write("gbk.c", "");
    for args in [&["init", "--quiet"][..], &["add", "."], &["commit", "--quiet", "--message", "First"]] {
        sandbox.git(args);
    }
    let hay = format!("{}\n", "hay ".repeat(250));
    sandbox.write("big.txt", hay.repeat(9500) + "needle\n");
    sandbox.write("gbk.c", b"needle(); // \xb6\xa9\xb5\xa5\n");
    sandbox.write("logo.png", b"\x89PNG\0needle");
    fs::File::options().write(true).open(sandbox.write("huge.sql", hay.repeat(99))).unwrap().set_len(65 << 20).unwrap();
    sandbox.json(&["brainstorm", TOPIC, "--read-project", "--diff"]).await;
    let [found, missed, read] = results(&server).try_into().unwrap();
    assert!(found.starts_with("big.txt:9501: needle\ngbk.c:1: needle();"), "{found}");
    for words in ["huge.sql (it is larger than the limit of 64 MiB)", "matches them: gbk.c", "not searched: 1."] {
        assert!(found.contains(words) && missed.contains(words), "{words} in {missed}");
    }
    assert!(missed.starts_with("Nothing found.") && read.contains("This file is not UTF-8"));
    assert!(server.calls()[0].prompt.contains("[gbk.c is not UTF-8"));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_git_that_hangs_is_ended_and_nothing_is_read_without_its_answer() {
    use std::{os::unix::fs::PermissionsExt, path::Path};

    let hangs = async |question: &str, flag: &str, seconds: u32| {
        let server = Server::start(Call::usual).await;
        let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
        sandbox.git(&["init", "--quiet"]);
        let (git, usual) = (sandbox.root.join("git"), std::env::var("PATH").unwrap());
        let hang = format!("case \"$*\" in *{question}*) echo $$ >~/pid; exec sleep 99;; esac");
        fs::write(&git, format!("#!/bin/sh\nPATH='{usual}'\n{hang}\nexec git \"$@\"\n")).unwrap();
        fs::set_permissions(&git, fs::Permissions::from_mode(0o755)).unwrap();
        let output = sandbox.command(&["brainstorm", TOPIC, flag]).env("PATH", &sandbox.root).output().await;
        let told = Outcome::from(output.unwrap()).exits(2).stderr;
        assert!(told.contains(&format!("git gave no answer in {seconds} s. Run `git status`")), "{told}");
        assert!(server.calls().is_empty());
        let folder = Path::new("/proc").join(read(sandbox.root.join("pid")).trim()).join("cwd");
        eventually("git has ended", || !folder.exists()).await;
    };
    tokio::join!(
        hangs("excludesFile", "--read-project", 10),
        hangs("get-regexp", "--diff", 10),
        hangs("porcelain", "--diff", 30)
    );
}
