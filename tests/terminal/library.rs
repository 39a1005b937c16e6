use std::{fs, path::Path};

use futures::future;
use serde_json::json;

use crate::{TOPIC, count, each, support::*};

fn write_meeting(project: &Path, day: u32, topic: &str, content: &str) {
    let dir = project.join(format!(".pi-meetings/2026-01-{day:02}-m"));
    fs::create_dir_all(dir.join("entries")).unwrap();
    fs::write(
        dir.join("manifest.json"),
        json!({ "topic": topic, "created": format!("2026-01-{day:02}T00:00:00Z") }).to_string(),
    )
    .unwrap();
    fs::write(dir.join("entries/0001-ada-round_1.md"), format!("# Ada (Round 1): Gist\n\n{content}\n")).unwrap();
}

async fn titles_found(sandbox: &Sandbox, query: &str) -> Vec<String> {
    let hits = sandbox.run(&["search", "--json", "--", query]).await.exits(0).json();
    each(&hits, "title").into_iter().map(str::to_owned).collect()
}

#[tokio::test]
async fn search_finds_words_of_any_script_and_takes_every_query_as_text() {
    let sandbox = Sandbox::empty();
    for (day, (topic, content)) in (1..).zip([
        ("zh", "先给订单加**缓存**层，再看Redis集群。"),
        ("apart", "增长放缓，存量不变。"),
        ("ja", "キャッシュを使うべきです。"),
        ("ko", "캐시를 먼저 도입합시다."),
        ("en", "The Deployment of foo-bar is NOT done in Zürich; 3 * 4."),
        ("cpp", "Rewrite it in C++ today, or in plain foo bar."),
        ("c", "Rewrite it in C today."),
        ("echo", "A casino no no."),
    ]) {
        write_meeting(&sandbox.project, day, topic, content);
    }
    for (query, expected) in [
        ("缓存", &["zh"][..]),
        ("缓存层", &["zh"]),
        ("缓", &["apart", "zh"]),
        ("redis集群", &["zh"]),
        ("订单 ｒｅｄｉｓ", &["zh"]),
        ("ッシュ", &["ja"]),
        ("캐시", &["ko"]),
        ("deploy", &["en"]),
        ("ZÜRICH", &["en"]),
        ("c++", &["cpp"]),
        ("foo-bar", &["en"]),
        ("\"in c today\"", &["c"]),
        ("\"rewrite", &["c", "cpp"]),
        ("NOT", &["en"]),
        ("*", &["en"]),
        ("a:b OR (", &[]),
        ("ployment", &[]),
        ("\"no no\"", &["echo"]),
    ] {
        let mut found = titles_found(&sandbox, query).await;
        found.sort();
        assert_eq!(found, expected, "{query}");
    }
    let hit = &sandbox.json(&["search", "缓存"]).await[0];
    assert_eq!(hit["entry"], "entries/0001-ada-round_1.md");
    assert!(hit["snippet"].as_str().unwrap().contains("先给订单加缓存层"));
}

#[tokio::test]
async fn search_covers_every_text_once_with_the_best_first() {
    let sandbox = Sandbox::empty();
    write_meeting(&sandbox.project, 1, "Is sharding worth it?", "No.");
    write_meeting(&sandbox.project, 2, "dense", "Sharding, sharding and more sharding.");
    write_meeting(&sandbox.project, 3, "sparse", &format!("{} sharding", "filler ".repeat(300)));
    (4..12).for_each(|day| write_meeting(&sandbox.project, day, "other", "Nothing here."));
    assert_eq!(titles_found(&sandbox, "sharding").await, ["Is sharding worth it?", "dense", "sparse"]);

    let dir = sandbox.meetings().remove(1);
    fs::write(dir.join("transcript.md"), "Sharding, sharding and more sharding.\n\nAn aside on zebras.").unwrap();
    fs::write(dir.join("conclusion.md"), "Buy giraffes.").unwrap();
    assert_eq!(titles_found(&sandbox, "sharding").await.len(), 3);
    assert_eq!(each(&sandbox.json(&["search", "zebras"]).await, "source"), ["transcript"]);
    assert_eq!(each(&sandbox.json(&["search", "giraffes"]).await, "source"), ["conclusion"]);
}

