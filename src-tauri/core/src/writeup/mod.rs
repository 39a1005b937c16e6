//! The documents that code writes from a meeting: blackboard, transcript, and a draft's frame. No I/O.

mod draft;
mod export;
mod news;
mod tables;
mod task;
mod transcript;
mod words;

pub(crate) use draft::{Body, draft_body, framed_draft, last_positions};
pub(crate) use export::{html_export, markdown_export};
pub(crate) use task::task;
pub(crate) use transcript::transcript;

use crate::{
    markdown,
    meeting::{Kind, Meeting},
};

pub(crate) fn blackboard(meeting: &Meeting) -> String {
    let (heading, about) = match meeting.kind {
        Kind::Brainstorm => ("Meeting", "Brainstorm"),
        Kind::Debate => ("Debate", "Debate"),
        Kind::Lab => ("Lab", "Lab"),
    };
    let mut text = format!("# {heading}: {}\n> Created: {}\n> Type: {about}\n\n---\n", meeting.topic, meeting.created);
    for entry in &meeting.entries {
        let content = markdown::close_fence(&entry.content);
        text += &format!("\n## {} ({}): {}\n\n{content}\n\n---\n", entry.speaker, entry.phase, entry.summary);
    }
    text
}

pub(crate) fn with_limits_noted(meeting: &Meeting, text: &str, cut_short: bool, saw_summaries: u32) -> String {
    words::Words::of(meeting).with_limits_noted(text, cut_short, saw_summaries)
}
