//! From a format's file to a [`Format`]. `docs/formats.md` describes the file, and its types here are that format.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use include_dir::{Dir, include_dir};
use plenum_common::{Error, Message, Result, message, text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    output,
    record::{Due, Format, Roles, RoundPlan, Sees, Task, Then, Unit, Wording},
    template::EditablePrompt,
};

const MAX_STEPS: usize = 100;
static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../../config/formats");

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Definition {
    label: Option<Words>,
    about: Option<Words>,
    word: Option<String>,
    heading: Option<String>,
    unit: Unit,
    roles: Roles,
    switches: BTreeMap<String, Words>,
    steps: Vec<Step>,
    prompts: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "text, or { en: …, zh: … }")]
enum Words {
    Same(String),
    Each { en: String, zh: String },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    /// The switch that has to be on.
    with: Option<String>,
    who: Who,
    sees: Option<Sees>,
    prompt: Option<String>,
    goal: Option<Words>,
    #[serde(default)]
    output: Vec<String>,
    #[serde(default)]
    then: Then,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Who {
    Everyone,
    InTurn,
    Facilitator,
}

/// What is wrong with a definition, and where.
#[derive(Debug)]
pub struct Mistake {
    /// Counted from 0. None is the file as a whole.
    pub step: Option<usize>,
    pub field: &'static str,
    pub message: Message,
}

impl From<&Words> for Wording {
    fn from(words: &Words) -> Self {
        let (Words::Same(en @ zh) | Words::Each { en, zh }) = words;
        Self { en: text::one_line(en), zh: text::one_line(zh) }
    }
}

impl Definition {
    pub fn about(&self) -> Wording {
        self.about.as_ref().map_or_default(Wording::from)
    }

    pub fn switches(&self) -> impl Iterator<Item = (&String, Wording)> {
        self.switches.iter().map(|(name, label)| (name, label.into()))
    }

    /// The names of the prompts whose texts have to come from files.
    pub fn missing_prompts(&self) -> Vec<String> {
        let names = self.steps.iter().filter_map(|step| step.prompt.clone());
        names.filter(|name| is_name(name) && !self.prompts.contains_key(name) && !is_plenums(name)).collect()
    }

    pub fn add_prompt(&mut self, name: String, text: &str) {
        self.prompts.insert(name, text.trim().to_owned());
    }

    /// Finds a mistake with no switch on, or with all of them.
    pub fn check(&self, name: &str) -> Result<(), Mistake> {
        let all: Vec<String> = self.switches.keys().cloned().collect();
        self.format(name, &[]).and(self.format(name, &all)).map(drop)
    }

    pub fn format(&self, name: &str, switched_on: &[String]) -> Result<Format, Mistake> {
        let whole = |field, message| Mistake { step: None, field, message };
        if let Some(switch) = switched_on.iter().find(|switch| !self.switches.contains_key(*switch)) {
            return Err(whole("switches", message!("format-no-such-switch", switch)));
        }
        (self.steps.len() <= MAX_STEPS)
            .ok_or_else(|| whole("steps", message!("format-too-long", count = MAX_STEPS)))?;
        let (mut rounds, mut conclusion, mut steps) = (Vec::<RoundPlan>::new(), None, Vec::new());
        for (position, step) in self.steps.iter().enumerate() {
            let at = |(field, message)| Mistake { step: Some(position), field, message };
            match &step.with {
                Some(switch) if !self.switches.contains_key(switch) => {
                    return Err(at(("with", message!("format-no-such-switch", switch))));
                }
                Some(switch) if !switched_on.contains(switch) => continue,
                _ if conclusion.is_some() => return Err(at(("who", message!("format-ends-with-draft")))),
                _ => conclusion = self.add_step(step, &mut rounds).map_err(at)?,
            }
            steps.push(Step { with: None, ..step.clone() });
        }
        let (Some(last_round), Some(conclusion)) = (rounds.pop(), conclusion) else {
            return Err(whole("steps", message!("format-ends-with-draft")));
        };
        let is_used = |name: &String| steps.iter().any(|step| step.prompt.as_ref() == Some(name));
        let prompts: BTreeMap<_, _> = self.prompts.clone().into_iter().filter(|(name, _)| is_used(name)).collect();
        let applied = Self { about: None, switches: BTreeMap::new(), steps, prompts: prompts.clone(), ..self.clone() };
        let one_line = |text: &Option<String>, usual: &str| text::one_line(text.as_deref().unwrap_or(usual));
        Ok(Format {
            name: name.to_owned(),
            label: self.label.as_ref().unwrap_or(&Words::Same(name.to_owned())).into(),
            word: one_line(&self.word, name),
            heading: one_line(&self.heading, "Meeting"),
            unit: self.unit,
            roles: self.roles,
            earlier_rounds: rounds,
            last_round,
            conclusion,
            prompts,
            definition: without_nulls(json!(applied)),
        })
    }

