//! What the page may call. Each command is async, which keeps it off the main thread.

pub mod library;
pub mod meeting;
pub mod providers;
pub mod settings;
pub mod system;

type Core<'a> = tauri::State<'a, plenum_api::app::App>;
