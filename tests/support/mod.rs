//! What the terminal's tests, the window's tests and the benchmarks share.

// Each of them uses a different part.
#![allow(dead_code, unused_imports)]

mod call;
mod files;
mod sandbox;
mod server;
mod wire;

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use plenum_api::{
    app::App,
    protocol::{Action, Stage},
    view::StartRequest,
};

pub use call::{Call, Task};
pub use files::{pdf, private_key};
pub use sandbox::{Outcome, Sandbox, copy_dir, files_under, read, sample};
pub use server::{Gate, Reply, Server};

/// Waits for something to become true, however loaded the machine is.
pub async fn eventually(what: &str, mut check: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !check() {
        assert!(Instant::now() < deadline, "never happened: {what}");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

/// Takes a brainstorm to its draft in this process, as a user would who always clicks Continue.
pub async fn hold_brainstorm(app: &App, project: &Path, topic: String) -> PathBuf {
    let request = StartRequest { project: project.to_str().unwrap().to_owned(), topic, ..StartRequest::default() };
    let dir = app.start(request).await.unwrap();
    loop {
        eventually("the meeting waits", || !app.running().contains(&dir)).await;
        if app.view(&dir).unwrap().card.stage == Stage::Draft {
            return dir;
        }
        app.act(&dir, Action::Continue).await.unwrap();
    }
}
