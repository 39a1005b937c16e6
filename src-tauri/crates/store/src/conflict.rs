//! The conflict markers that git leaves in a file that both sides of a merge wrote.

use plenum_common::text;
use plenum_meeting::Meeting;

const OPENER: &str = "<<<<<<<";

/// A marker's sign and its length, which a repository can set to more than the usual seven.
fn marker(line: &str) -> Option<(char, usize)> {
    let sign = line.chars().next().filter(|sign| "<|=>".contains(*sign))?;
    let label = line.trim_start_matches(sign);
    let length = line.len() - label.len();
    (length >= OPENER.len() && (label.is_empty() || sign != '=' && label.starts_with(' '))).then_some((sign, length))
}

pub(super) fn is_marker(line: &str) -> bool {
    marker(line).is_some()
}

pub(super) fn opens(text: &str) -> bool {
    text.starts_with(OPENER)
}

/// The file as each side wrote it. None without a whole conflict.
pub(super) fn sides(text: &str) -> Option<[String; 2]> {
    // A side may hold markers of its own, in pairs or not.
    text.contains(OPENER).then(|| split(text, true).or_else(|| split(text, false)))?
}

fn split(text: &str, nests: bool) -> Option<[String; 2]> {
    let mut sides = [String::new(), String::new()];
    // The marker that the line stands under. Outside a conflict, that is the closing one.
    let (mut under, mut length, mut depth) = ('>', 0, 0);
    for line in text.lines() {
        match (under, marker(line).filter(|(_, found)| under == '>' || *found == length)) {
            ('>', Some(('<', found))) => (under, length) = ('<', found),
            ('<', Some((next @ '|', _))) | ('<' | '|', Some((next @ '=', _))) | ('=', Some((next @ '>', _)))
                if depth == 0 =>
            {
                under = next
            }
            (_, found) => {
                match found {
                    Some(('<', _)) if nests => depth += 1,
                    Some(('>', _)) if depth > 0 => depth -= 1,
                    _ => {}
                }
                let writers = sides.iter_mut().zip(['<', '=']).filter(|(_, own)| under == *own || under == '>');
                writers.for_each(|(side, _)| side.extend([line, "\n"]));
            }
        }
    }
    (under == '>' && length > 0).then_some(sides)
}

/// Whether a conflict opens outside every code fence, where no writer would put an example of one.
pub(super) fn is_in_prose(text: &str) -> bool {
    let mut is_fenced = false;
    let opens_in_prose = |line: &str| {
        is_fenced ^= ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence));
        !is_fenced && opens(line)
    };
    sides(text).is_some() && text.lines().any(opens_in_prose)
}

/// Whether a draft or a conclusion holds two wordings that the user has yet to choose between.
pub(super) fn is_unresolved(meeting: &Meeting, wording: &str) -> bool {
    is_in_prose(wording) && !meeting.has_drafted(wording)
}

/// The digest of a text that has what looks like a conflict, by which it can be told from a real one.
pub(super) fn alibi(file: &str) -> Option<String> {
    let file = text::with_lf(file);
    sides(&file).map(|_| text::digest(file.trim(), 16))
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_side_gets_the_common_lines_and_its_own() {
        let example = "<<<<<<< a\nx\n=======\ny\n>>>>>>> b\n";
        for (ours, theirs) in [("one\n", "two\n"), (example, "two\n"), ("one\n", example), ("<<<<<<< a\n", "=======\n")]
        {
            for base in ["", "||||||| base\nold\n"] {
                let file = format!("top\n========\n<<<<<<< HEAD\n{ours}{base}=======\n{theirs}>>>>>>> other\nend\n");
                assert_eq!(super::sides(&file), Some([ours, theirs].map(|side| format!("top\n========\n{side}end\n"))));
            }
        }
        assert_eq!(super::sides("<<<<<<< HEAD\nA heading\n=======\n"), None);
    }
}
