//! The tags around each text in a prompt. They carry a mark that none of those texts holds, so no
//! text can close its own element and go on to speak as the user, and none has to be altered.

use plenum_common::text;

use crate::record::{Attached, Meeting};

#[derive(Clone, Default)]
pub struct Frame {
    pub mark: String,
}

impl Frame {
    /// Each reader has a mark of its own, which its peers never see and so cannot imitate. It stays
    /// the same from request to request, for the provider's cache, unless a text comes to hold it.
    pub fn for_reader(meeting: &Meeting, attached: &[Attached], reader: Option<&str>) -> Self {
        let entries = meeting.entries.iter().flat_map(|entry| [&entry.content, &entry.summary]);
        let texts = entries.chain([&meeting.topic]).chain(&meeting.draft).chain(attached.iter().map(|file| &file.text));
        let mut marks = (0..).map(|turn: u64| text::digest(format!("{} {reader:?} {turn}", meeting.created), 6));
        let is_unused = |mark: &String| !texts.clone().any(|text| text.contains(&format!("-{mark}")));
        Self { mark: marks.find(is_unused).unwrap_or_default() }
    }

    pub fn around(&self, tag: &str, attributes: &[(&str, &str)], text: &str) -> String {
        let (mark, attributes) = (&self.mark, attributes.iter().map(|(name, value)| format!(" {name}={value:?}")));
        format!("<{tag}-{mark}{}>\n{text}\n</{tag}-{mark}>", attributes.collect::<String>())
    }

    /// Empty where there is no line.
    pub fn around_lines(&self, tag: &str, lines: impl Iterator<Item = String>) -> String {
        let text = lines.map(|line| format!("- {line}")).collect::<Vec<_>>().join("\n");
        if text.is_empty() { text } else { self.around(tag, &[], &text) }
    }
}
