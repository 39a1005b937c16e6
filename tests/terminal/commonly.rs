//! What Plenum tells someone who has walked away: a pod's posts, the window's alerts, and the log.

use plenum_api::protocol::{News, Wait};
use serde_json::{Value, json};

use crate::{TOPIC, path, support::*};

const TOKEN: &str = "cm_agent_HUSH";

fn answer(body: Value) -> Reply {
    Reply::raw(200, "application/json", body.to_string())
}

fn delivered(_: &Call) -> Reply {
    answer(json!({ "success": true, "message": { "id": 1 } }))
}

/// Bo never answers, and Ada's summaries would ping.
async fn models() -> Server {
    Server::start(|call| match call.task {
        Task::Turn(_) if call.model == "bo" => Reply::error(401, "invalid_api_key", &format!("No key for: {TOPIC}")),
        Task::Turn(round) => Reply::text(format!("The whole entry.\n\nSUMMARY: Ask @sam about part {round}.")),
        _ => call.usual(),
    })
    .await
}

async fn run_with(sandbox: &Sandbox, pod: &Server, args: &[&str]) -> Outcome {
    let variables = [
        ("COMMONLY_AGENT_TOKEN", TOKEN),
        ("COMMONLY_POD_ID", "pod/7"),
        ("COMMONLY_API_URL", pod.url.trim_end_matches("v1")),
        ("COMMONLY_DEBUG", "1"),
    ];
    Outcome::from(sandbox.command(args).envs(variables).output().await.unwrap()).exits(0)
}

/// The lines of each post below its title.
fn posts(pod: &Server) -> Vec<Vec<String>> {
    pod.calls()
        .iter()
        .map(|call| call.body["content"].as_str().unwrap().lines().skip(1).map(str::to_owned).collect())
        .collect()
}

