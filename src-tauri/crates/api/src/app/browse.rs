//! Projects, the list and search.

use std::{
    fs,
    path::{Path, PathBuf},
};

use plenum_common::{
    Error, ErrorCode, Result,
    error::{AtPath, Verb},
    message, say,
};
use plenum_config::State;
use plenum_library::Watch;
use plenum_store::MEETINGS_DIR;
use serde_json::Value;
use walkdir::{DirEntry, WalkDir};

use super::{App, Signal};
use crate::view::{Filter, Hit, Indexing, Listing, ProjectView};

const WINDOW_HITS: usize = 30;
const PROJECT_DEPTH: usize = 5;
/// Large, and never the home of a project of the user's own.
const NOT_PROJECTS: [&str; 7] = ["node_modules", "target", "vendor", "venv", "__pycache__", "AppData", "Library"];

impl App {
    /// A project's folder in the one spelling that identifies it.
    pub fn project(&self, dir: &Path) -> Result<PathBuf> {
        if dir == self.home.default_project() {
            fs::create_dir_all(dir).at(Verb::Create, dir)?;
            return Ok(dir.to_owned());
        }
        let found = dunce::canonicalize(dir).ok().filter(|dir| dir.is_dir());
        found.ok_or_else(|| Error::usage(message!("project-not-a-folder", dir = dir.display())))
    }

    /// Indexes every known project in the background, and follows their changes from then on.
    pub fn watch_library(&self) {
        self.watch.get_or_init(|| Watch::start(self.library.clone()));
    }

    /// Looks for changes that no watch has reported.
    pub fn rescan(&self) {
        self.watch.get().inspect(|watch| watch.rescan());
    }

    /// The most recently used first. The default home is always there, and last.
    pub fn projects(&self) -> Result<Vec<ProjectView>> {
        Ok(self.library.projects()?.iter().map(|path| ProjectView::new(&self.home, path)).collect())
    }

    /// Adds the projects under `dir`, or `dir` itself where there are none.
    pub fn add_projects(&self, dir: &Path) -> Result<Vec<ProjectView>> {
        let dir = self.project(dir)?;
        // Someone who drops a meeting, or the folder of meetings, means its project.
        let found = match dir.ancestors().find(|dir| dir.ends_with(MEETINGS_DIR)).and_then(Path::parent) {
            Some(project) => vec![project.to_owned()],
            None => Some(projects_under(&dir)).filter(|found| !found.is_empty()).unwrap_or(vec![dir]),
        };
        State::update(&self.home, |state| {
            for project in found.iter().rev() {
                state.use_project(project);
            }
        })?;
        self.rescan();
        Ok(found.iter().map(|path| ProjectView::new(&self.home, path)).collect())
    }

    /// Takes a project off the list. Its folders stay as they are.
    pub fn forget_project(&self, dir: &Path) -> Result<()> {
        self.library.owe_scrub();
        State::update(&self.home, |state| state.projects.retain(|project| project.path != dir))?;
        self.library.scrub_soon();
        self.signals.send(Signal::List).ok();
        Ok(())
    }

    /// Brings the index up to date for a front end that does not watch, and returns the projects
    /// covered: this one or, with `all`, every known one too.
    pub async fn freshen(&self, project: &Path, all: bool) -> Result<Vec<PathBuf>> {
        let project = self.project(project)?;
        let mut projects = self.library.projects()?;
        if !projects.contains(&project) && project.join(MEETINGS_DIR).is_dir() {
            State::update(&self.home, |state| {
                state.use_project(&project);
            })?;
            projects.push(project.clone());
        }
        projects.retain(|known| all || *known == project);
        self.library.freshen(&projects).await?;
        Ok(projects)
    }

    pub fn indexing(&self) -> Option<Indexing> {
        self.library.indexing()
    }

    pub async fn list(&self, filter: &Filter, limit: u32) -> Result<Listing> {
        self.library.list(&self.scope(filter.project.as_deref().map(Path::new))?, filter, limit).await
    }

    pub async fn summaries(&self, projects: &[PathBuf], filter: &Filter) -> Result<Vec<Value>> {
        self.library.summaries(projects, filter).await
    }

    pub async fn search(&self, query: &str, project: Option<&Path>) -> Result<Vec<Hit>> {
        self.search_in(&self.scope(project)?, query, WINDOW_HITS).await
    }

    pub async fn search_in(&self, projects: &[PathBuf], query: &str, limit: usize) -> Result<Vec<Hit>> {
        self.library.search(projects, query, limit).await
    }

    pub fn find_in(&self, meeting: &Path, query: &str) -> Result<Vec<Hit>> {
        plenum_library::find_in(&self.folder(meeting), query)
    }

    /// Its sidecar goes with it. What it was allowed, and its words in the index, are gone for good.
    pub fn trash(&self, meeting: &Path) -> Result<()> {
        let folder = self.folder(meeting);
        if !folder.exists() || !plenum_store::is_in_project(meeting) {
            return Err(folder.missing());
        }
        if folder.is_locked() {
            return Err(Error::new(ErrorCode::Busy, message!("meeting-running")));
        }
        let (sidecar, registration) = (folder.sidecar(), folder.registration());
        // First, so that a permission never outlives its meeting.
        State::update(&self.home, |state| state.forget_meeting(&folder))?;
        remove_if_there(&self.home.data("grants").join(folder.key()))?;
        self.library.owe_scrub();
        let trashed = Some(meeting).filter(|dir| dir.exists()).into_iter().chain(sidecar).try_for_each(move_to_trash);
        self.library.scrub_soon();
        self.signals.send(Signal::Meeting(meeting.to_owned())).ok();
        trashed.and_then(|()| remove_if_there(&registration))
    }

    fn scope(&self, project: Option<&Path>) -> Result<Vec<PathBuf>> {
        project.map_or_else(|| self.library.projects(), |project| Ok(vec![project.to_owned()]))
    }
}

fn move_to_trash(dir: &Path) -> Result<()> {
    trash::delete(dir).map_err(|cause| Error::new(ErrorCode::Io, say!("cannot-move-trash", dir = dir.display(), cause)))
}

fn remove_if_there(file: &Path) -> Result<()> {
    if file.exists() { fs::remove_file(file).at(Verb::Remove, file) } else { Ok(()) }
}

fn projects_under(dir: &Path) -> Vec<PathBuf> {
    let may_hold_projects = |item: &DirEntry| {
        let name = item.file_name().to_string_lossy();
        item.depth() == 0 || item.file_type().is_dir() && !name.starts_with('.') && !NOT_PROJECTS.contains(&&*name)
    };
    let folders =
        WalkDir::new(dir).max_depth(PROJECT_DEPTH).sort_by_file_name().into_iter().filter_entry(may_hold_projects);
    folders.flatten().map(DirEntry::into_path).filter(|dir| dir.join(MEETINGS_DIR).is_dir()).collect()
}
