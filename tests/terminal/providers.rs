//! Presets, keys, proxies, local servers, named teams and `doctor`.

use serde_json::{Value, json};

use crate::{TOPIC, count, each, path, support::*};

#[tokio::test]
async fn each_preset_speaks_its_format_with_its_key_and_its_thinking_switch() {
    for (model, variable, ending, header, pointer, expected) in [
        ("openai/gpt-6.2-sol", "OPENAI_API_KEY", "/v1/responses", "authorization", "/reasoning/effort", json!("high")),
        (
            "anthropic/claude-sonnet-5-6",
            "ANTHROPIC_API_KEY",
            "/v1/messages",
            "x-api-key",
            "/output_config/effort",
            json!("high"),
        ),
        (
            "anthropic/claude-haiku-4-5",
            "ANTHROPIC_API_KEY",
            "/v1/messages",
            "x-api-key",
            "/thinking/type",
            json!("enabled"),
        ),
        (
            "google/gemini-2.5-pro",
            "GEMINI_API_KEY",
            ":streamGenerateContent",
            "",
            "/generationConfig/thinkingConfig/thinkingBudget",
            json!(16384),
        ),
        (
            "deepseek/deepseek-v4-pro",
            "DEEPSEEK_API_KEY",
            "/chat/completions",
            "authorization",
            "/thinking/type",
            json!("enabled"),
        ),
        ("minimax/MiniMax-M4", "MINIMAX_API_KEY", "/v1/messages", "x-api-key", "/thinking/type", json!("adaptive")),
        ("zai/glm-5.4", "ZAI_API_KEY", "/chat/completions", "authorization", "/thinking/type", json!("enabled")),
        (
            "moonshotai/kimi-k3",
            "MOONSHOT_API_KEY",
            "/chat/completions",
            "authorization",
            "/reasoning_effort",
            json!("high"),
        ),
        ("xai/grok-4.7", "XAI_API_KEY", "/v1/responses", "authorization", "/reasoning/effort", json!("high")),
        (
            "openrouter/any/model",
            "OPENROUTER_API_KEY",
            "/chat/completions",
            "authorization",
            "/reasoning/effort",
            json!("high"),
        ),
        (
            "opencode-go/glm-5.4",
            "OPENCODE_API_KEY",
            "/chat/completions",
            "authorization",
            "/reasoning_effort",
            json!("high"),
        ),
        ("opencode-go/minimax-m3", "OPENCODE_API_KEY", "/v1/messages", "x-api-key", "/thinking/type", json!("enabled")),
    ] {
        let (server, sandbox) = (Server::start(Call::usual).await, Sandbox::empty());
        let provider = model.split('/').next().unwrap();
        sandbox.configure(|config| config["providers"][provider]["baseUrl"] = json!(server.url));
        let output = sandbox
            .command(&["brainstorm", TOPIC, "--json", "--model", &format!("{model}:high")])
            .env(variable, "sk-preset")
            .output()
            .await;
        assert_eq!(count(&Outcome::from(output.unwrap()).exits(0).json()["entries"]), 4, "{model}");
        let call = server.calls().remove(0);
        let key_is_sent = call.headers.get(header).is_some_and(|value| value.to_str().unwrap().ends_with("sk-preset"))
            || header.is_empty() && format!("{call:?}").contains("sk-preset");
        assert!(call.uri.contains(ending) && key_is_sent, "{model}: {}", call.uri);
        assert_eq!(call.body.pointer(pointer), Some(&expected), "{model}: {}", call.body);
        assert_eq!(call.headers.contains_key("x-opencode-session"), provider == "opencode-go");
    }
}

#[tokio::test]
async fn claudes_requests_mark_the_end_of_the_record_for_caching() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    sandbox.configure(|config| config["providers"]["desk"]["api"] = json!("anthropic-messages"));
    sandbox.json(&["brainstorm", TOPIC, "--yes"]).await;
    let [second, third] =
        [2, 3].map(|round| server.calls_to("ada", Task::Turn(round)).remove(0).body["messages"][0]["content"].clone());
    assert_eq!(each(&second, "text")[..3], each(&third, "text")[..3]);
    let marked = |blocks: &Value| {
        blocks.as_array().unwrap().iter().position(|block| block["cache_control"]["type"] == "ephemeral")
    };
    assert_eq!((marked(&second), marked(&third), count(&third)), (Some(2), Some(4), 6));
}

#[tokio::test]
async fn a_level_that_a_model_lacks_is_said_beforehand_and_on_the_record() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    sandbox.configure(|config| {
        config["providers"]["desk"]["models"] =
            json!([{ "id": "ada", "levels": ["low", "high"], "contextWindow": 2000 }]);
        config["providers"]["desk"]["maxParallel"] = json!(1);
        config["participants"][0]["model"] = json!("desk/ada:xhigh");
    });
    assert_eq!(
        each(&sandbox.json(&["doctor"]).await["plan"]["cautions"], "kind"),
        ["runs-as", "small-context", "queued"]
    );
    let ran = sandbox.run(&["brainstorm", TOPIC, "--json"]).await.exits(0);
    assert!(
        ran.stderr.contains("Ada will run as desk/ada:high")
            && ran.stderr.contains("Estimate for 3 rounds: 10 requests")
    );
    assert_eq!(server.calls_to("ada", Task::Turn(1))[0].body["reasoning_effort"], "high");
    assert_eq!(each(&ran.json()["warnings"], "message"), ["Ada ran as desk/ada:high, not as desk/ada:xhigh."]);
}

