//! A meeting to look around in before any model is connected. Its text is in `config/sample`.

use std::path::PathBuf;

use include_dir::{Dir, include_dir};
use plenum_common::{Language, Result};
use plenum_store::Writer;

use super::{App, Signal};

static ENGLISH: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../../config/sample/en");
static CHINESE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../../config/sample/zh");

impl App {
    /// Puts the sample among the meetings with no project, unless it is there, and returns its path.
    pub fn sample(&self) -> Result<PathBuf> {
        let (name, files) = [("sample", &ENGLISH), ("示例", &CHINESE)][Language::of_user() as usize];
        let dir = self.project(&self.home.default_project())?.join(plenum_store::MEETINGS_DIR).join(name);
        if !self.folder(&dir).exists() {
            plenum_store::unpack(&dir, |staged| files.extract(staged))?;
            Writer::open(self.folder(&dir))?.write_derived()?;
            self.signals.send(Signal::Meeting(dir.clone())).ok();
        }
        Ok(dir)
    }
}
