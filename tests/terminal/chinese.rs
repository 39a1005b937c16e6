use std::{collections::BTreeSet, fs};

use serde_json::json;

use crate::{count, each, support::*};

const TOPIC: &str = "任务队列要不要换掉？";

async fn run_with(sandbox: &Sandbox, variables: &[(&str, &str)], args: &[&str]) -> Outcome {
    sandbox.command(args).envs(variables.iter().copied()).output().await.unwrap().into()
}

/// Both outputs. Only Linux takes its locale from variables.
async fn in_chinese(sandbox: &Sandbox, args: &[&str], code: i32) -> String {
    let variable = if cfg!(target_os = "linux") { ("LANG", "zh_CN.UTF-8") } else { ("PLENUM_LANGUAGE", "zh") };
    let Outcome { stdout, stderr, .. } = run_with(sandbox, &[variable], args).await.exits(code);
    stdout + &stderr
}

/// Paths, flags, placeholders in capitals and the words of `names` are not English.
#[track_caller]
fn assert_no_english(text: &str, names: &str) {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"/\\-_.".contains(c));
    let words = words.map(|word| word.trim_end_matches('.')).filter(|word| word.chars().all(char::is_alphabetic));
    let english: BTreeSet<&str> =
        words.filter(|word| *word != word.to_uppercase() && !names.split(' ').any(|name| name == *word)).collect();
    assert!(english.is_empty(), "{english:?} in:\n{text}");
}

fn chinese_reply(call: &Call) -> Reply {
    let entry = call.record().first().map_or(0, |(_, _, id)| *id);
    match call.task {
        Task::Turn(1 | 2) if call.model == "bo" => Reply::error(503, "busy", "服务繁忙"),
        Task::Turn(_) => Reply::text("现有的数据库足以应付目前的任务量。\n\nSUMMARY: 保持现状。"),
        Task::Overview(_) => Reply::json(json!({ "overview": "意见一致。", "disputes": [], "title": "任务队列" })),
        Task::Conclusion => {
            let citation = json!({ "entry": entry, "quote": "现有的数据库足以应付目前的任务量" });
            Reply::json(json!({ "decision": [{ "text": "保持现状。", "citations": [citation] }] }))
        }
        Task::SignOff => Reply::json(json!({ "reason": "合理。", "endorse": true, "strongestEntry": entry })),
        _ => call.usual(),
    }
}

#[tokio::test]
async fn a_meeting_is_held_and_read_in_chinese_while_json_stays_english() {
    let server = Server::start(chinese_reply).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let started = in_chinese(&sandbox, &["brainstorm", TOPIC], 0).await;
    assert!(started.contains("第 1 轮\n") && started.contains("✕ Bo 未响应。"), "{started}");
    let meeting = sandbox.meeting();
    let meeting = meeting.to_str().unwrap();
    let mut said = started;
    for (args, code, expected) in [
        (&["resume", meeting, "--feedback", "请考虑成本。", "--yes", "--progress", "full"][..], 0, "目前还不是定论"),
        (&["sign-off", meeting], 0, "会签：2 位中 2 位认可"),
        (&["list"], 0, "  结论待确认   头脑风暴    任务队列"),
        (&["confirm", meeting], 0, "头脑风暴 · 已有结论"),
        (&["show", meeting], 0, "第 1 轮后的反馈\n  你："),
        (&["list"], 0, "  已有结论     头脑风暴    任务队列"),
        (&["search", "数据库"], 0, "Ada，第 1 轮"),
        (&["resume", meeting, "--seat", "Ada"], 2, "请写成 --seat"),
    ] {
        let text = in_chinese(&sandbox, args, code).await;
        assert!(text.contains(expected), "{expected} is not in:\n{text}");
        said += &text;
    }
    let folder = sandbox.meeting().file_name().unwrap().to_string_lossy().into_owned();
    // A citation's label is part of the draft's file, which is read back in the folder format's spelling.
    let said = said.replace(&folder, "").replace("Ada, Round 1", "").replace("Bo, Round 3", "");
    assert_no_english(&said, "Ada Bo plenum resume confirm token");

    // The Chinese `list` above is what filled the index.
    for (args, pointer) in [(&["list", "--json"][..], "/0/warnings"), (&["show", meeting, "--json"], "/warnings")] {
        let printed = run_with(&sandbox, &[("PLENUM_LANGUAGE", "zh")], args).await.exits(0).json();
        let warnings = each(printed.pointer(pointer).unwrap(), "message");
        assert!(warnings[0].starts_with("Bo failed two rounds in a row"), "{warnings:?}");
    }
}

