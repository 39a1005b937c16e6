//! The state of a lab's findings, which code works out from the edges between them.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::{ArtifactKind, Citation, Edge, Event, Findings, Meeting, Relation};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum State {
    /// A question, a risk or an action that nothing has resolved.
    Open,
    /// A claim or evidence that nothing opposes.
    Standing,
    /// A decision that is neither agreed nor contested.
    Proposed,
    Consensus,
    Disputed,
    Blocked,
    Resolved,
    Superseded,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct LedgerItem {
    pub id: String,
    pub kind: ArtifactKind,
    pub content: String,
    pub round: u32,
    pub citation: Citation,
    pub state: State,
    /// A confident claim that no evidence with a found quote supports.
    pub lacks_evidence: bool,
    /// Later rounds are pointed at it.
    pub needs_work: bool,
}

#[derive(Debug, Clone, Default, Serialize, specta::Type)]
pub struct Ledger {
    pub items: Vec<LedgerItem>,
    pub edges: Vec<Edge>,
}

impl Meeting {
    /// What had been recorded when `round` began.
    pub fn findings_before(&self, round: u32) -> Findings {
        let mut findings = self.findings.clone();
        self.events().filter_map(Event::try_as_findings_inherited_ref).for_each(|inherited| findings.extend(inherited));
        self.overviews().range(..round).for_each(|(_, overview)| findings.extend(&overview.findings));
        findings.drop_loose_edges();
        findings
    }

    pub fn ledger(&self) -> Ledger {
        self.ledger_before(u32::MAX)
    }

    pub fn ledger_before(&self, round: u32) -> Ledger {
        let Findings { artifacts, edges } = self.findings_before(round);
        let checker = self.checker();
        let citations: Vec<Citation> =
            artifacts.iter().map(|artifact| checker.cite(&artifact.quote.entry, &artifact.quote.text)).collect();
        let mut sources: HashMap<(&str, Relation), Vec<&str>> = HashMap::new();
        edges.iter().for_each(|edge| sources.entry((&edge.to, edge.relation)).or_default().push(&edge.from));
        let is_ended =
            |id: &str| [Relation::Resolves, Relation::Supersedes].iter().any(|end| sources.contains_key(&(id, *end)));
        let live = |id, relation| sources.get(&(id, relation)).into_iter().flatten().filter(|from| !is_ended(from));
        let evidence: HashSet<&str> = (artifacts.iter().zip(&citations))
            .filter(|(artifact, citation)| artifact.kind == ArtifactKind::Evidence && citation.verified)
            .map(|(artifact, _)| artifact.id.as_str())
            .collect();
        let duplicates: HashSet<&str> =
            edges.iter().filter(|edge| edge.relation == Relation::Duplicates).map(|edge| edge.from.as_str()).collect();

        let items = artifacts.iter().zip(citations).map(|(artifact, citation)| {
            use ArtifactKind::*;
            let id = artifact.id.as_str();
            let state = match artifact.kind {
                _ if sources.contains_key(&(id, Relation::Supersedes)) => State::Superseded,
                _ if is_ended(id) => State::Resolved,
                _ if live(id, Relation::Blocks).next().is_some() => State::Blocked,
                Question | Risk | Action => State::Open,
                _ if live(id, Relation::Opposes).next().is_some() => State::Disputed,
                Decision if artifact.firm && citation.verified => State::Consensus,
                Decision => State::Proposed,
                Claim | Evidence => State::Standing,
            };
            let is_supported = live(id, Relation::Supports).any(|from| evidence.contains(from));
            let lacks_evidence = artifact.kind == Claim && artifact.firm && !is_supported && !is_ended(id);
            let is_unsettled =
                matches!(state, State::Open | State::Disputed | State::Blocked) && artifact.kind != Action;
            LedgerItem {
                id: artifact.id.clone(),
                kind: artifact.kind,
                content: artifact.content.clone(),
                round: artifact.round,
                needs_work: (is_unsettled || lacks_evidence) && !duplicates.contains(id),
                citation,
                state,
                lacks_evidence,
            }
        });
        Ledger { items: items.collect(), edges }
    }
}

impl Ledger {
    /// The items as a model is shown them.
    pub fn lines(&self, only_open: bool) -> impl Iterator<Item = String> {
        self.items.iter().filter(move |item| item.needs_work || !only_open).map(|item| {
            let lack = if item.lacks_evidence { ", no evidence" } else { "" };
            format!("{} ({}{lack}): {}", item.id, plenum_common::text::name_of(item.state), item.content)
        })
    }
}
