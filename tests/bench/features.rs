//! Exports, ledgers, quote checks, the project's grep, PDFs and the pi runner, at a usual size and at ten times that.

use std::{env, fs, path::Path};

use plenum_api::app::ExportFormat;
use serde_json::json;

use crate::{corpus::Corpus, library::ripgrep, measure::*, support::*};

pub async fn run() {
    let mut corpus = Corpus::new();
    for scale in [1, 10] {
        records(&mut corpus, scale).await;
        pdf_attachment(&mut corpus, 30 * scale).await;
        project_grep(&mut corpus, 5000 * scale).await;
        pi_runner(&mut corpus, scale).await;
    }
}

/// A ledger and a conclusion that quote the meeting's own entries.
fn write_findings(dir: &Path, count: usize) {
    let entries: Vec<_> = files_under(&dir.join("entries")).into_iter().collect();
    let [mut artifacts, mut edges, mut points, mut footnotes] = [const { String::new() }; 4];
    for number in 0..count {
        let (name, bytes) = &entries[number % entries.len()];
        let (path, text) = (format!("entries/{}", name.display()), str::from_utf8(bytes).unwrap());
        let prose =
            text.lines().rfind(|line| line.starts_with(char::is_alphabetic) && !line.starts_with("SELECT")).unwrap();
        // Whole sentences, since a cut word or a dropped negation is no quote.
        let quote = prose.split_inclusive(['.', '。']).next().unwrap();
        let kind = ["claim", "question", "risk", "evidence", "decision", "action"][number % 6];
        let source = json!({ "entryPath": path, "sourceQuote": quote });
        artifacts +=
            &format!("{}\n", json!({ "id": format!("a{number}"), "type": kind, "content": quote, "source": source }));
        let relation = ["supports", "opposes", "blocks", "resolves"][number % 4];
        edges += &format!(
            "{}\n",
            json!({ "from": format!("a{number}"), "to": format!("a{}", number / 2), "type": relation })
        );
        points += &format!("- Point {number}.[^{number}]\n");
        footnotes += &format!("[^{number}]: [Entry]({path}) “{quote}”\n");
    }
    let conclusion = format!("## Decision\n\n{points}\n{footnotes}");
    for (name, text) in [
        ("artifacts.jsonl", artifacts),
        ("edges.jsonl", edges),
        ("conclusion.md", conclusion),
        ("blackboard.md", "# Lab: Queue\n".to_owned()),
    ] {
        fs::write(dir.join(name), text).unwrap();
    }
}

async fn records(corpus: &mut Corpus, scale: usize) {
    let sandbox = Sandbox::empty();
    let (app, entries, findings) = (sandbox.app(), 12 * scale, 24 * scale);
    let dir = corpus.write_meeting(&sandbox.project, 1, entries);
    let export = async |_| sandbox.run(&["export", dir.to_str().unwrap(), "--format", "html"]).await.exits(0);
    repeat(&format!("plenum export as HTML, {entries} entries"), "", 9, export).await;
    write_findings(&dir, findings);
    assert_eq!(app.ledger(&dir).unwrap().items.iter().filter(|item| item.citation.verified).count(), findings);
    assert_eq!(app.report(&dir).unwrap().citations.iter().filter(|citation| citation.verified).count(), findings);
    repeat(&format!("a lab's ledger, {findings} items"), "", 9, async |_| app.ledger(&dir).unwrap()).await;
    repeat(&format!("read a conclusion and check its {findings} quotes"), "", 9, async |_| {
        app.export(&dir, ExportFormat::Task).unwrap()
    })
    .await;
}

/// The first round through `plenum`, against a server that answers at once.
async fn first_round(what: &str, baseline: &str, sandbox: &Sandbox, more: &[&str]) {
    let args = [&["brainstorm", "Why is it slow?"], more].concat();
    repeat(what, baseline, 5, async |_| sandbox.json(&args).await).await;
}

async fn pdf_attachment(corpus: &mut Corpus, pages: usize) {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let texts: Vec<String> = (0..pages).map(|_| (0..400).map(|_| corpus.word(false) + " ").collect()).collect();
    sandbox.write("paper.pdf", pdf(&texts.iter().map(String::as_str).collect::<Vec<_>>()));
    first_round(&format!("a round with a PDF of {pages} pages"), "", &sandbox, &["--attach", "paper.pdf"]).await;
}

async fn project_grep(corpus: &mut Corpus, files: usize) {
    // No file has it, so all are read.
    const PATTERN: &str = r"fn\s+\w+_timeout_v2";
    let server = Server::start(|call| {
        match call.model == "ada" && call.has_tools() && !call.body.to_string().contains("Nothing found.") {
            true => Reply::looking_up([("grep", json!({ "pattern": PATTERN }))]),
            false => call.usual(),
        }
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let texts: Vec<String> = (0..500).map(|number| corpus.prose(number % 8 == 0).repeat(3)).collect();
    (0..files).for_each(|number| {
        drop(sandbox.write(&format!("src/{}/{}/{number}.rs", number / 400, number / 20), &texts[number % 500]))
    });
    sandbox.write(".gitignore", "target/\n*.log\n");
    sandbox.git(&["init", "--quiet"]);
    let mut times = Vec::new();
    for _ in 0..3 {
        times.push(timed(ripgrep(&["--regexp", PATTERN], &sandbox.project)).await);
    }
    let baseline = format!("ripgrep alone {:.1?}", times.iter().min().unwrap());
    first_round(&format!("a round with a grep of {files} files"), &baseline, &sandbox, &["--read-project"]).await;
}

async fn pi_runner(corpus: &mut Corpus, scale: usize) {
    let reply: String = (0..scale).map(|_| corpus.prose(false)).collect();
    let kilobytes = reply.len() / 1000;
    let server =
        Server::start(move |call| if matches!(call.task, Task::Turn(_)) { Reply::text(&reply) } else { call.usual() })
            .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy", "Di"]);
    first_round(&format!("a round of 4 replies of {kilobytes} KB, over HTTP"), "", &sandbox, &[]).await;

    let models = ["ada", "bo", "cy", "di", "chair"].map(|id| json!({ "id": id }));
    let desk = json!({ "baseUrl": server.url, "api": "openai-completions", "apiKey": "none", "models": models });
    fs::write(sandbox.root.join("pi/models.json"), json!({ "providers": { "desk": desk } }).to_string()).unwrap();
    sandbox.configure(|config| config["providers"] = json!({}));
    let through_pi = async |_| {
        let mut plenum = sandbox.command(&["brainstorm", "Why is it slow?"]);
        Outcome::from(
            plenum.env("PATH", env::var_os("TEST_PI_PATH").expect("run scripts/bench")).output().await.unwrap(),
        )
        .exits(0)
    };
    repeat("  the same through pi", "", 3, through_pi).await;
}
