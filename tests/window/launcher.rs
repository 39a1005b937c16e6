//! Before a meeting starts.

use std::fs;

use serde_json::json;

use crate::{
    meetings::TOPIC,
    support::{Call, Sandbox, Server},
    window::{ENTER, Window, ctrl},
};

#[tokio::test]
async fn a_failed_start_keeps_the_topic() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM"]);
    let obstacle = sandbox.project.join(".pi-meetings");
    fs::write(&obstacle, "A file where the folder belongs.").unwrap();
    let window = Window::open(&sandbox).await;
    window.start_meeting("Brainstorm", TOPIC).await;
    window.sees("[role=alert]", "The meeting did not start.").await;
    assert_eq!(window.value("Topic").await, TOPIC);

    let window = window.restart(&sandbox, TOPIC).await;
    assert_eq!(window.value("Topic").await, TOPIC);
    fs::remove_file(obstacle).unwrap();
    window.sees(".seat", "Ready").await;
    window.write("Topic", &ctrl(ENTER)).await;
    window.sees(".dock", "Round 1 is done").await;
    window.keys(&ctrl("n")).await;
    assert_eq!(window.value("Topic").await, "");
}

#[tokio::test]
async fn a_seat_that_is_not_ready_is_named_and_left_out() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM", "MiniMax"]);
    sandbox.configure(|config| {
        config["providers"]["locked"] =
            json!({ "api": "openai-completions", "baseUrl": server.url, "apiKey": "$LOCKED_KEY" });
        config["participants"][2]["model"] = json!("locked/minimax");
    });
    let window = Window::open(&sandbox).await;
    window.sees(".seat", "No key for locked").await;
    window.write("Topic", TOPIC).await;
    window.press("Start with 2 of 3").await;
    window.sees(".dock", "Round 1 is done").await;
    window.counts("article", "", 2).await;
}

#[tokio::test]
async fn a_projects_team_needs_consent_for_another_provider() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM"]);
    sandbox.configure(|config| config["providers"]["annex"] = config["providers"]["desk"].clone());
    let seat = |name: &str| json!({ "displayName": name, "agentName": name, "model": "annex/guest", "rolePrompt": "A guest." });
    let team = json!({ "participants": [seat("Ada"), seat("Bo")] });
    fs::write(sandbox.project.join(".pi-brainstorm.yaml"), team.to_string()).unwrap();
    let window = Window::open(&sandbox).await;
    window.select("Team", "General").await;
    window.sees("label", "GLM").await;
    window.select("Team", "This project’s team").await;
    window.sees("label", "Ada").await;

    window.start_meeting("Brainstorm", TOPIC).await;
    window.sees("dialog", "would send your text to annex").await;
    assert!(server.calls().is_empty());
    window.press("Allow and start").await;
    window.sees("article[aria-label=Ada]", "Gist 1 of guest").await;
}

#[tokio::test]
async fn a_start_that_comes_as_the_project_changes_does_not_go_to_the_old_one() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM"]);
    let window = Window::open(&sandbox).await;
    window.write("Topic", TOPIC).await;
    window.counts("button:enabled", "Start", 1).await;
    window.counts(".topic option", "", 3).await;
    let hasty = "const project = document.querySelector('.topic select');
        project.selectedIndex = 1;
        project.dispatchEvent(new Event('change', { bubbles: true }));
        dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', ctrlKey: true }))";
    window.run(hasty).await;
    window.counts(".topic", "May read this project", 0).await;
    window.press("Start").await;
    window.sees(".dock", "Round 1 is done").await;
    assert!(sandbox.meetings().is_empty());
}
