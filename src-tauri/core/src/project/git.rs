//! git, run so that it changes nothing and starts no program that a repository names.

use std::{
    io::{self, Read},
    path::Path,
    process::{Command, Stdio},
};

use crate::{
    language::{pick, say},
    limits,
};

/// The top of the repository that a folder is in.
pub(crate) fn repository_of(dir: &Path) -> Option<&Path> {
    dir.ancestors().find(|dir| dir.join(".git").exists())
}

pub(super) fn git(project: &Path, arguments: &[&str]) -> io::Result<String> {
    // Not by name alone: Windows would look in the project first.
    let mut command = Command::new(
        which::which_global("git").map_err(|_| io::Error::other(pick("git is not installed", "没有安装 git")))?,
    );
    command.args([
        "--no-optional-locks",
        "--literal-pathspecs",
        "-c",
        "core.fsmonitor=false",
        "-c",
        "core.quotePath=false",
    ]);
    command.args(arguments).current_dir(project).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    // A git hook that runs Plenum has these set for its own repository.
    for variable in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"] {
        command.env_remove(variable);
    }
    let mut child = super::without_console(&mut command).spawn()?;
    let mut output = Vec::new();
    let read =
        child.stdout.take().map(|stdout| stdout.take(limits::ATTACHED_TEXT_BYTES as u64 + 1).read_to_end(&mut output));
    let status = child.wait()?;
    match read.transpose()? {
        Some(bytes) if bytes > limits::ATTACHED_TEXT_BYTES => Err(crate::text::too_large(limits::ATTACHED_TEXT_BYTES)),
        _ if !status.success() => Err(io::Error::other(say!("git ended with {status}", "git 以 {status} 退出"))),
        _ => Ok(String::from_utf8_lossy(&output).into_owned()),
    }
}
