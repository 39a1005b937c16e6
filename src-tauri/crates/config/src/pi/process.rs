//! One pi process, which ends with the value that owns it, and takes its own children with it.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Command, Stdio},
    sync::Arc,
    thread,
};

use parking_lot::Mutex;
use plenum_common::{limits, say};
use process_wrap::std::{ChildWrapper, CommandWrap};
use serde_json::Value;

/// pi echoes the prompt in one line, and repeats it with the reply in another.
const LINE_BYTES: u64 = limits::MEETING_FILE_BYTES as u64;
const COMPLAINT_BYTES: u64 = 16 * 1024;

pub enum Output {
    Event(Value),
    /// `complaint` is what pi wrote to standard error, or else how it exited.
    Ended {
        complaint: String,
    },
}

#[derive(Default)]
struct Slot {
    child: Option<Box<dyn ChildWrapper>>,
    is_dropped: bool,
}

pub struct Process(Arc<Mutex<Slot>>);

impl Process {
    /// Standard input closes when `input` ends. `deliver` returns false once nobody is listening.
    pub fn start(
        command: Command,
        input: impl IntoIterator<Item = String> + Send + 'static,
        deliver: impl Fn(Output) -> bool + Send + 'static,
    ) -> Self {
        let slot = Arc::new(Mutex::new(Slot::default()));
        let shared = slot.clone();
        // Linux ends the child when this thread ends, which covers Plenum being killed.
        thread::spawn(move || {
            let complaint =
                supervise(command, input, &shared, &deliver).unwrap_or_else(|cause| say!("pi-could-not-run", cause));
            deliver(Output::Ended { complaint });
        });
        Self(slot)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut slot = self.0.lock();
        slot.is_dropped = true;
        // It fails only for a process that has already ended.
        slot.child.as_mut().map(|child| child.start_kill());
    }
}

fn supervise(
    mut command: Command,
    input: impl IntoIterator<Item = String> + Send + 'static,
    slot: &Mutex<Slot>,
    deliver: &impl Fn(Output) -> bool,
) -> io::Result<String> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(target_os = "linux")]
    command.wrap(process_wrap::std::PropagateThreadDeath::default());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        command.wrap(process_wrap::std::CreationFlags(CREATE_NO_WINDOW)).wrap(process_wrap::std::JobObject);
        // With this, Windows ends the job when its handle closes, which covers Plenum being killed.
        command.wrap(process_wrap::std::KillOnDrop);
    }
    let pipes = {
        let mut slot = slot.lock();
        if slot.is_dropped {
            return Ok(String::new());
        }
        let child = slot.child.insert(command.spawn()?);
        (child.stdin().take(), child.stdout().take(), child.stderr().take())
    };
    let (Some(mut stdin), Some(stdout), Some(mut stderr)) = pipes else { return Err(io::ErrorKind::BrokenPipe.into()) };
    // The prompt goes to standard input: as an argument it fails at 128 KiB, and a leading `@` reads a file.
    thread::spawn(move || input.into_iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
    let complaint = thread::spawn(move || {
        let mut kept = Vec::new();
        let read = stderr.by_ref().take(COMPLAINT_BYTES).read_to_end(&mut kept);
        read.and_then(|_| io::copy(&mut stderr, &mut io::sink())).ok();
        String::from_utf8_lossy(&kept).trim().to_owned()
    });

    let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
    while stdout.by_ref().take(LINE_BYTES).read_until(b'\n', &mut line).unwrap_or(0) > 0 {
        if serde_json::from_slice(&line).is_ok_and(|event| !deliver(Output::Event(event))) {
            break;
        }
        line.clear();
    }
    let Some(mut child) = slot.lock().child.take() else { return Ok(String::new()) };
    child.start_kill().ok();
    let status = child.wait()?;
    let complaint = complaint.join().unwrap_or_default();
    Ok(if complaint.is_empty() { say!("pi-ended-early", status) } else { complaint })
}