#[tokio::test]
async fn edits_renames_and_deletions_are_noticed_and_a_bad_index_is_rebuilt() {
    let sandbox = Sandbox::empty();
    write_meeting(&sandbox.project, 1, "one", "apples");
    write_meeting(&sandbox.project, 2, "two", "apples");
    assert_eq!(titles_found(&sandbox, "apples").await.len(), 2);
    write_meeting(&sandbox.project, 1, "one", "oranges");
    fs::rename(&sandbox.meetings()[0], sandbox.project.join(".pi-meetings/renamed")).unwrap();
    fs::remove_dir_all(&sandbox.meetings()[0]).unwrap();
    assert!(titles_found(&sandbox, "apples").await.is_empty());

    let index = sandbox.home.join("cache/library.sqlite");
    let damages: [fn(Vec<u8>) -> Vec<u8>; 4] = [
        |bytes| bytes,
        |_| b"not a database".repeat(999),
        |bytes| [&bytes[..4096], &vec![0xab; bytes.len() - 4096]].concat(),
        // The header's user version.
        |bytes| [&bytes[..60], &[0, 0, 0, 99], &bytes[64..]].concat(),
    ];
    for damage in damages {
        ["sqlite-wal", "sqlite-shm"]
            .iter()
            .for_each(|extension| drop(fs::remove_file(index.with_extension(extension))));
        fs::write(&index, damage(fs::read(&index).unwrap())).unwrap();
        let hits = sandbox.json(&["search", "oranges"]).await;
        assert!(count(&hits) == 1 && hits[0]["path"].as_str().unwrap().ends_with("renamed"));
    }
}

#[tokio::test]
async fn the_list_puts_waiting_meetings_first_filters_and_spans_projects_on_request() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
    sandbox.json(&["brainstorm", TOPIC]).await;
    sandbox.json(&["debate", "Newer, and concluded"]).await;
    sandbox.json(&["confirm", sandbox.meetings()[1].to_str().unwrap()]).await;
    write_meeting(&sandbox.project, 1, "old", "text");
    fs::create_dir(sandbox.project.join(".pi-meetings/no-meeting")).unwrap();
    let listed = sandbox.json(&["list"]).await;
    assert_eq!(each(&listed, "title"), [TOPIC, "Newer, and concluded", "old"]);
    assert!(listed[0].get("entries").is_none());

    let other = sandbox.root.join("other");
    copy_dir(&sample("v0.5.0-failure"), &other);
    assert_eq!(count(&sandbox.json(&["list", "--project", other.to_str().unwrap()]).await), 1);
    for (filter, expected) in [
        (&[][..], 4),
        (&["--kind", "debate"], 1),
        (&["--status", "concluded"], 2),
        (&["--participant", "Bo"], 2),
        (&["--had-failures"], 1),
    ] {
        assert_eq!(count(&sandbox.json(&[&["list", "--all"], filter].concat()).await), expected, "{filter:?}");
    }
    assert!(
        count(&sandbox.json(&["search", "队列"]).await) == 0
            && count(&sandbox.json(&["search", "队列", "--all"]).await) > 0
    );

    fs::remove_dir_all(&other).unwrap();
    let without = sandbox.run(&["list", "--all", "--json"]).await.exits(0);
    assert!(count(&without.json()) == 3 && without.stderr.contains("is missing"));
}

#[tokio::test]
async fn processes_that_meet_a_corrupt_index_together_all_recover() {
    let sandbox = Sandbox::empty();
    (1..=28).for_each(|day| write_meeting(&sandbox.project, day, "fruit", "apples"));
    let index = sandbox.home.join("cache/library.sqlite");
    for _ in 0..8 {
        let found = future::join_all((0..4).map(|_| sandbox.json(&["search", "apples", "--limit", "99"]))).await;
        assert_eq!(found.iter().map(count).collect::<Vec<_>>(), [28; 4]);
        ["sqlite-wal", "sqlite-shm"]
            .iter()
            .for_each(|extension| drop(fs::remove_file(index.with_extension(extension))));
        fs::write(&index, b"not a database".repeat(999)).unwrap();
    }
}

#[tokio::test]
async fn damage_that_only_the_query_meets_is_not_taken_for_an_empty_library() {
    let sandbox = Sandbox::empty();
    write_meeting(&sandbox.project, 1, "fruit", "apples");
    let index = sandbox.home.join("cache/library.sqlite");
    for command in [&["search", "apples"][..], &["list"]] {
        // A scrub moves every page from the WAL, which has checksums, into the file.
        fs::create_dir_all(sandbox.home.join("cache/scrubs-owed")).unwrap();
        fs::write(sandbox.home.join("cache/scrubs-owed/1"), "").unwrap();
        sandbox.json(&["list"]).await;
        let (mut bytes, key) = (fs::read(&index).unwrap(), b"\"title\":");
        let places: Vec<usize> = (0..bytes.len()).filter(|at| bytes[*at..].starts_with(key)).collect();
        assert!(!places.is_empty());
        places.into_iter().for_each(|at| bytes[at] = b'!');
        fs::write(&index, bytes).unwrap();
        assert_eq!(each(&sandbox.json(command).await, "title"), ["fruit"]);
    }
}

