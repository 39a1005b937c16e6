//! The desktop around the window: file dialogs, the browser and the file manager.

use std::path::PathBuf;

use plenum_api::{Error, Result, app::ExportFormat, message};
use tauri::{AppHandle, Url, Window};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_opener::OpenerExt;
use tokio::task::block_in_place;

use super::Core;

#[tauri::command]
#[specta::specta]
pub async fn pick_folder(window: Window) -> Option<PathBuf> {
    block_in_place(|| window.dialog().file().set_parent(&window).blocking_pick_folder()?.into_path().ok())
}

#[tauri::command]
#[specta::specta]
pub async fn pick_files(window: Window, project: Option<PathBuf>) -> Vec<PathBuf> {
    let dialog = project.into_iter().fold(window.dialog().file(), |dialog, dir| dialog.set_directory(dir));
    let chosen = block_in_place(|| dialog.set_parent(&window).blocking_pick_files());
    chosen.into_iter().flatten().filter_map(|file| file.into_path().ok()).collect()
}

/// Asks where to save, and returns that place unless the user cancelled.
#[tauri::command]
#[specta::specta]
pub async fn export_meeting(
    app: Core<'_>,
    window: Window,
    meeting: PathBuf,
    format: ExportFormat,
    file_name: String,
) -> Result<Option<PathBuf>> {
    block_in_place(|| {
        let chosen = window.dialog().file().set_parent(&window).set_file_name(file_name).blocking_save_file();
        let Some(file) = chosen.and_then(|file| file.into_path().ok()) else { return Ok(None) };
        app.export_to(&meeting, format, &file).map(|()| Some(file))
    })
}

#[tauri::command]
#[specta::specta]
pub async fn open_link(shell: AppHandle, link: String) -> Result<()> {
    let url = web_or_mail(&link).ok_or_else(|| Error::usage(message!("link-not-web-or-mail")))?;
    block_in_place(|| shell.opener().open_url(url, None::<&str>))
        .map_err(|cause| Error::cannot(message!("verb-open-link"), link, cause))
}

fn web_or_mail(link: &str) -> Option<Url> {
    Url::parse(link).ok().filter(|url| matches!(url.scheme(), "http" | "https" | "mailto"))
}

#[tauri::command]
#[specta::specta]
pub async fn reveal(shell: AppHandle, path: PathBuf) -> Result<()> {
    block_in_place(|| shell.opener().reveal_item_in_dir(&path))
        .map_err(|cause| Error::cannot(message!("verb-reveal"), path.display(), cause))
}

#[tauri::command]
#[specta::specta]
pub async fn reveal_log(app: Core<'_>, shell: AppHandle) -> Result<()> {
    reveal(shell, block_in_place(|| app.log_to_show())?).await
}

/// As the window's own close button does, which asks first if anything would be lost.
#[tauri::command]
#[specta::specta]
pub async fn close_window(window: Window) {
    window.close().ok();
}

#[tauri::command]
#[specta::specta]
pub async fn quit(shell: AppHandle) {
    shell.exit(0);
}

#[cfg(test)]
mod tests {
    use super::web_or_mail;

    #[test]
    fn only_web_and_mail_links_leave_the_window() {
        for link in ["https://example.com/a", "HTTP://example.com", "mailto:a@example.com"] {
            assert!(web_or_mail(link).is_some(), "{link}");
        }
        for link in ["file:///notes.txt", "javascript:void(0)", "vscode://file/a", "/notes.txt", ""] {
            assert!(web_or_mail(link).is_none(), "{link}");
        }
    }
}
