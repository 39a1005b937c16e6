//! Words that a writer reports, and does not say.

use std::{ops::Range, sync::LazyLock};

use plenum_markdown::Reading;
use regex::Regex;

use super::words::{is_letter, mention};

const MARKS: [(char, char); 8] =
    [('"', '"'), ('“', '”'), ('„', '“'), ('«', '»'), ('「', '」'), ('『', '』'), ('‘', '’'), ('\'', '\'')];

/// What stands in quotation marks, in order. Marks in code, or that a line leaves open, count for nothing.
pub fn quotations(Reading { text, code, .. }: &Reading) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    let mut open = [None; MARKS.len()];
    for (at, c) in text.match_indices(|c| c == '\n' || MARKS.iter().any(|marks| c == marks.0 || c == marks.1)) {
        let (before, after) = (&text[..at], &text[at + c.len()..]);
        if c == "\n" {
            open.fill(None);
        }
        if around(code, &(at..at + 1)).is_some() {
            continue;
        }
        for (open, (opening, closing)) in open.iter_mut().zip(MARKS) {
            // An apostrophe and an inch follow a letter, and an apostrophe may have one after it too.
            let is_single = matches!(closing, '\'' | '’');
            if let Some(start) =
                open.take_if(|_| c.starts_with(closing) && !(is_single && after.starts_with(is_letter)))
            {
                found.truncate(found.partition_point(|inner| inner.start < start));
                let start = found.pop_if(|crossed| crossed.end > start).map_or(start, |crossed| crossed.start);
                found.push(start..at + c.len());
            } else if c.starts_with(opening)
                && !(opening.is_ascii() && before.ends_with(is_letter))
                && (!is_single || after.starts_with(char::is_alphabetic))
            {
                *open = Some(at);
            }
        }
    }
    found
}

/// Whether `lead` brings in what follows as said by `name`. To agree with someone is not to report them.
pub fn reports(lead: &str, name: &str) -> bool {
    static SAYS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(concat!(
            r"^(?:[:：]|(?:['’]s)?(?: [^ ]+){0,3}? (?:says?|said|writes?|wrote|(?:argu|propos|stat|believ|not)e[sd]",
            r"|(?:claim|suggest|insist|assert|recommend|want|warn|contend|maintain)(?:s|ed)?|thinks|thought|holds|puts? it",
            r"|view|point|position|idea|argument|proposal|suggestion|assertion|words)(?-u:\b)",
            r"|[^，。；]{0,8}?(?:说[^得的]|说$|认为|主张|提出|声称|建议|指出|表示|写道|提到|觉得|的观点|的说法))",
        ))
        .unwrap()
    });
    static AGREES: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i-u:\b(?:I|we) (?:agree|accept|share|second)\b)|我们?也?(?:同意|赞同|赞成)").unwrap()
    });
    mention(lead, name).is_some_and(|at| {
        let is_source = lead[..at].to_ascii_lowercase().trim_end().trim_suffix(" the").ends_with("according to");
        (is_source || SAYS.is_match(&lead[at + name.len()..])) && !AGREES.is_match(lead)
    })
}

/// The one that holds all of a place. `spans` are in order.
pub fn around<'a>(spans: &'a [Range<usize>], place: &Range<usize>) -> Option<&'a Range<usize>> {
    spans[..spans.partition_point(|span| span.start <= place.start)].last().filter(|span| place.end <= span.end)
}
