//! A walk through what the guard admits, and the wording of what a tool found.

use std::{
    cell::RefCell,
    fmt::Display,
    path::{Path, PathBuf},
    time::Instant,
};

use globset::GlobBuilder;
use plenum_meeting::{Masked, MaskedFile};
use walkdir::WalkDir;

use crate::Guard;

pub(super) const NOTHING: &str = "Nothing found.";
pub(super) const MORE: &str = "[There is more. Ask for less.]";

/// What the model is told, and what was masked in it.
pub(super) type ToolOutput = (String, Vec<MaskedFile>);

pub(super) fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

pub(super) fn in_file(file: String, masked: Vec<Masked>) -> Vec<MaskedFile> {
    if masked.is_empty() { Vec::new() } else { vec![MaskedFile { file, masked }] }
}

/// A line that names the first few of some files, if there are any.
pub(super) fn note(lead: &str, files: &[String]) -> String {
    const NAMED: usize = 10;
    match files.split_at_checked(NAMED) {
        _ if files.is_empty() => String::new(),
        Some((named, more @ [_, ..])) => format!("\n[{lead}: {}, and {} more.]", named.join(", "), more.len()),
        _ => format!("\n[{lead}: {}.]", files.join(", ")),
    }
}

/// As many lines as there is room for.
pub(super) fn fitted(lines: impl Iterator<Item = String>, room: usize) -> String {
    let mut text = String::new();
    for line in lines {
        if text.len() + line.len() > room {
            return text + MORE;
        }
        text.extend([&line, "\n"]);
    }
    text
}

pub(super) struct Search<'a> {
    pub guard: &'a Guard,
    pub deadline: Instant,
    /// Files and folders that could not be gone through, each with the reason.
    pub unreadable: RefCell<Vec<String>>,
}

impl Search<'_> {
    /// Each path, and whether it is a folder. Links are passed over: what they lead to is listed where it is.
    pub fn items(&self, from: &Path, depth: usize) -> impl Iterator<Item = (PathBuf, bool)> {
        let walk = WalkDir::new(from).max_depth(depth).sort_by_file_name().into_iter();
        let pass_over = move |fault: walkdir::Error| {
            self.pass_over(fault.path().unwrap_or(from), fault.io_error().map_or_default(ToString::to_string))
        };
        (walk.filter_entry(|item| item.depth() == 0 || self.guard.admits(item.path(), item.file_type().is_dir())))
            .filter_map(move |item| item.map_err(pass_over).ok())
            .take_while(|_| Instant::now() < self.deadline)
            .filter(|item| item.file_type().is_file() || item.file_type().is_dir() && item.depth() > 0)
            .map(|item| (item.path().to_owned(), item.file_type().is_dir()))
    }

    pub fn pass_over(&self, path: &Path, cause: impl Display) {
        self.unreadable.borrow_mut().push(format!("{} ({cause})", self.name(path)));
    }

    pub fn files(&self, from: &Path) -> impl Iterator<Item = PathBuf> {
        self.items(from, usize::MAX).filter(|(_, is_dir)| !is_dir).map(|(file, _)| file)
    }

    pub fn name(&self, path: &Path) -> String {
        slashed(path.trim_prefix(&self.guard.root))
    }

    pub fn find(&self, from: &Path, pattern: &str, room: usize) -> Result<String, String> {
        let pattern = pattern.trim_start_matches("./");
        let glob =
            if pattern.contains(['*', '?', '[', '{']) { format!("**/{pattern}") } else { format!("**/*{pattern}*") };
        let glob = GlobBuilder::new(&glob).literal_separator(true).case_insensitive(true).build();
        let glob = glob.map_err(|cause| format!("That is no glob: {}.", cause.kind()))?.compile_matcher();
        Ok(fitted(self.files(from).map(|file| self.name(&file)).filter(|name| glob.is_match(name)), room))
    }
}
