//! The prompt templates of `config/prompts`, and the user's edits to them.

use std::{collections::BTreeMap, sync::LazyLock};

use include_dir::{Dir, include_dir};
use minijinja::{Environment, UndefinedBehavior, Value, context, syntax::SyntaxConfig};
use plenum_common::say;
use regex::{Captures, Regex};
use serde::{Deserialize, Serialize};

use crate::record::Due;

/// The others hold what code reads back, such as the schema, so they stay as they are.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, specta::Type, strum::IntoStaticStr, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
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

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../../config/prompts");

fn built_in(name: &str) -> &'static str {
    FILES.get_file(format!("{name}.md")).and_then(|file| file.contents_utf8()).unwrap_or_default()
}

impl EditablePrompt {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn built_in(self) -> &'static str {
        built_in(self.name())
    }

    /// Those that a format's step can name. The first is the usual one.
    pub fn for_step(due: Due) -> &'static [Self] {
        match due {
            Due::Overview => &[Self::Overview],
            Due::Conclusion => &[Self::Conclusion],
            Due::Turn | Due::SignOff => &[Self::Independent, Self::Challenge, Self::Final, Self::Debate],
        }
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
            return Err(say!("template-agent-block-unclosed"));
        }
        let samples: BTreeMap<&str, Value> = prompt.variables().iter().map(|name| (*name, Value::from("x"))).collect();
        ENGINE.render_str(&text, samples).map_err(|cause| {
            let known = prompt.variables().join(", ");
            say!("template-mistake", line = cause.line().unwrap_or(1), kind = explained(cause.kind()), known)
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
        let if_on = |block: &Captures<'_>| if is_on(&block[1]) { block[2].to_owned() } else { String::new() };
        let edited = self.edited.get(name).and_then(|text| {
            let text = AGENT_BLOCK.replace_all(text, if_on);
            ENGINE.render_str(&text, context! { ..values.clone() }).ok()
        });
        let usual = || ENGINE.render_str(built_in(name), values).expect("the built-in prompts are valid");
        edited.unwrap_or_else(usual).trim().to_owned()
    }
}

fn explained(kind: minijinja::ErrorKind) -> String {
    use minijinja::ErrorKind::*;
    match kind {
        SyntaxError | BadEscape => say!("template-syntax"),
        UndefinedError => say!("template-undefined"),
        UnknownFilter | UnknownTest | UnknownFunction | UnknownMethod => say!("template-unknown-name", kind),
        _ => say!("template-invalid", kind),
    }
}
