//! Whether memory comes back after many meetings at once. They run in a process of their own, apart from the server.

use std::{env, path::Path, process, time::Duration};

use futures::future;
use plenum_api::{Home, app::App};

use crate::{measure::*, support::*};

pub const PROJECT_VARIABLE: &str = "PLENUM_BENCH_PROJECT";

pub async fn run() {
    let server = Server::start(|call| match call.fault() {
        None if matches!(call.task, Task::Turn(_)) => Reply::text("Some words. ".repeat(300) + &call.usual().text),
        fault => fault.unwrap_or_else(|| call.usual()),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]);
    let mut child = tokio::process::Command::new(env::current_exe().unwrap());
    child.env_clear().envs(sandbox.env()).env(PROJECT_VARIABLE, &sandbox.project);
    assert!(child.status().await.unwrap().success());
}

pub async fn hold_meetings(project: &Path) {
    let app = App::new(Home::from_env().unwrap());
    let allocated = || allocated_mib(process::id());
    let (mut after_each, mut peak) = (Vec::new(), 0.0_f64);
    for (wave, meetings) in [1, 20, 20, 20, 20, 20].into_iter().enumerate() {
        let topics = (0..meetings).map(|number| format!("Question {wave}.{number}?"));
        let held = future::join_all(topics.map(|topic| hold_brainstorm(&app, project, topic)));
        peak = peak.max(with_peak(allocated, held).await.1);
        // Memory goes back once no meeting has run for 13 seconds.
        tokio::time::sleep(Duration::from_secs(15)).await;
        after_each.push(format!("{:.1}", allocated()));
    }
    let baseline = format!("after one meeting {}, at the peak {peak:.0}", after_each[0]);
    figure("MiB after each 20 meetings of 8, a third failing", &baseline, after_each[1..].join(", "));
}
