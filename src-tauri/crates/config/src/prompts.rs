//! Prompts that the user has edited, as files in `prompts/` beside `config.yaml`.

use std::{fs, path::PathBuf};

use jiff::Timestamp;
use plenum_common::{
    Error, Result,
    error::{AtPath, Verb},
    message,
};
use plenum_meeting::template::{EditablePrompt, Templates};
use plenum_system::{Home, files};

use super::source::Source;

pub fn path(home: &Home, prompt: EditablePrompt) -> PathBuf {
    home.config().with_file_name("prompts").join(format!("{}.md", prompt.name()))
}

pub(super) fn load(home: &Home) -> Result<Templates> {
    let mut templates = Templates::default();
    for prompt in EditablePrompt::ALL.iter().copied() {
        if let Some(source) = Source::read(&path(home, prompt))? {
            let edited = templates.edit(prompt, source.text.clone());
            edited.map_err(|cause| Error::config(message!("prompt-file-invalid", source, cause)))?;
        }
    }
    Ok(templates)
}

/// None resets the prompt. Returns where the text that it replaces was kept, if there was one.
pub fn save(home: &Home, prompt: EditablePrompt, text: Option<&str>) -> Result<Option<PathBuf>> {
    if let Some(text) = text {
        let edited = Templates::default().edit(prompt, text.to_owned());
        edited.map_err(|cause| Error::usage(message!("prompt-invalid", cause)))?;
    }
    let file = path(home, prompt);
    let backups = file.with_file_name("backups");
    fs::create_dir_all(&backups).at(Verb::Create, &backups)?;
    let backup = backups.join(format!("{}-{}.md", prompt.name(), Timestamp::now().strftime("%Y%m%d-%H%M%S%.3f")));
    let backup = file.exists().then_some(backup);
    if let Some(backup) = &backup {
        fs::copy(&file, backup).at(Verb::Write, backup)?;
    }
    match text {
        Some(text) => files::replace_durably(&file, text)?,
        None if backup.is_some() => files::once_released(|| fs::remove_file(&file)).at(Verb::Remove, &file)?,
        None => {}
    }
    Ok(backup)
}
