//! What each action comes to, or why it does not fit the meeting as it stands.

use plenum_common::{Error, ErrorCode, Result, message, say, text};

use super::{
    Abilities, Action, Stage, addressee, next,
    next::{following_round, is_drafted},
    side_jobs, user_text,
};
use crate::record::{
    Budget, Event, FOLLOW_UP, Failure, FailureKind, Job, Limit, Meeting, ModelRef, Origin, Progress, Setup,
};

#[derive(Debug)]
pub enum Effect {
    Record(Box<Event>),
    Feedback { phase: String, text: String },
    SaveDraft(String),
    Confirm(String),
    Reopen,
}

/// What to write for an action, or why it does not fit.
pub fn effects(meeting: &Meeting, action: &Action) -> Result<Vec<Effect>> {
    let stage = next(meeting).stage;
    let can = Abilities::of(meeting, stage);
    let progress = meeting.progress();
    let round = progress.round;
    let refused = |what: String| Err(refusal(meeting, stage, what));
    let events = match action {
        Action::Feedback { text } if can.feedback => {
            let when = if round == 0 || !can.skip.is_empty() && stage == Stage::Speaking { "during" } else { "after" };
            let phase = format!("Feedback {when} {}", meeting.format.unit.phase(round.max(1)));
            return Ok(vec![Effect::Feedback { phase, text: user_text(say!("branch-feedback"), text)? }]);
        }
        _ if let Some(limit) = meeting.limit_reached()
            && (action.is_side_job()
                || stage == Stage::Budget && matches!(action, Action::Continue | Action::AddRound)
                || stage == Stage::Draft && matches!(action, Action::Revise { .. }) && is_drafted(meeting)) =>
        {
            return Err(Error::new(ErrorCode::Budget, limit.refusal()));
        }
        Action::Ask { text } if meeting.origin == Origin::Plenum => {
            let text = user_text(say!("branch-question"), text)?;
            addressee(&meeting.setup().unwrap_or_default().participants, &text)?;
            return Ok(vec![Effect::Feedback { phase: FOLLOW_UP.to_owned(), text }]);
        }
        Action::SignOff if can.sign_off => {
            meeting.draft_digest().map(|draft| Event::SignOffRequested { draft }).into_iter().collect()
        }
        Action::FinishSideJobs => Vec::new(),
        Action::Reopen if can.reopen => return Ok(vec![Effect::Reopen]),
        Action::SaveDraft { text, seen } if can.settle_draft => {
            draft_as_seen(meeting, Some(seen))?;
            return Ok(vec![Effect::SaveDraft(
                meeting.check(&(user_text(say!("effects-draft"), text)? + "\n")).markdown,
            )]);
        }
        Action::Confirm { seen } if can.settle_draft => {
            return Ok(vec![Effect::Confirm(draft_as_seen(meeting, seen.as_deref())?)]);
        }
        Action::Continue if can.go_on => go_on(meeting, stage, &progress, can.retry),
        Action::AddRound if can.add_round => add_round(meeting, stage, &progress),
        Action::Conclude if can.settle_draft => Vec::new(),
        Action::Conclude if stage == Stage::Drafting && can.go_on => {
            vec![Event::ConclusionRequested {}]
        }
        // The draft of another tool's meeting may have been deleted, and only a new revision is a new job.
        Action::Conclude if can.conclude && meeting.origin == Origin::Foreign => {
            vec![Event::RevisionRequested { instruction: String::new() }]
        }
        Action::Conclude if can.conclude => vec![Event::ConclusionRequested {}],
        Action::Revise { instruction } if can.settle_draft => {
            let instruction = if instruction.trim().is_empty() {
                String::new()
            } else {
                user_text(say!("effects-request"), instruction)?
            };
            vec![Event::RevisionRequested { instruction }]
        }
        Action::Retry { speaker } if can.retry.contains(speaker) => {
            vec![Event::RetryRequested { round, speaker: speaker.clone() }]
        }
        Action::Skip { speaker } if can.skip.contains(speaker) => vec![Event::GaveUp {
            job: Job::Turn { round, speaker: speaker.clone() },
            failure: Failure::new(FailureKind::Skipped, message!("skipped-user")),
            attempts: 0,
        }],
        Action::Pause | Action::Stop => {
            let dropped = side_jobs(meeting).into_iter().filter(|_| *action == Action::Stop).map(|job| Event::GaveUp {
                job,
                failure: Failure::new(FailureKind::Skipped, message!("stopped-user")),
                attempts: 0,
            });
            dropped.chain((stage.is_working() && !progress.paused).then_some(Event::Paused {})).collect()
        }
        Action::ChangeModel { speaker, model } if can.reseat => vec![change_model(meeting, speaker.as_deref(), model)?],
        Action::SitOut { speaker, out } if can.reseat => {
            vec![sit_out(meeting, speaker, *out, round, can.skip.contains(speaker))?]
        }
        Action::ChangeModel { .. } | Action::SitOut { .. } => {
            return refused(say!("seats-changed"));
        }
        // It goes on only when it is told to, and must not read as interrupted until then.
        Action::RaiseBudget { usd, tokens } => {
            let paused = (stage == Stage::Budget && !progress.paused).then_some(Event::Paused {});
            paused.into_iter().chain([raise_budget(meeting, *usd, *tokens)?]).collect()
        }
        Action::Rename { title } => {
            vec![Event::Renamed { title: text::shorten(&user_text(say!("effects-title"), title)?, 200) }]
        }
        Action::Feedback { .. } => return refused(say!("take-feedback")),
        Action::Ask { .. } => {
            return Err(Error::usage(message!("plenum-did-not-run-meeting")));
        }
        Action::SignOff if meeting.origin == Origin::Foreign => {
            return Err(Error::usage(message!("plenum-did-not-run")));
        }
        Action::SignOff => return refused(say!("signed-off")),
        Action::Reopen if stage == Stage::Concluded => {
            return Err(Error::usage(message!("plenum-did-not-write")));
        }
        Action::Reopen => {
            return Err(Error::usage(message!("meeting-no-confirmed-conclusion")));
        }
        Action::Continue => return refused(say!("effects-go")),
        Action::AddRound => return refused(say!("take-another-round")),
        Action::Conclude => return refused(say!("effects-concluded")),
        Action::Revise { .. } | Action::SaveDraft { .. } => {
            return refused(say!("draft-changed"));
        }
        Action::Confirm { .. } => return refused(say!("effects-confirmed")),
        Action::Retry { speaker } => {
            return Err(Error::usage(message!("no-failed-turn-current", speaker)));
        }
        Action::Skip { speaker } => {
            return Err(Error::usage(message!("no-turn-left-current", speaker)));
        }
    };
    let resumed = (action.drives() && progress.paused).then_some(Event::Resumed {});
    Ok(resumed.into_iter().chain(events).map(Box::new).map(Effect::Record).collect())
}

