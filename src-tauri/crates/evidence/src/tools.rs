//! `read`, `grep`, `find` and `ls`. They only read, and only what the guard permits.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use plenum_common::text;
use plenum_meeting::{Lookup, Tool};
use serde_json::{Value, json};

use crate::{
    grep::grep,
    guard::{Guard, NOT_UTF8, text_of},
    search::{NOTHING, Search, ToolOutput, fitted, in_file, note, slashed},
};

const LOOKUPS: usize = 30;
const RESULT_BYTES: usize = 32 * 1024;
/// Of all the results of one attempt, which are sent again with each further request.
const ATTEMPT_BYTES: usize = 256 * 1024;
const SEARCH_TIME: Duration = Duration::from_secs(20);
/// The same for both, so that a refusal does not give away what exists.
const UNSEEN: &str = "That is not in the project, or may not be shown.";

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
        let bytes_left = spare_bytes.unwrap_or(usize::MAX).clamp(2048, ATTEMPT_BYTES);
        Self { toolbox, bytes_left, lookups: Vec::new(), results: Vec::new() }
    }

    /// Name, description and parameters of each tool.
    pub fn definitions(&self) -> Vec<(&'static str, &'static str, Value)> {
        let offset = || Some(("offset", json!({ "type": "integer", "description": "The line to start at" })));
        let within = || Some(("path", json!({ "type": "string", "description": "Only under this folder" })));
        let definition = |tool: &Tool| {
            let (description, required, optional) = match tool {
                Tool::Read => ("Read a text file, by its path from the project's root.", "path", offset()),
                Tool::Grep => ("Find the lines that match a regular expression.", "pattern", within()),
                Tool::Find => ("Find files by a glob such as src/**/*.rs, or by part of a name.", "pattern", within()),
                Tool::Ls => ("List a folder. The project's root is \".\".", "path", None),
            };
            let fields: Value = [(required, json!({ "type": "string" }))].into_iter().chain(optional).collect();
            (tool.name(), description, json!({ "type": "object", "properties": fields, "required": [required] }))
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
            path if field != "path" || !path.has_root() => text::shorten(asked, 200),
            path => path.strip_prefix(&guard.root).map_or("…".to_owned(), slashed),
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

fn run(guard: &Guard, tool: Tool, arguments: &Value, room: usize) -> Result<ToolOutput, String> {
    let path = guard.resolve(arguments["path"].as_str().unwrap_or(".")).ok_or(UNSEEN)?;
    let pattern = arguments["pattern"].as_str().filter(|pattern| !pattern.is_empty()).ok_or("Give a pattern.");
    let search = Search { guard, deadline: Instant::now() + SEARCH_TIME, unreadable: Default::default() };
    let listing = |names: String| {
        let (names, masked) = guard.secrets.mask("", &names);
        (names, in_file(search.name(&path) + "/", masked))
    };
    let entry = |(item, is_dir): (PathBuf, bool)| search.name(&item) + if is_dir { "/" } else { "" };
    let (mut found, masked) = match tool {
        Tool::Read => return read(&search, &path, arguments["offset"].as_u64().unwrap_or(1) as usize, room),
        Tool::Ls => listing(fitted(search.items(&path, 1).map(entry), room)),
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

fn read(search: &Search, file: &Path, offset: usize, room: usize) -> Result<ToolOutput, String> {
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
