//! Which models a meeting goes on with. A seat that works keeps its model. One that failed follows
//! a change that the user has since made to its team, which is one way to fix the cause.

use std::path::Path;

use plenum_common::{Error, Message, Result, message};
use plenum_config::{Config, GENERAL, NotReady, State, Target, Team};
use plenum_meeting::{Event, FORMAT_VERSION, FailureKind, Job, Meeting, ModelRef, Origin, Seat, Setup, Tool};
use plenum_system::Home;
use plenum_workers::{AccessLevel, Capabilities, mismatch};

/// The events to record before the meeting goes on, or what is gone that it needs.
pub(super) fn refresh(meeting: &Meeting, config: &Config, home: &Home, project: &Path) -> Result<Vec<Event>> {
    let is_allowed = config.providers_needing_consent(&State::load(home)?, project)?.is_empty();
    let usual = (!is_allowed).then_some(GENERAL);
    let Some(setup) = meeting.setup().filter(|_| meeting.origin == Origin::Plenum) else {
        return for_foreign(meeting, config, &config.team(usual)?);
    };
    // A team that is gone, or not allowed, changes no seat.
    let team =
        config.team(setup.team.as_deref()).ok().filter(|_| is_allowed || setup.team.is_some()).unwrap_or_default();
    let readiness = |model: &str| model.parse().ok().map(|model: ModelRef| config.target(&model).map(drop));
    // A meeting held on a provider that is gone, such as a local one, must not drift to a hosted one.
    let may_change = |speaker: Option<&str>, model: &str| {
        let was_never_there = |kind| {
            kind == FailureKind::NotReady && !meeting.entries.iter().any(|entry| Some(&*entry.speaker) == speaker)
        };
        let is_gone =
            || matches!(readiness(model), Some(Err(NotReady::UnknownProvider { .. } | NotReady::PiFailed { .. })));
        last_failure(meeting, speaker)
            .is_some_and(|kind| kind != FailureKind::Skipped && (was_never_there(kind) || !is_gone()))
    };
    let reseat = |speaker, model| Event::ModelChanged { speaker, model, from_team: true };

    let (mut events, mut models, mut follower) = (Vec::new(), Vec::new(), None);
    for seat in &setup.participants {
        let participant = team.participants.iter().find(|participant| participant.agent_name == seat.agent_name);
        let changed = (participant.map(|participant| participant.model.to_string()))
            .filter(|model| *model != seat.team_model && may_change(Some(&seat.display_name), &seat.model));
        events.extend(changed.clone().map(|model| reseat(Some(seat.display_name.clone()), model)));
        follower = follower.or(changed.clone().filter(|_| seat.model == setup.facilitator));
        models.push(changed.unwrap_or_else(|| seat.model.clone()));
    }
    if !models.iter().any(|model| readiness(model) == Some(Ok(()))) {
        let missing = models.iter().find_map(|model| readiness(model)?.err()).map(|missing| missing.message());
        return Err(Error::config(message!("no-model-reachable").with("missing", missing.unwrap_or("".into()))));
    }
    let configured = team.facilitator.as_ref().map(ModelRef::to_string);
    let changed =
        configured.clone().filter(|_| configured != setup.team_facilitator && may_change(None, &setup.facilitator));
    // A facilitator who sat on a participant's model moves with that participant.
    events.extend(changed.or(follower.filter(|_| configured.is_none())).map(|model| reseat(None, model)));
    Ok(events)
}

/// How the latest job of a participant, or of the facilitator, failed, if it did.
fn last_failure(meeting: &Meeting, speaker: Option<&str>) -> Option<FailureKind> {
    let (when, kind) = meeting.history.iter().rev().find_map(|timed| match &timed.event {
        Event::GaveUp { job, failure, .. } if job.speaker() == speaker && failure.kind != FailureKind::Unknown => {
            Some((timed.timestamp, Some(failure.kind)))
        }
        Event::Overview { .. } | Event::Drafted { spend: Some(_), .. } if speaker.is_none() => {
            Some((timed.timestamp, None))
        }
        _ => None,
    })?;
    let answered_since =
        meeting.entries.iter().any(|entry| Some(entry.speaker.as_str()) == speaker && entry.timestamp > Some(when));
    kind.filter(|_| !answered_since)
}

/// Another tool's meeting is drafted by the facilitator that the user has now.
fn for_foreign(meeting: &Meeting, config: &Config, team: &Team) -> Result<Vec<Event>> {
    let seated = team.participants.iter().filter(|participant| participant.is_enabled());
    let model = default_facilitator(config, team, seated.map(|participant| &participant.model))?.to_string();
    Ok(match meeting.setup() {
        Some(setup) if setup.facilitator == model => Vec::new(),
        Some(_) => vec![Event::ModelChanged { speaker: None, model, from_team: true }],
        None => vec![Event::MeetingStarted(Setup {
            format_version: FORMAT_VERSION,
            format: meeting.format.clone(),
            language: config.language.clone(),
            facilitator: model,
            ..Setup::default()
        })],
    })
}

/// The team's facilitator, or else the first of `seated` that is ready.
pub fn default_facilitator<'a>(
    config: &Config,
    team: &'a Team,
    seated: impl Iterator<Item = &'a ModelRef>,
) -> Result<&'a ModelRef> {
    let mut missing: Vec<String> = Vec::new();
    for model in seated {
        match config.target(model) {
            Ok(_) => return Ok(team.facilitator.as_ref().unwrap_or(model)),
            Err(cause) if !missing.contains(&cause.to_string()) => missing.push(cause.to_string()),
            Err(_) => {}
        }
    }
    Err(Error::config(message!("no-participant-model-ready", missing = missing.join("\n"))))
}

/// The speaker's model, or else the facilitator's.
pub(super) fn model_for<'a>(setup: &'a Setup, job: &Job) -> &'a str {
    job.speaker().and_then(|speaker| setup.seat(speaker)).map_or(&setup.facilitator, |seat| &seat.model)
}

pub(super) fn tools_of(seat: &Seat) -> Vec<Tool> {
    seat.tools.clone().unwrap_or(Tool::ALL.to_vec())
}

/// What a job requires of its worker. A task spells out its schema, so none has to be enforced.
fn required(reads: bool) -> Capabilities {
    Capabilities { images: false, schema: false, access: if reads { AccessLevel::Read } else { AccessLevel::None } }
}

/// What was asked for and the way to what will run, or why the job cannot be given to it.
pub(super) fn reach(config: &Config, model: &str, reads: bool) -> Result<(ModelRef, Target), Message> {
    let asked = model.parse().map_err(|_| message!("not-model", value = model))?;
    let target = config.target(&asked).map_err(|missing| missing.message())?;
    mismatch(&target, required(reads)).map_or(Ok((asked, target)), Err)
}

/// Refuses a seat whose worker cannot do its jobs. One that is not ready is only absent until it is.
pub fn check_workers(config: &Config, setup: &Setup) -> Result<()> {
    let unfit = setup.participants.iter().find_map(|seat| {
        let target = config.target(&seat.model.parse().ok()?).ok()?;
        mismatch(&target, required(setup.reads_project && !tools_of(seat).is_empty()))
    });
    unfit.map_or(Ok(()), |reason| Err(Error::config(reason)))
}
