//! The prompt templates of `config/prompts`, and the user's edits to them.

use std::{collections::BTreeMap, sync::LazyLock};

use minijinja::{Environment, UndefinedBehavior, Value, context, syntax::SyntaxConfig};
use regex::{Captures, Regex};
use serde::{Deserialize, Serialize};
use plenum_common::{say};

/// The others hold what code reads back, such as the schema, so they stay as they are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum EditablePrompt {
    Facilitator,
    Overview,
    Conclusion,
    Participant,
    Independent,
    Challenge,
    Final,
    Debate,
}

macro_rules! built_in {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../../../config/prompts/", $name, ".md")))),*] };
}

/// The editable ones first, in their order.
const BUILT_IN: [(&str, &str); 20] = built_in![
    "facilitator",
    "overview",
    "conclusion",
    "participant",
    "independent",
    "challenge",
    "final",
    "debate",
    "turn",
    "summary",
    "open_items",
    "overview_reply",
    "follow_up",
    "sign_off",
    "json",
    "repair",
    "looked_up",
    "revision",
    "closing",
    "frames"
];

impl EditablePrompt {
    pub const ALL: [Self; 8] = [
        Self::Facilitator,
        Self::Overview,
        Self::Conclusion,
        Self::Participant,
        Self::Independent,
        Self::Challenge,
        Self::Final,
        Self::Debate,
    ];

    pub fn name(self) -> &'static str {
        BUILT_IN[self as usize].0
    }

    pub fn built_in(self) -> &'static str {
        BUILT_IN[self as usize].1
    }

    /// What may stand between `{{` and `}}`.
    pub fn variables(self) -> &'static [&'static str] {
        match self {
            Self::Facilitator => &["kind", "names"],
            Self::Overview => &["kind", "phase"],
            Self::Conclusion => &["kind"],
            Self::Participant => &["kind", "name", "role", "role_prompt", "duties", "stance"],
            Self::Independent | Self::Challenge | Self::Final | Self::Debate => &["name", "phase"],
        }
    }
}

static ENGINE: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut engine = Environment::new();
    engine.set_syntax(SyntaxConfig::builder().trim_blocks(true).build().expect("the syntax is the default one"));
    engine.set_undefined_behavior(UndefinedBehavior::Strict);
    engine
});
static AGENT_BLOCK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?s)<!-- *agent: *(.+?) *-->\n?(.*?)<!-- */agent: *(.+?) *-->\n?").unwrap());

#[derive(Debug, Clone, Default)]
pub struct Templates {
    edited: BTreeMap<&'static str, String>,
    /// The display and agent names of the participants who are on.
    present: Vec<String>,
}

impl Templates {
    /// Takes an edit, or says what is wrong with it.
    pub fn edit(&mut self, prompt: EditablePrompt, text: String) -> Result<(), String> {
        if text.trim().is_empty() {
            return Err(say!("attach-empty"));
        }
        let unwrapped = AGENT_BLOCK
            .replace_all(&text, |block: &Captures<'_>| block[if block[1] == block[3] { 2 } else { 0 }].to_owned());
        if ["<!-- agent:", "<!-- /agent:"].iter().any(|marker| unwrapped.contains(marker)) {
            return Err(say!("each-agent-name-needs"));
        }
        let samples: BTreeMap<&str, Value> = prompt.variables().iter().map(|name| (*name, Value::from("x"))).collect();
        ENGINE.render_str(&text, samples).map_err(|cause| {
            let known = prompt.variables().join(", ");
            say!("line-variables", line = cause.line().unwrap_or(1), kind = cause.kind(), known)
        })?;
        self.edited.insert(prompt.name(), text);
        Ok(())
    }

    pub fn edited(&self, prompt: EditablePrompt) -> Option<&str> {
        self.edited.get(prompt.name()).map(String::as_str)
    }

    pub fn for_participants(&self, present: Vec<String>) -> Self {
        Self { edited: self.edited.clone(), present }
    }

    pub fn render(&self, name: &str, values: Value) -> String {
        let is_on = |name: &str| self.present.iter().any(|present| present.eq_ignore_ascii_case(name));
        let edited = self.edited.get(name).and_then(|text| {
            let text =
                AGENT_BLOCK.replace_all(
                    text,
                    |block: &Captures<'_>| if is_on(&block[1]) { block[2].to_owned() } else { String::new() },
                );
            ENGINE.render_str(&text, context! { ..values.clone() }).ok()
        });
        let built_in = || {
            let text = BUILT_IN.iter().find(|(known, _)| *known == name).map_or("", |(_, text)| text);
            ENGINE.render_str(text, values).expect("the built-in prompts are valid")
        };
        edited.unwrap_or_else(built_in).trim().to_owned()
    }
}
