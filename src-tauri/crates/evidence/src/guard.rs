//! The one rule for what may leave a project. The tools, over HTTP and through pi, and the diff all ask here.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, ErrorKind, Read},
    path::{Component, Path, PathBuf},
    sync::Arc,
};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use parking_lot::Mutex;
use plenum_common::{Error, Result, limits, message};
use plenum_store::MEETINGS_DIR;
use plenum_system::{Home, files};

use super::git::{self, repository_of};
use crate::secrets::Secrets;

/// What models are told after a file's name.
pub(super) const NOT_UTF8: &str = "is not UTF-8, so only its ASCII is reliable: other characters are garbled";

/// Folders and files that hold history or credentials, and the endings of key files.
const HIDDEN: [&str; 14] = [
    ".git",
    MEETINGS_DIR,
    ".ssh",
    ".gnupg",
    ".aws",
    ".kube",
    ".envrc",
    ".netrc",
    "_netrc",
    ".npmrc",
    ".pypirc",
    ".pgpass",
    ".git-credentials",
    ".dev.vars",
];
const HIDDEN_ENDINGS: [&str; 9] = [".env", ".key", ".p8", ".p12", ".pfx", ".ppk", ".jks", ".keystore", ".kdbx"];
const HIDDEN_OPENINGS: [&str; 7] = [".env.", ".env-", ".env_", "id_rsa", "id_dsa", "id_ecdsa", "id_ed25519"];

pub(super) fn is_secret_name(name: &str) -> bool {
    // Windows ignores case, and dots and spaces at the end. Editors leave backups.
    let name = name.to_lowercase();
    let name = name.trim_end_matches(['.', ' ', '~']);
    HIDDEN.contains(&name)
        || HIDDEN_ENDINGS.iter().any(|ending| name.ends_with(ending))
        || HIDDEN_OPENINGS.iter().any(|opening| name.starts_with(opening))
}

pub struct Guard {
    pub(super) root: PathBuf,
    pub(super) secrets: Secrets,
    /// The top of the repository, whose ignore files above the project count too.
    top: PathBuf,
    /// Plenum's and pi's own folders, which hold keys, where the project is as wide as a home folder.
    own_dirs: Vec<PathBuf>,
    /// What git ignores by its settings, as opposed to by a `.gitignore`.
    excluded: [Gitignore; 2],
    ignored: Mutex<HashMap<PathBuf, Arc<Gitignore>>>,
}

impl Guard {
    pub fn new(home: &Home, project: &Path, secrets: Secrets) -> Result<Self> {
        let root = dunce::canonicalize(project).unwrap_or_else(|_| project.to_owned());
        let repository = repository_of(&root);
        let top = repository.unwrap_or(&root).to_owned();
        let ask = |question: &[&str]| {
            git::ask(&top, question).map_err(|cause| Error::usage(message!("ignore-rules-git-failed", cause)))
        };
        if repository.is_some() && ask(&["version"])?.is_err() {
            return Err(Error::usage(message!("ignore-rules-need-git")));
        }
        let named =
            [ask(&["config", "--path", "core.excludesFile"])?, ask(&["rev-parse", "--git-path", "info/exclude"])?];
        let named = named.into_iter().flatten().map(|file| top.join(file.trim()));
        let excluded = [patterns(&top, named), patterns(&top, ignore::gitignore::gitconfig_excludes_path())];
        let own_dirs = home
            .dirs()
            .filter_map(|dir| dunce::canonicalize(dir).ok())
            .filter(|dir| !root.starts_with(dir) || *dir == root);
        Ok(Self { own_dirs: own_dirs.collect(), root, secrets, top, excluded, ignored: Mutex::default() })
    }

    /// What a model's path names, with links followed, if that may be seen.
    pub(super) fn resolve(&self, asked: &str) -> Option<PathBuf> {
        let named = self.root.join(asked.replace('\\', "/"));
        // Before the disk is touched: on Windows, opening `//host/share` signs in to that host.
        let inside = named.strip_prefix(&self.root).ok()?;
        if inside.components().any(|part| part.as_os_str().to_string_lossy().contains(':') && cfg!(windows)) {
            return None;
        }
        let is_secret = |part: Component<'_>| is_secret_name(&part.as_os_str().to_string_lossy());
        let real = dunce::canonicalize(&named).ok().filter(|_| !inside.components().any(is_secret))?;
        self.permits(&real, real.is_dir()).then_some(real)
    }

    /// For a path without links in it, which need not exist.
    pub(super) fn permits(&self, path: &Path, is_dir: bool) -> bool {
        let mut steps = path.ancestors().take_while(|step| *step != self.root);
        path.starts_with(&self.root) && steps.all(|step| self.admits(step, is_dir || step != path))
    }

    /// For an item of a folder that is itself permitted.
    pub(super) fn admits(&self, path: &Path, is_dir: bool) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if is_secret_name(&name) || self.own_dirs.iter().any(|dir| path.starts_with(dir)) {
            return false;
        }
        let verdict = |patterns: &Gitignore| {
            let found = patterns.matched(path, is_dir);
            (!found.is_none()).then(|| found.is_whitelist())
        };
        // The nearest `.gitignore` that has a word on it decides.
        let mut dirs = path.ancestors().skip(1).take_while(|dir| dir.starts_with(&self.top));
        dirs.find_map(|dir| verdict(&self.patterns_in(dir)))
            .or_else(|| self.excluded.iter().find_map(verdict))
            .unwrap_or(true)
    }

    fn patterns_in(&self, dir: &Path) -> Arc<Gitignore> {
        let mut ignored = self.ignored.lock();
        if let Some(known) = ignored.get(dir) {
            return known.clone();
        }
        let read = Arc::new(patterns(dir, [".git/info/exclude", ".gitignore"].map(|name| dir.join(name))));
        ignored.insert(dir.to_owned(), read.clone());
        read
    }
}

/// The text of a permitted file, still to be masked. The error of a binary file is `InvalidData`.
pub(super) fn text_of(file: &Path) -> io::Result<files::Decoded> {
    const OPENING_BYTES: usize = 64 * 1024;
    let only_text = |read: files::Decoded| match read.text.contains('\0') {
        true => Err(io::Error::new(ErrorKind::InvalidData, "it is not text")),
        false => Ok(read),
    };
    let found = file.symlink_metadata()?;
    if !found.is_file() {
        return Err(io::Error::other("it is not a file"));
    } else if found.len() > OPENING_BYTES as u64 {
        // Spares reading the whole of a video.
        only_text(files::read(File::open(file)?.take(OPENING_BYTES as u64), OPENING_BYTES)?)?;
    }
    only_text(files::read_file(file, limits::PROJECT_FILE_BYTES)?)
}

/// Line by line, since the library's reader gives up at the first line that is not UTF-8, such as a GBK comment.
fn patterns(dir: &Path, files: impl IntoIterator<Item = PathBuf>) -> Gitignore {
    let mut builder = GitignoreBuilder::new(dir);
    builder.case_insensitive(!cfg!(target_os = "linux")).ok();
    for file in files.into_iter().filter(|file| file.is_file()) {
        // What cannot be read may be hiding anything.
        let lines = files::read_file(&file, limits::PROJECT_FILE_BYTES).map_or("*".to_owned(), |file| file.text);
        for line in lines.lines() {
            // git takes braces as they are, where the library would see alternatives.
            builder.add_line(None, &line.replace('{', "[{]").replace('}', "[}]")).ok();
        }
    }
    builder.build().unwrap_or_else(|_| {
        GitignoreBuilder::new(dir).add_line(None, "*").and_then(|all| all.build()).expect("`*` is a pattern")
    })
}
