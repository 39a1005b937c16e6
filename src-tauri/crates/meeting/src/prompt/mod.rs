//! The text that goes out for a job, and what a reply to it is worth.
//!
//! A prompt is the question, then the record, then the task. The record only grows at its end, so
//! each request of a participant begins with the bytes of its last one and providers can cache them.

mod seen;
mod size;
mod task;

use minijinja::context;
use plenum_common::Language;
use serde_json::Value;

use crate::{
    output::{self, Occasion},
    record::{Attached, Job, Meeting, Setup},
    reply::{json, prose_in, schema},
    template::{Frame, Templates},
};
use seen::Record;
pub use size::{estimate_tokens, tokens_in};

pub const RETRIES: u32 = 2;

/// All that a job's attempts are made from, fixed when the job starts.
pub struct Brief {
    job: Job,
    outputs: Vec<&'static output::Kind>,
    templates: Templates,
    system: String,
    question: String,
    record: Record,
    task: String,
    schema: Option<Value>,
    frame: Frame,
    absences: Vec<String>,
    language: Option<String>,
    is_chinese: bool,
}

/// The tokens that a prompt may take, where that is known, and those that its reply may.
#[derive(Clone, Copy)]
pub struct Room {
    pub prompt: Option<u64>,
    pub reply: u64,
}

/// What can be made of a reply that was asked for in JSON. The later, the better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    Nothing,
    /// Text with no points or quotes to check.
    Prose,
    /// The finished points of a reply that was cut.
    Part,
    Whole,
}

pub struct Reading {
    pub worth: Worth,
    /// JSON that fits the schema, or else prose.
    pub text: String,
    /// Why it is not whole.
    pub fault: String,
}

#[derive(Clone, Default)]
pub struct Prompt {
    pub system: String,
    /// The question and each entry: what the next request will begin with too.
    pub stable: Vec<String>,
    pub task: String,
    pub wants_json: bool,
    /// What the reply has to fit. The task says it too, for a provider that takes no schema.
    pub schema: Option<Value>,
    /// How many of the oldest entries stand as their summaries.
    pub summarised: u32,
    frame: Frame,
}

impl Brief {
    pub fn new(meeting: &Meeting, setup: &Setup, attached: &[Attached], job: &Job, templates: &Templates) -> Self {
        let attendance = meeting.attendance();
        let current_round = meeting.progress().round;
        let present = attendance.seats.iter().filter(|seat| !meeting.sits_out(&seat.display_name, current_round));
        let templates = templates
            .for_participants(present.flat_map(|seat| [seat.display_name.clone(), seat.agent_name.clone()]).collect());
        let frame = Frame::for_reader(meeting, attached, job.speaker());
        let occasion = Occasion { meeting, job, templates: &templates, frame: &frame };
        let names: Vec<String> = attendance.seats.iter().map(|seat| seat.display_name.clone()).collect();
        let system = match job.speaker() {
            Some(speaker) => task::participant(&occasion, setup, speaker),
            None => templates.render("facilitator", context! { kind => &*meeting.format.word, names }),
        };
        let system = format!("{system}\n\n{}", templates.render("frames", context! { mark => frame.mark.as_str() }));
        let (task, outputs) = (task::task(&occasion), output::of(meeting, job));
        let schema = outputs.iter().filter_map(|kind| (kind.schema)(&occasion)).reduce(schema::joined);
        let known_rounds = match job {
            Job::Turn { round, .. } => round.saturating_sub(1),
            Job::Overview { round, .. } => *round,
            _ => u32::MAX,
        };
        let known_absences = attendance.absences.iter().filter(|absence| absence.round <= known_rounds);
        let mut question = frame.around("question", &[], &meeting.topic) + "\n\n";
        // The facilitator reports on the entries alone, so it is spared the cost of these.
        for Attached { attachment, text, .. } in attached.iter().filter(|_| job.speaker().is_some()) {
            question += &(frame.around("attachment", &[("name", &attachment.name)], text.trim_end()) + "\n\n");
        }
        let is_chinese = meeting.language() == Language::Chinese;
        Self {
            job: job.clone(),
            outputs,
            system,
            question,
            record: Record::seen_by(meeting, &attendance.seats, job, &frame),
            frame,
            is_chinese,
            task,
            schema,
            absences: known_absences.map(|absence| format!("{} in {}", absence.speaker, absence.phase)).collect(),
            language: setup.language.clone().or_else(|| is_chinese.then(|| "Chinese".to_owned())),
            templates,
        }
    }

