//! The facilitator's account of a round, in prose.

use std::collections::HashSet;

use plenum_common::text;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Due, Output, Product};
use crate::{
    record::{Job, Meeting},
    reply::json,
};

#[derive(Deserialize, JsonSchema)]
pub struct Summing {
    /// Markdown
    #[schemars(length(max = 4000))]
    overview: String,
}

impl Output for Summing {
    const NAME: &str = "overview";
    const DUE: Due = Due::Overview;
    const IS_IMPLIED: bool = true;

    fn parse(reply: &str) -> Result<Self, String> {
        let read: Self = json::parse(reply)?;
        if read.overview.trim().is_empty() { Err("its overview is empty".to_owned()) } else { Ok(read) }
    }

    fn keep(self, _: &Meeting, _: &Job, _: bool, product: &mut Product) {
        product.text = without_repeats(self.overview.trim());
    }
}

/// Small models go round in circles, and break off after a heading.
fn without_repeats(overview: &str) -> String {
    let mut said = HashSet::new();
    let is_new = |line: &&str| !line.starts_with(['-', '*']) || line.len() < 30 || said.insert(text::gist(line));
    let mut lines: Vec<&str> = overview.lines().filter(is_new).collect();
    let says_nothing =
        |line: &str| line.trim_end().ends_with([':', '：']) || line.trim_matches([' ', '-', '*']).is_empty();
    while lines.len() > 1 && lines.pop_if(|line| says_nothing(line)).is_some() {}
    lines.join("\n")
}
