//! Which meetings may read their project. The permission is in Plenum's own folder, never in the meeting's.

use std::path::Path;

use super::{App, Signal};
use crate::{
    Error, Result,
    config::State,
    language::pick,
    meeting::{Meeting, Origin},
    store::{self, Folder},
    view::ProjectAccess,
};

impl App {
    /// Lets a meeting's participants read its project from their next turn, or stops that.
    pub fn let_read(&self, meeting: &Path, is_allowed: bool) -> Result<()> {
        let folder = self.folder(meeting);
        let record = folder.read()?;
        if record.origin != Origin::Plenum || !store::is_in_project(meeting) {
            return Err(Error::usage(pick(
                "Only a meeting that Plenum runs in a project can read that project.",
                "只有 Plenum 在某个项目中主持的会议才能读取该项目。",
            )));
        }
        State::update(&self.home, |state| state.let_read(&folder, &record, is_allowed))?;
        self.signals.send(Signal::Meeting(meeting.to_owned())).ok();
        Ok(())
    }

    pub(super) fn access(&self, folder: &Folder, meeting: &Meeting) -> ProjectAccess {
        if meeting.origin == Origin::Plenum
            && State::load(&self.home).is_ok_and(|state| state.may_read(folder, meeting))
        {
            ProjectAccess::Granted
        } else if meeting.setup().is_some_and(|setup| setup.reads_project) {
            ProjectAccess::Lapsed
        } else {
            ProjectAccess::Off
        }
    }
}
