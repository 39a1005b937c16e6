//! Positions and points, each of which opens the words that it rests on.

use serde_json::json;

use crate::{
    meetings::{TOPIC, started},
    support::{Reply, Sandbox, Server, Task},
    window::{ENTER, ESCAPE, Window},
};

#[tokio::test]
async fn a_position_opens_its_words_and_its_moves_can_be_followed() {
    let server = Server::start(|call| match call.task {
        _ if call.is("kimi", 1) => Reply::error(401, "bad_key", "Wrong key"),
        Task::Overview(1) => {
            let mut overview = call.overview(1, false);
            overview["disputes"][0]["speakers"].as_array_mut().unwrap().pop();
            Reply::json(overview)
        }
        _ => call.usual(),
    })
    .await;
    let sandbox = Sandbox::seated(&server, &["GLM", "GPT", "Kimi", "Qwen"]);
    let window = Window::open(&sandbox).await;
    window.start_meeting("Brainstorm", TOPIC).await;
    window.sees(".stances", "Where they stand after round 1").await;
    window.press("GPT: Against").await;
    window.highlights("view of gpt in round 1, in full").await;
    window.press("Kimi: Absent").await;
    window.sees("aside", "Wrong key").await;
    window.press("Qwen: Silent").await;
    window.sees("aside", "The view of qwen in round 1").await;
    window.highlights("").await;
    window.keys(ESCAPE).await;

    window.press("Continue").await;
    window.press("How they moved").await;
    window
        .holds("/Against\\s+Changed: for/.test(document.querySelector('.positions tbody tr:nth-child(2)').innerText)")
        .await;
    window.click("//*[contains(@class, 'positions')]//button[@aria-label='GPT: Changed: for']").await;
    window.highlights("view of gpt in round 2, in full").await;
}

#[tokio::test]
async fn replies_that_cannot_be_read_are_shown_as_unchecked() {
    let server = Server::start(|call| match call.task {
        Task::Overview(_) | Task::Conclusion => Reply::text("They <i>mostly</i> agree."),
        _ => call.usual(),
    })
    .await;
    let (_sandbox, window) = started("Brainstorm", &server).await;
    window.sees(".overview", "Unchecked").await;
    window.sees(".overview", "They <i>mostly</i> agree.").await;
    window.counts(".stances", "", 0).await;
    window.press("Conclude").await;
    window.sees(".conclusion .status", "Unchecked").await;
    window.sees(".conclusion .prose", "They <i>mostly</i> agree.").await;
}

#[tokio::test]
async fn a_chip_opens_the_quoted_words_and_a_point_without_any_is_flagged() {
    let server = Server::start(|call| match call.task {
        _ if call.is("gpt", 2) => Reply::text("So the **polling\nloop** is \"the\" cause.\n\nSUMMARY: Fix the loop."),
        Task::Conclusion => {
            let point = |text: &str, speaker: &str, round: u32, quote: &str| {
                json!({ "text": text, "citations": [{ "entry": call.cite(speaker, round)["entry"], "quote": quote }] })
            };
            Reply::json(json!({
                "decision": [point("Stay.", "GPT", 2, "polling loop is “the” cause")],
                "reasons": [point("It is cheap.", "GLM", 1, "Gist 1 of glm"), point("It is fast.", "GLM", 2, "twice as fast")],
            }))
        }
        _ => call.usual(),
    })
    .await;
    let (_sandbox, window) = started("Debate", &server).await;
    window.sees(".conclusion .status", "2 of 3 points carry a quote").await;
    window.counts(".conclusion li", "No quote found", 1).await;
    window.sees(".conclusion li:has(.flag)", "It is fast.").await;

    window.sees("a.citation", "GPT · Cycle 2").await;
    window.run("document.querySelector('a.citation').focus()").await;
    window.keys(ENTER).await;
    window.highlights("pollingloop is \"the\" cause").await;
    window.click("//a[.='GLM · Cycle 1']").await;
    window.highlights("Gist 1 of glm").await;
    window.click("//a[.='⚠ GLM · Cycle 2']").await;
    window.sees("aside [role=alert]", "These words are not in the entry: “twice as fast”").await;
    window.highlights("").await;
}

#[tokio::test]
async fn a_quote_is_shown_in_its_sentence_and_opens_where_it_was_checked() {
    let server = Server::start(|call| match call.task {
        _ if call.is("gpt", 2) => Reply::text(
            "Never cache the page.\n\nWe should not move to Kafka.\n\nOn Sundays, cache the page for an hour or so.\n\nSUMMARY: Stay.",
        ),
        Task::Conclusion => {
            let point = |quote: &str| {
                json!({ "text": format!("On {quote}"), "citations": [{ "entry": call.cite("GPT", 2)["entry"], "quote": quote }] })
            };
            Reply::json(json!({ "decision": [point("Cache the page … an hour."), point("move to Kafka")] }))
        }
        _ => call.usual(),
    })
    .await;
    let (_sandbox, window) = started("Debate", &server).await;
    window.sees(".cited summary", "The quoted words (2)").await;
    window.run("document.querySelector('.cited details').open = true").await;
    window.sees("details .quote", "On Sundays, cache the page for an hour or so.").await;
    window.sees("details .quote strong", "move to Kafka").await;
    window
        .holds("document.querySelector('a.citation').title === 'On Sundays, «cache the page» for «an hour» or so.'")
        .await;

    window.click("//a[.='GPT · Cycle 2']").await;
    window.highlights("cache the pagean hour").await;
    window.holds("[...CSS.highlights.get('found')][0].startContainer.data.startsWith('On Sundays')").await;
    window.click("//a[.='⚠ GPT · Cycle 2']").await;
    window.sees("aside [role=alert]", "The quote leaves out a negation: We should not move to Kafka.").await;
    window.highlights("move to Kafka").await;
}
