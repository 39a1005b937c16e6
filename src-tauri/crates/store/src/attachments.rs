//! The meeting's copies of what was attached.

use std::path::Path;

use plenum_common::{Error, Result, limits, message, say};
use plenum_meeting::{Attached, Attachment};
use plenum_system::files;

use super::{ATTACHMENTS, Folder, disk};

const IGNORE: &str = ".gitignore";
const RULE: &str = "/attachments/";

/// People commit their meetings, and what they attach may be no business of the repository's. The outer
/// file reaches a clone. The inner one ignores itself, so it stays when `git stash -u` takes the outer.
pub(super) fn keep_out_of_git(meeting_dir: &Path) -> Result<()> {
    if !has_rule(meeting_dir) {
        disk::append_line(&meeting_dir.join(IGNORE), RULE)?;
    }
    let dir = meeting_dir.join(ATTACHMENTS);
    disk::ensure_dir(&dir)?;
    if dir.join(IGNORE).exists() { Ok(()) } else { files::replace_durably(&dir.join(IGNORE), "*\n") }
}

fn has_rule(meeting_dir: &Path) -> bool {
    matches!(disk::read(&meeting_dir.join(IGNORE)), Ok(Some(file)) if file.text.lines().any(|line| line == RULE))
}

/// Leaves a copy that is already there as it is.
pub(super) fn write(meeting_dir: &Path, attached: &[Attached]) -> Result<()> {
    let dir = meeting_dir.join(ATTACHMENTS);
    let texts = attached.iter().map(|attached| (attached.attachment.file.as_str(), attached.text.as_bytes()));
    let originals =
        attached.iter().flat_map(|attached| &attached.original).map(|(name, bytes)| (name.as_str(), &bytes[..]));
    if !attached.is_empty() {
        keep_out_of_git(meeting_dir)?;
    }
    for (name, bytes) in texts.chain(originals).filter(|(name, _)| !dir.join(name).exists()) {
        files::replace_durably(&dir.join(name), bytes)?;
    }
    Ok(())
}

impl Folder {
    pub fn attachment(&self, attachment: &Attachment) -> Result<Attached> {
        let (dir, Attachment { name, file, .. }) = (self.source().join(ATTACHMENTS), attachment);
        // The name comes from the folder's events, which may have come with a clone.
        let is_plain =
            Path::new(file).file_name().is_some_and(|plain| plain == file.as_str()) && !file.contains(['\\', ':']);
        let read = if is_plain {
            disk::refuse_link(&dir).and_then(|()| disk::read(&dir.join(file)))
        } else {
            Err(std::io::Error::other(message!("attachment-name-escapes")))
        };
        match read {
            Ok(Some(read)) => Ok(Attached { attachment: attachment.clone(), text: read.text, original: None }),
            Ok(None) => {
                // An older release wrote no rule, and only a writer may add it.
                let ignore = self.dir.join(IGNORE);
                let advice = say!("attachment-needs-gitignore", rule = RULE, ignore = ignore.display());
                let first = if has_rule(&self.dir) { "" } else { &advice };
                let file = self.dir.join(ATTACHMENTS).join(file);
                Err(Error::usage(message!("attachment-gone", name, file = file.display(), first)))
            }
            Err(cause) => Err(Error::usage(message!("cannot-read-attachment", name, cause, dir = dir.display()))),
        }
    }

    /// For work that goes on from them. Where the user is to put one back, its place is made safe first.
    pub fn attachments(&self, attachments: &[Attachment]) -> Result<Vec<Attached>> {
        let mut total = 0;
        let read = |attachment| {
            let attached = self.attachment(attachment).or_else(|_| {
                keep_out_of_git(&self.dir).ok();
                self.attachment(attachment)
            })?;
            total += attached.text.len();
            if total > limits::ATTACHED_TEXT_BYTES {
                let (mebibytes, file) = (limits::ATTACHED_TEXT_BYTES >> 20, attached.attachment.file);
                return Err(Error::usage(message!("attachments-too-large", mebibytes, file)));
            }
            Ok(attached)
        };
        attachments.iter().map(read).collect()
    }
}
