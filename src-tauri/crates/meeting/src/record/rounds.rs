//! The entries grouped as a reader meets them: round by round.

use std::collections::{BTreeMap, HashSet};

use super::{Absence, Entry, Event, Meeting, Origin, Place};

#[derive(Debug, Default)]
pub struct Round<'a> {
    /// None for a phase that names no round, such as `Final`.
    pub number: Option<u32>,
    pub label: String,
    /// Contributions, feedback and follow-ups, in the order they were committed.
    pub entries: Vec<&'a Entry>,
}

impl Meeting {
    pub fn rounds(&self) -> Vec<Round<'_>> {
        let mut rounds: Vec<Round<'_>> = Vec::new();
        for entry in &self.entries {
            let last = rounds.len().checked_sub(1);
            let existing = match entry.place {
                Place::FollowUp => last,
                Place::Elsewhere => last.filter(|last| entry.is_feedback() || rounds[*last].label == entry.phase),
                place => rounds.iter().rposition(|round| round.number == place.round()),
            };
            match existing {
                Some(position) => rounds[position].entries.push(entry),
                None => {
                    let number = entry.place.round();
                    let label = number.map_or_else(|| entry.phase.clone(), |number| self.format.unit.phase(number));
                    insert_in_order(&mut rounds, Round { number, label, entries: vec![entry] });
                }
            }
        }
        for event in self.events() {
            if let Event::RoundStarted { round, .. } = event {
                self.add_empty_round(&mut rounds, *round);
            }
        }
        rounds
    }

    /// Each entry, with the latest round that had any entry when it was written.
    pub fn entries_with_rounds(&self) -> impl Iterator<Item = (&Entry, u32)> {
        self.entries.iter().scan(0, |latest, entry| {
            *latest = entry.place.round().unwrap_or(0).max(*latest);
            Some((entry, entry.place.round().unwrap_or(*latest)))
        })
    }

    /// Who has more than one turn, by round. Plenum gives each one, but other tools may give more.
    pub fn rounds_held_twice(&self) -> BTreeMap<u32, Vec<&str>> {
        let (mut seen, mut twice) = (HashSet::new(), BTreeMap::<u32, Vec<&str>>::new());
        let inherited = self.inherited_rounds();
        for entry in self.entries.iter().filter(|_| self.origin == Origin::Plenum) {
            if let Place::Turn(round) = entry.place
                && round > inherited
                && !seen.insert((round, &entry.speaker))
            {
                let speakers = twice.entry(round).or_default();
                speakers.extend(Some(&*entry.speaker).filter(|speaker| !speakers.contains(speaker)));
            }
        }
        twice
    }

    /// The rounds, and those that are known only from an absence.
    pub fn rounds_with(&self, absences: &[Absence]) -> Vec<Round<'_>> {
        let mut rounds = self.rounds();
        absences.iter().for_each(|absence| self.add_empty_round(&mut rounds, absence.round));
        rounds
    }

    /// Gives a round in which nobody has written its place.
    fn add_empty_round(&self, rounds: &mut Vec<Round<'_>>, number: u32) {
        if !rounds.iter().rev().any(|round| round.number == Some(number)) {
            let label = self.format.unit.phase(number);
            insert_in_order(rounds, Round { number: Some(number), label, entries: Vec::new() });
        }
    }
}

fn insert_in_order<'a>(rounds: &mut Vec<Round<'a>>, round: Round<'a>) {
    let before_later = round.number.and_then(|_| rounds.iter().position(|other| other.number > round.number));
    rounds.insert(before_later.unwrap_or(rounds.len()), round);
}
