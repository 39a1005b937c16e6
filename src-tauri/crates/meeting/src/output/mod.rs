//! The kinds of output that a step can ask for. Each has its words, its schema, its parser and its
//! checks in one file. Doc comments on a reply's fields go to the model, in the schema.

mod ballot;
mod disputes;
mod draft;
mod kind;
mod ledger;
mod overview;
mod speech;
mod title;
mod verdict;

pub use kind::{Kind, Occasion, Output, Product};
pub use speech::summary_of;

use crate::record::{Due, Job, Meeting};

/// In the order in which a reply gives them.
static KINDS: &[Kind] = &[
    Kind::of::<speech::Speech>(),
    Kind::of::<overview::Summing>(),
    Kind::of::<disputes::Disputes>(),
    Kind::of::<ledger::Ledger>(),
    Kind::of::<verdict::Judgement>(),
    Kind::of::<title::Title>(),
    Kind::of::<draft::Draft>(),
    Kind::of::<ballot::Vote>(),
];

pub const LEDGER: &str = ledger::Ledger::NAME;
pub const VERDICT: &str = verdict::Judgement::NAME;

pub fn names(due: Due) -> impl Iterator<Item = &'static str> {
    KINDS.iter().filter(move |kind| kind.due == due).map(|kind| kind.name)
}

/// The outputs of a step that lists these.
pub fn completed(due: Due, listed: &[String]) -> Vec<String> {
    let is_listed = |kind: &Kind| listed.iter().any(|name| name == kind.name);
    let kinds = KINDS.iter().filter(|kind| kind.due == due && (kind.is_implied || is_listed(kind)));
    kinds.map(|kind| kind.name.to_owned()).collect()
}

/// The outputs that a job's reply has to hold.
pub fn of(meeting: &Meeting, job: &Job) -> Vec<&'static Kind> {
    let names = match job {
        Job::FollowUp { .. } => &completed(Due::Turn, &[]),
        Job::SignOff { .. } => &completed(Due::SignOff, &[]),
        _ => meeting.task(job).map_or(&[][..], |task| &task.outputs),
    };
    KINDS.iter().filter(|kind| names.iter().any(|name| name == kind.name)).collect()
}

/// Fails as the first output does that the reply does not hold.
pub fn read(meeting: &Meeting, job: &Job, reply: &str, is_cut: bool) -> Result<Product, String> {
    let mut product = Product::default();
    of(meeting, job).into_iter().try_for_each(|kind| (kind.keep)(reply, meeting, job, is_cut, &mut product))?;
    Ok(product)
}
