//! Folders that pi-brainstorm wrote, whole and damaged.

use std::fs;

use plenum_api::protocol::Action;
use serde_json::{Value, json};

use crate::{count, each, path, support::*, turns};

fn with_sample(name: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.add_sample(name);
    sandbox
}

async fn show_first(sandbox: &Sandbox) -> Value {
    sandbox.json(&["show", sandbox.meetings()[0].to_str().unwrap()]).await
}

#[tokio::test]
async fn every_sample_reads_as_it_should_and_reading_changes_nothing() {
    for (name, kind, status, entries, absences, warnings) in [
        ("v0.5.0-brainstorm", "brainstorm", "concluded", 13, 0, &[][..]),
        ("v0.4.1-brainstorm", "brainstorm", "concluded", 12, 0, &[]),
        ("v0.5.0-debate", "debate", "concluded", 12, 0, &[]),
        ("v0.5.0-lab", "lab", "concluded", 13, 0, &[]),
        ("v0.5.0-failure", "brainstorm", "concluded", 11, 2, &["consecutive-failures"]),
        ("v0.5.0-odd-names", "brainstorm", "concluded", 13, 0, &[]),
        ("damaged-duplicate-ids", "brainstorm", "concluded", 13, 0, &[]),
        ("damaged-torn-index", "brainstorm", "unconcluded", 7, 0, &["damage"]),
        ("interrupted-round-2", "brainstorm", "unconcluded", 7, 0, &[]),
        ("windows-in-the-wild", "brainstorm", "unconcluded", 7, 0, &[]),
    ] {
        let sandbox = with_sample(name);
        let meeting = show_first(&sandbox).await;
        let read = (
            &meeting["kind"],
            &meeting["status"],
            count(&meeting["entries"]),
            count(&meeting["absences"]),
            each(&meeting["warnings"], "kind"),
        );
        assert_eq!(read, (&json!(kind), &json!(status), entries, absences, warnings.to_vec()), "{name}");
        assert_eq!(count(&meeting["notes"]), usize::from(name == "windows-in-the-wild"), "{name}");
        sandbox.json(&["list"]).await;
        assert_eq!(files_under(&sandbox.project), files_under(&sample(name)), "{name}");
    }
}

#[tokio::test]
async fn absences_come_from_the_mark_or_else_from_gaps() {
    let sandbox = with_sample("v0.5.0-failure");
    for source in ["transcript", "gap"] {
        let meeting = show_first(&sandbox).await;
        assert_eq!(turns(&meeting["absences"]), ["GPT-Critic, Round 1", "GPT-Critic, Round 2"]);
        assert_eq!(each(&meeting["absences"], "source"), [source; 2]);
        assert_eq!(
            (&meeting["warnings"][0]["speaker"], &meeting["warnings"][0]["past"]),
            (&json!("GPT-Critic"), &json!(true))
        );
        fs::remove_file(sandbox.meeting().join("transcript.md")).ok();
    }
}

#[tokio::test]
async fn a_windows_users_folder_reads_like_a_clean_one() {
    let sandbox = with_sample("windows-in-the-wild");
    let meeting = show_first(&sandbox).await;
    assert_eq!(meeting["participants"], json!(["DeepSeek", "GLM"]));
    assert_eq!(meeting["notes"], json!(["未参与：GPT（密钥无效）、MiniMax（密钥无效）"]));
    assert_eq!(meeting["entries"][6]["path"], "entries/0007-主持-final.md");
    assert_eq!(meeting["entries"][2]["content"], "不能引入新的依赖。");
    // Escaped backslashes go first, or a Windows path could pass for a carriage return.
    assert!(!meeting.to_string().replace(r"\\", "").contains(r"\r"));
    assert_eq!(each(&sandbox.json(&["list"]).await, "title"), ["安装包太大", "导出报表卡顿"]);
}

#[tokio::test]
async fn only_a_line_that_plainly_names_an_absentee_is_a_note() {
    for (line, is_note) in [
        ("Absent: Claude and Kimi", true),
        ("- MiniMax did not respond (invalid key)", true),
        ("GPT 全程缺席。", true),
        ("Kimi (kimi-brainstormer): 本轮未响应 / did not respond", true),
        ("缺席：无", false),
        ("Absent: none.", false),
        ("If the cache is unavailable, fall back.", false),
        ("S3 is unavailable in that region.", false),
        ("界面未响应的问题已定位。", false),
        ("GLM did not respond quickly.", false),
    ] {
        let sandbox = with_sample("windows-in-the-wild");
        fs::write(sandbox.meetings()[0].join("transcript.md"), format!("# Record\n\n{line}\n")).unwrap();
        let meeting = show_first(&sandbox).await;
        assert_eq!((count(&meeting["notes"]) == 1, count(&meeting["absences"])), (is_note, 0), "{line}");
    }
}

