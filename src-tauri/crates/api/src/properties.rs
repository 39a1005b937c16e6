//! Seeded properties of what reads untrusted input: folders, replies and queries. Markdown's are
//! beside its tests. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer or another run.

use std::{fs, path::Path};

use plenum_library::Query;
use plenum_meeting::{Entry, Job, Meeting, Place, draft, formats, output, reply};
use plenum_system::Home;
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};
use serde_json::{Value, json};

use crate::app::{App, ExportFormat};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\n\n", "\r\n", " ", "\"", "“", "”", "*", "**", "`", "```", "```json\n", "{", "}", "[", "]", ":", "：", ",", "\\",
    "<think>", "</think>", "SUMMARY:", "摘要", "---", "# ", "[^1]", "[^1]: ", "(", ")", "\0", "İ", "ß", "ǅ", "😀", "缓", "存",
    "ッ", "캐", "c++", "NOT", "-", "^", "a", "poll", "the queue", "is slow", "Ada", "Round 1",
];

fn text() -> impl Strategy<Value = String> {
    prop::collection::vec(select(PIECES), 0..16).prop_map(|pieces| pieces.concat())
}

fn odd_value() -> impl Strategy<Value = Value> {
    let fixed = json!([
        null,
        true,
        0,
        1,
        2,
        -1,
        1.5,
        9999,
        u32::MAX,
        u64::MAX,
        1e308,
        "",
        "Bo",
        "../../x",
        [],
        {},
        "9999-12-30T00:00:00Z",
        "-009999-01-03T00:00:00Z"
    ]);
    prop_oneof![3 => select(fixed.as_array().unwrap().clone()), 1 => text().prop_map(Value::from)]
}

