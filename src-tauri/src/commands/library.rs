//! Projects, the list and search.

use std::path::PathBuf;

use plenum_api::{
    Result,
    view::{Filter, HitView, Listing, ProjectView},
};
use tauri::State;
use tokio::task::block_in_place;

use super::Core;

/// The DIR argument.
pub struct StartDir(pub Option<PathBuf>);

/// The project that the command line named.
#[tauri::command]
#[specta::specta]
pub async fn start_project(app: Core<'_>, dir: State<'_, StartDir>) -> Result<Option<PathBuf>> {
    block_in_place(|| dir.0.as_deref().map(|dir| app.project(dir)).transpose())
}

#[tauri::command]
#[specta::specta]
pub async fn projects(app: Core<'_>) -> Result<Vec<ProjectView>> {
    block_in_place(|| app.projects())
}

#[tauri::command]
#[specta::specta]
pub async fn add_projects(app: Core<'_>, dir: PathBuf) -> Result<Vec<ProjectView>> {
    block_in_place(|| app.add_projects(&dir))
}

#[tauri::command]
#[specta::specta]
pub async fn forget_project(app: Core<'_>, dir: PathBuf) -> Result<()> {
    block_in_place(|| app.forget_project(&dir))
}

#[tauri::command]
#[specta::specta]
pub async fn list(app: Core<'_>, filter: Filter, limit: u32) -> Result<Listing> {
    app.list(&filter, limit).await
}

#[tauri::command]
#[specta::specta]
pub async fn search(app: Core<'_>, query: String, project: Option<PathBuf>) -> Result<Vec<HitView>> {
    Ok(app.search(&query, project.as_deref()).await?.into_iter().map(HitView::from).collect())
}

#[tauri::command]
#[specta::specta]
pub async fn find_in(app: Core<'_>, meeting: PathBuf, query: String) -> Result<Vec<HitView>> {
    Ok(block_in_place(|| app.find_in(&meeting, &query))?.into_iter().map(HitView::from).collect())
}

#[tauri::command]
#[specta::specta]
pub async fn trash(app: Core<'_>, meeting: PathBuf) -> Result<()> {
    block_in_place(|| app.trash(&meeting))
}
