//! The loop of one meeting. It ends, and lets go of the lock, when nothing is under way.

use std::{
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::Arc,
};

use plenum_common::{Error, ErrorCode, Result, message};
use plenum_evidence::secrets::Secrets;
use plenum_meeting::{Job, protocol::Action};
use plenum_store::{Folder, Writer};
use tokio::{
    runtime,
    sync::{
        mpsc::{self, UnboundedReceiver},
        oneshot,
    },
};

use super::Run;
use crate::{
    Engine, Live,
    attempts::{Answered, Report},
    commit,
    engine::{Handle, Request},
};

impl Engine {
    /// Returns once the action is on disk. The work that it starts goes on.
    pub async fn act(self: &Arc<Self>, folder: Folder, action: Action) -> Result<()> {
        let dir = folder.dir.clone();
        let (done, outcome) = oneshot::channel();
        let start = |dir: &PathBuf| {
            let (requests, inbox) = mpsc::unbounded_channel();
            let live = Live::new(dir.clone(), self.signals.clone());
            spawn(self.clone(), folder, inbox, live.clone());
            Handle { requests, live }
        };
        // Sent under the lock, which a run also takes to retire, so that no request falls between two runs.
        self.running.lock().entry(dir).or_insert_with_key(start).requests.send((action, done)).ok();
        outcome.await.unwrap_or_else(|_| Err(Error::new(ErrorCode::Io, message!("meeting-stopped-unexpectedly"))))
    }
}

/// A thread of its own, since it waits for the disk at every commit.
fn spawn(engine: Arc<Engine>, folder: Folder, mut inbox: UnboundedReceiver<Request>, live: Live) {
    tokio::task::spawn_blocking(move || {
        let dir = folder.dir.clone();
        let served = panic::catch_unwind(AssertUnwindSafe(|| {
            let run = Run::new(engine.clone(), Writer::open(folder).map_err(|error| (error, false))?, live);
            runtime::Handle::current().block_on(run.serve(&mut inbox)).map_err(|error| (error, true))
        }));
        let crashed = || (Error::new(ErrorCode::Io, message!("run-crashed")), true);
        if let Err((error, had_begun)) = served.unwrap_or_else(|_| Err(crashed())) {
            if had_begun {
                engine.problems.lock().insert(dir.clone(), error.clone());
            }
            engine.running.lock().remove(&dir);
            while let Ok((_, done)) = inbox.try_recv() {
                done.send(Err(error.clone())).ok();
            }
        }
        engine.changed(&dir);
        engine.tidy_when_idle();
    });
}

impl Run {
    async fn serve(mut self, inbox: &mut UnboundedReceiver<Request>) -> Result<()> {
        let (engine, dir) = (self.engine.clone(), self.writer.folder.dir.clone());
        loop {
            let (answer, received) = tokio::select! {
                // What has arrived is saved before a request to stop can drop it.
                biased;
                Some((serial, job, report)) = self.reports.1.recv() => (None, self.receive(serial, job, report)),
                Some((action, done)) = inbox.recv() => (Some((done, self.apply(&action.addressed()))), Ok(())),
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
}
