//! Turns what a model or the user did into what is written to the folder.

use plenum_common::Result;
use plenum_meeting::{Ballot, Entry, FOLLOW_UP, Event, Failure, FailureKind, Job, Overview, Spend, USER, prompt::{self, ConclusionReply, OverviewReply, SignOffReply}, protocol::Effect};
use plenum_store::Writer;

use super::{
    attempts::{Answered, Report},
    halt,
};

pub(super) fn effect(writer: &mut Writer, effect: Effect) -> Result<()> {
    match effect {
        Effect::Record(event) => writer.record(*event),
        Effect::Feedback { phase, text } => {
            let summary = prompt::summary_of(&text);
            writer.add_entry(Entry { speaker: USER.to_owned(), phase, summary, content: text, ..Entry::default() })
        }
        Effect::SaveDraft(text) => writer.save_draft(text),
        Effect::Confirm(text) => writer.confirm(text),
        Effect::Reopen => writer.reopen(),
    }
}

pub(super) fn report(writer: &mut Writer, job: Job, report: Report) -> Result<()> {
    match report {
        Report::AttemptFailed(failure, spend) => writer.record(Event::AttemptFailed { job, failure, spend }),
        Report::GaveUp { failure, .. } if halt::is_network_lost(writer.meeting(), &job, &failure) => {
            writer.record(Event::Halted { cause: failure.reason, is_network: true })
        }
        Report::GaveUp { failure, attempts } => {
            writer.record(Event::GaveUp { job: job.clone(), failure, attempts })?;
            if matches!(job, Job::Conclusion { .. }) && writer.meeting().draft.is_none() {
                draft(writer, job, &prompt::draft::Body::plain(prompt::draft::last_positions(writer.meeting())), None)?;
            }
            Ok(())
        }
        // What the user asked for just now fails, and can be asked for again. The rounds wait.
        Report::OverBudget(limit)
            if job.is_side_job() || matches!(job, Job::Conclusion { .. }) && writer.meeting().progress().concluding =>
        {
            self::report(
                writer,
                job,
                Report::GaveUp { failure: Failure::new(FailureKind::Budget, limit.refusal()), attempts: 0 },
            )
        }
        Report::OverBudget(_) if writer.meeting().limit_reached().is_some() => Ok(()),
        Report::OverBudget(limit) => writer.record(Event::BudgetReached { limit }),
        Report::Answered(answered) => answer(writer, job, answered),
    }
}

fn answer(writer: &mut Writer, job: Job, answered: Answered) -> Result<()> {
    let Answered { answer, spend, saw_summaries, without_tools } = answered;
    let meeting = writer.meeting();
    let noted = |text: &str| plenum_render::with_limits_noted(meeting, text, answer.cut_short, saw_summaries);
    match &job {
        Job::Turn { speaker, .. } | Job::FollowUp { speaker, .. } => {
            let (content, summary) = prompt::read_contribution(&answer.text);
            let phase =
                if let Job::Turn { round, .. } = job { meeting.kind.phase(round) } else { FOLLOW_UP.to_owned() };
            writer.add_entry(Entry {
                speaker: speaker.clone(),
                phase,
                summary,
                content,
                spend: Some(spend),
                cut_short: answer.cut_short,
                saw_summaries,
                lookups: answer.lookups,
                without_tools,
                ..Entry::default()
            })
        }
        Job::Overview { round, .. } => {
            let reply = OverviewReply::parse(&answer.text, meeting.kind).ok();
            let title = reply.as_ref().and_then(OverviewReply::title).filter(|_| meeting.wants_title());
            let unread = || Overview {
                text: plenum_markdown::close_fence(&answer.text).into_owned(),
                unchecked: true,
                ..Overview::default()
            };
            let overview = reply.map_or_else(unread, |reply| reply.into_overview(meeting, *round));
            writer.record(Event::Overview {
                overview: Overview { text: noted(&overview.text), ..overview },
                job,
                spend,
            })?;
            title.map_or(Ok(()), |title| writer.record(Event::Renamed { title }))
        }
        Job::Conclusion { .. } => {
            let mut body = match ConclusionReply::parse(&answer.text) {
                Ok(reply) => prompt::draft::Body::cited(meeting, &reply, answer.cut_short),
                Err(_) => prompt::draft::Body::unchecked(meeting, &answer.text),
            };
            body.limits = noted("");
            draft(writer, job, &body, Some(spend))
        }
        Job::SignOff { speaker, .. } => {
            let unread = |_| Ballot { endorses: None, reason: answer.text.clone(), strongest: None };
            let ballot =
                SignOffReply::parse(&answer.text).map_or_else(unread, |reply| reply.into_ballot(meeting, speaker));
            writer.record(Event::SignedOff { job, ballot, spend })
        }
    }
}

fn draft(writer: &mut Writer, job: Job, body: &prompt::draft::Body, spend: Option<Spend>) -> Result<()> {
    let began_from = writer.drafting_from.take();
    let is_readable = writer.reload_draft().is_ok();
    let (text, current) = (prompt::draft::framed_draft(writer.meeting(), body), writer.meeting().draft.clone());
    // The facilitator has not seen an edit made while it wrote, so its draft must not replace that.
    let set_aside = !is_readable || current != began_from;
    let replaced = current.filter(|_| !set_aside);
    if let Some(edit) = replaced.as_deref().filter(|draft| !writer.meeting().has_drafted(draft)) {
        writer.keep_version("conclusion.draft", edit.as_bytes())?;
    }
    writer.record(Event::Drafted { job, text: text.clone(), replaced, set_aside, spend })?;
    if set_aside { writer.keep_version("conclusion.draft", text.as_bytes()) } else { writer.save_draft(text) }
}
