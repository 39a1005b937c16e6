//! Finds a code fence that is still open where a text ends.

use std::{borrow::Cow, sync::LazyLock};

use pulldown_cmark::{CodeBlockKind, Event, Tag};
use regex::Regex;

use super::syntax::{line_start, survey};

static FOOTNOTE_LABEL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:\[\^.*?\]:[ \t]*)+").expect("a valid pattern"));

pub struct OpenFence<'a> {
    /// What starts each of its lines, inside the lists and quotes that hold it.
    pub indent: String,
    /// The backticks or tildes and the language.
    pub opener: &'a str,
}

/// The text with a fence left open at its end closed, so that it can be joined with other texts.
pub fn close_fence(text: &str) -> Cow<'_, str> {
    let Some(OpenFence { indent, opener }) = open_fence(text) else { return text.into() };
    let marks = &opener[..opener.len() - opener.trim_start_matches(&opener[..1]).len()];
    let (before, after) = if text.ends_with('\n') { ("", "\n") } else { ("\n", "") };
    format!("{text}{before}{indent}{marks}{after}").into()
}

pub fn open_fence(text: &str) -> Option<OpenFence<'_>> {
    if !text.contains("```") && !text.contains("~~~") {
        return None;
    }
    let (mut last_block, mut last_text_end) = (None, 0);
    survey(text, |event, range| match event {
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => last_block = Some(range),
        Event::Text(_) => last_text_end = range.end,
        _ => {}
    });
    let block = last_block.filter(|block| text[block.end..].trim_matches(' ').is_empty())?;
    let opener = text[block.clone()].split(['\n', '\r']).next()?;
    let code_end = last_text_end.max(block.start + opener.len());
    if !opener.starts_with(['`', '~']) || text[code_end..].contains(['`', '~']) {
        return None;
    }
    let lead = &text[line_start(text, block.start)..block.start];
    // A footnote's lines are indented by four, however long its label is.
    let lead = FOOTNOTE_LABEL.replace_all(lead, "    ");
    let indent = lead.chars().map(|c| if matches!(c, '>' | '\t') { c } else { ' ' }).collect();
    Some(OpenFence { indent, opener })
}
