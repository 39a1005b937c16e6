//! A message on disk: its English words, which any tool can show, and beside them its code and arguments.

use plenum_common::{Language, Message};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::mirror::{Mirror, mirror};

/// Words can use an argument twice, so each level of a folder's message may double its length.
const DEPTH: u32 = 6;

macro_rules! stored_under {
    ($name:ident, $field:ident) => {
        #[derive(Serialize, Deserialize)]
        pub(super) struct $name { $field: String, #[serde(skip_serializing_if = "Option::is_none")] message: Option<Value> }
        mirror!(@impl $name, Message,
            |core| Self { $field: core.in_language(Language::English), message: Some(write(core)).filter(Value::is_object) },
            |self| self.message.and_then(|coded| read(&coded, DEPTH)).filter(has_arguments).unwrap_or(self.$field.into()));
    };
}
stored_under!(Reason, reason);
stored_under!(Cause, cause);

fn write(message: &Message) -> Value {
    match message {
        Message::Verbatim(text) => json!(text),
        Message::Coded { code, arguments } => {
            let arguments = Map::from_iter(arguments.iter().map(|(name, argument)| (name.clone(), write(argument))));
            json!({ "code": code, "arguments": arguments })
        }
    }
}

/// None where this release lacks the words for any part of it.
fn read(stored: &Value, depth: u32) -> Option<Message> {
    if let Some(text) = stored.as_str() {
        return Some(text.into());
    }
    let code = stored["code"].as_str().filter(|code| depth > 0 && Message::is_known(code))?;
    let mut arguments = stored["arguments"].as_object()?.iter();
    arguments.try_fold(Message::coded(code), |message, (name, value)| Some(message.with(name, read(value, depth - 1)?)))
}

/// Fluent writes `{$name}` for one that is missing, as when another release called it something else.
fn has_arguments(message: &Message) -> bool {
    !message.in_language(Language::English).contains("{$")
}

#[cfg(test)]
mod tests {
    use plenum_common::message;

    use super::*;

    fn read_back(stored: Value) -> Message {
        Reason::deserialize(stored).unwrap().into_core()
    }

    #[test]
    fn a_message_is_stored_in_english_and_comes_back_as_its_code() {
        let message = Message::from("No.").then(message!("no-meeting", dir = "here"));
        let stored = json!(Reason::of(&message));
        assert_eq!(stored["reason"], "No. There is no meeting at here.");
        assert_eq!(read_back(stored), message);
        assert_eq!(json!(Cause::of(&"No.".into())), json!({ "cause": "No." }));
    }

    #[test]
    fn what_this_release_cannot_put_into_words_reads_as_its_english() {
        let about = |dir: Value| json!({ "code": "no-meeting", "arguments": { "dir": dir } });
        let dropped = json!({ "code": "since-dropped", "arguments": {} });
        for message in [
            json!(null),
            json!([7]),
            json!({ "code": "no-meeting", "arguments": { "folder": "here" } }),
            about(json!(7)),
            about(dropped.clone()),
            dropped,
            (0..=DEPTH).fold(json!("here"), |inner, _| about(inner)),
        ] {
            assert_eq!(read_back(json!({ "reason": "Gone.", "message": message })), "Gone.".into(), "{message}");
        }
        assert_eq!(read_back(json!({ "reason": "Gone." })), "Gone.".into());
    }
}
