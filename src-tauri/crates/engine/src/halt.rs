//! Tells a lost network, which pauses a meeting, from a participant that is down, which does not.

use plenum_meeting::{Event, Failure, FailureKind, Job, Meeting};

/// Only a provider that has answered in this meeting can have been lost: any other may never have been there.
pub(super) fn is_network_lost(meeting: &Meeting, job: &Job, failure: &Failure) -> bool {
    let Some(setup) = meeting.setup().filter(|setup| !job.is_side_job() && !setup.participants.is_empty()) else {
        return false;
    };
    let provider = |model: &'_ str| model.split('/').next().map(str::to_owned);
    let failed =
        provider(job.speaker().and_then(|speaker| setup.seat(speaker)).map_or(&setup.facilitator, |seat| &seat.model));
    let overviews = meeting.events().filter_map(|event| match event {
        Event::Overview { spend, .. } => Some(spend),
        _ => None,
    });
    let mut answers = meeting.entries.iter().filter_map(|entry| entry.spend.as_ref()).chain(overviews);
    let is_everyones = setup.participants.iter().all(|seat| provider(&seat.model) == failed);
    (failure.kind == FailureKind::Offline || failure.kind == FailureKind::Unreachable && is_everyones)
        && answers.any(|spend| provider(&spend.model) == failed)
}