/// Elsewhere, the system's trash does not follow `HOME`.
#[cfg(target_os = "linux")]
mod removing {
    use std::{env, path::PathBuf};

    use plenum_api::{Home, app::App, protocol::Action};

    use super::*;

    /// The terminal has no such command, so the tests below run this with their sandbox as its home.
    #[tokio::test(flavor = "multi_thread")]
    #[ignore = "a part of other tests"]
    async fn as_the_window_would() {
        let Some(dir) = env::var_os("PLENUM_TEST_REMOVE").map(PathBuf::from) else { return };
        let app = App::new(Home::from_env().unwrap());
        if dir.join(".pi-meetings").exists() { app.forget_project(&dir) } else { app.trash(&dir) }.unwrap();
        if env::var_os("PLENUM_TEST_QUIT").is_some() {
            std::process::exit(0);
        }
        let owed = Home::from_env().unwrap().data("cache/scrubs-owed");
        eventually("the index is scrubbed", || files_under(&owed).is_empty()).await;
    }

    async fn remove(sandbox: &Sandbox, dir: &Path, quits: bool) {
        let mut test = tokio::process::Command::new(env::current_exe().unwrap());
        test.args(["--ignored", "--exact", "library::removing::as_the_window_would"]).env_clear().envs(sandbox.env());
        test.env("PLENUM_TEST_REMOVE", dir).envs(quits.then_some(("PLENUM_TEST_QUIT", "1")));
        Outcome::from(test.output().await.unwrap()).exits(0);
    }

    fn holding(dir: &Path, word: &str) -> Vec<PathBuf> {
        let files = files_under(dir).into_iter();
        files.filter(|(_, bytes)| String::from_utf8_lossy(bytes).contains(word)).map(|(name, _)| name).collect()
    }

    #[tokio::test(flavor = "multi_thread")]
    async fn a_trashed_meeting_leaves_no_annex_no_grant_and_no_word() {
        for quits in [false, true] {
            let server = Server::start(Call::usual).await;
            let sandbox = Sandbox::seated(&server, &["Ada", "Bo"]);
            write_meeting(&sandbox.project, 1, "one", "A quokkaplan.");
            write_meeting(&sandbox.project, 2, "two", "apples");
            let foreign = sandbox.meetings().remove(0);
            sandbox.app().act(&foreign, Action::Rename { title: "The quokkaplan".to_owned() }).await.unwrap();
            let annex = fs::read_dir(sandbox.home.join("annex")).unwrap().next().unwrap().unwrap();
            fs::create_dir_all(sandbox.home.join("grants")).unwrap();
            fs::write(sandbox.home.join("grants").join(annex.file_name()), "quokkaplan").unwrap();
            let own = sandbox.json(&["brainstorm", "Is the quokkaplan sound?", "--read-project"]).await;
            assert_eq!(count(&sandbox.json(&["list"]).await), 3);
            assert!(holding(&sandbox.home, "okkaplan").contains(&"state.json".into()));

            remove(&sandbox, &foreign, quits).await;
            remove(&sandbox, crate::path(&own).as_ref(), quits).await;
            if quits {
                sandbox.json(&["list"]).await;
            }
            for trace in ["okkaplan", "2026-01-01-m"] {
                assert_eq!(holding(&sandbox.home, trace), [""; 0].map(PathBuf::from));
            }
            assert!(sandbox.root.join(".local/share/Trash/files").join(annex.file_name()).exists());
            assert_eq!(titles_found(&sandbox, "apples").await, ["two"]);
        }
    }

    #[tokio::test]
    async fn a_forgotten_project_leaves_no_word() {
        let sandbox = Sandbox::empty();
        write_meeting(&sandbox.project, 1, "one", "A quokkaplan.");
        sandbox.json(&["list"]).await;
        remove(&sandbox, &sandbox.project, false).await;
        assert_eq!(holding(&sandbox.home, "okkaplan"), [""; 0].map(PathBuf::from));
    }
}
