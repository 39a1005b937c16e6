//! What each action comes to, or why it does not fit the meeting as it stands.

use plenum_common::{Error, ErrorCode, Result, message, say, text};

use super::{
    Abilities, Action, Stage, addressee, next,
    next::{is_drafted, round_started},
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
    let skipped = |job, reason| Event::GaveUp { job, failure: Failure::new(FailureKind::Skipped, reason), attempts: 0 };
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
            let text = user_text(say!("typed-draft"), text)? + "\n";
            return Ok(vec![Effect::SaveDraft(meeting.check(&text).markdown)]);
        }
        Action::Confirm { seen } if can.settle_draft => {
            return Ok(vec![Effect::Confirm(draft_as_seen(meeting, seen.as_deref())?)]);
        }
        Action::Continue if can.go_on => go_on(meeting, stage, &progress, can.retry),
        Action::AddRound if can.add_round => add_round(meeting, stage, &progress),
        Action::Conclude if can.settle_draft => Vec::new(),
        Action::Conclude if stage == Stage::Drafting && can.go_on => vec![Event::ConclusionRequested {}],
        // The draft of another tool's meeting may have been deleted, and only a new revision is a new job.
        Action::Conclude if can.conclude && meeting.origin == Origin::Foreign => {
            vec![Event::RevisionRequested { instruction: String::new() }]
        }
        Action::Conclude if can.conclude => vec![Event::ConclusionRequested {}],
        Action::Revise { instruction } if can.settle_draft => {
            let given = (!instruction.trim().is_empty()).then(|| user_text(say!("typed-request"), instruction));
            vec![Event::RevisionRequested { instruction: given.transpose()?.unwrap_or_default() }]
        }
        Action::Retry { speaker } if can.retry.contains(speaker) => {
            vec![Event::RetryRequested { round, speaker: speaker.clone() }]
        }
        Action::Skip { speaker } if can.skip.contains(speaker) => {
            vec![skipped(Job::Turn { round, speaker: speaker.clone() }, message!("skipped-user"))]
        }
        Action::Pause | Action::Stop => {
            let dropped = side_jobs(meeting).into_iter().filter(|_| *action == Action::Stop);
            let dropped = dropped.map(|job| skipped(job, message!("stopped-user")));
            dropped.chain((stage.is_working() && !progress.paused).then_some(Event::Paused {})).collect()
        }
        Action::ChangeModel { speaker, model } if can.reseat => vec![change_model(meeting, speaker.as_deref(), model)?],
        Action::SitOut { speaker, out } if can.reseat => {
            vec![sit_out(meeting, speaker, *out, round, can.skip.contains(speaker))?]
        }
        Action::ChangeModel { .. } | Action::SitOut { .. } => return refused(say!("refused-reseat")),
        // It goes on only when it is told to, and must not read as interrupted until then.
        Action::RaiseBudget { usd, tokens } => {
            let paused = (stage == Stage::Budget && !progress.paused).then_some(Event::Paused {});
            paused.into_iter().chain([raise_budget(meeting, *usd, *tokens)?]).collect()
        }
        Action::Rename { title } => {
            vec![Event::Renamed { title: text::shorten(&user_text(say!("typed-title"), title)?, 200) }]
        }
        Action::Feedback { .. } => return refused(say!("refused-feedback")),
        Action::Ask { .. } => return Err(Error::usage(message!("foreign-no-follow-up"))),
        Action::SignOff if meeting.origin == Origin::Foreign => {
            return Err(Error::usage(message!("foreign-no-sign-off")));
        }
        Action::SignOff => return refused(say!("refused-sign-off")),
        Action::Reopen if stage == Stage::Concluded => return Err(Error::usage(message!("foreign-no-reopen"))),
        Action::Reopen => return Err(Error::usage(message!("meeting-no-confirmed-conclusion"))),
        Action::Continue => return refused(say!("refused-continue")),
        Action::AddRound => return refused(say!("refused-add-round")),
        Action::Conclude => return refused(say!("refused-conclude")),
        Action::Revise { .. } | Action::SaveDraft { .. } => return refused(say!("refused-change-draft")),
        Action::Confirm { .. } => return refused(say!("refused-confirm")),
        Action::Retry { speaker } => return Err(Error::usage(message!("no-turn-to-retry", speaker))),
        Action::Skip { speaker } => return Err(Error::usage(message!("no-turn-to-skip", speaker))),
    };
    let resumed = (action.drives() && progress.paused).then_some(Event::Resumed {});
    Ok(resumed.into_iter().chain(events).map(Box::new).map(Effect::Record).collect())
}

