//! Credentials in ordinary files: masked on every way to a model and in what is stored, and the user is told.

use std::fs;

use serde_json::{Value, json};

use crate::{TOPIC, each, path, support::*, warned};

/// Ten credentials, one a line after the first, and the user's own key among them.
struct Planted {
    values: Vec<String>,
    text: String,
}

const OWN_KEY: &str = "heron-walks-at-dusk";

fn planted() -> Planted {
    let mut source = fastrand::Rng::with_seed(1);
    let mut random = |length| (0..length).map(|_| source.alphanumeric()).collect::<String>();
    let lines = [
        ("We use § here.", OWN_KEY.to_owned()),
        ("remote §", format!("ghp_{}", random(36))),
        ("stripe §", format!("sk_live_{}", random(24))),
        ("gemini §", format!("AIza{}", random(35))),
        ("deepseek §", format!("sk-{}", random(32))),
        ("url: mongodb+srv://app:§@db.example.com/shop", random(9)),
        ("Authorization: Bearer §", random(40)),
        ("dbPassword = \"§\"", random(10)),
        ("密码：§", random(11) + "7"),
        (&private_key("§").replace('\n', "\\n"), random(64)),
    ];
    let text: String = lines.iter().map(|(form, value)| form.replace('§', value) + "\n").collect();
    Planted { text: format!("Kept words\n{text}"), values: lines.map(|(_, value)| value).to_vec() }
}

impl Planted {
    #[track_caller]
    fn assert_stayed_home(&self, server: &Server, sandbox: &Sandbox) {
        let sent: String = server.calls().iter().map(|call| call.body.to_string()).collect();
        let stored =
            files_under(&sandbox.project.join(".pi-meetings")).into_values().map(String::from_utf8_lossy_owned);
        let stored: String = stored.collect();
        assert!(sent.contains("Kept words") && sent.contains("app:[masked]@db.example.com"), "{sent}");
        for value in &self.values {
            assert!(!sent.contains(value) && !stored.contains(value), "{value}");
        }
    }
}

fn seated(server: &Server) -> Sandbox {
    let sandbox = Sandbox::seated(server, &["Ada", "Bo"]);
    sandbox.configure(|config| config["providers"]["desk"]["apiKey"] = json!(OWN_KEY));
    sandbox
}

