//! A text as a reader meets it, sentence by sentence.

use std::ops::Range;

use plenum_markdown::Reading;

use super::{fold::Folded, voice};

/// How much of a sentence is read, and shown, on each side of a quote.
const CONTEXT_BYTES: usize = 600;

/// A text that is ready for any number of quotes.
pub struct Text {
    pub(super) reading: Reading,
    pub(super) folded: Folded,
    pub(super) quotations: Vec<Range<usize>>,
}

impl Text {
    pub fn of(markdown: &str) -> Self {
        let reading = Reading::of(markdown);
        Self { folded: Folded::of(&reading.text), quotations: voice::quotations(&reading), reading }
    }

    /// Models put quotation marks around a summary of their own.
    pub fn of_summary(markdown: &str) -> Self {
        let mut summary = Self::of(markdown);
        let end = summary.reading.text.trim_end_matches(['\n', '.', '。']).len();
        summary.quotations.retain(|marks| marks.start > 0 || marks.end < end);
        summary
    }

    /// Whether all of `other` is a stretch of this text.
    pub fn includes(&self, other: &Self) -> bool {
        self.folded.text.contains(other.folded.text.trim_end_matches('…'))
    }

    pub(super) fn at(&self, place: &Range<usize>) -> &str {
        &self.reading.text[place.clone()]
    }

    fn sentence_at(&self, at: usize) -> &Range<usize> {
        let sentences = &self.reading.sentences;
        &sentences[sentences.partition_point(|sentence| sentence.end <= at)]
    }

    /// The sentence before an offset, and whether that is all of it.
    pub(super) fn lead(&self, at: usize) -> (&str, bool) {
        let whole = self.at(&(self.sentence_at(at).start..at));
        let near = &whole[whole.ceil_char_boundary(whole.len().saturating_sub(CONTEXT_BYTES))..];
        if near.len() == whole.len() { (whole, true) } else { (near.split_once(' ').map_or(near, |cut| cut.1), false) }
    }

    /// The sentence after an offset, and whether that is all of it.
    pub(super) fn rest(&self, at: usize) -> (&str, bool) {
        let whole = self.at(&(at..self.sentence_at(at - 1).end));
        let near = &whole[..whole.floor_char_boundary(CONTEXT_BYTES)];
        if near.len() == whole.len() { (whole, true) } else { (near.rsplit_once(' ').map_or(near, |cut| cut.0), false) }
    }
}
