//! What Plenum itself says, as a code and its arguments. The words are in `config/messages`.

use std::{collections::BTreeMap, fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use serde::{Serialize, Serializer};

use crate::Language;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../../config/messages");
static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] =
    [LazyLock::new(|| bundle(Language::English)), LazyLock::new(|| bundle(Language::Chinese))];

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
    // The marks that isolate an argument would end up in files and terminals.
    bundle.set_use_isolating(false);
    for file in FILES.get_dir(language.tag()).into_iter().flat_map(Dir::files) {
        let resource = FluentResource::try_new(file.contents_utf8().unwrap_or_default().to_owned());
        bundle.add_resource(resource.expect("the messages are valid")).expect("each code is given once");
    }
    bundle
}

/// It is put into words only when it is shown, so what a meeting stores follows its reader's language.
#[derive(Debug, Clone, PartialEq, specta::Type)]
#[specta(inline, type = String)]
pub enum Message {
    Coded {
        code: String,
        arguments: BTreeMap<String, Message>,
    },
    /// Someone else's words, such as a provider's or a file's name.
    Verbatim(String),
}

impl Message {
    pub fn coded(code: &str) -> Self {
        Self::Coded { code: code.to_owned(), arguments: BTreeMap::new() }
    }

    pub fn with(mut self, name: &str, argument: impl Into<Self>) -> Self {
        if let Self::Coded { arguments, .. } = &mut self {
            arguments.insert(name.to_owned(), argument.into());
        }
        self
    }

    /// Two sentences as one message.
    pub fn then(self, next: impl Into<Self>) -> Self {
        Self::coded("one-then-another").with("first", self).with("next", next)
    }

    /// Changes each argument that is someone else's words.
    pub fn map_verbatim(&self, change: &impl Fn(&str) -> String) -> Self {
        match self {
            Self::Verbatim(text) => change(text).into(),
            Self::Coded { code, arguments } => {
                let changed = arguments.iter().map(|(name, argument)| (name.clone(), argument.map_verbatim(change)));
                Self::Coded { code: code.clone(), arguments: changed.collect() }
            }
        }
    }

    pub fn is_known(code: &str) -> bool {
        BUNDLES[Language::English as usize].has_message(code)
    }

    /// An argument called `count` is a number, by which a message can choose its plural.
    pub fn in_language(&self, language: Language) -> String {
        let (code, arguments) = match self {
            Self::Coded { code, arguments } => (code, arguments),
            Self::Verbatim(text) => return text.clone(),
        };
        let bundle = &BUNDLES[language as usize];
        let Some(pattern) = bundle.get_message(code).and_then(|message| message.value()) else { return code.clone() };
        let values = arguments.iter().map(|(name, argument)| {
            let text = argument.in_language(language);
            // Fluent panics on the plural of a number near `u64::MAX`, and a folder can name any.
            let count = text.parse::<u32>().ok().filter(|_| name == "count");
            (name.as_str(), count.map_or(FluentValue::from(text), FluentValue::from))
        });
        bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut Vec::new()).into_owned()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.in_language(Language::of_user()))
    }
}

impl std::error::Error for Message {}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// `message!("code", name, other = value)`. An argument that is itself a message takes [`Message::with`].
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($code:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::coded($code)$(.with(stringify!($name), $crate::message!(@value $name $($value)?).to_string()))*
    };
}

/// A message in words: in the user's language or, as `say!(language => …)`, in a meeting's.
#[macro_export]
macro_rules! say {
    ($code:literal $($arguments:tt)*) => { $crate::message!($code $($arguments)*).to_string() };
    ($language:expr => $($message:tt)*) => { $crate::message!($($message)*).in_language($language.into()) };
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use regex::Regex;

    use super::*;

    /// Each code with the arguments that its words use.
    fn declared(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        let files = FILES.get_dir(language.tag()).unwrap().files();
        let text = files.map(|file| file.contents_utf8().unwrap()).collect::<Vec<_>>().join("\n");
        let (entry, argument) =
            (Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n+ .*)*)").unwrap(), Regex::new(r"\$(\w+)").unwrap());
        let names = |words: &str| argument.captures_iter(words).map(|found| found[1].to_owned()).collect();
        entry.captures_iter(&text).map(|found| (found[1].to_owned(), names(&found[2]))).collect()
    }

    #[test]
    fn each_code_in_the_source_has_words_in_both_languages_and_no_words_are_unused() {
        let sources = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).into_iter().flatten();
        let sources = sources.filter(|file| file.path().extension().is_some_and(|ending| ending == "rs"));
        let source: String = sources.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect();
        let call = Regex::new(r#"(?:say!|message!|coded)\(\s*(?:[\w.:()]+ =>\s*)?"([\w-]+)""#).unwrap();
        let used: BTreeSet<&str> = call.captures_iter(&source).map(|found| found.get(1).unwrap().as_str()).collect();
        let (english, chinese) = (declared(Language::English), declared(Language::Chinese));
        for (code, arguments) in &english {
            // The configuration and the command line derive these, and test them themselves.
            assert!(
                used.contains(code.as_str()) || ["shipped-", "help-"].iter().any(|start| code.starts_with(start)),
                "{code} is unused"
            );
            assert!(chinese.get(code).is_some_and(|named| named.is_subset(arguments)), "{code} differs in Chinese");
        }
        assert_eq!(english.len(), chinese.len());
        for code in used.into_iter().filter(|code| *code != "code") {
            assert!(BUNDLES.iter().all(|bundle| bundle.has_message(code)), "{code} has no words");
        }
    }
}
