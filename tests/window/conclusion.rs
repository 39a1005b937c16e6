//! Editing, revising and confirming the draft.

use std::fs;

use serde_json::json;

use crate::{
    meetings::started,
    support::{Call, Gate, Reply, Server, Task, read},
    window::{ENTER, ESCAPE, Window},
};

const EDITOR: &str = "The draft, in Markdown";

async fn edit_the_draft(window: &Window, addition: &str) {
    window.sees(".conclusion", "Stay on Postgres.").await;
    window.press("Edit").await;
    window.write(EDITOR, addition).await;
    window.sees(".conclusion .prose", addition.trim()).await;
}

#[tokio::test]
async fn confirming_writes_the_unsaved_edit_even_after_a_restart() {
    let server = Server::start(Call::usual).await;
    let (sandbox, window) = started("Debate", &server).await;
    edit_the_draft(&window, " Revisit in March. ").await;
    let on_screen = window.value(EDITOR).await;

    let window = window.restart(&sandbox, "Revisit in March. ").await;
    assert_eq!(window.value(EDITOR).await, on_screen);
    window.press("Confirm conclusion").await;
    window.sees(".conclusion", "Confirmed").await;
    assert_eq!(read(sandbox.meeting().join("conclusion.md")).trim(), on_screen.trim());
}

#[tokio::test]
async fn a_draft_changed_elsewhere_does_not_cost_the_edit() {
    let server = Server::start(Call::usual).await;
    let (sandbox, window) = started("Debate", &server).await;
    edit_the_draft(&window, " Revisit in March. ").await;
    fs::write(sandbox.meeting().join("conclusion.draft.md"), "Changed in an editor.\n").unwrap();

    window.sees("[role=alert]", "The draft changed while you were editing.").await;
    window.sees(".conclusion .prose", "Changed in an editor.").await;
    window.press("Keep my edit").await;
    window.press("Confirm conclusion").await;
    window.sees(".conclusion", "Confirmed").await;
    assert!(read(sandbox.meeting().join("conclusion.md")).contains("Revisit in March."));
}

#[tokio::test]
async fn the_facilitator_revises_on_request() {
    let server = Server::start(|call| {
        let is_revision = call.task == Task::Conclusion && call.prompt.contains("Name an owner");
        if is_revision { Reply::json(call.conclusion("Ada owns the queue.")) } else { call.usual() }
    })
    .await;
    let (sandbox, window) = started("Debate", &server).await;
    window.write("Ask for a change to the draft…", &format!("Name an owner{ENTER}")).await;
    window.sees(".conclusion", "Ada owns the queue.").await;
    assert!(!sandbox.meeting().join("conclusion.md").exists());
}

#[tokio::test]
async fn an_edit_is_confirmed_with_the_flag_that_its_preview_shows() {
    let server = Server::start(Call::usual).await;
    let (sandbox, window) = started("Debate", &server).await;
    window.sees(".conclusion .status", "1 of 1 point").await;
    window.press("Edit").await;
    window.write(EDITOR, &format!("## Mine{ENTER}{ENTER}Buy a bigger server.{ENTER}{ENTER}")).await;
    window.sees(".conclusion .prose p", "Buy a bigger server. ⚠ No quote found").await;
    window.sees(".conclusion .status", "1 of 2 points").await;
    let seen = window.copied_by("Copy as Markdown").await;
    window.press("Confirm conclusion").await;
    window.sees(".conclusion", "Confirmed").await;
    assert!(seen.contains("Buy a bigger server. ⚠ *No quote found*"));
    assert_eq!(read(sandbox.meeting().join("conclusion.md")).trim(), seen.trim());
}

#[tokio::test]
async fn a_draft_changed_while_the_window_was_closed_is_not_overwritten() {
    let server = Server::start(Call::usual).await;
    let (sandbox, window) = started("Debate", &server).await;
    edit_the_draft(&window, " Revisit in March. ").await;
    let draft = sandbox.meeting().join("conclusion.draft.md");
    let edit_outside = || fs::write(&draft, "Changed in an editor.\n").unwrap();
    let window = window.restart_around(&sandbox, "Revisit in March. ", edit_outside).await;

    window.sees("[role=alert]", "The draft changed while you were editing.").await;
    assert!(window.value(EDITOR).await.contains("Revisit in March."));
    window.counts("button:disabled", "Save edit", 1).await;
    window.counts("button:disabled", "Confirm conclusion", 1).await;
    assert_eq!(read(&draft), "Changed in an editor.\n");
}

#[tokio::test]
async fn sign_off_stands_beside_the_draft_and_reopening_keeps_the_earlier_version() {
    let server = Server::start(|call| match call.task {
        Task::SignOff if call.model == "glm" => Reply::json(json!({ "reason": "Nobody owns it.", "endorse": false })),
        _ => call.usual(),
    })
    .await;
    let (_sandbox, window) = started("Debate", &server).await;
    window.press("Ask for sign-off").await;
    window.sees(".sign-off", "1 of 2 endorses, 1 objects").await;
    window.sees(".signature:has(.bad)", "Nobody owns it.").await;
    window.click("//section[@aria-label='Sign-off']//button[contains(., 'GLM')]").await;
    window.sees("aside", "The view of glm in round 2").await;
    window.keys(ESCAPE).await;

    window.press("Confirm conclusion").await;
    window.press("Reopen").await;
    window.sees(".conclusion .status", "Draft").await;
    edit_the_draft(&window, " Revisit in March. ").await;
    window.press("Save edit").await;
    window.counts(".conclusion textarea", "", 0).await;
    window.sees(".sign-off", "The text has changed since they read it.").await;
    window.holds("document.querySelector('.votes').textContent.includes('1 of 2 endorsed an earlier wording')").await;
    window.counts(".sign-off .good", "", 0).await;
    assert!(window.copied_by("Copy as a task").await.contains("Revisit in March."));
    window.press("Earlier versions").await;
    window.click("//*[@role='menuitem'][contains(., 'Version 1')]").await;
    window.sees("aside", "Stay on Postgres.").await;
    window.counts("aside", "Revisit in March.", 0).await;
}

#[tokio::test]
async fn a_revision_gives_way_to_an_edit_made_elsewhere_meanwhile() {
    let gate = Gate::closed();
    let revision = gate.clone();
    let server = Server::start(move |call| {
        let is_revision = call.task == Task::Conclusion && call.prompt.contains("Name an owner");
        if is_revision { Reply::json(call.conclusion("GLM owns the queue.")).after(&revision) } else { call.usual() }
    })
    .await;
    let (sandbox, window) = started("Debate", &server).await;
    window.write("Ask for a change to the draft…", &format!("Name an owner{ENTER}")).await;
    window.sees(".status", "Waiting ·").await;
    let draft = sandbox.meeting().join("conclusion.draft.md");
    fs::write(&draft, "Changed in an editor.\n").unwrap();
    gate.open();

    window.sees("[role=alert]", "A new draft was set aside.").await;
    window.press("Read the new draft").await;
    window.sees("aside", "GLM owns the queue.").await;
    assert_eq!(read(&draft), "Changed in an editor.\n");
}
