//! Tells the log, the pod and the window how a run is going.

use std::{env::consts, fmt, sync::Arc};

use plenum_common::{Error, text};
use plenum_config::Pod;
use plenum_meeting::{
    Event, Job, Meeting, Spend, Words,
    protocol::{Announced, News, Wait},
};
use plenum_store::Folder;
use plenum_system::log;
use serde_json::json;

use crate::{Engine, Notice};

pub(super) struct Announcer {
    engine: Arc<Engine>,
    folder: Folder,
    announced: Announced,
    pub pod: Option<Pod>,
}

impl Announcer {
    pub fn new(engine: Arc<Engine>, folder: Folder, meeting: &Meeting) -> Self {
        let announcer = Self { engine, folder, announced: Announced::all_of(meeting), pod: None };
        let (rounds, damage) = (meeting.format.rounds().count(), meeting.damage.len());
        let (version, os) = (env!("CARGO_PKG_VERSION"), consts::OS);
        announcer.log(format_args!("opened rounds={rounds} damage={damage} version={version} os={os}"));
        announcer
    }

    /// `is_at_work` says whether any of the meeting's own jobs is under way.
    pub fn tell(&mut self, meeting: &Meeting, is_at_work: bool) {
        self.announced.new_events(meeting).for_each(|event| self.log(described(event)));
        let news = self.announced.catch_up(meeting, is_at_work);
        self.spread(meeting, news);
    }

    /// The run has ended early, and the meeting does not say why.
    pub fn tell_failure(&self, meeting: &Meeting, error: &Error) {
        self.log(format_args!("failed {}", text::name_of(error.code)));
        self.spread(meeting, vec![News::Waits(Wait::Fault)]);
    }

    fn spread(&self, meeting: &Meeting, news: Vec<News>) {
        let (dir, words) = (&self.folder.dir, Words::of(meeting));
        let notice = |news| Notice { meeting: dir.clone(), title: meeting.title.clone(), words, news };
        let notices: Vec<Notice> = news.into_iter().map(notice).collect();
        self.pod.iter().filter(|_| !notices.is_empty()).for_each(|pod| self.engine.poster.hear(pod, &notices));
        for notice in notices {
            match notice.news {
                News::Answered { round, duration_ms, .. } => {
                    self.log(format_args!("answered round={round} ms={duration_ms}"))
                }
                News::Waits(wait) => self.log(format_args!("waits {wait:?}")),
                _ => {}
            }
            if matches!(notice.news, News::Waits(_) | News::Failing { .. }) {
                self.engine.alerts.send(notice).ok();
            }
        }
    }

    fn log(&self, event: impl fmt::Display) {
        log::note(&self.engine.home.log(), format_args!("{} {event}", self.folder.digest()));
    }
}

fn described(event: &Event) -> String {
    let job_kind = |job: &Job| text::name_of(&json!(job)["kind"]);
    let details = match event {
        Event::AttemptFailed { job, failure, spend: Spend { model, attempt, duration_ms, .. } } => {
            let (job, failure) = (job_kind(job), text::name_of(failure.kind));
            format!(" {job} {failure} model={model:?} attempt={attempt} ms={duration_ms}")
        }
        Event::GaveUp { job, failure, .. } => format!(" {} {}", job_kind(job), text::name_of(failure.kind)),
        Event::RoundStarted { round, .. } => format!(" round={round}"),
        _ => String::new(),
    };
    format!("{}{details}", <&str>::from(event))
}
