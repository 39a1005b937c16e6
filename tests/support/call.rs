//! A request as a script sees it, and what a healthy model would reply.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::http::HeaderMap;
use serde_json::{Value, json};

use super::Reply;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Task {
    Turn(u32),
    Overview(u32),
    Conclusion,
    FollowUp,
    SignOff,
    /// A request for the list of models, which has `small` and `large`.
    Listing,
    Other,
}

#[derive(Debug, Clone)]
pub struct Call {
    /// The sandbox seats each participant on its lower-case name, and the facilitator on `chair`.
    pub model: String,
    pub task: Task,
    /// How many requests this model has had before for the same task, in the same meeting.
    pub earlier: usize,
    pub system: String,
    pub prompt: String,
    pub uri: String,
    pub headers: HeaderMap,
    pub body: Value,
    pub bytes: usize,
}

impl Call {
    pub fn is(&self, model: &str, round: u32) -> bool {
        self.model == model && self.task == Task::Turn(round)
    }

    pub fn is_repair(&self) -> bool {
        self.earlier > 0
    }

    pub fn has_tools(&self) -> bool {
        self.body.get("tools").is_some()
    }

    /// What the tags of the real frames end in.
    pub fn mark(&self) -> &str {
        self.prompt.split_once("<question-").map_or("", |(_, rest)| &rest[..6])
    }

    /// By the schema, the frames and the folder format's phases, so that prompts can be worded freely.
    pub(super) fn recognise(&self) -> Task {
        let ends =
            ["question", "attachment", "entry"].map(|tag| self.prompt.rfind(&format!("</{tag}-{}>", self.mark())));
        let task = &self.prompt[ends.into_iter().max().flatten().unwrap_or(0)..];
        let asks_for = |field: &str| task.contains(&format!("\"{field}\":{{\""));
        let phases = ["Round ", "Cycle "].into_iter().flat_map(|unit| task.match_indices(unit));
        let number = |(at, unit): (usize, &str)| {
            Some((at, task[at + unit.len()..].split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?))
        };
        match phases.filter_map(number).min() {
            _ if self.uri.split('?').next().is_some_and(|path| path.ends_with("/models")) => Task::Listing,
            _ if asks_for("endorse") => Task::SignOff,
            _ if asks_for("decision") => Task::Conclusion,
            _ if asks_for("overview") => {
                Task::Overview(self.turns().iter().map(|(_, round)| *round).max().unwrap_or(0))
            }
            _ if task.contains(&format!("<request-{}>", self.mark())) => Task::FollowUp,
            Some((_, round)) => Task::Turn(round),
            None => Task::Other,
        }
    }

    /// Speaker, phase and id of each entry in the prompt, in its order.
    pub fn record(&self) -> Vec<(&str, &str, usize)> {
        let opening = format!("<entry-{} speaker=", self.mark());
        let heads = self.prompt.split(&opening).skip(1).map(|head| head.split('"').collect::<Vec<_>>());
        heads.map(|parts| (parts[1], parts[3], parts[5].parse().unwrap())).collect()
    }

    /// A citation of the usual reply of `speaker` in `round`.
    pub fn cite(&self, speaker: &str, round: u32) -> Value {
        let is_it = |(name, phase, _): &(&str, &str, usize)| *name == speaker && phase.ends_with(&format!(" {round}"));
        let id = self.record().into_iter().find(is_it).map_or(0, |(_, _, id)| id);
        json!({ "entry": id, "quote": format!("view of {} in round {round}, in full", speaker.to_lowercase()) })
    }

    /// Speaker and round of each contribution in the prompt.
    fn turns(&self) -> Vec<(&str, u32)> {
        let turns = self.record().into_iter().filter(|(speaker, ..)| *speaker != "User");
        turns.filter_map(|(speaker, phase, _)| Some((speaker, phase.rsplit(' ').next()?.parse().ok()?))).collect()
    }

