//! A conclusion as a brief for a coding agent.

use plenum_common::say;
use plenum_meeting::{Meeting, Words, draft::untitled};

/// `folder` is the meeting's, from the project's root. None without a draft or a conclusion.
pub fn task(meeting: &Meeting, folder: &str) -> Option<String> {
    let words = Words::of(meeting);
    let conclusion = untitled(&meeting.checked()?.markdown).replace("](entries/", &format!("]({folder}/entries/"));
    let lead = say!(words => "carry-out-decision-below");
    let unconfirmed = if meeting.conclusion.is_some() { String::new() } else { say!(words => "draft-not-confirmed") };
    let record = say!(words => "whole-record", folder);
    let (title, heading, question) =
        (&meeting.title, say!(words => "task-question"), plenum_markdown::close_fence(&meeting.topic));
    Some(format!("# {title}\n\n{lead}{unconfirmed}\n\n{record}\n\n## {heading}\n\n{question}\n\n{conclusion}\n"))
}