fn leaves(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(leaves).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

fn with_changes(mut value: Value, changes: Vec<(Index, Value)>) -> Value {
    for (place, odd) in changes {
        let mut leaves = leaves(&mut value);
        let at = place.index(leaves.len());
        *leaves[at] = odd;
    }
    value
}

fn changes() -> impl Strategy<Value = Vec<(Index, Value)>> {
    prop::collection::vec((any::<Index>(), odd_value()), 0..4)
}

const SAID: [(&str, &str); 2] = [("Ada", "I find the queue is slow."), ("Bo", "先压测，再决定缓存。")];

fn entry_path(number: usize) -> String {
    format!("entries/000{number}-seat-round_1.md")
}

fn lab() -> Meeting {
    let entries = SAID.iter().zip(1..).map(|((speaker, content), number)| Entry {
        path: entry_path(number),
        speaker: (*speaker).to_owned(),
        phase: "Round 1".to_owned(),
        place: Place::Turn(1),
        content: (*content).to_owned(),
        ..Entry::default()
    });
    Meeting { format: formats::stored("lab", None).unwrap(), entries: entries.collect(), ..Meeting::default() }
}

/// The manifest, the index and the events of a lab that has reached its draft.
fn folder_files() -> Value {
    let time = "2027-01-02T10:00:00Z";
    let spend = json!({ "model": "desk/big", "usage": { "input": 9, "output": 9, "usd": 0.1 }, "durationMs": 900, "attempt": 1 });
    let seat = |name| json!({ "displayName": name, "agentName": name, "model": "desk/big", "teamModel": "desk/big", "rolePrompt": "", "whatYouDo": [], "sequential": false });
    let (failure, quote) =
        (json!({ "kind": "timeout", "reason": "Late." }), json!({ "entry": entry_path(1), "text": "the queue" }));
    let turn = json!({ "kind": "turn", "round": 1, "speaker": "Cy" });
    let findings = json!({ "artifacts": [{ "id": "C1", "kind": "claim", "content": "Slow", "quote": quote, "firm": true, "round": 1 }], "edges": [] });
    let events = [
        (
            "meeting_started",
            json!({ "formatVersion": 1, "mode": "lab", "topic": "Queue?", "participants": (["Ada", "Bo", "Cy"].map(seat)), "facilitator": "desk/big", "maxCycles": 6, "budget": { "usd": 5, "tokens": 9000 }, "branch": { "from": "a", "title": "A", "round": 0 } }),
        ),
        ("round_started", json!({ "round": 1, "goal": "final" })),
        ("attempt_failed", json!({ "job": turn, "failure": failure, "spend": spend })),
        ("gave_up", json!({ "job": turn, "failure": failure, "attempts": 3 })),
        (
            "overview",
            json!({ "job": { "kind": "overview", "round": 1, "contributions": 2 }, "text": "Split.", "findings": findings, "spend": spend }),
        ),
        ("sat_out", json!({ "speaker": "Cy", "round": 2, "isOut": true })),
        ("cycle_limit_set", json!({ "cycles": 3 })),
        (
            "drafted",
            json!({ "job": { "kind": "conclusion", "round": 1, "entries": 2, "revision": 0 }, "text": "## Decision\n\nStay.", "spend": spend }),
        ),
    ];
    let index = SAID.iter().zip(1..).map(|((speaker, _), number)| {
        let mut line = json!({ "speaker": speaker, "phase": "Round 1", "summary": "Gist.", "path": entry_path(number), "timestamp": time });
        line.as_object_mut().unwrap().extend(spend.as_object().unwrap().clone());
        line
    });
    json!({
        "manifest.json": [{ "topic": "Queue?", "title": "Queue", "created": time, "lastUpdate": time }],
        "index.jsonl": index.collect::<Vec<_>>(),
        "events.jsonl": events.map(|(kind, details)| json!({ "type": kind, "timestamp": time, "details": details })),
    })
}

fn write_folder(dir: &Path, files: &Value, cut: Option<(Index, Index)>) {
    fs::create_dir_all(dir.join("entries")).unwrap();
    for ((speaker, content), number) in SAID.iter().zip(1..) {
        fs::write(dir.join(entry_path(number)), format!("# {speaker} (Round 1): Gist.\n\n{content}\n")).unwrap();
    }
    for (position, (name, lines)) in files.as_object().unwrap().iter().enumerate() {
        let text: String = lines.as_array().unwrap().iter().map(|line| format!("{line}\n")).collect();
        let end = cut.filter(|(file, _)| file.index(3) == position).map_or(text.len(), |(_, at)| at.index(text.len()));
        fs::write(dir.join(name), &text.as_bytes()[..end]).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn damage_to_a_folders_lists_loses_no_entry(changes in changes(), cut in any::<Option<(Index, Index)>>()) {
        let temp = tempfile::tempdir().unwrap();
        let (dir, is_whole) = (temp.path().join(".pi-meetings/queue"), changes.is_empty() && cut.is_none());
        write_folder(&dir, &with_changes(folder_files(), changes), cut);
        let app = App::new(Home::at(temp.path().join("home"), None));
        let report = app.report(&dir).unwrap();
        prop_assert_eq!(report.entries.len(), SAID.len());
        prop_assert!(SAID.iter().all(|(_, said)| report.entries.iter().any(|entry| entry.content.ends_with(said))));
        prop_assert!(!is_whole || report.draft.is_some() && report.absences.len() == 1);
        app.view(&dir).unwrap();
        prop_assert!(app.export(&dir, ExportFormat::Html).unwrap().contains("再决定缓存"));
    }

    #[test]
    fn no_reply_gets_a_quote_verified_that_is_not_in_its_entry(changes in changes(), before in text(), after in text()) {
        let cited = json!({ "text": "Stay.", "citations": [{ "entry": 1, "quote": "the queue is slow" }] });
        let stance = json!({ "speaker": "Ada", "holds": "Stay", "changed": false, "quote": "the queue is slow" });
        let finding = json!({ "key": "n1", "type": "claim", "content": "Slow", "entry": 1, "quote": "the queue is slow", "firm": true });
        let reply = json!({
            "decision": [cited], "reasons": [cited], "overview": "Split.", "reason": "Fair.", "endorse": true, "strongestEntry": 1,
            "disputes": [{ "statement": "Stay", "opposite": "Move", "speakers": [stance] }],
            "findings": [finding], "edges": [{ "from": "n1", "type": "blocks", "to": "n1", "basis": "" }],
        });
        let is_whole = changes.is_empty() && !before.contains('{') && !after.contains('{');
        let (reply, meeting) = (format!("{before}{}{after}", with_changes(reply, changes)), lab());
        let read = |job: Job| output::read(&meeting, &job, &reply, false).ok();
        let drafted = read(Job::Conclusion { round: 1, entries: 2, revision: 0 });
        let body = drafted.map_or_else(|| draft::Body::unchecked(&meeting, &reply), |read| draft::Body { text: read.text, footnotes: read.footnotes, limits: String::new() });
        let letters = |text: &str| text.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect::<String>();
        let footnotes = meeting.check(&draft::framed_draft(&meeting, &body)).footnotes;
        prop_assert!(!is_whole || footnotes.len() == 1 && footnotes[0].citation.verified);
        for footnote in footnotes {
            let citation = footnote.citation;
            let entry = meeting.entries.iter().find(|entry| entry.path == citation.entry);
            let is_there = entry.is_some_and(|entry| letters(&entry.content).contains(&letters(&plenum_markdown::to_plain(&citation.quote))));
            prop_assert!(is_there || !citation.verified, "{:?}", citation);
        }
        let overview = read(Job::Overview { round: 1, contributions: 2 }).map_or_default(|read| read.overview);
        let known = [String::new(), entry_path(1), entry_path(2)];
        prop_assert!(overview.findings.artifacts.iter().all(|artifact| known.contains(&artifact.quote.entry)));
        prop_assert!(!is_whole || (overview.findings.artifacts.len(), overview.points.len()) == (1, 1));
        let strongest = |speaker: &str| read(Job::SignOff { draft: String::new(), speaker: speaker.to_owned() })?.ballot?.strongest;
        prop_assert_ne!(strongest("Ada"), Some(entry_path(1)));
        prop_assert!(!is_whole || strongest("Bo") == Some(entry_path(1)));
        reply::prose_in(&reply);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_contribution_keeps_its_words_and_has_a_summary_of_one_line(reply in text()) {
        let answer = reply::split_reasoning(&reply).1;
        let turn = Job::Turn { round: 1, speaker: "Ada".to_owned() };
        let output::Product { text: content, summary, .. } = output::read(&lab(), &turn, answer, false).unwrap();
        prop_assert!(!summary.contains('\n') && summary.len() <= answer.len() + 3);
        prop_assert!(!answer.starts_with("poll") || !summary.is_empty());
        prop_assert!(["poll", "缓", "Ada"].iter().all(|word| !answer.contains(word) || content.contains(word) || summary.contains(word)));
    }

    #[test]
    fn any_query_is_text_and_finds_itself(typed in text()) {
        let query = Query::parse(&typed).unwrap();
        let haystack = query.terms.join(" ");
        prop_assert!(query.score(&haystack).is_some());
        prop_assert!(query.terms.is_empty() || query.score("unrelated").is_none() || query.terms.iter().all(|term| term == "a"));
        prop_assert!(!typed.contains("poll") || haystack.contains("poll") && query.expression().is_some());
        prop_assert!(query.terms.is_empty() || query.snippet(&haystack).iter().any(|fragment| fragment.matched));
        // Only quoted phrases, each perhaps a prefix, reach FTS5.
        let phrases = regex::Regex::new(r#"^"[^"\x00]+"\*?( "[^"\x00]+"\*?)*$"#).unwrap();
        prop_assert!(query.expression().is_none_or(|expression| phrases.is_match(&expression)));
    }
}
