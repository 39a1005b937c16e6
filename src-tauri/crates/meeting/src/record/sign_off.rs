//! What the participants make of the draft.

use plenum_common::{Message, text};
use serde::Serialize;

use super::{Event, Job, Meeting, unflagged};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum Vote {
    Endorses,
    Objects,
    Unreadable,
    Absent,
    Pending,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Signature {
    pub speaker: String,
    pub vote: Vote,
    /// Its own, or why it did not respond.
    pub reason: Message,
    pub strongest: Option<String>,
    pub strongest_by: Option<String>,
    pub strongest_phase: Option<String>,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct Tally {
    pub signatures: Vec<Signature>,
    pub endorsements: u32,
    pub objections: u32,
    /// The text has changed since they read it.
    pub outdated: bool,
}

impl Meeting {
    /// Tells one wording of the conclusion from another.
    pub fn draft_digest(&self) -> Option<String> {
        let text = self.conclusion.as_ref().or(self.draft.as_ref())?;
        Some(text::digest(unflagged(text).trim(), 16))
    }

    /// Of the latest request. Asking again about the same draft asks only those who gave no vote.
    pub fn tally(&self) -> Option<Tally> {
        let (requested_at, digest) =
            self.history.iter().enumerate().rev().find_map(|(at, timed)| match &timed.event {
                Event::SignOffRequested { draft } => Some((at, draft)),
                _ => None,
            })?;
        let outdated = self.draft_digest().as_ref() != Some(digest);
        let round = self.progress().round + 1;
        let signature = |speaker: String| {
            let wanted = Job::SignOff { draft: digest.clone(), speaker: speaker.clone() };
            let answer = self.history.iter().enumerate().rev().find_map(|(at, timed)| match &timed.event {
                Event::SignedOff { job, ballot, .. }
                    if *job == wanted && (at > requested_at || ballot.endorses.is_some()) =>
                {
                    let vote = ballot.endorses.map(|endorses| if endorses { Vote::Endorses } else { Vote::Objects });
                    Some((vote.unwrap_or(Vote::Unreadable), ballot.reason.clone().into(), ballot.strongest.clone()))
                }
                Event::GaveUp { job, failure, .. } if *job == wanted && at > requested_at => {
                    Some((Vote::Absent, failure.reason.clone(), None))
                }
                _ => None,
            });
            if answer.is_none() && self.sits_out(&speaker, round) {
                return None;
            }
            let unanswered = if outdated || self.conclusion.is_some() { Vote::Absent } else { Vote::Pending };
            let (vote, reason, strongest) = answer.unwrap_or((unanswered, "".into(), None));
            let entry = self.entries.iter().find(|entry| Some(&entry.path) == strongest.as_ref());
            let (strongest_by, strongest_phase) =
                entry.map(|entry| (entry.speaker.clone(), entry.phase.clone())).unzip();
            Some(Signature { speaker, vote, reason, strongest, strongest_by, strongest_phase })
        };
        let seats = self.setup()?.participants.into_iter();
        let signatures: Vec<Signature> = seats.filter_map(|seat| signature(seat.display_name)).collect();
        let count = |vote| signatures.iter().filter(|signature| signature.vote == vote).count() as u32;
        Some(Tally { endorsements: count(Vote::Endorses), objections: count(Vote::Objects), outdated, signatures })
    }
}
