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

use plenum_meeting::Meeting;

pub fn blackboard(meeting: &Meeting) -> String {
    let (heading, about) = (&meeting.format.heading, &meeting.format.label.en);
    let mut text = format!("# {heading}: {}\n> Created: {}\n> Type: {about}\n\n---\n", meeting.topic, meeting.created);
    for entry in &meeting.entries {
        let content = plenum_markdown::close_fence(&entry.content);
        text += &format!("\n## {} ({}): {}\n\n{content}\n\n---\n", entry.speaker, entry.phase, entry.summary);
    }
    text
}
