//! The loop of one meeting. It ends, and lets go of the lock, when nothing is under way.

use std::{
    collections::HashMap,
    panic::{self, AssertUnwindSafe},
    sync::Arc,
};

use plenum_common::{Error, ErrorCode, Result, message};
use plenum_config::{Config, State};
use plenum_evidence::{Guard, Toolbox, secrets::Secrets};
use plenum_meeting::{
    Event, Failure, FailureKind, Job, Setup, Spend, Tool,
    prompt::Brief,
    protocol::{self, Action, Effect, Stage},
};
use plenum_store::{Folder, Writer};
use plenum_workers::{Meter, Purse};
use tokio::{
    runtime,
    sync::mpsc::{self, UnboundedReceiver},
    task::AbortHandle,
};

use super::{
    Activity, Engine, Live, Request,
    announcer::Announcer,
    attempts::{Answered, Assignment, Report},
    commit, seating, trust,
};

/// A thread of its own, since it waits for the disk at every commit.
pub(super) fn spawn(engine: Arc<Engine>, folder: Folder, mut inbox: UnboundedReceiver<Request>, live: Live) {
    tokio::task::spawn_blocking(move || {
        let dir = folder.dir.clone();
        let served = panic::catch_unwind(AssertUnwindSafe(|| {
            let run = Run::new(engine.clone(), Writer::open(folder).map_err(|error| (error, false))?, live);
            runtime::Handle::current().block_on(run.serve(&mut inbox)).map_err(|error| (error, true))
        }));
        let crashed = || (Error::new(ErrorCode::Io, message!("plenum-hit-fault-while")), true);
        if let Err((error, had_begun)) = served.unwrap_or_else(|_| Err(crashed())) {
            if had_begun {
                engine.problems.lock().insert(dir.clone(), error.clone());
            }
            engine.running.lock().remove(&dir);
            while let Ok(request) = inbox.try_recv() {
                request.done.send(Err(error.clone())).ok();
            }
        }
        engine.changed(&dir);
        engine.tidy_when_idle();
    });
}

struct Task {
    /// Tells a dropped job's last reports from those of the same job started again.
    serial: u64,
    handle: AbortHandle,
    meter: Meter,
}

impl Drop for Task {
    fn drop(&mut self) {
        self.handle.abort();
    }
}

/// A task's serial, its job, and what it has to say.
type Reported = (u64, Job, Report);

struct Run {
    engine: Arc<Engine>,
    writer: Writer,
    announcer: Announcer,
    live: Live,
    /// Set once the user has asked for work: renaming an interrupted meeting must not resume it.
    config: Option<Config>,
    /// That work is the meeting's own, and not only a follow-up or a sign-off.
    goes_on: bool,
    tasks: HashMap<Job, Task>,
    purse: Purse,
    started: u64,
    reports: (mpsc::UnboundedSender<Reported>, UnboundedReceiver<Reported>),
}

impl Run {
    fn new(engine: Arc<Engine>, writer: Writer, live: Live) -> Self {
        Self {
            announcer: Announcer::new(engine.clone(), writer.folder.clone(), writer.meeting()),
            purse: Purse::having_spent(writer.meeting().totals().spent()),
            engine,
            writer,
            live,
            config: None,
            goes_on: false,
            tasks: HashMap::new(),
            started: 0,
            reports: mpsc::unbounded_channel(),
        }
    }

    async fn serve(mut self, inbox: &mut UnboundedReceiver<Request>) -> Result<()> {
        let (engine, dir) = (self.engine.clone(), self.writer.folder.dir.clone());
        loop {
            let (answer, received) = tokio::select! {
                // What has arrived is saved before a request to stop can drop it.
                biased;
                Some((serial, job, report)) = self.reports.1.recv() => (None, self.receive(serial, job, report)),
                Some(request) = inbox.recv() => (Some((request.done, self.apply(&request.action.addressed()))), Ok(())),
            };
            let advanced = received.and_then(|()| self.advance()).and_then(|()| self.writer.write_derived());
            match &advanced {
                Ok(()) => self.announcer.tell(self.writer.meeting(), self.tasks.keys().any(|job| !job.is_side_job())),
                Err(error) => self.announcer.tell_failure(self.writer.meeting(), error),
            }
            engine.changed(&dir);
            // Only now, so that a finished turn is on the board before its live text leaves it.
            self.live.keep(|job| self.tasks.contains_key(job));

            let reply = || answer.map(|(done, outcome)| done.send(outcome.and(advanced.clone())));
            let mut running = engine.running.lock();
            if let Some(fault) = self.writer.fault() {
                engine.problems.lock().insert(dir.clone(), fault.clone());
            }
            if advanced.is_ok() && self.tasks.is_empty() && inbox.is_empty() {
                // The caller hears back only once the meeting's lock is free.
                drop(self);
                running.remove(&dir);
                reply();
                return Ok(());
            }
            reply();
            advanced?;
        }
    }

