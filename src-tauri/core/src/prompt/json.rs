//! Replies in JSON: the schema that asks for one, and finding it in what comes back.

use std::sync::LazyLock;

use regex::Regex;
use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use serde_json::{Value, json};

/// In the subset that every provider's strict mode takes, less each field that `unwanted` marks.
pub(super) fn schema_of<T: JsonSchema>(unwanted: &[(&str, bool)]) -> Value {
    let strict = RecursiveTransform(|schema: &mut Schema| {
        for keyword in ["default", "format", "minimum", "title"] {
            schema.remove(keyword);
        }
        if let Some(fields) = schema.get("properties").and_then(Value::as_object) {
            schema.insert("required".to_owned(), fields.keys().cloned().collect());
            schema.insert("additionalProperties".to_owned(), json!(false));
        }
    });
    let settings =
        SchemaSettings::default().with(|settings| (settings.inline_subschemas, settings.meta_schema) = (true, None));
    let mut schema = settings.into_generator().into_root_schema_for::<T>();
    if let Some(fields) = schema.get_mut("properties").and_then(Value::as_object_mut) {
        fields.retain(|name, _| !unwanted.contains(&(name, true)));
    }
    schemars::transform::Transform::transform(&mut { strict }, &mut schema);
    schema.to_value()
}

/// Without a schema to hold them, models put a fence or a sentence around the object.
pub(super) fn parse<T: DeserializeOwned>(reply: &str) -> Result<T, String> {
    let start = reply.find("```json").map_or(reply, |fence| &reply[fence..]);
    let start = if reply.starts_with('{') { reply } else { start };
    let object = &start[start.find('{').ok_or("it holds no JSON object")?..];
    T::deserialize(&mut serde_json::Deserializer::from_str(object)).map_err(|cause| cause.to_string())
}

/// A number, which some models put in quotes. Anything else is 0, which names nothing.
pub(super) fn number<'de, D: Deserializer<'de>>(field: D) -> Result<usize, D::Error> {
    let value = Value::deserialize(field)?;
    Ok(value.as_u64().or_else(|| value.as_str()?.trim().parse().ok()).unwrap_or(0) as usize)
}

/// The prose of a JSON reply, whole or still arriving. None for a reply that is not JSON.
pub(crate) fn prose_in(reply: &str) -> Option<String> {
    static PROSE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(?:overview|text|reason)"\s*:\s*"((?:[^"\\]|\\u[0-9a-fA-F]{4}|\\[^u])*)"#).unwrap()
    });
    let reply = reply.trim_start();
    if !reply.starts_with('{') && !reply.starts_with("```json") {
        return None;
    }
    let values =
        PROSE.captures_iter(reply).filter_map(|found| serde_json::from_str(&format!("\"{}\"", &found[1])).ok());
    Some(values.collect::<Vec<String>>().join("\n\n"))
}
