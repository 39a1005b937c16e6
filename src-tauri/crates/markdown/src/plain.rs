//! Reads the words out of events, leaving the markup behind.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::formula;

/// A line for each block and table row, with a tab between cells.
pub fn text(events: &[Event]) -> String {
    let mut out = String::new();
    events.iter().for_each(|event| write(&mut out, event));
    out.truncate(out.trim_end().len());
    out
}

pub fn write(out: &mut String, event: &Event) {
    let is_mid_line = !out.is_empty() && !out.ends_with('\n');
    match event {
        Event::Text(text) | Event::Code(text) => out.push_str(text),
        Event::InlineMath(source) | Event::DisplayMath(source) => out.push_str(formula::tex(source)),
        Event::Start(Tag::TableCell) if is_mid_line => out.push('\t'),
        Event::Start(Tag::TableCell) | Event::End(TagEnd::TableCell) => {}
        _ if is_mid_line && (matches!(event, Event::HardBreak) || is_block_edge(event)) => out.push('\n'),
        _ => {}
    }
}

/// The first paragraph or list item that is prose, or else the first line of anything.
pub fn opening(events: &[Event]) -> String {
    let mut asides_open = 0;
    let mut is_prose = |event: &Event| {
        match event {
            Event::Start(tag) if is_aside(tag.to_end()) => asides_open += 1,
            Event::End(tag) if is_aside(*tag) => asides_open -= 1,
            _ => {}
        }
        asides_open == 0 && !is_block_edge(event)
    };
    events
        .split(|event| !is_prose(event))
        .map(without_title)
        .filter(|passage| passage.iter().any(|event| matches!(event, Event::Text(_))))
        .map(text)
        .find(|words| words.contains(char::is_alphanumeric))
        .unwrap_or_else(|| text(events).trim_start().lines().next().unwrap_or_default().to_owned())
}

/// Models write headings as a bold line too.
fn without_title<'a, 'e>(passage: &'a [Event<'e>]) -> &'a [Event<'e>] {
    match passage {
        [Event::Start(Tag::Strong), Event::Text(title), Event::End(TagEnd::Strong), rest @ ..]
            if matches!(rest.first(), None | Some(Event::HardBreak))
                && !title.ends_with(['.', '!', '?', '。', '！', '？']) =>
        {
            rest
        }
        _ => passage,
    }
}

fn is_aside(tag: TagEnd) -> bool {
    matches!(tag, TagEnd::Heading(_) | TagEnd::CodeBlock | TagEnd::Table | TagEnd::FootnoteDefinition)
}

fn is_block_edge(event: &Event) -> bool {
    let tag = match event {
        Event::Start(tag) => tag.to_end(),
        Event::End(tag) => *tag,
        other => return matches!(other, Event::Rule),
    };
    !matches!(tag, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link)
}