    fn receive(&mut self, serial: u64, job: Job, mut report: Report) -> Result<()> {
        if self.tasks.get(&job).is_none_or(|task| task.serial != serial) {
            return match report {
                Report::AttemptFailed(_, spend) | Report::Answered(Answered { spend, .. }) => {
                    self.count_dropped(job, spend)
                }
                _ => Ok(()),
            };
        }
        if !matches!(report, Report::AttemptFailed(..)) {
            self.tasks.remove(&job);
        }
        if let (Report::Answered(Answered { answer, .. }), Some(config)) = (&mut report, &self.config) {
            answer.text = Secrets::of(config).mask_own_keys(&answer.text);
        }
        commit::report(&mut self.writer, job, report)
    }

    /// Ends the jobs that are not wanted any more. What they have spent counts all the same.
    fn drop_jobs(&mut self, is_dropped: impl Fn(&Job) -> bool) -> Result<()> {
        let dropped: Vec<(Job, Meter)> =
            self.tasks.extract_if(|job, _| is_dropped(job)).map(|(job, task)| (job, task.meter.clone())).collect();
        let mut spends =
            dropped.iter().flat_map(|(job, meter)| meter.unrecorded().into_iter().map(move |spend| (job, spend)));
        spends.try_for_each(|(job, spend)| self.count_dropped(job.clone(), spend))
    }

    fn count_dropped(&mut self, job: Job, spend: Spend) -> Result<()> {
        let failure = Failure::new(FailureKind::Skipped, message!("stopped-before-ended"));
        self.writer.record(Event::AttemptFailed { job, failure, spend })
    }

    fn apply(&mut self, action: &Action) -> Result<()> {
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
        if let Some(event) =
            config.as_ref().and_then(|config| trust::lowered(self.writer.meeting(), config, home, folder))
        {
            self.writer.record(event)?;
        }
        let effects = protocol::effects(self.writer.meeting(), action)?;
        let loaded = config.filter(|_| sets_to_work);
        if let Some(config) = &loaded {
            // The facilitator is not shown them, so a meeting can be concluded without.
            if !matches!(action, Action::Conclude | Action::Revise { .. }) {
                let secrets = Secrets::of(config);
                self.writer.load_attachments(|copy| secrets.mask_copy(copy))?;
            }
            let meeting = self.writer.meeting();
            let mut events = seating::refresh(meeting, config, home, folder.project())?;
            if let Some(mut setup) = meeting.setup() {
                events.iter().for_each(|event| setup.apply(event));
                trust::check_providers(meeting, &setup, config, home, folder)?;
            }
            events.extend(
                (action.drives() && !self.goes_on && protocol::was_cut_off(meeting)).then_some(Event::Recovered {}),
            );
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

    /// Starts whatever is owed and may start now.
    fn advance(&mut self) -> Result<()> {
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
            if !self
                .tasks
                .keys()
                .any(|other| *other == job || protocol::waits_for(self.writer.meeting(), &setup, &job, other))
            {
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
            _ => {
                let secrets = Secrets::of(config);
                self.writer.load_attachments(|copy| secrets.mask_copy(copy))?
            }
        }

        // Edited prompts and providers apply from the next turn. A file that is broken just now changes nothing.
        if let Ok(current) = Config::load_own(&self.engine.home) {
            *config = current;
        }
        let model =
            job.speaker().and_then(|speaker| setup.seat(speaker)).map_or(&setup.facilitator, |seat| &seat.model);
        let brief = Brief::new(self.writer.meeting(), setup, self.writer.attachments(), &job, &config.templates);
        self.started += 1;
        let (serial, reports, reported) = (self.started, self.reports.0.clone(), job.clone());
        let meter = Meter::new(self.purse.clone(), protocol::may_overdraw(self.writer.meeting(), &job));
        let tracker = self.live.add(job.clone());
        let assignment =
            Assignment::new(self.engine.clone(), config, model.clone(), brief, tools, tracker, meter.clone());
        let task =
            tokio::spawn(assignment.carry_out(move |report| drop(reports.send((serial, reported.clone(), report)))));
        self.tasks.insert(job, Task { serial, handle: task.abort_handle(), meter });
        Ok(())
    }

    /// Asked at every turn, so that a permission taken back holds from the next. Turns that start
    /// together share `guard`, whose making runs git.
    fn tools_for(&self, job: &Job, setup: &Setup, guard: &mut Option<Arc<Guard>>) -> Result<Option<Toolbox>> {
        let (Job::Turn { speaker, .. } | Job::FollowUp { speaker, .. }) = job else { return Ok(None) };
        let (home, folder) = (&self.engine.home, &self.writer.folder);
        let tools = setup.seat(speaker).map_or(Vec::new(), |seat| seat.tools.clone().unwrap_or(Tool::ALL.to_vec()));
        if tools.is_empty() || !State::load(home).is_ok_and(|state| state.may_read(folder, self.writer.meeting())) {
            return Ok(None);
        }
        if let (None, Some(config)) = (&guard, &self.config) {
            *guard = Some(Arc::new(Guard::new(home, folder.project(), Secrets::of(config))?));
        }
        Ok(guard.clone().map(|guard| Toolbox { guard, tools }))
    }
}
