//! A participant's sign-off on the draft.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::{Due, Occasion, Output, Product};
use crate::{
    record::{Ballot, Entry, Job, Meeting},
    reply::{json, schema},
};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Vote {
    /// One or two sentences
    #[schemars(length(max = 1200))]
    reason: String,
    endorse: bool,
    /// The id of another participant's entry
    #[serde(default, deserialize_with = "json::number")]
    strongest_entry: usize,
}

impl Output for Vote {
    const NAME: &str = "ballot";
    const DUE: Due = Due::SignOff;
    const IS_IMPLIED: bool = true;

    fn schema(_: &Occasion<'_>) -> Option<Value> {
        Some(schema::of::<Self>(&[]))
    }

    fn parse(reply: &str) -> Result<Self, String> {
        match json::parse::<Self>(reply)? {
            reply if !reply.endorse && reply.reason.trim().is_empty() => {
                Err("an objection needs its reason".to_owned())
            }
            reply => Ok(reply),
        }
    }

    fn keep(self, meeting: &Meeting, job: &Job, _: bool, product: &mut Product) {
        let is_anothers = |entry: &&Entry| Some(&*entry.speaker) != job.speaker() && !entry.is_feedback();
        let strongest =
            meeting.entry_numbered(self.strongest_entry).filter(is_anothers).map(|entry| entry.path.clone());
        product.ballot =
            Some(Ballot { endorses: Some(self.endorse), reason: self.reason.trim().to_owned(), strongest });
    }
}
