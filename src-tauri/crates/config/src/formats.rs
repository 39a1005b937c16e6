//! The formats that a user can choose: the built-in ones, and the files in `formats/` beside `config.yaml`.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use plenum_common::{Error, Result, message};
use plenum_meeting::{
    Format,
    formats::{self, BUILT_IN, Definition, Mistake},
};
use plenum_system::{Home, files};
use serde::{Deserialize, de::IgnoredAny};
use serde_saphyr::Spanned;

use crate::source::Source;

fn dir(home: &Home) -> PathBuf {
    home.config().with_file_name("formats")
}

/// By name, the built-in ones first. A file with a mistake costs only itself.
pub fn all(home: &Home) -> Vec<(String, Result<Definition>)> {
    let files = files::listing(&dir(home)).map(|item| item.path());
    let is_yaml = |path: &PathBuf| {
        path.extension().is_some_and(|ending| ["yaml", "yml"].iter().any(|known| ending.eq_ignore_ascii_case(known)))
    };
    let named = files.filter(is_yaml).filter_map(|path| Some((path.file_stem()?.to_str()?.to_lowercase(), path)));
    let visible = named.filter(|(name, _)| !name.starts_with('.'));
    let mut own: BTreeMap<_, _> = visible.map(|(name, path)| (name.clone(), read(&name, &path))).collect();
    let built_in =
        BUILT_IN.iter().map(|(name, usual)| (name.to_string(), own.remove(*name).unwrap_or(Ok(usual.clone()))));
    built_in.collect::<Vec<_>>().into_iter().chain(own).collect()
}

/// An empty name is the usual format.
pub fn chosen(home: &Home, name: &str, switches: &[String]) -> Result<Arc<Format>> {
    let all = all(home);
    let Some((name, definition)) = all.iter().find(|(known, _)| name.is_empty() || *known == name.to_lowercase())
    else {
        let known = all.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
        return Err(Error::usage(message!("format-unknown", name, known, folder = dir(home).display())));
    };
    let format = definition.clone()?.format(name, switches);
    format.map(Arc::new).map_err(|mistake| Error::usage(message!("format-unusable", name, cause = mistake.message)))
}

fn read(name: &str, path: &Path) -> Result<Definition> {
    formats::is_name(name).ok_or_else(|| Error::config(message!("format-name-invalid", path = path.display())))?;
    let source = Source::read(path)?.unwrap_or(Source { path: Some(path.to_owned()), text: String::new() });
    let (mut definition, _) = source.parse::<Definition>()?;
    for prompt in definition.missing_prompts() {
        if let Some(file) = Source::read(&path.with_file_name(format!("{prompt}.md")))? {
            definition.add_prompt(prompt, &file.text);
        }
    }
    definition.check(name).map_err(|mistake| located(&source, &mistake))?;
    Ok(definition)
}

fn located(source: &Source, Mistake { step, field, message }: &Mistake) -> Error {
    #[derive(Default, Deserialize)]
    struct Lines {
        steps: Vec<Spanned<BTreeMap<String, Spanned<IgnoredAny>>>>,
    }
    let steps = source.parse::<Lines>().map_or_default(|(lines, _)| lines.steps);
    let place = match step.and_then(|number| Some((number, steps.get(number)?))) {
        Some((number, step)) => {
            let line = step.value.get(*field).map_or(&step.referenced, |value| &value.referenced).line();
            source.at(line, &format!("steps[{number}].{field}"))
        }
        None => source.at(source.line_of(field), field),
    };
    Error::config(format!("{place}: {message}."))
}
