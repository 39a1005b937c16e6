//! The work that a meeting is owed, by its format and its record.

use plenum_common::limits;

use super::Stage;
use crate::{
    output,
    record::{Event, Job, Meeting, Origin, Place, Progress, Setup, Then, Vote},
};

#[derive(Debug)]
pub struct Step {
    pub stage: Stage,
    /// Work that is owed, most urgent first.
    pub jobs: Vec<Job>,
    /// An event to record before asking again.
    pub advance: Option<Event>,
}

impl Step {
    fn wait(stage: Stage) -> Self {
        Self::run(stage, Vec::new())
    }

    fn run(stage: Stage, jobs: Vec<Job>) -> Self {
        Self { stage, jobs, advance: None }
    }

    fn start_round(meeting: &Meeting, progress: &Progress) -> Self {
        let advance = Some(round_started(meeting, progress.round + 1, progress.length));
        Self { advance, ..Self::wait(Stage::Speaking) }
    }
}

/// Follow-ups and sign-offs that are owed. They can run at any stage.
pub fn side_jobs(meeting: &Meeting) -> Vec<Job> {
    if meeting.origin != Origin::Plenum {
        return Vec::new();
    }
    let questions = meeting.follow_ups().into_iter().filter(|asked| asked.is_owed()).map(|asked| asked.job());
    let signatures = meeting.tally().into_iter().flat_map(|tally| tally.signatures);
    let unsigned = signatures.filter(|signature| signature.vote == Vote::Pending);
    let sign_offs = unsigned
        .filter_map(|signature| Some(Job::SignOff { draft: meeting.draft_digest()?, speaker: signature.speaker }));
    questions.chain(sign_offs).collect()
}

/// The round that still has turns to come, if any has.
pub fn open_round(meeting: &Meeting) -> Option<u32> {
    let progress = meeting.progress();
    let is_open = !progress.concluding && !pending_turns(meeting, &meeting.setup()?, &progress).is_empty();
    is_open.then_some(progress.round)
}

pub fn next(meeting: &Meeting) -> Step {
    let progress = meeting.progress();
    if meeting.conclusion.is_some() {
        return Step::wait(Stage::Concluded);
    }
    let Some(setup) = meeting.setup().filter(|_| meeting.origin == Origin::Plenum) else {
        return in_foreign_meeting(meeting, &progress);
    };
    let pending = pending_turns(meeting, &setup, &progress);
    let round_is_open = !pending.is_empty();
    let mut step = if progress.concluding {
        conclude(meeting, &progress)
    } else if progress.round == 0 {
        Step::start_round(meeting, &progress)
    } else if progress.round <= meeting.inherited_rounds() {
        Step::wait(Stage::Checkpoint)
    } else if round_is_open {
        Step::run(Stage::Speaking, pending)
    } else if meeting.contributions_in(progress.round).next().is_none() {
        Step::wait(Stage::NobodyAnswered)
    } else if owed_overview(meeting, &progress, progress.round).is_some_and(|job| is_awaited(meeting, &job)) {
        Step::wait(Stage::Judging)
    } else {
        after_round(meeting, &progress)
    };
    let finished = (meeting.inherited_rounds().saturating_add(1)..=progress.round)
        .filter(|round| *round < progress.round || !round_is_open);
    step.jobs.extend(finished.filter_map(|round| owed_overview(meeting, &progress, round)));

    if meeting.limit_reached().is_some() {
        return match step.stage {
            // Asking for the conclusion is how a user winds up a meeting that has run out.
            Stage::Drafting if progress.concluding => Step::run(Stage::Drafting, step.jobs[..1].to_vec()),
            Stage::Draft => Step::wait(Stage::Draft),
            _ => Step::wait(Stage::Budget),
        };
    }
    step
}

/// Whether the user has agreed to one reply for this job, fit or not: by starting the meeting, for its
/// first round, and by asking for its first conclusion.
pub fn may_overdraw(meeting: &Meeting, job: &Job) -> bool {
    let was_billed = |event: &Event| matches!(event, Event::AttemptFailed { job: tried, spend, .. } if tried == job && spend.is_billed());
    let is_agreed = match job {
        Job::Turn { round, .. } => *round == 1,
        Job::Conclusion { .. } => meeting.progress().concluding && !is_drafted(meeting),
        _ => false,
    };
    is_agreed && !meeting.events().any(was_billed)
}