    /// The first speaker is for the one point. The others are against it in round 1, and then come round.
    pub fn overview(&self, round: u32, converged: bool) -> Value {
        let mut speakers: Vec<&str> =
            self.turns().into_iter().filter(|(_, spoke_in)| *spoke_in == round).map(|(name, _)| name).collect();
        speakers.sort();
        let holder = |(position, speaker): (usize, &&str)| {
            let holds = if position == 0 || round > 1 { "Stay on Postgres" } else { "Move to Kafka" };
            json!({ "speaker": speaker, "quote": self.cite(speaker, round)["quote"], "holds": holds, "changed": false })
        };
        let holders: Vec<Value> = speakers.iter().enumerate().map(holder).collect();
        let finding = |key: &str, kind: &str| {
            let cited = self.cite(speakers.first().unwrap_or(&""), round);
            json!({ "key": key, "type": kind, "content": format!("The {kind} of round {round}."), "entry": cited["entry"], "quote": cited["quote"], "firm": true })
        };
        json!({
            "overview": format!("## Agreement\n\nOverview number {round}."),
            "disputes": [{ "statement": "Stay on Postgres", "opposite": "Move to Kafka", "speakers": holders }],
            "findings": [finding("n1", "claim"), finding("n2", "risk"), finding("n3", "decision")],
            "edges": [{ "from": "n2", "type": "blocks", "to": "n3", "basis": "Untested" }],
            "verdict": { "agreement": converged, "newPoints": !converged, "concession": converged, "converged": converged },
            "title": "A short title",
        })
    }

    /// Its one point cites each speaker's last entry.
    pub fn conclusion(&self, decision: &str) -> Value {
        let last: std::collections::BTreeMap<&str, u32> = self.turns().into_iter().collect();
        let citations: Vec<Value> = last.into_iter().map(|(speaker, round)| self.cite(speaker, round)).collect();
        json!({ "decision": [{ "text": decision, "citations": citations }] })
    }

    /// How a third of all requests fail. It depends on the request alone, not on the order of arrival:
    /// a retry differs in its last line.
    pub fn fault(&self) -> Option<Reply> {
        let mut hasher = DefaultHasher::new();
        let question = self.prompt.lines().find(|line| line.contains('?'));
        (&self.model, format!("{:?}", self.task), self.prompt.lines().last(), question).hash(&mut hasher);
        let faults = [
            Reply::error(500, "server_error", "Down"),
            Reply::error(429, "rate_limit_exceeded", "Slow down"),
            Reply::error(401, "invalid_api_key", "No"),
            Reply::raw(200, "text/html", "<h1>Bad gateway</h1>"),
            Reply::text(" "),
            Reply { cut: true, ..Reply::text("Half a") },
            Reply { error_event: Some("Overloaded".to_owned()), ..Reply::text("Half a") },
        ];
        let pick = hasher.finish() as usize % (3 * faults.len());
        faults.into_iter().nth(pick)
    }

    pub fn unreliable(&self) -> Reply {
        self.fault().unwrap_or_else(|| self.usual())
    }

    /// A debate converges after its second cycle.
    pub fn usual(&self) -> Reply {
        let model = &self.model;
        match self.task {
            Task::Turn(round) => Reply::text(format!(
                "The view of {model} in round {round}, in **full**.\n\nSUMMARY: Gist {round} of {model}."
            )),
            Task::FollowUp => Reply::text(format!("The answer of {model}.")),
            Task::Overview(round) => Reply::json(self.overview(round, round > 1)),
            Task::Conclusion => Reply::json(self.conclusion("Stay on Postgres.")),
            Task::SignOff => {
                let other = self
                    .record()
                    .into_iter()
                    .rfind(|(speaker, ..)| speaker.to_lowercase() != *model && *speaker != "User");
                Reply::json(
                    json!({ "reason": "It is fair.", "endorse": true, "strongestEntry": other.map(|(_, _, id)| id) }),
                )
            }
            Task::Listing => Reply::raw(
                200,
                "application/json",
                json!({ "data": [{ "id": "small" }, { "id": "large" }] }).to_string(),
            ),
            Task::Other => Reply::text("Ready."),
        }
    }
}
