//! A short name for a meeting whose topic is long. It comes with an overview, not in a request of its own.

use plenum_common::text;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::{Due, Occasion, Output, Product};
use crate::{
    record::{Job, Meeting, Place, TITLE_COLUMNS},
    reply::schema,
};

#[derive(Deserialize, JsonSchema)]
pub struct Title {
    /// What the question is about, in at most six words
    #[serde(default)]
    #[schemars(length(max = 80))]
    title: String,
}

impl Output for Title {
    const NAME: &str = "title";
    const DUE: Due = Due::Overview;
    const IS_IMPLIED: bool = true;

    fn schema(occasion: &Occasion<'_>) -> Option<Value> {
        occasion.meeting.wants_title().then(|| schema::of::<Self>(&[]))
    }

    fn keep(self, meeting: &Meeting, _: &Job, _: bool, product: &mut Product) {
        let title = text::shorten(self.title.trim_matches(['"', '“', '”']), TITLE_COLUMNS);
        // Small models name the round in place of the meeting.
        let is_name = |title: &String| !title.is_empty() && Place::of("", title).round().is_none();
        product.title = Some(title).filter(|title| is_name(title) && meeting.wants_title());
    }
}
