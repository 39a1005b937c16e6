//! What a report warns of. Programs rely on the kinds, and people read the messages.

use std::collections::{BTreeMap, BTreeSet};

use plenum_common::text;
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
    pub fn new(kind: WarningKind, message: impl Into<String>) -> Self {
        Self { kind, speaker: None, message: message.into(), past: false }
    }

    /// One for each attachment in which something was masked.
    pub fn of_attachments(attachments: &[Attachment]) -> impl Iterator<Item = Self> {
        let with_masks = attachments.iter().filter(|attachment| !attachment.masked.is_empty());
        with_masks.map(|Attachment { name, masked, .. }| Self::masked(&format!("the attachment {name}"), masked.iter()))
    }

    fn masked<'a>(place: &str, masked: impl ExactSizeIterator<Item = &'a Masked>) -> Self {
        const LISTED: usize = 12;
        let more = (masked.len() > LISTED).then(|| format!("and {} more", masked.len() - LISTED));
        let listed = masked.take(LISTED).map(|Masked { line, kind }| format!("line {line} ({kind})"));
        let list = listed.chain(more).collect::<Vec<_>>().join(", ");
        Self::new(WarningKind::Masked, format!("Masked in {place}: {list}. The models get the rest."))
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
        Warning::new(kind, format!("The meeting is paused. {cause}"))
    });
    let lowered = meeting.lowered_budget().map(|Budget { usd, tokens }| {
        let message =
            format!("This folder named a higher budget than yours, and keeps to your ${usd:.2} and {tokens} tokens.");
        Warning::new(WarningKind::BudgetLowered, message)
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
        let message = format!("{} ran as {model}, not as {asked}.", entry.speaker);
        let swap = Warning { speaker: Some(entry.speaker.clone()), ..Warning::new(WarningKind::ModelSwapped, message) };
        swaps.extend(Some(swap).filter(|swap| !swaps.contains(swap)));
    }
    swaps
}

fn of_facilitator(meeting: &Meeting) -> impl Iterator<Item = Warning> {
    let failed = |what: &str, reason: &plenum_common::Message| {
        Warning::new(WarningKind::FacilitatorFailed, format!("The facilitator wrote no {what}. {reason}"))
    };
    let overviews = (1..=meeting.progress().round).filter_map(move |round| {
        let phase = meeting.format.unit.phase(round);
        match meeting.overview(round)? {
            Ok(overview) => overview.unchecked.then(|| {
                let message = format!("The facilitator's reply on {phase} could not be read, and is shown unchecked.");
                Warning::new(WarningKind::Unchecked, message)
            }),
            Err(failure) => Some(failed(&format!("overview of {phase}"), &failure.reason)),
        }
    });
    overviews.chain(meeting.draft_failure().map(|failure| failed("draft", &failure.reason)))
}

fn of_draft(meeting: &Meeting, draft: Option<&Checked>) -> Vec<Warning> {
    let flagged = draft.iter().flat_map(|draft| &draft.flagged);
    let mut warnings: Vec<Warning> = flagged
        .map(|point| Warning::new(WarningKind::NoQuote, format!("No quote found: {}", text::shorten(point, 200))))
        .collect();
    if draft.is_some_and(|draft| draft.unchecked) {
        let message = "The facilitator's draft could not be read as points, and is shown unchecked.";
        warnings.push(Warning::new(WarningKind::Unchecked, message));
    }
    if meeting.is_draft_set_aside() {
        let message = "The draft was edited while a new one was being written. The edit stays, and the new one is in conclusion.draft.vN.md.";
        warnings.push(Warning::new(WarningKind::DraftSetAside, message));
    }
    warnings
}