#[tokio::test]
async fn a_proxy_carries_requests_to_other_machines_but_not_to_this_one() {
    for is_configured in [false, true] {
        let (proxy, local) = (Server::start(Call::usual).await, Server::start(Call::usual).await);
        let (sandbox, address) = (Sandbox::seated(&local, &["Ada", "Bo"]), proxy.url.trim_end_matches("/v1"));
        sandbox.configure(|config| {
            config["providers"]["far"] = json!({ "api": "openai-completions", "baseUrl": "http://models.invalid/v1" });
            config["participants"][1]["model"] = json!("far/bo");
            config["proxy"] = json!(is_configured.then_some(address));
        });
        let output = sandbox
            .command(&["brainstorm", TOPIC, "--json"])
            .envs((!is_configured).then_some(("HTTP_PROXY", address)))
            .output()
            .await;
        assert_eq!(count(&Outcome::from(output.unwrap()).exits(0).json()["entries"]), 2);
        assert_eq!(
            proxy.calls().iter().map(|call| call.uri.as_str()).collect::<Vec<_>>(),
            ["http://models.invalid/v1/chat/completions"]
        );
    }
}

/// Elsewhere the system's own keyring would take the key.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn with_one_entered_key_the_whole_team_can_be_seated_and_the_key_shows_nowhere() {
    use std::{os::unix::fs::PermissionsExt, process::Stdio};

    use tokio::io::AsyncWriteExt;

    let (server, sandbox) = (Server::start(Call::usual).await, Sandbox::empty());
    sandbox.configure(|config| config["providers"]["deepseek"]["baseUrl"] = json!(server.url));
    let mut child = sandbox
        .command(&["key", "deepseek"])
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(b"sk-entered\r\n").await.unwrap();
    assert!(Outcome::from(child.wait_with_output().await.unwrap()).exits(0).stderr.contains("only you can read"));
    assert_eq!(sandbox.home.join("keys.json").metadata().unwrap().permissions().mode() & 0o777, 0o600);

    let advice = sandbox.run(&["doctor"]).await.exits(2).stdout;
    assert!(
        advice.contains("No key for openai")
            && advice.contains("plenum doctor --seat-everyone deepseek/deepseek-v4-pro"),
        "{advice}"
    );
    let checked = sandbox.json(&["doctor", "--seat-everyone", "deepseek/deepseek-v4-pro", "--test"]).await;
    assert!(checked["ready"] == true && !format!("{checked}{advice}").contains("sk-entered"));
    assert_eq!(server.calls_to("deepseek-v4-pro", Task::Other)[0].headers["authorization"], "Bearer sk-entered");

    let meeting = sandbox.json(&["brainstorm", TOPIC]).await;
    assert_eq!(meeting["participants"], json!(["GPT", "DeepSeek", "MiniMax", "GLM"]));
    let each_request = (60.0 * 1.32 + 40.0 * 0.044 + 20.0 * 3.96) / 1e6;
    let usd = |totals: &Value| (totals["usd"].as_f64().unwrap() / each_request).round();
    assert_eq!([&meeting["totals"], &meeting["spent"]["GLM"], &meeting["facilitatorSpent"]].map(usd), [5.0, 1.0, 1.0]);

    sandbox.run(&["key", "deepseek", "--remove"]).await.exits(0);
    assert!(!read(sandbox.home.join("keys.json")).contains("sk-entered"));
}

#[tokio::test]
async fn doctor_finds_a_local_server_and_its_test_reports_the_real_failure() {
    let server =
        Server::start(|call| if call.model == "large" { Reply::error(500, "", "Out of memory") } else { call.usual() })
            .await;
    let sandbox = Sandbox::empty();
    sandbox.configure(|config| config["providers"]["ollama"]["baseUrl"] = json!(server.url));
    let advice = sandbox.run(&["doctor"]).await.exits(2).stdout;
    assert!(
        advice.contains("--seat-everyone ollama/small") && advice.contains("Not running: llama.cpp, lmstudio"),
        "{advice}"
    );
    assert!(
        sandbox
            .run(&["doctor", "--seat-everyone", "ollama/large", "--test"])
            .await
            .exits(2)
            .stdout
            .contains("500, Out of memory")
    );
    assert!(
        sandbox
            .run(&["doctor", "--seat-everyone", "lmstudio/any"])
            .await
            .exits(2)
            .stdout
            .contains("lmstudio is not running")
    );
}

#[tokio::test]
async fn a_named_team_is_seated_and_a_wrong_name_lists_the_right_ones() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    for (team, first) in [("design-review", "Architect"), ("bug-hunt", "Tracer")] {
        let meeting = sandbox.json(&["brainstorm", TOPIC, "--team", team, "--model", "desk/one"]).await;
        assert_eq!((&meeting["participants"][0], count(&meeting["entries"])), (&json!(first), 4));
    }
    assert!(
        sandbox
            .run(&["debate", TOPIC, "--team", "nope"])
            .await
            .exits(2)
            .stderr
            .contains("bug-hunt, design-review, general")
    );
}

#[tokio::test]
async fn a_model_chosen_for_one_meeting_stays_even_when_it_fails_until_the_user_changes_it() {
    let server = Server::start(|call| {
        if call.model == "private" && call.system.contains("role of Bo") { Reply::text("") } else { call.usual() }
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.json(&["brainstorm", TOPIC, "--model", "desk/private"]).await;
    sandbox.json(&["resume", path(&meeting)]).await;
    assert!(server.calls().iter().all(|call| call.model == "private"));
    let meeting = sandbox.json(&["resume", path(&meeting), "--seat", "Bo=desk/other", "--sit-out", "Ada"]).await;
    assert_eq!(each(&meeting["entries"], "model"), ["desk/private", "desk/private", "desk/other"]);
}
