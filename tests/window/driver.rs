//! `WebKitWebDriver`, and the `plenum-desktop` that it starts.

use std::{
    env,
    ffi::OsString,
    net::{TcpListener, TcpStream},
    os::unix::process::CommandExt,
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::json;
use tokio::{
    sync::{Mutex, MutexGuard},
    time::timeout,
};

use crate::support::{Sandbox, eventually};

/// Windows on one display would take the keyboard from each other.
static DISPLAY: Mutex<()> = Mutex::const_new(());

pub struct Driver {
    env: Vec<(&'static str, OsString)>,
    process: Option<Child>,
    _display: MutexGuard<'static, ()>,
}

impl Driver {
    pub async fn new(sandbox: &Sandbox, language: &str) -> Self {
        assert!(env::var_os("DISPLAY").is_some(), "there is no display: run the tests under xvfb-run");
        let inherited = ["DISPLAY", "XAUTHORITY"].into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
        let own = [
            ("TAURI_WEBVIEW_AUTOMATION", "true"),
            ("LANG", language),
            // The developer's own desktop session is left out of it.
            ("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
            ("NO_AT_BRIDGE", "1"),
        ];
        let env = inherited.chain(sandbox.env()).chain(own.map(|(name, value)| (name, value.into())));
        Self { env: env.collect(), process: None, _display: DISPLAY.lock().await }
    }

    pub async fn launch(&mut self, dir: Option<&Path>) -> Client {
        self.launch_program("plenum-desktop", dir).await
    }

    /// `program` is a path within the build's folder.
    pub async fn launch_program(&mut self, program: &str, dir: Option<&Path>) -> Client {
        let binary = Path::new(env!("CARGO_BIN_EXE_plenum")).with_file_name(program);
        assert!(binary.exists(), "{} is not built: run `cargo build --workspace`", binary.display());
        let options = json!({ "binary": binary, "args": dir.as_slice() });
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities([("webkitgtk:browserOptions".to_owned(), options)].into_iter().collect());
        let address = self.listen().await;
        // The driver waits for ever on a program that has exited.
        timeout(Duration::from_secs(60), builder.connect(&address)).await.expect("the window never opened").unwrap()
    }

    async fn listen(&mut self) -> String {
        self.stop();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        // The sandbox's own `PATH` is too short to find it.
        let path = env::var_os("PATH").unwrap_or_default();
        let program = env::split_paths(&path).map(|dir| dir.join("WebKitWebDriver")).find(|file| file.is_file());
        let process = Command::new(program.expect("WebKitWebDriver is not installed"))
            .arg(format!("--port={}", address.port()))
            .env_clear()
            .envs(self.env.clone())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn();
        self.process = Some(process.unwrap());
        eventually("the driver listens", || TcpStream::connect(address).is_ok()).await;
        format!("http://{address}")
    }

    /// Ends the whole group, so that a failed test leaves no window behind.
    fn stop(&mut self) {
        let Some(mut process) = self.process.take() else { return };
        Command::new("sh").args(["-c", &format!("kill -KILL -{}", process.id())]).status().ok();
        process.wait().ok();
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        self.stop();
    }
}
