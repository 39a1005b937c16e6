//! Carries out what the user asks of a meeting.

use plenum_common::Result;
use plenum_config::Config;
use plenum_meeting::{
    Event,
    protocol::{self, Action, Effect},
};

use super::{Run, load_attachments};
use crate::{Activity, commit, seating, trust};

impl Run {
    pub(super) fn apply(&mut self, action: &Action) -> Result<()> {
        // A draft that cannot be read must not be replaced, but is no reason to refuse a stop.
        let reloaded = self.writer.reload_draft();
        if !matches!(action, Action::Stop | Action::Pause | Action::Rename { .. }) {
            reloaded?;
        }
        let is_halting = matches!(action, Action::Stop | Action::Pause | Action::Skip { .. });
        if let Some(fault) = self.writer.fault().filter(|_| !is_halting) {
            return Err(fault.clone());
        }
        // What the user asks for can simply fail, and be asked for again. What a model said cannot.
        self.writer.rescues = is_halting && !self.tasks.is_empty();
        let applied = self.carry_out(action);
        self.writer.rescues = self.config.is_some();
        applied
    }

    fn carry_out(&mut self, action: &Action) -> Result<()> {
        let (home, folder) = (&self.engine.home.clone(), &self.writer.folder.clone());
        let sets_to_work = action.drives() || action.is_side_job();
        let needs_config = sets_to_work || matches!(action, Action::RaiseBudget { .. });
        let config = needs_config.then(|| Config::load(home, folder.project())).transpose()?;
        let lowered = config.as_ref().and_then(|config| trust::lowered(self.writer.meeting(), config, home, folder));
        lowered.map_or(Ok(()), |event| self.writer.record(event))?;
        let effects = protocol::effects(self.writer.meeting(), action)?;
        let loaded = config.filter(|_| sets_to_work);
        if let Some(config) = &loaded {
            // The facilitator is not shown them, so a meeting can be concluded without.
            if !matches!(action, Action::Conclude | Action::Revise { .. }) {
                load_attachments(&mut self.writer, config)?;
            }
            let meeting = self.writer.meeting();
            let mut events = seating::refresh(meeting, config, home, folder.project())?;
            if let Some(mut setup) = meeting.setup() {
                events.iter().for_each(|event| setup.apply(event));
                trust::check_providers(&self.writer, &setup, config, home)?;
            }
            let recovers = action.drives() && !self.goes_on && protocol::was_cut_off(meeting);
            events.extend(recovers.then_some(Event::Recovered {}));
            events.into_iter().try_for_each(|event| self.writer.record(event))?;
            self.writer.reserve_space();
            self.announcer.pod = config.pod();
            self.engine.problems.lock().remove(&folder.dir);
        }
        for effect in effects {
            if let Effect::Record(event) = &effect {
                trust::remember(event, self.writer.meeting(), home, folder)?;
            }
            commit::effect(&mut self.writer, effect)?;
        }
        self.purse.set_budget(self.writer.meeting().budget());
        self.config = loaded.or(self.config.take());
        self.goes_on |= action.drives();
        match action {
            Action::Stop => {
                (self.config, self.goes_on) = (None, false);
                self.drop_jobs(|_| true)
            }
            // A turn that is still queued is not under way.
            Action::Pause | Action::Conclude => {
                let live = self.live.clone();
                self.drop_jobs(|job| !job.is_side_job() && live.is(job, Activity::Queued))
            }
            Action::Skip { speaker } | Action::SitOut { speaker, out: true } => {
                self.drop_jobs(|job| !job.is_side_job() && job.speaker() == Some(speaker))
            }
            _ => Ok(()),
        }
    }
}
