//! The folder format's English words stay out of the Chinese window.

use crate::{
    support::{Call, Sandbox, Server},
    window::{ENTER, ESCAPE, Window, ctrl},
};

async fn shows_no_stored_word(window: &Window, screen: &str) {
    window.picture(&format!("chinese-{screen}")).await;
    let script = "const labels = [...document.querySelectorAll('[title], [aria-label]')];
        return document.body.innerText + labels.map((node) => `\n${node.title} ${node.ariaLabel}`).join('')";
    let shown = window.run(script).await;
    let shown = shown.as_str().unwrap();
    for word in ["Round", "Cycle", "Feedback", "Follow-up", "User"] {
        assert!(!shown.contains(word), "the {screen} shows {word:?}:\n{shown}");
    }
}

#[tokio::test]
async fn phases_and_the_user_are_named_in_chinese() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM"]);
    let window = Window::open_with(&sandbox, &sandbox.project, "zh_CN.UTF-8").await;
    window.write("议题", "任务队列要不要迁出数据库？").await;
    window.press("开始").await;
    window.sees(".dock", "第 1 轮已结束").await;
    window.write("反馈", "没有人值班。").await;
    window.press("继续").await;
    window.sees(".dock", "第 2 轮已结束").await;
    window.write("反馈", &format!("@GLM 成本多少？{ENTER}")).await;
    window.sees(".follow-up:not(:has(.activity))", "The answer of glm.").await;
    shows_no_stored_word(&window, "board").await;

    window.click("//*[contains(@class, 'question')]/button").await;
    window.sees("aside header", "追问").await;
    shows_no_stored_word(&window, "reader").await;
    window.press("关闭").await;

    window.keys(&ctrl("k")).await;
    window.sees("dialog", "所有会议").await;
    window.keys("值班").await;
    window.sees("dialog", "你 · 第 1 轮之后的反馈").await;
    shows_no_stored_word(&window, "search").await;
    window.keys(ESCAPE).await;
    window.counts("dialog", "", 0).await;

    window.press("总结").await;
    window.sees("a.citation", "GLM · 第 2 轮").await;
    window.click("//*[contains(@class, 'cited')]//summary").await;
    shows_no_stored_word(&window, "conclusion").await;
}
