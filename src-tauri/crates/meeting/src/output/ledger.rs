//! A round's findings and the edges between them, which participants are then pointed at.

use std::collections::{HashMap, HashSet};

use minijinja::context;
use plenum_common::text;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Due, Occasion, Output, Product};
use crate::{
    record::{Artifact, ArtifactKind, Edge, Findings, Job, Meeting, Quote, Relation},
    reply::json,
};

#[derive(Deserialize, JsonSchema)]
pub struct Ledger {
    #[serde(default)]
    #[schemars(length(max = 30))]
    findings: Vec<FindingReply>,
    #[serde(default)]
    #[schemars(length(max = 30))]
    edges: Vec<EdgeReply>,
}

#[derive(Deserialize, JsonSchema)]
struct FindingReply {
    /// n1, n2 and so on, for the edges
    #[serde(default)]
    #[schemars(length(max = 40))]
    key: String,
    #[serde(rename = "type")]
    kind: ArtifactKind,
    /// One sentence
    #[schemars(length(max = 500))]
    content: String,
    /// The id of the entry that it comes from
    #[serde(default, deserialize_with = "json::number")]
    entry: usize,
    #[serde(default)]
    #[schemars(length(max = 300))]
    quote: String,
    /// A claim is made with high confidence, or a decision has everyone who spoke behind it
    #[serde(default)]
    firm: bool,
}

#[derive(Deserialize, JsonSchema)]
struct EdgeReply {
    /// A key, or the id of an earlier finding
    #[schemars(length(max = 40))]
    from: String,
    #[serde(rename = "type")]
    relation: Relation,
    #[schemars(length(max = 40))]
    to: String,
    /// Why, in a few words
    #[serde(default)]
    #[schemars(length(max = 160))]
    basis: String,
}

impl Output for Ledger {
    const NAME: &str = "ledger";
    const DUE: Due = Due::Overview;
    const IS_AWAITED: bool = true;

    fn ask(Occasion { meeting, job, templates, frame }: &Occasion<'_>) -> String {
        let ledger = frame.around_lines("findings", meeting.ledger_before(job.round()).lines(false));
        templates.render("ledger", context! { ledger })
    }

    fn announce(Occasion { meeting, job, templates, frame }: &Occasion<'_>) -> String {
        let items = frame.around_lines("findings", meeting.ledger_before(job.round()).lines(true));
        templates.render("open_items", context! { items })
    }

    fn keep(self, meeting: &Meeting, job: &Job, _: bool, product: &mut Product) {
        product.overview.findings = findings(self.findings, self.edges, meeting, job.round());
    }
}

fn findings(replies: Vec<FindingReply>, edges: Vec<EdgeReply>, meeting: &Meeting, round: u32) -> Findings {
    let earlier = meeting.findings_before(round).artifacts;
    let mut ids: HashMap<String, String> =
        earlier.iter().map(|artifact| (artifact.id.clone(), artifact.id.clone())).collect();
    let numbers = earlier.iter().filter_map(|artifact| artifact.id.rsplit('-').next()?.parse::<u32>().ok());
    let first = u64::from(numbers.max().unwrap_or(0)) + 1;
    let mut said = HashSet::new();
    let is_new = |reply: &FindingReply| said.insert((text::name_of(reply.kind), text::gist(&reply.content)));
    let replies = replies.into_iter().filter(|reply| !reply.content.trim().is_empty()).filter(is_new);
    let artifacts: Vec<Artifact> = (first..)
        .zip(replies)
        .map(|(number, reply)| {
            let id = format!("{}-{number:03}", text::name_of(reply.kind));
            ids.entry(reply.key.trim().to_owned()).or_insert(id.clone());
            let entry = meeting.entry_numbered(reply.entry).map_or_default(|entry| entry.path.clone());
            let quote = Quote { entry, text: text::one_line(&reply.quote) };
            Artifact { id, kind: reply.kind, content: text::one_line(&reply.content), quote, firm: reply.firm, round }
        })
        .collect();
    let id = |key: &str| ids.get(key.trim()).filter(|_| !key.trim().is_empty()).cloned();
    let edges = edges.into_iter().filter_map(|edge| {
        let (from, to) = (id(&edge.from)?, id(&edge.to)?);
        Some(Edge { from, to, relation: edge.relation, basis: text::one_line(&edge.basis) })
    });
    Findings { artifacts, edges: edges.collect() }
}
