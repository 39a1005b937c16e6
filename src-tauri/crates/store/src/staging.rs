//! Where a new meeting is put together, and the clearing away of what a kill left there.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    time::Duration,
};

use plenum_common::text;
use plenum_system::Home;

use super::{MEETINGS_DIR, files::TEMPORARY_PREFIX};

const STAGING: &str = "staging";
/// Far longer than staging takes. Another user's or an older release's folder is under no lock of ours.
const ABANDONED: Duration = Duration::from_secs(600);

/// While one of these lives, nothing that this user has staged is swept.
pub(super) struct Staging {
    /// Plenum's own folder, where that will do. Not even a kill then leaves anything in the project.
    pub elsewhere: Option<PathBuf>,
    pub prefix: String,
    _lock: Option<File>,
}

impl Staging {
    pub fn for_root(home: &Home, root: &Path) -> Self {
        let own = home.data(STAGING);
        let lock =
            fs::create_dir_all(&own).ok().and_then(|()| lock_file(home)).filter(|file| file.lock_shared().is_ok());
        let elsewhere = can_move(&own, root).then_some(own);
        Self { elsewhere, prefix: if lock.is_some() { prefix(home) } else { TEMPORARY_PREFIX.to_owned() }, _lock: lock }
    }
}

/// Not into a folder that hands its group down, since what is moved there keeps its own.
#[cfg(unix)]
fn can_move(from: &Path, to: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    const SET_GROUP: u32 = 0o2000;
    matches!((from.metadata(), to.metadata()), (Ok(from), Ok(to)) if from.dev() == to.dev() && to.mode() & SET_GROUP == 0)
}

/// A moved folder would keep the access rules of Plenum's own.
#[cfg(not(unix))]
fn can_move(_: &Path, _: &Path) -> bool {
    false
}

fn prefix(home: &Home) -> String {
    format!("{TEMPORARY_PREFIX}-{}-", text::digest(home.data(STAGING).as_os_str().as_encoded_bytes(), 8))
}

fn lock_file(home: &Home) -> Option<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(home.data("staging.lock")).ok()
}

/// Removes the half-made meetings that nobody is making any more. One that stays is tried again next time.
pub fn sweep<'a>(home: &Home, projects: impl IntoIterator<Item = &'a Path>) {
    let roots = projects.into_iter().map(|project| project.join(MEETINGS_DIR)).filter(|root| !root.is_symlink());
    let listing = roots.chain([home.data(STAGING)]).flat_map(fs::read_dir).flatten().flatten();
    let starts = |item: &fs::DirEntry, prefix: &str| item.file_name().as_encoded_bytes().starts_with(prefix.as_bytes());
    let staged: Vec<fs::DirEntry> = listing.filter(|item| starts(item, TEMPORARY_PREFIX)).collect();
    if staged.is_empty() {
        return;
    }
    let (idle, own) = (lock_file(home).filter(|file| file.try_lock().is_ok()), prefix(home));
    for item in staged {
        let age = item.metadata().and_then(|found| found.modified()).ok().and_then(|time| time.elapsed().ok());
        let is_abandoned = if starts(&item, &own) { idle.is_some() } else { age > Some(ABANDONED) };
        if is_abandoned {
            fs::remove_dir_all(item.path()).ok();
        }
    }
}
