//! `plenum-desktop [DIR]`: Plenum's window. All logic is in `plenum-api`.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod bindings;
mod commands;
mod feed;
mod menus;
mod notifications;
mod renderer;
mod window;
mod zoom;

use std::{env, error::Error, path::PathBuf, process::ExitCode};

use plenum_api::{Home, Language, app::App, protocol::Action, say};
use tauri::{RunEvent, async_runtime::block_on, utils::config::AppDirectoriesOverride};

use commands::library::StartDir;
use feed::Feed;
use zoom::Zoom;

fn main() -> ExitCode {
    renderer::choose();
    let locale = sys_locale::get_locale();
    Language::follow(locale.as_deref().unwrap_or_default());
    plenum_api::serve_as_pdf_reader();
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let dir = match arguments.as_slice() {
        [flag] if flag == "--help" || flag == "-h" => {
            println!("{}", say!("desktop-usage"));
            return ExitCode::SUCCESS;
        }
        [] => None,
        [dir] => Some(PathBuf::from(dir)),
        _ => {
            eprintln!("{}", say!("desktop-usage"));
            return ExitCode::from(2);
        }
    };
    if let Err(error) = run(dir, locale) {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(dir: Option<PathBuf>, locale: Option<String>) -> Result<(), Box<dyn Error>> {
    let home = Home::from_env()?;
    plenum_api::log_panics(&home);
    let app = block_on(async {
        let app = App::new(home.clone());
        app.watch_library();
        app
    });
    let alerts = app.alerts();
    // The plugin's own click handler would bypass the check on a link's scheme.
    let opener = tauri_plugin_opener::Builder::new().open_js_links_on_click(false);
    let mut context = tauri::generate_context!();
    // Whatever Tauri and its plugins keep then goes with the rest of Plenum's files.
    context.config_mut().app.app_directories_override = Some(AppDirectoriesOverride::Root(home.data("window")));
    tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(opener.build())
        .plugin(window::memory())
        .manage(app.clone())
        .manage(Zoom::load(home.data("zoom")))
        .manage(Feed::default())
        .manage(StartDir(dir))
        .invoke_handler(bindings::builder().invoke_handler())
        .setup(move |shell| {
            let window = window::open(shell, home.data("webview"), locale)?;
            tauri::async_runtime::spawn(notifications::relay(alerts, window));
            Ok(())
        })
        .on_menu_event(menus::on_event)
        .on_window_event(window::on_event)
        .build(context)?
        .run(move |_, event| {
            if let RunEvent::Exit = event {
                block_on(wind_down(&app));
            }
        });
    Ok(())
}

/// Leaves the meetings paused, where a plain exit would leave them interrupted.
async fn wind_down(app: &App) {
    for meeting in app.running() {
        if let Err(error) = app.act(&meeting, Action::Stop).await {
            eprintln!("{error}");
        }
    }
    app.finish_posts().await;
}