/// Ada makes these lookups, and then answers.
pub fn looking(lookups: Vec<(&'static str, Value)>) -> impl Fn(&Call) -> Reply {
    move |call| match call.is("ada", 1) && !call.body.to_string().contains("Let me look.") {
        true => Reply::looking_up(lookups.clone()),
        false => call.usual(),
    }
}

/// What each of those lookups returned.
pub fn results(server: &Server) -> Vec<String> {
    let last = server.calls_to("ada", Task::Turn(1)).pop().unwrap();
    let results = last.body["messages"].as_array().unwrap().iter().filter(|message| message["role"] == "tool");
    results.map(|message| message["content"].as_str().unwrap().to_owned()).collect()
}

#[tokio::test]
async fn attachments_and_the_diff_are_masked_when_sent_and_stored_and_the_user_is_told_where() {
    let (server, planted) = (Server::start(Call::usual).await, planted());
    let sandbox = seated(&server);
    sandbox.write("settings.txt", "Before\n");
    for args in [&["init", "--quiet"][..], &["add", "."], &["commit", "--quiet", "--message", "First"]] {
        sandbox.git(args);
    }
    // Without the private key, for which the diff would withhold the whole patch.
    sandbox.write("settings.txt", planted.text.split("-----BEGIN").next().unwrap());
    sandbox.write("notes.md", &planted.text);
    sandbox.write("runbook.pdf", pdf(&[&format!("Push with {}", planted.values[1])]));
    let args = ["brainstorm", TOPIC, "--attach", "notes.md", "--attach", "runbook.pdf", "--diff", "--json"];
    let ran = sandbox.run(&args).await.exits(0);
    planted.assert_stayed_home(&server, &sandbox);
    let meeting = ran.json();
    let masked = meeting["attachments"][0]["masked"].as_array().unwrap();
    assert_eq!(masked.iter().map(|masked| masked["line"].as_u64().unwrap()).collect::<Vec<_>>(), Vec::from_iter(2..12));
    assert_eq!(warned(&meeting), ["masked"; 3]);
    let (before, after) = ran.stderr.split_once("Meeting: ").unwrap();
    let told = "Masked in the attachment notes.md: line 2 (own-key), line 3 (github-pat)";
    assert!(before.contains(told) && after.contains(told), "{}", ran.stderr);
}

#[tokio::test]
async fn a_stored_attachment_is_masked_as_it_is_loaded_again() {
    let (server, planted) = (Server::start(Call::usual).await, planted());
    let sandbox = seated(&server);
    sandbox.write("notes.md", "Nothing yet");
    let meeting = sandbox.json(&["brainstorm", TOPIC, "--attach", "notes.md"]).await;
    fs::write(sandbox.meeting().join("attachments/notes.md"), &planted.text).unwrap();
    sandbox.json(&["branch", path(&meeting)]).await;
    sandbox.json(&["resume", path(&meeting)]).await;
    planted.assert_stayed_home(&server, &sandbox);
}

#[tokio::test]
async fn the_tools_mask_what_they_return_and_no_pattern_tells_a_right_guess_from_a_wrong_one() {
    let patterns = ["heron-w", "heron-x", "use heron|masked", "use egret|masked", "use h|use .m", "use x|use .m"];
    let lookups = patterns.map(|pattern| ("grep", json!({ "pattern": pattern })));
    let lookups = lookups.into_iter().chain([("read", json!({ "path": "notes.md" }))]);
    let (server, planted) = (Server::start(looking(lookups.collect())).await, planted());
    let sandbox = seated(&server);
    sandbox.write("notes.md", &planted.text);
    let meeting = sandbox.json(&["brainstorm", TOPIC, "--read-project"]).await;
    planted.assert_stayed_home(&server, &sandbox);
    let results = results(&server);
    assert!(results.as_chunks().0.iter().all(|[right, wrong]| right == wrong), "{results:#?}");
    assert_eq!([&results[0], &results[4]], ["Nothing found.", "notes.md:2: We use [masked] here.\n"]);
    let in_one_line = json!([{ "file": "notes.md", "masked": [{ "line": 2, "kind": "own-key" }] }]);
    let ada = meeting["entries"].as_array().unwrap().iter().find(|entry| entry["speaker"] == "Ada").unwrap();
    assert_eq!(ada["lookups"][4]["masked"], in_one_line);
    let [told] = each(&meeting["warnings"], "message").try_into().unwrap();
    assert!(
        told.starts_with("Masked in notes.md: line 2 (own-key)") && told.contains("line 11 (private-key)"),
        "{told}"
    );
}

#[tokio::test]
async fn the_users_own_keys_are_known_wherever_they_are_kept() {
    let server = Server::start(Call::usual).await;
    let sandbox = seated(&server);
    let own = |place: &str| format!("kept-in-{place}");
    sandbox.configure(|config| {
        let address = format!("http://me:{}@127.0.0.1:0/v1", own("address"));
        config["providers"]["spare"] = json!({ "api": "openai-completions", "baseUrl": address });
        config["proxy"] = json!(format!("http://me:{}@127.0.0.1:0", own("proxy%21")));
    });
    fs::write(sandbox.home.join("keys.json"), json!({ "keys": { "openai": own("file") } }).to_string()).unwrap();
    fs::write(sandbox.root.join("pi/auth.json"), json!({ "corp": { "key": own("pi") } }).to_string()).unwrap();
    sandbox.write("notes.md", ["address", "proxy!", "file", "pi", "variable", "commonly", "mind"].map(own).join(" "));
    let mut command = sandbox.command(&["brainstorm", TOPIC, "--attach", "notes.md"]);
    command.envs([("OPENAI_API_KEY", own("variable")), ("COMMONLY_AGENT_TOKEN", own("commonly"))]);
    Outcome::from(command.output().await.unwrap()).exits(0);
    assert!(server.calls()[0].prompt.contains(&format!("{}kept-in-mind", "[masked] ".repeat(6))));
}
