//! What participants may see of the user's files: attachments, the diff, and the read-only tools.

mod attach;
mod diff;
mod git;
mod guard;
mod pdf;
mod tools;

use std::process::Command;

pub(crate) use attach::{Attached, attach, refusal};
pub(crate) use git::repository_of;
pub(crate) use guard::Guard;
pub use pdf::serve_as_pdf_reader;
pub(crate) use tools::{Toolbox, Visit};

/// On Windows, a child of the window would otherwise flash a console.
fn without_console(command: &mut Command) -> &mut Command {
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(command, 0x0800_0000);
    command
}
