//! The user's installed pi: where it is, what it can reach, and its agent files.

mod agents;
mod models;
mod process;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use directories::BaseDirs;
use plenum_common::limits;
use plenum_system::files;
use regex::Regex;

pub use agents::agents;
pub use process::{Output, Process};

pub const TOOLS_EXTENSION: &str = include_str!("tools.mjs");
/// Nothing of the user's pi set-up but its providers.
const BARE: [&str; 8] = [
    "--no-session",
    "--offline",
    "--no-extensions",
    "--no-skills",
    "--no-prompt-templates",
    "--no-themes",
    "--no-context-files",
    "--no-approve",
];
const PROVIDER_FILES: [&str; 2] = ["auth.json", "models.json"];

#[derive(Debug, Clone, PartialEq)]
pub struct Pi {
    pub program: PathBuf,
    /// Always the same, since pi puts it in the prompt, and never a project, whose files pi would read.
    pub workdir: PathBuf,
    pub agent_dir: Option<PathBuf>,
    pub proxy: Option<String>,
}

/// An app started from the desktop lacks the shell's `PATH`, so the usual places are tried too.
pub(super) fn find_program() -> Option<PathBuf> {
    let user = BaseDirs::new()?;
    let in_home = [".local/bin", ".npm-global/bin", ".volta/bin", ".bun/bin", ".local/share/pnpm", ".pi/agent/bin"];
    let installed = files::listing(&user.home_dir().join(".nvm/versions/node"));
    let mut node_versions: Vec<PathBuf> = installed.map(|item| item.path().join("bin")).collect();
    node_versions.sort_by(|left, right| right.cmp(left));
    let on_path = env::var_os("PATH").unwrap_or_default();
    let folders = (env::split_paths(&on_path).filter(|folder| folder.is_absolute()))
        .chain(in_home.map(|folder| user.home_dir().join(folder)))
        .chain(node_versions)
        .chain([user.config_dir().join("npm"), "/opt/homebrew/bin".into(), "/usr/local/bin".into()]);
    which::which_in("pi", env::join_paths(folders).ok(), user.home_dir()).ok()
}

/// Whether one of pi's files names a provider. This spares starting pi only to hear "no".
pub(super) fn file_names_provider(agent_dir: Option<&Path>, file: &str, provider: &str) -> bool {
    let text = agent_dir.and_then(|dir| files::read_file(&dir.join(file), limits::CONFIG_BYTES).ok());
    let key = format!("\"{provider}\"");
    text.is_some_and(|file| file.text.split(&key).skip(1).any(|after| after.trim_start().starts_with(':')))
}

/// The keys in pi's files. One that names a variable stands for that variable's value.
pub fn keys_in(agent_dir: &Path) -> Vec<String> {
    static FIELD: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#""(?:apiKey|key|access|refresh)"\s*:\s*"([^"]{8,})""#).unwrap());
    let files =
        PROVIDER_FILES.iter().filter_map(|name| files::read_file(&agent_dir.join(name), limits::CONFIG_BYTES).ok());
    let texts: String = files.map(|file| file.text).collect();
    let value = |key: &str| env::var(key.trim_matches(['$', '{', '}'])).unwrap_or_else(|_| key.to_owned());
    FIELD.captures_iter(&texts).map(|field| value(&field[1])).filter(|key| key.len() >= 8).collect()
}

impl Pi {
    /// pi's own tools are never on: its `read` is not confined to the project.
    pub fn command(&self, mode: &str, has_extension: bool) -> Command {
        // If this fails, so does starting pi, with a message.
        fs::create_dir_all(&self.workdir).ok();
        let mut command = Command::new(&self.program);
        command.args(["--mode", mode]).args(BARE).current_dir(&self.workdir);
        command.arg(if has_extension { "--no-builtin-tools" } else { "--no-tools" });
        // pi is a script, and the Node that it was installed with usually stands beside it.
        let on_path = env::var_os("PATH").unwrap_or_default();
        let folders = self.program.parent().map(Path::to_owned).into_iter().chain(env::split_paths(&on_path));
        command.envs(env::join_paths(folders).map(|path| ("PATH", path)));
        command.envs(self.agent_dir.iter().map(|dir| ("PI_CODING_AGENT_DIR", dir)));
        command.envs(self.proxy.iter().flat_map(|proxy| [("HTTP_PROXY", proxy), ("HTTPS_PROXY", proxy)]));
        command
    }

    fn provider_files(&self) -> impl Iterator<Item = PathBuf> {
        self.agent_dir.iter().flat_map(|dir| PROVIDER_FILES.map(|name| dir.join(name)))
    }

    /// Every key that pi might have sent, so that one quoted in an error can be struck out.
    pub fn secrets(&self) -> Vec<String> {
        let in_env =
            env::vars_os().filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
        let in_env = in_env.filter(|(name, value)| {
            value.len() >= 8 && ["KEY", "TOKEN", "SECRET"].iter().any(|word| name.contains(word))
        });
        self.agent_dir.iter().flat_map(|dir| keys_in(dir)).chain(in_env.map(|(_, value)| value)).collect()
    }
}
