//! Results on standard output and notes on standard error.

use std::io::{self, ErrorKind, Write};

use plenum_api::{Error, ErrorCode, Result, app::App, say};
use serde::Serialize;

/// Text from a model or a folder must not be able to drive the terminal.
pub fn harmless(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}

pub fn note(text: &str) {
    styled_note(&harmless(text));
}

pub fn styled_note(text: &str) {
    // A closed standard error is no reason to stop a meeting.
    writeln!(io::stderr(), "{text}").ok();
}

pub fn text(text: &str) -> Result<()> {
    raw(&harmless(text))
}

pub fn raw(text: &str) -> Result<()> {
    match io::stdout().lock().write_all(text.as_bytes()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(ErrorCode::Io, say!("result-unwritable", cause)))
        }
        _ => Ok(()),
    }
}

pub fn json(value: &impl Serialize) -> Result<()> {
    raw(&(serde_json::to_string_pretty(value).expect("views hold only plain data") + "\n"))
}

pub fn warning(text: impl ToString) {
    note(&say!("terminal-warning", text));
}

pub fn post_warning(app: &App) {
    app.take_post_warning().into_iter().for_each(warning);
}
