//! Whether an entry says what is quoted from it. That is worked out on reading, so the answer holds after an edit.

use std::{
    cell::OnceCell,
    collections::{BTreeSet, HashMap},
};

use plenum_common::{Language, message};
use serde::Serialize;

use super::{
    Entry, Meeting,
    entry::round_named_in,
    quote::{self, Finding, Flaw, Stretch, Text},
};

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Citation {
    pub entry: String,
    pub quote: String,
    pub verified: bool,
    /// Why it is not verified.
    pub flaw: Option<Flaw>,
    /// None where there is no such entry.
    pub speaker: Option<String>,
    pub phase: Option<String>,
    /// The quote without its markup.
    pub words: String,
    /// The entry's whole sentence. Empty where the words are missing or slight.
    pub sentence: Vec<Stretch>,
    pub in_summary: bool,
}

impl Citation {
    /// The sentence as Markdown, with the quoted words in bold.
    pub fn marked(&self) -> String {
        let write = |stretch: &Stretch| {
            let text = plenum_markdown::escaped(&stretch.text);
            if stretch.is_quoted() { format!("**{text}**") } else { text }
        };
        self.sentence.iter().map(write).collect()
    }

    /// What is wrong with words that are there.
    pub fn objection(&self, language: Language) -> Option<String> {
        let words = match self.flaw? {
            Flaw::Missing => return None,
            Flaw::Slight => message!("flaw-slight"),
            Flaw::Cut => message!("flaw-cut"),
            Flaw::Spliced => message!("flaw-spliced"),
            Flaw::Negated => message!("flaw-negated"),
            Flaw::Borrowed => message!("flaw-borrowed"),
            Flaw::Mislabelled => message!("flaw-mislabelled"),
        };
        Some(words.in_language(language))
    }
}

/// Prepares each entry at most once, however many quotes it is asked about.
pub struct Checker<'a> {
    sources: Vec<Source<'a>>,
    positions: HashMap<&'a str, usize>,
    speakers: BTreeSet<&'a str>,
}

struct Source<'a> {
    entry: &'a Entry,
    content: OnceCell<Text>,
    summary: OnceCell<Option<Text>>,
}

impl Meeting {
    pub fn checker(&self) -> Checker<'_> {
        let source = |entry| Source { entry, content: OnceCell::new(), summary: OnceCell::new() };
        Checker {
            sources: self.entries.iter().map(source).collect(),
            positions: self.entries.iter().map(|entry| entry.path.as_str()).zip(0..).collect(),
            speakers: self.entries.iter().map(|entry| entry.speaker.as_str()).collect(),
        }
    }
}

impl Source<'_> {
    /// The finding, and whether it is in the summary.
    fn find(&self, quote: &str, attributes: quote::Attributes<'_>) -> (Finding, bool) {
        let content = self.content.get_or_init(|| Text::of(&self.entry.content));
        let found = content.find(quote, attributes);
        if found.flaw.is_none() {
            return (found, false);
        }
        // A summary that code took from the content has lost what stood around it there.
        let summary = || Some(Text::of_summary(&self.entry.summary)).filter(|summary| !content.includes(summary));
        let is_better = |other: &Finding| other.flaw.is_none() || found.flaw == Some(Flaw::Missing);
        let other = self.summary.get_or_init(summary).as_ref().map(|summary| summary.find(quote, attributes));
        match other.filter(is_better) {
            Some(other) if other.flaw != Some(Flaw::Missing) => (other, true),
            _ => (found, false),
        }
    }
}

