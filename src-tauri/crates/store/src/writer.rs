//! The one writer of a meeting. What it has returned from is on disk, and in its own copy.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use plenum_common::{
    Error, Result,
    error::{AtPath, Verb},
    message, say,
};
use plenum_meeting::{Attached, Entry, Event, Meeting, Origin, TimedEvent};
use plenum_system::files;

use super::{
    CONCLUSION, DRAFT, ENTRIES, EVENTS, Folder, INDEX, LOCK, attachments, conflict, disk, entries, extent::Extent,
    lines, lock, next_time, whole,
};

pub struct Writer {
    pub folder: Folder,
    /// Whether a write that fails moves the meeting to a rescued copy, as opposed to just failing.
    pub rescues: bool,
    /// The draft that the facilitator was last shown.
    pub drafting_from: Option<String>,
    /// The meeting's folder, or its rescued copy.
    dir: PathBuf,
    meeting: Meeting,
    /// The folder as the last write left it.
    extent: Extent,
    attached: Option<Vec<Attached>>,
    /// Why it had to be rescued.
    fault: Option<Error>,
    /// The derived files are behind.
    stale: bool,
    locks: Vec<File>,
}

impl Writer {
    /// Takes the lock, loads the meeting, and finishes whatever a crash or a merge left half done.
    pub fn open(folder: Folder) -> Result<Self> {
        folder.restore()?;
        let origin = folder.read()?.origin;
        let lock =
            if origin == Origin::Plenum { lock::acquire(&folder.dir.join(LOCK))? } else { folder.lock_sidecar()? };
        let dir = folder.dir.clone();
        let (mut meeting, flaws) = folder.read_for_repair()?;
        if origin == Origin::Plenum && flaws.mend(&dir, &meeting)? {
            meeting = folder.read()?;
        }
        let mut writer = Self {
            folder,
            rescues: false,
            drafting_from: None,
            extent: Extent::of(&dir),
            dir,
            meeting,
            attached: None,
            fault: None,
            stale: true,
            locks: vec![lock],
        };
        if origin == Origin::Plenum {
            writer.remove_leftovers();
            if writer.meeting.setup().is_some_and(|setup| !setup.attachments.is_empty()) {
                // No reason to refuse the meeting: the message about a missing attachment then says what to do.
                attachments::keep_out_of_git(&writer.dir).ok();
            }
        } else {
            writer.folder.register(writer.folder.created());
        }
        let last_draft_event =
            writer.meeting.events().rfind(|event| matches!(event, Event::Drafted { .. } | Event::DraftSaved {}));
        if let (Some(Event::Drafted { set_aside: false, .. }), Some(draft)) =
            (last_draft_event, writer.meeting.draft.clone())
        {
            writer.save_draft(draft)?;
        }
        Ok(writer)
    }

    fn remove_leftovers(&self) {
        let dirs = [self.dir.clone(), self.dir.join(ENTRIES)];
        for item in dirs.iter().filter(|dir| !dir.is_symlink()).flat_map(fs::read_dir).flatten().flatten() {
            if super::is_temporary(&item.path()) {
                // One that stays does no harm: readers pass over it.
                fs::remove_file(item.path()).ok();
            }
        }
    }

    pub fn meeting(&self) -> &Meeting {
        &self.meeting
    }

    pub fn fault(&self) -> Option<&Error> {
        self.fault.as_ref()
    }

    /// Before the models are set to work.
    pub fn reserve_space(&self) {
        self.folder.reserve_space();
    }

    pub fn load_attachments(&mut self, mask: impl Fn(&mut Attached) -> bool) -> Result<()> {
        if self.attached.is_none() {
            let mut attached = self.folder.attachments(&self.meeting.setup().unwrap_or_default().attachments)?;
            for copy in &mut attached {
                if mask(copy) {
                    let file = self.dir.join(super::ATTACHMENTS).join(&copy.attachment.file);
                    files::replace_durably(&file, copy.text.as_bytes())?;
                }
            }
            self.attached = Some(attached);
        }
        Ok(())
    }

    pub fn attachments(&self) -> &[Attached] {
        self.attached.as_deref().unwrap_or_default()
    }

    fn write(&mut self, change: impl Fn(&Path, &Meeting) -> Result<()>) -> Result<()> {
        self.grow(Extent::default(), change)
    }

    /// Makes one change, which adds `gain` to the record, to the folder or, failing that, to a rescued copy.
    fn grow(&mut self, gain: Extent, change: impl Fn(&Path, &Meeting) -> Result<()>) -> Result<()> {
        if self.fault.is_some() || self.meeting.origin != Origin::Plenum {
            return change(&self.dir, &self.meeting);
        }
        let fault = match self.extent.grow(&self.dir, gain, || change(&self.dir, &self.meeting)) {
            Err(fault) if self.rescues => fault,
            outcome => return outcome,
        };
        let own_path = self.dir.to_string_lossy().into_owned();
        let cause = if self.dir.exists() {
            fault.message.map_verbatim(&|text| text.replace(&own_path, "."))
        } else {
            message!("meeting-folder-gone")
        };
        let (copy, lock) = self.folder.rescue(&self.meeting, self.attachments()).map_err(|_| fault.clone())?;
        self.locks.push(lock);
        let message = say!("meeting-paused", cause);
        (self.dir, self.fault) = (copy, Some(Error::new(fault.code, message)));
        self.record(Event::Halted { cause, is_network: false })?;
        change(&self.dir, &self.meeting)
    }

