//! Parses a text into the events a reader should see: no HTML, no images, no soft breaks, no
//! nested links and no extreme depth. A code block holds one text; formulas keep their delimiters.

use pulldown_cmark::{Event, LinkType, Parser, Tag, TagEnd};

use super::{
    formula, link,
    prepare::{FILLER, FORMULA, line_break_len, prepare},
    syntax::DIALECT,
};

/// Deeper than anyone writes, and shallow enough for a browser's recursive layout.
const MAX_DEPTH: usize = 48;

pub fn parse(text: &str) -> Vec<Event<'static>> {
    let prepared = prepare(text.trim_start_matches('\u{FEFF}'));
    let mut reader = Reader { formulas: prepared.formulas, ..Reader::default() };
    for (event, range) in Parser::new_ext(&prepared.markdown, DIALECT).into_offset_iter() {
        reader.read(event, &prepared.markdown[range]);
    }
    reader.flush();
    reader.events
}

#[derive(Default)]
struct Reader {
    events: Vec<Event<'static>>,
    formulas: Vec<String>,
    /// The parser splits text at will, so it is gathered before it is searched.
    pending: String,
    open: Vec<Ending>,
    in_link: bool,
}

/// What stands for the end of an open tag.
enum Ending {
    Tag(TagEnd),
    Text(&'static str),
}

impl Reader {
    fn read(&mut self, event: Event, source: &str) {
        match event {
            Event::Start(tag) => {
                let ending = self.start(tag, source);
                self.open.push(ending);
            }
            Event::End(_) => match self.open.pop() {
                Some(Ending::Tag(tag)) => self.end(tag),
                Some(Ending::Text(text)) => self.pending.push_str(text),
                None => {}
            },
            Event::InlineHtml(html) if line_break_len(&html).is_some() => self.push(Event::HardBreak),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => self.pending.push_str(&text),
            Event::SoftBreak => self.push(Event::HardBreak),
            Event::FootnoteReference(_) if self.in_link => self.pending.push_str(source),
            other => self.push(other),
        }
    }

    fn start(&mut self, tag: Tag, source: &str) -> Ending {
        let is_too_deep = self.open.len() >= MAX_DEPTH;
        let tag = match tag {
            // One tilde means "about" or "to".
            Tag::Strikethrough if !source.starts_with("~~") => {
                self.pending.push('~');
                return Ending::Text("~");
            }
            Tag::Emphasis | Tag::Strong | Tag::Strikethrough if is_too_deep => return Ending::Text(""),
            Tag::BlockQuote(_) | Tag::List(_) if is_too_deep => return Ending::Text(""),
            Tag::Item if !matches!(self.open.last(), Some(Ending::Tag(TagEnd::List(_)))) => return Ending::Text(" "),
            Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. } => {
                let scheme = if link_type == LinkType::Email { "mailto:" } else { "" };
                let destination = format!("{scheme}{}", dest_url.replace(FILLER, ""));
                let is_allowed = link::is_external(&destination) || link::entry(&destination).is_some();
                if self.in_link || !is_allowed {
                    return Ending::Text("");
                }
                self.push(start_of_link(&destination));
                self.in_link = true;
                return Ending::Tag(TagEnd::Link);
            }
            Tag::HtmlBlock => Tag::Paragraph,
            other => other,
        };
        let ending = Ending::Tag(tag.to_end());
        self.push(Event::Start(tag));
        ending
    }

    fn end(&mut self, tag: TagEnd) {
        if tag == TagEnd::CodeBlock {
            self.events.push(Event::Text(std::mem::take(&mut self.pending).into()));
        }
        self.flush();
        if tag == TagEnd::Link {
            self.in_link = false;
            // An image with no description would be a link that nobody can see.
            if let Some(Event::Start(Tag::Link { dest_url, .. })) = self.events.last() {
                self.events.push(Event::Text(dest_url.clone()));
            }
        }
        self.events.push(Event::End(tag));
    }

    fn push(&mut self, event: Event) {
        self.flush();
        self.events.push(event.into_static());
    }

    fn flush(&mut self) {
        if self.pending.is_empty() {
            return;
        }
        let text = std::mem::take(&mut self.pending).replace(FILLER, "");
        for (position, piece) in text.split(FORMULA).enumerate() {
            let index = piece.parse::<usize>().ok().filter(|_| position % 2 == 1);
            // Taken, not copied: character references can spell the marks any number of times.
            match index.and_then(|index| self.formulas.get_mut(index)).map(std::mem::take) {
                Some(source) if formula::is_display(&source) => self.events.push(Event::DisplayMath(source.into())),
                Some(source) => self.events.push(Event::InlineMath(source.into())),
                None => self.text_with_addresses(piece),
            }
        }
    }

    fn text_with_addresses(&mut self, mut text: &str) {
        while !self.in_link
            && let Some(place) = link::find_address(text)
        {
            self.text(&text[..place.start]);
            self.events.push(start_of_link(&text[place.clone()]));
            self.text(&text[place.clone()]);
            self.events.push(Event::End(TagEnd::Link));
            text = &text[place.end..];
        }
        self.text(text);
    }

    fn text(&mut self, text: &str) {
        if !text.is_empty() {
            self.events.push(Event::Text(text.to_owned().into()));
        }
    }
}

fn start_of_link(destination: &str) -> Event<'static> {
    let dest_url = destination.to_owned().into();
    Event::Start(Tag::Link { link_type: LinkType::Inline, dest_url, title: "".into(), id: "".into() })
}
