//! A text as a reader sees it, with what its markup says about the words.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::{events, plain, sentence};

/// A line this long that ends inside a paragraph was wrapped, not ended.
const WRAPPED_BYTES: usize = 60;

/// Each list of places is in order, without overlaps.
#[derive(Default)]
pub struct Reading {
    /// A line for each block and table row, with a tab between cells.
    pub text: String,
    /// In a block quote, or struck out.
    pub disowned: Vec<Range<usize>>,
    pub code: Vec<Range<usize>>,
    /// The outermost ones.
    pub lists: Vec<Range<usize>>,
    /// They cover the whole text.
    pub sentences: Vec<Range<usize>>,
}

impl Reading {
    pub fn of(markdown: &str) -> Self {
        let (events, mut reading) = (events::parse(markdown), Self::default());
        let Self { text, disowned, code, lists, sentences } = &mut reading;
        let (mut open_disowned, mut open_lists, mut line) = (Vec::new(), Vec::new(), 0);
        for (number, event) in events.iter().enumerate() {
            let (start, following) = (text.len(), &events[number + 1..]);
            let is_code_block = matches!(following.first(), Some(Event::End(TagEnd::CodeBlock)));
            match event {
                Event::HardBreak if start - line >= WRAPPED_BYTES || goes_on(text, following) => text.push(' '),
                _ => plain::write(text, event),
            }
            if text.ends_with('\n') || *event == Event::HardBreak {
                line = text.len();
            }
            match event {
                Event::Start(Tag::BlockQuote(_) | Tag::Strikethrough) => open_disowned.push(start),
                Event::End(TagEnd::BlockQuote(_) | TagEnd::Strikethrough) => {
                    disowned.extend(close(&mut open_disowned, text.len()));
                }
                Event::Start(Tag::List(_)) => open_lists.push(text.len()),
                Event::End(TagEnd::List(_)) => lists.extend(close(&mut open_lists, text.len())),
                _ if is_code_block || matches!(event, Event::Code(_)) => code.push(start..text.len()),
                _ => {}
            }
        }
        let mut at = 0;
        for mut rest in text.split_inclusive('\n') {
            while !rest.is_empty() {
                let after = rest[sentence::first(rest).len()..].trim_start();
                let end = at + rest.len() - after.len();
                sentences.push(at..end);
                (at, rest) = (end, after);
            }
        }
        reading
    }
}

/// Ends the innermost of some nested spans, and gives it if it is also the outermost.
fn close(starts: &mut Vec<usize>, end: usize) -> Option<Range<usize>> {
    starts.pop().filter(|_| starts.is_empty()).map(|start| start..end)
}

fn goes_on(before: &str, following: &[Event]) -> bool {
    let next = following.iter().find(|event| !matches!(event, Event::Start(_)));
    before.ends_with([',', '，']) || matches!(next, Some(Event::Text(text)) if text.starts_with(char::is_lowercase))
}