#[tokio::test]
async fn a_pod_hears_each_step_in_order_and_no_text_but_summaries() {
    let (models, pod) = (models().await, Server::start(delivered).await);
    let sandbox = Sandbox::seated(&models, &["Ada", "Bo"]);
    sandbox.configure(|config| {
        config["participants"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .for_each(|seat| seat["execution"] = json!("sequential"))
    });
    let meeting = run_with(&sandbox, &pod, &["brainstorm", TOPIC, "--json"]).await.json();
    let finished = run_with(&sandbox, &pod, &["resume", path(&meeting), "--yes"]).await;
    assert!(!finished.stderr.contains("Commonly") && pod.calls().len() <= 5);

    let lines = posts(&pod).concat();
    let openings: Vec<String> =
        lines.iter().map(|line| line.split(' ').take(3).collect::<Vec<_>>().join(" ")).collect();
    let round = |number: u32| [format!("Round {number}: over"), "✓ Ada answered".to_owned(), "✕ Bo did".to_owned()];
    let one = |line: &str| [line.to_owned()];
    assert_eq!(
        openings,
        [
            &one("The meeting has")[..],
            &round(1),
            &one("Round 1 is"),
            &round(2),
            &one("⚠ Bo failed"),
            &round(3),
            &one("The conclusion is")
        ]
        .concat()
    );
    assert!(
        lines[2].ends_with("s (Round 1): Ask @\u{200b}sam about part 1.")
            && lines[3].ends_with("s (Round 1): credentials"),
        "{lines:?}"
    );
    assert!(lines.iter().all(|line| !line.contains("whole entry") && !line.contains(TOPIC)));
    let call = &pod.calls()[0];
    assert_eq!(
        (call.uri.as_str(), &call.body["continueAnyway"]),
        ("/api/agents/runtime/pods/pod%2F7/messages", &json!(true))
    );
    assert_eq!(call.headers["authorization"], format!("Bearer {TOKEN}"));
    assert!(call.headers["user-agent"].to_str().unwrap().starts_with("plenum/"));

    let logs = read(sandbox.home.join("logs/commonly.log")) + &read(sandbox.home.join("logs/plenum.log"));
    assert!(
        ["handed_over", "Delivered", "gave_up turn credentials", "waits Draft"]
            .iter()
            .all(|words| logs.contains(words)),
        "{logs}"
    );
    assert!(
        ["HUSH", "ostgres", "sam", "Ada", sandbox.root.to_str().unwrap()].iter().all(|words| !logs.contains(words)),
        "{logs}"
    );
}

#[tokio::test]
async fn refused_results_go_with_the_next_post_and_only_the_first_failure_is_shown() {
    let refusals = [
        answer(json!({ "success": false, "refused": true, "reason": "consecutive_run_cap" })),
        answer(json!({ "success": true, "skipped": true, "reason": "duplicate_recent" })),
        Reply::error(500, "oops", "Down"),
    ];
    for refusal in refusals {
        let second_round = Gate::closed();
        let (opened, held) = (second_round.clone(), second_round);
        let pod = Server::start(move |call| {
            let content = call.body["content"].as_str().unwrap();

            if content.contains("Round 2: over") {
                opened.open();
            }
            if content.contains("conclusion is drafted") { delivered(call) } else { refusal.clone() }
        })
        .await;
        let models = Server::start(
            move |call| if call.task == Task::Turn(2) { call.usual().after(&held) } else { call.usual() },
        )
        .await;
        let sandbox = Sandbox::seated(&models, &["Ada", "Bo"]);
        let outcome = run_with(&sandbox, &pod, &["brainstorm", TOPIC, "--yes"]).await;
        assert_eq!(outcome.stderr.matches("Commonly").count(), 1, "{}", outcome.stderr);
        let last = posts(&pod).pop().unwrap();
        assert_eq!(last.iter().filter(|line| line.starts_with('✓')).count(), 6);
        assert!(last.iter().all(|line| !line.starts_with("Round 2: over")));
    }
}

#[tokio::test]
async fn a_silent_pod_holds_up_no_meeting() {
    let (models, pod) = (models().await, Server::start(|_| Reply::silence()).await);
    let sandbox = Sandbox::seated(&models, &["Ada", "Bo"]);
    let outcome = run_with(&sandbox, &pod, &["brainstorm", TOPIC, "--yes", "--json"]).await;
    assert_eq!(
        (&outcome.json()["status"], outcome.stderr.matches("did not answer in time").count()),
        (&json!("draft"), 1)
    );
}

#[tokio::test]
async fn nothing_is_posted_until_the_user_gives_both_a_token_and_a_pod() {
    let (models, pod) = (models().await, Server::start(delivered).await);
    let sandbox = Sandbox::seated(&models, &["Ada", "Bo"]);
    let settings = json!({ "podId": "7", "apiUrl": pod.url });
    sandbox.write(".pi-brainstorm.yaml", json!({ "commonly": settings }).to_string());
    let with_token = async || {
        Outcome::from(
            sandbox.command(&["brainstorm", TOPIC]).env("COMMONLY_AGENT_TOKEN", TOKEN).output().await.unwrap(),
        )
        .exits(0)
    };
    with_token().await;
    sandbox.configure(|config| config["commonly"] = settings);
    sandbox.json(&["brainstorm", TOPIC]).await;
    assert!(pod.calls().is_empty());
    with_token().await;
    assert!(posts(&pod).concat().last().unwrap().starts_with("Round 1 is done"));
    assert!(!sandbox.home.join("logs/commonly.log").exists());
}

#[tokio::test(flavor = "multi_thread")]
async fn the_window_is_alerted_to_checkpoints_a_failing_participant_and_the_draft() {
    let models = models().await;
    let sandbox = Sandbox::seated(&models, &["Ada", "Bo"]);
    let app = sandbox.app();
    let mut alerts = app.alerts();
    hold_brainstorm(&app, &sandbox.project, TOPIC.to_owned()).await;
    let heard: Vec<News> = std::iter::from_fn(|| alerts.try_recv().ok()).map(|notice| notice.news).collect();
    let checkpoint = |round| News::Waits(Wait::Checkpoint { round });
    assert_eq!(
        heard,
        [checkpoint(1), News::Failing { speaker: "Bo".to_owned() }, checkpoint(2), News::Waits(Wait::Draft)]
    );
}
