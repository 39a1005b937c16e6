//! What each action comes to, or why it does not fit the meeting as it stands.

use super::{Abilities, Action, Stage, addressee, asides, following_round, goal_of, is_drafted, next, user_text};
use crate::{
    Error, ErrorCode, Result,
    config::ModelRef,
    language::{pick, say},
    meeting::{Budget, FOLLOW_UP, Fact, Failure, FailureKind, Job, Limit, Meeting, Origin, Progress, Setup},
    text,
};

#[derive(Debug)]
pub(crate) enum Effect {
    Record(Box<Fact>),
    Feedback { phase: String, text: String },
    SaveDraft(String),
    Confirm(String),
    Reopen,
}

/// What to write for an action, or why it does not fit.
pub(crate) fn effects(meeting: &Meeting, action: &Action) -> Result<Vec<Effect>> {
    let stage = next(meeting).stage;
    let can = Abilities::of(meeting, stage);
    let progress = meeting.progress();
    let round = progress.round;
    let refused = |what: &str| Err(refusal(meeting, stage, what));
    let facts = match action {
        Action::Feedback { text } if can.feedback => {
            let when = if round == 0 || !can.skip.is_empty() && stage == Stage::Speaking { "during" } else { "after" };
            let phase = format!("Feedback {when} {}", meeting.kind.phase(round.max(1)));
            return Ok(vec![Effect::Feedback { phase, text: user_text(pick("feedback", "反馈"), text)? }]);
        }
        _ if let Some(limit) = meeting.limit_reached()
            && (action.is_aside()
                || stage == Stage::Budget && matches!(action, Action::Continue | Action::AddRound)
                || stage == Stage::Draft && matches!(action, Action::Revise { .. }) && is_drafted(meeting)) =>
        {
            return Err(Error::new(ErrorCode::Budget, limit.refusal()));
        }
        Action::Ask { text } if meeting.origin == Origin::Plenum => {
            let text = user_text(pick("question", "问题"), text)?;
            addressee(&meeting.setup().unwrap_or_default().participants, &text)?;
            return Ok(vec![Effect::Feedback { phase: FOLLOW_UP.to_owned(), text }]);
        }
        Action::SignOff if can.sign_off => {
            meeting.draft_digest().map(|draft| Fact::SignOffRequested { draft }).into_iter().collect()
        }
        Action::FinishAsides => Vec::new(),
        Action::Reopen if can.reopen => return Ok(vec![Effect::Reopen]),
        Action::SaveDraft { text, seen } if can.settle_draft => {
            draft_as_seen(meeting, Some(seen))?;
            return Ok(vec![Effect::SaveDraft(
                meeting.check(&(user_text(pick("draft", "草稿"), text)? + "\n")).markdown,
            )]);
        }
        Action::Confirm { seen } if can.settle_draft => {
            return Ok(vec![Effect::Confirm(draft_as_seen(meeting, seen.as_deref())?)]);
        }
        Action::Continue if can.go_on => go_on(meeting, stage, &progress, can.retry),
        Action::AddRound if can.add_round => add_round(meeting, stage, &progress),
        Action::Conclude if can.settle_draft => Vec::new(),
        Action::Conclude if stage == Stage::Drafting && can.go_on => {
            vec![Fact::ConclusionRequested {}]
        }
        // A guest's draft may have been deleted, and only a new revision is a new job.
        Action::Conclude if can.conclude && meeting.origin == Origin::Foreign => {
            vec![Fact::RevisionRequested { instruction: String::new() }]
        }
        Action::Conclude if can.conclude => vec![Fact::ConclusionRequested {}],
        Action::Revise { instruction } if can.settle_draft => {
            let instruction = if instruction.trim().is_empty() {
                String::new()
            } else {
                user_text(pick("request", "修订要求"), instruction)?
            };
            vec![Fact::RevisionRequested { instruction }]
        }
        Action::Retry { speaker } if can.retry.contains(speaker) => {
            vec![Fact::RetryRequested { round, speaker: speaker.clone() }]
        }
        Action::Skip { speaker } if can.skip.contains(speaker) => vec![Fact::GaveUp {
            job: Job::Turn { round, speaker: speaker.clone() },
            failure: Failure::new(FailureKind::Skipped, pick("Skipped by the user.", "已由用户跳过。")),
            attempts: 0,
        }],
        Action::Pause | Action::Stop => {
            let dropped = asides(meeting).into_iter().filter(|_| *action == Action::Stop).map(|job| Fact::GaveUp {
                job,
                failure: Failure::new(FailureKind::Skipped, pick("Stopped by the user.", "已由用户停止。")),
                attempts: 0,
            });
            dropped.chain((stage.is_working() && !progress.paused).then_some(Fact::Paused {})).collect()
        }
        Action::ChangeModel { speaker, model } if can.reseat => vec![change_model(meeting, speaker.as_deref(), model)?],
        Action::SitOut { speaker, out } if can.reseat => {
            vec![sit_out(meeting, speaker, *out, round, can.skip.contains(speaker))?]
        }
        Action::ChangeModel { .. } | Action::SitOut { .. } => {
            return refused(pick("have its seats changed", "调整席位"));
        }
        // It goes on only when it is told to, and must not read as interrupted until then.
        Action::RaiseBudget { usd, tokens } => {
            let paused = (stage == Stage::Budget && !progress.paused).then_some(Fact::Paused {});
            paused.into_iter().chain([raise_budget(meeting, *usd, *tokens)?]).collect()
        }
        Action::Rename { title } => {
            vec![Fact::Renamed { title: text::shorten(&user_text(pick("title", "标题"), title)?, 200) }]
        }
        Action::Feedback { .. } => return refused(pick("take feedback", "接收反馈")),
        Action::Ask { .. } => {
            return Err(Error::usage(pick(
                "Plenum did not run this meeting. Branch it to ask a follow-up.",
                "这场会议不是 Plenum 主持的。请先建立分支，再追问。",
            )));
        }
        Action::SignOff if meeting.origin == Origin::Foreign => {
            return Err(Error::usage(pick(
                "Plenum did not run this meeting, so it has nobody to ask. Branch it first.",
                "这场会议不是 Plenum 主持的，没有可询问的参与者。请先建立分支。",
            )));
        }
        Action::SignOff => return refused(pick("be signed off", "会签")),
        Action::Reopen if stage == Stage::Concluded => {
            return Err(Error::usage(pick(
                "Plenum did not write this conclusion, and leaves it as it is. Branch the meeting to go on.",
                "这份结论不是 Plenum 写的，因此保持原样。如需继续，请建立分支。",
            )));
        }
        Action::Reopen => {
            return Err(Error::usage(pick(
                "This meeting has no confirmed conclusion to reopen.",
                "这场会议没有可重新打开的已确认结论。",
            )));
        }
        Action::Continue => return refused(pick("go on", "继续")),
        Action::AddRound => return refused(pick("take another round", "增加一轮")),
        Action::Conclude => return refused(pick("be concluded", "得出结论")),
        Action::Revise { .. } | Action::SaveDraft { .. } => {
            return refused(pick("have its draft changed", "修改草稿"));
        }
        Action::Confirm { .. } => return refused(pick("be confirmed", "确认结论")),
        Action::Retry { speaker } => {
            return Err(Error::usage(say!(
                "{speaker} has no failed turn in the current round.",
                "{speaker} 本轮没有失败的发言。"
            )));
        }
        Action::Skip { speaker } => {
            return Err(Error::usage(say!(
                "{speaker} has no turn left in the current round.",
                "{speaker} 本轮已没有待完成的发言。"
            )));
        }
    };
    let resumed = (action.drives() && progress.paused).then_some(Fact::Resumed {});
    Ok(resumed.into_iter().chain(facts).map(Box::new).map(Effect::Record).collect())
}

