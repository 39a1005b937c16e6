//! Providers, their keys and their models. A key goes in, and never comes back.

use plenum_api::{
    Result,
    config::KeyPlace,
    meeting::ModelRef,
    view::{ModelChoice, ModelTest, Models, ProviderSettings, Providers},
};
use tokio::task::block_in_place;

use super::Core;

/// Looks for local servers, so it is called only when the user asks to see the providers.
#[tauri::command]
#[specta::specta]
pub async fn providers(app: Core<'_>) -> Result<Providers> {
    app.providers().await
}

#[tauri::command]
#[specta::specta]
pub async fn models(app: Core<'_>, provider: String) -> Result<Models> {
    app.models(&provider).await
}

#[tauri::command]
#[specta::specta]
pub async fn model_choice(name: String) -> Option<ModelChoice> {
    name.parse::<ModelRef>().ok().map(ModelChoice::from)
}

#[tauri::command]
#[specta::specta]
pub async fn model_name(app: Core<'_>, choice: ModelChoice) -> Result<String> {
    app.model_name(&choice)
}

#[tauri::command]
#[specta::specta]
pub async fn test_model(app: Core<'_>, model: String) -> Result<ModelTest> {
    app.test_model(&model).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_key(app: Core<'_>, provider: String, key: String) -> Result<KeyPlace> {
    block_in_place(|| app.set_key(&provider, &key))
}

#[tauri::command]
#[specta::specta]
pub async fn set_price(app: Core<'_>, model: String, input: f64, output: f64) -> Result<()> {
    block_in_place(|| app.set_price(&model, input, output))
}

#[tauri::command]
#[specta::specta]
pub async fn remove_key(app: Core<'_>, provider: String) -> Result<()> {
    block_in_place(|| app.remove_key(&provider))
}

#[tauri::command]
#[specta::specta]
pub async fn save_provider(app: Core<'_>, id: String, settings: ProviderSettings) -> Result<()> {
    block_in_place(|| app.save_provider(&id, &settings))
}

#[tauri::command]
#[specta::specta]
pub async fn remove_provider(app: Core<'_>, id: String) -> Result<()> {
    block_in_place(|| app.remove_provider(&id))
}
