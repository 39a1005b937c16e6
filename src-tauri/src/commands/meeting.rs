//! Starting, steering and reading one meeting.

use std::path::PathBuf;

use plenum_api::{
    Consent, Result,
    app::{ExportFormat, Source},
    markdown::Page,
    meeting::{Job, Ledger},
    protocol::Action,
    view::{BranchRequest, CheckedPage, Formats, Launcher, LiveText, Plan, StartRequest},
};
use tokio::task::block_in_place;

use super::Core;

#[tauri::command]
#[specta::specta]
pub async fn formats(app: Core<'_>) -> Result<Formats> {
    Ok(block_in_place(|| app.formats()))
}

#[tauri::command]
#[specta::specta]
pub async fn launcher(app: Core<'_>, project: PathBuf, team: Option<String>) -> Result<Launcher> {
    block_in_place(|| app.launcher(&project, team.as_deref()))
}

#[tauri::command]
#[specta::specta]
pub async fn plan(app: Core<'_>, request: StartRequest) -> Result<Plan> {
    block_in_place(|| app.plan(&request))
}

#[tauri::command]
#[specta::specta]
pub async fn start(app: Core<'_>, request: StartRequest) -> Result<PathBuf> {
    app.start(request).await
}

#[tauri::command]
#[specta::specta]
pub async fn act(app: Core<'_>, meeting: PathBuf, action: Action, agreed: Consent) -> Result<()> {
    app.act_with(&meeting, action, &agreed).await
}

#[tauri::command]
#[specta::specta]
pub async fn page(app: Core<'_>, meeting: PathBuf, source: Source, from: usize, scope: String) -> Result<Page> {
    block_in_place(|| app.page(&meeting, &source, from, &scope))
}

/// For any wording of the conclusion that the page holds, such as an edit that is not saved yet.
#[tauri::command]
#[specta::specta]
pub async fn check_conclusion(app: Core<'_>, meeting: PathBuf, text: String, scope: String) -> Result<CheckedPage> {
    block_in_place(|| app.check(&meeting, &text, &scope))
}

#[tauri::command]
#[specta::specta]
pub async fn source_text(app: Core<'_>, meeting: PathBuf, source: Source) -> Result<String> {
    block_in_place(|| app.markdown(&meeting, &source))
}

#[tauri::command]
#[specta::specta]
pub async fn live_text(app: Core<'_>, meeting: PathBuf, job: Job, from: usize) -> Result<Option<LiveText>> {
    Ok(block_in_place(|| app.live_text(&meeting, &job, from)))
}

/// Returns the meeting in which it is asked, which for another tool's meeting is a new branch.
#[tauri::command]
#[specta::specta]
pub async fn ask(app: Core<'_>, meeting: PathBuf, text: String, agreed: Consent) -> Result<PathBuf> {
    app.ask(&meeting, text, &agreed).await
}

#[tauri::command]
#[specta::specta]
pub async fn branch(app: Core<'_>, meeting: PathBuf, request: BranchRequest) -> Result<PathBuf> {
    app.branch(&meeting, request).await
}

#[tauri::command]
#[specta::specta]
pub async fn attachment_refusal(app: Core<'_>, file: PathBuf) -> Result<Option<String>> {
    Ok(block_in_place(|| app.attachment_refusal(&file)))
}

#[tauri::command]
#[specta::specta]
pub async fn let_read(app: Core<'_>, meeting: PathBuf, is_allowed: bool) -> Result<()> {
    block_in_place(|| app.let_read(&meeting, is_allowed))
}

#[tauri::command]
#[specta::specta]
pub async fn ledger(app: Core<'_>, meeting: PathBuf) -> Result<Ledger> {
    block_in_place(|| app.ledger(&meeting))
}

/// The conclusion as a brief for a coding agent.
#[tauri::command]
#[specta::specta]
pub async fn task(app: Core<'_>, meeting: PathBuf) -> Result<String> {
    block_in_place(|| app.export(&meeting, ExportFormat::Task))
}

#[tauri::command]
#[specta::specta]
pub async fn sample(app: Core<'_>) -> Result<PathBuf> {
    block_in_place(|| app.sample())
}
