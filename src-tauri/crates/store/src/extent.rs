//! How much of the record a folder holds. Git heeds no lock, so the writer looks before and after it writes.

use std::path::Path;

use plenum_common::{Error, ErrorCode, Result, message};
use plenum_system::files;

use super::{ENTRIES, EVENTS, INDEX, entries};

/// The bytes of the two lists, and the number of entry files.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub index: usize,
    pub events: usize,
    pub entries: usize,
}

impl Extent {
    pub fn of(dir: &Path) -> Self {
        let length = |name| dir.join(name).metadata().map_or(0, |found| found.len() as usize);
        let listing = files::listing(&dir.join(ENTRIES));
        let entries = listing.filter(|item| item.file_name().to_str().is_some_and(entries::is_file_name)).count();
        Self { index: length(INDEX), events: length(EVENTS), entries }
    }

    /// Makes a change that adds at least `gain`, unless the folder is not as the last change left it.
    pub fn grow(&mut self, dir: &Path, gain: Self, change: impl FnOnce() -> Result<()>) -> Result<()> {
        Self::of(dir).require(*self, usize::eq)?;
        let outcome = change();
        let least = if outcome.is_ok() { self.plus(gain) } else { *self };
        let now = Self::of(dir);
        now.require(least, usize::ge)?;
        *self = now;
        outcome
    }

    fn plus(self, gain: Self) -> Self {
        Self { index: self.index + gain.index, events: self.events + gain.events, entries: self.entries + gain.entries }
    }

    fn require(self, expected: Self, fits: fn(&usize, &usize) -> bool) -> Result<()> {
        let parts = [
            (INDEX, self.index, expected.index),
            (EVENTS, self.events, expected.events),
            (ENTRIES, self.entries, expected.entries),
        ];
        let changed: Vec<&str> =
            parts.iter().filter(|(_, found, expected)| !fits(found, expected)).map(|(name, ..)| *name).collect();
        changed.is_empty().ok_or_else(|| {
            Error::new(ErrorCode::Conflict, message!("folder-changed-while-running", changed = changed.join(", ")))
        })
    }
}
