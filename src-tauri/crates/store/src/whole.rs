//! A whole meeting written at once: a new one, a branch, or a rescued copy. Its folder appears by
//! rename, so a crash leaves all of it or nothing.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use jiff::ZonedDateTime;
use plenum_common::{
    Result,
    error::{AtPath, Verb},
};
use plenum_meeting::{Attached, Meeting};
use plenum_system::{Home, files};
use tempfile::TempDir;

use super::{
    BLACKBOARD, CONCLUSION, DRAFT, ENTRIES, EVENTS, INDEX, MANIFEST, MEETINGS_DIR, TRANSCRIPT, attachments, disk,
    entries, lab,
    lines::{self, IndexLine, Manifest},
    names,
    reader::Reader,
    staging::{self, Staging},
};

/// Returns the new folder.
pub fn create(home: &Home, project: &Path, meeting: &Meeting, attached: &[Attached]) -> Result<PathBuf> {
    let root = project.join(MEETINGS_DIR);
    disk::ensure_dir(&root)?;
    staging::sweep(home, [project]);
    let staging = Staging::for_root(home, &root);
    let create_from = |place: &Path| move_in(stage(place, &staging.prefix, meeting, attached)?, &root, meeting);
    // Two mounts of one device show that they are two only by failing the rename.
    let moved_in = staging.elsewhere.as_deref().and_then(|place| create_from(place).ok());
    let dir = moved_in.map_or_else(|| create_from(&root), Ok)?;
    files::sync_dir(&root).at(Verb::Create, &dir)?;
    Ok(dir)
}

fn move_in(staged: TempDir, root: &Path, meeting: &Meeting) -> Result<PathBuf> {
    let name = format!("{}-{}", ZonedDateTime::now().date(), names::slug(&meeting.title, "meeting"));
    let mut dir = root.join(&name);
    for copy in 2.. {
        let is_taken = |dir: &Path| dir.symlink_metadata().is_ok();
        match (!is_taken(&dir)).then(|| files::rename(staged.path(), &dir)) {
            Some(moved) if moved.is_ok() || !is_taken(&dir) => {
                moved.at(Verb::Create, &dir)?;
                break;
            }
            _ => dir = root.join(format!("{name}-{copy}")),
        }
    }
    Ok(dir)
}

/// Makes `dir` from the files that `fill` writes.
pub fn unpack(dir: &Path, fill: impl FnOnce(&Path) -> std::io::Result<()>) -> Result<()> {
    let root = dir.parent().unwrap_or(dir);
    disk::ensure_dir(root)?;
    let staged = temporary_dir(root, files::TEMPORARY_PREFIX)?;
    fill(staged.path()).and_then(|()| files::rename(staged.path(), dir)).at(Verb::Create, dir)
}

fn temporary_dir(parent: &Path, prefix: &str) -> Result<TempDir> {
    tempfile::Builder::new().prefix(prefix).tempdir_in(parent).at(Verb::Write, parent)
}

/// The meeting in a temporary folder under `parent`, which goes away unless it is renamed.
pub(super) fn stage(parent: &Path, prefix: &str, meeting: &Meeting, attached: &[Attached]) -> Result<TempDir> {
    let staged = temporary_dir(parent, prefix)?;
    catch_up(staged.path(), &Meeting::default(), meeting, attached)?;
    write_manifest(staged.path(), meeting)?;
    Ok(staged)
}

/// Adds to `dir`, which reads as `present`, what `meeting` has beyond that.
pub(super) fn catch_up(dir: &Path, present: &Meeting, meeting: &Meeting, attached: &[Attached]) -> Result<()> {
    let append = |name: &str, lines: Vec<String>| {
        if lines.is_empty() { Ok(()) } else { disk::append_line(&dir.join(name), &lines.join("\n")) }
    };
    attachments::write(dir, attached)?;
    let written: HashSet<&String> = present.entries.iter().map(|entry| &entry.path).collect();
    for entry in meeting.entries.iter().filter(|entry| !written.contains(&entry.path)) {
        disk::ensure_dir(&dir.join(ENTRIES))?;
        files::replace_durably(&dir.join(&entry.path), entries::file_text(entry))?;
    }
    // `git clean` takes an entry's file and leaves its line, and `git stash` does the opposite.
    let listed: HashSet<String> =
        Reader::new(dir).json_lines::<IndexLine>(INDEX).into_iter().map(|line| line.path).collect();
    let unlisted = meeting.entries.iter().filter(|entry| !listed.contains(&entry.path));
    append(INDEX, unlisted.map(entries::index_line).collect())?;
    // A draft that the meeting has never seen is the user's, and stays.
    let is_seen = |draft: &String| meeting.has_drafted(draft) || meeting.versions().any(|(_, kept)| kept == draft);
    if let Some(draft) = meeting.draft.as_ref().filter(|_| present.draft.as_ref().is_none_or(is_seen)) {
        files::replace_durably(&dir.join(DRAFT), draft)?;
    }
    if let Some(conclusion) = meeting.conclusion.as_ref().filter(|_| present.conclusion.is_none()) {
        files::replace_durably(&dir.join(CONCLUSION), conclusion)?;
    }
    let events = (1..).zip(&meeting.history).map(|(number, event)| lines::event_line(number, event));
    if present.history.iter().zip(&meeting.history).all(|(present, kept)| present.timestamp == kept.timestamp) {
        append(EVENTS, events.skip(present.history.len()).collect())?;
    } else {
        // One was appended just as git took back those before it.
        files::replace_durably(&dir.join(EVENTS), events.map(|line| line + "\n").collect::<String>())?;
    }
    files::sync_dir(dir).at(Verb::Write, dir)
}

fn write_manifest(dir: &Path, meeting: &Meeting) -> Result<()> {
    let manifest = Manifest {
        topic: Some(meeting.topic.clone()),
        title: Some(meeting.title.clone()),
        created: Some(meeting.created),
        last_update: Some(meeting.updated),
        entry_count: meeting.entries.len(),
    };
    files::replace(&dir.join(MANIFEST), &format!("{:#}\n", serde_json::json!(manifest)))
}

/// The files that are written afresh from the entries and the events. `name` is the meeting's folder's.
pub(super) fn write_derived(dir: &Path, name: &str, meeting: &Meeting) -> Result<()> {
    write_manifest(dir, meeting)?;
    files::replace(&dir.join(BLACKBOARD), &plenum_render::blackboard(meeting))?;
    files::replace(&dir.join(TRANSCRIPT), &plenum_render::transcript(meeting))?;
    if meeting.format.has(plenum_meeting::output::LEDGER) { lab::write(dir, name, meeting) } else { Ok(()) }
}
