//! A piece of news as one short line, for a notification or a pod.

use super::words::Words;
use crate::{
    meeting::{Kind, Limit},
    protocol::{News, Wait},
    text,
};

const SUMMARY_COLUMNS: usize = 200;

impl News {
    pub fn line(&self, kind: Kind, chinese: bool) -> String {
        let words = Words { chinese, kind };
        let phase = |round: &u32| words.pick(kind.phase(*round), words.round(*round));
        match self {
            Self::Started => words.among(["The meeting has started.", "会议已开始。"]).to_owned(),
            Self::HandedOver { round, speakers } => words.pick(
                format!("{}: over to {}.", phase(round), speakers.join(", ")),
                format!("{}：请 {} 发言。", phase(round), speakers.join("、")),
            ),
            Self::Answered { round, speaker, duration_ms, summary } => {
                let (time, summary) = (text::duration(*duration_ms), text::shorten(summary, SUMMARY_COLUMNS));
                words.pick(
                    format!("✓ {speaker} answered in {time} ({}): {summary}", phase(round)),
                    format!("✓ {speaker} 已发言，用时 {time}（{}）：{summary}", phase(round)),
                )
            }
            // The kind alone: a provider's own words may quote the prompt.
            Self::Absent { round, speaker, duration_ms, kind } => {
                let (time, kind) = (text::duration(*duration_ms), text::name_of(kind));
                words.pick(
                    format!("✕ {speaker} did not respond after {time} ({}): {kind}", phase(round)),
                    format!("✕ {speaker} 未响应，用时 {time}（{}）：{kind}", phase(round)),
                )
            }
            Self::Failing { speaker } => words.pick(
                format!("⚠ {speaker} failed two rounds in a row."),
                format!("⚠ {speaker} 连续两轮失败，建议检查该模型是否可用。"),
            ),
            Self::Waits(wait) => match wait {
                Wait::Checkpoint { round } => words.pick(
                    format!("{} is done. Give feedback, or continue.", phase(round)),
                    format!("{}已结束。请提出反馈，或继续。", phase(round)),
                ),
                Wait::Draft => words
                    .among(["The conclusion is drafted. Read it, then confirm it.", "结论草稿已就绪，请阅读后确认。"])
                    .to_owned(),
                Wait::CycleLimit => words
                    .among([
                        "Paused: the debate has not converged within its limit.",
                        "已暂停：辩论达到轮数上限，仍未收敛。",
                    ])
                    .to_owned(),
                Wait::Budget(Limit::Usd) => {
                    words.among(["Paused: the budget in dollars is used up.", "已暂停：金额预算已用完。"]).to_owned()
                }
                Wait::Budget(Limit::Tokens) => {
                    words.among(["Paused: the budget in tokens is used up.", "已暂停：token 预算已用完。"]).to_owned()
                }
                Wait::NobodyAnswered => words.among(["Paused: nobody answered.", "已暂停：无人响应。"]).to_owned(),
                Wait::NetworkLost => words.among(["Paused: the network was lost.", "已暂停：网络已断开。"]).to_owned(),
                Wait::Fault => words
                    .among(["Paused by a fault. Open the meeting for the cause.", "因故障暂停。请打开会议查看原因。"])
                    .to_owned(),
                Wait::Paused => words.among(["Paused.", "已暂停。"]).to_owned(),
            },
        }
    }
}
