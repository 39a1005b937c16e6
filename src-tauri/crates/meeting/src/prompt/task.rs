//! Who a model is, and what each job asks of it.

use minijinja::context;
use serde_json::Value;
use plenum_common::text;

use super::{ConclusionReply, EditablePrompt, Frame, OverviewReply, SignOffReply, Templates};
use crate::record::{Goal, Job, Kind, LedgerItem, Meeting, Setup};

pub(super) struct Parts<'a> {
    pub meeting: &'a Meeting,
    pub setup: &'a Setup,
    pub templates: &'a Templates,
    pub frame: &'a Frame,
}

impl Parts<'_> {
    fn kind(&self) -> &'static str {
        if self.meeting.kind == Kind::Debate { "debate" } else { "brainstorm" }
    }

    pub fn participant(&self, name: &str) -> String {
        let seat = self.setup.seat(name).cloned().unwrap_or_default();
        let stance = match self.setup.mode {
            Kind::Debate => seat.debate_persona.as_ref().map(|persona| persona.prompt.trim()),
            _ => seat.brainstorm_role.as_deref(),
        };
        let (kind, role, stance) =
            (self.kind(), seat.role(self.setup.mode).unwrap_or_default(), stance.unwrap_or_default());
        let (role_prompt, duties) = (seat.role_prompt.as_str(), seat.what_you_do.clone());
        self.templates.render("participant", context! { name, kind, role, stance, role_prompt, duties })
    }

    pub fn facilitator(&self, names: Vec<String>) -> String {
        self.templates.render("facilitator", context! { kind => self.kind(), names })
    }

    /// The task, and the schema of its reply where that is JSON.
    pub fn task(&self, job: &Job) -> (String, Option<Value>) {
        let (mut parts, schema) = match job {
            Job::Turn { round, speaker } => (vec![self.turn(speaker, *round), self.open_items(*round)], None),
            Job::FollowUp { question, speaker } => (vec![self.follow_up(speaker, question)], None),
            Job::Overview { round, .. } => (self.overview(*round), Some(OverviewReply::schema(self.meeting, *round))),
            Job::Conclusion { .. } => {
                let is_revision = self.meeting.draft.is_some() || !self.meeting.progress().instructions.is_empty();
                (self.conclusion(), Some(ConclusionReply::schema(self.meeting, is_revision)))
            }
            Job::SignOff { speaker, .. } => (vec![self.sign_off(speaker)], Some(SignOffReply::schema())),
        };
        parts.extend(schema.is_none().then(|| self.templates.render("summary", context! {})));
        parts.retain(|part| !part.is_empty());
        (parts.join("\n\n"), schema)
    }

    fn turn(&self, name: &str, round: u32) -> String {
        let prompt = match self.meeting.goal(round).unwrap_or(Goal::Independent) {
            Goal::Independent => EditablePrompt::Independent,
            Goal::Challenge => EditablePrompt::Challenge,
            Goal::Final => EditablePrompt::Final,
            Goal::Debate => EditablePrompt::Debate,
        };
        let phase = &*self.meeting.kind.phase(round);
        let goal = self.templates.render(prompt.name(), context! { name, phase });
        self.templates.render("turn", context! { name, phase, goal, is_lab => self.meeting.kind == Kind::Lab })
    }

    fn open_items(&self, round: u32) -> String {
        self.templates.render("open_items", context! { items => self.findings(round, true) })
    }

    fn findings(&self, before: u32, only_open: bool) -> String {
        let items = self.meeting.ledger_before(before).items;
        self.frame.around_lines("findings", items.iter().filter(|item| item.needs_work || !only_open).map(described))
    }

    fn follow_up(&self, name: &str, path: &str) -> String {
        let question = self.meeting.entries.iter().find(|entry| entry.path == path).map_or("", |entry| &entry.content);
        self.templates.render("follow_up", context! { name, question => self.frame.around("request", &[], question) })
    }

    fn overview(&self, round: u32) -> Vec<String> {
        let (kind, phase) = (self.meeting.kind, self.meeting.kind.phase(round));
        let points = self.meeting.points_before(round).into_iter().map(|point| point.text.clone());
        let (points, ledger) = (self.frame.around_lines("disputes", points), self.findings(round, false));
        let (is_debate, is_lab) = (kind == Kind::Debate, kind == Kind::Lab);
        vec![
            self.templates.render("overview", context! { kind => self.kind(), phase }),
            self.templates.render("overview_reply", context! { points, ledger, is_debate, is_lab }),
        ]
    }

    fn draft(&self) -> Option<String> {
        self.meeting.draft.as_deref().map(super::draft::draft_body)
    }

    fn conclusion(&self) -> Vec<String> {
        let draft = self.draft().filter(|draft| *draft != super::draft::last_positions(self.meeting));
        let draft = draft.map(|draft| self.frame.around("draft", &[], &draft));
        let instructions = self.meeting.progress().instructions.into_iter();
        let instructions: Vec<String> = instructions.map(|text| self.frame.around("request", &[], text)).collect();
        let unsettled = self.findings(u32::MAX, true);
        vec![
            self.templates.render("revision", context! { draft, instructions, unsettled }),
            self.templates.render("conclusion", context! { kind => self.kind() }),
        ]
    }

    fn sign_off(&self, name: &str) -> String {
        let draft = self.frame.around("draft", &[], &self.draft().unwrap_or_default());
        self.templates.render("sign_off", context! { name, draft })
    }
}

fn described(item: &LedgerItem) -> String {
    let lack = if item.lacks_evidence { ", no evidence" } else { "" };
    format!("{} ({}{lack}): {}", item.id, text::name_of(item.state), item.content)
}
