//! Starts the jobs that a meeting is owed.

use std::sync::Arc;

use plenum_common::Result;
use plenum_config::{Config, State};
use plenum_evidence::{Guard, Toolbox, secrets::Secrets};
use plenum_meeting::{
    Failure, FailureKind, Job, Setup,
    prompt::Brief,
    protocol::{self, Stage},
};
use plenum_workers::Meter;
use tokio_util::task::AbortOnDropHandle;

use super::{Run, Task, load_attachments};
use crate::{
    attempts::{Assignment, Report},
    seating,
};

impl Run {
    /// Starts whatever is owed and may start now.
    pub(super) fn advance(&mut self) -> Result<()> {
        if self.config.is_none() || self.writer.fault().is_some() {
            return Ok(());
        }
        let (side_jobs, is_concluded) =
            (protocol::side_jobs(self.writer.meeting()), self.writer.meeting().conclusion.is_some());
        self.drop_jobs(|job| if job.is_side_job() { !side_jobs.contains(job) } else { is_concluded })?;
        let goes_on = self.goes_on && !self.writer.meeting().progress().paused;
        let jobs = if goes_on { self.owed()? } else { Vec::new() };
        let Some(setup) = self.writer.meeting().setup() else { return Ok(()) };
        let mut guard = None;
        for job in jobs.into_iter().chain(side_jobs) {
            let waits_for = |other| protocol::waits_for(self.writer.meeting(), &setup, &job, other);
            if !self.tasks.contains_key(&job) && !self.tasks.keys().any(waits_for) {
                let tools = self.tools_for(&job, &setup, &mut guard)?;
                self.launch(job, &setup, tools)?;
            }
        }
        Ok(())
    }

    fn owed(&mut self) -> Result<Vec<Job>> {
        let mut step = protocol::next(self.writer.meeting());
        while let Some(event) = step.advance {
            self.writer.record(event)?;
            step = protocol::next(self.writer.meeting());
        }
        // A draft that newer feedback has overtaken would only have to be written again.
        let is_overtaken = |job: &Job| {
            matches!(job, Job::Conclusion { .. }) && step.stage != Stage::Budget && !step.jobs.contains(job)
        };
        self.drop_jobs(is_overtaken)?;
        Ok(step.jobs)
    }

    fn launch(&mut self, job: Job, setup: &Setup, tools: Option<Toolbox>) -> Result<()> {
        let Some(config) = &mut self.config else { return Ok(()) };
        match job {
            Job::Conclusion { .. } => {
                self.writer.reload_draft()?;
                self.writer.drafting_from = self.writer.meeting().draft.clone();
            }
            Job::Overview { .. } => {}
            _ => load_attachments(&mut self.writer, config)?,
        }

        // Edited prompts and providers apply from the next turn. A file that is broken just now changes nothing.
        if let Ok(current) = Config::load_own(&self.engine.home) {
            *config = current;
        }
        let model = seating::model_for(setup, &job);
        let brief = Brief::new(self.writer.meeting(), setup, self.writer.attachments(), &job, &config.templates);
        self.started += 1;
        let (serial, reports, reported) = (self.started, self.reports.0.clone(), job.clone());
        let meter = Meter::new(self.purse.clone(), protocol::may_overdraw(self.writer.meeting(), &job));
        let tracker = self.live.add(job.clone());
        let (engine, patience, retry_delay_ms) = (self.engine.clone(), config.patience(), config.retry_delay_ms());
        let assignment = seating::reach(config, model, tools.is_some()).map(|(asked, target)| Assignment {
            engine,
            asked,
            target,
            patience,
            meter: meter.clone(),
            retry_delay_ms,
            brief,
            tools,
            tracker,
        });
        let report = move |report| drop(reports.send((serial, reported.clone(), report)));
        let task = tokio::spawn(async move {
            report(match assignment {
                Ok(assignment) => assignment.carry_out(&report).await,
                Err(reason) => Report::GaveUp { failure: Failure::new(FailureKind::NotReady, reason), attempts: 0 },
            })
        });
        self.tasks.insert(job, Task { serial, _handle: AbortOnDropHandle::new(task), meter });
        Ok(())
    }

    /// Asked at every turn, so that a permission taken back holds from the next. Turns that start
    /// together share `guard`, whose making runs git.
    fn tools_for(&self, job: &Job, setup: &Setup, guard: &mut Option<Arc<Guard>>) -> Result<Option<Toolbox>> {
        let (Job::Turn { speaker, .. } | Job::FollowUp { speaker, .. }) = job else { return Ok(None) };
        let (home, folder) = (&self.engine.home, &self.writer.folder);
        let tools = setup.seat(speaker).map_or_default(seating::tools_of);
        if tools.is_empty() || !State::load(home).is_ok_and(|state| state.may_read(folder, self.writer.meeting())) {
            return Ok(None);
        }
        if let (None, Some(config)) = (&guard, &self.config) {
            *guard = Some(Arc::new(Guard::new(home, folder.project(), Secrets::of(config))?));
        }
        Ok(guard.clone().map(|guard| Toolbox { guard, tools }))
    }
}
