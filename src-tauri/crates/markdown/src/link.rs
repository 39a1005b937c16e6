//! Which destinations may be links, and where a bare address ends.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use super::cjk::is_cjk;

/// Safe to hand to the system's browser or mail program.
pub fn is_external(destination: &str) -> bool {
    ["http://", "https://", "mailto:"].iter().any(|scheme| has_prefix(destination, scheme))
}

/// The `entries/<file>.md` that a destination names, which cannot lie outside that folder.
pub fn entry(destination: &str) -> Option<String> {
    let path = destination.trim_prefix("./");
    let path = percent_decode_str(path.split('#').next()?).decode_utf8().ok()?.into_owned();
    let name = path.strip_prefix("entries/")?.strip_suffix(".md")?;
    let is_file_name = !name.is_empty() && !name.contains(|c: char| c.is_control() || r"/\:".contains(c));
    is_file_name.then_some(path)
}

/// The place of the first bare address in `text`.
pub fn find_address(text: &str) -> Option<Range<usize>> {
    text.match_indices(['h', 'H'])
        .filter(|(at, _)| !text[..*at].ends_with(|c: char| c.is_ascii_alphanumeric()))
        .find_map(|(at, _)| Some(at..at + leading_address(&text[at..])?.len()))
}

/// The http(s) address that `text` starts with, less the punctuation of the sentence around it.
pub fn leading_address(text: &str) -> Option<&str> {
    let scheme = ["http://", "https://"].into_iter().find(|scheme| has_prefix(text, scheme))?;
    let rest = &text[scheme.len()..];
    if !rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[') {
        return None;
    }
    let (mut brackets, mut previous) = (0, '/');
    let belongs = |c: char| {
        let before = std::mem::replace(&mut previous, c);
        match c {
            '(' | '[' => brackets += 1,
            ')' | ']' if brackets > 0 => brackets -= 1,
            ')' | ']' | '<' | '>' | '"' | '`' | '*' | '|' | '\\' => return false,
            _ if c.is_ascii() => return c.is_ascii_graphic(),
            // `/wiki/缓存` is a path, but in `example.com了解` the sentence has resumed.
            _ if is_cjk(c) => return c.is_alphanumeric() && (is_cjk(before) || "/=#_".contains(before)),
            _ => return c.is_alphanumeric(),
        }
        true
    };
    let len = rest.len() - rest.trim_start_matches(belongs).len();
    let kept = rest[..len].trim_end_matches(['.', ',', ';', ':', '!', '?', '\'', '_', '~', '(']);
    Some(&text[..scheme.len() + kept.len()])
}

pub fn has_prefix(text: &str, prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}
