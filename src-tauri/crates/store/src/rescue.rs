//! When a meeting's folder cannot be written, or is gone, the meeting goes into Plenum's own folder.
//! Readers see that copy, and the next writer puts it back.

use std::{
    collections::HashSet,
    fs::{self, File},
    path::PathBuf,
};

use parking_lot::Mutex;
use plenum_common::{
    Error, ErrorCode, Result,
    error::{AtPath, Verb},
    say,
};
use plenum_meeting::{Attached, Entry, Meeting};
use plenum_system::{Home, files};

use super::{Folder, LOCK, MEETINGS_DIR, RESCUE, disk, is_meeting, lock, whole};

/// In a rescued copy: the path of the folder that it stands in for.
const ORIGIN: &str = ".origin";
/// Space held in Plenum's own folder, and given up when the disk is full.
const RESERVE: &str = ".reserve";
const RESERVE_BYTES: usize = 8 * 1024 * 1024;

/// The meetings that have a rescued copy, whether or not their own folder is still there.
pub fn rescued_dirs(home: &Home) -> impl Iterator<Item = PathBuf> {
    let sidecars = files::listing(&home.data("annex"));
    sidecars.filter_map(|sidecar| fs::read_to_string(sidecar.path().join(RESCUE).join(ORIGIN)).ok()).map(PathBuf::from)
}

impl Folder {
    pub(super) fn reserve_space(&self) {
        // Meetings that start together would each write it.
        static RESERVING: Mutex<()> = Mutex::new(());
        let (_reserving, reserve) = (RESERVING.lock(), self.sidecar.with_file_name(RESERVE));
        if !reserve.metadata().is_ok_and(|found| found.len() >= RESERVE_BYTES as u64) {
            // Not zeros, which some file systems keep in no space at all.
            let mut filling = vec![0; RESERVE_BYTES];
            fastrand::Rng::new().fill(&mut filling);
            let made = reserve.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&reserve, filling));
            // Half of it would only take the last of the disk.
            made.or_else(|_| fs::remove_file(&reserve)).ok();
        }
    }

    /// Returns the copy, and the lock that now stands for the meeting's.
    pub(super) fn rescue(&self, meeting: &Meeting, attached: &[Attached]) -> Result<(PathBuf, File)> {
        fs::remove_file(self.sidecar.with_file_name(RESERVE)).ok();
        let (lock, copy) = (self.lock_sidecar()?, self.sidecar.join(RESCUE));
        let staged = whole::stage(&self.sidecar, files::TEMPORARY_PREFIX, meeting, attached)?;
        files::replace_durably(&staged.path().join(ORIGIN), self.dir.to_string_lossy().as_bytes())?;
        files::rename(staged.path(), &copy).and_then(|()| files::sync_dir(&self.sidecar)).at(Verb::Create, &copy)?;
        Ok((copy, lock))
    }

    pub(super) fn lock_sidecar(&self) -> Result<File> {
        fs::create_dir_all(&self.sidecar).at(Verb::Create, &self.sidecar)?;
        lock::acquire(&self.sidecar.join(LOCK))
    }

    /// Puts a rescued copy back. Being cut off, or failing again, leaves the copy as it was.
    pub(super) fn restore(&self) -> Result<()> {
        let Some(copy) = Some(self.source()).filter(|source| *source != self.dir) else { return Ok(()) };
        let _locks =
            (self.lock_sidecar()?, is_meeting(&self.dir).then(|| lock::acquire(&self.dir.join(LOCK))).transpose()?);
        let kept = |error: Error| Error::new(error.code, say!("meeting-rescued", error, copy = copy.display()));
        let (meeting, _) = self.read_from(&copy)?;
        let attachments = meeting.setup().unwrap_or_default().attachments;
        let attached: Vec<Attached> =
            attachments.iter().filter_map(|attachment| self.attachment(attachment).ok()).collect();
        let (present, _) = self.read_from(&self.dir).unwrap_or_default();
        // Another continuation, checked out meanwhile, has the same file names but other times.
        let is_known = |entry: &Entry| {
            let is_it = |kept: &Entry| kept.timestamp == entry.timestamp || kept.content == entry.content;
            meeting.entries.iter().any(|kept| kept.path == entry.path && is_it(kept))
        };
        let times: HashSet<_> = meeting.history.iter().map(|event| event.timestamp).collect();
        if !present.entries.iter().all(is_known)
            || !present.history.iter().all(|event| times.contains(&event.timestamp))
        {
            let message = say!("rescued-copy-diverged", dir = self.dir.display());
            return Err(kept(Error::new(ErrorCode::Conflict, message)));
        }
        let root = self.project().join(MEETINGS_DIR);
        let mut dirs = self.dir.starts_with(&root).then_some(&root).into_iter().chain([&self.dir]);
        dirs.try_for_each(|dir| disk::ensure_dir(dir)).map_err(kept)?;
        whole::catch_up(&self.dir, &present, &meeting, &attached).map_err(kept)?;
        whole::write_derived(&self.dir, &self.name(), &meeting).map_err(kept)?;
        // By rename first: half a copy must never pass for the meeting.
        let done = self.sidecar.join(format!("{}-{}", files::TEMPORARY_PREFIX, fastrand::u64(..)));
        files::rename(&copy, &done)
            .and_then(|()| files::once_released(|| fs::remove_dir_all(&done)))
            .at(Verb::Remove, &copy)
    }
}
