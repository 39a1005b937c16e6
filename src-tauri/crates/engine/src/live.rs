//! The jobs under way, with their text so far. Never stored: only finished work is.

use std::{
    borrow::Cow,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use jiff::Timestamp;
use parking_lot::Mutex;
use plenum_meeting::{
    Failure, Job,
    reply::{prose_in, split_reasoning},
};
use plenum_store::Signal;
use plenum_workers::Delta;
use serde::Serialize;
use tokio::sync::broadcast;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum Activity {
    /// Its provider is at `maxParallel`. The timeout has not started.
    Queued,
    /// Sent, with nothing back yet.
    Waiting,
    Thinking,
    Writing,
    /// Looking something up in the project.
    Reading,
    Retrying,
}

pub struct LiveJob {
    pub job: Job,
    phase: Activity,
    /// When the current attempt began, or when the next will. Milliseconds since 1970.
    pub since: i64,
    pub retry: u32,
    pub last_failure: Option<Failure>,
    /// Of the current attempt, each in a few words.
    pub lookups: Vec<String>,
    text: String,
    reasoning: String,
}

impl LiveJob {
    /// What it is doing, its reasoning so far, and its answer so far.
    pub fn read(&self) -> (Activity, &str, Cow<'_, str>) {
        let (inline, answer) = split_reasoning(&self.text);
        let reasoning = if self.reasoning.is_empty() { inline } else { &self.reasoning };
        let activity = match self.phase {
            Activity::Waiting if !answer.trim().is_empty() => Activity::Writing,
            Activity::Waiting if !reasoning.is_empty() => Activity::Thinking,
            phase => phase,
        };
        let is_json = !matches!(self.job, Job::Turn { .. } | Job::FollowUp { .. });
        let prose = is_json.then(|| prose_in(answer)).flatten();
        (activity, reasoning, prose.map_or(Cow::Borrowed(answer.trim_start()), Cow::Owned))
    }
}

#[derive(Clone)]
pub struct Live {
    jobs: Arc<Mutex<Vec<Arc<Mutex<LiveJob>>>>>,
    dir: Arc<PathBuf>,
    /// A change has been signalled and not yet read, so further ones need wake nobody.
    is_signalled: Arc<AtomicBool>,
    signals: broadcast::Sender<Signal>,
}

impl Live {
    pub(super) fn new(dir: PathBuf, signals: broadcast::Sender<Signal>) -> Self {
        Self { jobs: Arc::default(), dir: Arc::new(dir), is_signalled: Arc::default(), signals }
    }

    pub fn map<T>(&self, read: impl Fn(&LiveJob) -> T) -> Vec<T> {
        self.is_signalled.store(false, Ordering::SeqCst);
        self.jobs.lock().iter().map(|job| read(&job.lock())).collect()
    }

    pub(super) fn is(&self, job: &Job, activity: Activity) -> bool {
        self.map(|live| live.job == *job && live.phase == activity).contains(&true)
    }

    pub(super) fn add(&self, job: Job) -> Tracker {
        self.keep(|other| *other != job);
        let (retry, last_failure, lookups, text, reasoning) = Default::default();
        let job =
            LiveJob { job, phase: Activity::Waiting, since: now(), retry, last_failure, lookups, text, reasoning };
        let job = Arc::new(Mutex::new(job));
        self.jobs.lock().push(job.clone());
        Tracker { live: self.clone(), job }
    }

    pub(super) fn keep(&self, is_under_way: impl Fn(&Job) -> bool) {
        self.jobs.lock().retain(|live| is_under_way(&live.lock().job));
        self.signal();
    }

    fn signal(&self) {
        if !self.is_signalled.swap(true, Ordering::SeqCst) {
            self.signals.send(Signal::Live(PathBuf::clone(&self.dir))).ok();
        }
    }
}

fn now() -> i64 {
    Timestamp::now().as_millisecond()
}

/// One job's pen on the live board.
pub(super) struct Tracker {
    live: Live,
    job: Arc<Mutex<LiveJob>>,
}

impl Tracker {
    pub fn queued(&self) {
        self.update(|job| job.phase = Activity::Queued);
    }

    pub fn begin(&self) {
        self.update(|job| {
            (job.phase, job.since) = (Activity::Waiting, now());
            (job.text, job.reasoning, job.lookups) = Default::default();
        });
    }

    pub fn push(&self, delta: Delta<'_>) {
        self.update(|job| {
            job.phase = if matches!(delta, Delta::Lookup(_)) { Activity::Reading } else { Activity::Waiting };
            match delta {
                Delta::Text(text) => job.text += text,
                Delta::Reasoning(text) => job.reasoning += text,
                Delta::Lookup(what) => {
                    job.text.clear();
                    job.lookups.extend(Some(what.to_owned()).filter(|what| !what.is_empty()));
                }
            }
        });
    }

    pub fn retrying(&self, retry: u32, after_ms: u64, failure: &Failure) {
        self.update(|job| {
            (job.phase, job.retry, job.since) = (Activity::Retrying, retry, now().saturating_add_unsigned(after_ms));
            job.last_failure = Some(Failure { said: None, ..failure.clone() });
        });
    }

    fn update(&self, change: impl FnOnce(&mut LiveJob)) {
        change(&mut self.job.lock());
        self.live.signal();
    }
}
