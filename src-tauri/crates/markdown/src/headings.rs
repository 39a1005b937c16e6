//! Moves a text's headings down, so that it can stand under a heading of another text.

use pulldown_cmark::{Event, Tag};

use super::syntax;

pub fn demote_headings(text: &str, levels: usize) -> String {
    let (mut demoted, mut copied) = (String::new(), 0);
    syntax::survey(text, |event, range| {
        if let Event::Start(Tag::Heading { level, .. }) = event
            && text[range.start..].starts_with('#')
        {
            demoted.extend([&text[copied..range.start], &"#".repeat(levels.min(6 - level as usize))]);
            copied = range.start;
        }
    });
    demoted + &text[copied..]
}

#[cfg(test)]
mod tests {
    #[test]
    fn headings_move_down_to_the_sixth_level_at_most_and_code_stays() {
        let demoted = super::demote_headings("# A\n\n```sh\n# note\n```\n\n> ##### B", 3);
        assert_eq!(demoted, "#### A\n\n```sh\n# note\n```\n\n> ###### B");
    }
}
