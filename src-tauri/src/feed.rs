//! The one channel from Rust to the page.

use std::{
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use plenum_api::app::{App, Update};
use serde::Serialize;
use tauri::{State, ipc::Channel};
use tokio::sync::watch;

#[derive(Clone, Serialize, specta::Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Message {
    Update {
        update: Update,
    },
    /// The user closed the window while meetings run or edits are unsaved. The page asks, then calls `quit`.
    CloseAsked {
        running: usize,
    },
    /// The user chose the item of this label in a native menu.
    Chosen {
        label: String,
    },
    /// A dropped folder is a project, and anything else is meant as an attachment.
    Dropped {
        folders: Vec<PathBuf>,
        files: Vec<PathBuf>,
    },
}

struct Subscriber {
    channel: Channel<Message>,
    open: watch::Sender<Option<PathBuf>>,
    has_unsaved_edits: bool,
}

#[derive(Default)]
pub struct Feed(Mutex<Option<Subscriber>>);

impl Feed {
    /// Whether there was a page to send it to.
    pub fn send(&self, message: Message) -> bool {
        self.subscriber().as_ref().is_some_and(|subscriber| subscriber.channel.send(message).is_ok())
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.subscriber().as_ref().is_some_and(|subscriber| subscriber.has_unsaved_edits)
    }

    fn subscriber(&self) -> MutexGuard<'_, Option<Subscriber>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A reloaded page subscribes again, which ends the feed of the page before it.
#[tauri::command]
#[specta::specta]
pub fn subscribe(app: State<'_, App>, feed: State<'_, Feed>, channel: Channel<Message>) {
    let (open, opened) = watch::channel(None);
    *feed.subscriber() = Some(Subscriber { channel: channel.clone(), open, has_unsaved_edits: false });
    tauri::async_runtime::spawn(app.inner().clone().feed(opened, move |update| {
        channel.send(Message::Update { update }).ok();
    }));
}

/// While the page has any, closing the window asks first. Not async, so that calls keep their order.
#[tauri::command]
#[specta::specta]
pub fn note_unsaved_edits(feed: State<'_, Feed>, has_any: bool) {
    if let Some(subscriber) = feed.subscriber().as_mut() {
        subscriber.has_unsaved_edits = has_any;
    }
}

/// Names the meeting that updates are wanted for. Not async, so that calls keep their order.
#[tauri::command]
#[specta::specta]
pub fn watch_meeting(feed: State<'_, Feed>, meeting: Option<PathBuf>) {
    if let Some(subscriber) = feed.subscriber().as_ref() {
        subscriber.open.send_replace(meeting);
    }
}
