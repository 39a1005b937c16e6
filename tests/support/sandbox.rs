//! A throwaway home and project, and the real `plenum` run inside them.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::{Output, Stdio},
};

use plenum_api::{Home, app::App};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;

use super::Server;

pub struct Sandbox {
    _temp: TempDir,
    pub root: PathBuf,
    /// `$PLENUM_HOME`.
    pub home: PathBuf,
    pub project: PathBuf,
}

pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Outcome {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "stdout: {}\nstderr: {}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("not JSON: {}\nstderr: {}", self.stdout, self.stderr))
    }
}

impl Sandbox {
    pub fn empty() -> Self {
        let temp = TempDir::new().unwrap();
        let root = dunce::canonicalize(temp.path()).unwrap();
        let (home, project) = (root.join("plenum"), root.join("shop-api"));
        [&home, &project].into_iter().try_for_each(fs::create_dir).unwrap();
        // Looking for local servers must never reach their usual ports. Nothing can listen on port 0.
        let nowhere = json!({ "baseUrl": "http://127.0.0.1:0/v1" });
        let no_local_servers = json!({ "providers": { "llama.cpp": nowhere, "ollama": nowhere, "lmstudio": nowhere } });
        fs::create_dir(root.join("pi")).unwrap();
        fs::write(root.join("pi/pi-brainstorm.yaml"), no_local_servers.to_string()).unwrap();
        Self { _temp: temp, root, home, project }
    }

    pub fn seated(server: &Server, names: &[&str]) -> Self {
        let sandbox = Self::empty();
        sandbox.seat(server, names);
        sandbox
    }

    /// Seats each name on the server's model of that name in lower case, and the facilitator on `chair`.
    pub fn seat(&self, server: &Server, names: &[&str]) {
        let participants = names.iter().map(|name| {
            let id = name.to_lowercase();
            json!({
                "displayName": name, "agentName": format!("{id}-agent"), "model": format!("desk/{id}"),
                "roleTitle": "Reviewer", "rolePrompt": format!("The role of {name}."),
                "debatePersona": { "label": "Sceptic", "prompt": format!("The persona of {name}.") },
            })
        });
        self.configure(|config| {
            *config = json!({
                "providers": { "desk": { "api": "openai-completions", "baseUrl": server.url } },
                "participants": participants.collect::<Vec<_>>(),
                "facilitator": { "model": "desk/chair" },
                "retryDelayMs": [1, 5],
            });
        });
    }

    /// Changes `config.yaml`, which is kept as JSON since that is YAML too.
    pub fn configure(&self, change: impl FnOnce(&mut Value)) {
        let path = self.home.join("config.yaml");
        let mut config = fs::read_to_string(&path).map_or(json!({}), |text| serde_json::from_str(&text).unwrap());
        change(&mut config);
        fs::write(path, format!("{config:#}")).unwrap();
    }

    /// The whole environment of a program under test. No key or proxy of the developer's is in it.
    pub fn env(&self) -> Vec<(&'static str, OsString)> {
        let kept = ["SYSTEMROOT", "TEMP"].into_iter().filter_map(|name| Some((name, std::env::var_os(name)?)));
        // Not the whole of `PATH`, which may have the developer's pi on it.
        let git_dir = std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
            .filter(|dir| ["git", "git.exe"].iter().any(|name| dir.join(name).is_file()))
            .min_by_key(|dir| dir.join("pi").exists());
        let kept = kept.chain(git_dir.map(|dir| ("PATH", dir.into())));
        let own = [("HOME", &self.root), ("PLENUM_HOME", &self.home), ("PI_CODING_AGENT_DIR", &self.root.join("pi"))];
        kept.chain(own.map(|(name, path)| (name, path.into()))).collect()
    }

    /// The commands that the window calls, in this process.
    pub fn app(&self) -> App {
        App::new(Home::at(self.home.clone(), Some(self.root.join("pi"))))
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_plenum"));
        command.args(args).env_clear().envs(self.env()).current_dir(&self.project).kill_on_drop(true);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub async fn run(&self, args: &[&str]) -> Outcome {
        self.command(args).output().await.unwrap().into()
    }

    /// What a command that succeeds prints with `--json`.
    pub async fn json(&self, args: &[&str]) -> Value {
        self.run(&[args, &["--json"]].concat()).await.exits(0).json()
    }

    pub fn meetings(&self) -> Vec<PathBuf> {
        let mut dirs: Vec<PathBuf> = fs::read_dir(self.project.join(".pi-meetings"))
            .into_iter()
            .flatten()
            .map(|item| item.unwrap().path())
            .collect();
        dirs.sort();
        dirs
    }

    /// The project's only meeting.
    #[track_caller]
    pub fn meeting(&self) -> PathBuf {
        let [dir] = self.meetings().try_into().unwrap();
        dir
    }

    /// Writes a file of the project, and returns its path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.project.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn git(&self, args: &[&str]) {
        let mut git = std::process::Command::new("git");
        git.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]).args(args).current_dir(&self.project);
        Outcome::from(git.env_clear().envs(self.env()).output().unwrap()).exits(0);
    }

    /// Copies the meetings of a folder of `tests/meetings` into the project.
    pub fn add_sample(&self, name: &str) {
        copy_dir(&sample(name), &self.project);
    }
}

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/meetings").join(name)
}

#[track_caller]
pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(&path).unwrap_or_else(|cause| panic!("{}: {cause}", path.as_ref().display()))
}

pub fn files_under(dir: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = walkdir::WalkDir::new(dir).into_iter().map(Result::unwrap).filter(|item| item.file_type().is_file());
    files.map(|item| (item.path().strip_prefix(dir).unwrap().to_owned(), fs::read(item.path()).unwrap())).collect()
}

pub fn copy_dir(from: &Path, to: &Path) {
    for (name, bytes) in files_under(from) {
        fs::create_dir_all(to.join(&name).parent().unwrap()).unwrap();
        fs::write(to.join(name), bytes).unwrap();
    }
}
