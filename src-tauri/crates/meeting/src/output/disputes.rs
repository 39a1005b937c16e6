//! The points that participants differ on, and where each of them stands.

use std::collections::{BTreeSet, HashSet};

use minijinja::context;
use plenum_common::text;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Due, Occasion, Output, Product};
use crate::{
    record::{Job, Meeting, Point, Quote, Stated},
    reply::schema,
};

#[derive(Deserialize, JsonSchema)]
pub struct Disputes {
    /// Up to five matters that the participants differ on, or differed on before
    #[serde(default)]
    #[schemars(length(max = 10))]
    disputes: Vec<Dispute>,
}

// A speaker's side is given in the side's own words. Asked "for or against", a model answers the
// topic's question in place of the point's.
#[derive(Deserialize, JsonSchema)]
struct Dispute {
    /// One short statement
    #[schemars(length(max = 200))]
    statement: String,
    /// The same words, negated
    #[serde(default)]
    #[schemars(length(max = 200))]
    opposite: String,
    #[serde(default)]
    #[schemars(length(max = 32))]
    speakers: Vec<Holder>,
}

#[derive(Deserialize, JsonSchema)]
struct Holder {
    speaker: String,
    /// From its entry in this round
    #[serde(default)]
    #[schemars(length(max = 300))]
    quote: String,
    /// The statement or the opposite, word for word. Empty for neither
    #[serde(default)]
    #[schemars(length(max = 200))]
    holds: String,
    /// It took the other side before
    #[serde(default)]
    changed: bool,
}

impl Output for Disputes {
    const NAME: &str = "disputes";
    const DUE: Due = Due::Overview;

    fn ask(Occasion { meeting, job, templates, frame }: &Occasion<'_>) -> String {
        let points = meeting.points_before(job.round()).into_iter().map(|point| point.text.clone());
        templates.render("disputes", context! { points => frame.around_lines("disputes", points) })
    }

    fn schema(occasion: &Occasion<'_>) -> Option<Value> {
        let mut schema = schema::of::<Self>(&[]);
        let speakers: BTreeSet<&String> =
            occasion.meeting.contributions_in(occasion.job.round()).map(|entry| &entry.speaker).collect();
        let holders = &mut schema["properties"]["disputes"]["items"]["properties"]["speakers"];
        holders["items"]["properties"]["speaker"]["enum"] = json!(speakers);
        // Everyone is gone through, however small the allowance.
        holders["minItems"] = json!(speakers.len());
        (holders["maxItems"], holders[schema::KEEPS_ITEMS]) = (json!(speakers.len()), json!(true));
        Some(schema)
    }

    fn keep(self, meeting: &Meeting, job: &Job, _: bool, product: &mut Product) {
        product.overview.points = points(self.disputes, meeting, job.round());
    }
}

/// A point is known by its words alone, so no slip of the model's can move a stance to another.
fn points(disputes: Vec<Dispute>, meeting: &Meeting, round: u32) -> Vec<Point> {
    let earlier = meeting.points_before(round);
    let known = |words: &str| earlier.iter().find(|point| text::gist(&point.text) == text::gist(words));
    let mut last_id = meeting.points_before(u32::MAX).last().map_or(0, |point| point.id);
    let stated = |holder: &Holder, is_for| {
        let name = text::one_line(&holder.speaker).to_lowercase();
        let exact = meeting.contributions_in(round).find(|entry| entry.speaker == holder.speaker);
        let entry =
            exact.or_else(|| meeting.contributions_in(round).find(|entry| entry.speaker.to_lowercase() == name))?;
        let quote = Quote { entry: entry.path.clone(), text: text::one_line(&holder.quote) };
        Some(Stated { speaker: entry.speaker.clone(), is_for, changed: holder.changed, quote })
    };
    let mut seen = HashSet::new();
    let points = disputes.iter().filter_map(|dispute| {
        let is_turned = known(&dispute.statement).is_none() && known(&dispute.opposite).is_some();
        let words = text::one_line(if is_turned { &dispute.opposite } else { &dispute.statement });
        if words.is_empty() || !seen.insert(text::gist(&words)) {
            return None;
        }
        let side = |holder: &Holder| {
            // Small models copy only the first sentence. A start that both sides share tells nothing.
            let held = text::gist(holder.holds.trim_end_matches('…'));
            let [this, other] = [&dispute.statement, &dispute.opposite].map(|words| text::gist(words));
            let is_this = held == this || held != other && this.starts_with(&held);
            let is_other = held == other || held != this && other.starts_with(&held);
            (is_this != is_other && !held.is_empty()).then_some(is_this != is_turned)
        };
        let named: Vec<Stated> = dispute.speakers.iter().filter_map(|holder| stated(holder, side(holder)?)).collect();
        // Whoever is put on both sides has taken none that can be shown.
        let is_torn =
            |one: &Stated| named.iter().any(|other| other.speaker == one.speaker && other.is_for != one.is_for);
        let stances: Vec<Stated> = named.iter().filter(|one| !is_torn(one)).cloned().collect();
        if stances.is_empty() && known(&words).is_none() {
            return None;
        }
        last_id = last_id.saturating_add(u32::from(known(&words).is_none()));
        let (id, text) = known(&words).map_or((last_id, words), |point| (point.id, point.text.clone()));
        Some(Point { id, text, stances })
    });
    let mut points: Vec<Point> = points.collect();
    points.sort_by_key(|point| point.id);
    points
}
