//! Credentials that are known by what stands before them: a name such as `dbPassword`, a prefix, a URL's user.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::shapes::{Found, has_digit, is_placeholder, looks_random};

/// Languages in which a word without quotes is an expression.
const SOURCE: &str = "c cc cjs cpp cs dart ex exs go h hpp java js jsx kt lua m mjs php py rb rs scala svelte swift tf \
                      ts tsx vue zig";

pub(super) fn find(name: &str, text: &str) -> Vec<Found> {
    let mut found = by_form(text);
    found.extend(in_kubernetes_secrets(text));
    // Each patch of a diff is in the language of its file.
    let mut starts: Vec<usize> = text.match_indices("\n+++ ").map(|(at, _)| at).collect();
    starts.insert(0, 0);
    starts.push(text.len());
    for &[from, to] in starts.array_windows() {
        let part = &text[from..to];
        let name = part.strip_prefix("\n+++ ").and_then(|patch| patch.split(['\n', '\t']).next()).unwrap_or(name);
        let is_source = name.rsplit_once('.').is_some_and(|(_, ending)| SOURCE.split(' ').any(|known| known == ending));
        found.extend(assigned(part, is_source).map(|(span, kind)| (from + span.start..from + span.end, kind)));
    }
    found
}

fn by_form(text: &str) -> Vec<Found> {
    /// The kind, whether a plain word counts, and an expression that captures the value.
    const FORMS: [(&str, bool, &str); 5] = [
        ("password", true, r#"://[^ \t\r\n:/"'<>]*:([^ \t\r\n/"'<>]+)@[A-Za-z0-9\[$\{]"#),
        ("password", true, r#"jdbc:oracle:[a-z]+:[A-Za-z0-9_]+/([^ \t\r\n@"']+)@"#),
        ("password", true, r#":([^ \t\r\n:/"'`]+)@tcp\("#),
        ("api-key", false, r"(?-u:\b)((?:sk-|xai-|gsk_)[A-Za-z0-9_-]{20,})"),
        (
            "token",
            false,
            r#"(?:Bearer|(?i-u:authorization)["': =]+(?i-u:bearer|basic|token)) +([A-Za-z0-9._~+/=-]{12,})"#,
        ),
    ];
    static COMPILED: LazyLock<[Regex; 5]> = LazyLock::new(|| FORMS.map(|(.., form)| Regex::new(form).unwrap()));
    let mut found = Vec::new();
    for ((kind, takes_words, _), form) in FORMS.iter().zip(&*COMPILED) {
        for value in form.captures_iter(text).filter_map(|form| form.get(1)) {
            let (span, value) = (value.range(), value.as_str());
            let counts = if *takes_words { !is_label(value) } else { looks_random(value) };
            found.extend((counts && !is_placeholder(value)).then(|| (span, (*kind).to_owned())));
        }
    }
    found
}

/// Every value of a `Secret`, whatever it is called.
fn in_kubernetes_secrets(text: &str) -> Vec<Found> {
    let mut found = Vec::new();
    for document in text.split("\n---").filter(|document| document.contains("kind: Secret\n")) {
        let mut is_data = false;
        for line in document.lines().map(|line| line.trim_prefix(['+', '-'])) {
            if !line.starts_with("  ") {
                is_data = matches!(line.trim(), "data:" | "stringData:");
            } else if is_data && let Some((_, value)) = line.split_once(": ") {
                let value = value.trim().trim_matches(['"', '\'']);
                let span = text.substr_range(value).filter(|_| value.len() >= 4 && !is_placeholder(value));
                found.extend(span.map(|span| (span.into(), "kubernetes-secret".to_owned())));
            }
        }
    }
    found
}

fn assigned(text: &str, is_source: bool) -> impl Iterator<Item = Found> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        let words = "pass(?:word|wd|phrase)?|pwd|secret(?:[_-]?key)?|token|(?:api|access|private)[_ -]?key";
        Regex::new(&format!("(?i-u:{words})|密码|口令|密钥|令牌")).unwrap()
    });
    static ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| {
        let parts = [
            r"^(?<suffix>[_-][A-Za-z0-9_]+|[0-9]+)?(?:>(?<element>[^<> \r\n]+)</|",
            r#"(?:["'][ \t]+value=|(?:\\?["']\]?|\*\*)?[ \t]*(?::[ \t]*[&A-Za-z' ]+=|:=|=>|[:=：是为])(?:\*\* )?)[ \t]*"#,
            r#"(?:\\"(?<escaped>[^"\\\r\n]*)\\"|"(?<double>(?:[^"\\\r\n]|\\.)*)"|'(?<single>[^'\r\n]*)'|`(?<ticked>[^`\r\n]*)`"#,
            r#"|(?<bare>[!-~&&[^"'`\\,;=:]][!-~&&[^"'`\\,;]]*)))"#,
        ];
        Regex::new(&parts.concat()).unwrap()
    });
    /// Bounds the work on a long line that is full of names.
    const ASSIGNMENT_BYTES: usize = 4096;
    NAME.find_iter(text).filter_map(move |name| {
        let (before, word) = (&text[..name.start()], name.as_str().to_ascii_lowercase());
        // "bypass" and "compass".
        if word == "pass" && before.ends_with(|c: char| c.is_ascii_alphabetic()) && !name.as_str().starts_with("Pa") {
            return None;
        }
        let after = &text[name.end()..text.floor_char_boundary(name.end() + ASSIGNMENT_BYTES)];
        let (value, kind) = credential(before, &word, after, &ASSIGNMENT.captures(after)?, is_source)?;
        Some((text.substr_range(value)?.into(), kind.to_owned()))
    })
}

