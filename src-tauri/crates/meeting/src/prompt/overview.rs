//! The facilitator's reply on a round. Doc comments on these fields go to the model, in the schema.

use std::collections::{BTreeSet, HashMap, HashSet};

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use plenum_common::text;

use super::{json, schema};
use crate::record::{Artifact, ArtifactKind, Edge, Findings, Kind, Meeting, Overview, Point, Quote, Relation, Stated, TITLE_COLUMNS, Verdict};

#[derive(Deserialize, JsonSchema)]
pub struct OverviewReply {
    /// Markdown
    #[schemars(length(max = 4000))]
    overview: String,
    /// Up to five matters that the participants differ on, or differed on before
    #[serde(default)]
    #[schemars(length(max = 10))]
    disputes: Vec<Dispute>,
    #[serde(default)]
    #[schemars(length(max = 30))]
    findings: Vec<FindingReply>,
    #[serde(default)]
    #[schemars(length(max = 30))]
    edges: Vec<EdgeReply>,
    #[schemars(with = "VerdictReply")]
    verdict: Option<VerdictReply>,
    /// Names the meeting in at most six words
    #[serde(default)]
    #[schemars(length(max = 80))]
    title: String,
}

// A speaker's side is given in the side's own words. Asked "for or against", a model answers the
// topic's question in place of the point's.
#[derive(Deserialize, JsonSchema)]
struct Dispute {
    /// One short statement
    #[schemars(length(max = 200))]
    statement: String,
    /// The statement that contradicts it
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
    /// The statement or the opposite, word for word
    #[serde(default)]
    #[schemars(length(max = 200))]
    holds: String,
    /// It took the other side before
    #[serde(default)]
    changed: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct VerdictReply {
    /// Two or more participants agree on something specific
    agreement: bool,
    /// This cycle brought a new argument
    new_points: bool,
    /// Someone conceded a point
    concession: bool,
    converged: bool,
}

#[derive(Deserialize, JsonSchema)]
struct FindingReply {
    /// n1, n2 and so on, for the edges
    #[serde(default)]
    #[schemars(length(max = 40))]
    key: String,
    #[serde(rename = "type")]
    kind: ArtifactKind,
    /// One sentence
    #[schemars(length(max = 500))]
    content: String,
    /// The id of the entry that it comes from
    #[serde(default, deserialize_with = "json::number")]
    entry: usize,
    #[serde(default)]
    #[schemars(length(max = 300))]
    quote: String,
    /// A claim is made with high confidence, or a decision has everyone who spoke behind it
    #[serde(default)]
    firm: bool,
}

#[derive(Deserialize, JsonSchema)]
struct EdgeReply {
    /// A key, or the id of an earlier finding
    #[schemars(length(max = 40))]
    from: String,
    #[serde(rename = "type")]
    relation: Relation,
    #[schemars(length(max = 40))]
    to: String,
    /// Why, in a few words
    #[serde(default)]
    #[schemars(length(max = 160))]
    basis: String,
}

impl OverviewReply {
    pub(super) fn schema(meeting: &Meeting, round: u32) -> Value {
        let unwanted = [
            ("findings", meeting.kind != Kind::Lab),
            ("edges", meeting.kind != Kind::Lab),
            ("verdict", meeting.kind != Kind::Debate),
            ("title", !meeting.wants_title()),
        ];
        let mut schema = schema::of::<Self>(&unwanted);
        let speakers: BTreeSet<&String> = meeting.contributions_in(round).map(|entry| &entry.speaker).collect();
        let holders = &mut schema["properties"]["disputes"]["items"]["properties"]["speakers"];
        holders["items"]["properties"]["speaker"]["enum"] = json!(speakers);
        // There is room for everyone, however small the allowance.
        (holders["maxItems"], holders[schema::KEEPS_ITEMS]) = (json!(speakers.len()), json!(true));
        schema
    }

    pub fn parse(reply: &str, kind: Kind) -> Result<Self, String> {
        match json::parse::<Self>(reply)? {
            Self { verdict: None, .. } if kind == Kind::Debate => Err("it has no verdict".to_owned()),
            reply if reply.overview.trim().is_empty() => Err("its overview is empty".to_owned()),
            reply => Ok(reply),
        }
    }

    pub fn title(&self) -> Option<String> {
        Some(text::shorten(self.title.trim_matches(['"', '“', '”']), TITLE_COLUMNS)).filter(|title| !title.is_empty())
    }

    /// Names, entries and ids are the record's: what the model gave only picks among them.
    pub fn into_overview(self, meeting: &Meeting, round: u32) -> Overview {
        let verdict = self.verdict.filter(|_| meeting.kind == Kind::Debate).map(|verdict| {
            let agreement = verdict.agreement && meeting.contributions_in(round).count() >= 2;
            let VerdictReply { new_points, concession, converged, .. } = verdict;
            Verdict { agreement, new_points, concession, converged: converged && agreement }
        });
        let is_lab = meeting.kind == Kind::Lab;
        Overview {
            text: without_repeats(self.overview.trim()),
            unchecked: false,
            verdict,
            points: points(self.disputes, meeting, round),
            findings: if is_lab { findings(self.findings, self.edges, meeting, round) } else { Findings::default() },
        }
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
            let mut sides = [(&dispute.statement, !is_turned), (&dispute.opposite, is_turned)].into_iter();
            sides.find(|(words, _)| !words.is_empty() && text::gist(words) == text::gist(&holder.holds))
        };
        let named: Vec<Stated> = dispute.speakers.iter().filter_map(|holder| stated(holder, side(holder)?.1)).collect();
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

fn findings(replies: Vec<FindingReply>, edges: Vec<EdgeReply>, meeting: &Meeting, round: u32) -> Findings {
    let earlier = meeting.findings_before(round).artifacts;
    let mut ids: HashMap<String, String> =
        earlier.iter().map(|artifact| (artifact.id.clone(), artifact.id.clone())).collect();
    let numbers = earlier.iter().filter_map(|artifact| artifact.id.rsplit('-').next()?.parse::<u32>().ok());
    let first = u64::from(numbers.max().unwrap_or(0)) + 1;
    let mut said = HashSet::new();
    let is_new = |reply: &FindingReply| said.insert((text::name_of(reply.kind), text::gist(&reply.content)));
    let replies = replies.into_iter().filter(|reply| !reply.content.trim().is_empty()).filter(is_new);
    let artifacts: Vec<Artifact> = (first..)
        .zip(replies)
        .map(|(number, reply)| {
            let id = format!("{}-{number:03}", text::name_of(reply.kind));
            ids.entry(reply.key.trim().to_owned()).or_insert(id.clone());
            let entry = meeting.entry_numbered(reply.entry).map_or_default(|entry| entry.path.clone());
            let quote = Quote { entry, text: text::one_line(&reply.quote) };
            Artifact { id, kind: reply.kind, content: text::one_line(&reply.content), quote, firm: reply.firm, round }
        })
        .collect();
    let id = |key: &str| ids.get(key.trim()).filter(|_| !key.trim().is_empty()).cloned();
    let edges = edges.into_iter().filter_map(|edge| {
        Some(Edge {
            from: id(&edge.from)?,
            to: id(&edge.to)?,
            relation: edge.relation,
            basis: text::one_line(&edge.basis),
        })
    });
    Findings { artifacts, edges: edges.collect() }
}
