//! The replies on a conclusion: the facilitator's draft, and a participant's sign-off.
//! Doc comments on these fields go to the model, in the schema.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::json;
use crate::meeting::{Ballot, Kind, Meeting};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ConclusionReply {
    pub decision: Vec<CitedPoint>,
    #[serde(default)]
    pub reasons: Vec<CitedPoint>,
    /// How the debate went
    #[serde(default)]
    pub arc: Vec<CitedPoint>,
    #[serde(default)]
    pub concessions: Vec<CitedPoint>,
    #[serde(default)]
    pub disputed: Vec<CitedPoint>,
    #[serde(default)]
    pub next_steps: Vec<CitedPoint>,
    /// Only sections that the person added or asked for
    #[serde(default)]
    pub other_sections: Vec<Section>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Section {
    pub heading: String,
    pub points: Vec<CitedPoint>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct CitedPoint {
    pub text: String,
    #[serde(default)]
    pub citations: Vec<Cited>,
}

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Cited {
    /// Its id
    #[serde(default, deserialize_with = "json::number")]
    pub entry: usize,
    #[serde(default)]
    pub quote: String,
}

impl ConclusionReply {
    pub(super) fn schema(meeting: &Meeting, is_revision: bool) -> Value {
        let unwanted = [("arc", meeting.kind != Kind::Debate), ("otherSections", !is_revision)];
        json::schema_of::<Self>(&unwanted)
    }

    pub fn parse(reply: &str) -> Result<Self, String> {
        let reply: Self = json::parse(reply)?;
        let sections =
            [&reply.decision, &reply.reasons, &reply.arc, &reply.concessions, &reply.disputed, &reply.next_steps];
        let has_words = sections.into_iter().flatten().any(|point| !point.text.trim().is_empty());
        if has_words { Ok(reply) } else { Err("it has no points".to_owned()) }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SignOffReply {
    /// One or two sentences
    reason: String,
    endorse: bool,
    /// The id of another participant's entry
    #[serde(default, deserialize_with = "json::number")]
    strongest_entry: usize,
}

impl SignOffReply {
    pub(super) fn schema() -> Value {
        json::schema_of::<Self>(&[])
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
