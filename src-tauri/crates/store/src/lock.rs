//! One writer to a meeting. The system drops the lock with its process, however that ends.

use std::{
    fs::{File, OpenOptions, TryLockError},
    path::Path,
    thread,
    time::Duration,
};

use plenum_common::{
    Error, ErrorCode, Result,
    error::{AtPath, Verb},
    message,
};

use super::disk;

pub(super) fn acquire(path: &Path) -> Result<File> {
    disk::refuse_link(path).at(Verb::Lock, path)?;
    let file = OpenOptions::new().write(true).create(true).truncate(false).open(path).at(Verb::Lock, path)?;
    // A reader that is asking `is_held` has the lock for an instant.
    for _ in 0..20 {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(10)),
            Err(TryLockError::Error(cause)) => return Err(cause).at(Verb::Lock, path),
        }
    }
    Err(Error::new(ErrorCode::Busy, message!("meeting-locked")))
}

pub(super) fn is_held(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|found| found.is_file())
        && File::open(path).is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}
