//! A meeting as one file.

use std::{fs, path::Path};

use serde::Deserialize;

use super::App;
use crate::{
    Error, Result,
    error::{AtPath, Verb},
    language::pick,
    store::MEETINGS_DIR,
    writeup,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum ExportFormat {
    Md,
    Html,
    Json,
    /// The conclusion as a brief for a coding agent.
    Task,
}

impl App {
    pub fn export_to(&self, meeting: &Path, format: ExportFormat, file: &Path) -> Result<()> {
        fs::write(file, self.export(meeting, format)?).at(Verb::Write, file)
    }

    pub fn export(&self, meeting: &Path, format: ExportFormat) -> Result<String> {
        Ok(match format {
            ExportFormat::Md => writeup::markdown_export(&self.folder(meeting).read()?),
            ExportFormat::Html => writeup::html_export(&self.folder(meeting).read()?),
            ExportFormat::Task => {
                let folder = self.folder(meeting);
                let task = writeup::task(&folder.read()?, &format!("{MEETINGS_DIR}/{}", folder.name()));
                task.ok_or_else(|| {
                    Error::usage(pick(
                        "This meeting has no conclusion yet. Conclude it first.",
                        "这场会议还没有结论，请先得出结论。",
                    ))
                })?
            }
            ExportFormat::Json => format!("{:#}\n", serde_json::json!(self.report(meeting)?)),
        })
    }
}
