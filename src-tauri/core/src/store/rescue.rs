//! When a meeting's folder cannot be written, or is gone, the meeting goes into Plenum's own folder.
//! Readers see that copy, and the next writer puts it back.

use std::{
    collections::HashSet,
    fs::{self, File},
    path::PathBuf,
};

use parking_lot::Mutex;

use super::{Folder, LOCK, MEETINGS_DIR, RESCUE, disk, is_meeting, lock, whole};
use crate::{
    Error, ErrorCode, Result,
    config::Home,
    error::{AtPath, Verb},
    language::say,
    meeting::{Entry, Meeting},
    project::Attached,
};

/// In a rescued copy: the path of the folder that it stands in for.
const ORIGIN: &str = ".origin";
/// Space held in Plenum's own folder, and given up when the disk is full.
const RESERVE: &str = ".reserve";
const RESERVE_BYTES: usize = 8 * 1024 * 1024;

/// The meetings that have a rescued copy, whether or not their own folder is still there.
pub(crate) fn rescued_dirs(home: &Home) -> impl Iterator<Item = PathBuf> {
    let annexes = fs::read_dir(home.data("annex")).into_iter().flatten().flatten();
    annexes.filter_map(|annex| fs::read_to_string(annex.path().join(RESCUE).join(ORIGIN)).ok()).map(PathBuf::from)
}

impl Folder {
    pub(super) fn reserve_space(&self) {
        // Meetings that start together would each write it.
        static RESERVING: Mutex<()> = Mutex::new(());
        let (_reserving, reserve) = (RESERVING.lock(), self.annex.with_file_name(RESERVE));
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
        fs::remove_file(self.annex.with_file_name(RESERVE)).ok();
        let (lock, copy) = (self.lock_annex()?, self.annex.join(RESCUE));
        let staged = whole::stage(&self.annex, disk::TEMPORARY_PREFIX, meeting, attached)?;
        disk::replace_durably(&staged.path().join(ORIGIN), self.dir.to_string_lossy().as_bytes())?;
        disk::rename(staged.path(), &copy).and_then(|()| disk::sync_dir(&self.annex)).at(Verb::Create, &copy)?;
        Ok((copy, lock))
    }

    pub(super) fn lock_annex(&self) -> Result<File> {
        fs::create_dir_all(&self.annex).at(Verb::Create, &self.annex)?;
        lock::acquire(&self.annex.join(LOCK))
    }

    /// The copy that stands in for this meeting, if there is one.
    fn rescued_copy(&self) -> Option<PathBuf> {
        Some(self.source()).filter(|source| *source != self.dir)
    }

    /// Puts a rescued copy back. Being cut off, or failing again, leaves the copy as it was.
    pub(super) fn restore(&self) -> Result<()> {
        let Some(copy) = self.rescued_copy() else { return Ok(()) };
        let _locks =
            (self.lock_annex()?, is_meeting(&self.dir).then(|| lock::acquire(&self.dir.join(LOCK))).transpose()?);
        let kept = |error: Error| {
            Error::new(
                error.code,
                say!("{error} The meeting is safe in {}.", "{error} 会议已安全保存在 {}。", copy.display()),
            )
        };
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
        let times: HashSet<_> = meeting.events.iter().map(|event| event.timestamp).collect();
        if !present.entries.iter().all(is_known) || !present.events.iter().all(|event| times.contains(&event.timestamp))
        {
            let message = say!(
                "{} has gone on since Plenum had to keep a copy elsewhere. Check out the branch that it ran on, or move one of the two away.",
                "Plenum 在别处保留副本之后，{} 又有了新进展。请检出会议当时所在的分支，或移走其中一份。",
                self.dir.display()
            );
            return Err(kept(Error::new(ErrorCode::Conflict, message)));
        }
        let root = self.project().join(MEETINGS_DIR);
        let mut dirs = self.dir.starts_with(&root).then_some(&root).into_iter().chain([&self.dir]);
        dirs.try_for_each(|dir| disk::ensure_dir(dir)).map_err(kept)?;
        whole::catch_up(&self.dir, &present, &meeting, &attached).map_err(kept)?;
        whole::write_derived(&self.dir, &self.name(), &meeting).map_err(kept)?;
        // By rename first: half a copy must never pass for the meeting.
        let done = self.annex.join(format!("{}-{}", disk::TEMPORARY_PREFIX, fastrand::u64(..)));
        disk::rename(&copy, &done)
            .and_then(|()| disk::once_released(|| fs::remove_dir_all(&done)))
            .at(Verb::Remove, &copy)
    }
}
