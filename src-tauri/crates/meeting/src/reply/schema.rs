//! The schema that asks for a reply in JSON, bounded so that the longest reply fits the model's allowance.

use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::{Value, json};

const ITEMS: &str = "maxItems";
const FEWEST_ITEMS: &str = "minItems";
const LENGTH: &str = "maxLength";
/// Marks a list whose bound `fitted` leaves alone.
pub const KEEPS_ITEMS: &str = "keepsItems";
/// However small the allowance, a string has room for a clause.
const SHORTEST_BOUND: f64 = 60.0;

/// In the subset that every provider's strict mode takes, less each field that `unwanted` marks.
pub fn of<T: JsonSchema>(unwanted: &[(&str, bool)]) -> Value {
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

/// One object with the fields of both.
pub fn joined(mut first: Value, second: Value) -> Value {
    for (name, field) in second["properties"].as_object().into_iter().flatten() {
        first["properties"][name] = field.clone();
        first["required"].as_array_mut().into_iter().for_each(|required| required.push(json!(name)));
    }
    first
}

/// Lowers the bounds until the longest reply takes at most `tokens`, or they can go no lower. Lists
/// shrink faster than strings: fewer points read better than clipped ones.
pub fn fitted(schema: &Value, tokens: u64, is_chinese: bool) -> Value {
    // Chinese says the same in fewer characters, each of which is most of a token.
    let (brevity, characters_a_token) = if is_chinese { (0.4, 1.2) } else { (1.0, 3.5) };
    let mut fitted = Value::Null;
    for share in (0..40).map(|step| 0.9_f64.powi(step)) {
        fitted = schema.clone();
        rebound(&mut fitted, &|keyword, bound| match keyword {
            ITEMS => Some((bound * share).round().max(1.0)),
            _ => Some(((bound * share.sqrt()).max(SHORTEST_BOUND.min(bound)) * brevity).round()),
        });
        if longest(&fitted, characters_a_token) <= tokens as f64 {
            break;
        }
    }
    fitted
}

pub fn unbounded(mut schema: Value) -> Value {
    rebound(&mut schema, &|_, _| None);
    schema
}

/// Whether an error names what `unbounded` takes out.
pub fn names_bounds(reason: &str) -> bool {
    [ITEMS, FEWEST_ITEMS, LENGTH, "repetition"].iter().any(|word| reason.contains(word))
}

pub fn longest_string(schema: &Value) -> Option<usize> {
    schema[LENGTH].as_u64().map(|bound| bound as usize)
}

fn rebound(schema: &mut Value, change: &impl Fn(&str, f64) -> Option<f64>) {
    let Some(fields) = schema.as_object_mut() else { return };
    let keeps_items = fields.shift_remove(KEEPS_ITEMS).is_some();
    fields.retain(|keyword, _| keeps_items || keyword != FEWEST_ITEMS);
    for keyword in [ITEMS, LENGTH].into_iter().filter(|_| !keeps_items) {
        let changed = fields.shift_remove(keyword).and_then(|bound| change(keyword, bound.as_f64()?));
        fields.extend(changed.map(|bound| (keyword.to_owned(), json!(bound as u64))));
    }
    fields.values_mut().for_each(|inner| rebound(inner, change));
}

/// In tokens. A field costs a few for its name, its punctuation and its indentation.
fn longest(schema: &Value, characters_a_token: f64) -> f64 {
    let bound = |keyword: &str| schema[keyword].as_f64().unwrap_or(0.0);
    match (schema["properties"].as_object(), schema.get("items")) {
        (Some(fields), _) => fields.values().map(|field| 6.0 + longest(field, characters_a_token)).sum(),
        (_, Some(item)) => bound(ITEMS) * (2.0 + longest(item, characters_a_token)),
        _ => 2.0 + bound(LENGTH) / characters_a_token,
    }
}
