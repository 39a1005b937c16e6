//! Rewrites what a model wrote into CommonMark that means the same. Code is never touched.

use std::{fmt::Write, ops::Range, sync::LazyLock};

use pulldown_cmark::{Event, Tag};
use regex::Regex;

use super::{cjk::is_cjk, formula, link, syntax};

// Both marks are noncharacters, which Unicode sets aside for a program's own use.
/// Counts as a letter to the parser, and is dropped afterwards.
pub const FILLER: char = '\u{FDD0}';
/// Stands on both sides of an index into `Prepared::formulas`.
pub const FORMULA: char = '\u{FDD1}';

static AUTOLINK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^<(?:(?i-u:https?://|mailto:)[^\s<>]+|[a-zA-Z0-9._+-]+@[a-zA-Z0-9.-]+)>").expect("a valid pattern")
});

#[derive(Default)]
pub struct Prepared {
    pub markdown: String,
    /// Each with its delimiters. They are lifted out so that `*`, `_`, `\` and `|` survive.
    pub formulas: Vec<String>,
}

pub fn prepare(text: &str) -> Prepared {
    let (mut code, mut tables) = (Vec::new(), Vec::new());
    syntax::survey(text, |event, range| match event {
        Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => code.push(range),
        Event::Start(Tag::Table(_)) => tables.push(range),
        _ => {}
    });

    let mut rewriter = Rewriter { text, tables, out: Prepared::default() };
    let mut at = 0;
    for code in code {
        let start = code.start.max(at);
        rewriter.prose(at..start);
        at = code.end.max(start);
        rewriter.out.markdown.push_str(&text[start..at]);
    }
    rewriter.prose(at..text.len());
    rewriter.out
}

/// The length of the `<br>` that `text` starts with.
pub fn line_break_len(text: &str) -> Option<usize> {
    ["<br>", "<br/>", "<br />"].into_iter().find(|tag| link::has_prefix(text, tag)).map(str::len)
}

struct Rewriter<'a> {
    text: &'a str,
    tables: Vec<Range<usize>>,
    out: Prepared,
}

impl Rewriter<'_> {
    fn prose(&mut self, Range { start: mut at, end }: Range<usize>) {
        while let Some(c) = self.text[at..end].chars().next() {
            let rest = &self.text[at..end];
            let rewritten = match c {
                '$' => self.formula(at, rest).or_else(|| self.copy(run(rest, c))),
                '\\' => self.formula(at, rest).or_else(|| self.escape(rest)),
                '<' => self.angle_bracket(at, rest),
                '*' | '~' => self.emphasis(at, run(rest, c)),
                'h' | 'H' => self.address(rest),
                _ => None,
            };
            at += rewritten.unwrap_or_else(|| {
                let is_mark = matches!(c, FILLER | FORMULA);
                self.out.markdown.push(if is_mark { char::REPLACEMENT_CHARACTER } else { c });
                c.len_utf8()
            });
        }
    }

    // Each of the methods below returns the number of bytes it took, if it took any.

    fn copy(&mut self, piece: &str) -> Option<usize> {
        self.out.markdown.push_str(piece);
        Some(piece.len())
    }

    fn escape(&mut self, rest: &str) -> Option<usize> {
        rest.as_bytes().get(1).filter(|byte| byte.is_ascii_punctuation())?;
        self.copy(&rest[..2])
    }

    fn formula(&mut self, at: usize, rest: &str) -> Option<usize> {
        let (len, source) = formula::find(&self.text[..at], rest)?;
        let _ = write!(self.out.markdown, "{FORMULA}{}{FORMULA}", self.out.formulas.len());
        self.out.formulas.push(source);
        Some(len)
    }

    /// Escaped, so that HTML is text and the Markdown in and after it is still Markdown.
    fn angle_bracket(&mut self, at: usize, rest: &str) -> Option<usize> {
        if let Some(autolink) = AUTOLINK.find(rest) {
            return self.copy(autolink.as_str());
        }
        let opens_destination = self.text[..at].ends_with("](");
        let breaks_cell = line_break_len(rest).is_some() && self.is_in_table(at);
        self.out.markdown.push_str(if opens_destination || breaks_cell { "<" } else { r"\<" });
        Some(1)
    }

    fn is_in_table(&self, at: usize) -> bool {
        let passed = self.tables.partition_point(|table| table.end <= at);
        self.tables.get(passed).is_some_and(|table| table.contains(&at))
    }

    /// CommonMark wants a space outside a delimiter that has punctuation inside it, and CJK has
    /// no spaces. A filler hides the punctuation from that rule.
    fn emphasis(&mut self, at: usize, delimiter: &str) -> Option<usize> {
        let before = self.text[..at].chars().next_back();
        let after = self.text[at + delimiter.len()..].chars().next();
        let is_edge = |c: char| c.is_whitespace() || c == '|';
        let is_stuck = before.zip(after).is_some_and(|(before, after)| {
            // No span starts with a comma: the stars of `价格*，运费*。` point to a note.
            let ends_clause = "，。、；：！？）".contains(after);
            !(is_edge(before) || is_edge(after) || ends_clause)
                && (is_cjk(before) || is_cjk(after))
                && before.is_alphanumeric() != after.is_alphanumeric()
        });
        if !is_stuck {
            return self.copy(delimiter);
        }
        let _ = write!(self.out.markdown, "{FILLER}{delimiter}{FILLER}");
        Some(delimiter.len())
    }

    /// Keeps `$` and `__init__` in an address from being read as markup.
    fn address(&mut self, rest: &str) -> Option<usize> {
        let address = link::leading_address(rest)?;
        self.out.markdown.push_str(&address.replace('_', r"\_"));
        Some(address.len())
    }
}

fn run(text: &str, of: char) -> &str {
    &text[..text.len() - text.trim_start_matches(of).len()]
}
