//! Untrusted Markdown, as models write it, to safe HTML for the window and the export. No I/O.
//! Text flows `prepare` -> CommonMark parser -> `events` -> `html` or `plain`.

mod blocks;
mod cited;
mod cjk;
mod escape;
mod events;
mod fence;
mod footnotes;
mod formula;
mod headings;
mod highlight;
mod html;
mod link;
mod mathml;
mod plain;
mod prepare;
mod reading;
mod sentence;
mod syntax;
mod tail;
#[cfg(test)]
mod tests;

pub use blocks::settled_len;
pub use cited::{CitedPage, SENTENCE_SIGN, cited_page};
pub use cjk::is_cjk;
pub use escape::escaped;
pub use fence::close_fence;
pub use headings::demote_headings;
pub use html::{Heading, Page};
pub use reading::Reading;

use html::Target;

/// Whole text to HTML. `scope` prefixes every id, so that several texts can share a page.
pub fn to_html(text: &str, scope: &str) -> String {
    html::render(&events::parse(text), Target::Document { scope }).blocks.concat()
}

/// One line (a summary) as inline HTML: no block elements, and links reduced to their text.
pub fn to_inline_html(text: &str) -> String {
    html::render_inline(&events::parse(text))
}

/// The words as a reader sees them, without markup; blocks are separated by newlines.
pub fn to_plain(text: &str) -> String {
    plain::text(&events::parse(text))
}

/// The first sentence of the first prose paragraph, or else of any text, as one plain line.
pub fn first_sentence(text: &str) -> String {
    let words = plain::opening(&events::parse(text));
    sentence::first(&words.split_whitespace().collect::<Vec<_>>().join(" ")).to_owned()
}

/// About 64 KB of source from byte offset `from`, ending between top-level blocks.
/// A text of up to 200 KB is one page, so that its footnotes and reference links resolve.
pub fn page(text: &str, from: usize, scope: &str) -> Page {
    let from = text.floor_char_boundary(from);
    let end = blocks::page_end(text, from);
    let scope = &if from == 0 { scope.to_owned() } else { format!("{scope}-p{from}") };
    let page = html::render(&events::parse(&text[from..end]), Target::Document { scope });
    Page { next: (end < text.len()).then_some(end), ..page }
}

/// HTML of roughly the last `bytes` of a streaming text, without highlighting or ids.
pub fn tail_html(text: &str, bytes: usize) -> String {
    html::render(&events::parse(&tail::source(text, bytes)), Target::Card).blocks.concat()
}

/// Any text as one block of code.
pub fn fenced(text: &str, language: &str) -> String {
    let fence = "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}
