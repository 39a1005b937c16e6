//! `read`, `grep`, `find` and `ls`. They only read, and only what the guard permits.

use std::{
    cell::RefCell,
    fmt::Display,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use globset::GlobBuilder;
use plenum_common::text;
use plenum_meeting::{Lookup, Masked, MaskedFile, Tool};
use serde_json::{Value, json};
use walkdir::WalkDir;

use super::{Guard, NOT_UTF8, grep::grep, guard::text_of};

const LOOKUPS: usize = 30;
const RESULT_BYTES: usize = 32 * 1024;
/// Of all the results of one attempt, which are sent again with each further request.
const VISIT_BYTES: usize = 256 * 1024;
const SEARCH_TIME: Duration = Duration::from_secs(20);
/// The same for both, so that a refusal does not give away what exists.
const UNSEEN: &str = "That is not in the project, or may not be shown.";
pub(super) const NOTHING: &str = "Nothing found.";
pub(super) const MORE: &str = "[There is more. Ask for less.]";

/// What the model is told, and what was masked in it.
pub(super) type Announced = (String, Vec<MaskedFile>);

#[derive(Clone)]
pub struct Toolbox {
    pub guard: Arc<Guard>,
    pub tools: Vec<Tool>,
}

/// One attempt's use of the tools, which is bounded.
pub struct ToolUse {
    toolbox: Toolbox,
    bytes_left: usize,
    pub lookups: Vec<Lookup>,
    /// Each call in a few words, and what it returned.
    pub results: Vec<(String, String)>,
}

impl ToolUse {
    /// `spare_bytes` is what the model's context still has room for, where that is known.
    pub fn new(toolbox: Toolbox, spare_bytes: Option<usize>) -> Self {
        let bytes_left = spare_bytes.unwrap_or(usize::MAX).clamp(2048, VISIT_BYTES);
        Self { toolbox, bytes_left, lookups: Vec::new(), results: Vec::new() }
    }

    /// Name, description and parameters of each tool.
    pub fn definitions(&self) -> Vec<(&'static str, &'static str, Value)> {
        let within = json!({ "type": "string", "description": "Only under this folder" });
        let definition = |tool: &Tool| {
            let (description, required, optional) = match tool {
                Tool::Read => (
                    "Read a text file, by its path from the project's root.",
                    "path",
                    Some(("offset", json!({ "type": "integer", "description": "The line to start at" }))),
                ),
                Tool::Grep => {
                    ("Find the lines that match a regular expression.", "pattern", Some(("path", within.clone())))
                }
                Tool::Find => (
                    "Find files by a glob such as src/**/*.rs, or by part of a name.",
                    "pattern",
                    Some(("path", within.clone())),
                ),
                Tool::Ls => ("List a folder. The project's root is \".\".", "path", None),
            };
            let fields = [(required, json!({ "type": "string" }))].into_iter().chain(optional);
            (
                tool.name(),
                description,
                json!({ "type": "object", "properties": fields.collect::<Value>(), "required": [required] }),
            )
        };
        self.toolbox.tools.iter().map(definition).collect()
    }

    pub fn is_spent(&self) -> bool {
        self.results.len() >= LOOKUPS || self.bytes_left < 512
    }

    /// What the model is told, whether or not the call worked.
    pub async fn call(&mut self, name: &str, arguments: Value) -> String {
        if self.is_spent() {
            return "No lookups are left.".to_owned();
        }
        let Some(tool) = self.toolbox.tools.iter().copied().find(|tool| tool.name() == name) else {
            let result = "There is no such tool.".to_owned();
            self.results.push((text::shorten(name, 80), result.clone()));
            return result;
        };
        let field = if matches!(tool, Tool::Read | Tool::Ls) { "path" } else { "pattern" };
        let asked = arguments[field].as_str().unwrap_or(".");
        let guard = self.toolbox.guard.clone();
        // Folders are committed, so they keep no absolute path.
        let target = match Path::new(asked) {
            path if field == "path" && path.has_root() => {
                path.strip_prefix(&guard.root).map_or("…".to_owned(), slashed)
            }
            _ => text::shorten(asked, 200),
        };
        let room = RESULT_BYTES.min(self.bytes_left);
        let outcome = tokio::task::spawn_blocking(move || run(&guard, tool, &arguments, room)).await;
        let outcome = outcome.unwrap_or_else(|_| Err("The lookup failed.".to_owned()));
        let refused = outcome.is_err();
        let (result, masked) = outcome.unwrap_or_else(|refusal| (refusal, Vec::new()));
        self.lookups.push(Lookup { tool, target: target.clone(), refused, masked });
        self.bytes_left = self.bytes_left.saturating_sub(result.len());
        self.results.push((format!("{name} {target}"), result.clone()));
        result
    }
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

fn run(guard: &Guard, tool: Tool, arguments: &Value, room: usize) -> Result<Announced, String> {
    let path = guard.resolve(arguments["path"].as_str().unwrap_or(".")).ok_or(UNSEEN)?;
    let pattern = arguments["pattern"].as_str().filter(|pattern| !pattern.is_empty()).ok_or("Give a pattern.");
    let search = Search { guard, deadline: Instant::now() + SEARCH_TIME, unreadable: RefCell::default() };
    let listing = |names: String| {
        let (names, masked) = guard.secrets.mask("", &names);
        (names, in_file(search.name(&path) + "/", masked))
    };
    let (mut found, masked) = match tool {
        Tool::Read => return read(&search, &path, arguments["offset"].as_u64().unwrap_or(1) as usize, room),
        Tool::Ls => listing(fitted(
            search.items(&path, 1).map(|(item, is_dir)| search.name(&item) + if is_dir { "/" } else { "" }),
            room,
        )),
        Tool::Find => listing(search.find(&path, pattern?, room)?),
        Tool::Grep => grep(&search, &path, pattern?, room)?,
    };
    if Instant::now() > search.deadline {
        found += "\n[Out of time. Search a smaller folder.]";
    } else if found.is_empty() {
        found += NOTHING;
    }
    Ok((found + &note("Passed over", &search.unreadable.borrow()), masked))
}

fn read(search: &Search, file: &Path, offset: usize, room: usize) -> Result<Announced, String> {
    let (name, read) = (search.name(file), text_of(file).map_err(|cause| format!("Cannot read it: {cause}."))?);
    // The whole of it, since a part can hide what makes a value a credential.
    let (text, mut masked) = search.guard.secrets.mask(&name, &read.text);
    let skipped: usize = text.split_inclusive('\n').take(offset.saturating_sub(1)).map(str::len).sum();
    let rest = &text[skipped..];
    let fitting = &rest[..rest.floor_char_boundary(room)];
    let shown = if rest.len() <= room { rest } else { fitting.rsplit_once('\n').map_or(fitting, |(lines, _)| lines) };
    let lines = offset.max(1)..offset.max(1).saturating_add(shown.split('\n').count());
    masked.retain(|masked| lines.contains(&(masked.line as usize)));
    let mut result = if rest.trim().is_empty() { "There is no text here." } else { shown }.to_owned();
    if rest.len() > room {
        result += &format!("\n[There is more, from offset {}.]", lines.end);
    }
    if read.damaged {
        result += &format!("\n[This file {NOT_UTF8}.]");
    }
    Ok((result, in_file(name, masked)))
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
fn fitted(lines: impl Iterator<Item = String>, room: usize) -> String {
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
    unreadable: RefCell<Vec<String>>,
}

impl Search<'_> {
    /// Each path, and whether it is a folder. Links are passed over: what they lead to is listed where it is.
    fn items(&self, from: &Path, depth: usize) -> impl Iterator<Item = (PathBuf, bool)> {
        let walk = WalkDir::new(from).max_depth(depth).sort_by_file_name().into_iter();
        (walk.filter_entry(|item| item.depth() == 0 || self.guard.admits(item.path(), item.file_type().is_dir())))
            .filter_map(|item| {
                item.map_err(|fault| {
                    let cause = fault.io_error().map_or_default(ToString::to_string);
                    self.pass_over(fault.path().unwrap_or(from), cause)
                })
                .ok()
            })
            .take_while(|_| Instant::now() < self.deadline)
            .filter(|item| item.file_type().is_file() || item.file_type().is_dir() && item.depth() > 0)
            .map(|item| (item.file_type().is_dir(), item))
            .map(|(is_dir, item)| (item.into_path(), is_dir))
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

    fn find(&self, from: &Path, pattern: &str, room: usize) -> Result<String, String> {
        let pattern = pattern.trim_start_matches("./");
        let glob =
            if pattern.contains(['*', '?', '[', '{']) { format!("**/{pattern}") } else { format!("**/*{pattern}*") };
        let glob = GlobBuilder::new(&glob).literal_separator(true).case_insensitive(true).build();
        let glob = glob.map_err(|cause| format!("That is no glob: {}.", cause.kind()))?.compile_matcher();
        Ok(fitted(self.files(from).map(|file| self.name(&file)).filter(|name| glob.is_match(name)), room))
    }
}
