//! The commands that both front ends call. They need a tokio runtime, and may block on the disk.

mod branch;
mod browse;
mod consent;
mod export;
mod feed;
mod launch;
mod launcher;
mod plan;
mod providers;
mod reading;
mod sample;
mod settings;
mod teams;

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock, atomic::Ordering},
};

use plenum_common::{
    Consent, Error, ErrorCode, Result,
    error::{AtPath, Verb},
    message,
};
use plenum_engine::Engine;
use plenum_library::{Library, Watch};
use plenum_meeting::protocol::Action;
use plenum_store::{Folder, MEETINGS_DIR};
use plenum_system::{Home, log, memory};
use tokio::sync::broadcast;

pub use self::{export::ExportFormat, feed::Update};
pub use plenum_engine::Notice;
pub use plenum_library::Source;
pub use plenum_store::Signal;

#[derive(Clone)]
pub struct App {
    home: Home,
    engine: Arc<Engine>,
    library: Arc<Library>,
    watch: Arc<OnceLock<Watch>>,
    signals: broadcast::Sender<Signal>,
}

impl App {
    pub fn new(home: Home) -> Self {
        memory::keep_heaps_small();
        let signals = broadcast::Sender::new(1024);
        let engine = Engine::new(home.clone(), signals.clone());
        let library = Library::new(home.clone(), signals.clone());
        Self { home, engine, library, watch: Arc::default(), signals }
    }

    /// Subscribe before acting, or the first signals are missed.
    pub fn signals(&self) -> broadcast::Receiver<Signal> {
        self.signals.subscribe()
    }

    /// The news that needs the user: a checkpoint, a draft, a pause or a participant that keeps failing.
    pub fn alerts(&self) -> broadcast::Receiver<Notice> {
        self.engine.alerts.subscribe()
    }

    /// Says that this front end goes on from every checkpoint by itself, so nobody is called to one.
    pub fn pass_checkpoints(&self) {
        self.engine.poster.passes_checkpoints.store(true, Ordering::Relaxed);
    }

    /// Before exiting: sends what is left for Commonly, for at most one timeout.
    pub async fn finish_posts(&self) {
        self.engine.poster.finish().await;
    }

    /// The first post to Commonly that failed, once.
    pub fn take_post_warning(&self) -> Option<String> {
        self.engine.poster.take_warning()
    }

    pub fn log_path(&self) -> PathBuf {
        self.home.log()
    }

    /// Until something is logged there is no file to show, so an empty one is made.
    pub fn log_to_show(&self) -> Result<PathBuf> {
        let file = self.home.log();
        log::open(&file).at(Verb::Write, &file)?;
        Ok(file)
    }

    /// Returns once the action is on disk. The work that it starts goes on.
    pub async fn act(&self, meeting: &Path, action: Action) -> Result<()> {
        self.act_with(meeting, action, &Consent::default()).await
    }

    /// The meetings that this process has work under way for.
    pub fn running(&self) -> Vec<PathBuf> {
        self.engine.running()
    }

    /// Why a meeting's last run here ended early, if it did.
    pub fn problem(&self, meeting: &Path) -> Option<Error> {
        self.engine.problem(meeting)
    }

    /// A meeting's folder, from its path or from its name within the project.
    pub fn find(&self, project: &Path, meeting: &Path) -> Result<PathBuf> {
        let candidates = [project.join(MEETINGS_DIR).join(meeting), meeting.to_owned(), project.join(meeting)];
        // By its parent, for a folder that was deleted and has a rescued copy.
        let real = |dir: &PathBuf| {
            dunce::canonicalize(dir).ok().or_else(|| {
                let root = dir.ancestors().find(|root| root.is_dir())?;
                Some(dunce::canonicalize(root).ok()?.join(dir.strip_prefix(root).ok()?))
            })
        };
        let candidates = candidates.map(|dir| std::path::absolute(&dir).unwrap_or(dir));
        // A link that came with a clone could lead to any folder on this machine.
        let is_link_in_meetings =
            |step: &Path| step.ancestors().any(|dir| dir.ends_with(MEETINGS_DIR)) && step.is_symlink();
        if let Some(link) = candidates.iter().flat_map(|dir| dir.ancestors()).find(|step| is_link_in_meetings(step)) {
            return Err(Error::usage(message!("named-meeting-is-link", path = link.display())));
        }
        let found = candidates.iter().filter_map(real).find(|dir| self.folder(dir).exists());
        found.ok_or_else(|| {
            let project = dunce::canonicalize(project).unwrap_or_else(|_| project.to_owned());
            let (meeting, project) = (meeting.display(), project.display());
            Error::new(ErrorCode::NotFound, message!("named-meeting-missing", meeting, project))
        })
    }

    fn folder(&self, meeting: &Path) -> Folder {
        Folder::new(&self.home, meeting.to_owned())
    }
}
