//! The replies on a conclusion: the facilitator's draft, and a participant's sign-off.
//! Doc comments on these fields go to the model, in the schema.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use plenum_common::text;

use super::{json, schema};
use crate::record::{Ballot, Kind, Meeting};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ConclusionReply {
    /// What to do
    #[schemars(length(max = 6))]
    pub decision: Vec<CitedPoint>,
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub reasons: Vec<CitedPoint>,
    /// How the debate went
    #[serde(default)]
    #[schemars(length(max = 10))]
    pub arc: Vec<CitedPoint>,
    #[serde(default)]
    #[schemars(length(max = 10))]
    pub concessions: Vec<CitedPoint>,
    #[serde(default)]
    #[schemars(length(max = 12))]
    pub disputed: Vec<CitedPoint>,
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub next_steps: Vec<CitedPoint>,
    /// Only sections that the person added or asked for
    #[serde(default)]
    #[schemars(length(max = 4))]
    pub other_sections: Vec<Section>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Section {
    #[schemars(length(max = 100))]
    pub heading: String,
    #[schemars(length(max = 10))]
    pub points: Vec<CitedPoint>,
}

#[derive(Deserialize, JsonSchema)]
pub struct CitedPoint {
    #[schemars(length(max = 800))]
    pub text: String,
    #[serde(default)]
    #[schemars(length(max = 5))]
    pub citations: Vec<Cited>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Cited {
    /// Its id
    #[serde(default, deserialize_with = "json::number")]
    pub entry: usize,
    #[serde(default)]
    #[schemars(length(max = 300))]
    pub quote: String,
}

impl ConclusionReply {
    pub(super) fn schema(meeting: &Meeting, is_revision: bool) -> Value {
        let unwanted = [("arc", meeting.kind != Kind::Debate), ("otherSections", !is_revision)];
        schema::of::<Self>(&unwanted)
    }

    pub fn parse(reply: &str) -> Result<Self, String> {
        let mut reply: Self = json::parse(reply)?;
        let Self { decision, reasons, arc, concessions, disputed, next_steps, other_sections } = &mut reply;
        let others = other_sections.iter_mut().map(|section| &mut section.points);
        // Small models go round in circles.
        let mut said = HashSet::new();
        for points in [decision, reasons, arc, concessions, disputed, next_steps].into_iter().chain(others) {
            points.retain(|point| point.text.contains(char::is_alphanumeric) && said.insert(text::gist(&point.text)));
            for point in points {
                let mut cited = HashSet::new();
                point.citations.retain(|citation| cited.insert((citation.entry, text::gist(&citation.quote))));
            }
        }
        if said.is_empty() { Err("it has no points".to_owned()) } else { Ok(reply) }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SignOffReply {
    /// One or two sentences
    #[schemars(length(max = 1200))]
    reason: String,
    endorse: bool,
    /// The id of another participant's entry
    #[serde(default, deserialize_with = "json::number")]
    strongest_entry: usize,
}

impl SignOffReply {
    pub(super) fn schema() -> Value {
        schema::of::<Self>(&[])
    }

    pub fn parse(reply: &str) -> Result<Self, String> {
        match json::parse::<Self>(reply)? {
            reply if !reply.endorse && reply.reason.trim().is_empty() => {
                Err("an objection needs its reason".to_owned())
            }
            reply => Ok(reply),
        }
    }

    pub fn into_ballot(self, meeting: &Meeting, speaker: &str) -> Ballot {
        let strongest = meeting
            .entry_numbered(self.strongest_entry)
            .filter(|entry| entry.speaker != speaker && !entry.is_feedback());
        Ballot {
            endorses: Some(self.endorse),
            reason: self.reason.trim().to_owned(),
            strongest: strongest.map(|entry| entry.path.clone()),
        }
    }
}
