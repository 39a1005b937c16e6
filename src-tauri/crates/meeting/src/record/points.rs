//! A conclusion read as points and footnotes, with a flag on each that has no quote found.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use plenum_common::Language;
use plenum_markdown::SENTENCE_SIGN;
use regex::Regex;
use serde::Serialize;

use super::{Citation, Event, Meeting};

// Words that code writes and reads back, in English and in Chinese.
const FLAG: [&str; 2] = ["⚠ *No quote found*", "⚠ *未找到引文*"];
pub const ATTENDANCE: [&str; 2] = ["## Attendance", "## 出席情况"];
pub const LAST_POSITIONS: [&str; 2] = ["## Last positions", "## 各方最后的立场"];
pub const NOTHING: [&str; 2] = ["*Nothing recorded.*", "*无记录。*"];
pub const UNCHECKED: [&str; 2] = [
    "> ⚠ Unchecked: the facilitator's reply could not be read as points with quotes. This is its text.",
    "> ⚠ 未经核对：主持人的回复无法解析为带引文的要点，以下是其原文。",
];

/// Sets a block quote inside the footnote above it.
const UNDER_FOOTNOTE: &str = "    > ";

static FOOTNOTE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^\[\^([^\]]+)\]: *\[(.*?)\]\((?:<(entries/[^>]*)>|(entries/[^)]*))\) *[“"「](.*)[”"」] *$"#).unwrap()
});
static REFERENCE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\[\^([^\]]+)\]").unwrap());
static ITEM: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^ *(?:[-*+]|[0-9]+[.)]) ").unwrap());

#[derive(Debug, Clone, Default, Serialize, specta::Type)]
pub struct Checked {
    /// The text, with its flags and its quotes' sentences as they are now.
    pub markdown: String,
    pub points: u32,
    /// The words of each point that has no quote found.
    pub flagged: Vec<String>,
    /// The facilitator's reply could not be read as points.
    pub unchecked: bool,
    pub footnotes: Vec<Footnote>,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct Footnote {
    pub label: String,
    pub citation: Citation,
}

/// Without what checking adds: the flags, and the sentence under each citation.
pub fn unflagged(text: &str) -> String {
    let text = FLAG.iter().fold(text.to_owned(), |text, flag| text.replace(&format!(" {flag}"), ""));
    let mut awaits_sentence = false;
    let is_written = |(line, kind): &(&str, Line)| {
        if *kind == Line::Footnote || line.trim().is_empty() {
            awaits_sentence = line.contains("(entries/") || line.contains("(<entries/");
        }
        let is_sentence = line.strip_prefix(UNDER_FOOTNOTE).is_some_and(|line| line.starts_with(SENTENCE_SIGN));
        !(is_sentence && std::mem::take(&mut awaits_sentence))
    };
    kinds(&text).into_iter().filter(is_written).map(|(line, _)| line).collect::<Vec<_>>().join("\n")
}

/// The line under a footnote, where the entry's sentence tells more than the quote does.
fn sentence_line(citation: &Citation, language: Language) -> Option<String> {
    let objection = citation.objection(language).map(|objection| format!("*({objection})*"));
    let mut around = citation.sentence.iter().filter(|stretch| !stretch.is_quoted());
    (objection.is_some() || around.any(|stretch| stretch.text.contains(char::is_alphanumeric))).then(|| {
        let words = format!("{} {}", citation.marked(), objection.unwrap_or_default());
        format!("\n{UNDER_FOOTNOTE}{SENTENCE_SIGN}{}", words.trim())
    })
}

impl Meeting {
    /// The conclusion, or the draft while there is none.
    pub fn checked(&self) -> Option<Checked> {
        self.conclusion.as_deref().or(self.draft.as_deref()).map(|text| self.check(text))
    }

    pub fn check(&self, text: &str) -> Checked {
        // A copy of another tool's folder has no event for Plenum's draft, which its marks then tell.
        let is_marked = |text: &str| FLAG.iter().chain(&UNCHECKED).any(|mark| text.contains(mark));
        let is_plenums = is_marked(text) || self.events().any(|event| matches!(event, Event::Drafted { .. }));
        let checked = self.flag(text, is_plenums);
        // Checking the result again must change nothing.
        if !is_plenums && is_marked(&checked.markdown) { self.flag(text, true) } else { checked }
    }

