//! A tag that a model has put around its whole answer, such as `<answer>`.

use std::sync::LazyLock;

use regex::Regex;

use super::summary_on;

/// Elements that hold text, and so may be what an answer about a page consists of.
const MARKUP: [&str; 14] = [
    "article",
    "aside",
    "blockquote",
    "button",
    "details",
    "dialog",
    "footer",
    "header",
    "label",
    "script",
    "section",
    "style",
    "template",
    "title",
];

/// The answer without its wrapper, closed or not. Markup that is the answer's subject stays.
pub fn unwrapped(answer: &str) -> String {
    // With a frame's mark and attributes, it is an imitation of the record.
    static OPENING: LazyLock<Regex> = LazyLock::new(|| {
        let tag = r"[A-Za-z][A-Za-z_-]{4,30}|(?:entry|reply)-[0-9a-f]{6}";
        Regex::new(&format!(r"^(?:<(?:Round|Cycle) [0-9]+>\s*)?<({tag})(?: speaker=[^>\n]*)?>")).unwrap()
    });
    let answer = answer.trim();
    let Some(opening) = OPENING.captures(answer).filter(|opening| !MARKUP.contains(&&opening[1])) else {
        return answer.to_owned();
    };
    let (rest, closing) = (&answer[opening[0].len()..], format!("</{}>", &opening[1]));
    let (inside, after) = rest.rsplit_once(&closing).unwrap_or((rest, ""));
    // Only the summary may follow the wrapper.
    let is_whole = after.trim().is_empty() || summary_on(after.trim()).is_some_and(|line| !line.contains('\n'));
    let is_mention = !rest.contains(&closing)
        && rest.starts_with([' ', ',', ':', '，', '：', '是', '标'])
        && !rest.trim_start().starts_with(char::is_uppercase);
    let is_document = inside.trim_start().starts_with('<');
    if !is_whole || is_mention || is_document {
        return answer.to_owned();
    }
    format!("{}\n\n{}", inside.trim(), after.trim()).trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::unwrapped;

    #[test]
    fn a_wrapper_goes_and_markup_that_is_the_subject_stays() {
        for (reply, answer) in [
            ("<answer>\nStay.\n</answer>", "Stay."),
            ("<answer>Stay.\n\nSUMMARY: Stay.", "Stay.\n\nSUMMARY: Stay."),
            ("<response> Stay. </response>\nSUMMARY: Stay.", "Stay.\n\nSUMMARY: Stay."),
            ("<Round 3>\n<entry-0a1b2c speaker=\"Ada\" id=\"2\">\nStay.", "Stay."),
            ("<final_answer>先压测。</final_answer>", "先压测。"),
            ("<entry-0a1b2c speaker=\"Ada\" id=\"3\">\nStay.\n</entry-0a1b2c>", "Stay."),
        ] {
            assert_eq!(unwrapped(reply), answer);
        }
        for reply in [
            "<answer> is the tag that the parser looks for.",
            "<answer>42</answer> is what the parser expects.",
            "<project>\n  <version>2</version>\n</project>",
            "<button>Save</button>",
            "<T> is generic.",
            "Wrap it in <answer> and </answer>",
        ] {
            assert_eq!(unwrapped(reply), reply);
        }
    }
}
