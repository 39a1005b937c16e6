//! Saving to `config.yaml`, the one configuration file that Plenum writes.

use std::{fs, path::Path};

use parking_lot::Mutex;
use plenum_common::{
    Error, Result,
    error::{AtPath, Verb},
    message,
};
use plenum_system::{Home, files};
use serde_json::{Value, json};

use super::{Config, source::Source, yaml_edit};

/// Applies `change` to the file's settings. Nothing is written unless the result is valid and
/// means exactly that, and the file as it was is kept as `config.yaml.bak`.
pub fn save(home: &Home, change: impl FnOnce(&mut Value) -> Result<()>) -> Result<()> {
    static SAVING: Mutex<()> = Mutex::new(());
    let _saving = SAVING.lock();
    // Through a link, so that a file kept with the user's dotfiles stays there.
    let path = dunce::canonicalize(home.config()).unwrap_or_else(|_| home.config());
    let source = Source::read(&path)?.unwrap_or_else(|| Source { path: Some(path.clone()), text: String::new() });
    let old: Value = source.parse()?.0;
    let mut new = if old.is_null() { json!({}) } else { old.clone() };
    change(&mut new)?;
    if new == old {
        return Ok(());
    }
    // A file that is JSON has no comments to keep, and its writer may want to read it back as JSON.
    let is_json = serde_json::from_str::<Value>(&source.text).is_ok() && source.text.trim() != "{}";
    let text = if is_json { format!("{new:#}\n") } else { yaml_edit::patch(&source.text, &old, &new) };
    let patched = Source { text, ..source };
    if !patched.parse::<Value>().is_ok_and(|(meaning, _)| meaning == new) {
        return Err(Error::config(message!("save-would-alter-more", path = path.display())));
    }
    Config::with_own_file(home, Some(&patched)).map_err(|refused| {
        // The line is one of a text that was never written, so only the field is worth naming.
        let said = refused.to_string();
        let about_the_change = said.strip_prefix(&format!("{patched}:")).and_then(|rest| rest.split_once(": "));
        about_the_change.map_or(refused.clone(), |(_, cause)| Error::usage(message!("nothing-saved", cause)))
    })?;
    write(&path, patched.text, &home.config().with_extension("yaml.bak"))
}

/// Keeps the line ends, the byte order mark and the permissions that the file has.
fn write(path: &Path, mut text: String, backup: &Path) -> Result<()> {
    if let Ok(before) = fs::read(path) {
        fs::copy(path, backup).at(Verb::Write, backup)?;
        if before.contains(&b'\r') {
            text = text.replace('\n', "\r\n");
        }
        // Windows editors need the mark to tell UTF-8 from the local code page.
        if encoding_rs::Encoding::for_bom(&before).is_some() {
            text.insert(0, '\u{feff}');
        }
    }
    files::replace_privately(path, &text, path.metadata().ok().map(|found| found.permissions()))
}

/// Sets a key of a map, making the map if need be. Null removes the key.
pub fn set(map: &mut Value, key: &str, value: Value) {
    match (value, map.as_object_mut()) {
        (Value::Null, Some(fields)) => drop(fields.shift_remove(key)),
        (Value::Null, None) => {}
        (value, Some(fields)) => drop(fields.insert(key.to_owned(), value)),
        (value, None) => *map = json!({ key: value }),
    }
}

/// Changes the map under a key, and leaves no empty one behind.
pub fn within(map: &mut Value, key: &str, change: impl FnOnce(&mut Value)) {
    let mut inner = map.get(key).cloned().unwrap_or_default();
    change(&mut inner);
    set(map, key, if inner == json!({}) { Value::Null } else { inner });
}

/// Writes only what differs from `current`, so that the rest keeps coming from where it did.
pub fn set_changed(map: &mut Value, current: &Value, wanted: Value) {
    let Value::Object(wanted) = wanted else { return };
    for (key, value) in wanted.into_iter().filter(|(key, value)| current[key] != *value) {
        match value {
            Value::Object(_) => within(map, &key, |inner| set_changed(inner, &current[&key], value)),
            value => set(map, &key, if value == "" { Value::Null } else { value }),
        }
    }
}
