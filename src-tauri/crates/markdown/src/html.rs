//! Writes events as HTML. Tags and attribute names are literals, and the source is always escaped.

use std::fmt::{self, Display, Write};

use pulldown_cmark::{Alignment, CodeBlockKind, Event, Tag, TagEnd};
use pulldown_cmark_escape::{FmtWriter, escape_href, escape_html, escape_html_body_text};
use serde::Serialize;

use super::{footnotes::Footnotes, formula, highlight, link, mathml, plain};

pub const QUOTE_OPENING: &str = r#"<div class="quote""#;
/// What code writes before the emphasised words of a flag.
const FLAG_SIGN: &str = "⚠ ";

/// A line of a page's outline.
#[derive(Debug, Clone, Default, Serialize, specta::Type)]
pub struct Heading {
    pub level: u8,
    pub text: String,
    pub id: String,
}

/// A stretch of a long text.
#[derive(Debug, Clone, Default, Serialize, specta::Type)]
pub struct Page {
    /// The HTML of each top-level block.
    pub blocks: Vec<String>,
    pub outline: Vec<Heading>,
    /// The byte offset of the next page.
    pub next: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub enum Target<'a> {
    Document {
        scope: &'a str,
    },
    /// A document in which the footnotes with these labels are citations.
    Cited {
        scope: &'a str,
        labels: &'a [&'a str],
    },
    /// Redrawn many times a second beside others like it, so without highlighting or ids.
    #[default]
    Card,
}

pub fn render(events: &[Event], target: Target) -> Page {
    let mut writer = Writer::new(events, target);
    let mut blocks = Vec::new();
    let mut depth = 0;
    for (at, event) in events.iter().enumerate() {
        // Writing to a string cannot fail.
        let _ = writer.event(event, &events[at + 1..]);
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            blocks.push(std::mem::take(&mut writer.out));
        }
    }
    Page { blocks, outline: writer.outline, next: None }
}

pub fn render_inline(events: &[Event]) -> String {
    let mut writer = Writer::new(events, Target::Card);
    for event in events {
        let _ = match event {
            Event::Start(Tag::Emphasis | Tag::Strong | Tag::Strikethrough)
            | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough)
            | Event::Text(_)
            | Event::Code(_) => writer.event(event, &[]),
            Event::InlineMath(source) | Event::DisplayMath(source) => writer.formula(source, false),
            Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link) | Event::FootnoteReference(_) => Ok(()),
            _ => writer.out.write_char(' '),
        };
    }
    writer.out.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

#[derive(Default)]
struct Writer<'a> {
    out: String,
    target: Target<'a>,
    outline: Vec<Heading>,
    footnotes: Footnotes,
    /// The language of the code block being written, if it is to be highlighted.
    language: Option<String>,
    alignments: Vec<Alignment>,
    column: usize,
    cell_tag: &'static str,
    /// The emphasis that comes next is a flag.
    opens_flag: bool,
}

impl<'a> Writer<'a> {
    fn new(events: &[Event], target: Target<'a>) -> Self {
        Self { target, footnotes: Footnotes::of(events), cell_tag: "td", ..Self::default() }
    }

    fn event(&mut self, event: &Event, following: &[Event]) -> fmt::Result {
        match event {
            Event::Start(tag) => self.start(tag, following),
            Event::End(tag) => self.end(*tag),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                let before_flag = before_flag(text, following).filter(|_| matches!(self.target, Target::Cited { .. }));
                self.opens_flag = before_flag.is_some();
                self.text(before_flag.unwrap_or(text))
            }
            Event::Code(code) => write!(self.out, "<code>{}</code>", as_text(code)),
            Event::InlineMath(source) => self.formula(source, false),
            Event::DisplayMath(source) => self.formula(source, true),
            Event::FootnoteReference(label) => self.footnote_reference(label),
            Event::SoftBreak | Event::HardBreak => {
                // A displayed formula has a line to itself already.
                let is_beside_display = matches!(following.first(), Some(Event::DisplayMath(_)))
                    || self.out.ends_with("</math>") && self.ends_with_display();
                self.out.write_str(if is_beside_display { "" } else { "<br>" })
            }
            Event::Rule => self.out.write_str("<hr>"),
            Event::TaskListMarker(is_done) => {
                let checked = if *is_done { " checked" } else { "" };
                write!(self.out, r#"<input type="checkbox" disabled{checked}> "#)
            }
        }
    }

