//! Formats that are only files: the pre-mortem, blind openings, and a user's own.

use std::fs;

use serde_json::json;

use crate::{TOPIC, count, each, path, support::*, turns};

const RELAY: &str = "label: Relay
steps:
  - who: in-turn
    prompt: add-one
    goal: 接力
  - who: everyone
    prompt: final
    sees: everything
  - who: facilitator
    output: [overview, ledger]
    then: checkpoint
  - who: everyone
    prompt: challenge
  - who: facilitator
    output: [draft]
";

fn add_format(sandbox: &Sandbox, name: &str, content: impl AsRef<[u8]>) {
    fs::create_dir_all(sandbox.home.join("formats")).unwrap();
    fs::write(sandbox.home.join("formats").join(name), content).unwrap();
}

#[tokio::test]
async fn a_pre_mortem_runs_to_a_confirmed_conclusion() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.json(&["run", "premortem", TOPIC, "--yes"]).await;
    assert_eq!(turns(&meeting["entries"]).len(), 4);
    let own = |name: &str| read(format!("{}/config/formats/premortem-{name}.md", env!("CARGO_MANIFEST_DIR")));
    for (model, task, prompt) in
        [("ada", Task::Turn(1), "causes"), ("bo", Task::Turn(2), "guards"), ("chair", Task::Conclusion, "conclusion")]
    {
        assert!(server.calls_to(model, task)[0].prompt.contains(own(prompt).trim()), "{prompt}");
    }
    assert_eq!(sandbox.json(&["confirm", path(&meeting)]).await["status"], "concluded");
    assert_eq!(each(&sandbox.json(&["list", "--kind", "premortem"]).await, "kind"), ["premortem"]);
}

#[tokio::test]
async fn blind_openings_are_written_at_once_and_unseen_and_the_debate_then_goes_in_turn() {
    let both_asked = Gate::closed();
    let server = Server::start(move |call| {
        if call.is("bo", 1) {
            both_asked.open();
        }
        call.usual().after(&both_asked)
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.json(&["debate", TOPIC, "--blind"]).await;
    let seen = |model, round| server.calls_to(model, Task::Turn(round))[0].record().len();
    assert_eq!([seen("ada", 1), seen("bo", 1), seen("ada", 2), seen("bo", 2)], [0, 0, 2, 3]);
    assert_eq!((&meeting["kind"], &meeting["status"]), (&json!("debate"), &json!("draft")));
    assert_eq!(read(sandbox.meeting().join("transcript.md")).matches("onverged**").count(), 1);
    assert!(
        sandbox.run(&["run", "lab", TOPIC, "--with", "blind"]).await.exits(2).stderr.contains("no switch called blind")
    );
}

#[tokio::test]
async fn a_users_format_runs_and_its_meeting_goes_on_without_the_file() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let as_notepad_saves = |text: &str| {
        format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()
    };
    add_format(&sandbox, "Relay.YML", as_notepad_saves(RELAY));
    add_format(&sandbox, "add-one.md", as_notepad_saves("Add one idea, {{ as it is }}.\n"));
    let meeting = sandbox.json(&["run", "relay", TOPIC]).await;
    assert_eq!(
        (&meeting["kind"], &meeting["status"], count(&meeting["entries"])),
        (&json!("relay"), &json!("checkpoint"), 4)
    );
    assert_eq!((each(&meeting["overviews"], "phase"), count(&meeting["ledger"]["items"])), (vec!["Round 2"], 3));
    let second = &server.calls_to("bo", Task::Turn(1))[0];
    assert!(second.prompt.contains("Add one idea, {{ as it is }}.") && second.record().len() == 1);

    fs::remove_dir_all(sandbox.home.join("formats")).unwrap();
    let meeting = sandbox.json(&["resume", path(&meeting)]).await;
    assert_eq!((&meeting["status"], count(&meeting["entries"])), (&json!("draft"), 6));
    assert!(read(sandbox.meeting().join("transcript.md")).contains("## Round 1 · 接力"));
    assert_eq!(sandbox.json(&["branch", path(&meeting), "--round", "1"]).await["kind"], "relay");
    assert!(sandbox.run(&["run", "relay", TOPIC]).await.exits(2).stderr.contains("brainstorm, debate, lab, premortem"));
}

#[tokio::test]
async fn a_mistake_names_its_file_line_and_field_and_costs_no_other_format() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    add_format(&sandbox, "add-one.md", "Add one idea.");
    for (right, wrong, place, cause) in [
        ("in-turn", "nobody", "3: steps[0].who", "everyone"),
        ("goal:", "gaol:", "5: steps[0]", "gaol"),
        ("add-one", "add-two", "4: steps[0].prompt", "no prompt called add-two"),
        ("add-one", "../config", "4: steps[0].prompt", "no prompt called"),
        ("ledger]", "poem]", "10: steps[2].output", "disputes"),
        ("checkpoint", "repeat", "11: steps[2].then", "verdict"),
        ("challenge", "final", "13: steps[3].prompt", "its own"),
        ("sees: everything", "with: blind", "8: steps[1].with", "no switch called blind"),
        ("[draft]", "[overview]", "2: steps", "ends with"),
        ("in-turn\n    prompt: add-one\n    goal: 接力", "facilitator", "3: steps[0].who", "none before the first"),
    ] {
        add_format(&sandbox, "relay.yaml", RELAY.replace(right, wrong));
        let said = sandbox.run(&["run", "relay", TOPIC]).await.exits(2).stderr;
        assert!(said.contains(&format!("relay.yaml:{place}")) && said.contains(cause), "{wrong}: {said}");
    }
    assert!(sandbox.meetings().is_empty());
    assert!(sandbox.run(&["brainstorm", TOPIC]).await.exits(0).stderr.contains("relay.yaml:3"));
}
