//! What the facilitator finds in a round: disputed points, and a lab's artifacts with the edges between them.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Quote;

/// A disputed point, as one overview has it.
#[derive(Debug, Clone)]
pub struct Point {
    /// The same in every round that has the point.
    pub id: u32,
    pub text: String,
    pub stances: Vec<Stated>,
}

#[derive(Debug, Clone)]
pub struct Stated {
    pub speaker: String,
    pub is_for: bool,
    /// In the facilitator's view, which counts only where no earlier table has this speaker on this point.
    pub changed: bool,
    pub quote: Quote,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum ArtifactKind {
    Claim,
    Question,
    Risk,
    Evidence,
    Decision,
    Action,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum Relation {
    Supports,
    Opposes,
    Duplicates,
    Blocks,
    Resolves,
    Supersedes,
}

#[derive(Debug, Clone)]
pub struct Artifact {
    pub id: String,
    pub kind: ArtifactKind,
    pub content: String,
    pub quote: Quote,
    /// A claim that is made with confidence, or a decision that the facilitator takes for agreed.
    pub firm: bool,
    /// The round after which it was recorded, or 0.
    pub round: u32,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct Edge {
    pub from: String,
    pub to: String,
    pub relation: Relation,
    pub basis: String,
}

#[derive(Debug, Clone, Default)]
pub struct Findings {
    pub artifacts: Vec<Artifact>,
    pub edges: Vec<Edge>,
}

impl Findings {
    pub fn extend(&mut self, more: &Self) {
        self.artifacts.extend_from_slice(&more.artifacts);
        self.edges.extend_from_slice(&more.edges);
    }

    pub fn drop_loose_edges(&mut self) {
        let ids: HashSet<&String> = self.artifacts.iter().map(|artifact| &artifact.id).collect();
        let mut seen = HashSet::new();
        self.edges.retain(|Edge { from, to, relation, .. }| {
            from != to && ids.contains(from) && ids.contains(to) && seen.insert((from.clone(), to.clone(), *relation))
        });
    }
}
