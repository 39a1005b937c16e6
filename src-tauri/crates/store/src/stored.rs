//! What `events.jsonl` and `index.jsonl` hold. These names are in users' folders: when a rename in the core breaks
//! the build here, keep the stored name with `#[serde(rename)]`. A new field needs `#[serde(default)]`.

use std::sync::Arc;

use plenum_meeting::formats;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::{Value, json};

use super::{
    mirror::{Mirror, mirror},
    stored_message::{Cause, Reason},
};

mirror! {
    #[serde(tag = "type", content = "details", rename_all = "snake_case", rename_all_fields = "camelCase")]
    enum Event {
        MeetingStarted(setup: Setup),
        RoundStarted { round: u32, goal: String },
        AttemptFailed { job: Job, failure: Failure, spend: Spend },
        GaveUp { job: Job, failure: Failure, attempts: u32 },
        RetryRequested { round: u32, speaker: String },
        Overview { job: Job, #[serde(flatten)] overview: Overview, spend: Spend },
        FindingsInherited(findings: Findings),
        CycleLimitSet { cycles: u32 },
        BudgetRaised(budget: Budget), BudgetLowered(budget: Budget), BudgetReached { limit: Limit },
        ModelChanged { speaker: Option<String>, model: String, from_team: bool },
        SatOut { speaker: String, round: u32, is_out: bool },
        Halted { #[serde(flatten)] cause: Cause, is_network: bool },
        RevisionRequested { instruction: String },
        Drafted { job: Job, text: String, replaced: Option<String>, #[serde(default)] set_aside: bool, spend: Option<Spend> },
        Renamed { title: String },
        Reopened { conclusion: String },
        SignOffRequested { draft: String },
        SignedOff { job: Job, ballot: Ballot, spend: Spend },
        RoundAdded {}, Recovered {}, Paused {}, Resumed {}, ConclusionRequested {}, DraftSaved {}, Confirmed {},
    }
    #[serde(tag = "kind", rename_all = "kebab-case")]
    enum Job {
        Turn { round: u32, speaker: String },
        Overview { round: u32, contributions: u32 },
        Conclusion { round: u32, entries: u32, revision: u32 },
        FollowUp { question: String, speaker: String },
        SignOff { draft: String, speaker: String },
    }

    struct Setup {
        format_version: u32, #[serde(flatten)] format: Format, topic: String, language: Option<String>,
        team: Option<String>, participants: Vec<Seat>, facilitator: String, team_facilitator: Option<String>,
        max_cycles: u32, budget: Budget, #[serde(default)] attachments: Vec<Attachment>,
        #[serde(default)] reads_project: bool, branch: Option<Branch>,
    }
    struct Seat {
        display_name: String, agent_name: String, model: String, team_model: String, role_title: Option<String>,
        role_prompt: String, what_you_do: Vec<String>, brainstorm_role: Option<String>,
        debate_persona: Option<Persona>, sequential: bool, tools: Option<Vec<Tool>>,
    }
    struct Persona { label: String, prompt: String }
    struct Attachment { name: String, file: String, bytes: usize, #[serde(default)] masked: Vec<Masked> }
    struct Branch { from: String, title: String, round: u32 }

    struct Lookup { tool: Tool, target: String, refused: bool, #[serde(default)] masked: Vec<MaskedFile> }
    struct MaskedFile { file: String, masked: Vec<Masked> }
    struct Masked { line: u32, kind: String }
    #[serde(rename_all = "lowercase")]
    enum Tool { Read, Grep, Find, Ls }

    struct Spend {
        model: String, asked: Option<String>, usage: Usage, estimated: Option<Amount>, duration_ms: u64, attempt: u32,
    }
    struct Usage { input: Option<u64>, cached: Option<u64>, output: Option<u64>, usd: Option<f64> }
    struct Amount { tokens: u64, usd: f64 }
    struct Budget { usd: f64, tokens: u64 }
    #[serde(rename_all = "lowercase")]
    enum Limit { Usd, Tokens }

    struct Failure { kind: FailureKind, #[serde(flatten)] reason: Reason, said: Option<String>, retry_after_ms: Option<u64> }
    #[serde(rename_all = "kebab-case")]
    enum FailureKind {
        Timeout, Connection, Unreachable, Offline, CutStream, RateLimit, Server, Empty, Crash, Overflow, Credentials,
        Quota, UnknownModel, Refusal, Rejected, Endless, NotReady, Skipped, Budget, Unreadable, Unknown,
    }

    #[derive(Default)]
    #[serde(default)]
    struct Overview { text: String, unchecked: bool, verdict: Option<Verdict>, points: Vec<Point>, findings: Findings }
    struct Verdict { agreement: bool, new_points: bool, concession: bool, converged: bool }
    struct Point { id: u32, text: String, stances: Vec<Stated> }
    struct Stated { speaker: String, is_for: bool, changed: bool, quote: Quote }
    struct Quote { entry: String, text: String }
    struct Ballot { endorses: Option<bool>, reason: String, strongest: Option<String> }

    #[derive(Default)]
    struct Findings { artifacts: Vec<Artifact>, edges: Vec<Edge> }
    struct Artifact { id: String, kind: ArtifactKind, content: String, quote: Quote, firm: bool, round: u32 }
    struct Edge { from: String, to: String, relation: Relation, basis: String }
    #[serde(rename_all = "lowercase")]
    enum ArtifactKind { Claim, Question, Risk, Evidence, Decision, Action }
    #[serde(rename_all = "lowercase")]
    enum Relation { Supports, Opposes, Duplicates, Blocks, Resolves, Supersedes }
}

/// Its name as `mode` and, since version 2, its definition as `format`.
struct Format(Arc<plenum_meeting::Format>);
mirror!(@impl Format, Arc<plenum_meeting::Format>, |core| Self(core.clone()), |self| self.0);

impl Serialize for Format {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json!({ "mode": self.0.name, "format": self.0.definition }).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Format {
    fn deserialize<D: Deserializer<'de>>(fields: D) -> Result<Self, D::Error> {
        let fields = Value::deserialize(fields)?;
        let mode = fields["mode"].as_str().unwrap_or_default();
        formats::stored(mode, fields.get("format")).map(Self).map_err(Error::custom)
    }
}
