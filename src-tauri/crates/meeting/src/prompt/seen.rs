//! Which entries a job sees, in what order, and how they shrink when they do not fit.

use super::estimate_tokens;
use crate::{
    protocol,
    record::{Entry, Job, Meeting, Place, Seat, Sees},
    template::Frame,
};

pub(super) struct Record(Vec<Item>);

struct Item {
    whole: String,
    /// None for what never shrinks: the user's feedback, and an entry no longer than its summary.
    summary: Option<String>,
}

impl Record {
    pub fn seen_by(meeting: &Meeting, seats: &[Seat], job: &Job, frame: &Frame) -> Self {
        let is_blind = |round: u32| meeting.plan(round).sees == Sees::EarlierRounds;
        // What a participant hears of an unfinished round could reach a turn that is still to come.
        let last_before =
            |round: Option<u32>| round.filter(|round| is_blind(*round)).map_or(u32::MAX, |round| round - 1);
        let last_heard = match job {
            Job::Turn { round, .. } => last_before(Some(*round)),
            Job::Overview { round, .. } => *round,
            Job::FollowUp { .. } => last_before(protocol::open_round(meeting)),
            Job::Conclusion { .. } | Job::SignOff { .. } => u32::MAX,
        };
        let is_own = |entry: &Entry| job.is_side_job() && Some(entry.speaker.as_str()) == job.speaker();
        let sees = |entry: &Entry, round: u32| match entry.place {
            Place::Turn(_) | Place::FollowUp => round <= last_heard || is_own(entry),
            _ => true,
        };
        let numbered = meeting.entries_with_rounds().zip(1..);
        let mut entries: Vec<((&Entry, u32), usize)> =
            numbered.filter(|((entry, round), _)| sees(entry, *round)).collect();
        let seat_of = |name: &str| seats.iter().position(|seat| seat.display_name == name);
        if let Some(reader) = job.speaker().and_then(seat_of) {
            // Each reader starts at its own neighbour, so that no view is always heard first or last.
            let rotated = |name: &str| seat_of(name).map(|seat| (seat + seats.len() - reader - 1) % seats.len());
            entries.sort_by_cached_key(|((entry, round), _)| match entry.place {
                _ if !is_blind(*round) => (*round, 0, None),
                // Feedback is seen before the entries of its round are, so it goes before them.
                Place::FeedbackDuring(_) | Place::FeedbackAfter(_) => (*round, 0, None),
                Place::Turn(_) => (*round, 1, rotated(&entry.speaker)),
                Place::FollowUp | Place::Elsewhere => (*round, 2, None),
            });
        }
        Self(entries.into_iter().map(|((entry, _), number)| Item::new(entry, number, frame)).collect())
    }

    /// Each entry's text, and how many of the oldest entries had to shrink to their summaries.
    pub fn within(&self, room: Option<u64>) -> (Vec<String>, u32) {
        let total: u64 = self.0.iter().map(|item| estimate_tokens(&item.whole)).sum();
        let mut excess = room.map_or(0, |room| total.saturating_sub(room));
        let (mut texts, mut summarised) = (Vec::new(), 0);
        for item in &self.0 {
            match item.summary.as_ref().filter(|_| excess > 0) {
                Some(summary) => {
                    excess = excess.saturating_sub(estimate_tokens(&item.whole) - estimate_tokens(summary));
                    summarised += 1;
                    texts.push(summary.clone());
                }
                None => texts.push(item.whole.clone()),
            }
        }
        (texts, summarised)
    }
}

impl Item {
    fn new(entry: &Entry, number: usize, frame: &Frame) -> Self {
        let id = number.to_string();
        let attributes =
            [("speaker", &*entry.speaker), ("phase", &entry.phase), ("id", &id), ("shortened", "to its summary")];
        let whole = frame.around("entry", &attributes[..3], &entry.content) + "\n\n";
        let summary = frame.around("entry", &attributes, &entry.summary) + "\n\n";
        Self { summary: Some(summary).filter(|summary| !entry.is_feedback() && summary.len() < whole.len()), whole }
    }
}
