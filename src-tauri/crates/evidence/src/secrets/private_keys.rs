//! The bodies of private keys. A header with no body after it is only a mention.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

use super::shapes::Found;

/// The most that stands between two lines of a body: fields such as `DEK-Info`, or the quotes of source code.
const GAP_BYTES: usize = 160;
/// Several times the largest key.
const BODY_BYTES: usize = 64 * 1024;

pub fn holds_key(text: &str) -> bool {
    whole(text).next().is_some()
}

pub(super) fn find(text: &str) -> impl Iterator<Item = Found> {
    whole(text).chain(in_hunks(text)).map(|span| (span, "private-key".to_owned()))
}

fn whole(text: &str) -> impl Iterator<Item = Range<usize>> {
    static OPENING: LazyLock<Regex> = LazyLock::new(|| {
        let pem = r"-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----|---- BEGIN SSH2 [A-Z ]*PRIVATE KEY ----";
        Regex::new(&format!("{pem}|Private-Lines: [0-9]+|(AGE-SECRET-KEY-1[A-Z0-9]{{20,}})")).unwrap()
    });
    OPENING.captures_iter(text).filter_map(|opening| {
        let from = opening.get_match().end();
        let body = || body(&text[from..text.floor_char_boundary(from + BODY_BYTES)]);
        opening.get(1).map(|key| key.range()).or_else(|| body().map(|body| from + body.start..from + body.end))
    })
}

/// Within what follows a header.
fn body(text: &str) -> Option<Range<usize>> {
    static RUN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\\+[nr]|([A-Za-z0-9/=][A-Za-z0-9+/=]*)").unwrap());
    let footer = ["----", "Private-MAC"].iter().filter_map(|footer| text.find(footer)).min();
    let text = &text[..footer.unwrap_or(text.len())];
    let runs = || RUN.captures_iter(text).filter_map(|run| run.get(1));
    let is_wide = |run: &str| run.len() >= 40 && has_both_cases(run);
    // A key may be wrapped at any width, but then has nothing else between its header and its footer.
    let is_bare = footer.is_some()
        && text.replace("\\n", "\n").lines().all(|line| !line.trim_prefix('-').trim().contains(is_foreign));
    let first = (runs().take_while(|run| run.start() <= GAP_BYTES))
        .find(|run| is_wide(run.as_str()) || is_bare && runs().map(|run| run.len()).sum::<usize>() >= 8)?;
    let mut end = first.end();
    for run in runs().skip_while(|run| run.start() < first.end()) {
        let ends_body = footer.is_some_and(|footer| footer - end <= GAP_BYTES);
        if run.start() - end > GAP_BYTES {
            break;
        } else if is_bare || ends_body || is_wide(run.as_str()) {
            end = run.end();
        }
    }
    Some(first.start()..end)
}

/// A diff can show the middle of a key without its header, and repeats a line of it after `@@`.
fn in_hunks(text: &str) -> impl Iterator<Item = Range<usize>> {
    static LINES: LazyLock<Regex> = LazyLock::new(|| {
        let (margin, wide) = (r"(?:@@[-+0-9, ]+@@|[ +-])[ \t]*", "[A-Za-z0-9+/=]{60,76}");
        let last = format!(r"((?:\n{margin}[A-Za-z0-9+/=]+){{1,3}})\n{margin}-----END");
        Regex::new(&format!(r"(?m)^{margin}({wide}(?:\n{margin}{wide})+)$(?:{last})?")).unwrap()
    });
    let blocks = text.contains("@@ -").then(|| LINES.captures_iter(text)).into_iter().flatten();
    blocks.filter_map(|block| {
        let lines = block.get(1).filter(|lines| has_both_cases(lines.as_str()))?;
        let header = text[..lines.start()].trim_end_matches([' ', '\t', '\n', '+', '-']);
        let is_public = header.ends_with("BEGIN CERTIFICATE") || header.ends_with("BEGIN PUBLIC KEY");
        (!is_public).then(|| lines.start()..block.get(2).unwrap_or(lines).end())
    })
}

fn is_foreign(c: char) -> bool {
    !c.is_ascii_alphanumeric() && !matches!(c, '+' | '/' | '=')
}

/// As Base64 has, and a hash has not.
fn has_both_cases(run: &str) -> bool {
    run.contains(|c: char| c.is_ascii_lowercase()) && run.contains(|c: char| c.is_ascii_uppercase())
}
