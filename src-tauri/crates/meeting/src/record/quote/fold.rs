//! Text without the differences that an honest quote may have, and the way back to the text.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

use super::words::{is_letter, narrow};

/// Stands in a quote for markup that opens a line, such as a list's number.
const LINE: char = '\u{2028}';

pub struct Folded {
    pub text: String,
    /// For each byte, the offset of the character that it came from.
    offsets: Vec<u32>,
}

impl Folded {
    pub fn of(source: &str) -> Self {
        let mut folded = Self { text: String::with_capacity(source.len()), offsets: Vec::with_capacity(source.len()) };
        let (mut last, mut is_apart) = (' ', false);
        for (at, written) in source.char_indices() {
            let c = narrow(written);
            let is_apostrophe =
                c == '\'' && !is_apart && is_letter(last) && source[at + written.len_utf8()..].starts_with(is_letter);
            if c.is_whitespace() || is_quotation_mark(c) && !is_apostrophe || c == '-' && last == '-' {
                is_apart = true;
                continue;
            }
            // A space counts only where it parts two words, or two numbers as in "2, 5".
            let before_mark = folded.text.strip_suffix(['.', ',']).unwrap_or_default();
            let parts_numbers = c.is_ascii_digit() && before_mark.ends_with(|c: char| c.is_ascii_digit());
            if is_apart && (is_letter(last) && is_letter(c) || parts_numbers) {
                folded.push(' ', at);
            }
            folded.push(c, at);
            (last, is_apart) = (c, matches!(written, '，' | '、' | '。'));
        }
        folded
    }

    fn push(&mut self, c: char, from: usize) {
        self.text.push(c);
        self.offsets.resize(self.text.len(), from as u32);
    }

    /// Where a stretch of the folded text stands in the source.
    pub fn place(&self, source: &str, folded: Range<usize>) -> Range<usize> {
        self.offsets[folded.start] as usize..source.ceil_char_boundary(self.offsets[folded.end - 1] as usize + 1)
    }

    /// The spaces and marks that were dropped before the character at `at`.
    fn dropped_before<'a>(&self, source: &'a str, at: usize) -> &'a str {
        let at = at + usize::from(self.text.as_bytes()[at] == b' ');
        let before = self.text[..at].trim_end().len();
        let from = if before == 0 { 0 } else { self.place(source, 0..before).end };
        &source[from..self.offsets[at] as usize]
    }
}

/// The words of a quote between two ellipses.
pub struct Piece {
    pub words: String,
    /// Where in `words` a line must begin.
    lines: Vec<usize>,
}

impl Piece {
    fn of(source: &str) -> Option<Self> {
        let folded = Folded::of(source);
        let mut words = folded.text.trim_end_matches(['.', ',', ';', ':', '!', '?', '-']);
        // The point of ".5" is part of the number.
        while let Some(rest) = words.strip_prefix(['.', ',', ';', ':'])
            && !(words.starts_with('.') && rest.starts_with(|c: char| c.is_ascii_digit()))
        {
            words = rest;
        }
        let start = folded.text.substr_range(words)?.start;
        let opens_line = |at: &usize| folded.dropped_before(source, start + at).contains(LINE);
        let lines = words.char_indices().map(|(at, _)| at).filter(opens_line).collect();
        words.contains(char::is_alphanumeric).then(|| Self { words: words.to_owned(), lines })
    }

    /// Every place in `source` that has these words, with the first letter in either case, in order.
    pub fn places(&self, source: &str, folded: &Folded) -> Vec<Range<usize>> {
        let (first, rest) = self.words.split_at(self.words.ceil_char_boundary(1));
        let mut spellings = vec![first.to_lowercase() + rest, first.to_uppercase() + rest];
        spellings.retain(|spelling| spelling.len() == self.words.len());
        spellings.dedup();
        let opens_line = |at: usize| at == 0 || folded.dropped_before(source, at).contains('\n');
        let mut starts: Vec<usize> =
            spellings.iter().flat_map(|spelling| folded.text.match_indices(spelling)).map(|(at, _)| at).collect();
        starts.retain(|start| self.lines.iter().all(|line| opens_line(start + line)));
        starts.sort_unstable();
        starts.into_iter().map(|start| folded.place(source, start..start + self.words.len())).collect()
    }
}

/// The ways to read a quote: as typed, as rendered, and without the markup that it cuts through.
pub fn readings(quote: &str) -> impl Iterator<Item = Vec<Piece>> {
    static ELLIPSIS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"[\[(（【] *(?:[…⋯]+|\.{3,}) *[\])）】]|[…⋯]+|\.(?: ?\.){2,}|。{3,}").unwrap());
    static OPENING: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?:^|[ \n])(?:(?:[-*+>]|#{1,6}|[0-9]{1,3}[.)]|\[[ x]\]|```[a-z]*) +)+").unwrap());
    static INLINE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\[\^[^\]]*\]|(?:\| *:?-{3,}:? *)+|~~|[*`|]|(?-u:\b)_+|_+(?-u:\b)").unwrap());
    // Behind a word, so that a quote which starts with "> 5" or "25." keeps that.
    let rendered = |quote: &str| plenum_markdown::to_plain(&format!("a {quote}")).split_off(1);
    (0..3).map(move |step| {
        let text = match step {
            0 => quote.replace(LINE, " "),
            1 => rendered(quote),
            _ => INLINE.replace_all(&rendered(&OPENING.replace_all(quote, format!(" {LINE}"))), "").into_owned(),
        };
        ELLIPSIS.split(&text).filter_map(Piece::of).collect()
    })
}

fn is_quotation_mark(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '«' | '»' | '「' | '」' | '『' | '』')
}
