//! Teams, prompts and the general settings.

use plenum_api::{
    Result,
    view::{EditablePrompt, PiAgents, PromptView, Settings, SettingsView, TeamSettings, Teams},
};
use tokio::task::block_in_place;

use super::Core;

#[tauri::command]
#[specta::specta]
pub async fn teams(app: Core<'_>) -> Result<Teams> {
    block_in_place(|| app.teams())
}

#[tauri::command]
#[specta::specta]
pub async fn save_team(app: Core<'_>, name: String, settings: TeamSettings) -> Result<()> {
    block_in_place(|| app.save_team(&name, settings))
}

#[tauri::command]
#[specta::specta]
pub async fn remove_team(app: Core<'_>, name: String) -> Result<()> {
    block_in_place(|| app.remove_team(&name))
}

#[tauri::command]
#[specta::specta]
pub async fn seat_everyone(app: Core<'_>, team: String, model: String) -> Result<()> {
    block_in_place(|| app.seat_everyone(&team, &model))
}

#[tauri::command]
#[specta::specta]
pub async fn pi_agents(app: Core<'_>) -> Result<PiAgents> {
    block_in_place(|| app.pi_agents())
}

#[tauri::command]
#[specta::specta]
pub async fn prompts(app: Core<'_>) -> Result<Vec<PromptView>> {
    block_in_place(|| app.prompts())
}

/// No text resets the prompt. Returns the backup of the edit that this replaces.
#[tauri::command]
#[specta::specta]
pub async fn save_prompt(app: Core<'_>, prompt: EditablePrompt, text: Option<String>) -> Result<Option<String>> {
    block_in_place(|| app.save_prompt(prompt, text.as_deref()))
}

#[tauri::command]
#[specta::specta]
pub async fn settings(app: Core<'_>) -> Result<SettingsView> {
    block_in_place(|| app.settings())
}

#[tauri::command]
#[specta::specta]
pub async fn save_settings(app: Core<'_>, settings: Settings) -> Result<()> {
    block_in_place(|| app.save_settings(&settings))
}

/// None removes it. Like a provider's key, it never comes back.
#[tauri::command]
#[specta::specta]
pub async fn set_commonly_token(app: Core<'_>, token: Option<String>) -> Result<()> {
    block_in_place(|| app.set_commonly_token(token.as_deref()))
}