    pub fn record(&mut self, event: Event) -> Result<()> {
        let event = TimedEvent { timestamp: next_time(self.meeting.updated), event };
        let sidecar = self.sidecar();
        let line = lines::event_line(self.meeting.history.len() + 1, &event);
        self.grow(Extent { events: line.len(), ..Extent::default() }, |dir, meeting| {
            // Numbered afresh, since a rescue records an event of its own first.
            let line = lines::event_line(meeting.history.len() + 1, &event);
            disk::append_line(&sidecar.as_deref().unwrap_or(dir).join(EVENTS), &line)
        })?;
        if let Event::Renamed { title } = &event.event {
            self.meeting.title = title.clone();
        }
        (self.meeting.updated, self.stale) = (event.timestamp.max(self.meeting.updated), true);
        self.meeting.history.push(event);
        Ok(())
    }

    /// Gives the entry its path, place and time, and commits it.
    pub fn add_entry(&mut self, entry: Entry) -> Result<()> {
        let entry = entries::placed(&self.meeting, entry);
        self.grow(Extent { entries: 1, ..Extent::default() }, |dir, _| {
            disk::ensure_dir(&dir.join(ENTRIES))?;
            files::replace_durably(&dir.join(&entry.path), entries::file_text(&entry))
        })?;
        let line = entries::index_line(&entry);
        (self.meeting.updated, self.stale) = (entry.timestamp.unwrap_or_default().max(self.meeting.updated), true);
        self.meeting.entries.push(entry);
        let indexed_in = self.dir.clone();
        // A rescue that this very line sets off has indexed the entry already.
        let gain = Extent { index: line.len(), ..Extent::default() };
        self.grow(gain, |dir, _| if dir == indexed_in { disk::append_line(&dir.join(INDEX), &line) } else { Ok(()) })
    }

    /// Takes in what the user's editor may have done to the draft or the conclusion.
    pub fn reload_draft(&mut self) -> Result<()> {
        let read = |name: &str| {
            let path = self.dir.join(name);
            match disk::read(&path).at(Verb::Read, &path)? {
                Some(file) if file.damaged => Err(Error::usage(message!("draft-not-utf-8", path = path.display()))),
                file => Ok(file.map(|file| file.text)),
            }
        };
        self.meeting.conclusion =
            self.meeting.conclusion.take().map_or_else(|| read(CONCLUSION), |text| Ok(Some(text)))?;
        self.meeting.draft = read(DRAFT)?.or(self.meeting.draft.take());
        Ok(())
    }

    pub fn save_draft(&mut self, text: String) -> Result<()> {
        self.write(|dir, _| files::replace_durably(&dir.join(DRAFT), &text))?;
        self.meeting.draft = Some(text);
        self.record(Event::DraftSaved {})
    }

    pub fn confirm(&mut self, text: String) -> Result<()> {
        if self.meeting.draft.as_ref().is_some_and(|draft| conflict::is_unresolved(&self.meeting, draft)) {
            return Err(Error::usage(say!("draft-has-conflict", name = DRAFT)));
        }
        self.write(|dir, _| files::replace_durably(&dir.join(CONCLUSION), &text))?;
        self.meeting.conclusion = Some(text);
        self.record(Event::Confirmed {})
    }

    /// As the first of `STEM.v1.md`, `STEM.v2.md` and so on that is free.
    pub fn keep_version(&mut self, stem: &str, bytes: &[u8]) -> Result<()> {
        let sidecar = self.sidecar();
        self.write(|dir, _| {
            let files = (1..).map(|number: u32| sidecar.as_deref().unwrap_or(dir).join(format!("{stem}.v{number}.md")));
            files::replace_durably(&{ files }.find(|file| file.symlink_metadata().is_err()).unwrap_or_default(), bytes)
        })
    }

    /// Where the events go, in a folder that is not Plenum's to change.
    fn sidecar(&self) -> Option<PathBuf> {
        (self.meeting.origin != Origin::Plenum).then(|| self.folder.sidecar.clone())
    }

    /// The file goes last, once its text is kept elsewhere.
    pub fn reopen(&mut self) -> Result<()> {
        let path = self.dir.join(CONCLUSION);
        let Some(file) = disk::read(&path).at(Verb::Read, &path)? else { return Ok(()) };
        self.keep_version("conclusion", &fs::read(&path).at(Verb::Read, &path)?)?;
        self.record(Event::Reopened { conclusion: file.text.clone() })?;
        // A draft that was written after the conclusion is the user's latest word.
        if files::modified(&self.dir.join(DRAFT)) <= files::modified(&path) {
            self.save_draft(file.text)?;
        }
        files::once_released(|| fs::remove_file(&path)).at(Verb::Remove, &path)?;
        self.meeting.conclusion = None;
        Ok(())
    }

    /// Brings the manifest, the blackboard, the transcript and a lab's files up to date.
    pub fn write_derived(&mut self) -> Result<()> {
        if self.stale && self.meeting.origin == Origin::Plenum {
            let name = self.folder.name();
            self.write(|dir, meeting| whole::write_derived(dir, &name, meeting))?;
            self.stale = false;
        }
        Ok(())
    }
}
