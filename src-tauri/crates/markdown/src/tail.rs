//! Cuts the end off a streaming text, with enough of what came before for it to read the same.

use std::borrow::Cow;

use super::{fence::open_fence, syntax::line_start};

pub fn source(text: &str, bytes: usize) -> Cow<'_, str> {
    let wanted = text.ceil_char_boundary(text.len().saturating_sub(bytes));
    let line = line_start(text, wanted);
    let start = if wanted - line <= bytes / 2 { line } else { wanted };
    if start == 0 {
        return text.into();
    }
    let (head, skipped, tail) = (&text[..line], &text[line..start], &text[start..]);

    if let Some(fence) = open_fence(head) {
        return format!("{}\n{}", fence.opener, unindented(tail, &fence.indent)).into();
    }
    if text[line..].starts_with('|')
        && let Some(header) = table_header(head)
    {
        return format!("{header}{}", &text[line..]).into();
    }
    // Out of its list, an indented item would read as code.
    let indent = &tail[..tail.len() - tail.trim_start_matches([' ', '\t']).len()];
    let is_left_open = |mark: &&str| skipped.matches(mark).count() % 2 == 1;
    let mut tail = unindented(tail, indent);
    for mark in ["`", "**"].into_iter().filter(is_left_open) {
        // The cut fell just before the closing mark, or else inside the span.
        tail = tail.strip_prefix(mark).map_or_else(|| format!("{mark}{tail}"), str::to_owned);
    }
    tail.into()
}

fn unindented(text: &str, indent: &str) -> String {
    let shared = |line: &str| line.bytes().zip(indent.bytes()).take_while(|(a, b)| a == b).count();
    text.split_inclusive('\n').map(|line| &line[shared(line)..]).collect()
}

/// The first two lines of the table that `head` ends in.
fn table_header(head: &str) -> Option<String> {
    let rows = head.split_inclusive('\n').rev().take_while(|line| line.starts_with('|'));
    let table = &head[head.len() - rows.map(str::len).sum::<usize>()..];
    (!table.is_empty()).then(|| table.split_inclusive('\n').take(2).collect())
}
