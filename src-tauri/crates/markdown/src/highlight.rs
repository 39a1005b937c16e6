//! Splits code into runs, each with one of the few classes that the stylesheet knows.

use std::{ops::Range, sync::LazyLock};

use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxReference, SyntaxSet};

// Grammars are backtracking regular expressions: slow on much code, and worse on one long line.
const MAX_BLOCK_BYTES: usize = 32 * 1024;
const MAX_LINE_BYTES: usize = 500;

type Class = Option<&'static str>;

static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_newlines);

/// The first prefix that matches wins.
static CLASSES: LazyLock<Vec<(Scope, Class)>> = LazyLock::new(|| {
    [
        ("comment", Some("hl-comment")),
        ("string", Some("hl-string")),
        ("constant.numeric", Some("hl-number")),
        ("constant.language", Some("hl-number")),
        ("keyword.operator.word", Some("hl-keyword")),
        ("keyword.operator", None),
        ("keyword", Some("hl-keyword")),
        ("storage", Some("hl-keyword")),
        ("entity.name.tag", Some("hl-keyword")),
        ("entity.name.function", Some("hl-function")),
        ("support.function", Some("hl-function")),
        ("support.macro", Some("hl-function")),
        ("variable.function", Some("hl-function")),
        ("entity.name", Some("hl-type")),
        ("entity.other", Some("hl-type")),
        ("support.type", Some("hl-type")),
        ("support.class", Some("hl-type")),
        ("markup.inserted", Some("hl-inserted")),
        ("markup.deleted", Some("hl-deleted")),
    ]
    .map(|(prefix, class)| (Scope::new(prefix).expect("a valid scope"), class))
    .into()
});

/// The language named after a fence, as in `rust,ignore` or `python title="a.py"`.
pub fn language(info: &str) -> Option<String> {
    let name = info.split(|c: char| !(c.is_alphanumeric() || "+#-_.".contains(c))).next()?;
    (!name.is_empty()).then(|| name.to_lowercase())
}

/// `None` where the code should stay plain.
pub fn runs(code: &str, language: &str) -> Option<Vec<(Class, Range<usize>)>> {
    if code.len() > MAX_BLOCK_BYTES || code.lines().any(|line| line.len() > MAX_LINE_BYTES) {
        return None;
    }
    let mut parser = ParseState::new(syntax(language)?);
    let mut scopes = ScopeStack::new();
    let mut runs: Vec<(Class, Range<usize>)> = Vec::new();
    let mut extend_to = |end: usize, scopes: &ScopeStack| {
        let start = runs.last().map_or(0, |(_, place)| place.end);
        if end > start {
            match (class(scopes), runs.last_mut()) {
                (class, Some((last_class, place))) if class == *last_class => place.end = end,
                (class, _) => runs.push((class, start..end)),
            }
        }
    };
    let mut line_start = 0;
    for line in code.split_inclusive('\n') {
        for (at, change) in parser.parse_line(line, &SYNTAXES).ok()? {
            extend_to(line_start + line.floor_char_boundary(at), &scopes);
            scopes.apply(&change).ok()?;
        }
        line_start += line.len();
        extend_to(line_start, &scopes);
    }
    Some(runs)
}

fn syntax(language: &str) -> Option<&'static SyntaxReference> {
    let token = match language {
        "text" | "txt" | "plain" | "plaintext" => return None,
        "shell" | "console" => "bash",
        "golang" => "go",
        "csharp" => "cs",
        "jsx" => "tsx",
        "jsonc" | "json5" => "json",
        "postgres" | "postgresql" | "mysql" | "sqlite" => "sql",
        other => other,
    };
    SYNTAXES.find_syntax_by_token(token)
}

/// The innermost scope decides. The search is short, since brackets can nest without end.
fn class(scopes: &ScopeStack) -> Class {
    let known = |scope: &Scope| CLASSES.iter().find(|(prefix, _)| prefix.is_prefix_of(*scope));
    scopes.as_slice().iter().rev().take(8).find_map(known)?.1
}