#[tokio::test]
async fn entries_are_whole_without_the_index_and_the_manifest() {
    let sandbox = with_sample("v0.5.0-odd-names");
    let whole = show_first(&sandbox).await;
    assert!(["田中 (QA): リード", "さくら", "🦊"].iter().all(|name| each(&whole["entries"], "speaker").contains(name)));
    fs::remove_file(sandbox.meeting().join("index.jsonl")).unwrap();
    fs::write(sandbox.meeting().join("manifest.json"), "{ \"topic\": ").unwrap();
    fs::write(sandbox.meeting().join("entries/notes.md"), "A stray file.").unwrap();
    let recovered = show_first(&sandbox).await;
    for field in ["path", "speaker", "phase", "content"] {
        assert_eq!(each(&recovered["entries"], field), each(&whole["entries"], field));
    }
    assert_eq!((each(&recovered["warnings"], "kind"), &recovered["title"]), (vec!["damage"], &whole["title"]));
}

#[cfg(unix)]
#[tokio::test]
async fn a_folder_cannot_reach_outside_itself_by_path_or_link() {
    let sandbox = with_sample("interrupted-round-2");
    let (dir, secret) = (sandbox.meeting(), sandbox.root.join("secret.md"));
    fs::write(&secret, "# X (Round 1): top secret\n\ntop secret").unwrap();
    let line = json!({ "id": "0009", "speaker": "X", "phase": "Round 1", "summary": "", "path": "../../../secret.md" });
    fs::write(dir.join("index.jsonl"), format!("{}{line}\n", read(dir.join("index.jsonl")))).unwrap();
    for name in ["entries/0010-x-round_1.md", "conclusion.md", "transcript.md"] {
        std::os::unix::fs::symlink(&secret, dir.join(name)).unwrap();
    }
    let meeting = show_first(&sandbox).await;
    assert!(count(&meeting["entries"]) == 7 && !meeting.to_string().contains("top secret"));
}

#[tokio::test]
async fn concluding_adds_the_draft_and_the_conclusion_and_changes_no_other_file() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    sandbox.add_sample("windows-in-the-wild");
    let (meeting, abandoned) = (show_first(&sandbox).await, sandbox.meetings().remove(1));
    assert!(sandbox.run(&["resume", path(&meeting)]).await.exits(2).stderr.contains("--conclude"));
    sandbox.run(&["resume", abandoned.to_str().unwrap(), "--conclude"]).await.exits(2);

    let drafted = sandbox.json(&["resume", path(&meeting), "--conclude"]).await;
    assert!(drafted["status"] == "draft" && drafted["draft"].as_str().unwrap().contains("未参与：GPT"));
    assert!(server.calls().len() == 1 && server.calls()[0].prompt.contains("列宽缓存一次就够了"));
    sandbox.json(&["resume", path(&meeting), "--feedback", "再短一点"]).await;
    assert_eq!(sandbox.json(&["confirm", path(&meeting)]).await["status"], "concluded");

    for added in ["conclusion.draft.md", "conclusion.md"] {
        fs::remove_file(sandbox.meetings()[0].join(added)).unwrap();
    }
    assert_eq!(files_under(&sandbox.project), files_under(&sample("windows-in-the-wild")));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_title_and_a_drafts_history_follow_a_moved_project_and_stay_with_a_copied_one() {
    for is_from_a_release in [false, true] {
        let server = Server::start(Call::usual).await;
        let mut sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
        sandbox.add_sample("interrupted-round-2");
        let dir = sandbox.meeting();
        sandbox.json(&["resume", dir.to_str().unwrap(), "--conclude"]).await;
        sandbox.json(&["confirm", dir.to_str().unwrap()]).await;
        sandbox.app().act(&dir, Action::Rename { title: "Mine".to_owned() }).await.unwrap();
        if is_from_a_release {
            fs::remove_dir_all(sandbox.home.join("annex-register")).unwrap();
            sandbox.json(&["list"]).await;
        }
        let copy = sandbox.root.join("copy");
        copy_dir(&sandbox.project, &copy);
        assert_ne!(each(&sandbox.json(&["list", "--project", copy.to_str().unwrap()]).await, "title"), ["Mine"]);
        for name in ["moved", "moved again"] {
            fs::rename(&sandbox.project, sandbox.root.join(name)).unwrap();
            sandbox.project = sandbox.root.join(name);
            assert_eq!(each(&sandbox.json(&["list"]).await, "title"), ["Mine"]);
        }
        // Only a conclusion that Plenum is known to have written can be reopened.
        sandbox.json(&["reopen", sandbox.meeting().to_str().unwrap()]).await;
    }
}
