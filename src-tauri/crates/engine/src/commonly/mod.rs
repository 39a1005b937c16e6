//! Posts to a Commonly pod: one a step, in order, and never in a meeting's way. A pod refuses a
//! fourth post in a row, so results wait for the next hand-off, and refused ones go with the next post.

mod post;

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use parking_lot::Mutex;
use plenum_common::{say, text};
use plenum_config::Pod;
use plenum_meeting::protocol::{News, Wait};
use plenum_store::Signal;
use plenum_system::{Home, log};
use tokio::{
    sync::{broadcast, mpsc},
    task::JoinHandle,
};

use crate::Notice;

/// Of one meeting. Past this, the oldest are dropped.
const CARRIED_LINES: usize = 60;

type Heard = (Pod, Vec<Notice>);

pub struct Poster {
    courier: Courier,
    queue: Mutex<Option<(mpsc::UnboundedSender<Heard>, JoinHandle<()>)>>,
    /// A checkpoint that is passed at once is no hand-off to the user.
    pub passes_checkpoints: AtomicBool,
}

impl Poster {
    pub fn new(home: &Home, signals: broadcast::Sender<Signal>) -> Self {
        let courier =
            Courier { debug_log: home.log().with_file_name("commonly.log"), warning: Arc::default(), signals };
        Self { courier, queue: Mutex::default(), passes_checkpoints: AtomicBool::default() }
    }

    /// All of `notices` are of one meeting.
    pub fn hear(&self, pod: &Pod, notices: &[Notice]) {
        let is_passed = |news: &News| {
            matches!(news, News::Waits(Wait::Checkpoint { .. })) && self.passes_checkpoints.load(Ordering::Relaxed)
        };
        let notices = notices.iter().filter(|notice| !is_passed(&notice.news)).cloned().collect();
        let start = || {
            let (queue, heard) = mpsc::unbounded_channel();
            (queue, tokio::spawn(self.courier.clone().serve(heard)))
        };
        self.queue.lock().get_or_insert_with(start).0.send((pod.clone(), notices)).ok();
    }

    /// Sends what is left, for at most one timeout.
    pub async fn finish(&self) {
        let Some((_, courier)) = self.queue.lock().take() else { return };
        if tokio::time::timeout(post::TIMEOUT, courier).await.is_err() {
            self.courier.warn(&post::Undelivered::Timeout);
        }
    }

    /// The first failure, to whoever asks first.
    pub fn take_warning(&self) -> Option<String> {
        self.courier.warning.lock().as_mut().map(std::mem::take).filter(|warning| !warning.is_empty())
    }
}

/// What one meeting has not got into the pod yet.
struct Unsent {
    pod: Pod,
    notices: Vec<Notice>,
    /// How many of them have been refused before.
    carried: usize,
}

#[derive(Clone)]
struct Courier {
    debug_log: PathBuf,
    /// Empty once it has been shown.
    warning: Arc<Mutex<Option<String>>>,
    signals: broadcast::Sender<Signal>,
}

fn is_hand_off(notice: &Notice) -> bool {
    matches!(notice.news, News::HandedOver { .. } | News::Waits(_))
}

impl Courier {
    async fn serve(self, mut queue: mpsc::UnboundedReceiver<Heard>) {
        let (mut meetings, mut heard, mut is_open): (Vec<Unsent>, _, _) = (Vec::new(), Vec::new(), true);
        while is_open {
            // Steps that pile up behind a slow pod become one post.
            is_open = queue.recv_many(&mut heard, usize::MAX).await > 0;
            for (pod, notices) in heard.drain(..) {
                let Some(first) = notices.first() else { continue };
                match meetings.iter_mut().find(|unsent| unsent.notices[0].meeting == first.meeting) {
                    Some(unsent) => {
                        unsent.pod = pod;
                        unsent.notices.extend(notices);
                    }
                    None => meetings.push(Unsent { pod, notices, carried: 0 }),
                }
            }
            for unsent in &mut meetings {
                if unsent.notices[unsent.carried..].iter().any(|notice| is_hand_off(notice) || !is_open) {
                    self.deliver(unsent).await;
                }
            }
            meetings.retain(|unsent| !unsent.notices.is_empty());
        }
    }

    async fn deliver(&self, Unsent { pod, notices, carried }: &mut Unsent) {
        let title = notices.last().map(|latest| format!("Plenum · {}", latest.title));
        let lines = notices.iter().map(|notice| notice.line(notice.words.language));
        let content: Vec<String> = title.into_iter().chain(lines).map(|line| text::one_line(&line)).collect();
        let outcome = post::post(pod, &content.join("\n")).await;
        if pod.debug {
            let events: Vec<&str> = notices.iter().map(|notice| notice.news.name()).collect();
            let status = outcome.as_ref().map_or_else(|cause| format!("{cause:?}"), |()| "Delivered".to_owned());
            log::note(&self.debug_log, format_args!("{} {status}", events.join(",")));
        }
        // A hand-off that was refused is out of date by the next.
        notices.retain(|notice| outcome.is_err() && !is_hand_off(notice));
        notices.drain(..notices.len().saturating_sub(CARRIED_LINES));
        *carried = notices.len();
        outcome.unwrap_or_else(|cause| self.warn(&cause));
    }

    fn warn(&self, cause: &post::Undelivered) {
        self.warning.lock().get_or_insert_with(|| say!("pod-post-undelivered", explanation = cause.explanation()));
        self.signals.send(Signal::PostFailed).ok();
    }
}
