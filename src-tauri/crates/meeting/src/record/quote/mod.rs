//! The one rule for whether a text says what is quoted from it. It knows nothing of meetings.

mod fold;
mod negation;
mod sentence;
#[cfg(test)]
mod tests;
mod text;
mod voice;
mod words;

use std::ops::Range;

use serde::Serialize;

pub use sentence::Stretch;
pub(super) use text::Text;
pub(super) use voice::reports;
pub(super) use words::mention;

use fold::Piece;
use voice::around;

/// More pieces than this make a collage, and each costs a pass over the text.
const MAX_PIECES: usize = 12;

/// Why a quote does not count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum Flaw {
    /// The words are not there.
    Missing,
    /// Too few words to show anything.
    Slight,
    /// It begins or ends inside a word or a number.
    Cut,
    /// Its ellipsis makes a statement out of scraps.
    Spliced,
    /// It leaves out a "not".
    Negated,
    /// The writer only quotes these words, or struck them out.
    Borrowed,
    /// Its footnote names another speaker or round.
    Mislabelled,
}

pub struct Finding {
    pub flaw: Option<Flaw>,
    /// Empty where the words are missing or slight.
    pub sentence: Vec<Stretch>,
}

/// Says whether the start of a sentence gives the words after it to someone else.
pub type Attributes<'a> = &'a dyn Fn(&str) -> bool;

impl Text {
    /// The first place where the quote is sound, or else the one that best shows why it is not.
    pub fn find(&self, quote: &str, attributes: Attributes<'_>) -> Finding {
        let mut flawed = None;
        for pieces in fold::readings(quote).filter(|pieces| (1..=MAX_PIECES).contains(&pieces.len())) {
            let find = |piece: &Piece| piece.places(&self.reading.text, &self.folded);
            let places: Vec<_> = pieces.iter().map(find).collect();
            let is_sound = |step: Step<'_>| self.flaw(step, attributes).is_none();
            let mut sound = chain(&places, is_sound);
            // "Agreed" may be part of one sentence, and the whole of a later one.
            if sound.as_ref().is_some_and(|chain| !self.says_something(chain)) {
                sound = chain(&places, |step| self.is_sentence(step.place) && is_sound(step));
            }
            if let Some(chain) = sound {
                return Finding { flaw: None, sentence: self.stretches(&chain) };
            }
            let whole_words = || chain(&places, |step| !self.is_cut(step.place));
            flawed = flawed.or_else(whole_words).or_else(|| chain(&places, |_| true));
        }
        let bare = |flaw| Finding { flaw: Some(flaw), sentence: Vec::new() };
        let Some(chain) = flawed else { return bare(Flaw::Missing) };
        let step = |at: usize| Step { last: chain[..at].last(), place: &chain[at], is_final: at + 1 == chain.len() };
        match (0..chain.len()).find_map(|at| self.flaw(step(at), attributes)) {
            Some(flaw) if self.says_something(&chain) => Finding { flaw: Some(flaw), sentence: self.stretches(&chain) },
            _ => bare(Flaw::Slight),
        }
    }

    fn flaw(&self, Step { last, place, is_final }: Step<'_>, attributes: Attributes<'_>) -> Option<Flaw> {
        if self.is_cut(place) {
            return Some(Flaw::Cut);
        }
        let (words, (lead, _)) = (self.at(place), self.lead(place.start));
        // The piece before, if it is in the same sentence.
        let neighbour = last.filter(|last| place.start - last.end <= lead.len());
        if around(&self.reading.disowned, place).is_some()
            || around(&self.quotations, place).is_some()
            || neighbour.is_none() && attributes(lead)
        {
            return Some(Flaw::Borrowed);
        }
        let is_negated = match (last, neighbour) {
            (_, Some(last)) => negation::is_in(self.at(&(last.end..place.start))),
            (Some(last), _) if negation::follows(self.rest(last.end).0) => true,
            _ => negation::precedes(lead, words) || negation::opens_list(self.above_list(place)),
        };
        if is_negated || is_final && negation::is_cut_off(words, self.rest(place.end).0) {
            return Some(Flaw::Negated);
        }
        let last = last?;
        let gap = self.at(&(last.end..place.start));
        let stands_alone = |place: &Range<usize>| self.says_something(std::slice::from_ref(place));
        // A "not" at the end of a piece would pass to a clause that never had it.
        let moves_negation = negation::ends(self.at(last)) && (neighbour.is_none() || negation::has_clause_end(gap));
        let joins_scraps = neighbour.is_none() && !(stands_alone(last) && stands_alone(place));
        (gap.contains(char::is_alphanumeric) && (moves_negation || joins_scraps)).then_some(Flaw::Spliced)
    }

    fn is_cut(&self, place: &Range<usize>) -> bool {
        [place.start, place.end].iter().any(|at| words::is_inside(&self.reading.text, *at))
    }

    fn says_something(&self, places: &[Range<usize>]) -> bool {
        words::is_substantial(places.iter().map(|place| self.at(place)))
            || matches!(places, [place] if self.is_sentence(place))
    }

    /// All of a sentence, however short. A heading is none, and nor is a list's letter.
    fn is_sentence(&self, place: &Range<usize>) -> bool {
        let (lead, rest) = (self.lead(place.start).0, self.rest(place.end).0);
        let is_ended = rest.contains(['.', '!', '。', '！']) || self.reading.sentences.len() == 1;
        place.len() > 1 && is_ended && ![lead, rest].iter().any(|side| side.contains(char::is_alphanumeric))
    }

    /// The sentence that brings in the list that a place is in.
    fn above_list(&self, place: &Range<usize>) -> &str {
        around(&self.reading.lists, place).filter(|list| list.start > 0).map_or("", |list| self.lead(list.start - 1).0)
    }
}

/// A place for one piece of a quote, after the place of the piece before.
#[derive(Clone, Copy)]
struct Step<'a> {
    last: Option<&'a Range<usize>>,
    place: &'a Range<usize>,
    is_final: bool,
}

/// One of its places for each piece, in order. Each follows the nearest before it, which leaves out least.
fn chain(places: &[Vec<Range<usize>>], allows: impl Fn(Step<'_>) -> bool) -> Option<Vec<Range<usize>>> {
    let mut chains: Vec<Vec<Range<usize>>> = vec![Vec::new()];
    for (number, choices) in places.iter().enumerate() {
        let is_final = number + 1 == places.len();
        let extended = choices.iter().filter_map(|place| {
            let fitting = chains.partition_point(|chain| chain.last().is_none_or(|last| last.end <= place.start));
            let chain = chains[..fitting].last()?;
            allows(Step { last: chain.last(), place, is_final }).then(|| [chain, std::slice::from_ref(place)].concat())
        });
        chains = extended.take(if is_final { 1 } else { usize::MAX }).collect();
    }
    chains.pop()
}
