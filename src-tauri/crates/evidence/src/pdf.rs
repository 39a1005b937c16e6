//! A PDF's text. The parser can panic, recurse without end or unpack gigabytes on a bad file, so it
//! runs in a process of its own: this same program, started with a variable set.

use std::{
    env,
    io::{self, Read, Write},
    process::{self, Command, Stdio},
    thread,
    time::Duration,
};

use parking_lot::Mutex;
use plenum_common::{limits, say};
use plenum_system::files;
use sha2::{Digest, Sha256};

use crate::console::without_console;

const VARIABLE: &str = "PLENUM_PDF_READER";
const TIME: Duration = Duration::from_secs(60);
const TIMED_OUT: i32 = 3;
const ENCRYPTED: i32 = 4;

/// Each program calls this first. It returns unless the process was started to read a PDF.
pub fn serve_as_pdf_reader() {
    if env::var_os(VARIABLE).is_none() {
        return;
    }
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, setrlimit};
        const MEMORY: Option<u64> = Some(1 << 30);
        // It fails only where a lower limit is set already.
        setrlimit(Resource::Data, Rlimit { current: MEMORY, maximum: MEMORY }).ok();
        setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) }).ok();
    }
    thread::spawn(|| {
        thread::sleep(TIME);
        process::exit(TIMED_OUT)
    });
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).ok();
    process::exit(match pdf_extract::extract_text_from_mem(&bytes) {
        Ok(text) => i32::from(io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()).is_err()),
        Err(pdf_extract::OutputError::PdfError(pdf_extract::Error::Decryption(_))) => ENCRYPTED,
        Err(_) => 1,
    })
}

/// The text, or what is wrong with the PDF, which asking again would not change.
type Outcome = Result<String, String>;

/// What has been read of PDFs, by their digest. The launcher asks again at every change, and a reading takes up to a minute.
static READ: Mutex<Vec<([u8; 32], Outcome)>> = Mutex::new(Vec::new());

pub(super) fn text_of(bytes: &[u8]) -> io::Result<String> {
    let digest = Sha256::digest(bytes).into();
    let known = READ.lock().iter().find(|(known, _)| *known == digest).map(|(_, outcome)| outcome.clone());
    if let Some(outcome) = known {
        return outcome.map_err(io::Error::other);
    }
    let outcome = extract(bytes)?;
    let mut read = READ.lock();
    if read.iter().flat_map(|(_, outcome)| outcome).map(String::len).sum::<usize>() > limits::ATTACHED_TEXT_BYTES {
        read.clear();
    }
    read.push((digest, outcome.clone()));
    outcome.map_err(io::Error::other)
}

fn extract(bytes: &[u8]) -> io::Result<Outcome> {
    let mut command = Command::new(env::current_exe()?);
    command.env(VARIABLE, "1").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = without_console(&mut command).spawn()?;
    // It writes nothing until it has read everything, and if it ends before that, its status says why.
    child.stdin.take().map(|mut stdin| stdin.write_all(bytes));
    let read = child.stdout.take().map(|stdout| files::read(stdout, limits::ATTACHED_TEXT_BYTES));
    let status = child.wait()?;
    let text = read.transpose()?.map_or_default(|read| read.text.replace('\0', ""));
    Ok(match status.code() {
        Some(0) if text.contains(char::is_alphanumeric) => Ok(text.trim().to_owned()),
        Some(0) => Err(say!("pdf-has-no-text")),
        Some(TIMED_OUT) => Err(say!("pdf-timed-out")),
        Some(ENCRYPTED) => Err(say!("pdf-encrypted")),
        _ => Err(say!("pdf-damaged")),
    })
}
