//! Turns what a model or the user did into what is written to the folder.

use plenum_common::Result;
use plenum_meeting::{
    Ballot, Entry, Event, FOLLOW_UP, Failure, FailureKind, Job, Meeting, Overview, Spend, USER, Words, draft,
    output::{self, Product},
    protocol::Effect,
};
use plenum_store::Writer;

use crate::{
    attempts::{Answered, Report},
    seating,
};

pub(super) fn effect(writer: &mut Writer, effect: Effect) -> Result<()> {
    match effect {
        Effect::Record(event) => writer.record(*event),
        Effect::Feedback { phase, text } => {
            let summary = output::summary_of(&text);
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
        Report::GaveUp { failure, .. } if is_network_lost(writer.meeting(), &job, &failure) => {
            writer.record(Event::Halted { cause: failure.reason, is_network: true })
        }
        Report::GaveUp { failure, attempts } => {
            writer.record(Event::GaveUp { job: job.clone(), failure, attempts })?;
            if matches!(job, Job::Conclusion { .. }) && writer.meeting().draft.is_none() {
                draft(writer, job, &draft::Body::plain(draft::last_positions(writer.meeting())), None)?;
            }
            Ok(())
        }
        // What the user asked for just now fails, and can be asked for again. The rounds wait.
        Report::OverBudget(limit)
            if job.is_side_job() || matches!(job, Job::Conclusion { .. }) && writer.meeting().progress().concluding =>
        {
            let failure = Failure::new(FailureKind::Budget, limit.refusal());
            self::report(writer, job, Report::GaveUp { failure, attempts: 0 })
        }
        Report::OverBudget(_) if writer.meeting().limit_reached().is_some() => Ok(()),
        Report::OverBudget(limit) => writer.record(Event::BudgetReached { limit }),
        Report::Answered(answered) => answer(writer, job, answered),
    }
}

fn answer(writer: &mut Writer, job: Job, answered: Answered) -> Result<()> {
    let Answered { answer, spend, saw_summaries, without_tools } = answered;
    let meeting = writer.meeting();
    let noted = |text: &str| Words::of(meeting).with_limits_noted(text, answer.cut_short, saw_summaries);
    let product = output::read(meeting, &job, &answer.text, answer.cut_short);
    match &job {
        Job::Turn { speaker, .. } | Job::FollowUp { speaker, .. } => {
            let Product { text: content, summary, .. } = product.unwrap_or_default();
            let phase =
                if let Job::Turn { round, .. } = job { meeting.format.unit.phase(round) } else { FOLLOW_UP.to_owned() };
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
        Job::Overview { .. } => {
            let Product { text, title, overview, .. } = product.unwrap_or_else(|_| Product {
                text: answer.text.clone(),
                overview: Overview { unchecked: true, ..Overview::default() },
                ..Product::default()
            });
            writer.record(Event::Overview { overview: Overview { text: noted(&text), ..overview }, job, spend })?;
            title.map_or(Ok(()), |title| writer.record(Event::Renamed { title }))
        }
        Job::Conclusion { .. } => {
            let body = match product {
                Ok(Product { text, footnotes, .. }) => draft::Body { text, footnotes, limits: noted("") },
                Err(_) => draft::Body { limits: noted(""), ..draft::Body::unchecked(meeting, &answer.text) },
            };
            draft(writer, job, &body, Some(spend))
        }
        Job::SignOff { .. } => {
            let unread = Ballot { endorses: None, reason: answer.text, strongest: None };
            let ballot = product.ok().and_then(|product| product.ballot).unwrap_or(unread);
            writer.record(Event::SignedOff { job, ballot, spend })
        }
    }
}

fn draft(writer: &mut Writer, job: Job, body: &draft::Body, spend: Option<Spend>) -> Result<()> {
    let began_from = writer.drafting_from.take();
    let is_readable = writer.reload_draft().is_ok();
    let (text, current) = (draft::framed_draft(writer.meeting(), body), writer.meeting().draft.clone());
    // The facilitator has not seen an edit made while it wrote, so its draft must not replace that.
    let set_aside = !is_readable || current != began_from;
    let replaced = current.filter(|_| !set_aside);
    if let Some(edit) = replaced.as_deref().filter(|draft| !writer.meeting().has_drafted(draft)) {
        writer.keep_version("conclusion.draft", edit.as_bytes())?;
    }
    writer.record(Event::Drafted { job, text: text.clone(), replaced, set_aside, spend })?;
    if set_aside { writer.keep_version("conclusion.draft", text.as_bytes()) } else { writer.save_draft(text) }
}

/// Tells a lost network, which pauses a meeting, from a participant that is down, which does not.
/// Only a provider that has answered in this meeting can have been lost: any other may never have been there.
fn is_network_lost(meeting: &Meeting, job: &Job, failure: &Failure) -> bool {
    let Some(setup) = meeting.setup().filter(|setup| !job.is_side_job() && !setup.participants.is_empty()) else {
        return false;
    };
    let provider = |model: &'_ str| model.split('/').next().map(str::to_owned);
    let failed = provider(seating::model_for(&setup, job));
    let overviews = meeting.events().filter_map(|event| match event {
        Event::Overview { spend, .. } => Some(spend),
        _ => None,
    });
    let mut answers = meeting.entries.iter().filter_map(|entry| entry.spend.as_ref()).chain(overviews);
    let is_everyones = setup.participants.iter().all(|seat| provider(&seat.model) == failed);
    (failure.kind == FailureKind::Offline || failure.kind == FailureKind::Unreachable && is_everyones)
        && answers.any(|spend| provider(&spend.model) == failed)
}
