//! Tells mathematics from the prices, shell variables and escaped brackets that look like it.

use super::{cjk::is_cjk, syntax::line_start};

const FUNCTIONS: [&str; 10] = ["cos", "exp", "lim", "ln", "log", "max", "min", "mod", "sin", "tan"];

/// The formula that `rest` starts with: its length there, and its source without quote marks.
pub fn find(before: &str, rest: &str) -> Option<(usize, String)> {
    let (open, close) = delimiters(rest)?;
    let inner = &rest[open.len()..];
    let body = &inner[..body_len(inner, open, close)?];
    let after = &inner[body.len() + close.len()..];
    let follows_word = before.ends_with(|c: char| c.is_ascii_alphanumeric());

    let mut tex = body.to_owned();
    if let Some((first_line, _)) = body.split_once('\n') {
        let lead = &before[line_start(before, before.len())..];
        let stands_alone = first_line.trim().is_empty() || !lead.contains(char::is_alphabetic);
        if open == "$" || (open == "$$" && (!stands_alone || lead.contains('|'))) {
            return None;
        }
        if lead.trim_start().starts_with('>') {
            let lines = body.split('\n').map(|line| line.trim_start_matches(['>', ' ']));
            tex = lines.collect::<Vec<_>>().join("\n");
        }
        if tex.split_inclusive('\n').skip(1).any(is_blank_line) {
            return None;
        }
    }

    let is_formula = match open {
        "$" => !follows_word && is_between_dollars(&tex, after),
        "$$" => !(follows_word || tex.starts_with('$') || is_cell_gap(&tex)),
        r"\[" => !follows_word && !is_label(&tex),
        _ => true,
    };
    (is_formula && !tex.trim().is_empty() && !is_prose(&tex))
        .then(|| (rest.len() - after.len(), format!("{open}{tex}{close}")))
}

/// The TeX between the delimiters of a formula that `find` gave.
pub fn tex(source: &str) -> &str {
    let between = |(open, close)| source.strip_prefix(open)?.strip_suffix(close);
    delimiters(source).and_then(between).unwrap_or(source).trim()
}

pub fn is_display(source: &str) -> bool {
    matches!(delimiters(source), Some(("$$" | r"\[", _)))
}

fn delimiters(text: &str) -> Option<(&'static str, &'static str)> {
    [("$$", "$$"), ("$", "$"), (r"\(", r"\)"), (r"\[", r"\]")].into_iter().find(|(open, _)| text.starts_with(open))
}

/// Gives up at the next opener, which keeps a text full of openers linear.
fn body_len(inner: &str, open: &str, close: &str) -> Option<usize> {
    let mut at = 0;
    loop {
        let rest = inner.as_bytes().get(at..).filter(|rest| !rest.is_empty())?;
        if rest.starts_with(close.as_bytes()) {
            return Some(at);
        }
        if rest.starts_with(open.as_bytes()) || rest[0] == b'`' {
            return None;
        }
        at += if rest[0] == b'\\' { 2 } else { 1 };
    }
}

fn is_blank_line(line: &str) -> bool {
    line.ends_with('\n') && line.trim().is_empty()
}

fn is_between_dollars(tex: &str, after: &str) -> bool {
    let opens_another = after.starts_with(|c: char| c.is_ascii_alphanumeric() || "{_$".contains(c))
        || (after.starts_with('(') && tex.starts_with(['(', '{']));
    // The `/` of `$HOME/$…` or the `-` of `$5-$…`, but not the `-` of `$e^-$`.
    let dangles = tex.ends_with(['/', '-', ':', ',', '=', '_', '(', '~']) && !tex.ends_with("^-");
    let is_price =
        tex.starts_with(|c: char| c.is_ascii_digit()) && tex.contains(['|', '，', '。', '；']) && !tex.contains('\\');
    let is_spaced_well = match (tex.starts_with(char::is_whitespace), tex.ends_with(char::is_whitespace)) {
        (false, false) => true,
        (true, true) => tex.contains(['\\', '^']) || tex.contains("_{"),
        _ => false,
    };
    is_spaced_well && !(opens_another || dangles || is_price || tex.contains("**"))
}

/// What lies between the price ratings of `| $$ | $$ |`.
fn is_cell_gap(tex: &str) -> bool {
    tex.trim_start().starts_with('|') && !has_tex_signs(tex)
}

/// `\[1\]` and `\[TODO\]` are escaped brackets.
fn is_label(tex: &str) -> bool {
    tex.chars().all(|c| c.is_ascii_digit() || ", ".contains(c))
        || (tex.len() > 2 && tex.chars().all(char::is_alphabetic))
}

fn is_prose(tex: &str) -> bool {
    let is_word = |token: &str| {
        let token = token.trim_matches(|c: char| c.is_ascii_punctuation());
        token.len() > 2 && token.chars().all(char::is_alphabetic) && !FUNCTIONS.contains(&token)
    };
    let has_words = tex.contains(char::is_whitespace) && tex.split_whitespace().any(is_word);
    !has_tex_signs(tex) && (has_words || tex.contains(is_cjk))
}

fn has_tex_signs(tex: &str) -> bool {
    tex.contains(['\\', '^', '_', '='])
}
