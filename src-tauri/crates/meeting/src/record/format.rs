//! How a meeting runs: its rounds, and who gives what in each. `formats` makes one from a file.

use std::collections::BTreeMap;

use plenum_common::Language;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Debug, Default)]
pub struct Format {
    /// Its file's name, which is a meeting's `kind`.
    pub name: String,
    pub label: Wording,
    /// What prompts call a meeting of this format.
    pub word: String,
    /// What the blackboard calls it.
    pub heading: String,
    pub unit: Unit,
    pub roles: Roles,
    /// All but the last, which a format is never without.
    pub earlier_rounds: Vec<RoundPlan>,
    pub last_round: RoundPlan,
    pub conclusion: Task,
    /// The texts of the prompts that Plenum does not have itself.
    pub prompts: BTreeMap<String, String>,
    /// What it was made from, switches applied. A meeting stores this, so it runs as it began.
    pub definition: Value,
}

#[derive(Debug, Default)]
pub struct RoundPlan {
    pub goal: Option<Wording>,
    pub takes_turns: bool,
    pub sees: Sees,
    /// Its prompt's name is also the round's, in the stored events.
    pub turns: Task,
    pub overview: Option<Task>,
    pub then: Then,
}

/// The kind of job whose reply an output can be a part of.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Due {
    Turn,
    Overview,
    Conclusion,
    SignOff,
}

/// What a model is asked, and the names of the outputs that are due.
#[derive(Debug, Clone, Default)]
pub struct Task {
    pub prompt: String,
    pub outputs: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sees {
    #[default]
    EarlierRounds,
    Everything,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Then {
    /// To the next round or, after the last, to the conclusion.
    #[default]
    GoOn,
    Checkpoint,
    /// Until a verdict says that it has converged, or the limit of cycles is reached.
    Repeat,
}

/// What a format calls its rounds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    #[default]
    Round,
    Cycle,
}

/// Which of a seat's two parts it plays.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum Roles {
    #[default]
    Titles,
    Personas,
}

/// A format's own words, which no file of messages can know.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, specta::Type)]
pub struct Wording {
    pub en: String,
    pub zh: String,
}

impl Wording {
    pub fn in_language(&self, language: Language) -> &str {
        if language == Language::Chinese { &self.zh } else { &self.en }
    }
}

impl Unit {
    /// The phase of a contribution, as the folder format spells it.
    pub fn phase(self, round: u32) -> String {
        format!("{self:?} {round}")
    }
}

impl Task {
    pub fn has(&self, output: &str) -> bool {
        self.outputs.iter().any(|name| name == output)
    }
}

impl Format {
    pub fn rounds(&self) -> impl Iterator<Item = &RoundPlan> {
        self.earlier_rounds.iter().chain([&self.last_round])
    }

    /// Whether any round's overview has this output.
    pub fn has(&self, output: &str) -> bool {
        self.rounds().any(|round| round.overview.as_ref().is_some_and(|task| task.has(output)))
    }

    /// How many rounds it has. None where the last one repeats.
    pub fn length(&self) -> Option<u32> {
        (self.last_round.then != Then::Repeat).then_some(self.earlier_rounds.len() as u32 + 1)
    }

    /// The plan for a round of a meeting that is to have `length` of them. A round that the user adds
    /// repeats the last but one, unless that is the opening.
    pub fn round(&self, number: u32, length: Option<u32>) -> &RoundPlan {
        let planned = self.earlier_rounds.get(number.saturating_sub(1) as usize);
        let added = self.earlier_rounds.iter().skip(1).next_back();
        let earlier = length.map_or(planned, |last| planned.or(added).filter(|_| number < last));
        earlier.unwrap_or(&self.last_round)
    }
}
