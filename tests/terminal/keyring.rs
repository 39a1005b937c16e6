//! Keys in a real Secret Service: GNOME's keyring, on a bus of the test's own.
#![cfg(target_os = "linux")]

use std::{fs, process::Stdio};

use tokio::{
    io::AsyncWriteExt,
    process::{Child, Command},
};

use crate::{TOPIC, support::*};

const BUS: &str = "DBUS_SESSION_BUS_ADDRESS";

async fn start_with_input(command: &mut Command, input: &str) -> Child {
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).await.unwrap();
    child
}

/// The bus's address, and the two daemons, which end when dropped.
async fn secret_service(sandbox: &Sandbox) -> (String, [Child; 2]) {
    let (socket, settings) = (sandbox.root.join("bus"), sandbox.root.join("bus.conf"));
    let address = format!("unix:path={}", socket.display());
    // With no folder of services, so that the bus starts nothing by itself.
    let policy = r#"<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>"#;
    fs::write(&settings, format!("<busconfig><listen>{address}</listen>{policy}</busconfig>")).unwrap();
    let program = |name: &str, args: &[&str]| {
        let mut command = Command::new(name);
        command.args(args).env_clear().envs(sandbox.env()).env(BUS, &address).env("XDG_RUNTIME_DIR", &sandbox.root);
        command.env("PATH", std::env::var_os("PATH").unwrap()).stdout(Stdio::null()).stderr(Stdio::null());
        command.kill_on_drop(true);
        command
    };
    let bus = program("dbus-daemon", &["--nofork", "--config-file", settings.to_str().unwrap()]).spawn().unwrap();
    eventually("the bus listens", || socket.exists()).await;
    let mut keyring = program("gnome-keyring-daemon", &["--foreground", "--unlock", "--components=secrets"]);
    let keyring = start_with_input(&mut keyring, "open sesame").await;
    let ping = ["--print-reply", "--dest=org.freedesktop.secrets", "/", "org.freedesktop.DBus.Peer.Ping"];
    eventually("the keyring answers", || program("dbus-send", &ping).as_std_mut().status().unwrap().success()).await;
    (address, [bus, keyring])
}

#[tokio::test]
#[ignore = "needs the keyring that scripts/test installs"]
async fn a_key_in_the_keyring_is_masked_and_one_replaced_by_another_plenum_is_used_from_the_next_turn() {
    let gate = Gate::closed();
    let held = gate.clone();
    let server = Server::start(move |call| call.usual().after(&held)).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    let (bus, _daemons) = secret_service(&sandbox).await;
    let enter = async |key: &str| {
        let child = start_with_input(sandbox.command(&["key", "desk"]).env(BUS, &bus), key).await;
        Outcome::from(child.wait_with_output().await.unwrap()).exits(0);
        assert!(!read(sandbox.home.join("keys.json")).contains(key));
    };
    enter("the-first-one").await;
    sandbox.write("notes.md", "Mine is the-first-one.");
    let running = sandbox.command(&["brainstorm", TOPIC, "--attach", "notes.md"]).env(BUS, &bus).spawn().unwrap();
    eventually("both are asked", || server.calls().len() == 2).await;
    enter("the-second-one").await;
    gate.open();
    Outcome::from(running.wait_with_output().await.unwrap()).exits(0);
    let calls = server.calls();
    assert!(calls[0].prompt.contains("Mine is [masked]."));
    let used: Vec<_> = calls.iter().map(|call| &call.headers["authorization"]).collect();
    assert_eq!(used, ["Bearer the-first-one", "Bearer the-first-one", "Bearer the-second-one"]);
}
