//! The facilitator's reply on a round. Doc comments on these fields go to the model, in the schema.

use std::collections::{HashMap, HashSet};

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::json;
use crate::{
    meeting::{
        Artifact, ArtifactKind, Edge, Findings, Kind, Meeting, Overview, Point, Quote, Relation, Stated, TITLE_COLUMNS,
        Verdict,
    },
    text,
};

#[derive(Deserialize, JsonSchema)]
pub(crate) struct OverviewReply {
    /// Markdown
    overview: String,
    /// Up to five matters that the participants differ on, or differed on before
    #[serde(default)]
    points: Vec<PointReply>,
    #[serde(default)]
    findings: Vec<FindingReply>,
    #[serde(default)]
    edges: Vec<EdgeReply>,
    #[schemars(with = "VerdictReply")]
    verdict: Option<VerdictReply>,
    /// Names the meeting in at most six words
    #[serde(default)]
    title: String,
}

#[derive(Deserialize, JsonSchema)]
struct PointReply {
    /// An earlier point's number, or 0 for a new one
    #[serde(default, deserialize_with = "json::number")]
    number: usize,
    /// A short proposal that one can be for or against
    point: String,
    /// Only those who took a side in this round
    stances: Vec<StanceReply>,
}

#[derive(Deserialize, JsonSchema)]
struct StanceReply {
    speaker: String,
    stance: Side,
    /// It took the other side before
    #[serde(default)]
    changed: bool,
    /// From its entry in this round
    #[serde(default)]
    quote: String,
}

#[derive(PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Side {
    For,
    Against,
    /// Not on offer, but models that are given no schema say it, and code decides it anyway.
    #[serde(other)]
    #[schemars(skip)]
    Neither,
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
    key: String,
    #[serde(rename = "type")]
    kind: ArtifactKind,
    /// One sentence
    content: String,
    /// The id of the entry that it comes from
    #[serde(default, deserialize_with = "json::number")]
    entry: usize,
    #[serde(default)]
    quote: String,
    /// A claim is made with high confidence, or a decision has everyone who spoke behind it
    #[serde(default)]
    firm: bool,
}

#[derive(Deserialize, JsonSchema)]
struct EdgeReply {
    /// A key, or the id of an earlier finding
    from: String,
    #[serde(rename = "type")]
    relation: Relation,
    to: String,
    /// Why, in a few words
    #[serde(default)]
    basis: String,
}

impl OverviewReply {
    pub(super) fn schema(meeting: &Meeting) -> Value {
        let unwanted = [
            ("findings", meeting.kind != Kind::Lab),
            ("edges", meeting.kind != Kind::Lab),
            ("verdict", meeting.kind != Kind::Debate),
            ("title", !meeting.wants_title()),
        ];
        json::schema_of::<Self>(&unwanted)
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
            text: self.overview.trim().to_owned(),
            unchecked: false,
            verdict,
            points: points(self.points, meeting, round),
            findings: if is_lab { findings(self.findings, self.edges, meeting, round) } else { Findings::default() },
        }
    }
}

fn points(replies: Vec<PointReply>, meeting: &Meeting, round: u32) -> Vec<Point> {
    let earlier = meeting.points_before(round);
    let mut last_id = meeting.points_before(u32::MAX).last().map_or(0, |point| point.id);
    let mut seen = HashSet::new();
    let stated = |reply: StanceReply| {
        let name = text::one_line(&reply.speaker).to_lowercase();
        let exact = meeting.contributions_in(round).find(|entry| entry.speaker == reply.speaker);
        let entry =
            exact.or_else(|| meeting.contributions_in(round).find(|entry| entry.speaker.to_lowercase() == name))?;
        (reply.stance != Side::Neither).then(|| Stated {
            speaker: entry.speaker.clone(),
            is_for: reply.stance == Side::For,
            changed: reply.changed,
            quote: Quote { entry: entry.path.clone(), text: text::one_line(&reply.quote) },
        })
    };
    let points = replies.into_iter().map(|reply| {
        let text = text::one_line(&reply.point);
        let known = earlier
            .iter()
            .find(|point| point.text == text)
            .or(earlier.iter().find(|point| point.id as usize == reply.number));
        last_id = last_id.saturating_add(u32::from(known.is_none()));
        // An earlier point keeps its wording, so that "for" means the same in every round.
        let (id, text) = known.map_or((last_id, text), |point| (point.id, point.text.clone()));
        Point { id, text, stances: reply.stances.into_iter().filter_map(stated).collect() }
    });
    points.filter(|point| !point.text.is_empty() && seen.insert(point.id)).collect()
}

fn findings(replies: Vec<FindingReply>, edges: Vec<EdgeReply>, meeting: &Meeting, round: u32) -> Findings {
    let earlier = meeting.findings_before(round).artifacts;
    let mut ids: HashMap<String, String> =
        earlier.iter().map(|artifact| (artifact.id.clone(), artifact.id.clone())).collect();
    let numbers = earlier.iter().filter_map(|artifact| artifact.id.rsplit('-').next()?.parse::<u32>().ok());
    let first = u64::from(numbers.max().unwrap_or(0)) + 1;
    let replies = replies.into_iter().filter(|reply| !reply.content.trim().is_empty());
    let artifacts: Vec<Artifact> = (first..)
        .zip(replies)
        .map(|(number, reply)| {
            let id = format!("{}-{number:03}", text::name_of(reply.kind));
            ids.entry(reply.key.trim().to_owned()).or_insert(id.clone());
            let entry = meeting.entry_numbered(reply.entry).map(|entry| entry.path.clone()).unwrap_or_default();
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
