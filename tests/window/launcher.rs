//! Before a meeting starts.

use std::fs;

use serde_json::json;

use crate::{
    meetings::TOPIC,
    support::{Call, Reply, Sandbox, Server},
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
    window.press("Allow and go on").await;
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

#[tokio::test]
async fn a_price_is_entered_and_a_credential_and_a_round_past_the_budget_are_asked_about() {
    let server = Server::start(|call| Reply { input_tokens: Some(1000), ..call.usual() }).await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM"]);
    let window = Window::open(&sandbox).await;
    window.sees(".banner", "cannot see GPT, GLM, and Facilitator").await;
    window.press("Enter prices…").await;
    window.write("Input: desk/gpt", "9000").await;
    window.write("Output: desk/gpt", &format!("9000{ENTER}")).await;
    window.sees(".banner", "cannot see GLM and Facilitator").await;

    let mut random = fastrand::Rng::with_seed(3);
    let topic = format!("Why is ghp_{} refused?", (0..36).map(|_| random.alphanumeric()).collect::<String>());
    window.start_meeting("Brainstorm", &topic).await;
    window.sees("dialog", "seems to hold a credential: line 1").await;
    window.press("Cancel").await;
    window.counts("dialog, [role=alert]", "", 0).await;
    assert!(window.value("Topic").await == topic && server.calls().is_empty());

    window.replace("Topic", TOPIC).await;
    window.press("Start").await;
    window.sees("dialog", "The first round alone comes to about").await;
    window.press("Start anyway").await;
    window.sees(".dock", "The budget of $5.00 has too little left").await;
    window.press("Conclude").await;
    window.press("Ask for sign-off").await;
    window.sees("dialog", "This meeting’s budget").await;
    window.replace("Pause at, in US dollars", &format!("90{ENTER}")).await;
    window.press("Ask for sign-off").await;
    window.sees(".sign-off", "2 of 2 endorse").await;
}

#[tokio::test]
async fn a_users_format_is_offered_and_a_switch_makes_openings_blind() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM"]);
    let formats = sandbox.home.join("formats");
    std::fs::create_dir(&formats).unwrap();
    let steps = "[{ who: everyone, goal: one look }, { who: facilitator, output: [draft] }]";
    std::fs::write(formats.join("poll.yaml"), format!("label: Poll\nabout: One round.\nsteps: {steps}")).unwrap();
    std::fs::write(formats.join("broken.yaml"), "unit: week").unwrap();
    let window = Window::open(&sandbox).await;
    window.sees(".banner", "broken.yaml:1: unit").await;
    window.start_meeting("Poll", TOPIC).await;
    window.sees(".conclusion", "Stay on Postgres.").await;
    window.press("Board").await;
    window.sees("h2", "Round 1 · one look").await;

    window.keys(&ctrl("n")).await;
    window.click("//label[strong='Debate']").await;
    window.click("//label[contains(., 'Blind openings')]").await;
    window.picture("formats").await;
    window.start_meeting("Debate", "And the cache?").await;
    window.sees(".conclusion", "And the cache?").await;
    window.press("Board").await;
    window.sees("h2", "Cycle 1 · blind openings").await;
    window.sees("h2", "Cycle 2 · in turn").await;
}
