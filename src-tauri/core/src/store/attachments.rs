//! The meeting's copies of what was attached.

use std::path::Path;

use super::{ATTACHMENTS, Folder, disk};
use crate::{
    Error, Result,
    language::{pick, say},
    limits,
    meeting::Attachment,
    project::Attached,
};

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
    if dir.join(IGNORE).exists() { Ok(()) } else { disk::replace_durably(&dir.join(IGNORE), "*\n") }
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
        disk::replace_durably(&dir.join(name), bytes)?;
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
            Err(std::io::Error::other(pick("its name leads out of the folder", "它的名称指向文件夹之外")))
        };
        match read {
            Ok(Some(read)) => Ok(Attached { attachment: attachment.clone(), text: read.text, original: None }),
            Ok(None) => {
                // An older release wrote no rule, and only a writer may add it.
                let first = (!has_rule(&self.dir)).then(|| {
                    say!(
                        " First add the line {RULE} to {}, or git will commit it.",
                        "请先把 {RULE} 这一行加入 {}，否则 git 会提交它。",
                        self.dir.join(IGNORE).display()
                    )
                });
                Err(Error::usage(say!(
                    "The attachment {name} is gone; git does not keep attachments. Put it back as {}, or put an empty file there to go on without it.{}",
                    "附件 {name} 已不存在，git 不会保存附件。请把它放回 {}，或在那里放一个空文件以便继续。{}",
                    self.dir.join(ATTACHMENTS).join(file).display(),
                    first.unwrap_or_default()
                )))
            }
            Err(cause) => Err(Error::usage(say!(
                "Cannot read the attachment {name}: {cause}. Put a copy in {}.",
                "无法读取附件 {name}：{cause}。请把副本放到 {}。",
                dir.display()
            ))),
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
            let limit = limits::ATTACHED_TEXT_BYTES;
            if total > limit {
                return Err(Error::usage(say!(
                    "The attachments have grown past {} MiB. Shorten {}.",
                    "附件已超过 {} MiB，请缩短 {}。",
                    limit >> 20,
                    attached.attachment.file
                )));
            }
            Ok(attached)
        };
        attachments.iter().map(read).collect()
    }
}
