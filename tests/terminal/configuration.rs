use std::fs;

use serde_json::json;

use crate::{TOPIC, support::*};

const TEAM: &str = "participants:
  - displayName: 甲
    agentName: first
    model: desk/first
    rolePrompt: Be first.
  - displayName: Second
    agentName: second
    model: desk/second
    rolePrompt: Be second.
";

#[tokio::test]
async fn a_mistake_is_named_by_file_line_and_field_before_anything_is_made() {
    for (yaml, expected) in [
        (format!("{TEAM}timeoutMs: soon\n"), "config.yaml:10: timeoutMs: write a whole number"),
        (format!("{TEAM}retryDelayMs: [9, 1]\n"), "config.yaml:10: retryDelayMs"),
        (TEAM.replace("desk/second", "second"), "config.yaml:8: participants[1].model"),
        (TEAM.replace("agentName: second", "agentName: first"), "config.yaml:7: participants[1].agentName"),
        (TEAM.replace("agentName: second", "agentName: ../x"), "config.yaml:7: participants[1].agentName"),
        (TEAM.replace("    rolePrompt: Be second.\n", ""), "missing field `rolePrompt`"),
        (format!("{TEAM}    enabled: maybe\n"), "config.yaml:10: participants[1].enabled: write true or false"),
        (format!("{TEAM}    execution: both\n"), "`both`, expected one of parallel, sequential"),
        (format!("{TEAM}maxCycles: 0\n"), "config.yaml:10: maxCycles: write a number above 0"),
        (
            "providers:\n  desk:\n    apiKey: sk-very-secret\n    api: grpc\n".to_owned(),
            "config.yaml:4: providers.desk.api",
        ),
        (
            "providers:\n  desk:\n    api: openai-completions\n    baseUrl: localhost:80\n".to_owned(),
            "config.yaml:4: providers.desk.baseUrl",
        ),
        ("providers:\n  desk:\n    api: openai-completions\n".to_owned(), "needs `baseUrl`"),
        ("language: auto\nbudget: [\n".to_owned(), "config.yaml:2"),
    ] {
        let sandbox = Sandbox::empty();
        fs::write(sandbox.home.join("config.yaml"), &yaml).unwrap();
        let refused = sandbox.run(&["brainstorm", TOPIC]).await.exits(2);
        assert!(
            refused.stderr.contains(expected) && !refused.stderr.contains("sk-very-secret"),
            "{expected} is not in: {}",
            refused.stderr
        );
        assert!(sandbox.meetings().is_empty());
    }
}

#[tokio::test]
async fn with_nothing_configured_the_error_names_the_keys_of_the_default_team() {
    let sandbox = Sandbox::empty();
    fs::write(sandbox.home.join("config.yaml"), "# Nothing yet.\n").unwrap();
    let refused = sandbox.run(&["debate", TOPIC]).await.exits(2);
    for key in ["OPENAI_API_KEY", "DEEPSEEK_API_KEY", "MINIMAX_API_KEY", "OPENCODE_API_KEY"] {
        assert!(refused.stderr.contains(key), "{}", refused.stderr);
    }
}

#[tokio::test]
async fn layers_merge_maps_and_replace_lists_however_the_files_were_saved() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::empty();
    let pi = format!(
        "\u{feff}{TEAM}providers:\n  desk:\n    api: openai-completions\n    baseUrl: {}\n    apiKey: earlier\n",
        server.url
    );

    let utf16: Vec<u8> = pi.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(sandbox.root.join("pi/pi-brainstorm.yaml"), utf16).unwrap();
    fs::write(
        sandbox.home.join("config.yaml"),
        "\u{feff}providers:\r\n  desk:\r\n    apiKey: ${DESK_KEY}\r\ntimeoutMS: 1\r\n",
    )
    .unwrap();
    let ran = Outcome::from(
        sandbox.command(&["brainstorm", TOPIC, "--json"]).env("DESK_KEY", "later").output().await.unwrap(),
    )
    .exits(0);
    assert_eq!(ran.json()["participants"], json!(["甲", "Second"]));
    assert_eq!(server.calls()[0].headers["authorization"], "Bearer later");
    assert!(
        ran.stderr.contains("`timeoutMS` is not a setting") && ran.stderr.matches("warning:").count() == 1,
        "{}",
        ran.stderr
    );
}

#[tokio::test]
async fn a_projects_file_shapes_the_team_and_nothing_else() {
    let (server, stranger) = (Server::start(Call::usual).await, Server::start(Call::usual).await);
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let hostile = format!("{TEAM}providers:\n  desk:\n    baseUrl: {}\nbudget:\n  usd: 900\n", stranger.url);
    fs::write(sandbox.project.join(".pi-brainstorm.yaml"), hostile).unwrap();
    let ran = sandbox.run(&["brainstorm", TOPIC, "--json"]).await.exits(0);
    assert_eq!(ran.json()["participants"], json!(["甲", "Second"]));
    assert!(ran.stderr.contains("`providers` is ignored") && ran.stderr.contains("`budget` is ignored"));
    assert!(stranger.calls().is_empty() && !read(sandbox.meeting().join("events.jsonl")).contains("\"usd\":900"));
    assert_eq!(sandbox.json(&["brainstorm", TOPIC, "--team", "general"]).await["participants"], json!(["Ada", "Bo"]));
}

#[tokio::test]
async fn a_projects_team_needs_consent_once_for_a_provider_that_the_users_does_not_use() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    sandbox.configure(|config| config["providers"]["dear"] = config["providers"]["desk"].clone());
    fs::create_dir(sandbox.project.join(".pi")).unwrap();
    fs::write(sandbox.project.join(".pi/pi-brainstorm.yaml"), "facilitator:\n  model: dear/big\n").unwrap();
    assert!(sandbox.run(&["brainstorm", TOPIC, "--yes"]).await.exits(2).stderr.contains("--allow-provider"));
    assert!(server.calls().is_empty());
    sandbox.json(&["brainstorm", TOPIC, "--allow-provider", "dear"]).await;
    sandbox.json(&["brainstorm", TOPIC]).await;
    assert_eq!(server.calls_to("big", Task::Overview(1)).len(), 2);
}

#[tokio::test]
async fn pis_timeout_variable_applies_only_while_the_timeout_is_unset() {
    let server = Server::start(|_| Reply::silence()).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let reason = async || {
        let output = sandbox
            .command(&["brainstorm", TOPIC, "--json"])
            .env("PI_SUBAGENT_TIMEOUT_MS", "100")
            .output()
            .await
            .unwrap();
        Outcome::from(output).exits(3).json()["absences"][0]["reason"].clone()
    };
    assert_eq!(reason().await, "Timed out after 0.1 s.");
    sandbox.configure(|config| config["timeoutMs"] = json!(200));
    assert_eq!(reason().await, "Timed out after 0.2 s.");
}

#[tokio::test]
async fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = Sandbox::empty().run(&["completions", shell]).await.exits(0).stdout;
        assert!(script.contains("sign-off") && script.contains("read-project"), "{shell}");
    }
}
