//! Keeps the index live. Watches are scarce on Linux, so only the projects and their open and
//! recent meetings are watched there; the rest is caught by a rescan at launch and on focus.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use notify::{EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use plenum_config::STATE_FILE;
use plenum_store::{MEETINGS_DIR, Signal};
use plenum_system::memory;
use tokio::{
    sync::{Notify, broadcast::error::RecvError, mpsc},
    task::block_in_place,
};

use super::Library;

const WATCHED_MEETINGS: usize = 1000;
/// One commit touches several files. Waiting this long makes them one change.
const SETTLE: Duration = Duration::from_millis(60);

const LIST_PATIENCE: Duration = Duration::from_secs(2);
const FIRST_PAINT: Duration = Duration::from_millis(200);

enum Message {
    /// The system says that this path changed.
    Touched(PathBuf),
    /// This process changed the meeting, or is showing it.
    Meeting(PathBuf),
    Rescan,
}

#[derive(Clone)]
pub struct Watch(mpsc::UnboundedSender<Message>);

impl Watch {
    pub fn start(library: Arc<Library>) -> Self {
        let (sender, inbox) = mpsc::unbounded_channel();
        let watch = Self(sender);
        let scan = Arc::new(Notify::new());
        tokio::spawn(forward_own_changes(library.clone(), watch.clone()));
        tokio::spawn(scan_when_asked(library.clone(), scan.clone()));
        let follower = Follower { watcher: system_watcher(watch.clone()), watched: HashSet::new(), library, scan };
        tokio::spawn(follower.follow(inbox));
        watch.rescan();
        watch
    }

    pub fn rescan(&self) {
        self.0.send(Message::Rescan).ok();
    }

    pub fn meeting(&self, dir: &Path) {
        self.0.send(Message::Meeting(dir.to_owned())).ok();
    }
}

/// None where the system has no watcher left. Rescans still work then.
fn system_watcher(watch: Watch) -> Option<RecommendedWatcher> {
    let handler = move |event: notify::Result<notify::Event>| match event {
        Ok(event) if !event.need_rescan() => {
            event.paths.into_iter().for_each(|path| drop(watch.0.send(Message::Touched(path))))
        }
        _ => watch.rescan(),
    };
    // A closed lock file is the only trace that a killed writer leaves.
    let kinds = EventKindMask::CORE | EventKindMask::ACCESS_CLOSE;
    RecommendedWatcher::new(handler, notify::Config::default().with_event_kinds(kinds).with_follow_symlinks(false)).ok()
}

async fn forward_own_changes(library: Arc<Library>, watch: Watch) {
    let mut signals = library.signals.subscribe();
    loop {
        match signals.recv().await {
            Ok(Signal::Meeting(dir)) => watch.meeting(&dir),
            Ok(_) => {}
            Err(RecvError::Lagged(_)) => watch.rescan(),
            Err(RecvError::Closed) => return,
        }
    }
}

/// Apart from the follower, so that a long first index does not hold up live changes.
async fn scan_when_asked(library: Arc<Library>, scan: Arc<Notify>) {
    loop {
        tokio::select! {
            () = scan.notified() => {}
            () = library.emptied.notified() => {}
        }
        // The window's next call for the list meets the same error, and shows it.
        if let Ok(projects) = library.projects() {
            library.sync(&projects).await.ok();
            library.scrub_if_owed().await;
            memory::release_free();
        }
        library.list_changed();
    }
}

struct Follower {
    library: Arc<Library>,
    watcher: Option<RecommendedWatcher>,
    watched: HashSet<PathBuf>,
    scan: Arc<Notify>,
}

impl Follower {
    async fn follow(mut self, mut inbox: mpsc::UnboundedReceiver<Message>) {
        // A scan takes every core, so the window first gets to paint the list as the index has it.
        tokio::time::timeout(LIST_PATIENCE, self.library.listed.notified()).await.ok();
        tokio::time::sleep(FIRST_PAINT).await;
        let mut messages = Vec::new();
        while inbox.recv_many(&mut messages, usize::MAX).await > 0 {
            if matches!(messages[0], Message::Touched(_)) {
                tokio::time::sleep(SETTLE).await;
                messages.extend(std::iter::from_fn(|| inbox.try_recv().ok()));
            }
            let (mut changed, mut from_outside, mut rescan) = (HashSet::new(), HashSet::new(), false);
            for message in messages.drain(..) {
                match message {
                    Message::Rescan => rescan = true,
                    Message::Meeting(dir) => drop(changed.insert(dir)),
                    Message::Touched(path) => {
                        // A folder that was replaced, as by a checkout, has lost its watch.
                        let was_watched = self.watched.remove(&path);
                        match meeting_of(&path) {
                            Some(dir) => drop(from_outside.insert(dir.to_owned())),
                            None => rescan |= was_watched || path.ends_with(MEETINGS_DIR) || path.ends_with(STATE_FILE),
                        }
                    }
                }
            }
            if rescan {
                block_in_place(|| self.watch_projects());
                self.scan.notify_one();
            }
            let changed: Vec<PathBuf> = changed.union(&from_outside).cloned().collect();
            // Watched before it is read, so that nothing written in between is missed.
            block_in_place(|| changed.iter().for_each(|dir| self.watch_meeting(dir)));
            from_outside.into_iter().for_each(|dir| drop(self.library.signals.send(Signal::Outside(dir))));
            if !changed.is_empty() {
                self.library.refresh(&changed).await.ok();
            }
        }
    }

    fn watch_projects(&mut self) {
        let projects = self.library.projects().unwrap_or_default();
        self.watched.retain(|path| path.exists());
        // The terminal adds projects there, and may be the first to need the folder.
        let own_folder = self.library.home.data("");
        std::fs::create_dir_all(&own_folder).ok();
        self.watch(&own_folder, RecursiveMode::NonRecursive);
        for project in &projects {
            self.watch(project, RecursiveMode::NonRecursive);
            let mode = if cfg!(target_os = "linux") { RecursiveMode::NonRecursive } else { RecursiveMode::Recursive };
            self.watch(&project.join(MEETINGS_DIR), mode);
        }
        let mut dirs: Vec<PathBuf> = projects.iter().flat_map(|project| plenum_store::meeting_dirs(project)).collect();
        dirs.sort_by(|left, right| right.file_name().cmp(&left.file_name()));
        dirs.iter().take(WATCHED_MEETINGS).for_each(|dir| self.watch_meeting(dir));
    }

    fn watch_meeting(&mut self, dir: &Path) {
        if cfg!(target_os = "linux") {
            self.watch(dir, RecursiveMode::NonRecursive);
            self.watch(&dir.join(plenum_store::ENTRIES), RecursiveMode::NonRecursive);
        }
    }

    fn watch(&mut self, path: &Path, mode: RecursiveMode) {
        if !self.watched.contains(path)
            && self.watcher.as_mut().is_some_and(|watcher| watcher.watch(path, mode).is_ok())
        {
            self.watched.insert(path.to_owned());
        }
    }
}

fn meeting_of(path: &Path) -> Option<&Path> {
    path.ancestors().find(|dir| plenum_store::is_in_project(dir)).filter(|dir| !plenum_store::is_temporary(dir))
}
