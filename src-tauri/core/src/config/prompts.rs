//! Prompts that the user has edited, as files in `prompts/` beside `config.yaml`.

use std::{fs, path::PathBuf};

use jiff::Timestamp;

use super::{Home, layer::Source};
use crate::{
    Error, Result,
    error::{AtPath, Verb},
    language::say,
    prompt::{EditablePrompt, Templates},
    store,
};

pub(crate) fn path(home: &Home, prompt: EditablePrompt) -> PathBuf {
    home.config().with_file_name("prompts").join(format!("{}.md", prompt.name()))
}

pub(super) fn load(home: &Home) -> Result<Templates> {
    let mut templates = Templates::default();
    for prompt in EditablePrompt::ALL {
        if let Some(source) = Source::read(&path(home, prompt))? {
            templates.edit(prompt, source.text.clone()).map_err(|cause| {
                Error::config(say!(
                    "{source}: {cause}. Mend the file, or delete it.",
                    "{source}: {cause}。请修正或删除该文件。"
                ))
            })?;
        }
    }
    Ok(templates)
}

/// None resets the prompt. Returns where the text that it replaces was kept, if there was one.
pub(crate) fn save(home: &Home, prompt: EditablePrompt, text: Option<&str>) -> Result<Option<PathBuf>> {
    if let Some(text) = text {
        Templates::default().edit(prompt, text.to_owned()).map_err(|cause| {
            Error::usage(say!("This prompt cannot be used: {cause}.", "无法使用这条提示词：{cause}。"))
        })?;
    }
    let file = path(home, prompt);
    let backups = file.with_file_name("backups");
    fs::create_dir_all(&backups).at(Verb::Create, &backups)?;
    let backup = backups.join(format!("{}-{}.md", prompt.name(), Timestamp::now().strftime("%Y%m%d-%H%M%S%.3f")));
    let backup = Some(backup).filter(|_| file.exists());
    if let Some(backup) = &backup {
        fs::copy(&file, backup).at(Verb::Write, backup)?;
    }
    match text {
        Some(text) => store::replace_durably(&file, text)?,
        None if backup.is_some() => store::once_released(|| fs::remove_file(&file)).at(Verb::Remove, &file)?,
        None => {}
    }
    Ok(backup)
}
