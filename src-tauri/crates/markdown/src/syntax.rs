//! The Markdown dialect, and a view of a text's structure in offsets of the text as written.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser};

/// Mathematics is off because the parser takes prices for it: `formula` finds it instead.
pub const DIALECT: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS);

/// Visits each event with its place in `text`. Only the kinds and places are meaningful.
pub fn survey(text: &str, mut visit: impl FnMut(Event, Range<usize>)) {
    // The parser cannot turn HTML off, and an HTML block would hide the fences inside it.
    let without_html = text.replace('<', "%");
    for (event, range) in Parser::new_ext(&without_html, DIALECT).into_offset_iter() {
        visit(event, range);
    }
}

/// The start of the line that holds offset `at`.
pub fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |newline| newline + 1)
}
