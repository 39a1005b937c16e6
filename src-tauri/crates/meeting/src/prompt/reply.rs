//! A contribution's text and its summary.

use plenum_common::text;

use super::unwrapped;

const SUMMARY_COLUMNS: usize = 400;
const SUMMARY_LABELS: [&str; 5] = ["summary", "摘要", "总结", "一句话总结", "一句话摘要"];

/// A contribution's text and its one-sentence summary.
pub fn read_contribution(reply: &str) -> (String, String) {
    let reply = reply.trim();
    let (body, last) = reply.rsplit_once('\n').unwrap_or(("", reply));
    let (first, rest) = reply.split_once('\n').unwrap_or((reply, ""));
    let is_outside_code = plenum_markdown::close_fence(body) == body;
    let given =
        [(last, body, is_outside_code), (first, rest, true)].into_iter().find_map(|(line, remainder, may_be)| {
            let summary = text::one_line(&unwrapped(labelled(line, &SUMMARY_LABELS).filter(|_| may_be)?));
            // A longer one is part of the answer, and cutting it down would lose text.
            (!summary.is_empty() && text::shorten(&summary, SUMMARY_COLUMNS) == summary).then_some((remainder, summary))
        });
    match given {
        Some((remainder, summary)) => match remainder.trim().trim_end_matches("\n---").trim_end() {
            "" => (summary.clone(), summary),
            content => (content.to_owned(), summary),
        },
        None => (reply.to_owned(), summary_of(reply)),
    }
}

pub fn summary_of(content: &str) -> String {
    let sentence = plenum_markdown::first_sentence(content);
    text::shorten(if sentence.is_empty() { text::first_line(content) } else { &sentence }, SUMMARY_COLUMNS)
}

pub(super) fn is_summary(text: &str) -> bool {
    labelled(text, &SUMMARY_LABELS).is_some_and(|summary| !summary.contains('\n'))
}

/// What follows `Label:` on a line, however the label is dressed up.
fn labelled<'a>(line: &'a str, labels: &[&str]) -> Option<&'a str> {
    let (label, value) = line.split_once([':', '：'])?;
    let bare = label.trim_matches(['*', '_', '#', '>', '-', '`', ' ']);
    if !labels.iter().any(|known| bare.eq_ignore_ascii_case(known)) {
        return None;
    }
    // Bold that opened before the label closes either after the colon or at the end of the line.
    let is_bold_open = label.matches("**").count() % 2 == 1;
    let value = value.trim();
    Some(if is_bold_open {
        value.strip_prefix("**").or(value.strip_suffix("**")).unwrap_or(value).trim()
    } else {
        value
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_contribution_yields_its_summary_or_its_first_sentence() {
        for (reply, content, summary) in [
            ("Stay. It is cheaper.\n\nSUMMARY: Stay for now.", "Stay. It is cheaper.", "Stay for now."),
            ("Stay.\n\n---\n**Summary:** Stay put.", "Stay.", "Stay put."),
            ("**SUMMARY: Go.**\nBecause.", "Because.", "Go."),
            ("先压测。\n摘要：先压测再决定。", "先压测。", "先压测再决定。"),
            ("SUMMARY: Only this.", "Only this.", "Only this."),
            ("# View\n\nStay. It is cheaper.", "# View\n\nStay. It is cheaper.", "Stay."),
            ("Alert.\n```yaml\nsummary: late", "Alert.\n```yaml\nsummary: late", "Alert."),
        ] {
            assert_eq!(read_contribution(reply), (content.to_owned(), summary.to_owned()), "{reply}");
        }
    }
}
