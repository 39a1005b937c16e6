//! Names for folders and entry files: letters of any script, and legal on Windows.

use std::collections::HashSet;

/// Short enough that a deep project still fits Windows' 260 characters.
const SLUG_CHARS: usize = 40;

/// A date or a number always comes first in the name, so `CON` and its kind cannot arise.
pub(super) fn slug(text: &str, fallback: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|word| !word.is_empty());
    let joined: String = words.collect::<Vec<_>>().join("_").to_lowercase().chars().take(SLUG_CHARS).collect();
    match joined.trim_matches(['_', '-']) {
        "" => fallback.to_owned(),
        slug => slug.to_owned(),
    }
}

/// A file's own name as far as every system allows it, and unlike those `taken`, which it joins.
pub fn unused_name(name: &str, taken: &mut HashSet<String>) -> String {
    let legal: String = name.chars().map(|c| if c.is_alphanumeric() || "-_.".contains(c) { c } else { '_' }).collect();
    let legal = legal[legal.ceil_char_boundary(legal.len().saturating_sub(2 * SLUG_CHARS))..].trim_end_matches('.');
    let stem = legal.split('.').next().unwrap_or_default().to_lowercase();
    let is_reserved = ["", "con", "prn", "aux", "nul", "com", "lpt"].contains(&stem.trim_end_matches(char::is_numeric));
    let numbered = (taken.len() + 1..).map(|number| format!("{number}-{legal}"));
    let mut candidates = (!is_reserved).then(|| legal.to_owned()).into_iter().chain(numbered);
    candidates.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
}

/// The number that an entry's file name starts with.
pub(super) fn number(path: &str) -> Option<u32> {
    path.rsplit('/').next()?.split('-').next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn slugs_keep_letters_of_any_script_and_nothing_that_a_path_could_trip_on() {
        for (text, slug) in [
            ("Kafka or Postgres? 队列之争", "kafka_or_postgres_队列之争"),
            ("../../etc/passwd", "etc_passwd"),
            ("a<b>:\"c\"|d*\\e. ", "a_b_c_d_e"),
            ("さくら Привет 한글", "さくら_привет_한글"),
            ("🦊", "unknown"),
        ] {
            assert_eq!(super::slug(text, "unknown"), slug);
        }
    }
}
