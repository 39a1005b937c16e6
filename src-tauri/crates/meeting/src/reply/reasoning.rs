//! Reasoning that a server left inside the answer's text.

const TAGS: [(&str, &str); 3] = [("<think>", "</think>"), ("<thinking>", "</thinking>"), ("<thought>", "</thought>")];

/// The reasoning that opens a text, and the answer after it. Also right for a text still arriving.
pub fn split_reasoning(text: &str) -> (&str, &str) {
    let opened = TAGS.iter().find_map(|(open, close)| Some((text.trim_start().strip_prefix(open)?, close)));
    if let Some((rest, close)) = opened {
        // Reasoning about these very tags mentions the closing one before it ends with it.
        return split_at_lone(rest, close).or_else(|| rest.split_once(close)).unwrap_or((rest, ""));
    }
    // Some chat templates write the opening tag themselves, so that only the closing one arrives.
    let unopened = TAGS.iter().find_map(|(open, close)| {
        split_at_lone(text, close).filter(|(before, _)| !before.lines().any(|line| line.trim() == *open))
    });
    unopened.unwrap_or(("", text))
}

/// At the first closing tag, if it is alone on its line and outside code.
fn split_at_lone<'a>(text: &'a str, close: &str) -> Option<(&'a str, &'a str)> {
    let line = text.contains(close).then(|| text.lines().find(|line| line.trim_end() == close))??;
    let start = text.substr_range(line)?.start;
    let (before, after) = (&text[..start], &text[start + close.len()..]);
    (plenum_markdown::close_fence(before) == before).then_some((before, after))
}

#[cfg(test)]
mod tests {
    use super::split_reasoning;

    #[test]
    fn reasoning_is_split_from_the_answer() {
        for (text, reasoning, answer) in [
            ("<think>hm</think>Yes.", "hm", "Yes."),
            ("<thinking>hm</thinking>Yes.", "hm", "Yes."),
            ("<thought>hm</thought>Yes.", "hm", "Yes."),
            ("\n<think>still going", "still going", ""),
            ("weigh it\n</think>\n\nYes.", "weigh it\n", "\n\nYes."),
            ("<think>hm</think>Cut at\n```\n</think>\n```", "hm", "Cut at\n```\n</think>\n```"),
        ] {
            assert_eq!(split_reasoning(text), (reasoning, answer));
        }
    }

    #[test]
    fn a_mention_of_the_tags_is_untouched() {
        for text in [
            "Strip <think> blocks first.",
            "Stay. The parser stops at </think> And loses the rest.",
            "Stay. The last token is </think>\n\nSo cut there.",
            "先压测。日志里有</think>就说明模板错了。",
            "Cut at `</think>` Always.",
            "It looks like this:\n<think>\nhm\n</think>\nYes.",
            "Example:\n```\n</think>\n```",
            "Example:\n~~~\n</think>\n~~~",
            "Example:\n\n    </think>\n",
        ] {
            assert_eq!(split_reasoning(text), ("", text));
        }
    }
}
