//! The `grep` tool. It matches against masked text, so that no pattern can feel out a credential.

use std::{
    io::{self, ErrorKind},
    path::Path,
    sync::LazyLock,
    time::Instant,
};

use plenum_meeting::Masked;
use rayon::prelude::*;
use regex::{Regex, RegexBuilder};

use crate::{
    guard::{Guard, NOT_UTF8, text_of},
    search::{MORE, NOTHING, Search, ToolOutput, in_file, note},
    secrets::MASK,
};

const LINE_BYTES: usize = 300;
const FILES_A_BATCH: usize = 512;

#[derive(Default)]
struct Hits {
    lines: Vec<(u32, String)>,
    masked: Vec<Masked>,
    is_garbled: bool,
}

pub(super) fn grep(search: &Search, from: &Path, pattern: &str, room: usize) -> Result<ToolOutput, String> {
    let compile = |pattern: &str| RegexBuilder::new(pattern).multi_line(true).build();
    // Models search for `call(` as often as for an expression.
    let regex =
        compile(pattern).or_else(|_| compile(&regex::escape(pattern))).map_err(|_| "That pattern is too long.")?;
    let sieve = sieve(pattern);
    let (guard, deadline) = (search.guard, search.deadline);
    let (mut found, mut masks, mut garbled, mut binary) = (String::new(), Vec::new(), Vec::new(), 0);
    let mut files = search.files(from).map(|file| (search.name(&file), file)).peekable();
    while files.peek().is_some() && !found.ends_with(MORE) {
        let batch: Vec<_> = files.by_ref().take(FILES_A_BATCH).collect();
        let outcomes = batch.par_iter().map(|(name, file)| match Instant::now() < deadline {
            true => hits(guard, name, file, &regex, sieve.as_ref(), room / 16),
            false => Ok(Hits::default()),
        });
        for ((name, file), outcome) in batch.iter().zip(outcomes.collect::<Vec<_>>()) {
            match outcome {
                _ if found.ends_with(MORE) => break,
                Err(cause) if cause.kind() == ErrorKind::InvalidData => binary += 1,
                Err(cause) => search.pass_over(file, cause),
                Ok(Hits { lines, mut masked, is_garbled }) => {
                    let mut shown = Vec::new();
                    for (number, line) in lines {
                        let line = format!("{name}:{number}: {line}\n");
                        if found.len() + line.len() > room {
                            found += MORE;
                            break;
                        }
                        found += &line;
                        shown.push(number);
                    }
                    masked.retain(|masked| shown.contains(&masked.line));
                    masks.extend(in_file(name.clone(), masked));
                    garbled.extend(is_garbled.then(|| name.clone()));
                }
            }
        }
    }
    let mut notes = note(&format!("Each of these {NOT_UTF8}, and no pattern matches them"), &garbled);
    if binary > 0 {
        notes += &format!("\n[Binary files not searched: {binary}.]");
    }
    if found.is_empty() && Instant::now() < deadline {
        found += NOTHING;
    }
    Ok((found + &notes, masks))
}

/// Words of which every match holds one, which spares masking the files that have none. The pattern itself
/// will not do: `guess|masked` would then find a mask just where the guess is right.
fn sieve(pattern: &str) -> Option<Regex> {
    /// An escape, a character that may be absent, and all from a group, a class or a count onwards.
    static UNCERTAIN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?s)\\[xpPuU].*|\\.|[(\[].*|.?\{.*|.[?*+]").unwrap());
    let branches = Some(pattern.trim_prefix("(?i)")).filter(|branches| !branches.contains("(?"))?;
    let longest_word = |branch: &str| {
        let certain = UNCERTAIN.replace_all(branch, " ");
        let words = certain.split(|c: char| !c.is_alphanumeric() && c != '_');
        let outside_masks = words.filter(|word| !MASK.contains(&word.to_uppercase().to_lowercase()));
        outside_masks.max_by_key(|word| word.len()).map(str::to_owned)
    };
    let words: Vec<String> = branches.split('|').map(longest_word).collect::<Option<_>>()?;
    RegexBuilder::new(&words.join("|")).case_insensitive(branches != pattern).build().ok()
}

fn hits(guard: &Guard, name: &str, file: &Path, regex: &Regex, sieve: Option<&Regex>, most: usize) -> io::Result<Hits> {
    let read = text_of(file)?;
    let mut hits = Hits { is_garbled: read.damaged, ..Hits::default() };
    if sieve.is_some_and(|sieve| !sieve.is_match(&read.text)) {
        return Ok(hits);
    }
    let (text, masked) = guard.secrets.mask(name, &read.text);
    if regex.is_match(&text) {
        let matching = (1..).zip(text.lines()).filter_map(|(number, line)| {
            let start = line.floor_char_boundary(regex.find(line)?.end().saturating_sub(LINE_BYTES * 2 / 3));
            Some((number, line[start..line.floor_char_boundary(start + LINE_BYTES)].trim().to_owned()))
        });
        (hits.lines, hits.masked) = (matching.take(most).collect(), masked);
    }
    Ok(hits)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_sieve_lets_through_whatever_the_pattern_matches() {
        for (pattern, words) in [
            (r"fn\s+\w+_timeout", Some("_timeout")),
            (r"(?i)colou?r|\bqueue{2}", Some("colo|queu")),
            (r"poll(ing|ed_at)?", Some("poll|ed_at")),
            (r"ab\x41234", Some("ab")),
            ("guess|MASKED", None),
            ("guess|.", None),
            ("[a-z]+_id", None),
        ] {
            assert_eq!(super::sieve(pattern).as_ref().map(regex::Regex::as_str), words);
        }
    }
}
