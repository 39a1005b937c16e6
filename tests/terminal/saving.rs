//! What the Team and Settings screens write, through the commands that they call.

use std::fs;

use plenum_api::{
    config::Api,
    view::{EditablePrompt, ProviderSettings, SeatSettings},
};

use crate::support::*;

const FILE: &str = "\u{feff}# My set-up. 别删。
providers:
  desk: { api: openai-completions, baseUrl: 'http://me:hunter2@127.0.0.1:0/v1', apiKey: sk-literal }

participants:
  # The careful one.
  - displayName: Ada
    agentName: ada
    model: desk/ada  # cheap
    rolePrompt: |
      Be careful.
    colour: green
  - displayName: Bo
    agentName: bo
    model: desk/bo
    rolePrompt: Be bold.
";

fn with_file(text: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    fs::write(sandbox.home.join("config.yaml"), text).unwrap();
    sandbox
}

#[test]
fn a_change_touches_only_its_own_lines_and_keeps_a_backup() {
    let original = FILE.replace('\n', "\r\n");
    let sandbox = with_file(&original);
    let app = sandbox.app();
    let mut team = app.teams().unwrap().teams.remove(0);
    assert!(team.seats_source.unwrap().ends_with("config.yaml"));
    team.settings.seats[0].model.id = "big".into();
    app.save_team("general", team.settings).unwrap();
    assert_eq!(read(sandbox.home.join("config.yaml")), original.replace("desk/ada", "desk/big"));
    assert_eq!(read(sandbox.home.join("config.yaml.bak")), original);

    let mut settings = app.settings().unwrap().settings;
    settings.budget.usd = 2.5;
    app.save_settings(&settings).unwrap();
    assert_eq!(
        read(sandbox.home.join("config.yaml")),
        original.replace("desk/ada", "desk/big") + "budget:\r\n  usd: 2.5\r\n"
    );
    assert_eq!(app.settings().unwrap().sources.into_keys().collect::<Vec<_>>(), ["budget"]);
}

const ADA: &str = "  - displayName: Ada
    agentName: ada
    model: desk/ada  # cheap
    rolePrompt: Be careful.
    whatYouDo:
      # From the review.
      - Say what's wrong  # 最重要
      - 'Count: #1, #2'  # second
      - 找出风险 # third
";
const BO: &str = "  - displayName: Bo
    agentName: bo
    model: desk/bo
    rolePrompt: Be bold.
    whatYouDo: [
      Dare,  # often
      Ship ]
";

#[test]
fn comments_outlive_a_change_to_the_seats_or_their_duties() {
    let (heading, aside) = ("participants:\n  # Cheapest first.\n", "  # - displayName: Cy\n");
    let file = format!("{heading}{ADA}{aside}{BO}# The end.\n");
    type Change = fn(&mut Vec<SeatSettings>);
    let changes: [(Change, String); 7] = [
        (|seats| drop(seats.remove(0)), file.replace(ADA, "")),
        (|seats| drop(seats.remove(1)), file.replace(BO, "")),
        (|seats| seats.reverse(), format!("participants:\n{aside}{BO}  # Cheapest first.\n{ADA}# The end.\n")),
        (|seats| seats[0].what_you_do[0] = "指出问题".into(), file.replace("Say what's wrong", "指出问题")),
        (|seats| seats[0].what_you_do[1] = "Count".into(), file.replace("'Count: #1, #2'", "Count")),
        (
            |seats| seats[0].what_you_do = vec!["Count: #1, #2".into(), "找出最大的风险".into()],
            file.replace("      - Say what's wrong  # 最重要\n", "").replace("找出风险", "找出最大的风险"),
        ),
        (
            |seats| seats[1].what_you_do[1] = "Sell".into(),
            file.replace(
                "whatYouDo: [\n      Dare,  # often\n      Ship ]",
                "# often\n    whatYouDo:\n    - Dare\n    - Sell",
            ),
        ),
    ];
    for (change, expected) in changes {
        let sandbox = with_file(&file);
        let mut team = sandbox.app().teams().unwrap().teams.remove(0).settings;
        change(&mut team.seats);
        sandbox.app().save_team("general", team).unwrap();
        assert_eq!(read(sandbox.home.join("config.yaml")), expected);
    }
}

#[test]
fn a_team_can_be_reordered_extended_copied_and_removed() {
    let sandbox = with_file(FILE);
    let app = sandbox.app();
    let mut screen = app.teams().unwrap();
    let mut team = screen.teams.remove(0).settings;
    team.seats.reverse();
    team.seats.push(SeatSettings {
        display_name: "阿达".into(),
        enabled: false,
        sequential: true,
        ..team.seats[1].clone()
    });
    team.seats.push(screen.templates.remove(0));
    app.save_team("general", team.clone()).unwrap();
    app.save_team("我的 team: #1", team.clone()).unwrap();

    team.seats[2].agent_name = "seat".into();
    let saved = app.teams().unwrap().teams;
    assert_eq!([&saved[0].settings, &saved[3].settings], [&team; 2]);
    assert!(
        ["# The careful one.", "# cheap", "colour: green"]
            .iter()
            .all(|kept| read(sandbox.home.join("config.yaml")).contains(kept))
    );
    app.remove_team("我的 team: #1").unwrap();
    app.remove_team("general").unwrap();
    let left = app.teams().unwrap().teams;
    assert_eq!((left.len(), left[0].settings.seats[0].display_name.as_str()), (3, "GPT"));
}

