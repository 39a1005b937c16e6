//! Which meetings may read their project. The permission is in Plenum's own folder, never in the meeting's.

use std::path::Path;

use plenum_common::{Error, Result, message};
use plenum_config::State;
use plenum_meeting::{Meeting, Origin};
use plenum_store::Folder;

use super::{App, Signal};
use crate::view::ProjectAccess;

impl App {
    /// Lets a meeting's participants read its project from their next turn, or stops that.
    pub fn let_read(&self, meeting: &Path, is_allowed: bool) -> Result<()> {
        let folder = self.folder(meeting);
        let record = folder.read()?;
        if record.origin != Origin::Plenum || !plenum_store::is_in_project(meeting) {
            return Err(Error::usage(message!("only-meeting-plenum-runs")));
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
