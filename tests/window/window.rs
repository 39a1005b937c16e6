//! What a user does in the window. Every step waits until the page allows it.

use std::{
    fmt::Debug,
    fs,
    path::Path,
    time::{Duration, Instant},
};

use fantoccini::{Client, Locator, elements::Element};
use serde_json::{Value, json};

use crate::{
    driver::Driver,
    support::{Sandbox, eventually},
};

pub const ENTER: &str = "\u{e007}";
pub const ARROW_DOWN: &str = "\u{e015}";
pub const ARROW_RIGHT: &str = "\u{e014}";
pub const ESCAPE: &str = "\u{e00c}";

pub const TAB: &str = "\u{e004}";
const SHIFT: &str = "\u{e008}";

/// The driver holds Ctrl until the end of the call.
pub fn ctrl(key: &str) -> String {
    format!("\u{e009}{key}")
}

pub struct Window {
    client: Client,
    driver: Driver,
}

impl Window {
    /// In English, with the sandbox's project as DIR.
    pub async fn open(sandbox: &Sandbox) -> Self {
        Self::open_with(sandbox, &sandbox.project, "en_US.UTF-8").await
    }

    pub async fn open_with(sandbox: &Sandbox, dir: &Path, language: &str) -> Self {
        let mut driver = Driver::new(sandbox, language).await;
        Self { client: driver.launch(Some(dir)).await, driver }
    }

    /// Ends the program once `typed` has reached its storage on disk, and starts it with no DIR.
    pub async fn restart(self, sandbox: &Sandbox, typed: &str) -> Self {
        self.restart_around(sandbox, typed, || ()).await
    }

    pub async fn restart_around(mut self, sandbox: &Sandbox, typed: &str, while_closed: impl FnOnce()) -> Self {
        let wide: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let is_stored = || {
            let files = walkdir::WalkDir::new(sandbox.home.join("webview")).into_iter().flatten();
            let mut contents = files.filter_map(|file| fs::read(file.path()).ok());
            contents.any(|bytes| bytes.windows(wide.len()).any(|part| part == wide))
        };
        eventually("the text is stored under PLENUM_HOME", is_stored).await;
        self.client.close().await.unwrap();
        while_closed();
        Self { client: self.driver.launch(None).await, driver: self.driver }
    }

    /// Starts the program again after it has quit.
    pub async fn reopen(mut self) -> Self {
        Self { client: self.driver.launch(None).await, driver: self.driver }
    }

    /// Types into the palette, and leaves it open.
    pub async fn look_up(&self, words: &str) {
        self.sees("main h1", "").await;
        self.keys(&ctrl(&format!("{SHIFT}P"))).await;
        self.sees("dialog", "commands").await;
        if !words.is_empty() {
            self.write("Commands", words).await;
        }
    }

    /// Runs the command of that name from the palette.
    pub async fn command(&self, name: &str) {
        self.look_up(name).await;
        self.sees("[role=option][aria-selected=true]", name).await;
        self.keys(ENTER).await;
        self.counts("[aria-label=Commands]", "", 0).await;
    }

    /// Asks for the command that closes the window, whose own answer may never come.
    pub async fn quit(&self) {
        self.run("setTimeout(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'q', ctrlKey: true })), 100)")
            .await;
    }

    pub async fn start_meeting(&self, kind: &str, topic: &str) {
        self.write("Topic", topic).await;
        self.click(&format!("//label[strong='{kind}']")).await;
        self.press("Start").await;
    }

    /// Presses the button of that name. In an open dialog, only its own buttons count.
    pub async fn press(&self, name: &str) {
        let reachable = "not(@disabled) and (ancestor::dialog or not(//dialog))";
        self.click(&format!("//button[{reachable}][normalize-space()='{name}' or @aria-label='{name}']")).await;
    }

    /// Opens the meeting whose row in the list holds these words, once the list is complete.
    pub async fn choose(&self, words: &str) {
        self.click(&format!("//nav[@aria-busy='false']//button[contains(., '{words}')]")).await;
        self.sees("nav button[aria-current=page]", words).await;
    }

    pub async fn select(&self, label: &str, option: &str) {
        self.click(&format!("//select[@aria-label='{label}']/option[.='{option}']")).await;
    }

    pub async fn replace(&self, label: &str, keys: &str) {
        self.write(label, &ctrl("a")).await;
        self.keys(keys).await;
    }

