//! The library at 100, 2,000 and 10,000 meetings, through the commands that the window calls and through `plenum`.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Stdio,
    time::Duration,
};

use plenum_api::{
    app::{App, Source},
    view::Filter,
};

use crate::{
    corpus::Corpus,
    measure::*,
    support::{Sandbox, read},
};

pub struct Library {
    pub sandbox: Sandbox,
    pub corpus: Corpus,
    pub usual: Vec<PathBuf>,
    /// Of 500 entries.
    pub long: PathBuf,
    /// With a transcript of 5 MB.
    pub huge: PathBuf,
    pub app: App,
}

impl Library {
    /// Generated, and indexed for the first time.
    pub async fn of(meetings: usize) -> Self {
        let (sandbox, mut corpus) = (Sandbox::empty(), Corpus::new());
        let usual = (0..meetings).map(|number| corpus.write_meeting(&sandbox.project, number, 12)).collect();
        let long = corpus.write_meeting(&sandbox.project, meetings, 500);
        let huge = corpus.write_meeting(&sandbox.project, meetings + 1, 12);
        fs::write(huge.join("transcript.md"), read(long.join("transcript.md")).repeat(3) + &"more\n\n".repeat(50_000))
            .unwrap();
        let app = sandbox.app();
        let index = async |_| app.freshen(&sandbox.project, false).await.unwrap();
        repeat(&format!("first index of {meetings} meetings"), "target 60 s at 10,000", 1, index).await;
        Self { sandbox, corpus, usual, long, huge, app }
    }

    /// The median time in which ripgrep lists the files that have a word.
    pub async fn ripgrep(&mut self) -> Duration {
        let dir = self.sandbox.project.join(".pi-meetings");
        let search =
            async |run| ripgrep(&["--ignore-case", "--fixed-strings", &self.corpus.word(run % 2 == 1)], &dir).await;
        repeat("  ripgrep over the same folders", "", 9, search).await
    }

    /// Every keystroke of two-word queries.
    pub fn keystrokes(&mut self, is_chinese: bool, queries: usize) -> Vec<String> {
        let queries: Vec<String> = (0..queries)
            .map(|_| format!("{} {}", self.corpus.word(is_chinese), self.corpus.word(is_chinese)))
            .collect();
        queries
            .iter()
            .flat_map(|query| query.char_indices().map(|(offset, c)| query[..offset + c.len_utf8()].to_owned()))
            .collect()
    }

    async fn command_line_search(&mut self) {
        let baseline = format!("ripgrep {:.1?}", self.ripgrep().await);
        let search = async |run| self.sandbox.json(&["search", &self.corpus.word(run % 2 == 1)]).await;
        repeat("  plenum search, freshness check included", &baseline, 9, search).await;
    }

    async fn one_change(&mut self) {
        self.app.watch_library();
        tokio::time::sleep(Duration::from_secs(3)).await;
        let mut delays = Vec::new();
        for (number, dir) in self.usual.iter().rev().take(15).enumerate() {
            let word = format!("changed{number}x");
            fs::write(dir.join("conclusion.md"), &word).unwrap();
            let is_found = async {
                while self.app.search(&word, None).await.unwrap().is_empty() {
                    tokio::time::sleep(Duration::from_millis(2)).await;
                }
            };
            delays.push(timed(is_found).await);
        }
        report("  a changed meeting is found, 60 ms of debounce included", "", delays);
    }

    async fn window_commands(&mut self) {
        for (language, is_chinese) in [("English", false), ("Chinese", true)] {
            let typed = self.keystrokes(is_chinese, 30);
            repeat(&format!("  search, {language}"), "", typed.len(), async |run| {
                self.app.search(&typed[run], None).await.unwrap()
            })
            .await;
        }
        let Self { app, sandbox, usual, long, huge, .. } = self;
        repeat("  list, first 200", "", 20, async |_| app.list(&Filter::default(), 200).await.unwrap()).await;
        repeat("  read a usual meeting", "", 100, async |run| app.view(&usual[run * 97]).unwrap()).await;
        repeat("  read a meeting of 500 entries", "", 10, async |_| app.view(long).unwrap()).await;
        repeat("  first page of a 5 MB transcript", "", 10, async |_| {
            app.page(huge, &Source::Transcript, 0, "t").unwrap()
        })
        .await;
        repeat("  plenum list", "", 3, async |_| sandbox.run(&["list"]).await.exits(0)).await;
        repeat("  plenum show", "", 10, async |run| sandbox.json(&["show", usual[run].to_str().unwrap()]).await).await;
        let megabytes = sandbox.home.join("cache/library.sqlite").metadata().unwrap().len() / 1_000_000;
        figure("  size of the index", "", format!("{megabytes} MB"));
    }
}

/// Lists the files that match, which is ripgrep's quickest way to look at all of them.
pub async fn ripgrep(args: &[&str], dir: &Path) {
    let mut command = tokio::process::Command::new("rg");
    // With its output thrown away, ripgrep could stop at the first match.
    let output =
        command.args(["--no-config", "--files-with-matches"]).args(args).arg(dir).stdin(Stdio::null()).output().await;
    assert!(output.expect("ripgrep is not installed").status.code() < Some(2));
}

pub async fn at_smaller_sizes() {
    Library::of(100).await.one_change().await;
    Library::of(2000).await.command_line_search().await;
}

pub async fn at_full_size(library: &mut Library) {
    library.command_line_search().await;
    library.window_commands().await;
    library.one_change().await;
}