    /// Another tool's conclusion never promised citations, so only those that it does give are held to.
    pub fn flag(&self, text: &str, every_point: bool) -> Checked {
        if !every_point && !text.contains("[^") {
            return Checked { markdown: text.to_owned(), ..Checked::default() };
        }
        let clean = unflagged(text);
        let lines = kinds(&clean);
        let checker = self.checker();
        let mut checked =
            Checked { unchecked: UNCHECKED.iter().any(|note| clean.contains(note)), ..Checked::default() };
        let (mut flagged_lines, mut sentences, language) = (HashSet::new(), HashMap::new(), self.language());
        for (number, (line, _)) in lines.iter().enumerate().filter(|(_, (_, kind))| *kind == Line::Footnote) {
            if let Some(parts) = FOOTNOTE.captures(line) {
                let entry = parts.get(3).or(parts.get(4)).map_or("", |path| path.as_str());
                let citation = checker.cite_as(&parts[2], entry, &parts[5]);
                sentences.extend(sentence_line(&citation, language).map(|line| (number, line)));
                flagged_lines.extend((!citation.verified).then_some(number));
                checked.footnotes.push(Footnote { label: parts[1].to_owned(), citation });
            }
        }
        let labels = |verified: bool| -> HashSet<&str> {
            let footnotes = checked.footnotes.iter().filter(|footnote| footnote.citation.verified == verified);
            footnotes.map(|footnote| footnote.label.as_str()).collect()
        };
        let (good, bad) = (labels(true), labels(false));
        let mut end = 0;
        for block in lines.chunk_by(|(_, above), (_, below)| above.is_prose() && *below == Line::Prose) {
            end += block.len();
            let point = block.iter().map(|(line, _)| *line).collect::<Vec<_>>().join("\n");
            let cites =
                |labels: &HashSet<&str>| REFERENCE.captures_iter(&point).any(|found| labels.contains(&found[1]));
            let needs_quote = every_point && !checked.unchecked && !point.trim_end().ends_with([':', '：']);
            if !block[0].1.is_prose() || !(needs_quote || cites(&good) || cites(&bad)) {
                continue;
            }
            checked.points += 1;
            if !cites(&good) {
                flagged_lines.insert(end - 1);
                checked.flagged.push(plenum_markdown::to_plain(REFERENCE.replace_all(&point, "").trim()));
            }
        }
        let flag = FLAG[language as usize];
        let written = lines.iter().enumerate().map(|(number, (line, _))| {
            let line = if flagged_lines.contains(&number) { format!("{line} {flag}") } else { (*line).to_owned() };
            line + sentences.get(&number).map_or("", String::as_str)
        });
        checked.markdown = written.collect::<Vec<_>>().join("\n");
        checked
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Item,
    Prose,
    Footnote,
    Other,
}

impl Line {
    fn is_prose(self) -> bool {
        matches!(self, Self::Item | Self::Prose)
    }
}

/// Points stand under the second-level headings, but not under those that code fills.
fn kinds(text: &str) -> Vec<(&str, Line)> {
    let (mut in_fence, mut in_points) = (false, false);
    let kind = |line| {
        let bare = str::trim(line);
        let is_fence = bare.starts_with("```") || bare.starts_with("~~~");
        in_fence ^= is_fence;
        if !in_fence && bare.starts_with("## ") {
            in_points = !ATTENDANCE.contains(&bare) && !LAST_POSITIONS.contains(&bare);
        }
        let kind = match () {
            () if in_fence || is_fence => Line::Other,
            () if bare.starts_with("[^") && bare.contains("]:") => Line::Footnote,
            () if !in_points || bare.starts_with(['#', '>', '|']) || NOTHING.contains(&bare) => Line::Other,
            () if !bare.contains(char::is_alphanumeric) => Line::Other,
            () if ITEM.is_match(line) => Line::Item,
            () => Line::Prose,
        };
        (line, kind)
    };
    text.split('\n').map(kind).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Entry;

    #[test]
    fn a_quote_gets_its_sentence_afresh_and_the_users_lines_stay() {
        let content = "We measured `a*b`, and the loop is slow today. Stay put.".into();
        let entries = vec![Entry { path: "entries/1.md".into(), content, ..Entry::default() }];
        let meeting = Meeting { entries, ..Meeting::default() };
        let written = "## Why\n\nSlow. [^1][^2]\n\n    > ↳ Mine.\n\n[^1]: [A](entries/1.md) “loop is slow”\n    > Mine.\n\n\
            [^2]: [A](entries/1.md) “Stay put”\n\n[^3]: Mine.\n    > ↳ Mine.\n";
        let checked = meeting.check(written).markdown;
        let sentence = "slow”\n    > ↳ We measured a\\*b, and the **loop is slow** today.";
        assert_eq!(checked, written.replace("slow”", sentence));
        assert_eq!(unflagged(&checked), written);
        assert_eq!(meeting.check(&checked.replace("today", "never")).markdown, checked);
    }

    #[test]
    fn a_text_with_a_flag_has_every_point_held_to_a_quote() {
        let flagged = |text: &str| Meeting::default().check(text).flagged;
        assert!(flagged("## Why\n\n- One.\n- Two.").is_empty());
        assert_eq!(flagged("## Why\n\n- One. ⚠ *No quote found*\n- Two."), ["One.", "Two."]);
    }
}