impl Checker<'_> {
    pub fn cite(&self, entry: &str, quote: &str) -> Citation {
        let position = self.positions.get(entry).copied();
        let missing = (Finding { flaw: Some(Flaw::Missing), sentence: Vec::new() }, false);
        let (Finding { flaw, sentence }, in_summary) = position.map_or(missing, |position| self.find(position, quote));
        let source = position.map(|position| self.sources[position].entry);
        Citation {
            entry: entry.to_owned(),
            quote: quote.to_owned(),
            verified: flaw.is_none(),
            flaw,
            speaker: source.map(|entry| entry.speaker.clone()),
            phase: source.map(|entry| entry.phase.clone()),
            words: plenum_markdown::to_plain(quote),
            sentence,
            in_summary,
        }
    }

    /// As `cite`, for a link whose label tells the reader who spoke, and when.
    pub fn cite_as(&self, label: &str, entry: &str, quote: &str) -> Citation {
        let citation = self.cite(entry, quote);
        if citation.verified && self.misleads(label, self.sources[self.positions[entry]].entry) {
            return Citation { verified: false, flaw: Some(Flaw::Mislabelled), ..citation };
        }
        citation
    }

    fn find(&self, position: usize, quote: &str) -> (Finding, bool) {
        let (source, earlier) = (&self.sources[position], &self.sources[..position]);
        let has_said = |name: &str| {
            let mut theirs = earlier.iter().filter(|other| other.entry.speaker == name);
            theirs.any(|other| !other.find(quote, &|_| false).0.sentence.is_empty())
        };
        let others = self.speakers.iter().filter(|name| **name != source.entry.speaker);
        let others: Vec<_> = others.map(|name| (*name, OnceCell::new())).collect();
        source.find(quote, &|lead| {
            others.iter().any(|(name, said)| quote::reports(lead, name) && *said.get_or_init(|| has_said(name)))
        })
    }

    fn misleads(&self, label: &str, entry: &Entry) -> bool {
        if label == format!("{}, {}", entry.speaker, entry.phase).replace(['[', ']'], " ") {
            return false;
        }
        let round = round_named_in(label);
        // The longest, since "GPT Critic" also names "GPT".
        let named =
            self.speakers.iter().filter(|name| quote::mention(label, name).is_some()).max_by_key(|name| name.len());
        let names_stranger = round.is_some_and(|(at, _)| label[..at].trim_end().ends_with([',', '，', '·']));
        named.map_or(names_stranger, |name| !name.eq_ignore_ascii_case(&entry.speaker))
            || round.is_some_and(|(_, round)| entry.place.round() != Some(round))
    }
}

#[cfg(test)]
mod tests {
    use super::{Flaw::*, *};
    use crate::record::Place;

    fn meeting() -> Meeting {
        let said = [
            ("Ada", "Stay put.", "The queue is slow."),
            ("Bo", "Move to Kafka.", "> Move to Kafka.\n\nAda says the queue is slow. Ada thinks we need more disks."),
            ("Bo Two", "", ""),
        ];
        let entries = said.iter().zip(1..).map(|((speaker, summary, content), number)| Entry {
            path: number.to_string(),
            speaker: (*speaker).into(),
            phase: "Round 1".into(),
            place: Place::Turn(1),
            summary: (*summary).into(),
            content: (*content).into(),
            ..Entry::default()
        });
        Meeting { entries: entries.collect(), ..Meeting::default() }
    }

    #[test]
    fn a_quote_is_of_the_summary_or_the_content_and_in_the_speakers_own_words() {
        for (entry, quote, flaw, in_summary) in [
            ("1", "Stay put.", None, true),
            ("1", "the queue is slow", None, false),
            ("1", "Stay put. The queue", Some(Missing), false),
            ("9", "Stay put.", Some(Missing), false),
            ("2", "the queue is slow", Some(Borrowed), false),
            ("2", "we need more disks", None, false),
            ("2", "Move to Kafka", Some(Borrowed), false),
        ] {
            let cited = meeting().checker().cite(entry, quote);
            assert_eq!((cited.flaw, cited.verified, cited.in_summary), (flaw, flaw.is_none(), in_summary), "{quote}");
        }
    }

    #[test]
    fn the_label_of_a_quote_names_no_other_speaker_or_round() {
        let flaw = |label| meeting().checker().cite_as(label, "2", "more disks").flaw;
        assert_eq!(["Bo, Round 1", "bo", "Bo，第 1 轮", "Round 1", "source"].map(flaw), [None; 5]);
        assert_eq!(["Ada, Round 1", "Ada", "Bo Two", "Zed, Round 1", "Bo, Round 2"].map(flaw), [Some(Mislabelled); 5]);
    }
}