    /// Waits until the element is shown and enabled, and clicks it once.
    pub async fn click(&self, xpath: &str) {
        let is_ready = format!(
            "(node => node && (node.scrollIntoView({{ block: 'nearest' }}), !node.matches(':disabled'))
                && (node.closest('select') ?? node).checkVisibility({{ visibilityProperty: true }}))
            (document.evaluate({}, document, null, XPathResult.FIRST_ORDERED_NODE_TYPE).singleNodeValue)",
            json!(xpath)
        );
        self.holds(&is_ready).await;
        let clicked = async { self.client.find(Locator::XPath(xpath)).await?.click().await };
        clicked.await.unwrap_or_else(|error| panic!("cannot click {xpath}: {error}"));
    }

    pub async fn write(&self, label: &str, keys: &str) {
        self.field(label).await.send_keys(keys).await.unwrap();
    }

    /// Types wherever the focus is.
    pub async fn keys(&self, keys: &str) {
        self.client.active_element().await.unwrap().send_keys(keys).await.unwrap();
    }

    pub async fn value(&self, label: &str) -> String {
        self.field(label).await.prop("value").await.unwrap().unwrap_or_default()
    }

    async fn field(&self, label: &str) -> Element {
        let selector = format!(":is(input, textarea)[aria-label='{label}']");
        self.until(label, async || self.client.find(Locator::Css(&selector)).await).await
    }

    /// Waits until some element that the selector matches shows the words.
    pub async fn sees(&self, selector: &str, words: &str) {
        self.finds(selector, words, |count| count > 0).await;
    }

    pub async fn counts(&self, selector: &str, words: &str, expected: usize) {
        self.finds(selector, words, |count| count == expected).await;
    }

    async fn finds(&self, selector: &str, words: &str, is_right: impl Fn(usize) -> bool) {
        let script = "return [...document.querySelectorAll(arguments[0])].filter((node) => node.innerText.includes(arguments[1])).length";
        self.until(&format!("{words:?} in {selector}"), async || {
            let count = self.client.execute(script, vec![json!(selector), json!(words)]).await.unwrap();
            if is_right(count.as_u64().unwrap() as usize) { Ok(()) } else { Err(format!("{count} found")) }
        })
        .await;
    }

    /// Presses Enter as an input method does, and says whether the page left it alone.
    pub async fn ignores_composing_enter(&self) -> bool {
        let script = "return document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'Enter', isComposing: true, bubbles: true, cancelable: true }))";
        self.run(script).await == true
    }

    /// Waits until exactly these words are highlighted.
    pub async fn highlights(&self, words: &str) {
        self.holds(&format!("[...CSS.highlights.get('found')].join('') === {}", json!(words))).await;
    }

    /// Stands in for the system's file dialog, which the driver cannot reach.
    pub async fn attach(&self, files: &[&Path]) {
        let script = "const [files, original] = [arguments[0], window.fetch];
            const headers = { 'Content-Type': 'application/json', 'Tauri-Response': 'ok' };
            window.fetch = async (url, options) => {
                if (!String(url).endsWith('/pick_files')) return original(url, options);
                window.fetch = original;
                return new Response(JSON.stringify(files), { headers });
            }";
        self.client.execute(script, vec![json!(files)]).await.unwrap();
        self.press("Attach files").await;
    }

    /// Presses a button that copies, and returns what it hands to the clipboard.
    pub async fn copied_by(&self, name: &str) -> String {
        let script = "window.copied = null;
            navigator.clipboard.write = async ([item]) => { window.copied = await (await item.getType('text/plain')).text() }";
        self.run(script).await;
        self.press(name).await;
        self.holds("window.copied").await;
        self.run("return window.copied").await.as_str().unwrap().to_owned()
    }

    /// Saves a picture of the screen, if `PLENUM_TEST_PICTURES` names a folder for it. The driver's own
    /// screenshots can hang, so this takes GraphicsMagick.
    pub async fn picture(&self, name: &str) {
        if let Some(dir) = std::env::var_os("PLENUM_TEST_PICTURES") {
            tokio::time::sleep(Duration::from_millis(400)).await;
            let file = Path::new(&dir).join(name.replace(|c: char| !c.is_alphanumeric(), "-") + ".png");
            let mut import = tokio::process::Command::new("gm");
            assert!(import.args(["import", "-window", "root"]).arg(file).status().await.unwrap().success());
        }
    }

    pub async fn run(&self, script: &str) -> Value {
        self.client.execute(script, Vec::new()).await.unwrap()
    }

    /// Waits until the JavaScript expression is true.
    pub async fn holds(&self, expression: &str) {
        let script = format!("return Boolean({expression})");
        self.until(expression, async || (self.run(&script).await == true).then_some(()).ok_or("false")).await;
    }

    async fn until<T, E: Debug>(&self, what: &str, attempt: impl AsyncFn() -> Result<T, E>) -> T {
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            match attempt().await {
                Ok(value) => return value,
                Err(_) if Instant::now() < deadline => tokio::time::sleep(Duration::from_millis(40)).await,
                Err(last) => {
                    let page = self.run("return document.body.innerText").await;
                    panic!("never happened: {what} ({last:?}). The window shows:\n{}", page.as_str().unwrap());
                }
            }
        }
    }
}