    /// Returns the conclusion's task, if that is what the step is.
    fn add_step(&self, step: &Step, rounds: &mut Vec<RoundPlan>) -> Result<Option<Task>, (&'static str, Message)> {
        let is_draft = step.output.iter().any(|name| output::names(Due::Conclusion).any(|known| known == name));
        let due = match step.who {
            Who::Facilitator if is_draft => Due::Conclusion,
            Who::Facilitator => Due::Overview,
            _ => Due::Turn,
        };
        let task = self.task(step, due)?;
        let for_participants = [("sees", step.sees.is_some()), ("goal", step.goal.is_some())];
        if let Some((field, _)) = for_participants.into_iter().find(|(_, is_given)| *is_given && due != Due::Turn) {
            return Err((field, message!("format-for-participants")));
        }
        if step.then == Then::Repeat && !task.has(output::VERDICT) {
            return Err(("then", message!("format-repeat-needs-verdict")));
        }
        let is_taken = rounds.iter().any(|round| round.turns.prompt == task.prompt);
        match (due, rounds.last_mut()) {
            (Due::Turn, Some(last)) if last.then == Then::Repeat => {
                return Err(("who", message!("format-repeat-is-last")));
            }
            (Due::Turn, _) if is_taken => return Err(("prompt", message!("format-prompt-taken"))),
            (Due::Turn, _) => {
                let takes_turns = step.who == Who::InTurn;
                let sees = step.sees.unwrap_or(if takes_turns { Sees::Everything } else { Sees::EarlierRounds });
                let goal = step.goal.as_ref().map(Wording::from);
                rounds.push(RoundPlan { goal, takes_turns, sees, turns: task, overview: None, then: step.then });
            }
            (Due::Overview, Some(last)) if last.overview.is_none() => {
                last.overview = Some(task);
                last.then = if step.then == Then::GoOn { last.then } else { step.then };
            }
            (Due::Conclusion, Some(last)) if last.then != Then::Checkpoint && step.then == Then::GoOn => {
                return Ok(Some(task));
            }
            (Due::Conclusion, Some(_)) => return Err(("then", message!("format-draft-is-checkpoint"))),
            _ => return Err(("who", message!("format-nothing-to-report"))),
        }
        Ok(None)
    }

    fn task(&self, step: &Step, due: Due) -> Result<Task, (&'static str, Message)> {
        if let Some(name) = step.output.iter().find(|name| !output::names(due).any(|known| known == *name)) {
            let known = output::names(due).collect::<Vec<_>>().join(", ");
            return Err(("output", message!("format-no-such-output", name, known)));
        }
        let plenums = EditablePrompt::for_step(due);
        let prompt = step.prompt.clone().unwrap_or_else(|| plenums[0].name().to_owned());
        let is_own = self.prompts.get(&prompt).is_some_and(|text| !text.trim().is_empty());
        if !is_own && !plenums.iter().any(|known| known.name() == prompt) {
            let known = plenums.iter().map(|known| known.name()).collect::<Vec<_>>().join(", ");
            return Err(("prompt", message!("format-no-such-prompt", prompt, known)));
        }
        Ok(Task { prompt, outputs: output::completed(due, &step.output) })
    }
}

fn without_nulls(mut value: Value) -> Value {
    match &mut value {
        Value::Array(items) => items.iter_mut().for_each(|item| *item = without_nulls(item.take())),
        Value::Object(fields) => fields.retain(|_, field| {
            *field = without_nulls(field.take());
            !field.is_null()
        }),
        _ => {}
    }
    value
}

fn is_plenums(prompt: &str) -> bool {
    EditablePrompt::ALL.iter().any(|known| known.name() == prompt)
}

/// Whether it can name a format or a prompt, and so a file.
pub fn is_name(name: &str) -> bool {
    (1..=64).contains(&name.len()) && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
}

/// By name. The first is the usual one.
pub static BUILT_IN: LazyLock<BTreeMap<&str, Definition>> = LazyLock::new(|| {
    let text = |path: String| FILES.get_file(path).and_then(|file| file.contents_utf8()).unwrap_or_default();
    let names = FILES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".yaml"));
    let definitions = names.map(|name| {
        let mut definition: Definition = serde_saphyr::from_str(text(format!("{name}.yaml"))).expect("it is valid");
        for prompt in definition.missing_prompts() {
            definition.add_prompt(prompt.clone(), text(format!("{prompt}.md")));
        }
        (name, definition)
    });
    definitions.collect()
});

/// With no switch on: the formats of meetings that store none.
pub fn built_in() -> impl Iterator<Item = &'static Arc<Format>> {
    static FORMATS: LazyLock<Vec<Arc<Format>>> = LazyLock::new(|| {
        BUILT_IN.iter().map(|(name, definition)| Arc::new(definition.format(name, &[]).expect("it is valid"))).collect()
    });
    FORMATS.iter()
}

/// The format of a meeting's folder. One that stores no definition has the built-in one of that name.
pub fn stored(name: &str, definition: Option<&Value>) -> Result<Arc<Format>> {
    let invalid = || Error::config(message!("format-stored-invalid"));
    is_name(name).ok_or_else(invalid)?;
    match definition {
        Some(value) => Definition::deserialize(value).ok().and_then(|read| read.format(name, &[]).ok()).map(Arc::new),
        None => built_in().find(|format| format.name == name).cloned(),
    }
    .ok_or_else(invalid)
}

/// The format of another tool's meeting, and what follows its heading on the blackboard.
pub fn guessed(blackboard: &str, has_cycles: bool) -> (Arc<Format>, Option<&str>) {
    let topic = |format: &Format| blackboard.strip_prefix(&format!("# {}: ", format.heading));
    let by_heading = built_in().find(|format| topic(format).is_some());
    let format = by_heading.or_else(|| built_in().find(|format| (format.unit == Unit::Cycle) == has_cycles));
    (format.cloned().unwrap_or_default(), by_heading.and_then(|format| topic(format)))
}
