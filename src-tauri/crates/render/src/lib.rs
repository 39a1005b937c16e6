//! The documents that code writes from a meeting: blackboard, transcript, and a draft's frame. No I/O.

mod export;
mod news;
mod tables;
mod task;
mod transcript;

pub use export::{html_export, markdown_export};
pub use news::news_line;
pub use task::task;
pub use transcript::transcript;

use plenum_meeting::{Kind, Meeting};

pub fn blackboard(meeting: &Meeting) -> String {
    let (heading, about) = match meeting.kind {
        Kind::Brainstorm => ("Meeting", "Brainstorm"),
        Kind::Debate => ("Debate", "Debate"),
        Kind::Lab => ("Lab", "Lab"),
    };
    let mut text = format!("# {heading}: {}\n> Created: {}\n> Type: {about}\n\n---\n", meeting.topic, meeting.created);
    for entry in &meeting.entries {
        let content = plenum_markdown::close_fence(&entry.content);
        text += &format!("\n## {} ({}): {}\n\n{content}\n\n---\n", entry.speaker, entry.phase, entry.summary);
    }
    text
}

pub fn with_limits_noted(meeting: &Meeting, text: &str, cut_short: bool, saw_summaries: u32) -> String {
    plenum_meeting::Words::of(meeting).with_limits_noted(text, cut_short, saw_summaries)
}
