//! The sample meeting, whose models do not exist.

use crate::{
    support::{Call, Sandbox, Server, Task},
    window::{ESCAPE, Window, ctrl},
};

#[tokio::test]
async fn the_sample_can_be_explored_with_nothing_configured() {
    let sandbox = Sandbox::empty();
    let window = Window::open(&sandbox).await;
    window.press("Open the sample meeting").await;
    window.sees(".dock", "Model-written sample").await;
    window.counts("article", "Did not respond", 2).await;
    window.sees("[role=alert]", "failed two rounds in a row").await;
    window.counts("main button, main textarea", "model", 0).await;
    window.press("Read the draft").await;
    window.sees(".conclusion", "No quote found").await;
    window.look_up("").await;
    window.sees("[role=option]", "Confirm conclusion").await;
    for needs_a_model in ["Ask", "Test model", "One more", "Retry"] {
        window.counts("[role=option]", needs_a_model, 0).await;
    }
    window.keys(ESCAPE).await;

    window.press("Continue with my team…").await;
    window.sees("dialog", "Nobody on this team has a model").await;
    window.press("Connect a model").await;
    window.sees("dialog", "Choose one model for everyone").await;
}

#[tokio::test]
async fn the_sample_goes_on_with_the_users_own_team() {
    let server = Server::start(Call::usual).await;
    let sandbox = Sandbox::seated(&server, &["GPT", "GLM"]);
    let window = Window::open(&sandbox).await;
    window.command("Open the sample meeting").await;
    window.sees(".dock", "Model-written sample").await;
    window.keys(&ctrl("k")).await;
    window.write("Search all meetings", "sample").await;
    window.sees("dialog .where", "Topic").await;
    window.counts("dialog .where", "meetings", 0).await;
    window.keys(ESCAPE).await;
    window.press("Continue with my team…").await;
    window.select("Go on after", "Round 1").await;
    window.press("Start the branch").await;
    window.sees(".dock", "Round 2 is done").await;
    assert_eq!(server.calls_to("glm", Task::Turn(2)).len(), 1);
}

#[tokio::test]
async fn a_chinese_newcomer_gets_chinese_roles_sample_and_errors() {
    let sandbox = Sandbox::empty();
    sandbox.add_sample("interrupted-round-2");
    let window = Window::open_with(&sandbox, &sandbox.project, "zh_CN.UTF-8").await;
    window.sees(".seat", "系统思考者").await;
    window.press("打开示例会议").await;
    window.sees("[role=alert]", "质疑者 连续两轮失败").await;

    window.choose("来自 pi").await;
    window.press("起草结论").await;
    window.sees(".toast", "没有任何参与者的模型可用").await;
    window.press("查看服务商").await;
    window.sees(".provider", "添加密钥").await;
}