fn go_on(meeting: &Meeting, stage: Stage, progress: &Progress, failed: Vec<String>) -> Vec<Fact> {
    match stage {
        Stage::Checkpoint => vec![following_round(meeting, progress)],
        Stage::CycleLimit => {
            let more = meeting.setup().map_or(1, |setup| setup.max_cycles);
            vec![Fact::CycleLimitSet { cycles: progress.round.saturating_add(more) }]
        }
        Stage::NobodyAnswered => {
            failed.into_iter().map(|speaker| Fact::RetryRequested { round: progress.round, speaker }).collect()
        }
        _ => Vec::new(),
    }
}

fn add_round(meeting: &Meeting, stage: Stage, progress: &Progress) -> Vec<Fact> {
    let round = progress.round + 1;
    match progress.planned_rounds() {
        None => vec![Fact::CycleLimitSet { cycles: round }, following_round(meeting, progress)],
        // Concluded early, it still has the rounds that were planned.
        Some(planned) if stage == Stage::Draft && round <= planned => vec![following_round(meeting, progress)],
        Some(planned) => vec![
            Fact::RoundAdded {},
            Fact::RoundStarted { round, goal: goal_of(meeting.kind, round, Some(planned + 1)) },
        ],
    }
}

fn seated(meeting: &Meeting, speaker: &str) -> Result<Setup> {
    let setup = meeting.setup().filter(|setup| setup.seat(speaker).is_some());
    setup.ok_or_else(|| {
        Error::usage(say!(
            "Nobody called {speaker} takes part in this meeting.",
            "这场会议没有名为 {speaker} 的参与者。"
        ))
    })
}