/// The value that is assigned to a name, if it is a credential, and its kind.
fn credential<'a>(
    before: &str,
    name: &str,
    after: &'a str,
    assignment: &Captures<'a>,
    is_source: bool,
) -> Option<(&'a str, &'static str)> {
    let kind = match name {
        "token" | "令牌" => "token",
        "pwd" | "密码" | "口令" => "password",
        _ if name.starts_with("pass") => "password",
        _ if name.starts_with("secret") => "secret",
        _ => "api-key",
    };
    let suffix = assignment.name("suffix").map(|suffix| suffix.as_str().to_ascii_lowercase());
    const ABOUT_ONE: [&str; 10] = ["id", "hash", "sha", "digest", "url", "uri", "path", "file", "name", "type"];
    if suffix
        .as_ref()
        .is_some_and(|suffix| suffix.split(|c: char| !c.is_alphabetic()).any(|word| ABOUT_ONE.contains(&word)))
    {
        return None;
    }
    // People choose passwords, so those can be any words. `pass` alone is as often a verdict.
    let is_chosen = matches!(kind, "password" | "secret")
        && suffix.is_none()
        && (name != "pass" || before.ends_with(|c: char| c.is_ascii_alphabetic() || c == '_'));
    let quoted = ["element", "escaped", "double", "single", "ticked"].iter().find_map(|form| assignment.name(form));
    let found = quoted.or(assignment.name("bare"))?;
    let mut value = found.as_str();
    if is_placeholder(value) {
        return None;
    } else if quoted.is_none() {
        // The next parameter of a URL, or the end of a sentence or of a call.
        let parameter = value.split_once('&').filter(|(_, next)| next.contains('='));
        value = parameter.map_or(value, |(value, _)| value).trim_end_matches(['.', ')', '}', ']', ':']);
        let is_tight = after[..found.start()].ends_with('=') && !after[..found.start()].contains(' ');
        let ends_line = after[found.start() + value.len()..].lines().next().unwrap_or_default().trim().is_empty();
        let margin = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "_.-".contains(c));
        let margin = margin.trim_end_matches([' ', '\t', '+', '-']).trim_suffix("export");
        let is_setting = ends_line && !is_source && (margin.is_empty() || margin.ends_with('\n') || !name.is_ascii());
        if is_expression(value, is_source && !is_tight, is_setting) {
            return None;
        }
    }
    let is_place = value.starts_with(['/', '.', '~']) && !looks_random(value) || value.contains("://");
    let is_issued = value.len() >= 8
        && !value.contains(' ')
        && (looks_random(value) || has_digit(value) && value.len() >= if suffix.is_some() { 24 } else { 8 });
    let counts = value.len() >= 4 && value.is_ascii() && !is_place && (is_issued || is_chosen && !is_label(value));
    counts.then_some((value, kind))
}

/// Whether a value without quotes is code or prose. `is_setting` says that it has a line to itself and its name.
fn is_expression(value: &str, is_code: bool, is_setting: bool) -> bool {
    static PATH: LazyLock<Regex> = LazyLock::new(|| {
        let name = "[A-Za-z_][A-Za-z0-9_]*";
        Regex::new(&format!(r"^[&*!@$(\[{{|]*(?:{name}(?:(?:\??\.|::|->){name})*(?<call>!?[(\[<].*)?[?>]?)?$")).unwrap()
    });
    const TYPES: [&str; 9] = ["string", "str", "text", "bytes", "bool", "boolean", "required", "optional", "varchar"];
    let is_issued = has_digit(value) && looks_random(value);
    let Some(path) = PATH.captures(value) else {
        // A number is a count as often as a password, and words with hyphens are prose.
        let is_plain = !value.contains(|c: char| c.is_ascii_alphabetic())
            || value.bytes().all(|byte| byte.is_ascii_alphabetic() || b"-/".contains(&byte));
        return !is_issued && (is_code || is_plain && !is_setting);
    };
    match value {
        _ if is_code || path.name("call").is_some() => true,
        _ if is_issued => false,
        _ if value.contains(['.', ':', '>']) && !has_digit(value) => true,
        _ if has_digit(value) => false,
        _ => !is_setting || TYPES.contains(&value.to_ascii_lowercase().as_str()),
    }
}

/// Such as "Password", "Enter your password" or `db_password`, which name one and are none.
fn is_label(value: &str) -> bool {
    let lower = value.to_ascii_lowercase();
    let is_name = |word: &str| matches!(word, "password" | "passwd" | "pass" | "pwd" | "secret");
    !has_digit(value) && lower.split(|c: char| !c.is_ascii_alphabetic()).any(is_name)
}
