//! The facilitator's draft of the conclusion: points with citations, under code's headings.

use std::collections::HashSet;

use plenum_common::{say, text};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::{Due, Occasion, Output, Product, verdict::Judgement};
use crate::{
    draft::link,
    record::{ATTENDANCE, Job, LAST_POSITIONS, Meeting, NOTHING, Words, unflagged},
    reply::{json, schema},
};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Draft {
    /// What to do
    #[schemars(length(max = 6))]
    decision: Vec<CitedPoint>,
    #[serde(default)]
    #[schemars(length(max = 16))]
    reasons: Vec<CitedPoint>,
    /// How the debate went
    #[serde(default)]
    #[schemars(length(max = 10))]
    arc: Vec<CitedPoint>,
    #[serde(default)]
    #[schemars(length(max = 10))]
    concessions: Vec<CitedPoint>,
    #[serde(default)]
    #[schemars(length(max = 12))]
    disputed: Vec<CitedPoint>,
    #[serde(default)]
    #[schemars(length(max = 16))]
    next_steps: Vec<CitedPoint>,
    /// Only sections that the person added or asked for
    #[serde(default)]
    #[schemars(length(max = 4))]
    other_sections: Vec<Section>,
}

#[derive(Deserialize, JsonSchema)]
struct Section {
    #[schemars(length(max = 100))]
    heading: String,
    #[schemars(length(max = 10))]
    points: Vec<CitedPoint>,
}

#[derive(Deserialize, JsonSchema)]
struct CitedPoint {
    #[schemars(length(max = 800))]
    text: String,
    #[serde(default)]
    #[schemars(length(max = 5))]
    citations: Vec<Cited>,
}

#[derive(Deserialize, JsonSchema)]
struct Cited {
    /// Its id
    #[serde(default, deserialize_with = "json::number")]
    entry: usize,
    #[serde(default)]
    #[schemars(length(max = 300))]
    quote: String,
}

impl Output for Draft {
    const NAME: &str = "draft";
    const DUE: Due = Due::Conclusion;
    const IS_IMPLIED: bool = true;

    fn schema(occasion: &Occasion<'_>) -> Option<Value> {
        let meeting = occasion.meeting;
        let is_revision = meeting.draft.is_some() || !meeting.progress().instructions.is_empty();
        Some(schema::of::<Self>(&[("arc", !meeting.format.has(Judgement::NAME)), ("otherSections", !is_revision)]))
    }

    fn parse(reply: &str) -> Result<Self, String> {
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

    fn keep(self, meeting: &Meeting, _: &Job, is_cut: bool, product: &mut Product) {
        // A reply that is cut never got to its empty sections, so they are not said to be empty.
        let words = Words::of(meeting);
        let standard = [
            (say!(words => "draft-decision"), &self.decision),
            (say!(words => "draft-why"), &self.reasons),
            (say!(words => "how-debate-went"), &self.arc),
            (say!(words => "who-conceded-what"), &self.concessions),
            (say!(words => "still-disputed"), &self.disputed),
            (say!(words => "next-steps"), &self.next_steps),
        ];
        let standard = standard
            .into_iter()
            .filter(|(_, points)| !points.is_empty() || !is_cut && !std::ptr::eq(*points, &self.arc));
        // The attendance is code's to write.
        let is_taken = |heading: &str| {
            [ATTENDANCE, LAST_POSITIONS].concat().contains(&&*format!("## {}", text::one_line(heading)))
        };
        let others = self.other_sections.iter().map(|section| (section.heading.clone(), &section.points));
        let others = others.filter(|(heading, points)| !points.is_empty() && !is_taken(heading));
        for (position, (heading, points)) in standard.chain(others).enumerate() {
            let lines: Vec<String> =
                points.iter().map(|point| point.written(meeting, words, &mut product.footnotes)).collect();
            let section = match position {
                _ if lines.is_empty() => words.among(NOTHING).to_owned(),
                0 => lines.join("\n\n"),
                _ => format!("- {}", lines.join("\n- ")),
            };
            product.text += &format!("## {}\n\n{section}\n\n", text::one_line(&heading));
        }
    }
}

impl CitedPoint {
    fn written(&self, meeting: &Meeting, words: Words, footnotes: &mut Vec<String>) -> String {
        // A point is one line, and can neither open a block nor cite by itself.
        let mut line = unflagged(&text::one_line(&self.text)).replace("[^", "[\\^");
        if ["#", ">", "|", "```", "~~~"].iter().any(|opening| line.starts_with(opening)) {
            line.insert(0, '\\');
        }
        line = line.trim_end_matches([':', '：']).to_owned() + " ";
        for cited in self.citations.iter().filter(|cited| !cited.quote.trim().is_empty()) {
            let source = meeting
                .entry_numbered(cited.entry)
                .map_or(format!("[No entry {}](entries/)", cited.entry), |entry| link(entry, words));
            let footnote = format!("{source} “{}”", text::one_line(&cited.quote));
            let known = footnotes.iter().position(|known| *known == footnote);
            line += &format!("[^{}]", known.unwrap_or(footnotes.len()) + 1);
            footnotes.extend(known.is_none().then_some(footnote));
        }
        line.trim_end().to_owned()
    }
}
