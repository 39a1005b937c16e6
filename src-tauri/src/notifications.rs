//! Desktop notifications, for a user who is looking elsewhere.

use plenum_api::{Language, app::Notice};
use tauri::{Manager, WebviewWindow, Wry};
use tauri_plugin_notification::{Notification, NotificationExt};
use tokio::sync::broadcast::{Receiver, error::RecvError};

pub async fn relay(mut alerts: Receiver<Notice>, window: WebviewWindow) {
    loop {
        match alerts.recv().await {
            Ok(notice) if !window.is_focused().unwrap_or(false) => {
                if let Err(error) = show(&notice, &window) {
                    eprintln!("{error}");
                }
            }
            Ok(_) | Err(RecvError::Lagged(_)) => {}
            Err(RecvError::Closed) => return,
        }
    }
}

fn show(notice: &Notice, window: &WebviewWindow) -> Result<(), Box<dyn std::error::Error>> {
    // Added on first use: at start-up the plugin would put its script, which calls back, into the page.
    if window.try_state::<Notification<Wry>>().is_none() {
        window.app_handle().plugin(tauri_plugin_notification::init())?;
    }
    let line = notice.line(Language::of_user());
    let body = if cfg!(any(windows, target_os = "macos")) { line } else { as_markup(&line) };
    Ok(window.notification().builder().title(&notice.title).body(body).show()?)
}

/// A freedesktop notification's body is markup. Its title is not.
fn as_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_with_markup_stays_text() {
        assert_eq!(super::as_markup("<b>R&D</b> failed"), "&lt;b&gt;R&amp;D&lt;/b&gt; failed");
    }
}
