//! What a report warns of. Programs rely on the kinds, and people read the messages.

use std::collections::{BTreeMap, BTreeSet};

use plenum_common::{say, text};
use plenum_meeting::{Attachment, Attendance, Budget, Checked, Masked, Meeting, Spend};
use serde::Serialize;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Warning {
    pub kind: WarningKind,
    pub speaker: Option<String>,
    pub message: String,
    /// The participant has answered since.
    pub past: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum WarningKind {
    ConsecutiveFailures,
    FacilitatorFailed,
    ModelSwapped,
    Damage,
    NoQuote,
    Unchecked,
    NoAccess,
    DraftSetAside,
    WriteFailed,
    NetworkLost,
    BudgetLowered,
    Masked,
}

impl Warning {
    pub fn new(kind: WarningKind, message: impl ToString) -> Self {
        Self { kind, speaker: None, message: message.to_string(), past: false }
    }

    /// One for each attachment in which something was masked.
    pub fn of_attachments(attachments: &[Attachment]) -> impl Iterator<Item = Self> {
        let with_masks = attachments.iter().filter(|attachment| !attachment.masked.is_empty());
        with_masks.map(|Attachment { name, masked, .. }| Self::masked(&say!("masked-attachment", name), masked.iter()))
    }

    fn masked<'a>(place: &str, masked: impl ExactSizeIterator<Item = &'a Masked>) -> Self {
        const LISTED: usize = 12;
        let more = (masked.len() > LISTED).then(|| say!("masked-more", more = masked.len() - LISTED));
        let listed = masked.take(LISTED).map(|Masked { line, kind }| say!("masked-line", line, kind));
        let list = listed.chain(more).collect::<Vec<_>>().join(&say!("list-separator"));
        Self::new(WarningKind::Masked, say!("warning-masked", place, list))
    }
}

pub(super) fn all(meeting: &Meeting, attendance: &Attendance, draft: Option<&Checked>) -> Vec<Warning> {
    let streaks = attendance.streaks.iter().map(|streak| Warning {
        kind: WarningKind::ConsecutiveFailures,
        speaker: Some(streak.last.speaker.clone()),
        message: streak.message().to_string(),
        past: streak.back_in.is_some(),
    });
    let damage = meeting.damage.iter().map(|message| Warning::new(WarningKind::Damage, message));
    let halt = meeting.progress().halted.map(|(cause, is_network)| {
        let kind = if is_network { WarningKind::NetworkLost } else { WarningKind::WriteFailed };
        Warning::new(kind, say!("warning-paused", cause))
    });
    let lowered = meeting.lowered_budget().map(|Budget { usd, tokens }| {
        Warning::new(WarningKind::BudgetLowered, say!("warning-budget-lowered", usd = format!("{usd:.2}"), tokens))
    });
    streaks
        .chain(lowered)
        .chain(swaps(meeting))
        .chain(of_facilitator(meeting))
        .chain(damage)
        .chain(of_draft(meeting, draft))
        .chain(halt)
        .chain(masks(meeting))
        .collect()
}

/// One for each file, however often it was looked at.
fn masks(meeting: &Meeting) -> Vec<Warning> {
    let mut files = BTreeMap::<&str, BTreeSet<&Masked>>::new();
    for found in meeting.entries.iter().flat_map(|entry| &entry.lookups).flat_map(|lookup| &lookup.masked) {
        files.entry(&found.file).or_default().extend(&found.masked);
    }
    let looked_up = files.into_iter().map(|(file, masked)| Warning::masked(file, masked.into_iter()));
    Warning::of_attachments(&meeting.setup().unwrap_or_default().attachments).chain(looked_up).collect()
}

fn swaps(meeting: &Meeting) -> Vec<Warning> {
    let mut swaps = Vec::new();
    for entry in &meeting.entries {
        let Some(Spend { model, asked: Some(asked), .. }) = &entry.spend else { continue };
        let message = say!("warning-model-swapped", speaker = entry.speaker, model, asked);
        let swap = Warning { speaker: Some(entry.speaker.clone()), ..Warning::new(WarningKind::ModelSwapped, message) };
        swaps.extend(Some(swap).filter(|swap| !swaps.contains(swap)));
    }
    swaps
}

fn of_facilitator(meeting: &Meeting) -> impl Iterator<Item = Warning> {
    let failed = |message| Warning::new(WarningKind::FacilitatorFailed, message);
    let overviews = (1..=meeting.progress().round).filter_map(move |round| {
        let phase = || say!("phase-name", unit = text::name_of(meeting.format.unit), round);
        match meeting.overview(round)? {
            Ok(overview) if !overview.unchecked => None,
            Ok(_) => Some(Warning::new(WarningKind::Unchecked, say!("warning-overview-unchecked", phase = phase()))),
            Err(failure) => Some(failed(say!("warning-no-overview", phase = phase(), reason = failure.reason))),
        }
    });
    overviews.chain(meeting.draft_failure().map(|failure| failed(say!("warning-no-draft", reason = failure.reason))))
}

fn of_draft(meeting: &Meeting, draft: Option<&Checked>) -> Vec<Warning> {
    let no_quote = |point: &String| say!("warning-no-quote", point = text::shorten(point, 200));
    let flagged = draft.iter().flat_map(|draft| &draft.flagged).map(|point| (WarningKind::NoQuote, no_quote(point)));
    let is_unchecked = draft.is_some_and(|draft| draft.unchecked);
    flagged
        .chain(is_unchecked.then(|| (WarningKind::Unchecked, say!("warning-draft-unchecked"))))
        .chain(meeting.is_draft_set_aside().then(|| (WarningKind::DraftSetAside, say!("warning-draft-set-aside"))))
        .map(|(kind, message)| Warning::new(kind, message))
        .collect()
}
