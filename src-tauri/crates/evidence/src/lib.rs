//! What participants may see of the user's files: attachments, the diff, and the read-only tools.

mod attach;
mod diff;
mod git;
mod grep;
mod guard;
mod pdf;
pub mod secrets;
mod tools;

use std::process::Command;

pub use attach::{attach, refusal};
pub use git::repository_of;
pub use guard::Guard;
pub use pdf::serve_as_pdf_reader;
pub use tools::{ToolUse, Toolbox};

/// What models are told after a file's name.
const NOT_UTF8: &str = "is not UTF-8, so only its ASCII is reliable: other characters are garbled";

/// On Windows, a child of the window would otherwise flash a console.
fn without_console(command: &mut Command) -> &mut Command {
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(command, 0x0800_0000);
    command
}
