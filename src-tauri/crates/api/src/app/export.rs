//! A meeting as one file.

use std::{fs, path::Path};

use plenum_common::{
    Error, Result,
    error::{AtPath, Verb},
    message,
};
use plenum_store::MEETINGS_DIR;
use serde::Deserialize;

use super::App;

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
        let folder = self.folder(meeting);
        Ok(match format {
            ExportFormat::Md => plenum_render::markdown_export(&folder.read()?),
            ExportFormat::Html => plenum_render::html_export(&folder.read()?),
            ExportFormat::Task => {
                let task = plenum_render::task(&folder.read()?, &format!("{MEETINGS_DIR}/{}", folder.name()));
                task.ok_or_else(|| Error::usage(message!("export-needs-conclusion")))?
            }
            ExportFormat::Json => format!("{:#}\n", serde_json::json!(self.report(meeting)?)),
        })
    }
}
