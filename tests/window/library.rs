//! Past meetings, pi-brainstorm's among them, and meetings that something else is running.

use std::fs;

use crate::{
    meetings::{TOPIC, started},
    support::{Call, Gate, Reply, Sandbox, Server, copy_dir, files_under, sample},
    window::{ENTER, Window, ctrl},
};

const HIGHLIGHTED: &str = "[...CSS.highlights.get('found')]";

/// Makes each sample a project of its own, and opens the window on the folder above them.
async fn open_samples(sandbox: &Sandbox, names: &[&str]) -> Window {
    let parent = sandbox.root.join("work");
    names.iter().for_each(|name| copy_dir(&sample(name), &parent.join(name)));
    Window::open_with(sandbox, &parent, "en_US.UTF-8").await
}

#[tokio::test]
async fn pi_brainstorm_folders_show_every_entry_and_absence() {
    // The project, then its entries and its absences.
    let expected = [
        ("v0.5.0-brainstorm", 13, 0),
        ("v0.4.1-brainstorm", 12, 0),
        ("v0.5.0-debate", 12, 0),
        ("v0.5.0-lab", 13, 0),
        ("v0.5.0-odd-names", 13, 0),
        ("damaged-duplicate-ids", 13, 0),
        ("interrupted-round-2", 7, 0),
        ("v0.5.0-failure", 11, 2),
        ("damaged-torn-index", 7, 0),
    ];
    let sandbox = Sandbox::empty();
    let window = open_samples(&sandbox, &expected.map(|(name, ..)| name)).await;
    window.counts(".meeting-row", "from pi", expected.len()).await;
    for (project, entries, absences) in expected {
        window.choose(project).await;
        window.sees("main header", project).await;
        window.press("Board").await;
        window.counts(":is(article.entry, .board .aside)", "", entries).await;
        window.counts("article", "Did not respond", absences).await;
    }
    window.sees("[role=alert]", "could not be read").await;

    window.press("Filter").await;
    window.click("//label[contains(., 'Had failures')]").await;
    window.counts(".meeting-row", "", 1).await;
    window.choose("v0.5.0-failure").await;
    window.sees("main header", "v0.5.0-failure").await;
    window.press("Board").await;
    window.sees("[role=note]", "GPT-Critic failed two rounds in a row").await;
}

#[tokio::test]
async fn odd_and_empty_meetings_say_what_they_are() {
    let sandbox = Sandbox::empty();
    let window = open_samples(&sandbox, &["windows-in-the-wild"]).await;
    window.choose("导出报表卡顿").await;
    window.press("Board").await;
    window.counts(":is(article.entry, .board .aside)", "", 7).await;
    window.sees("[role=note]", "MiniMax").await;
    window.choose("安装包太大").await;
    window.sees("main", "Nobody has written anything").await;
}

#[tokio::test]
async fn concluding_a_pi_meeting_adds_two_files_and_changes_none() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM"]);
    sandbox.add_sample("interrupted-round-2");
    let before = files_under(&sandbox.meeting());
    let window = Window::open(&sandbox).await;
    window.choose("from pi").await;
    window.press("Draft a conclusion").await;
    window.press("Confirm conclusion").await;
    window.sees(".meeting-row", "Concluded").await;

    let mut after = files_under(&sandbox.meeting());
    for added in ["conclusion.draft.md", "conclusion.md"] {
        assert!(after.remove(std::path::Path::new(added)).is_some(), "{added}");
    }
    assert_eq!(after, before);
}

