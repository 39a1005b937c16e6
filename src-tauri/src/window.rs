//! The native window, and the events that only it hears of.

use std::path::PathBuf;

use plenum_api::app::App;
use tauri::{
    DragDropEvent, Manager, Url, WebviewUrl, WebviewWindow, WebviewWindowBuilder, Window, WindowEvent, Wry,
    plugin::TauriPlugin,
};
use tauri_plugin_window_state::StateFlags;

use crate::{
    feed::{Feed, Message},
    menus,
    zoom::Zoom,
};

/// Remembers the window's size and place.
pub fn memory() -> TauriPlugin<Wry> {
    tauri_plugin_window_state::Builder::new()
        .with_state_flags(StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED)
        .with_filename("state.json")
        .build()
}

pub fn open(shell: &tauri::App, webview_data: PathBuf, locale: Option<String>) -> tauri::Result<WebviewWindow> {
    menus::install(shell.handle())?;
    // A webview's own language depends on which locales are installed, or on how the app is bundled.
    let language = serde_json::json!(locale);
    let window = WebviewWindowBuilder::new(shell, "main", WebviewUrl::default())
        .title("Plenum")
        .inner_size(1440.0, 900.0)
        .min_inner_size(900.0, 560.0)
        .prevent_overflow()
        .data_directory(webview_data)
        .initialization_script(format!("window.systemLanguage = {language};"))
        .enable_clipboard_access()
        .on_navigation(is_own_page)
        .build()?;
    shell.state::<Zoom>().restore(&window)?;
    Ok(window)
}

/// Windows serves the embedded files under a host name, the other systems under a scheme.
fn is_own_page(url: &Url) -> bool {
    let origin = if cfg!(windows) { ("http", Some("tauri.localhost")) } else { ("tauri", Some("localhost")) };
    (url.scheme(), url.host_str()) == origin && url.port().is_none()
}

pub fn on_event(window: &Window, event: &WindowEvent) {
    let (app, feed) = (window.state::<App>(), window.state::<Feed>());
    match event {
        WindowEvent::Focused(true) => {
            let app = app.inner().clone();
            tauri::async_runtime::spawn_blocking(move || app.rescan());
        }
        WindowEvent::CloseRequested { api, .. } => {
            let running = app.running().len();
            if (running > 0 || feed.has_unsaved_edits()) && feed.send(Message::CloseAsked { running }) {
                api.prevent_close();
            }
        }
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) if !paths.is_empty() => {
            feed.send(dropped(paths));
        }
        _ => {}
    }
}

fn dropped(paths: &[PathBuf]) -> Message {
    let (folders, files) = paths.iter().cloned().partition(|path| path.is_dir());
    Message::Dropped { folders, files }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_folder_is_told_from_a_file() {
        let dir = tempfile::tempdir().unwrap();
        let (folder, file) = (dir.path().to_owned(), dir.path().join("notes.md"));
        std::fs::write(&file, "Notes.").unwrap();
        let Message::Dropped { folders, files } = dropped(&[file.clone(), folder.clone()]) else { panic!() };
        assert_eq!((folders, files), (vec![folder], vec![file]));
    }

    #[test]
    fn only_the_embedded_page_may_be_shown() {
        let allows = |url: &str| is_own_page(&url.parse().unwrap());
        assert!(allows(if cfg!(windows) { "http://tauri.localhost/" } else { "tauri://localhost/" }));
        for url in ["https://example.com/", "http://localhost/", "file:///notes.html", "data:text/html,hello"] {
            assert!(!allows(url), "{url}");
        }
    }
}
