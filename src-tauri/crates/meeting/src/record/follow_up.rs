//! Questions to one participant. The entries alone say which are still owed an answer.

use std::collections::HashSet;

use super::{Entry, Event, Failure, Job, Meeting, Place, Seat};

#[derive(Debug)]
pub struct FollowUp<'a> {
    pub question: &'a Entry,
    pub speaker: String,
    pub answer: Option<&'a Entry>,
    pub failure: Option<&'a Failure>,
}

impl FollowUp<'_> {
    pub fn job(&self) -> Job {
        Job::FollowUp { question: self.question.path.clone(), speaker: self.speaker.clone() }
    }

    pub fn is_owed(&self) -> bool {
        self.answer.is_none() && self.failure.is_none()
    }
}

/// What follows the `@` that a text opens with. A Chinese keyboard may give the wide one.
pub fn mention(text: &str) -> Option<&str> {
    text.trim_start().strip_prefix(['@', '＠'])
}

impl Seat {
    /// The seat that a text opens by naming, and the rest of the text.
    pub fn addressed<'a, 't>(seats: &'a [Self], text: &'t str) -> Option<(&'a Self, &'t str)> {
        let text = mention(text)?;
        let names = seats.iter().flat_map(|seat| [(seat, &seat.display_name), (seat, &seat.agent_name)]);
        let named = names.filter(|(_, name)| !name.is_empty()).filter_map(|(seat, name)| {
            let (typed, rest) = text.split_at_checked(name.len())?;
            let goes_on = name.ends_with(|c: char| c.is_ascii_alphanumeric())
                && rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_');
            (typed.to_lowercase() == name.to_lowercase() && !goes_on).then_some((seat, rest))
        });
        named.min_by_key(|(_, rest)| rest.len())
    }
}

impl Meeting {
    pub fn follow_ups(&self) -> Vec<FollowUp<'_>> {
        let entries = || self.entries.iter().filter(|entry| entry.place == Place::FollowUp);
        if entries().next().is_none() {
            return Vec::new();
        }
        let seats = self.attendance().seats;
        let mut paired = HashSet::new();
        // A participant answers its questions one at a time, in order.
        let follow_ups = entries().filter(|entry| entry.is_feedback()).filter_map(|question| {
            let speaker = Seat::addressed(&seats, &question.content)?.0.display_name.clone();
            let failure = self.events().find_map(|event| match event {
                Event::GaveUp { job: Job::FollowUp { question: path, .. }, failure, .. } if *path == question.path => {
                    Some(failure)
                }
                _ => None,
            });
            let mut later = entries().skip_while(|entry| entry.path != question.path);
            let answer =
                later.find(|entry| failure.is_none() && entry.speaker == speaker && paired.insert(&entry.path));
            Some(FollowUp { question, speaker, answer, failure })
        });
        follow_ups.collect()
    }
}