#[tokio::test]
async fn a_search_hit_opens_at_the_highlighted_words() {
    let server = Server::start(|call| {
        let filler = "Nothing to see here.\n\n".repeat(80);
        if call.is("glm", 1) {
            Reply::text(format!("{filler}先清理缓存再上线。\n\n{filler}Mind the deployment."))
        } else {
            call.usual()
        }
    })
    .await;
    let (_sandbox, window) = started("Brainstorm", &server).await;
    window.sees(".dock", "Round 1 is done").await;
    let in_view = format!(
        "{HIGHLIGHTED}.some((range) => range.getBoundingClientRect().top > 0 && range.getBoundingClientRect().bottom < innerHeight)"
    );

    window.press("New meeting").await;
    window.keys(&ctrl("k")).await;
    window.write("Search all meetings", "缓存").await;
    window.sees("dialog mark", "缓存").await;
    window.keys(ENTER).await;
    window.holds(&format!("{HIGHLIGHTED}.map(String).join() === '缓存' && {in_view}")).await;

    window.keys(&ctrl("f")).await;
    window.write("Find in this meeting", &ctrl("a")).await;
    // An Enter that comes before the results must not open a hit of the earlier text.
    let hasty = "document.execCommand('insertText', false, 'deploy');
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }))";
    window.sees("dialog mark", "缓存").await;
    window.run(hasty).await;
    window.holds(&format!("{HIGHLIGHTED}.map(String).join() === 'deploy' && {in_view}")).await;
}

#[tokio::test]
async fn a_meeting_run_in_the_terminal_appears_and_grows() {
    let gate = Gate::closed();
    let slow = gate.clone();
    let server =
        Server::start(move |call| if call.is("glm", 1) { call.usual().after(&slow) } else { call.usual() }).await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM"]);
    let window = Window::open(&sandbox).await;
    window.sees("nav", "No meetings yet").await;

    let mut terminal = sandbox.command(&["brainstorm", TOPIC]).spawn().unwrap();
    window.sees("nav h2", "Running").await;
    window.choose(TOPIC).await;
    window.sees("article", "Gist 1 of gpt").await;
    window.sees(".dock", "Another window or terminal is running this meeting").await;
    gate.open();
    window.sees("article", "Gist 1 of glm").await;
    assert!(terminal.wait().await.unwrap().success());
    window.press("Continue").await;
    window.sees("article", "Gist 2 of glm").await;
}

#[tokio::test]
async fn a_meeting_goes_to_the_trash_and_a_missing_project_is_forgotten() {
    let sandbox = Sandbox::empty();
    let window = open_samples(&sandbox, &["v0.5.0-debate", "v0.5.0-lab"]).await;
    window.choose("v0.5.0-debate").await;
    window.press("More actions").await;
    window.press("Move to trash…").await;
    window.press("Move to trash").await;
    window.counts(".meeting-row", "", 1).await;
    assert!(!files_under(&sandbox.root.join(".local/share/Trash")).is_empty());

    fs::remove_dir_all(sandbox.root.join("work/v0.5.0-lab")).unwrap();
    window.press("Projects").await;
    window.sees("main li", "Missing").await;
    window.click("//li[contains(., 'Missing')]/button").await;
    window.counts("main li", "v0.5.0-lab", 0).await;
}

#[tokio::test]
async fn every_round_of_a_long_meeting_reaches_the_board() {
    let sandbox = Sandbox::empty();
    for round in 1..=23 {
        sandbox.write(
            &format!(".pi-meetings/long/entries/{round:04}-ada-round_{round}.md"),
            format!("# Ada (Round {round}): Gist.\n\nText."),
        );
    }
    let window = Window::open(&sandbox).await;
    window.choose("long").await;
    window.counts("article.entry", "Gist.", 23).await;
}

#[tokio::test]
async fn a_title_that_cannot_be_saved_stays_in_its_dialog() {
    let sandbox = Sandbox::empty();
    sandbox.add_sample("v0.5.0-debate");
    let obstacle = sandbox.home.join("annex");
    fs::write(&obstacle, "A file where the folder belongs.").unwrap();
    let window = Window::open(&sandbox).await;
    window.choose("from pi").await;
    window.press("More actions").await;
    window.press("Rename…").await;
    window.keys(&format!("The queue{ENTER}")).await;
    window.sees("dialog [role=alert]", "Cannot create").await;
    fs::remove_file(obstacle).unwrap();
    window.press("Save").await;
    window.sees(".meeting-row", "The queue").await;
}
