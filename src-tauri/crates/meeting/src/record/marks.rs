//! What another tool's free-form transcript and conclusion say about absences.

use std::{
    collections::{BTreeSet, HashSet},
    sync::LazyLock,
};

use plenum_common::text;
use regex::Regex;

use super::{Meeting, entry::round_named_in};

/// Follows `<displayName> (<agentName>): ` in a transcript.
pub const ABSENCE_MARK: &str = "本轮未响应 / did not respond";

const ABSENT: &str = "未参与|未参加|未到场|未出席|未响应|未发言|缺席|(?i-u:absent|absentees|did not (?:respond|attend|participate|take part)|no response)";

static MENTIONS_ABSENCE: LazyLock<Regex> = LazyLock::new(|| Regex::new(ABSENT).unwrap());
static STANDARD_MARK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.+?) *[(（][A-Za-z0-9][A-Za-z0-9_.-]*[)）] *[:：] *(?:本轮未响应|(?i-u:did not respond))").unwrap()
});
/// "Absent: GPT, MiniMax", or "GPT and MiniMax were absent".
static NAMES_ABSENTEES: LazyLock<Regex> = LazyLock::new(|| {
    let label = format!("^(?:{ABSENT})(?:者|人员|模型| participants)? *[:：](.+)");
    Regex::new(&format!(
        "{label}|^(.+?)(?: was| were| is| are|[:：])? *(?:本次|本轮|全程|均|都|因[^，。]*)*(?:{ABSENT})"
    ))
    .unwrap()
});
static ASIDE: LazyLock<Regex> = LazyLock::new(|| Regex::new("[(（][^)）]*[)）]").unwrap());
static NAME_SEPARATOR: LazyLock<Regex> = LazyLock::new(|| Regex::new("[、,，;；&和与及]| and ").unwrap());

#[derive(Default)]
pub(super) struct Found {
    /// Speaker and round of each standard mark.
    pub marks: BTreeSet<(String, u32)>,
    pub notes: Vec<String>,
}

pub(super) fn find(meeting: &Meeting) -> Found {
    let mut found = Found::default();
    let documents = meeting.transcript.iter().chain(&meeting.conclusion);
    for document in documents.filter(|document| MENTIONS_ABSENCE.is_match(document)) {
        scan(meeting, document, &mut found);
    }
    found
}

fn scan(meeting: &Meeting, document: &str, found: &mut Found) {
    // A transcript repeats the entries, and what a participant wrote is no record of attendance.
    let quoted: HashSet<&str> = meeting.entries.iter().flat_map(|entry| entry.content.lines().map(str::trim)).collect();
    let writers: HashSet<&str> = meeting.entries.iter().map(|entry| entry.speaker.as_str()).collect();
    let mut section_round = None;
    for line in document.lines().map(str::trim).filter(|line| !quoted.contains(line)) {
        let is_heading = line.starts_with('#');
        let unmarked = line.replace("**", "").replace('`', "");
        let plain = unmarked.trim_start_matches(['#', '>', '-', '*', '+', '|', ' ', '⚠', '\u{fe0f}', '❌']);
        if (is_heading || line.starts_with("**"))
            && let Some((offset, round)) = round_named_in(plain)
        {
            let opens_the_line = !plain[..offset].chars().any(char::is_alphabetic);
            section_round = opens_the_line.then_some(round).or(section_round);
        }
        if !MENTIONS_ABSENCE.is_match(plain) {
            continue;
        }
        let marked = STANDARD_MARK.captures(plain).map(|mark| marked_name(&mark[1], &writers));
        let round = round_named_in(plain).map(|(_, round)| round).or(section_round);
        if let (Some(speaker), Some(round)) = (&marked, round) {
            found.marks.insert((speaker.clone(), round));
        } else if !is_heading && names_a_stranger(plain, &writers, found) {
            let note = text::shorten(plain, 400);
            if !found.notes.contains(&note) {
                found.notes.push(note);
            }
        }
    }
}

/// The name before a mark, without a lead-in such as "Round 2: ".
fn marked_name(before_mark: &str, writers: &HashSet<&str>) -> String {
    let ends_it = |name: &&&str| {
        before_mark.strip_suffix(**name).is_some_and(|lead| !lead.ends_with(|c: char| c.is_alphanumeric() || c == '-'))
    };
    let writer = writers.iter().filter(ends_it).max_by_key(|name| name.len()).copied();
    writer.unwrap_or_else(|| before_mark.rsplit([':', '：']).next().unwrap_or(before_mark).trim()).to_owned()
}

fn names_a_stranger(line: &str, writers: &HashSet<&str>, found: &Found) -> bool {
    let without_asides = ASIDE.replace_all(line, "");
    let Some(captures) = NAMES_ABSENTEES.captures(&without_asides) else { return false };
    let labelled = captures.get(1).is_some();
    let names = captures.get(1).or(captures.get(2)).map_or("", |names| names.as_str());
    NAME_SEPARATOR.split(names).map(|name| name.trim_matches([' ', '.', '。'])).any(|name| {
        let is_nobody =
            ["", "无", "没有", "none", "nobody", "no one", "n/a", "-"].contains(&name.to_lowercase().as_str());
        // Without a label, only a model-like name tells "GPT was absent" from "The index was absent".
        let looks_like_name = !name.contains(' ')
            && name.is_ascii()
            && name.chars().skip(1).any(|c| c.is_ascii_uppercase() || c.is_ascii_digit())
            || ["claude", "gemini", "qwen", "kimi", "grok", "llama", "mistral"]
                .iter()
                .any(|model| name.to_lowercase().starts_with(model));
        let is_known = writers.iter().any(|writer| name.contains(writer) && !name.contains(&format!("{writer}-")))
            || found.marks.iter().any(|(speaker, _)| speaker == name);
        !is_nobody && !is_known && (labelled || looks_like_name)
    })
}
