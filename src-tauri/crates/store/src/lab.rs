//! `artifacts.jsonl`, `edges.jsonl` and `state.json`. They are read only in another tool's lab:
//! in Plenum's own they derive from the events.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
};

use plenum_common::{Result, text};
use plenum_meeting::{Artifact, ArtifactKind, Edge, Findings, Ledger, LedgerItem, Meeting, Quote, Relation, State};
use plenum_system::files;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{ENTRIES, MEETINGS_DIR, mirror::Mirror, names, reader::Reader, stored};

const ARTIFACTS: &str = "artifacts.jsonl";
const EDGES: &str = "edges.jsonl";
const STATE: &str = "state.json";

pub(super) fn read(reader: &mut Reader<'_>, meeting: &Meeting) -> Findings {
    let rounds: HashMap<&str, u32> =
        meeting.entries_with_rounds().map(|(entry, round)| (entry.path.as_str(), round)).collect();
    let string = |value: &Value| text::one_line(value.as_str().unwrap_or_default());
    let (lines, mut seen) = (reader.json_lines::<Value>(ARTIFACTS), HashSet::new());
    // A later line with the same id is an update.
    let mut artifacts: Vec<Artifact> = (lines.iter().rev())
        .filter_map(|line| {
            let entry = format!("{ENTRIES}/{}", string(&line["source"]["entryPath"]).rsplit(['/', '\\']).next()?);
            Some(Artifact {
                kind: stored::ArtifactKind::deserialize(&line["type"]).ok()?.into_core(),
                id: Some(string(&line["id"])).filter(|id| !id.is_empty() && seen.insert(id.clone()))?,
                content: string(&line["content"]),
                firm: line["confidence"] == "high" || line["consensus"] == true,
                round: rounds.get(entry.as_str()).copied().unwrap_or(0),
                quote: Quote { entry, text: string(&line["source"]["sourceQuote"]) },
            })
        })
        .collect();
    artifacts.reverse();

    let edge_lines = reader.json_lines::<Value>(EDGES);
    let active = edge_lines.iter().filter(|line| line["status"].as_str().is_none_or(|status| status == "active"));
    let mut edges: Vec<Edge> = active
        .filter_map(|line| {
            let relation = stored::Relation::deserialize(&line["type"]).ok()?.into_core();
            Some(Edge { from: string(&line["from"]), to: string(&line["to"]), relation, basis: string(&line["basis"]) })
        })
        .collect();
    // A decision may name what blocks it without an edge saying so.
    for line in &lines {
        let blockers = line["blockedBy"].as_array().into_iter().flatten();
        edges.extend(blockers.map(|from| Edge {
            from: string(from),
            to: string(&line["id"]),
            relation: Relation::Blocks,
            basis: String::new(),
        }));
    }
    let mut findings = Findings { artifacts, edges };
    findings.drop_loose_edges();
    findings
}

pub(super) fn write(dir: &Path, name: &str, meeting: &Meeting) -> Result<()> {
    let (ledger, findings) = (meeting.ledger(), meeting.findings_before(u32::MAX));
    let written: HashMap<&str, _> =
        meeting.entries.iter().map(|entry| (entry.path.as_str(), entry.timestamp)).collect();
    let time_of =
        |item: &LedgerItem| written.get(item.citation.entry.as_str()).copied().flatten().unwrap_or(meeting.created);
    let artifacts = ledger.items.iter().zip(&findings.artifacts).map(|(item, artifact)| {
        let mut line = artifact_line(&ledger, item, artifact.firm);
        line["timestamp"] = json!(time_of(item));
        format!("{line}\n")
    });
    files::replace(&dir.join(ARTIFACTS), &artifacts.collect::<String>())?;
    let edges = (1..).zip(&ledger.edges).map(|(number, edge): (u32, &Edge)| {
        let line = json!({
            "id": format!("edge-{number:03}"), "from": edge.from, "to": edge.to,
            "type": stored::Relation::of(&edge.relation), "creator": "Facilitator", "basis": edge.basis, "status": "active",
            "timestamp": ledger.items.iter().find(|item| item.id == edge.from).map(time_of),
        });
        format!("{line}\n")
    });
    files::replace(&dir.join(EDGES), &edges.collect::<String>())?;

    let ids = |wanted: &dyn Fn(&LedgerItem) -> bool| -> Vec<&str> {
        ledger.items.iter().filter(|item| wanted(item)).map(|item| item.id.as_str()).collect()
    };
    let round = meeting.progress().round;
    let phase = match round {
        _ if meeting.draft.is_some() => "conclusion",
        0 | 1 => "briefing",
        2 => "challenge",
        _ => "converge",
    };
    let state = json!({
        "meetingDir": format!("{MEETINGS_DIR}/{name}"), "topic": meeting.topic, "phase": phase, "round": round,
        "participants": meeting.attendance().seats.iter().map(|seat| &seat.display_name).collect::<Vec<_>>(),
        "openQuestions": ids(&|item| item.kind == ArtifactKind::Question && item.state == State::Open),
        "activeConflicts": ids(&|item| matches!(item.state, State::Disputed | State::Blocked)),
        "acceptedDecisions": ids(&|item| item.state == State::Consensus),
        "pendingActions": ids(&|item| item.kind == ArtifactKind::Action && item.state == State::Open),
        "nextStep": "", "lastUpdated": meeting.updated, "controllerReasoning": "",
    });
    files::replace(&dir.join(STATE), &format!("{state:#}\n"))
}

fn artifact_line(ledger: &Ledger, item: &LedgerItem, is_firm: bool) -> Value {
    let edges = |relation| ledger.edges.iter().filter(move |edge| edge.relation == relation);
    let from = |relation| edges(relation).filter(|edge| edge.to == item.id).map(|edge| &edge.from).collect::<Vec<_>>();
    let to = |relation| edges(relation).filter(|edge| edge.from == item.id).map(|edge| &edge.to).collect::<Vec<_>>();
    let source = &item.citation;
    let mut line = json!({
        "type": stored::ArtifactKind::of(&item.kind), "id": item.id, "timestamp": null,
        "source": {
            "entryId": names::number(&source.entry).map_or_default(|number| format!("{number:04}")),
            "entryPath": source.entry, "sourceQuote": source.quote, "quoteFound": source.verified,
        },
        "status": match item.state { State::Resolved => "resolved", State::Superseded => "superseded", _ => "active" },
        "content": item.content,
    });
    let particulars = match item.kind {
        ArtifactKind::Claim => json!({
            "confidence": if is_firm { "high" } else { "medium" }, "evidenceDebt": item.lacks_evidence,
            "acceptedBy": [], "challengedBy": [],
        }),
        ArtifactKind::Question => json!({ "raisedBy": source.speaker, "addressedBy": from(Relation::Resolves) }),
        ArtifactKind::Evidence => json!({ "supports": to(Relation::Supports), "opposes": to(Relation::Opposes) }),
        ArtifactKind::Decision => {
            let blockers = if item.state == State::Blocked { from(Relation::Blocks) } else { Vec::new() };
            json!({ "blockedBy": blockers, "dependsOn": from(Relation::Supports), "consensus": item.state == State::Consensus })
        }
        ArtifactKind::Risk | ArtifactKind::Action => json!({}),
    };
    particulars.as_object().into_iter().flatten().for_each(|(name, value)| line[name] = value.clone());
    line
}
