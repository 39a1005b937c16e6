//! Log files for bug reports. A line holds names of events and of failures, numbers and model ids:
//! never a key, a path, or anything that a person or a model wrote.

use std::{
    fmt,
    fs::{self, File},
    io::{self, Write},
    panic,
    path::Path,
};

use jiff::Timestamp;

use crate::Home;

const ROTATE_AT_BYTES: u64 = 1024 * 1024;

/// Opened for each line, since windows and terminals share it. Failing to log stops nothing.
pub fn note(file: &Path, event: impl fmt::Display) {
    if file.metadata().is_ok_and(|found| found.len() > ROTATE_AT_BYTES) {
        fs::rename(file, file.with_extension("old.log")).ok();
    }
    let line = format!("{:.3} {} {event}\n", Timestamp::now(), std::process::id());
    open(file).and_then(|mut file| file.write_all(line.as_bytes())).ok();
}

pub fn open(file: &Path) -> io::Result<File> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::options().append(true).create(true).open(file)
}

/// Notes where a panic happened. Its message is left out, since it may quote a text.
pub fn log_panics(home: &Home) {
    let (file, earlier) = (home.log(), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        if let Some(place) = panic.location() {
            // A library's path starts in the home folder of whoever built this.
            let mut steps: Vec<&str> = place.file().rsplit(['/', '\\']).take(3).collect();
            steps.reverse();
            note(&file, format_args!("panic {}:{}", steps.join("/"), place.line()));
        }
        earlier(panic);
    }));
}
