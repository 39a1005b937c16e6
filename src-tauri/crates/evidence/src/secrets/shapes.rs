//! What a value looks like, taken by itself.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

/// Where a credential stands in a text, and its kind.
pub(super) type Found = (Range<usize>, String);

/// It goes between cases and digits more often than a name does.
pub(super) fn looks_random(value: &str) -> bool {
    let is_step = |[before, after]: &[u8; 2]| {
        before.is_ascii_lowercase() && after.is_ascii_uppercase()
            || before.is_ascii_alphabetic() && after.is_ascii_digit()
            || before.is_ascii_digit() && after.is_ascii_alphabetic()
    };
    value.len() >= 12 && value.as_bytes().array_windows().filter(|pair| is_step(pair)).count() >= 3
}

/// A hash or a UUID.
pub(super) fn is_hexadecimal(value: &str) -> bool {
    value.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}

pub(super) fn has_digit(value: &str) -> bool {
    value.contains(|c: char| c.is_ascii_digit())
}

/// It stands in for a value: a variable, a template's slot, or words to be replaced.
pub(super) fn is_placeholder(value: &str) -> bool {
    static SHAPE: LazyLock<Regex> = LazyLock::new(|| {
        let shapes = [
            r"^\$[A-Za-z_]+$|^\$[A-Z0-9_]+$|[$#]\{|^\$\(|\{\{|\{[A-Za-z0-9_.:?]*\}|^<.*>$|^<%|^%[A-Za-z_(][A-Za-z_)]*%?$",
            r"^\[masked|^[A-Z]+(?:_[A-Z]+[0-9]*|_[0-9])+$|^[-*•.…_ ]*$|\*{3}|\.{3}|…",
            r"(?i-u:x{6}|^(?:[a-z]+-)?(?:your|replace|insert)[_ -]|^(?:true|false|null|none|undefined|example|sample|dummy)$)",
            r"(?i-u:^(?:placeholder|\[?redacted\]?|lm-studio|not-needed|sk-no-key-required)$)",
        ];
        Regex::new(&shapes.join("|")).unwrap()
    });
    SHAPE.is_match(value)
}

/// Whether masking it wherever it stands leaves ordinary text alone.
pub(super) fn is_distinctive(value: &str) -> bool {
    let is_word = value.len() < 16 && value.bytes().all(|byte| byte.is_ascii_alphabetic()) && !looks_random(value);
    value.len() >= 8 && !is_word && !is_placeholder(value)
}
