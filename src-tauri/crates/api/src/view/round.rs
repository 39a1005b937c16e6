//! One round of the board: each seat's turn, and what was said beside them.

use std::collections::HashSet;

use plenum_common::text;
use plenum_meeting::{
    Absence, Attendance, Entry, Event, Failure, FollowUp, Job, Lookup, Meeting, Place, Round, Spend, Tool, Verdict,
    Wording, output, protocol::Abilities,
};
use serde::Serialize;

use super::{
    byline::{Byline, Phase},
    figures::Figure,
};

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct RoundView {
    /// None for a phase such as `Final`.
    pub number: Option<u32>,
    /// As the folder spells it.
    #[serde(skip)]
    pub label: String,
    pub phase: Phase,
    pub goal: Option<Wording>,
    pub takes_turns: bool,
    /// Its overview is to hold a verdict.
    pub is_judged: bool,
    /// In the order of reading: seat by seat, then the other parts. pi-brainstorm may give a seat two.
    pub turns: Vec<TurnView>,
    /// Those asked during or after this round.
    pub follow_ups: Vec<FollowUpView>,
    pub overview: Option<OverviewView>,
}

/// With neither an answer nor a failure, its job is under way or was cut off.
#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct FollowUpView {
    pub speaker: String,
    /// The path of its entry among the turns, as is `answer`.
    pub question: String,
    pub answer: Option<String>,
    pub failure: Option<Failure>,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct TurnView {
    pub speaker: String,
    pub part: Part,
    pub state: TurnState,
    pub failed_attempts: Vec<FailedAttempt>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Seated,
    /// By a speaker who has no seat, such as a chair.
    Unseated,
    Feedback,
    /// A question or its answer, which is not its speaker's turn in the round.
    FollowUp,
}

/// Where several hold, it is the first of them.
#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum TurnState {
    Written { entry: Box<EntryCard> },
    Owed,
    Absent { absence: Absence, can_retry: bool },
    SatOut,
    Empty,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct FailedAttempt {
    pub failure: Failure,
    pub spend: Spend,
    pub tokens: Option<Figure>,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct EntryCard {
    pub path: String,
    /// Its place among all the entries, from 1.
    pub number: u32,
    pub byline: Byline,
    #[serde(skip)]
    pub summary: String,
    /// The summary, inline. For feedback, the start of the text itself.
    pub summary_html: String,
    pub spend: Option<Spend>,
    pub tokens: Option<Figure>,
    pub cut_short: bool,
    pub saw_summaries: u32,
    pub lookups: Vec<Lookup>,
    /// Among the lookups that were not refused, as is `searches`.
    pub files_read: usize,
    pub searches: usize,
    pub refusals: usize,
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
        (current, can): (u32, &Abilities),
    ) -> Self {
        let is_paired = |entry: &Entry| {
            let mut paired = follow_ups.iter().flat_map(|asked| asked.answer.into_iter().chain([asked.question]));
            entry.place == Place::FollowUp && paired.any(|other| other.path == entry.path)
        };
        let asked_here =
            follow_ups.iter().filter(|asked| round.entries.iter().any(|entry| entry.path == asked.question.path));
        let entries = round.entries.iter().copied().filter(|entry| !is_paired(entry));
        let written = |entry: &Entry| TurnState::Written { entry: Box::new(EntryCard::new(meeting, entry)) };
        let unwritten = |name: &String| {
            let Some(number) = round.number else { return TurnState::Empty };
            let is_among = |names: &[String]| number == current && names.contains(name);
            match attendance.absences.iter().find(|absence| absence.round == number && absence.speaker == *name) {
                _ if is_among(&can.skip) => TurnState::Owed,
                Some(absence) => TurnState::Absent { absence: absence.clone(), can_retry: is_among(&can.retry) },
                None if meeting.sits_out(name, number) => TurnState::SatOut,
                None => TurnState::Empty,
            }
        };
        let mut turns = Vec::new();
        for name in attendance.seats.iter().map(|seat| &seat.display_name) {
            let failed = meeting.events().filter_map(|event| match event {
                Event::AttemptFailed { job: Job::Turn { round: number, speaker }, failure, spend }
                    if Some(*number) == round.number && speaker == name =>
                {
                    let (failure, tokens) = (failure.clone(), Figure::tokens_of(spend));
                    Some(FailedAttempt { failure, spend: spend.clone(), tokens })
                }
                _ => None,
            });
            let failed_attempts = failed.collect();
            let turn = TurnView { speaker: name.clone(), part: Part::Seated, state: unwritten(name), failed_attempts };
            let own = entries.clone().filter(|entry| entry.speaker == *name);
            let own: Vec<_> = own.map(|entry| TurnView { state: written(entry), ..turn.clone() }).collect();
            turns.extend(if own.is_empty() { vec![turn] } else { own });
        }
        let is_seated = |entry: &Entry| attendance.seats.iter().any(|seat| seat.display_name == entry.speaker);
        let unseated = entries.clone().filter(|entry| !entry.is_feedback() && !is_seated(entry));
        let asked = asked_here.clone().flat_map(|asked| [asked.question].into_iter().chain(asked.answer));
        let beside = (unseated.map(|entry| (entry, Part::Unseated)))
            .chain(entries.filter(|entry| entry.is_feedback()).map(|entry| (entry, Part::Feedback)))
            .chain(asked.map(|entry| (entry, Part::FollowUp)));
        for (entry, part) in beside {
            let speaker = entry.speaker.clone();
            turns.push(TurnView { speaker, part, state: written(entry), failed_attempts: Vec::new() });
        }
        let follow_ups = asked_here.map(|asked| FollowUpView {
            speaker: asked.speaker.clone(),
            question: asked.question.path.clone(),
            answer: asked.answer.map(|answer| answer.path.clone()),
            failure: asked.failure.cloned(),
        });
        let plan = round.number.and_then(|number| meeting.started_plan(number));
        Self {
            number: round.number,
            label: round.label.clone(),
            phase: Byline::new("", &round.label).phase,
            goal: plan.and_then(|plan| plan.goal.clone()),
            takes_turns: plan.is_some_and(|plan| plan.takes_turns),
            is_judged: plan.and_then(|plan| plan.overview.as_ref()).is_some_and(|task| task.has(output::VERDICT)),
            turns,
            follow_ups: follow_ups.collect(),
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
        let (reads, searches): (Vec<_>, Vec<_>) = Lookup::given(&entry.lookups).partition(|one| one.tool == Tool::Read);
        Self {
            path: entry.path.clone(),
            number: meeting.entries.element_offset(entry).map_or(0, |position| position as u32 + 1),
            byline: Byline::new(&entry.speaker, &entry.phase),
            summary: entry.summary.clone(),
            summary_html: plenum_markdown::to_inline_html(&text::shorten(summary, 600)),
            spend: entry.spend.clone(),
            tokens: entry.spend.as_ref().and_then(Figure::tokens_of),
            cut_short: entry.cut_short,
            saw_summaries: entry.saw_summaries,
            lookups: entry.lookups.clone(),
            files_read: reads.iter().map(|read| &read.target).collect::<HashSet<_>>().len(),
            searches: searches.len(),
            refusals: entry.lookups.len() - reads.len() - searches.len(),
            without_tools: entry.without_tools,
        }
    }
}
