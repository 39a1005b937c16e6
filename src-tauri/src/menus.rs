//! The native menu bar. The page fills it with its commands, and runs the one that is chosen.

use plenum_api::{Error, Result, message, say};
use serde::Deserialize;
use tauri::{
    AppHandle, Manager, Wry,
    menu::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu, SubmenuBuilder},
};

use crate::feed::{Feed, Message};

const IS_MAC: bool = cfg!(target_os = "macos");

#[derive(Clone, Copy, PartialEq, Deserialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum MenuName {
    /// Only macOS has it.
    App,
    File,
    Edit,
    View,
    Meeting,
    Help,
}

#[derive(Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct MenuEntry {
    label: String,
    accelerator: Option<String>,
    is_enabled: bool,
}

struct Filled {
    name: MenuName,
    menu: Submenu<Wry>,
    /// How many items at its top are the system's own.
    standard_items: usize,
}

/// The bar is there before the page, which would otherwise be laid out twice.
pub fn install(shell: &AppHandle) -> tauri::Result<()> {
    let titled = |title: String| SubmenuBuilder::new(shell, title);
    let mut edit = titled(say!("menu-edit"));
    let mut wanted = Vec::new();
    if IS_MAC {
        let app = titled("Plenum".to_owned())
            .about_with_text(say!("about-plenum"), None)
            .separator()
            .hide_with_text(say!("hide-plenum"))
            .hide_others_with_text(say!("hide-others"));
        wanted.push((MenuName::App, app));
        // Without these items, their shortcuts do nothing in a text field there.
        edit = edit
            .undo_with_text(say!("menu-undo"))
            .redo_with_text(say!("menu-redo"))
            .separator()
            .cut_with_text(say!("menu-cut"))
            .copy_with_text(say!("menu-copy"))
            .paste_with_text(say!("menu-paste"))
            .select_all_with_text(say!("select-all"));
    }
    wanted.extend([
        (MenuName::File, titled(say!("menu-file"))),
        (MenuName::Edit, edit),
        (MenuName::View, titled(say!("menu-view"))),
        (MenuName::Meeting, titled(say!("menu-meeting"))),
        (MenuName::Help, titled(say!("menu-help"))),
    ]);

    let (bar, mut menus) = (Menu::new(shell)?, Vec::new());
    for (name, builder) in wanted {
        if IS_MAC && name == MenuName::Help {
            let window = titled(say!("menu-window"))
                .minimize_with_text(say!("menu-minimize"))
                .maximize_with_text(say!("menu-zoom"))
                .close_window_with_text(say!("close-window"));
            bar.append(&window.build()?)?;
        }
        let menu = builder.build()?;
        bar.append(&menu)?;
        menus.push(Filled { name, standard_items: menu.items()?.len(), menu });
    }
    shell.manage(menus);
    shell.set_menu(bar).map(drop)
}

/// Replaces a menu's commands. Not async, so that it runs on the menus' thread, and in order.
#[tauri::command]
#[specta::specta]
pub fn fill_menu(shell: AppHandle, name: MenuName, groups: Vec<Vec<MenuEntry>>) -> Result<()> {
    let menus = shell.state::<Vec<Filled>>();
    let Some(filled) = menus.iter().find(|filled| filled.name == name) else { return Ok(()) };
    filled
        .replace(&shell, groups)
        .map_err(|cause| Error::cannot(message!("verb-update-menus"), say!("the-menus"), cause))
}

impl Filled {
    fn replace(&self, shell: &AppHandle, groups: Vec<Vec<MenuEntry>>) -> tauri::Result<()> {
        while self.menu.remove_at(self.standard_items)?.is_some() {}
        for (position, group) in groups.into_iter().enumerate() {
            if self.standard_items + position > 0 {
                self.menu.append(&PredefinedMenuItem::separator(shell)?)?;
            }
            for MenuEntry { label, accelerator, is_enabled } in group {
                self.menu.append(&MenuItem::with_id(shell, &label, &label, is_enabled, accelerator)?)?;
            }
        }
        Ok(())
    }
}

pub fn on_event(shell: &AppHandle, event: MenuEvent) {
    shell.state::<Feed>().send(Message::Chosen { label: event.id.0 });
}
