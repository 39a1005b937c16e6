//! One meeting while this process runs it.

mod actions;
mod jobs;
mod serve;

use std::{collections::HashMap, sync::Arc};

use plenum_common::{Result, message};
use plenum_config::Config;
use plenum_evidence::secrets::Secrets;
use plenum_meeting::{Event, Failure, FailureKind, Job, Spend};
use plenum_store::Writer;
use plenum_workers::{Meter, Purse};
use tokio::sync::mpsc::{self, UnboundedReceiver};
use tokio_util::task::AbortOnDropHandle;

use crate::{Engine, Live, announcer::Announcer, attempts::Report};

struct Task {
    /// Tells a dropped job's last reports from those of the same job started again.
    serial: u64,
    _handle: AbortOnDropHandle<()>,
    meter: Meter,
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

    /// Ends the jobs that are not wanted any more. What they have spent counts all the same.
    fn drop_jobs(&mut self, is_dropped: impl Fn(&Job) -> bool) -> Result<()> {
        let dropped = self.tasks.extract_if(|job, _| is_dropped(job)).map(|(job, task)| (job, task.meter));
        for (job, meter) in dropped.collect::<Vec<_>>() {
            meter.unrecorded().into_iter().try_for_each(|spend| self.count_dropped(job.clone(), spend))?;
        }
        Ok(())
    }

    fn count_dropped(&mut self, job: Job, spend: Spend) -> Result<()> {
        let failure = Failure::new(FailureKind::Skipped, message!("attempt-stopped"));
        self.writer.record(Event::AttemptFailed { job, failure, spend })
    }
}

fn load_attachments(writer: &mut Writer, config: &Config) -> Result<()> {
    let secrets = Secrets::of(config);
    writer.load_attachments(|copy| secrets.mask_copy(copy))
}
