//! Which actions fit a meeting as it stands.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Stage, next::pending_turns, side_jobs};
use crate::record::{Event, Job, Meeting, Origin, Progress, Setup};

/// The window shows a control for each.
#[derive(Debug, Clone, Default, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Abilities {
    pub feedback: bool,
    /// Change a model, or sit a participant out.
    pub reseat: bool,
    pub go_on: bool,
    pub add_round: bool,
    pub conclude: bool,
    /// Edit, revise and confirm.
    pub settle_draft: bool,
    pub sign_off: bool,
    pub reopen: bool,
    /// Follow-ups or sign-offs are owed. With none of them under way, they were cut off.
    pub finish_side_jobs: bool,
    /// Who can be asked a follow-up.
    pub ask: Vec<String>,
    /// The rounds after which it can be branched.
    pub branch: Vec<u32>,
    pub retry: Vec<String>,
    pub skip: Vec<String>,
}

impl Abilities {
    pub fn of(meeting: &Meeting, stage: Stage) -> Self {
        if meeting.origin == Origin::NewerPlenum {
            return Self::default();
        }
        let (is_own, is_sample) = (meeting.origin == Origin::Plenum, meeting.is_sample());
        let seats = if is_own { meeting.setup().unwrap_or_default().participants } else { meeting.attendance().seats };
        let branch: BTreeSet<u32> = meeting.contributions().filter_map(|entry| entry.place.round()).collect();
        let can_be_asked = if is_own { !is_sample } else { !branch.is_empty() };
        let always = Self {
            ask: seats.into_iter().map(|seat| seat.display_name).filter(|_| can_be_asked).collect(),
            finish_side_jobs: !side_jobs(meeting).is_empty(),
            branch: branch.into_iter().collect(),
            ..Self::default()
        };
        if stage == Stage::Concluded {
            // Another tool's own conclusion is not Plenum's to take back.
            let reopen = is_own || meeting.events().any(|event| matches!(event, Event::Confirmed {}));
            return Self { reopen, ..always };
        }
        let anywhere = Self {
            conclude: !matches!(stage, Stage::Draft | Stage::Drafting) && meeting.contributions().next().is_some(),
            settle_draft: stage == Stage::Draft,
            go_on: !matches!(stage, Stage::Draft | Stage::Unconcluded | Stage::Budget),
            ..always
        };
        // The sample can be settled by hand or branched, but its models do not exist.
        let Some(setup) = meeting.setup().filter(|_| is_own && !is_sample) else {
            return anywhere;
        };
        let progress = meeting.progress();
        let pending = pending_turns(meeting, &setup, &progress);
        Self {
            feedback: true,
            reseat: true,
            sign_off: stage == Stage::Draft,
            add_round: matches!(stage, Stage::Checkpoint | Stage::Draft | Stage::CycleLimit),
            retry: failed_this_round(meeting, &setup, &progress),
            skip: (pending.iter().filter(|_| stage == Stage::Speaking || stage == Stage::Drafting))
                .filter_map(|job| job.speaker().map(str::to_owned))
                .collect(),
            ..anywhere
        }
    }
}

fn failed_this_round(meeting: &Meeting, setup: &Setup, progress: &Progress) -> Vec<String> {
    (setup.participants.iter().map(|seat| seat.display_name.clone()))
        .filter(|_| progress.round > meeting.inherited_rounds())
        .filter(|speaker| {
            !meeting.has_spoken(speaker, progress.round) && !meeting.sits_out(speaker, progress.round + 1)
        })
        .filter(|speaker| progress.settled.contains(&Job::Turn { round: progress.round, speaker: speaker.clone() }))
        .collect()
}
