//! What a crash or a merge has left in a folder. Readers see past it, and the next writer puts it right.

use std::path::Path;

use plenum_common::{
    Result,
    error::{AtPath, Verb},
};
use plenum_meeting::{Entry, Meeting};
use plenum_system::files;

use super::{
    EVENTS, INDEX, disk, entries,
    lines::{self, IndexLine},
    reader::Flaws,
};

impl Flaws {
    /// Returns whether the folder now reads differently. In this order, being cut off loses no text.
    pub fn mend(&self, dir: &Path, meeting: &Meeting) -> Result<bool> {
        let among = |paths: &[String]| -> Vec<&Entry> {
            meeting.entries.iter().filter(|entry| paths.contains(&entry.path)).collect()
        };
        let file = |entry: &&Entry| files::replace_durably(&dir.join(&entry.path), entries::file_text(entry));
        let list = |entry: &&Entry| disk::append_line(&dir.join(INDEX), &entries::index_line(entry));
        let (unfiled, shared) = (among(&self.unfiled), among(&self.shared));
        unfiled.iter().try_for_each(file)?;
        among(&self.unindexed).iter().chain(&unfiled).try_for_each(list)?;
        if shared.is_empty() && !self.has_untidy_list {
            return Ok(false);
        }
        shared.iter().try_for_each(file)?;
        let is_shared =
            |line: &str| serde_json::from_str(line).is_ok_and(|line: IndexLine| self.shared.contains(&line.path));
        tidy(&dir.join(INDEX), is_shared, shared.into_iter().map(entries::index_line).collect())?;
        tidy(&dir.join(EVENTS), |_| false, Vec::new())?;
        Ok(true)
    }
}

/// The lines that stay are not touched: they may hold what this release cannot read.
fn tidy(path: &Path, is_replaced: impl Fn(&str) -> bool, added: Vec<String>) -> Result<()> {
    let text = disk::read(path).at(Verb::Read, path)?.map_or_default(|file| file.text);
    let kept = lines::distinct(&text).map(|(_, line)| line).filter(|line| !is_replaced(line));
    let tidied: String = kept.chain(added.iter().map(String::as_str)).flat_map(|line| [line, "\n"]).collect();
    if tidied == text { Ok(()) } else { files::replace_durably(path, tidied) }
}
