//! Finding the JSON in a reply, and what can be kept of one that is cut, clipped or misshapen.

use std::{collections::HashSet, sync::LazyLock};

use regex::Regex;
use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use serde_json::Value;

use super::schema;

/// Without a schema to hold them, models put a fence or a sentence around the object.
fn from_object(reply: &str) -> Result<&str, String> {
    let start = reply.find("```json").map(|fence| &reply[fence..]).filter(|fenced| fenced.contains('{'));
    let start = start.filter(|_| !reply.trim_start().starts_with('{')).unwrap_or(reply);
    Ok(&start[start.find('{').ok_or("it holds no JSON object")?..])
}

pub fn parse<T: DeserializeOwned>(reply: &str) -> Result<T, String> {
    T::deserialize(&mut serde_json::Deserializer::from_str(from_object(reply)?)).map_err(|cause| cause.to_string())
}

pub struct Mended {
    pub json: String,
    /// The object never closed, so `json` has only its finished fields and the finished items of its last list.
    pub is_partial: bool,
}

/// The reply's object, without trailing commas, and with no string that its bound has clipped inside a word.
pub fn mended(reply: &str, schema: &Value) -> Option<Mended> {
    let (mut json, mut open, mut finished) = (String::new(), Vec::new(), None);
    let (mut in_string, mut is_escaped) = (false, false);
    for c in from_object(reply).ok()?.chars() {
        match c {
            _ if in_string => (in_string, is_escaped) = (is_escaped || c != '"', !is_escaped && c == '\\'),
            '"' => in_string = true,
            '{' | '[' => open.push(c),
            ',' if open.len() == 1 => finished = Some((json.len(), "}")),
            '}' | ']' => {
                json.truncate(json.trim_end().trim_suffix(',').len());
                open.pop();
                match open[..] {
                    ['{'] => finished = Some((json.len() + 1, "}")),
                    ['{', '['] => finished = Some((json.len() + 1, "]}")),
                    _ => {}
                }
            }
            _ => {}
        }
        json.push(c);
        if open.is_empty() {
            break;
        }
    }
    if !open.is_empty() {
        let (end, closing) = finished?;
        json = format!("{}{closing}", json.get(..end)?);
    }
    let mut value = serde_json::from_str(&json).ok()?;
    unclip(&mut value, schema, false);
    Some(Mended { json: value.to_string(), is_partial: !open.is_empty() })
}

fn unclip(value: &mut Value, schema: &Value, is_quote: bool) {
    match value {
        Value::Object(fields) => {
            fields.iter_mut().for_each(|(name, field)| unclip(field, &schema["properties"][name], name == "quote"))
        }
        Value::Array(items) => items.iter_mut().for_each(|item| unclip(item, &schema["items"], false)),
        Value::String(text) if Some(text.chars().count()) == schema::longest_string(schema) => {
            static SENTENCES: LazyLock<Regex> =
                LazyLock::new(|| Regex::new(r"(?s)^.*(?:[.!?](?:[ \n]|$)|[。！？])").unwrap());
            let words = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "-'’".contains(c)).trim_end();
            *text = match SENTENCES.find(text).filter(|sentences| sentences.len() > text.len() / 3) {
                Some(sentences) => sentences.as_str().trim_end().to_owned(),
                None if words.is_empty() => return,
                None if is_quote => words.to_owned(),
                None => format!("{words}…"),
            };
        }
        _ => {}
    }
}

/// A number, which some models put in quotes. Anything else is 0, which names nothing.
pub fn number<'de, D: Deserializer<'de>>(field: D) -> Result<usize, D::Error> {
    let value = Value::deserialize(field)?;
    Ok(value.as_u64().or_else(|| value.as_str()?.trim().parse().ok()).unwrap_or(0) as usize)
}

/// The prose of a JSON reply, whole or still arriving. None for a reply that is not mostly JSON.
pub fn prose_in(reply: &str) -> Option<String> {
    static OPENING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"^(?:```[a-z]*\s*)?(?:\{|\[\s*[{"])|(?:```json\s*)?(?:\[\s*)?\{\s*"[^"\n]*" *:"#).unwrap()
    });
    static PROSE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(?:overview|text|reason)"\s*:\s*"((?:[^"\\]|\\u[0-9a-fA-F]{4}|\\[^u])*)"#).unwrap()
    });
    let reply = reply.trim();
    let start = OPENING.find(reply)?.start();
    let end = if reply.matches('{').count() > reply.matches('}').count() { None } else { reply.rfind('}') };
    if start > 0 && 2 * end.unwrap_or(reply.len()).saturating_sub(start) < reply.len() {
        return None;
    }
    let mut seen = HashSet::new();
    let values = PROSE
        .captures_iter(reply)
        .filter_map(|found| serde_json::from_str(&format!("\"{}\"", found[1].replace('\n', "\\n"))).ok());
    Some(values.filter(|text: &String| seen.insert(text.clone())).collect::<Vec<_>>().join("\n\n"))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn what_is_finished_of_a_reply_is_kept() {
        let bounded = json!({ "properties": { "text": { "maxLength": 20 }, "quote": { "maxLength": 20 } } });
        for (reply, kept, is_partial) in [
            (r#"Here: {"a": [1, 2,], "b": ",]\"",} Done."#, json!({ "a": [1, 2], "b": ",]\"" }), false),
            (r#"{"a": [{"b": [{}]}, {"b": [{}, {"c": "ha"#, json!({ "a": [{ "b": [{}] }] }), true),
            (r#"{"a": "Whole.", "b": [{"c": "ha"#, json!({ "a": "Whole." }), true),
            (r#"{"a": []"#, json!({ "a": [] }), true),
            (r#"{"text": "Stay put. It is chea"}"#, json!({ "text": "Stay put." }), false),
            (r#"{"text": "It is by far the che"}"#, json!({ "text": "It is by far the…" }), false),
            (r#"{"quote": "It is by far the che"}"#, json!({ "quote": "It is by far the" }), false),
        ] {
            let mended = mended(reply, &bounded).unwrap();
            assert_eq!((mended.json, mended.is_partial), (kept.to_string(), is_partial), "{reply}");
        }
        assert!(mended(r#"{"a": "ha"#, &bounded).is_none());
    }
}
