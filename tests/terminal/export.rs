use std::fs;

use serde_json::json;

use crate::{TOPIC, each, path, support::*};

#[tokio::test]
async fn every_format_holds_every_entry_once_with_the_absences_and_the_conclusion() {
    for (name, also) in
        [("v0.5.0-failure", ["未响应", "本季度"]), ("windows-in-the-wild", ["未参与", "两轮之后决定分批写入"])]
    {
        let sandbox = Sandbox::empty();
        sandbox.add_sample(name);
        let dir = sandbox.meetings().remove(0);
        let export = async |format| sandbox.run(&["export", dir.to_str().unwrap(), "--format", format]).await.exits(0);
        let (meeting, markdown, html) =
            (export("json").await.json(), export("md").await.stdout, export("html").await.stdout);
        assert_eq!(meeting, sandbox.json(&["show", dir.to_str().unwrap()]).await);
        let contents = each(&meeting["entries"], "content");
        assert!(contents.iter().all(|content| markdown.matches(content).count() == 1), "{name}");
        assert_eq!(html.matches("<article").count(), contents.len());
        assert!(also.iter().all(|text| markdown.contains(text) && html.contains(text)), "{name}");
    }
}

#[tokio::test]
async fn the_html_file_needs_nothing_else_and_keeps_text_as_text() {
    let sandbox = Sandbox::empty();
    sandbox.add_sample("interrupted-round-2");
    let dir = sandbox.meeting();
    fs::write(dir.join("manifest.json"), r#"{ "topic": "</title><script>a()</script>" }"#).unwrap();
    fs::write(
        dir.join("entries/0099-x-round_2.md"),
        "# <img src=x> (Round 2): <script>b()</script>\n\n![p](https://example.com/p.png) <iframe>",
    )
    .unwrap();
    sandbox.run(&["export", dir.to_str().unwrap(), "--output", "out.html"]).await.exits(0);
    let html = read(sandbox.project.join("out.html"));
    assert!(html.starts_with("<!doctype html>") && html.contains("&lt;script&gt;b()"));
    assert!(["<script", "<img", "<iframe", "<link", "url(", "@import"].iter().all(|active| !html.contains(active)));
}

#[tokio::test]
async fn every_format_shows_a_quote_in_its_sentence() {
    let server = Server::start(|call| match call.task {
        _ if call.is("ada", 3) => {
            Reply::text("We should not move to Kafka. Since `<b>` came, the loop is slow at night.\n\nSUMMARY: Stay.")
        }
        Task::Conclusion => {
            let point = |quote: &str| {
                json!({ "text": format!("On {quote}"), "citations": [{ "entry": call.cite("Ada", 3)["entry"], "quote": quote }] })
            };
            Reply::json(json!({ "decision": [point("The loop is slow."), point("move to Kafka")] }))
        }
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let meeting = sandbox.json(&["brainstorm", TOPIC, "--yes"]).await;
    let citations = &meeting["citations"];
    assert_eq!([&citations[0]["verified"], &citations[1]["flaw"]], [&json!(true), &json!("negated")]);
    let export = async |format| sandbox.run(&["export", path(&meeting), "--format", format]).await.exits(0).stdout;
    let shown = sandbox.run(&["show", path(&meeting)]).await.exits(0).stdout;
    assert!(shown.contains("Bo: The «view of bo in round 1, in full»."), "{shown}");
    for text in [export("md").await, export("task").await, shown] {
        assert!(
            text.contains("“The loop is slow.”\n    > ↳ Since \\<b> came, **the loop is slow** at night.\n"),
            "{text}"
        );
        assert!(text.contains("found*\n    > ↳ We should not **move to Kafka**. *(leaves out a negation)*"), "{text}");
    }
    let html = export("html").await;
    assert!(html.contains("Since &lt;b&gt; came, <strong>the loop is slow</strong> at night."));
    assert!(html.contains("“The <strong>view of bo in round 1, in full</strong>.”"));

    let file = sandbox.meeting().join("conclusion.draft.md");
    fs::write(&file, read(&file).replace("[Ada, Round 3]", "[Bo, Round 3]")).unwrap();
    assert_eq!(sandbox.json(&["show", path(&meeting)]).await["citations"][0]["flaw"], "mislabelled");
}

#[tokio::test]
async fn votes_on_an_earlier_wording_never_read_as_current() {
    let sandbox = Sandbox::empty();
    sandbox.add_sample("plenum-format-1");
    let dir = sandbox.meeting();
    let run = async |args: &[&str]| sandbox.run(&[args, &[dir.to_str().unwrap()]].concat()).await.exits(0).stdout;
    assert!(run(&["show"]).await.contains("Sign-off: 2 of 2 endorse\n"));

    fs::write(dir.join("conclusion.draft.md"), "Leave.").unwrap();
    run(&["confirm"]).await;
    let (markdown, html) = (run(&["export", "--format", "md"]).await, run(&["export", "--format", "html"]).await);
    for text in [run(&["show"]).await, markdown, html, read(dir.join("transcript.md"))] {
        assert!(text.contains("an earlier wording, which 2 of 2 endorsed") && !text.contains("endorses"), "{text}");
    }
}