fn change_model(meeting: &Meeting, speaker: Option<&str>, model: &str) -> Result<Fact> {
    speaker.map(|speaker| seated(meeting, speaker)).transpose()?;
    let model = ModelRef::given(model)?;
    Ok(Fact::ModelChanged { speaker: speaker.map(str::to_owned), model: model.to_string(), from_team: false })
}

fn sit_out(meeting: &Meeting, speaker: &str, is_out: bool, round: u32, has_turn_left: bool) -> Result<Fact> {
    let seats = seated(meeting, speaker)?.participants;
    let stays = |name: &String| name != speaker && !meeting.sits_out(name, round + 1);
    if is_out && !seats.iter().any(|seat| stays(&seat.display_name)) {
        return Err(Error::usage(say!(
            "{speaker} is the last participant. Conclude the meeting instead.",
            "{speaker} 是最后一位参与者，请改为结束会议。"
        )));
    }
    Ok(Fact::SatOut {
        speaker: speaker.to_owned(),
        round: if is_out && has_turn_left { round } else { round + 1 },
        is_out,
    })
}

fn raise_budget(meeting: &Meeting, usd: Option<f64>, tokens: Option<u64>) -> Result<Fact> {
    let Some(budget) = meeting.budget() else {
        return Err(Error::usage(pick(
            "This meeting has no budget: Plenum did not run it.",
            "这场会议不是 Plenum 主持的，因此没有预算。",
        )));
    };
    let spent = meeting.totals().spent();
    if usd.is_some_and(|usd| !usd.is_finite() || usd <= spent.usd) {
        return Err(Error::usage(say!(
            "The budget must be more than the ${:.2} already spent.",
            "预算必须高于已花费的 ${:.2}。",
            spent.usd
        )));
    }
    if tokens.is_some_and(|tokens| tokens <= spent.tokens) {
        return Err(Error::usage(say!(
            "The budget must be more than the {} tokens already spent.",
            "预算必须高于已用的 {} 个 token。",
            spent.tokens
        )));
    }
    let is_used_up = spent.tokens >= budget.tokens || meeting.limit_reached() == Some(Limit::Tokens);
    let doubled = is_used_up.then(|| spent.tokens.max(budget.tokens).saturating_mul(2));
    Ok(Fact::BudgetRaised(Budget {
        usd: usd.unwrap_or(budget.usd),
        tokens: tokens.or(doubled).unwrap_or(budget.tokens),
    }))
}

/// A front end shows the draft with its flags as they are now. Without one, the user has seen the file.
fn draft_as_seen(meeting: &Meeting, seen: Option<&str>) -> Result<String> {
    let draft = meeting.draft.as_deref().unwrap_or_default();
    match seen {
        Some(seen) if seen != meeting.check(draft).markdown => Err(Error::new(
            ErrorCode::Conflict,
            pick(
                "The draft was changed elsewhere in the meantime. Read it again first.",
                "草稿已在别处被修改，请先重新阅读。",
            ),
        )),
        seen => Ok(seen.unwrap_or(draft).to_owned()),
    }
}

fn refusal(meeting: &Meeting, stage: Stage, what: &str) -> Error {
    let why = match stage {
        Stage::Concluded => pick("its conclusion is already confirmed. Reopen it first", "结论已经确认，请先重新打开"),
        _ if meeting.origin == Origin::NewerPlenum => pick(
            "a newer Plenum wrote it. Update Plenum to go on with it",
            "它由更新版本的 Plenum 写入，请升级后再继续",
        ),
        _ if meeting.contributions().next().is_none() && stage != Stage::Budget => {
            pick("nobody has contributed yet", "还没有人发言")
        }
        Stage::Unconcluded => pick(
            "another tool ran it. Plenum can only draft its conclusion (resume it with --conclude)",
            "它由其他工具主持，Plenum 只能为它起草结论",
        ),
        Stage::Draft => pick(
            "it has stopped on its draft. Confirm the draft, or ask for a revision",
            "它已停在草稿阶段，请确认草稿或要求修订",
        ),
        Stage::Budget => pick(
            "it has reached its budget. Raise the budget, or conclude it",
            "它已达到预算，请提高预算或直接得出结论",
        ),
        Stage::Drafting => {
            pick("its conclusion is not drafted yet. Let the draft finish first", "结论还在起草，请等待完成")
        }
        _ => pick(
            "it has not reached its draft. Resume it, or conclude it early, first",
            "它还没有草稿，请先继续会议或提前结束",
        ),
    };
    Error::usage(say!("This meeting cannot {what}: {why}.", "这场会议无法{what}：{why}。"))
}