/// Whether the facilitator has written a draft since the last round began.
pub(super) fn is_drafted(meeting: &Meeting) -> bool {
    let mut since = meeting.events().rev().take_while(|event| !matches!(event, Event::RoundStarted { .. }));
    since.any(|event| matches!(event, Event::Drafted { spend: Some(_), .. }))
}

/// For a meeting that nothing is running: whether it stopped with requests under way.
pub fn was_cut_off(meeting: &Meeting) -> bool {
    let progress = meeting.progress();
    progress.round > meeting.inherited_rounds() && !progress.paused && next(meeting).stage.is_working()
}

/// In another tool's meeting, Plenum's one job is the draft.
fn in_foreign_meeting(meeting: &Meeting, progress: &Progress) -> Step {
    let job = Job::Conclusion { round: 0, entries: 0, revision: progress.revisions };
    if progress.concluding && !progress.settled.contains(&job) {
        Step::run(Stage::Drafting, vec![job])
    } else {
        Step::wait(if meeting.draft.is_some() { Stage::Draft } else { Stage::Unconcluded })
    }
}

fn is_awaited(meeting: &Meeting, job: &Job) -> bool {
    output::of(meeting, job).iter().any(|kind| kind.is_awaited)
}

fn after_round(meeting: &Meeting, progress: &Progress) -> Step {
    let plan = meeting.plan(progress.round);
    match (plan.then, progress.length) {
        (Then::Checkpoint, _) => Step::wait(Stage::Checkpoint),
        (Then::Repeat, _) if has_converged(meeting, progress.round) => conclude(meeting, progress),
        (_, None) if progress.round >= progress.cycle_limit.min(limits::ROUNDS) => Step::wait(Stage::CycleLimit),
        (_, Some(length)) if progress.round >= length => conclude(meeting, progress),
        _ => Step::start_round(meeting, progress),
    }
}

pub fn has_converged(meeting: &Meeting, round: u32) -> bool {
    meeting.overview(round).and_then(|overview| overview.ok()?.verdict).is_some_and(|verdict| verdict.converged)
}

fn conclude(meeting: &Meeting, progress: &Progress) -> Step {
    // A follow-up is a conversation on the side, and no reason to pay for another draft.
    let entries = meeting.entries.iter().filter(|entry| entry.place != Place::FollowUp).count() as u32;
    let job = Job::Conclusion { round: progress.round, entries, revision: progress.revisions };
    if progress.settled.contains(&job) && meeting.draft.is_some() {
        Step::wait(Stage::Draft)
    } else {
        Step::run(Stage::Drafting, vec![job])
    }
}

/// The turns of the current round that have neither an entry nor an absence, in seating order.
pub(super) fn pending_turns(meeting: &Meeting, setup: &Setup, progress: &Progress) -> Vec<Job> {
    let round = progress.round;
    (setup.participants.iter().map(|seat| &seat.display_name))
        .filter(|_| round > meeting.inherited_rounds())
        .filter(|name| !meeting.has_spoken(name, round) && !meeting.sits_out(name, round))
        .map(|name| Job::Turn { round, speaker: name.clone() })
        .filter(|job| !progress.settled.contains(job))
        .collect()
}

fn owed_overview(meeting: &Meeting, progress: &Progress, round: u32) -> Option<Job> {
    let contributions = meeting.contributions_in(round).count() as u32;
    Some(Job::Overview { round, contributions })
        .filter(|job| contributions > 0 && meeting.task(job).is_some() && !progress.settled.contains(job))
}

pub(super) fn round_started(meeting: &Meeting, round: u32, length: Option<u32>) -> Event {
    Event::RoundStarted { round, goal: meeting.format.round(round, length).turns.prompt.clone() }
}

/// Whether `job` has to wait for `other`, which is under way.
pub fn waits_for(meeting: &Meeting, setup: &Setup, job: &Job, other: &Job) -> bool {
    let takes_turns = |speaker: &str| {
        meeting.plan(job.round()).takes_turns || setup.seat(speaker).is_some_and(|seat| seat.sequential)
    };
    match (job, other) {
        (Job::Turn { speaker, .. }, Job::Turn { speaker: speaking, .. }) => {
            takes_turns(speaker) && takes_turns(speaking)
        }
        (Job::Conclusion { .. }, Job::Turn { .. }) => true,
        // An overview takes up the points of the one before it.
        (Job::Overview { .. }, Job::Overview { .. }) => true,
        (Job::FollowUp { speaker, .. }, Job::FollowUp { speaker: speaking, .. }) => speaker == speaking,
        _ => false,
    }
}