fn go_on(meeting: &Meeting, stage: Stage, progress: &Progress, failed: Vec<String>) -> Vec<Event> {
    match stage {
        Stage::Checkpoint => vec![following_round(meeting, progress)],
        Stage::CycleLimit => {
            let more = meeting.setup().map_or(1, |setup| setup.max_cycles);
            vec![Event::CycleLimitSet { cycles: progress.round.saturating_add(more) }]
        }
        Stage::NobodyAnswered => {
            failed.into_iter().map(|speaker| Event::RetryRequested { round: progress.round, speaker }).collect()
        }
        _ => Vec::new(),
    }
}

fn add_round(meeting: &Meeting, stage: Stage, progress: &Progress) -> Vec<Event> {
    let round = progress.round + 1;
    match progress.length {
        None => vec![Event::CycleLimitSet { cycles: round }, following_round(meeting, progress)],
        // Concluded early, it still has the rounds that were planned.
        Some(planned) if stage == Stage::Draft && round <= planned => vec![following_round(meeting, progress)],
        Some(planned) => vec![
            Event::RoundAdded {},
            Event::RoundStarted { round, goal: meeting.format.round(round, Some(planned + 1)).turns.prompt.clone() },
        ],
    }
}

fn seated(meeting: &Meeting, speaker: &str) -> Result<Setup> {
    let setup = meeting.setup().filter(|setup| setup.seat(speaker).is_some());
    setup.ok_or_else(|| Error::usage(message!("nobody-called-takes-part", speaker)))
}

