//! The words that Plenum itself writes into a record, in the meeting's language.

use crate::{
    markdown,
    meeting::{Entry, Goal, Kind, Lookup, Meeting},
};

#[derive(Clone, Copy)]
pub(super) struct Words {
    pub chinese: bool,
    pub kind: Kind,
}

impl Words {
    pub fn of(meeting: &Meeting) -> Self {
        Self { chinese: meeting.is_chinese(), kind: meeting.kind }
    }

    pub fn pick<T>(self, english: T, chinese: T) -> T {
        if self.chinese { chinese } else { english }
    }

    /// Of a pair in English and in Chinese.
    pub fn among(self, [english, chinese]: [&'static str; 2]) -> &'static str {
        self.pick(english, chinese)
    }

    pub fn goal(self, goal: Goal) -> Option<&'static str> {
        match goal {
            Goal::Independent => Some(self.pick("independent views", "独立观点")),
            Goal::Challenge => Some(self.pick("challenge and improve", "质疑与改进")),
            Goal::Final => Some(self.pick("final recommendations", "最终建议")),
            Goal::Debate => None,
        }
    }

    /// A round as it is named inside a sentence.
    pub fn round(self, round: u32) -> String {
        self.pick(self.kind.phase(round).to_lowercase(), format!("第 {round} 轮"))
    }

    /// A model's text, followed by what a reader should know of how it came about.
    pub fn with_limits_noted(self, text: &str, cut_short: bool, saw_summaries: u32) -> String {
        let mut text = markdown::close_fence(text).into_owned();
        if cut_short {
            text += self
                .pick("\n\n*Cut short: the model reached its length limit.*", "\n\n*内容被截断：模型达到了长度上限。*");
        }
        if saw_summaries > 0 {
            text += &self.pick(
                format!("\n\n*The record did not fit this model, which saw the oldest {saw_summaries} of its entries as summaries.*"),
                format!("\n\n*记录超出了该模型的上下文，最早的 {saw_summaries} 条发言它只看到了摘要。*"),
            );
        }
        text
    }

    /// An entry, followed by how it came about and what its writer looked up.
    pub fn entry_text(self, entry: &Entry) -> String {
        let mut text = self.with_limits_noted(&entry.content, entry.cut_short, entry.saw_summaries);
        let seen: Vec<String> =
            Lookup::given(&entry.lookups).map(|lookup| format!("`{}`", lookup.label().replace('`', "'"))).collect();
        if !seen.is_empty() {
            text += &format!("\n\n*{}* {}", self.pick("Looked up:", "查阅："), seen.join(", "));
        }
        if entry.without_tools {
            text += self.pick(
                "\n\n*This model takes no tools, so it could not read the project.*",
                "\n\n*该模型不支持工具，未能读取项目。*",
            );
        }
        text
    }

    pub fn yes_or_no(self, answer: bool) -> &'static str {
        if answer { self.pick("yes", "是") } else { self.pick("no", "否") }
    }
}