    /// The prompt for attempt `retry + 1`, brought into its room as far as summaries allow.
    pub fn prompt(&self, retry: u32, room: Room, has_tools: bool) -> Prompt {
        self.prompt_ending_in("", retry, room, has_tools)
    }

    /// None for a job whose reply is prose. `room` is what the reply was asked to fit.
    pub fn read(&self, reply: &str, room: Room) -> Option<Reading> {
        let mended = json::mended(reply, &self.schema_within(room)?);
        let json = mended.as_ref().map_or(reply, |mended| &mended.json);
        let fault = self.outputs.iter().find_map(|kind| (kind.check)(json).err());
        let is_partial = mended.as_ref().is_some_and(|mended| mended.is_partial);
        let (worth, text) = match prose_in(reply) {
            _ if fault.is_none() => (if is_partial { Worth::Part } else { Worth::Whole }, json.to_owned()),
            Some(prose) if prose.trim().is_empty() => (Worth::Nothing, prose),
            prose => (Worth::Prose, prose.unwrap_or_else(|| reply.to_owned())),
        };
        Some(Reading { worth, text, fault: fault.unwrap_or_else(|| "it ends early".to_owned()) })
    }

    /// A reply that was cut is not shown again, which would only invite the same one.
    pub fn repair(&self, reply: &str, fault: &str, is_cut: bool, room: Room) -> Prompt {
        let reply = self.frame.around("reply", &[], reply);
        let request = self.templates.render("repair", context! { reply, fault, is_cut });
        self.prompt_ending_in(&format!("\n\n{request}"), 0, room, false)
    }

    fn schema_within(&self, room: Room) -> Option<Value> {
        self.schema.as_ref().map(|schema| schema::fitted(schema, room.reply, self.is_chinese))
    }

    fn prompt_ending_in(&self, ending: &str, retry: u32, room: Room, has_tools: bool) -> Prompt {
        let (absences, language) = (self.absences.clone(), self.language.clone());
        let closing =
            self.templates.render("closing", context! { absences, language, has_tools, retry, retries => RETRIES });
        let (schema, has_quotes) = (self.schema_within(room), self.job.speaker().is_none());
        let shape = schema.as_ref().map_or_default(|schema| {
            self.templates.render("json", context! { schema => schema.to_string(), has_quotes }) + "\n\n"
        });
        let task = format!("{}\n\n{shape}{closing}{ending}", self.task);
        let fixed = [&self.system, &self.question, &task].map(|part| estimate_tokens(part)).iter().sum();
        let (entries, summarised) = self.record.within(room.prompt.map(|room| room.saturating_sub(fixed)));
        Prompt {
            system: self.system.clone(),
            stable: [vec![self.question.clone()], entries].concat(),
            task,
            wants_json: schema.is_some(),
            schema,
            summarised,
            frame: self.frame.clone(),
        }
    }
}

impl Prompt {
    /// One with no meeting behind it.
    pub fn plain(system: &str, task: &str) -> Self {
        Self { system: system.to_owned(), task: task.to_owned(), ..Self::default() }
    }

    /// The same task for a model that has used up its lookups, with what each of them returned.
    pub fn after_lookups(&self, results: &[(String, String)]) -> Self {
        let results = results.iter().map(|(call, text)| self.frame.around("result", &[("of", call)], text) + "\n");
        let ending = Templates::default().render("looked_up", context! { results => results.collect::<String>() });
        Self { task: format!("{}\n\n{ending}", self.task), ..self.clone() }
    }

    pub fn text(&self) -> String {
        self.stable.concat() + &self.task
    }

    pub fn tokens(&self) -> u64 {
        self.stable.iter().chain([&self.system, &self.task]).map(|part| estimate_tokens(part)).sum()
    }
}