fn change_model(meeting: &Meeting, speaker: Option<&str>, model: &str) -> Result<Event> {
    speaker.map(|speaker| seated(meeting, speaker)).transpose()?;
    let model = ModelRef::given(model)?;
    Ok(Event::ModelChanged { speaker: speaker.map(str::to_owned), model: model.to_string(), from_team: false })
}

fn sit_out(meeting: &Meeting, speaker: &str, is_out: bool, round: u32, has_turn_left: bool) -> Result<Event> {
    let seats = seated(meeting, speaker)?.participants;
    let stays = |name: &String| name != speaker && !meeting.sits_out(name, round + 1);
    if is_out && !seats.iter().any(|seat| stays(&seat.display_name)) {
        return Err(Error::usage(message!("last-participant", speaker)));
    }
    Ok(Event::SatOut {
        speaker: speaker.to_owned(),
        round: if is_out && has_turn_left { round } else { round + 1 },
        is_out,
    })
}

fn raise_budget(meeting: &Meeting, usd: Option<f64>, tokens: Option<u64>) -> Result<Event> {
    let Some(budget) = meeting.budget() else {
        return Err(Error::usage(message!("meeting-no-budget")));
    };
    let spent = meeting.totals().spent();
    if usd.is_some_and(|usd| !usd.is_finite() || usd <= spent.usd) {
        return Err(Error::usage(message!("budget-must-more-than-already", usd = format!("{:.2}", spent.usd))));
    }
    if tokens.is_some_and(|tokens| tokens <= spent.tokens) {
        return Err(Error::usage(message!("budget-must-more-than", tokens = spent.tokens)));
    }
    let is_used_up = spent.tokens >= budget.tokens || meeting.limit_reached() == Some(Limit::Tokens);
    let doubled = is_used_up.then(|| spent.tokens.max(budget.tokens).saturating_mul(2));
    Ok(Event::BudgetRaised(Budget {
        usd: usd.unwrap_or(budget.usd),
        tokens: tokens.or(doubled).unwrap_or(budget.tokens),
    }))
}

/// A front end shows the draft with its flags as they are now. Without one, the user has seen the file.
fn draft_as_seen(meeting: &Meeting, seen: Option<&str>) -> Result<String> {
    let draft = meeting.draft.as_deref().unwrap_or_default();
    match seen {
        Some(seen) if seen != meeting.check(draft).markdown => {
            Err(Error::new(ErrorCode::Conflict, message!("draft-changed-elsewhere-meantime")))
        }
        seen => Ok(seen.unwrap_or(draft).to_owned()),
    }
}

fn refusal(meeting: &Meeting, stage: Stage, what: String) -> Error {
    let why = match stage {
        Stage::Concluded => say!("conclusion-already-confirmed"),
        _ if meeting.origin == Origin::NewerPlenum => say!("newer-plenum-wrote"),
        _ if meeting.contributions().next().is_none() && stage != Stage::Budget => {
            say!("nobody-contributed-yet")
        }
        Stage::Unconcluded => say!("another-tool-ran"),
        Stage::Draft => say!("stopped-draft"),
        Stage::Budget => say!("reached-budget"),
        Stage::Drafting => {
            say!("conclusion-not-drafted-yet")
        }
        _ => say!("not-reached-draft"),
    };
    Error::usage(message!("meeting-cannot", what, why))
}