fn go_on(meeting: &Meeting, stage: Stage, progress: &Progress, failed: Vec<String>) -> Vec<Event> {
    match stage {
        Stage::Checkpoint => vec![round_started(meeting, progress.round + 1, progress.length)],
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
        None => vec![Event::CycleLimitSet { cycles: round }, round_started(meeting, round, None)],
        // Concluded early, it still has the rounds that were planned.
        Some(planned) if stage == Stage::Draft && round <= planned => {
            vec![round_started(meeting, round, Some(planned))]
        }
        Some(planned) => vec![Event::RoundAdded {}, round_started(meeting, round, Some(planned + 1))],
    }
}

fn seated(meeting: &Meeting, speaker: &str) -> Result<Setup> {
    let setup = meeting.setup().filter(|setup| setup.seat(speaker).is_some());
    setup.ok_or_else(|| Error::usage(message!("no-such-participant", speaker)))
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
    let round = if is_out && has_turn_left { round } else { round + 1 };
    Ok(Event::SatOut { speaker: speaker.to_owned(), round, is_out })
}

fn raise_budget(meeting: &Meeting, usd: Option<f64>, tokens: Option<u64>) -> Result<Event> {
    let budget = meeting.budget().ok_or_else(|| Error::usage(message!("meeting-no-budget")))?;
    let spent = meeting.totals().spent();
    if usd.is_some_and(|usd| !usd.is_finite() || usd <= spent.usd) {
        return Err(Error::usage(message!("budget-below-spent-dollars", usd = format!("{:.2}", spent.usd))));
    }
    if tokens.is_some_and(|tokens| tokens <= spent.tokens) {
        return Err(Error::usage(message!("budget-below-spent-tokens", tokens = spent.tokens)));
    }
    let is_used_up = spent.tokens >= budget.tokens || meeting.limit_reached() == Some(Limit::Tokens);
    let doubled = is_used_up.then(|| spent.tokens.max(budget.tokens).saturating_mul(2));
    let tokens = tokens.or(doubled).unwrap_or(budget.tokens);
    Ok(Event::BudgetRaised(Budget { usd: usd.unwrap_or(budget.usd), tokens }))
}

/// A front end shows the draft with its flags as they are now. Without one, the user has seen the file.
fn draft_as_seen(meeting: &Meeting, seen: Option<&str>) -> Result<String> {
    let draft = meeting.draft.as_deref().unwrap_or_default();
    match seen {
        Some(seen) if seen != meeting.check(draft).markdown => {
            Err(Error::new(ErrorCode::Conflict, message!("draft-changed-elsewhere")))
        }
        seen => Ok(seen.unwrap_or(draft).to_owned()),
    }
}

fn refusal(meeting: &Meeting, stage: Stage, what: String) -> Error {
    let why = match stage {
        Stage::Concluded => say!("conclusion-already-confirmed"),
        _ if meeting.origin == Origin::NewerPlenum => say!("newer-plenum-wrote"),
        _ if meeting.contributions().next().is_none() && stage != Stage::Budget => say!("nobody-contributed-yet"),
        Stage::Unconcluded => say!("another-tool-ran"),
        Stage::Draft => say!("stopped-on-draft"),
        Stage::Budget => say!("reached-budget"),
        Stage::Drafting => say!("conclusion-not-drafted-yet"),
        _ => say!("not-reached-draft"),
    };
    Error::usage(message!("meeting-cannot", what, why))
}