    fn start(&mut self, tag: &Tag, following: &[Event]) -> fmt::Result {
        let html = match tag {
            Tag::Heading { level, .. } => return self.heading(*level as u8, following),
            Tag::CodeBlock(kind) => return self.code_block(kind),
            Tag::Link { dest_url, .. } => return self.link(dest_url),
            Tag::FootnoteDefinition(label) => return self.footnote(label),
            Tag::TableCell => return self.cell(),
            Tag::Paragraph => "<p>",
            Tag::BlockQuote(_) => "<blockquote>",
            Tag::List(None) => "<ul>",
            Tag::List(Some(1)) => "<ol>",
            Tag::List(Some(start)) => return write!(self.out, r#"<ol start="{start}">"#),
            Tag::Item => "<li>",
            Tag::Emphasis if std::mem::take(&mut self.opens_flag) => r#"<em class="flag">⚠ "#,
            Tag::Emphasis => "<em>",
            Tag::Strong => "<strong>",
            Tag::Strikethrough => "<del>",
            Tag::Table(alignments) => {
                self.alignments.clone_from(alignments);
                r#"<div class="table"><table>"#
            }
            Tag::TableHead => {
                (self.column, self.cell_tag) = (0, "th");
                "<thead><tr>"
            }
            Tag::TableRow => {
                (self.column, self.cell_tag) = (0, "td");
                "<tr>"
            }
            _ => "",
        };
        self.out.write_str(html)
    }

    fn end(&mut self, tag: TagEnd) -> fmt::Result {
        let html = match tag {
            TagEnd::Heading(level) => return write!(self.out, "</{level}>"),
            TagEnd::TableCell => return write!(self.out, "</{}>", self.cell_tag),
            TagEnd::CodeBlock => "</code></pre></div>",
            TagEnd::Link => "</a>",
            TagEnd::FootnoteDefinition => "</div>",
            TagEnd::Paragraph => "</p>",
            TagEnd::BlockQuote(_) => "</blockquote>",
            TagEnd::List(false) => "</ul>",
            TagEnd::List(true) => "</ol>",
            TagEnd::Item => "</li>",
            TagEnd::Emphasis => "</em>",
            TagEnd::Strong => "</strong>",
            TagEnd::Strikethrough => "</del>",
            TagEnd::Table => "</tbody></table></div>",
            TagEnd::TableHead => "</tr></thead><tbody>",
            TagEnd::TableRow => "</tr>",
            _ => "",
        };
        self.out.write_str(html)
    }

    fn text(&mut self, text: &str) -> fmt::Result {
        let runs = self.language.take().and_then(|language| highlight::runs(text, &language));
        let Some(runs) = runs else { return write!(self.out, "{}", as_text(text)) };
        runs.into_iter().try_for_each(|(class, place)| match class {
            Some(class) => write!(self.out, r#"<span class="{class}">{}</span>"#, as_text(&text[place])),
            None => write!(self.out, "{}", as_text(&text[place])),
        })
    }

    fn formula(&mut self, source: &str, is_display: bool) -> fmt::Result {
        match mathml::convert(formula::tex(source), is_display) {
            Some(mathml) => self.out.write_str(&mathml),
            None => write!(self.out, "<code>{}</code>", as_text(source)),
        }
    }

    fn ends_with_display(&self) -> bool {
        self.out.rsplit_once("<math").is_some_and(|(_, rest)| rest.starts_with(" display"))
    }

    fn heading(&mut self, level: u8, following: &[Event]) -> fmt::Result {
        let Some(id) = self.id("h", self.outline.len() + 1) else {
            return write!(self.out, "<h{level}>");
        };
        write!(self.out, r#"<h{level} id="{}">"#, as_attribute(&id))?;
        let end = following.iter().position(|end| matches!(end, Event::End(TagEnd::Heading(_))));
        let text = plain::text(&following[..end.unwrap_or(0)]).replace('\n', " ");
        self.outline.push(Heading { level, text, id });
        Ok(())
    }

    fn code_block(&mut self, kind: &CodeBlockKind) -> fmt::Result {
        self.out.push_str(r#"<div class="code""#);
        if let CodeBlockKind::Fenced(info) = kind
            && let Some(language) = highlight::language(info)
        {
            write!(self.out, r#" data-language="{}""#, as_attribute(&language))?;
            self.language = (!matches!(self.target, Target::Card)).then_some(language);
        }
        self.out.write_str("><pre><code>")
    }

    fn link(&mut self, destination: &str) -> fmt::Result {
        if let Some(entry) = link::entry(destination) {
            return write!(self.out, r#"<a class="entry-link" data-entry="{}">"#, as_attribute(&entry));
        }
        self.out.push_str(r#"<a href=""#);
        escape_href(FmtWriter(&mut self.out), destination)?;
        self.out.write_str(r#"" rel="noopener noreferrer">"#)
    }

    fn cell(&mut self) -> fmt::Result {
        let class = match self.alignments.get(self.column) {
            Some(Alignment::Center) => r#" class="align-center""#,
            Some(Alignment::Right) => r#" class="align-right""#,
            _ => "",
        };
        self.column += 1;
        write!(self.out, "<{}{class}>", self.cell_tag)
    }

    fn footnote_reference(&mut self, label: &str) -> fmt::Result {
        if let Some(position) = self.citation(label) {
            return write!(self.out, r#"<a class="citation" data-citation="{position}"></a>"#);
        }
        let number = self.footnotes.refer(label);
        self.out.push_str(r#"<sup class="footnote-ref">"#);
        match self.id("fn", number) {
            Some(id) => write!(self.out, r##"<a href="#{}">{number}</a></sup>"##, as_attribute(&id)),
            None => write!(self.out, "{number}</sup>"),
        }
    }

    fn footnote(&mut self, label: &str) -> fmt::Result {
        if let Some(position) = self.citation(label) {
            return write!(self.out, r#"{QUOTE_OPENING} data-citation="{position}">"#);
        }
        let number = self.footnotes.define(label);
        self.out.push_str(r#"<div class="footnote""#);
        if let Some(id) = self.id("fn", number) {
            write!(self.out, r#" id="{}""#, as_attribute(&id))?;
        }
        write!(self.out, "><sup>{number}</sup>")
    }

    fn citation(&self, label: &str) -> Option<usize> {
        let Target::Cited { labels, .. } = self.target else { return None };
        labels.iter().position(|known| *known == label)
    }

    /// Counted, not made from the words, so that the source never chooses an id.
    fn id(&self, kind: &str, number: usize) -> Option<String> {
        match self.target {
            Target::Document { scope } | Target::Cited { scope, .. } => Some(format!("{scope}-{kind}{number}")),
            Target::Card => None,
        }
    }
}

/// The text before a flag, if this text ends by opening one.
fn before_flag<'a>(text: &'a str, following: &[Event]) -> Option<&'a str> {
    text.strip_suffix(FLAG_SIGN).filter(|_| matches!(following.first(), Some(Event::Start(Tag::Emphasis))))
}

fn as_text(source: &str) -> impl Display {
    fmt::from_fn(move |formatter| escape_html_body_text(FmtWriter(formatter), source))
}

fn as_attribute(source: &str) -> impl Display {
    fmt::from_fn(move |formatter| escape_html(FmtWriter(formatter), source))
}
