//! git, run so that it changes nothing, starts no program that a repository names, and ends in time.

use std::{
    io::{self, ErrorKind, Read},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use plenum_common::{limits, message};
use plenum_system::files;

const QUESTION_TIME: Duration = Duration::from_secs(10);
/// For a call that goes through the project's files.
pub(super) const WORK_TIME: Duration = Duration::from_secs(30);

/// The top of the repository that a folder is in.
pub fn repository_of(dir: &Path) -> Option<&Path> {
    dir.ancestors().find(|dir| dir.join(".git").exists())
}

/// The inner error is git's "no", or git's absence. The outer is a timeout, which must never pass for an answer.
pub(super) fn ask(project: &Path, arguments: &[&str]) -> io::Result<io::Result<String>> {
    match run(project, arguments, QUESTION_TIME) {
        Err(cause) if cause.kind() == ErrorKind::TimedOut => Err(cause),
        answer => Ok(answer.map(String::from_utf8_lossy_owned)),
    }
}

pub(super) fn run(project: &Path, arguments: &[&str], time: Duration) -> io::Result<Vec<u8>> {
    // Not by name alone: Windows would look in the project first.
    let git = which::which_global("git").map_err(|_| io::Error::other(message!("git-not-installed")))?;
    let mut command = Command::new(git);
    command.args(["--no-optional-locks", "--literal-pathspecs"]);
    command.args(["-c", "core.fsmonitor=false", "-c", "core.quotePath=false"]);
    command.args(arguments).current_dir(project).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    // A git hook that runs Plenum has these set for its own repository.
    for variable in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"] {
        command.env_remove(variable);
    }
    let mut child = crate::console::without_console(&mut command).spawn()?;
    match finish(&mut child, time) {
        Ok((output, status)) if status.success() => Ok(output),
        Ok((_, status)) => Err(io::Error::other(message!("git-ended", status))),
        Err(cause) => {
            child.kill().ok();
            // One that is stuck on a dead mount outlives even this.
            thread::spawn(move || child.wait());
            Err(cause)
        }
    }
}

fn finish(child: &mut Child, time: Duration) -> io::Result<(Vec<u8>, ExitStatus)> {
    let deadline = Instant::now() + time;
    let late = || io::Error::new(ErrorKind::TimedOut, message!("git-timed-out", seconds = time.as_secs()));
    let (stdout, (done, read)) = (child.stdout.take().ok_or(ErrorKind::BrokenPipe)?, mpsc::channel());
    thread::spawn(move || {
        let mut output = Vec::new();
        done.send(stdout.take(limits::ATTACHED_TEXT_BYTES as u64 + 1).read_to_end(&mut output).map(|_| output))
    });
    let output = read.recv_timeout(time).map_err(|_| late())??;
    if output.len() > limits::ATTACHED_TEXT_BYTES {
        return Err(files::too_large(limits::ATTACHED_TEXT_BYTES));
    }
    while Instant::now() < deadline {
        match child.try_wait()? {
            Some(status) => return Ok((output, status)),
            None => thread::sleep(Duration::from_millis(1)),
        }
    }
    Err(late())
}
