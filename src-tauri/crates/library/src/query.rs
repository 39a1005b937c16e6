//! What the user typed into search. All of it is text: nothing in it is syntax but a pair of quotes.

use std::ops::Range;

use plenum_common::{Error, Result, limits, message};

use super::tokens::{fold, stands_alone, tokens};
use crate::Fragment;

const USUAL_TEXT_BYTES: f32 = 3000.0;
const SNIPPET_BEFORE: usize = 28;
const SNIPPET_CHARS: usize = 150;

pub struct Query {
    /// Folded. A text matches when it has them all.
    pub terms: Vec<String>,
}

impl Query {
    pub fn parse(typed: &str) -> Result<Self> {
        if typed.chars().nth(limits::QUERY_CHARS).is_some() {
            return Err(Error::usage(message!("query-too-long", most = limits::QUERY_CHARS)));
        }
        let folded = folded(typed);
        let parts: Vec<&str> = folded.split(['"', '“', '”']).collect();
        let mut terms: Vec<String> = Vec::new();
        for (position, part) in parts.iter().enumerate() {
            let is_quoted = position % 2 == 1 && position + 1 < parts.len();
            let words = part.split_whitespace().map(str::to_owned);
            if is_quoted { terms.push(words.collect::<Vec<_>>().join(" ")) } else { terms.extend(words) }
        }
        terms.retain(|term| !term.is_empty());
        terms.sort();
        terms.dedup();
        Ok(Self { terms })
    }

    /// For FTS5, which narrows the texts down. None where the terms are all signs, which it does not index.
    pub fn expression(&self) -> Option<String> {
        let phrases = self.terms.iter().map(|term| tokens(term)).filter(|tokens| !tokens.is_empty()).map(|tokens| {
            // One letter would match half the index, and a single character has nothing to complete.
            let is_prefix = tokens.rsplit(' ').next().is_some_and(|last| last.chars().nth(1).is_some());
            format!("\"{tokens}\"{}", if is_prefix { "*" } else { "" })
        });
        Some(phrases.collect::<Vec<_>>().join(" ")).filter(|expression| !expression.is_empty())
    }

    /// BM25 without the weights of the terms, which are all required. None unless the text has them all.
    pub fn score(&self, text: &str) -> Option<f32> {
        let (haystack, length) = (folded(text), text.len() as f32 / USUAL_TEXT_BYTES);
        let saturated = |count: usize| count as f32 / (count as f32 + 0.3 + 0.9 * length);
        let counts = self.terms.iter().map(|term| starts(&haystack, term).count());
        counts.map(|count| (count > 0).then(|| saturated(count))).sum()
    }

    /// The words around the best match.
    pub fn snippet(&self, text: &str) -> Vec<Fragment> {
        let (line, haystack): (Vec<char>, _) = (text.chars().collect(), folded(text));
        let found: Vec<Vec<Range<usize>>> = self.terms.iter().map(|term| occurrences(&haystack, term)).collect();
        // The rarest term says most about why this text was found.
        let rarest = found.iter().min_by_key(|ranges| ranges.len());
        let anchor = rarest.and_then(|ranges| ranges.first().cloned()).unwrap_or_default();
        let mut start = anchor.start.saturating_sub(SNIPPET_BEFORE);
        if start > 0 {
            start += line[start..anchor.start].iter().take(12).position(|c| *c == ' ').map_or(0, |space| space + 1);
        }
        let end = (start + SNIPPET_CHARS).max(anchor.end).min(line.len());
        let near: Vec<&Range<usize>> =
            found.iter().flatten().filter(|range| range.start < end && range.end > start).collect();

        let mut fragments: Vec<Fragment> = Vec::new();
        let shown = (start..end).map(|place| (line[place], near.iter().any(|range| range.contains(&place))));
        let ellipsis = |is_cut: bool| is_cut.then_some(('…', false));
        for (c, matched) in ellipsis(start > 0).into_iter().chain(shown).chain(ellipsis(end < line.len())) {
            match fragments.last_mut().filter(|last| last.matched == matched) {
                Some(last) => last.text.push(c),
                None => fragments.push(Fragment { text: c.to_string(), matched }),
            }
        }
        fragments
    }
}

fn folded(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.chars().map(fold).collect() }
}

/// The byte offsets at which a term starts a word.
fn starts<'a>(haystack: &'a str, term: &'a str) -> impl Iterator<Item = usize> + 'a {
    let is_letter = |c: char| c.is_alphanumeric() && !stands_alone(c);
    let mut from = 0;
    std::iter::from_fn(move || {
        loop {
            let offset = from + haystack[from..].find(term)?;
            if !(term.starts_with(is_letter) && haystack[..offset].ends_with(is_letter)) {
                from = offset + term.len();
                return Some(offset);
            }
            // Only that word is passed over: a true match may begin inside this false one.
            from = haystack.len() - haystack[offset..].trim_start_matches(is_letter).len();
        }
    })
}

/// The same places, counted in characters.
fn occurrences(haystack: &str, term: &str) -> Vec<Range<usize>> {
    let (length, mut counted_bytes, mut counted_chars) = (term.chars().count(), 0, 0);
    let place = |offset: usize| {
        counted_chars += haystack[counted_bytes..offset].chars().count();
        counted_bytes = offset;
        counted_chars..counted_chars + length
    };
    starts(haystack, term).map(place).collect()
}
