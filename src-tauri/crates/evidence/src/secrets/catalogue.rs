//! gitleaks' rules, which know a service's credentials by their form.

use std::{ops::Range, sync::LazyLock};

use keyspoor::{Engine, EngineConfig, Finding};

use super::shapes::{Found, has_digit, is_hexadecimal, looks_random};

/// The most by which a rule looks to either side of a value.
const CONTEXT_BYTES: usize = 256;

/// It compiles 220 expressions, which prose has no need of.
static ENGINE: LazyLock<Engine> =
    LazyLock::new(|| Engine::new(EngineConfig::default()).expect("the built-in rules are valid"));

pub(super) fn find(text: &str) -> Vec<Found> {
    let mut found = Vec::new();
    for passage in passages(text) {
        // Under its own name, a lock file or a PDF would be passed over.
        let findings = ENGINE.scan_bytes("text", text[passage.clone()].as_bytes()).expect("only UTF-16 can fail");
        for finding in findings {
            let span = text.floor_char_boundary(passage.start + finding.start)
                ..text.ceil_char_boundary(passage.start + finding.end);
            if counts(&finding, &text[span.clone()]) {
                found.push((span, finding.rule_id));
            }
        }
    }
    found
}

fn counts(finding: &Finding, value: &str) -> bool {
    match finding.rule_id.as_str() {
        _ if finding.is_base64_encoded => true,
        // These take source code for credentials. `named` and `private_keys` do their work.
        "private-key" | "uri-userinfo-password" => false,
        rule if rule.starts_with("generic-credential") => false,
        // These take any hash near a word such as "key". `named` has those whose name says more.
        "generic-api-key" => looks_random(value) && has_digit(value) && !is_hexadecimal(value),
        "sourcegraph-access-token" => !is_hexadecimal(value),
        _ => true,
    }
}

/// The lines around each word that one of the rules could take for a credential.
pub(super) fn passages(text: &str) -> Vec<Range<usize>> {
    let is_unbroken = |run: &str| run.len() >= 24 || run.len() >= 16 && run.contains(|c: char| !c.is_ascii_lowercase());
    let is_suspect = |word: &&str| {
        *word == "curl"
            || looks_random(word)
            || word.len() >= 16 && word.split(|c: char| !c.is_ascii_alphanumeric()).any(is_unbroken)
    };
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '_' | '-' | '+' | '/' | '.' | '~'));
    let mut passages: Vec<Range<usize>> = Vec::new();
    for word in words.filter(is_suspect).filter_map(|word| text.substr_range(word)) {
        let (from, to) = (word.start.saturating_sub(CONTEXT_BYTES), word.end + CONTEXT_BYTES);
        let (from, to) = (text.floor_char_boundary(from), text.floor_char_boundary(to));
        let line_end = || text[to..].find('\n').map_or(text.len(), |at| to + at);
        match passages.last_mut() {
            Some(last) if to <= last.end => {}
            Some(last) if from <= last.end => last.end = line_end(),
            _ => passages.push(text[..from].rfind('\n').unwrap_or(0)..line_end()),
        }
    }
    passages
}
