//! Reading a YAML file, with errors that give file, line and field.

use std::{
    fmt,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use plenum_common::{Error, Result, limits, message, say, text};
use plenum_system::files;
use serde::de::DeserializeOwned;
use serde_saphyr::{MessageFormatter, Spanned, UserMessageFormatter};

pub(super) struct Source {
    /// None is compiled in.
    pub path: Option<PathBuf>,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Option<Self>> {
        // Opening a pipe or a device, which a cloned link can name, might never return.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(Error::config(message!("config-not-a-file", path = path.display())));
        }
        match files::read_file(path, limits::CONFIG_BYTES) {
            Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            Err(cause) => Err(Error::config(message!("config-unreadable", path = path.display(), cause))),
            Ok(decoded) if decoded.damaged => Err(Error::config(message!("config-not-utf-8", path = path.display()))),
            Ok(decoded) => Ok(Some(Self { path: Some(path.to_owned()), text: decoded.text })),
        }
    }

    /// The file's settings, and the keys that `T` has no place for.
    pub fn parse<T: DeserializeOwned + Default>(&self) -> Result<(T, Vec<String>)> {
        let mut unknown = Vec::new();
        let mut track = serde_path_to_error::Track::new();
        // As pi reads it: `off` is a thinking level and `no` a language, not booleans.
        let options = serde_saphyr::options! { strict_booleans: true };
        let parsed = serde_saphyr::with_deserializer_from_str_with_options(&self.text, options, |yaml| {
            let tracked = serde_path_to_error::Deserializer::new(yaml, &mut track);
            serde_ignored::deserialize::<_, _, Option<T>>(tracked, |key| unknown.push(field_name(&key.to_string())))
        });
        match parsed {
            Ok(layer) => {
                // `Spanned` passes over a marker of its own.
                unknown.retain(|key| !key.contains("__serde_saphyr"));
                Ok((layer.unwrap_or_default(), unknown))
            }
            Err(cause) => {
                let field = field_name(&track.path().to_string());
                let line = cause.location().map_or_else(|| self.line_of(&field), |location| location.line());
                Err(Error::config(format!("{}: {}.", self.at(line, &field), text::shorten(&explained(&cause), 300))))
            }
        }
    }

    /// A value checked after it was read has no location; its top-level key is the nearest.
    pub fn line_of(&self, field: &str) -> u64 {
        let key = field.split(['.', '[']).next().unwrap_or_default();
        (1..).zip(self.text.lines()).find(|(_, line)| line.starts_with(key)).map_or(1, |(number, _)| number)
    }

    /// File, line and field, for a field of `value`.
    pub fn place<T>(&self, value: &Spanned<T>, field: &str) -> String {
        let (start, key) = (value.referenced.line(), field.rsplit('.').next().unwrap_or(field));
        let mut from_start = (1..).zip(self.text.lines()).skip(start.saturating_sub(1) as usize);
        let own_line = from_start.find(|(_, line)| line.contains(&format!("{key}:")));
        self.at(own_line.map_or(start, |(number, _)| number), field)
    }

    pub fn at(&self, line: u64, field: &str) -> String {
        if field.is_empty() { format!("{self}:{line}") } else { format!("{self}:{line}: {field}") }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.path {
            Some(path) => path.display().fmt(formatter),
            None => formatter.write_str(&say!("config-built-in")),
        }
    }
}

/// The parser's complaint in the user's language.
pub(super) fn explained(mistake: &serde_saphyr::Error) -> String {
    use serde_saphyr::Error::*;
    // The snippet is left out: the lines around a mistake may hold a key.
    let mistake = mistake.without_snippet();
    let cause = UserMessageFormatter.format_message(mistake);
    match mistake {
        AliasError { error, .. } => explained(error),
        // Plenum's own checks, which are in that language already.
        Message { msg, .. } => msg.clone(),
        _ if matches!(&*cause, "invalid u64" | "invalid u32") => say!("yaml-needs-whole-number"),
        _ if matches!(&*cause, "invalid f64" | "invalid floating point") => say!("yaml-needs-number"),
        InvalidBooleanStrict { .. } => say!("yaml-needs-boolean"),
        NullIntoString { .. } => say!("yaml-needs-value"),
        SerdeMissingField { field, .. } => say!("yaml-missing-field", field),
        SerdeUnknownField { field, expected, .. } => say!("yaml-unknown-field", field, known = expected.join(", ")),
        SerdeUnknownVariant { variant, expected, .. } => {
            say!("yaml-unknown-choice", variant, known = expected.join(", "))
        }
        DuplicateMappingKey { .. } => say!("yaml-repeated-key", cause),
        SerdeInvalidValue { expected, .. } if expected.contains("nonzero") => say!("yaml-needs-above-zero"),
        ExternalMessage { .. } | Eof { .. } => say!("yaml-syntax", cause),
        _ => say!("yaml-unfit-value", cause),
    }
}

/// A path as the user wrote it, without the steps that `Option` and `Spanned` add.
fn field_name(path: &str) -> String {
    path.split('.').filter(|step| !matches!(*step, "" | "?" | "value")).collect::<Vec<_>>().join(".")
}
