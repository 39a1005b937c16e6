//! What every kind of output has to say about itself.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{
    record::{Ballot, Due, Job, Meeting, Overview},
    reply::{json, schema},
    template::{Frame, Templates},
};

pub struct Occasion<'a> {
    pub meeting: &'a Meeting,
    pub job: &'a Job,
    pub templates: &'a Templates,
    pub frame: &'a Frame,
}

/// What a reply comes to. An output with no field of its own adds Markdown to `text`.
#[derive(Default)]
pub struct Product {
    pub text: String,
    pub summary: String,
    pub title: Option<String>,
    /// All but its text.
    pub overview: Overview,
    /// Of a draft's text, each without its label.
    pub footnotes: Vec<String>,
    pub ballot: Option<Ballot>,
}

/// The type is the model's reply. Those of one step share one JSON object, each with fields of its own.
pub trait Output: DeserializeOwned + JsonSchema {
    /// As a format's file spells it.
    const NAME: &'static str;
    const DUE: Due;
    /// Every such step has it, listed or not.
    const IS_IMPLIED: bool = false;
    /// The meeting does not go on until it is there.
    const IS_AWAITED: bool = false;

    /// What the task says about it.
    fn ask(_: &Occasion<'_>) -> String {
        String::new()
    }

    /// What participants are told in a round whose overview will have it.
    fn announce(_: &Occasion<'_>) -> String {
        String::new()
    }

    /// None where it is prose, or is not wanted this time.
    fn schema(_: &Occasion<'_>) -> Option<Value> {
        Some(schema::of::<Self>(&[]))
    }

    /// The error goes to the model, with a request to try again.
    fn parse(reply: &str) -> Result<Self, String> {
        json::parse(reply)
    }

    /// Names, entries and ids are the record's: what the model gave only picks among them.
    fn keep(self, meeting: &Meeting, job: &Job, is_cut: bool, product: &mut Product);
}

/// An [`Output`] without its type.
pub struct Kind {
    pub name: &'static str,
    pub due: Due,
    pub is_implied: bool,
    pub is_awaited: bool,
    pub ask: fn(&Occasion<'_>) -> String,
    pub announce: fn(&Occasion<'_>) -> String,
    pub schema: fn(&Occasion<'_>) -> Option<Value>,
    pub check: fn(&str) -> Result<(), String>,
    pub keep: fn(&str, &Meeting, &Job, bool, &mut Product) -> Result<(), String>,
}

impl Kind {
    pub const fn of<T: Output>() -> Self {
        Self {
            name: T::NAME,
            due: T::DUE,
            is_implied: T::IS_IMPLIED,
            is_awaited: T::IS_AWAITED,
            ask: T::ask,
            announce: T::announce,
            schema: T::schema,
            check: |reply| T::parse(reply).map(drop),
            keep: |reply, meeting, job, is_cut, product| {
                T::parse(reply).map(|read| read.keep(meeting, job, is_cut, product))
            },
        }
    }
}
