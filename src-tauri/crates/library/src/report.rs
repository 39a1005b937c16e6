//! A meeting as `--json` prints it. Programs rely on these names.

use std::collections::BTreeMap;

use jiff::Timestamp;
use plenum_meeting::{
    Absence, Attachment, Branch, Budget, Citation, Entry, Ledger, Limit, Lookup, Meeting, Setup, Spend, StandingRow,
    Tally, Totals,
    protocol::{Stage, Status},
};
use plenum_store::Folder;
use serde::Serialize;

use super::{Card, Warning, warnings};

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub path: String,
    pub title: String,
    pub topic: String,
    pub kind: String,
    #[serde(skip)]
    pub label: plenum_meeting::Wording,
    #[serde(skip)]
    pub unit: plenum_meeting::Unit,
    pub status: Status,
    pub stage: Stage,
    pub round: u32,
    pub created: Timestamp,
    pub participants: Vec<String>,
    pub entries: Vec<ReportEntry>,
    pub overviews: Vec<ReportOverview>,
    pub absences: Vec<Absence>,
    pub warnings: Vec<Warning>,
    pub notes: Vec<String>,
    pub citations: Vec<Citation>,
    pub sign_off: Option<Tally>,
    pub ledger: Option<Ledger>,
    pub attachments: Vec<Attachment>,
    pub branched_from: Option<Branch>,
    pub draft: Option<String>,
    pub conclusion: Option<String>,
    pub totals: Totals,
    pub budget: Option<Budget>,
    pub limit_reached: Option<Limit>,
    /// By participant, failed attempts included.
    pub spent: BTreeMap<String, Totals>,
    pub facilitator_spent: Totals,
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReportEntry {
    pub path: String,
    pub speaker: String,
    pub phase: String,
    pub title: Option<String>,
    pub summary: String,
    pub content: String,
    pub timestamp: Option<Timestamp>,
    pub cut_short: bool,
    pub saw_summaries: u32,
    pub lookups: Vec<Lookup>,
    #[serde(flatten)]
    pub spend: Option<Spend>,
}

#[derive(Debug, Clone, Serialize)]
pub struct ReportOverview {
    pub phase: String,
    pub content: String,
    pub converged: Option<bool>,
    pub unchecked: bool,
    pub stances: Vec<StandingRow>,
}

impl Report {
    /// Without the long texts, as `list` prints it.
    pub fn summary(self) -> serde_json::Value {
        const LONG_FIELDS: [&str; 5] = ["entries", "overviews", "ledger", "draft", "conclusion"];
        let mut summary = serde_json::json!(Self { entries: Vec::new(), ..self });
        if let Some(fields) = summary.as_object_mut() {
            fields.retain(|name, _| !LONG_FIELDS.contains(&name.as_str()));
        }
        summary
    }

    pub fn new(folder: &Folder, meeting: Meeting, locked: bool) -> Self {
        let attendance = meeting.attendance();
        let Card { path, title, kind, label, unit, has_ledger, status, stage, round, participants, .. } =
            Card::new(folder, &meeting, &attendance, locked);
        let mut standings = meeting.standings(&attendance);
        let written = (1..=meeting.progress().round).filter_map(|round| Some((round, meeting.overview(round)?.ok()?)));
        let overviews = written.map(|(round, overview)| ReportOverview {
            phase: unit.phase(round),
            content: overview.text.clone(),
            converged: overview.verdict.map(|verdict| verdict.converged),
            unchecked: overview.unchecked,
            stances: standings.extract_if(.., |table| table.round == round).flat_map(|table| table.rows).collect(),
        });
        let (overviews, checked) = (overviews.collect(), meeting.checked());
        let warnings = warnings::all(&meeting, &attendance, checked.as_ref());
        let (text, footnotes) = checked.map(|checked| (checked.markdown, checked.footnotes)).unzip();
        let citations = footnotes.into_iter().flatten().map(|footnote| footnote.citation).collect();
        let Setup { attachments, branch: branched_from, .. } = meeting.setup().unwrap_or_default();
        let reported = |entry: Entry| ReportEntry {
            path: entry.path,
            speaker: entry.speaker,
            phase: entry.phase,
            title: entry.title,
            summary: entry.summary,
            content: entry.content,
            timestamp: entry.timestamp,
            cut_short: entry.cut_short,
            saw_summaries: entry.saw_summaries,
            lookups: entry.lookups,
            spend: entry.spend,
        };
        Self {
            path,
            title,
            kind,
            label,
            unit,
            status,
            stage,
            round,
            created: meeting.created,
            overviews,
            absences: attendance.absences,
            warnings,
            notes: attendance.notes,
            citations,
            sign_off: meeting.tally(),
            ledger: has_ledger.then(|| meeting.ledger()),
            attachments,
            branched_from,
            draft: text.clone().filter(|_| meeting.conclusion.is_none()),
            conclusion: text.filter(|_| meeting.conclusion.is_some()),
            spent: participants.iter().map(|name| (name.clone(), meeting.totals_of(Some(name)))).collect(),
            facilitator_spent: meeting.totals_of(None),
            budget: meeting.budget(),
            limit_reached: meeting.limit_reached(),
            totals: meeting.totals(),
            participants,
            topic: meeting.topic,
            entries: meeting.entries.into_iter().map(reported).collect(),
        }
    }
}
