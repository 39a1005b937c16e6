//! axe-core on each screen and dialog: light in a wide window, and dark in the narrowest.

use std::{fs, path::Path};

use serde_json::json;

use crate::{
    meetings::TOPIC,
    support::{Call, Gate, Reply, Sandbox, Server, Task, read},
    window::{ENTER, ESCAPE, Window, ctrl},
};

/// Every rule, best practices included. Only the order of the headings that a model wrote is let pass.
const AXE: &str =
    "return axe.run({ preload: false, elementRef: true, resultTypes: ['violations'] }).then((results) => {
    const sawContrast = [...results.passes, ...results.violations].some(({ id }) => id === 'color-contrast');
    const found = results.violations.flatMap(({ id, nodes }) => nodes
        .filter(({ element }) => id !== 'heading-order' || !element.closest('.prose'))
        .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`));
    return sawContrast ? found : [...found, 'no contrast was measured'];
})";

/// Gathers what axe finds, so that one run reports on every screen.
struct Audit {
    window: Window,
    is_dark: bool,
    violations: Vec<String>,
}

impl Audit {
    async fn open(sandbox: &Sandbox, is_dark: bool) -> Self {
        if is_dark {
            let settings = sandbox.root.join(".config/gtk-3.0");
            fs::create_dir_all(&settings).unwrap();
            fs::write(
                settings.join("settings.ini"),
                "[Settings]\ngtk-theme-name=Adwaita-dark\ngtk-application-prefer-dark-theme=true\n",
            )
            .unwrap();
            let size = json!({ "width": 900, "height": 640, "x": 0, "y": 0, "prev_x": 0, "prev_y": 0,
                "maximized": false, "visible": true, "decorated": true, "fullscreen": false });
            fs::create_dir_all(sandbox.home.join("window")).unwrap();
            fs::write(sandbox.home.join("window/state.json"), json!({ "main": size }).to_string()).unwrap();
        }
        let window = Window::open(sandbox).await;
        window.sees("main h1", "").await;
        window.holds(&format!("matchMedia('(prefers-color-scheme: dark)').matches === {is_dark}")).await;
        window.run(&read(Path::new(env!("CARGO_MANIFEST_DIR")).join("ui/node_modules/axe-core/axe.min.js"))).await;
        Self { window, is_dark, violations: Vec::new() }
    }

    /// Waits for the words, which then name the screen in the report.
    async fn check(&mut self, selector: &str, words: &str) {
        self.window.sees(selector, words).await;
        self.window.picture(&format!("{} {words} {selector}", if self.is_dark { "dark" } else { "light" })).await;
        let found: Vec<String> = serde_json::from_value(self.window.run(AXE).await).unwrap();
        self.violations.extend(found.into_iter().map(|violation| format!("{words:?}: {violation}")));
    }

    async fn after(&mut self, button: &str, selector: &str, words: &str) {
        self.window.press(button).await;
        self.check(selector, words).await;
    }

    /// A dialog or a menu, which Escape then closes.
    async fn popup(&mut self, words: &str) {
        self.check("dialog, [role=menu]", words).await;
        self.window.keys(ESCAPE).await;
        self.window.counts("dialog, [role=menu]", "", 0).await;
    }

    async fn popup_of(&mut self, button: &str, words: &str) {
        self.window.press(button).await;
        self.popup(words).await;
    }

    fn finish(self) {
        assert!(self.violations.is_empty(), "{}", self.violations.join("\n\n"));
    }
}

async fn set_up(is_dark: bool) {
    let sandbox = Sandbox::empty();
    let mut audit = Audit::open(&sandbox, is_dark).await;
    audit.check("main", "Connect a model to begin").await;
    audit.popup_of("Connect a model", "Paste an API key").await;
    audit.window.look_up("").await;
    audit.popup("Zoom in").await;
    audit.window.press("Filter").await;
    audit.after("Projects", "main", "shop-api").await;
    audit.window.press("Team").await;
    audit.window.click("//input[@aria-label='GLM takes part']").await;
    audit.after("Edit role: GPT", "main", "Debate persona").await;
    audit.popup_of("Copy team", "Team name").await;
    audit.popup_of("Import from pi…", "There are no agents").await;
    audit.after("Providers", "main", "Local servers").await;
    audit.popup_of("Add an address…", "Requests at a time").await;
    audit.after("Prompts", "main", "Variables").await;
    audit.window.command("Settings").await;
    audit.check("main", "Commonly").await;
    audit.window.quit().await;
    audit.popup("Quit without saving?").await;
    audit.finish();
}

async fn meeting(is_dark: bool) {
    let gate = Gate::closed();
    let end = gate.clone();
    let server = Server::start(move |call: &Call| match (call.model.as_str(), call.task) {
        ("kimi", Task::Turn(_)) => Reply::error(503, "overloaded", "The model is overloaded"),
        ("glm", Task::Turn(1)) => call.usual().ending_after(&end),
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM", "Kimi"]);
    let mut audit = Audit::open(&sandbox, is_dark).await;
    audit.check(".needs", "turns at a time").await;
    let mut random = fastrand::Rng::with_seed(3);
    let token = format!("ghp_{}", (0..36).map(|_| random.alphanumeric()).collect::<String>());
    audit.window.attach(&[&sandbox.write("deploy.sh", format!("curl -u {token}"))]).await;
    audit.check(".banner", "deploy.sh").await;
    audit.window.start_meeting("Lab", &token).await;
    audit.popup("seems to hold a credential").await;
    audit.window.replace("Topic", TOPIC).await;
    audit.popup_of("Enter prices…", "desk/gpt").await;
    audit.window.press("Start").await;
    audit.check("article", "The view of glm").await;
    gate.open();
    audit.window.press("Continue").await;
    audit.window.sees(".dock", "Round 2 is done").await;
    audit.window.write("Feedback", "@GL").await;
    audit.check("[role=option]", "GLM").await;
    audit.window.keys(&format!("{ENTER}How long?{ENTER}")).await;
    audit.check(".follow-up", "The answer of glm").await;
    audit.popup_of("Change model: Kimi", "large").await;
    audit.popup_of("More actions", "Rename").await;
    for (command, words) in [("Branch…", "Go on after"), ("Rename…", "Rename this"), ("Move to trash…", "can restore")]
    {
        audit.window.command(command).await;
        audit.popup(words).await;
    }
    audit.window.command("Change the budget…").await;
    audit.popup("This meeting’s budget").await;
    audit.window.command("Side by side: Round 1").await;
    audit.check("aside", "3 failed attempts").await;
    audit.after("Findings", ".ledger", "The claim of round 1").await;
    audit.after("Argument map", ".map", "The risk of round 1").await;
    audit.window.click("//button[@data-finding]").await;
    audit.check(".detail", "").await;
    audit.after("Positions", ".positions", "Stay on Postgres").await;
    audit.after("Participants", ".participants", "The view of gpt").await;
    audit.after("Models and cost", "tfoot", "Whole meeting").await;
    audit.after("Transcript", ".document", "The view of gpt in round 2").await;
    audit.after("Conclusion", ".empty", "No conclusion yet").await;
    audit.window.press("Conclude").await;
    audit.after("Ask for sign-off", ".sign-off", "3 of 3").await;
    audit.window.click("//summary[contains(., 'The quoted words')]").await;
    audit.check(".cited details", "in full").await;
    audit.window.click("//a[.='GLM · Round 2']").await;
    audit.after("Edit", ".dock", "Discard edit").await;
    audit.window.keys(&ctrl("k")).await;
    audit.window.write("Search all meetings", "view").await;
    audit.popup("The view of").await;
    audit.window.command("Open the sample meeting").await;
    audit.check(".dock", "Model-written sample").await;

    audit.window.press("Team").await;
    audit.popup_of("Reset team", "Cancel").await;
    audit.window.press("Providers").await;
    audit.window.press("More actions: desk").await;
    audit.popup_of("Remove provider", "Cancel").await;
    audit.finish();
}

#[tokio::test]
async fn the_set_up_screens_in_light() {
    set_up(false).await;
}

#[tokio::test]
async fn the_set_up_screens_in_dark() {
    set_up(true).await;
}

#[tokio::test]
async fn a_meetings_screens_in_light() {
    meeting(false).await;
}

#[tokio::test]
async fn a_meetings_screens_in_dark() {
    meeting(true).await;
}
