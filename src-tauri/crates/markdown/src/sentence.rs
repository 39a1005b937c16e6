//! Finds where the first sentence of a plain line ends.

use super::cjk::is_cjk;

/// Those that a capital or a number usually follows. Others are told by the lower case after them.
const ABBREVIATIONS: [&str; 14] =
    ["approx", "ca", "cf", "dr", "eq", "fig", "mr", "mrs", "ms", "prof", "sec", "st", "vol", "vs"];

pub fn first(line: &str) -> &str {
    let mut resume_at = 0;
    for (at, stop) in line.match_indices(is_stop) {
        if at < resume_at {
            continue;
        }
        let after = line[at..].trim_start_matches(is_stop).trim_start_matches(is_closer);
        resume_at = line.len() - after.len();
        if !stop.is_ascii() || ends_sentence(&line[..at], stop, after) {
            return &line[..resume_at];
        }
    }
    line
}

fn is_stop(c: char) -> bool {
    ".!?。！？｡".contains(c)
}

fn is_closer(c: char) -> bool {
    "\"')]”’）」』】》".contains(c)
}

fn ends_sentence(before: &str, stop: &str, after: &str) -> bool {
    let Some(next) = after.strip_prefix(' ') else {
        return after.starts_with(is_cjk) && before.ends_with(is_cjk);
    };
    if before.ends_with(' ') {
        return false;
    }
    if stop != "." {
        return true;
    }
    let (earlier, word) = before.rsplit_once(' ').unwrap_or(("", before));
    let word = word.trim_start_matches(['(', '"', '“', '[']);
    let is_lower_case_next = next.starts_with(char::is_lowercase);
    let follows_number = earlier.ends_with(|c: char| c.is_ascii_digit());
    let is_list_number = earlier.is_empty() && word.chars().all(|c| c.is_ascii_digit());
    let is_letter = |part: &str| part.len() == 1 && part.starts_with(char::is_alphabetic);
    let is_dotted = word.contains('.') && word.split('.').all(is_letter);
    let is_abbreviation = match word.to_lowercase().as_str() {
        "etc" | "inc" | "ltd" | "al" | "incl" | "esp" | "resp" | "min" | "max" => is_lower_case_next,
        "no" => next.starts_with(|c: char| c.is_ascii_digit()) && !earlier.is_empty(),
        // Units, as in "20 ms."
        "ms" | "sec" if follows_number => false,
        other => ABBREVIATIONS.contains(&other),
    };
    !(is_list_number || is_dotted || is_abbreviation)
}
