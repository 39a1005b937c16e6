//! One round of the board: a cell for each seat, and what was said beside them.

use plenum_common::text;
use plenum_meeting::{
    Absence, Attendance, Entry, Event, Failure, FollowUp, Job, Lookup, Meeting, Place, Round, Spend, Verdict, Wording,
    output,
};
use serde::Serialize;

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct RoundView {
    /// None for a phase such as `Final`, which `label` then names.
    pub number: Option<u32>,
    pub label: String,
    pub goal: Option<Wording>,
    pub takes_turns: bool,
    /// Its overview is to hold a verdict.
    pub is_judged: bool,
    /// One for each seat, in the same order.
    pub cells: Vec<Cell>,
    /// By speakers who have no seat, such as a chair.
    pub others: Vec<EntryCard>,
    pub feedback: Vec<EntryCard>,
    /// Those asked during or after this round.
    pub follow_ups: Vec<FollowUpView>,
    pub overview: Option<OverviewView>,
}

/// With neither an answer nor a failure, its job is under way or was cut off.
#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct FollowUpView {
    pub job: Job,
    pub speaker: String,
    pub question: EntryCard,
    pub answer: Option<EntryCard>,
    pub failure: Option<Failure>,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    /// Usually one. pi-brainstorm sometimes has a speaker twice in a round.
    pub entries: Vec<EntryCard>,
    pub absence: Option<Absence>,
    pub sat_out: bool,
    pub failed_attempts: Vec<FailedAttempt>,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct FailedAttempt {
    pub failure: Failure,
    pub spend: Spend,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct EntryCard {
    pub path: String,
    /// Its place among all the entries, from 1.
    pub number: u32,
    pub speaker: String,
    pub phase: String,
    pub summary: String,
    /// The summary, inline. For feedback, the start of the text itself.
    pub summary_html: String,
    pub spend: Option<Spend>,
    pub cut_short: bool,
    pub saw_summaries: u32,
    pub lookups: Vec<Lookup>,
    pub without_tools: bool,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct OverviewView {
    /// Set where the facilitator wrote none.
    pub failure: Option<Failure>,
    /// None where none is due, and where it could not be read, which counts as not converged.
    pub verdict: Option<Verdict>,
    /// The facilitator's reply could not be read, so it stands as it came, with no table.
    pub unchecked: bool,
}

impl RoundView {
    pub(super) fn new(
        meeting: &Meeting,
        attendance: &Attendance,
        follow_ups: &[FollowUp<'_>],
        round: &Round<'_>,
    ) -> Self {
        let is_paired = |entry: &Entry| {
            let mut paired = follow_ups.iter().flat_map(|asked| asked.answer.into_iter().chain([asked.question]));
            entry.place == Place::FollowUp && paired.any(|other| other.path == entry.path)
        };
        let asked_here =
            follow_ups.iter().filter(|asked| round.entries.iter().any(|entry| entry.path == asked.question.path));
        let cards = |wanted: &dyn Fn(&Entry) -> bool| -> Vec<EntryCard> {
            round
                .entries
                .iter()
                .filter(|entry| wanted(entry) && !is_paired(entry))
                .map(|entry| EntryCard::new(meeting, entry))
                .collect()
        };
        let is_seated = |entry: &Entry| attendance.seats.iter().any(|seat| seat.display_name == entry.speaker);
        let cells = attendance.seats.iter().map(|seat| {
            let name = &seat.display_name;
            let absence = attendance
                .absences
                .iter()
                .find(|absence| Some(absence.round) == round.number && absence.speaker == *name);
            let failed_attempts = meeting.events().filter_map(|event| match event {
                Event::AttemptFailed { job: Job::Turn { round: number, speaker }, failure, spend }
                    if Some(*number) == round.number && speaker == name =>
                {
                    Some(FailedAttempt { failure: failure.clone(), spend: spend.clone() })
                }
                _ => None,
            });
            Cell {
                entries: cards(&|entry| entry.speaker == *name),
                absence: absence.cloned(),
                sat_out: round.number.is_some_and(|number| meeting.sits_out(name, number)),
                failed_attempts: failed_attempts.collect(),
            }
        });
        let plan = round.number.and_then(|number| meeting.started_plan(number));
        Self {
            number: round.number,
            label: round.label.clone(),
            goal: plan.and_then(|plan| plan.goal.clone()),
            takes_turns: plan.is_some_and(|plan| plan.takes_turns),
            is_judged: plan.and_then(|plan| plan.overview.as_ref()).is_some_and(|task| task.has(output::VERDICT)),
            cells: cells.collect(),
            others: cards(&|entry| !entry.is_feedback() && !is_seated(entry)),
            feedback: cards(&Entry::is_feedback),
            follow_ups: asked_here
                .map(|asked| FollowUpView {
                    job: asked.job(),
                    speaker: asked.speaker.clone(),
                    question: EntryCard::new(meeting, asked.question),
                    answer: asked.answer.map(|answer| EntryCard::new(meeting, answer)),
                    failure: asked.failure.cloned(),
                })
                .collect(),
            overview: round.number.and_then(|number| meeting.overview(number)).map(|overview| OverviewView {
                failure: overview.err().cloned(),
                verdict: overview.ok().and_then(|overview| overview.verdict),
                unchecked: overview.is_ok_and(|overview| overview.unchecked),
            }),
        }
    }
}

impl EntryCard {
    fn new(meeting: &Meeting, entry: &Entry) -> Self {
        let is_feedback = entry.is_feedback() && entry.place != Place::Elsewhere;
        let summary =
            if is_feedback { &entry.content[..entry.content.floor_char_boundary(4000)] } else { &entry.summary };
        Self {
            path: entry.path.clone(),
            number: meeting.entries.element_offset(entry).map_or(0, |position| position as u32 + 1),
            speaker: entry.speaker.clone(),
            phase: entry.phase.clone(),
            summary: entry.summary.clone(),
            summary_html: plenum_markdown::to_inline_html(&text::shorten(summary, 600)),
            spend: entry.spend.clone(),
            cut_short: entry.cut_short,
            saw_summaries: entry.saw_summaries,
            lookups: entry.lookups.clone(),
            without_tools: entry.without_tools,
        }
    }
}
