//! The one ordered stream from which a window replaces its state.

use std::{path::PathBuf, time::Duration};

use plenum_common::Error;
use serde::Serialize;
use tokio::{
    sync::{
        broadcast::error::{RecvError, TryRecvError},
        watch,
    },
    task::block_in_place,
};

use super::{App, Signal};
use crate::view::{LiveView, MeetingView};

/// Updates are gathered for this long, however fast the text arrives.
const FRAME: Duration = Duration::from_millis(60);

#[derive(Debug, Clone, Serialize, specta::Type)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Update {
    /// The open meeting, whole.
    Meeting {
        view: Box<MeetingView>,
        live: Vec<LiveView>,
    },
    Live {
        path: String,
        live: Vec<LiveView>,
    },
    /// The open meeting cannot be read.
    Unreadable {
        path: String,
        error: Error,
    },
    /// The list, its projects or its progress changed: ask for what is on screen again.
    List,
    /// A post to Commonly was not delivered. Only the first is reported.
    Undelivered {
        message: String,
    },
}

#[derive(Default)]
struct Due {
    meeting: bool,
    live: bool,
    list: bool,
}

impl Due {
    /// None stands for signals that were missed.
    fn note(&mut self, signal: Option<Signal>, open: Option<&PathBuf>) {
        match signal {
            Some(Signal::Meeting(dir) | Signal::Outside(dir)) => self.meeting |= Some(&dir) == open,
            Some(Signal::Live(dir)) => self.live |= Some(&dir) == open,
            Some(Signal::List) => self.list = true,
            Some(Signal::PostFailed) => {}
            None => *self = Self { meeting: true, live: true, list: true },
        }
    }
}

impl App {
    /// Sends updates for the meeting that `open` names, and for the list, until its sender is dropped.
    pub async fn feed(self, mut open: watch::Receiver<Option<PathBuf>>, send: impl Fn(Update)) {
        let mut signals = self.signals();
        loop {
            let mut due = Due::default();
            tokio::select! {
                changed = open.changed() => match changed {
                    Ok(()) => {
                        due.meeting = true;
                        self.watch.get().zip(open.borrow().as_ref()).inspect(|(watch, dir)| watch.meeting(dir));
                    }
                    Err(_) => return,
                },
                signal = signals.recv() => match signal {
                    Err(RecvError::Closed) => return,
                    signal => due.note(signal.ok(), open.borrow().as_ref()),
                },
            }
            let dir = open.borrow().clone();
            // Taken before the signals are drained: a job missing here has then been signalled as finished.
            let live = dir.as_ref().map_or_default(|dir| self.live(dir));
            let mut has_more_text = false;
            loop {
                match signals.try_recv() {
                    Err(TryRecvError::Empty | TryRecvError::Closed) => break,
                    signal => {
                        has_more_text |= matches!(&signal, Ok(Signal::Live(changed)) if Some(changed) == dir.as_ref())
                            || signal.is_err();
                        due.note(signal.ok(), dir.as_ref());
                    }
                }
            }
            if let Some(dir) = dir {
                let path = dir.to_string_lossy().into_owned();
                if due.meeting {
                    send(match block_in_place(|| self.view(&dir)) {
                        Ok(view) => Update::Meeting { view: Box::new(view), live },
                        Err(error) => Update::Unreadable { path, error },
                    });
                } else if due.live {
                    send(Update::Live { path, live });
                }
                if has_more_text {
                    self.signals.send(Signal::Live(dir)).ok();
                }
            }
            if due.list {
                send(Update::List);
            }
            if let Some(message) = self.take_post_warning() {
                send(Update::Undelivered { message });
            }
            tokio::select! {
                () = tokio::time::sleep(FRAME) => {}
                // Opening another meeting does not wait for the frame.
                _ = open.changed() => open.mark_changed(),
            }
        }
    }
}
