//! Tells whether a meeting has changed, without reading it.

use std::hash::{DefaultHasher, Hash, Hasher};

use plenum_system::files;

use super::{ENTRIES, Folder, LOCK, RESCUE};

impl Folder {
    /// Differs whenever a file's name, size or time does. None if the folder is not a meeting.
    pub fn stamp(&self) -> Option<i64> {
        let (mut stamp, mut is_meeting) = (0_i64, false);
        for dir in [&self.dir, &self.dir.join(ENTRIES), &self.sidecar] {
            for item in files::listing(dir) {
                let name = item.file_name();
                is_meeting |= *dir == self.dir && super::SIGNS_OF_A_MEETING.iter().any(|sign| name == *sign)
                    || *dir == self.sidecar && name == RESCUE;
                let mut hasher = DefaultHasher::new();
                let held = name == LOCK && super::lock::is_held(&item.path());
                (name, held, item.metadata().ok().map(|found| (found.len(), found.modified().ok()))).hash(&mut hasher);
                // Added, since a listing has no fixed order.
                stamp = stamp.wrapping_add_unsigned(hasher.finish());
            }
        }
        is_meeting.then_some(stamp)
    }
}
