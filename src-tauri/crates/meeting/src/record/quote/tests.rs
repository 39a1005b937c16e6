use super::{Flaw::*, *};

fn find(text: &str, quote: &str) -> Finding {
    Text::of(text).find(quote, &|lead| reports(lead, "Ada") || reports(lead, "运维"))
}

fn all_are(flaw: Option<Flaw>, cases: &[(&str, &str)]) {
    let found = cases.iter().map(|(text, quote)| (text, quote, find(text, quote).flaw));
    let wrong: Vec<_> = found.filter(|found| found.2 != flaw).collect();
    assert!(wrong.is_empty(), "not {flaw:?}: {wrong:#?}");
}

const LOOP: &str = "The **polling\nloop** is \"not\" the [bottleneck](https://example.com) at `2 s`.";
const STEPS: &str =
    "## Plan\n\n1. Measure the queries\n2. Cache the rest\n\n| Part | Cache |\n|---|---|\n| Price | Never |";

#[test]
fn an_honest_quote_is_verified() {
    all_are(
        None,
        &[
            (LOOP, "The polling loop is “not” the bottleneck"),
            (LOOP, "_polling loop_ is 'not'"),
            (LOOP, "polling loop** is"),
            (LOOP, "not\" the [bottleneck](https://example.com) at `2 s`"),
            (LOOP, "the polling loop"),
            (LOOP, "Polling loop is not the bottleneck!"),
            (STEPS, "1. Measure the queries 2. Cache the rest"),
            (STEPS, "## Plan 1. Measure the queries"),
            (STEPS, "| Price | Never |"),
            ("Call `__init__` with `a * b` first.", "Call `__init__` with `a * b`"),
            ("It grows as $n^2$ does.", "grows as $n^2$"),
            ("Stay — it’s cheap, for now.", "Stay--it's cheap."),
            ("这是**“重点”**内容。", "这是「重点」内容，"),
            ("先测量，再缓存（６０ 秒）：可以吗？", "先测量,再缓存(60秒):可以吗?"),
            ("Use 1, 2 or 3 nodes.", "Use 1，2 or 3 nodes"),
            ("We trust Postgres's locks.", "We trust Postgres"),
            ("Redis, which is not cheap, is the right choice.", "Redis … is the right choice"),
            ("Fix the queries. It is not hard. Then add a cache.", "fix the queries [...] Add a cache."),
            ("We should not ever move to Kafka.", "...should not ... move to Kafka…"),
            ("先修查询，看一天统计，再加缓存。", "先修查询……再加缓存"),
            ("Well... maybe later.", "Well... maybe later"),
            ("Some agreed at once. Agreed.", "agreed"),
            ("好。同意。", "同意"),
            ("It takes 25 ms, or 5 ms when warm.", "5 ms"),
            ("Do not cache prices. Do cache prices of last year.", "cache prices"),
            ("> Move to Kafka\n\nYes, move to Kafka.", "Move to Kafka"),
            ("Set `mode = \"fast path\"` there.", "fast path"),
            ("The users' queue is slow, and the admins' too.", "queue is slow"),
            ("I agree with Ada's point that the queue is slow.", "the queue is slow"),
            ("Ada is right that the queue is slow.", "the queue is slow"),
            ("Ada says the queue is slow.", "Ada says the queue is slow"),
            ("运维说得对，队列很慢。", "队列很慢"),
            ("It is not only cheap to run.", "cheap to run"),
            ("It is not cheap but it works well.", "but it works well"),
            ("Kafka is not needed and we can stay put.", "stay put"),
            ("No, we stay put.", "we stay put"),
            ("If not, measure first, then cache it.", "then cache it"),
            ("Postgres (not Kafka) holds the queue.", "holds the queue"),
            ("No changes\nStay on Postgres", "Stay on Postgres"),
            ("Why we should not move:\n\n- The queue is fine", "queue is fine"),
            ("If not:\n\n- add a cache", "add a cache"),
            ("Use Postgres not Kafka.", "Use Postgres"),
            ("这不仅能降低延迟。", "能降低延迟"),
            ("未来特别需要不同的缓存策略。", "缓存策略"),
            ("不用 Kafka，留在原地。", "留在原地"),
        ],
    );
}

#[test]
fn other_words_are_missing() {
    all_are(
        Some(Missing),
        &[
            (LOOP, "The polling loop is the bottleneck"),
            (LOOP, "at 3 s"),
            (LOOP, "the bottleneck … polling loop"),
            (LOOP, "The Polling Loop"),
            (LOOP, "."),
            (LOOP, " “” "),
            ("", "a word"),
            ("It is now here.", "is nowhere"),
            ("We need servers.", "We need 3. servers"),
            ("It took 2. 5 ms more.", "took 2.5 ms"),
            ("Under 5 ms is fine.", "> 5 ms is fine"),
            ("It takes 5 ms.", ".5 ms"),
        ],
    );
}

#[test]
fn a_cut_inside_a_word_or_a_number_is_refused() {
    all_are(
        Some(Cut),
        &[
            ("It is impossible to scale.", "possible to scale"),
            ("Use non-blocking calls.", "blocking calls"),
            ("Postgres can't cope.", "Postgres can"),
            ("It takes 25 ms.", "5 ms"),
            ("It takes 2.5 ms.", "5 ms"),
            ("It drifts by -5 ms.", "5 ms"),
            ("It takes 3–5 ms.", "5 ms"),
            ("It costs 5,000 a month.", "costs 5"),
            ("It costs 5 million.", "costs 5"),
            ("It fails 5% of runs.", "fails 5"),
            ("Fix the queries, as it is impossible to cache.", "Fix the queries … possible to cache"),
            ("需要二十五毫秒。", "五毫秒"),
            ("需要二点五毫秒。", "五毫秒"),
            ("每月花费 3万。", "每月花费 3"),
        ],
    );
}

