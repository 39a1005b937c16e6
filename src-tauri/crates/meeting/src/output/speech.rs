//! A contribution's text and its summary.

use minijinja::context;
use plenum_common::text;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::{Due, Occasion, Output, Product};
use crate::{
    record::{Job, Meeting},
    reply::{summary_on, unwrapped},
};

const SUMMARY_COLUMNS: usize = 400;

#[derive(Deserialize, JsonSchema)]
pub struct Speech(String);

impl Output for Speech {
    const NAME: &str = "speech";
    const DUE: Due = Due::Turn;
    const IS_IMPLIED: bool = true;

    fn ask(occasion: &Occasion<'_>) -> String {
        occasion.templates.render("summary", context! {})
    }

    fn schema(_: &Occasion<'_>) -> Option<Value> {
        None
    }

    fn parse(reply: &str) -> Result<Self, String> {
        Ok(Self(reply.to_owned()))
    }

    fn keep(self, _: &Meeting, _: &Job, _: bool, product: &mut Product) {
        (product.text, product.summary) = read_contribution(&self.0);
    }
}

/// A contribution's text and its one-sentence summary.
fn read_contribution(reply: &str) -> (String, String) {
    let reply = reply.trim();
    let (body, last) = reply.rsplit_once('\n').unwrap_or(("", reply));
    // The label may have a line of its own.
    let labelled = body.trim_end().rsplit_once('\n').filter(|(_, label)| summary_on(label) == Some(""));
    let joined = labelled.map(|(body, _)| (body, format!("SUMMARY: {last}")));
    let (body, last) = joined.as_ref().map_or((body, last), |(body, last)| (body, last));
    let (first, rest) = reply.split_once('\n').unwrap_or((reply, ""));
    let is_outside_code = plenum_markdown::close_fence(body) == body;
    let given =
        [(last, body, is_outside_code), (first, rest, true)].into_iter().find_map(|(line, remainder, may_be)| {
            let summary = text::one_line(&unwrapped(summary_on(line).filter(|_| may_be)?));
            // A longer one is part of the answer, and cutting it down would lose text.
            (!summary.is_empty() && text::shorten(&summary, SUMMARY_COLUMNS) == summary).then_some((remainder, summary))
        });
    match given {
        Some((remainder, summary)) => match remainder.trim().trim_end_matches("\n---").trim_end() {
            "" => (summary.clone(), summary),
            content => (content.to_owned(), summary),
        },
        None => (reply.to_owned(), summary_of(reply)),
    }
}

pub fn summary_of(content: &str) -> String {
    let sentence = plenum_markdown::first_sentence(content);
    text::shorten(if sentence.is_empty() { text::first_line(content) } else { &sentence }, SUMMARY_COLUMNS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_contribution_yields_its_summary_or_its_first_sentence() {
        for (reply, content, summary) in [
            ("Stay. It is cheaper.\n\nSUMMARY: Stay for now.", "Stay. It is cheaper.", "Stay for now."),
            ("Stay.\n\n---\n**Summary:** Stay put.", "Stay.", "Stay put."),
            ("**SUMMARY: Go.**\nBecause.", "Because.", "Go."),
            ("先压测。\n摘要：先压测再决定。", "先压测。", "先压测再决定。"),
            ("Stay.\n\n**SUMMARY:**\nStay put.", "Stay.", "Stay put."),
            ("SUMMARY: Only this.", "Only this.", "Only this."),
            ("# View\n\nStay. It is cheaper.", "# View\n\nStay. It is cheaper.", "Stay."),
            ("Alert.\n```yaml\nsummary: late", "Alert.\n```yaml\nsummary: late", "Alert."),
        ] {
            assert_eq!(read_contribution(reply), (content.to_owned(), summary.to_owned()), "{reply}");
        }
    }
}
