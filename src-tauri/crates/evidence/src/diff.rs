//! The project's git status and uncommitted changes, less what may not leave it.

use std::io;

use plenum_common::{limits, message, text};
use plenum_store::MEETINGS_DIR;
use plenum_system::files;

use super::{Guard, git, guard::NOT_UTF8};
use crate::secrets::holds_key;

/// Keeps a command line under Windows' limit.
const PATHS_A_CALL: usize = 100;

pub(super) fn diff(guard: &Guard) -> io::Result<String> {
    let root = &guard.root;
    let prefix = git::ask(root, &["rev-parse", "--show-prefix"])?
        .map_err(|cause| io::Error::other(message!("git-repository-unreadable", cause)))?;
    // git runs a clean filter on every file that it compares, and a filter is any command.
    let filters =
        git::ask(root, &["config", "--name-only", "--get-regexp", r"^filter\..*\.(clean|process|required)$"])?
            .unwrap_or_default();
    let unset = filters.lines().map(|key| format!("{key}={}", if key.ends_with("required") { "false" } else { "" }));
    let unset: Vec<String> = unset.flat_map(|setting| ["-c".to_owned(), setting]).collect();
    let run = |arguments: &[&str]| {
        let arguments: Vec<_> = unset.iter().map(String::as_str).chain(arguments.iter().copied()).collect();
        git::run(root, &arguments, git::WORK_TIME)
    };

    let listing = ["--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignore-submodules=all", "--", "."];
    let status = String::from_utf8_lossy_owned(run(&[&["status"][..], &listing].concat())?);
    let changes = status.split('\0').filter_map(|change| {
        let (state, path) = change.split_at_checked(3)?;
        Some((state, path.strip_prefix(prefix.trim_end_matches('\n'))?))
    });
    let may_show = |(_, path): &(&str, &str)| {
        let file = root.join(path);
        // A folder on the way may have become a link since git last saw the file.
        let is_linked = file.ancestors().take_while(|step| step != root).any(|step| step.is_symlink());
        let has_key =
            || files::read_file(&file, limits::ATTACHMENT_BYTES).map_or(file.exists(), |file| holds_key(&file.text));
        !is_linked && guard.permits(&file, file.is_dir()) && (file.is_dir() || !has_key())
    };
    let (shown, withheld): (Vec<_>, Vec<_>) =
        changes.filter(|(_, path)| !path.contains(MEETINGS_DIR)).partition(may_show);

    let base = match git::ask(root, &["rev-parse", "--verify", "HEAD"])? {
        Ok(head) => head,
        Err(_) => git::ask(root, &["hash-object", "-t", "tree", "--stdin"])??,
    };
    let options =
        ["diff", "--no-color", "--no-ext-diff", "--no-textconv", "--no-renames", "--relative", base.trim(), "--"];
    let tracked: Vec<&str> = shown.iter().filter(|(state, _)| *state != "?? ").map(|(_, path)| *path).collect();
    let mut patches = Vec::new();
    for paths in tracked.chunks(PATHS_A_CALL) {
        patches.extend(run(&[&options, paths].concat())?);
        if patches.len() > limits::ATTACHED_TEXT_BYTES {
            return Err(files::too_large(limits::ATTACHED_TEXT_BYTES));
        }
    }
    const OPENING: &str = "\ndiff --git ";
    let is_damaged = str::from_utf8(&patches).is_err();
    let patches = format!("\n{}", text::with_lf(&String::from_utf8_lossy_owned(patches)));
    // A key that the change removes is in the patch alone. So is a hidden file in a folder that replaced a file.
    let file_of = |patch: &str| {
        let named = tracked.iter().filter(|path| text::first_line(patch).trim_end_matches('"').ends_with(**path));
        named.max_by_key(|path| path.len())
    };
    let (kept, dropped): (Vec<&str>, Vec<&str>) =
        patches.split(OPENING).skip(1).partition(|patch| !holds_key(patch) && file_of(patch).is_some());

    let mut report = "$ git status --short\n".to_owned();
    report.extend(shown.iter().map(|(state, path)| format!("{state}{path}\n")));
    match withheld.len() + dropped.len() {
        0 if shown.is_empty() => report += "Nothing has changed.\n",
        0 => {}
        count => report += &format!("Changed files that are withheld, as ignored or secret: {count}\n"),
    }
    let garbled = kept.iter().filter(|patch| is_damaged && patch.contains(char::REPLACEMENT_CHARACTER));
    report.extend(garbled.filter_map(|patch| file_of(patch)).map(|file| format!("[{file} {NOT_UTF8}.]\n")));
    report += "\n$ git diff HEAD";
    report.extend(kept.iter().flat_map(|patch| [OPENING, patch]));
    Ok(report)
}