#[test]
fn a_scrap_shows_nothing() {
    all_are(
        Some(Slight),
        &[
            (LOOP, "e"),
            (LOOP, "the"),
            (LOOP, "polling"),
            (STEPS, "Plan"),
            ("It is impossible.", "possible"),
            ("Most of the time it is.", "of the"),
            ("Most of the time it is.", "of … it … is"),
            ("我们的缓存很慢。", "缓存"),
            ("我们的缓存很慢。", "我们的"),
        ],
    );
    all_are(
        Some(Spliced),
        &[
            ("We should stay. Others use Kafka.", "We should … use Kafka"),
            ("Do not use Kafka, use Postgres.", "Do not … use Postgres"),
        ],
    );
}

#[test]
fn words_that_are_only_quoted_are_borrowed() {
    all_are(
        Some(Borrowed),
        &[
            ("> Move to Kafka.\n\nThat is wrong.", "Move to Kafka"),
            ("~~Move to Kafka.~~ Stay.", "Move to Kafka"),
            ("They say \"it's time. Move to Kafka\", wrongly.", "Move to Kafka"),
            ("They say “go and ‘move to Kafka’ now”.", "to Kafka now"),
            ("They say 'let's move to Kafka' a lot.", "move to Kafka"),
            ("有人说「应该迁移」，我反对。", "应该迁移"),
            ("Ada argues that the queue is slow, wrongly.", "the queue is slow"),
            ("According to Ada, the queue is slow.", "the queue is slow"),
            ("运维认为队列很慢，我反对。", "队列很慢"),
        ],
    );
    assert_eq!(Text::of_summary("“Stay on Postgres.”").find("Stay on Postgres", &|_| false).flaw, None);
}

#[test]
fn a_quote_that_drops_a_negation_is_no_support() {
    all_are(
        Some(Negated),
        &[
            ("We should not move to Kafka.", "move to Kafka"),
            ("We should **not**\nmove to Kafka.", "Move to Kafka."),
            ("I don’t think we should move to Kafka.", "we should move to Kafka"),
            ("We must not, under any circumstances, move to Kafka.", "move to Kafka"),
            ("Never (I mean it) move to Kafka.", "move to Kafka"),
            ("Stay instead of moving to Kafka.", "moving to Kafka"),
            ("There is no reason for 1,000 more servers.", "more servers"),
            ("Stay, not because it is fast.", "it is fast"),
            ("We should not move to Kafka.", "We should … move to Kafka"),
            ("The queue is not slow. Kafka is the best choice.", "The queue is … the best choice"),
            ("I think Kafka is not needed.", "I think Kafka is"),
            ("我们不应该迁移到 Kafka。", "应该迁移到 Kafka"),
            ("我不同意迁移到 Kafka。", "迁移到 Kafka"),
            ("我不同意迁移到 Kafka。", "同意迁移"),
            ("We must not:\n\n- add servers\n- move to Kafka", "move to Kafka"),
            ("不要：\n- 增加缓存", "增加缓存"),
            ("没有必要增加缓存。", "增加缓存"),
            ("我们并非需要缓存。", "我们……需要缓存"),
        ],
    );
}

#[test]
fn the_whole_sentence_is_shown_with_the_words_marked() {
    let shown = |text: &str, quote: &str| -> String {
        let mark = |Stretch { text, occurrence }| occurrence.map_or(text.clone(), |count| format!("<{count}:{text}>"));
        find(text, quote).sentence.into_iter().map(mark).collect()
    };
    for (text, quote, sentence) in [
        (
            "First. We saw it, e.g. the **loop**\nis slow today. Last.",
            "The loop is slow",
            "We saw it, e.g. <0:the loop is slow> today.",
        ),
        ("Never cache prices. Do cache prices.", "cache prices", "Do <1:cache prices>."),
        ("Do not cache prices.", "cache prices", "Do not <0:cache prices>."),
        (
            "So fix it now. Wait. Then add a cache.",
            "fix it … add a cache",
            "So <0:fix it> now. … Then <0:add a cache>.",
        ),
        ("So fix it now. Then add a cache.", "fix it … add a cache", "So <0:fix it> now. Then <0:add a cache>."),
        ("好。我们先测量，再缓存。完。", "先测量", "我们<0:先测量>，再缓存。"),
        (STEPS, "Price | Never", "<0:Price | Never>"),
    ] {
        assert_eq!(shown(text, quote), sentence);
    }
    let long = shown(&format!("{0}the loop is slow {0}", "word ".repeat(9000)), "loop is slow");
    assert!(long.starts_with("… word") && long.ends_with("word …") && long.len() < 1300, "{long}");
}

proptest::proptest! {
    #[test]
    fn any_stretch_of_any_text_can_be_sought(
        text in r#"([ \n\t.,"'“”’…。，*`>|~(—-]|not|a|É|ß|İ|1|不|字|\x{2028}){0,40}"#,
        cuts in proptest::array::uniform4(0..80usize),
    ) {
        let mut cuts = cuts.map(|cut| text.floor_char_boundary(cut));
        cuts.sort_unstable();
        for quote in [&text[cuts[0]..cuts[3]], &format!("{}…{}", &text[cuts[0]..cuts[1]], &text[cuts[2]..cuts[3]])] {
            let Finding { flaw, sentence } = find(&text, quote);
            assert!(flaw.is_some() || sentence.iter().any(Stretch::is_quoted));
        }
    }
}