#[test]
fn nothing_is_written_over_a_broken_file_for_an_invalid_team_or_through_an_alias() {
    let aliased = FILE.replace("desk/ada ", "&shared desk/ada").replace("desk/bo", "*shared");
    type Change = fn(&mut SeatSettings);
    let changes: [(&str, Change); 2] =
        [(FILE, |seat| seat.display_name = "Bo".into()), (&aliased, |seat| seat.model.id = "big".into())];
    for (text, change) in changes {
        let sandbox = with_file(text);
        let mut team = sandbox.app().teams().unwrap().teams.remove(0).settings;
        change(&mut team.seats[0]);
        assert!(!sandbox.app().save_team("general", team).unwrap_err().to_string().contains("config.yaml:"));
        assert_eq!(read(sandbox.home.join("config.yaml")), text);
    }
    let sandbox = with_file("participants: [\n");
    sandbox.app().remove_team("general").unwrap_err();
    assert_eq!(read(sandbox.home.join("config.yaml")), "participants: [\n");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_provider_is_changed_without_its_secrets_being_shown_or_lost() {
    let (server, sandbox) = (Server::start(Call::usual).await, with_file(FILE));
    let app = sandbox.app();
    let providers = app.providers().await.unwrap().providers;
    assert!(["hunter2", "sk-literal"].iter().all(|secret| !serde_json::json!(providers).to_string().contains(secret)));
    let desk = providers.into_iter().find(|provider| provider.id == "desk").unwrap().settings.unwrap();
    app.save_provider("desk", &ProviderSettings { max_parallel: Some(2), ..desk }).unwrap();
    assert!(
        ["hunter2", "sk-literal", "maxParallel: 2"]
            .iter()
            .all(|kept| read(sandbox.home.join("config.yaml")).contains(kept))
    );

    let custom = ProviderSettings {
        api: Api::AnthropicMessages,
        base_url: server.url.clone(),
        max_parallel: None,
        context_window: None,
    };
    app.save_provider("mine", &ProviderSettings { base_url: "nowhere".into(), ..custom.clone() }).unwrap_err();
    app.save_provider("mine", &custom).unwrap();
    assert_eq!(
        app.models("mine").await.unwrap().models.iter().map(|model| &model.id).collect::<Vec<_>>(),
        ["small", "large"]
    );
    assert_eq!(app.test_model("mine/unlisted").await.unwrap().failure, None);
}

#[test]
fn a_prompt_is_checked_when_saved_and_kept_when_reset() {
    let sandbox = Sandbox::empty();
    let app = sandbox.app();
    for (text, cause) in [("One.\n{{ nope }}", "line 2"), ("<!-- agent:GPT -->\nOpen.", "/agent:NAME"), (" ", "empty")]
    {
        let refusal = app.save_prompt(EditablePrompt::Overview, Some(text)).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    for view in app.prompts().unwrap() {
        app.save_prompt(view.prompt, Some(&format!("{}Mine.", view.text))).unwrap();
    }
    let backup = app.save_prompt(EditablePrompt::Overview, None).unwrap().unwrap();
    assert!(read(backup).ends_with("Mine."));
    assert_eq!(
        app.prompts().unwrap().iter().filter(|view| view.source.is_none()).map(|view| view.prompt).collect::<Vec<_>>(),
        [EditablePrompt::Overview]
    );
}

#[test]
fn pis_agent_files_become_seats() {
    let sandbox = Sandbox::empty();
    let marker = "<!-- managed-by: pi-brainstorm -->";
    let generated = "---\nname: glm-brainstormer\nmodel: zai/glm-5.3:high\ntools: read, grep\n---\n";
    let body = "\n# GLM Brainstormer - 实干派\n\nShip it.\n\n## What You Do Not Do\n- Call other tools.\n";
    fs::create_dir(sandbox.root.join("pi/agents")).unwrap();
    for (name, text) in [
        ("a.md", format!("{marker}\n{generated}{body}")),
        ("b.md", format!("\u{feff}{generated}\n{marker}\n{body}").replace('\n', "\r\n")),
        (
            "c.md",
            "---\nprovider: corp\nmodel: big\nthinking: off\nexecution: sequential\nenabled: false\n---\nReview.\n"
                .to_owned(),
        ),
        ("d.md", "Just notes.".to_owned()),
    ] {
        fs::write(sandbox.root.join("pi/agents").join(name), text).unwrap();
    }
    let found = sandbox.app().pi_agents().unwrap();
    let [a, b, c] = &found.agents[..] else { panic!("{found:?}") };
    assert_eq!(
        (a, [&a.display_name, &a.role_title, &a.role_prompt, &a.model.id].map(String::as_str)),
        (b, ["GLM", "实干派", "Ship it.", "glm-5.3"])
    );
    assert_eq!(
        (sandbox.app().model_name(&c.model).unwrap().as_str(), c.sequential, c.enabled),
        ("corp/big:off", true, false)
    );
    assert!(found.problems.len() == 1 && found.problems[0].contains("d.md"));
}
