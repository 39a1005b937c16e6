//! A participant's sign-off on the draft.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Due, Output, Product};
use crate::{
    record::{Ballot, Entry, Job, Meeting},
    reply::json,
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

    fn parse(reply: &str) -> Result<Self, String> {
        let vote: Self = json::parse(reply)?;
        (vote.endorse || !vote.reason.trim().is_empty()).ok_or("an objection needs its reason")?;
        Ok(vote)
    }

    fn keep(self, meeting: &Meeting, job: &Job, _: bool, product: &mut Product) {
        let is_anothers = |entry: &&Entry| Some(&*entry.speaker) != job.speaker() && !entry.is_feedback();
        let strongest =
            meeting.entry_numbered(self.strongest_entry).filter(is_anothers).map(|entry| entry.path.clone());
        product.ballot =
            Some(Ballot { endorses: Some(self.endorse), reason: self.reason.trim().to_owned(), strongest });
    }
}
