//! Finds the places between top-level blocks where a text can be cut without changing it.

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::syntax::{line_start, survey};

const PAGE_BYTES: usize = 64 * 1024;
const SINGLE_PAGE_BYTES: usize = 200 * 1024;

/// The start of the line on which a top-level block begins.
struct Cut {
    at: usize,
    /// Without a blank line, what parses as two blocks may be one formula.
    follows_blank_line: bool,
    /// The block before is of a kind that can go on after a blank line.
    follows_resumable: bool,
}

/// For text still streaming: the byte length of the leading top-level blocks that more text cannot
/// change. The one exception is a footnote or reference link whose definition is yet to come.
pub fn settled_len(text: &str) -> usize {
    let (lines, unfinished) = text.split_at(line_start(text, text.len()));
    // An unfinished "2" may become the next item of a list, but a word cannot.
    let may_resume = !unfinished.starts_with(char::is_alphabetic);
    cuts(&format!("{lines}word"))
        .iter()
        .filter(|cut| !(cut.at == lines.len() && cut.follows_resumable && may_resume))
        .rfind(|cut| cut.follows_blank_line)
        .map_or(0, |cut| cut.at)
}

/// Where the page that starts at `from` ends. A block longer than a page makes a longer page.
pub fn page_end(text: &str, from: usize) -> usize {
    if text.len() <= SINGLE_PAGE_BYTES {
        return text.len();
    }
    let rest = &text[from..];
    let mut window = PAGE_BYTES;
    while window < rest.len() {
        let cuts = cuts(&rest[..line_start(rest, rest.floor_char_boundary(window))]);
        let near = &cuts[..cuts.partition_point(|cut| cut.at <= PAGE_BYTES)];
        let clean = near.iter().rfind(|cut| cut.follows_blank_line && cut.at > PAGE_BYTES / 2);
        if let Some(cut) = clean.or(near.last()).or(cuts.first()) {
            return from + cut.at;
        }
        window *= 2;
    }
    text.len()
}

fn cuts(text: &str) -> Vec<Cut> {
    let mut cuts = Vec::new();
    let (mut depth, mut previous_start, mut follows_resumable) = (0, None, false);
    survey(text, |event, range| {
        if depth == 0 {
            // Searching no further back than the last block keeps this linear.
            if let Some(previous) = previous_start.replace(range.start)
                && let Some((before, indent)) = text.get(previous..range.start).and_then(|gap| gap.rsplit_once('\n'))
            {
                cuts.push(Cut {
                    at: range.start - indent.len(),
                    follows_blank_line: before.trim_end_matches([' ', '\t', '\r']).ends_with('\n'),
                    follows_resumable,
                });
            }
            follows_resumable = matches!(
                event,
                Event::Start(Tag::List(_) | Tag::FootnoteDefinition(_) | Tag::CodeBlock(CodeBlockKind::Indented))
            );
        }
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
    });
    cuts
}
