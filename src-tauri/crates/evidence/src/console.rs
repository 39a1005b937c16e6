//! On Windows, a child of the window would flash a console.

use std::process::Command;

pub(super) fn without_console(command: &mut Command) -> &mut Command {
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(command, 0x0800_0000);
    command
}
