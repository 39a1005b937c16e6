//! The list of commands, from which the page's `bindings.ts` is generated.

use tauri_specta::{Builder, ErrorHandlingMode, collect_commands};

use crate::{
    commands::{library, meeting, providers, settings, system},
    feed, menus, zoom,
};

pub fn builder() -> Builder<tauri::Wry> {
    Builder::new()
        .commands(collect_commands![
            feed::note_unsaved_edits,
            feed::subscribe,
            feed::watch_meeting,
            library::add_projects,
            library::find_in,
            library::forget_project,
            library::list,
            library::projects,
            library::search,
            library::start_project,
            library::trash,
            meeting::act,
            meeting::ask,
            meeting::branch,
            meeting::attachment_refusal,
            meeting::check_conclusion,
            meeting::formats,
            meeting::launcher,
            meeting::ledger,
            meeting::let_read,
            meeting::live_text,
            meeting::page,
            meeting::plan,
            meeting::sample,
            meeting::source_text,
            meeting::start,
            meeting::task,
            menus::fill_menu,
            providers::model_choice,
            providers::model_name,
            providers::models,
            providers::providers,
            providers::remove_key,
            providers::remove_provider,
            providers::save_provider,
            providers::set_key,
            providers::set_price,
            providers::test_model,
            settings::pi_agents,
            settings::prompts,
            settings::remove_team,
            settings::save_prompt,
            settings::save_settings,
            settings::save_team,
            settings::seat_everyone,
            settings::set_commonly_token,
            settings::settings,
            settings::teams,
            system::close_window,
            system::export_meeting,
            system::open_link,
            system::pick_files,
            system::pick_folder,
            system::quit,
            system::reveal,
            system::reveal_log,
            zoom::zoom,
        ])
        .error_handling(ErrorHandlingMode::Throw)
        // Times, sizes and token counts all stay far below 2^53.
        .dangerously_cast_bigints_to_number()
        .disable_serde_phases()
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use specta_typescript::Typescript;

    const COMMITTED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/src/backend/bindings.ts");

    #[test]
    fn the_committed_bindings_are_current() {
        let dir = tempfile::tempdir().unwrap();
        let fresh = dir.path().join("bindings.ts");
        super::builder().export(Typescript::default(), &fresh).unwrap();
        if env::var_os("UPDATE_BINDINGS").is_some() {
            fs::copy(&fresh, COMMITTED).unwrap();
        }
        let (committed, fresh) = (fs::read_to_string(COMMITTED).unwrap(), fs::read_to_string(fresh).unwrap());
        assert!(
            committed.lines().eq(fresh.lines()),
            "bindings.ts is stale. Run `UPDATE_BINDINGS=1 cargo test --workspace bindings`."
        );
    }
}