#[tokio::test]
async fn doctor_and_wrong_calls_speak_chinese_unless_english_is_chosen() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let providers = sandbox.json(&["doctor"]).await["providers"].clone();
    let doctor = in_chinese(&sandbox, &["doctor", "--test"], 0).await;
    assert!(doctor.contains("✓ 主持人，desk/chair：已回复，用时"), "{doctor}");
    assert_no_english(&doctor, &format!("Ada Bo pi token http {}", each(&providers, "id").join(" ")));
    for args in [
        &["show"][..],
        &["show", "没有"],
        &["lisst"],
        &["list", "--al"],
        &["list", "--kind"],
        &["list", "--progress", "多"],
        &["search", "队列", "--limit", "多"],
        &["resume", "没有", "--conclude", "--add-round"],
    ] {
        assert_no_english(&in_chinese(&sandbox, args, 2).await, "plenum show lisst list resume brief normal full");
    }
    let chosen = run_with(&sandbox, &[("LANG", "zh_CN.UTF-8"), ("PLENUM_LANGUAGE", "en")], &["list"]).await;
    assert!(chosen.exits(0).stderr.starts_with("No meetings to list."));
}

#[tokio::test]
async fn every_command_and_argument_has_help_in_both_languages_and_none_is_unused() {
    let sandbox = Sandbox::empty();
    let mut english = sandbox.run(&["--help"]).await.exits(0).stdout;
    let mut chinese = in_chinese(&sandbox, &["--help"], 0).await;
    let listed = english.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<String> = listed.map_while(|line| Some(line.split_whitespace().next()?.to_owned())).collect();
    for command in &commands {
        english += &sandbox.run(&["help", command]).await.exits(0).stdout;
        chinese += &in_chinese(&sandbox, &["help", command], 0).await;
    }
    // A code that has no words is printed in their place.
    assert!(!english.contains("help-"), "{english}");
    for line in include_str!("../../config/messages/en/terminal.ftl").lines().filter(|line| line.starts_with("help-")) {
        let words = line.split_once('=').unwrap().1.replace(r#"{""}"#, "");
        assert!(english.contains(words.trim()), "unused: {line}");
    }
    let typed = "plenum brief normal full general facilitator premortem running checkpoint paused interrupted draft \
                 concluded unconcluded md html json task bash elvish fish powershell zsh source";
    let names = "token git diff shell PowerShell Kafka Postgres Redis";
    assert_no_english(&chinese, &format!("{} {typed} {names}", commands.join(" ")));
}

#[tokio::test]
async fn list_refuses_a_kind_that_is_no_format_and_doctor_names_a_broken_one() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    for args in [&["list", "--kind", "debat"][..], &["list", "--kind", "debat", "--json"]] {
        assert!(sandbox.run(args).await.exits(2).stderr.contains("brainstorm, debate, lab, premortem"));
    }
    assert_eq!(count(&sandbox.json(&["list", "--kind", "Debate"]).await), 0);

    let file = sandbox.home.join("formats/short.yaml");
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, include_str!("../../config/formats/brainstorm.yaml")).unwrap();
    sandbox.json(&["run", "short", TOPIC]).await;
    fs::write(&file, "steps: 3").unwrap();
    assert_eq!(count(&sandbox.json(&["list", "--kind", "short"]).await), 1);
    assert!(sandbox.run(&["doctor"]).await.exits(0).stdout.contains("short.yaml:1"));
}
