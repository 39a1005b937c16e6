//! Small operations on text that several modules need.

use sha2::{Digest, Sha256};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub fn with_lf(text: &str) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() }
}

/// Joins the text into one line, without the control characters that a terminal would obey.
pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let mut line = String::with_capacity(text.len());
    words.for_each(|word| line.extend([word, " "]));
    line.pop();
    line
}

/// One line of at most `columns`, where a Chinese character takes two.
pub fn shorten(text: &str, columns: usize) -> String {
    let line = one_line(text);
    if line.width() <= columns {
        return line;
    }
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used < columns
    };
    let kept: String = line.chars().take_while(fits).collect();
    let whole_words = kept.rfind(' ').filter(|space| kept.len() - space < 16).map_or(&*kept, |space| &kept[..space]);
    format!("{}…", whole_words.trim_end_matches([',', '，', '、', ';', ':']))
}

/// Equal for texts that differ only in case, spacing, emphasis and the punctuation around their words.
pub fn gist(text: &str) -> String {
    let words = text.split_whitespace().map(|word| word.trim_matches(|c| ".,;:!?*_`\"'“”‘’。，；：！？".contains(c)));
    words.collect::<String>().to_lowercase()
}

pub fn first_line(text: &str) -> &str {
    text.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default()
}

pub fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3134f}')
}

pub fn is_kana(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30ff}' | '\u{ff66}'..='\u{ff9f}')
}

/// The first hexadecimal digits of the SHA-256.
pub fn digest(bytes: impl AsRef<[u8]>, digits: usize) -> String {
    Sha256::digest(bytes).iter().take(digits / 2).map(|byte| format!("{byte:02x}")).collect()
}

/// "45 s" or "4 min 12 s".
pub fn duration(milliseconds: u64) -> String {
    match (milliseconds / 60_000, milliseconds % 60_000 / 1000) {
        (0, 0) => format!("{:.1} s", milliseconds as f64 / 1000.0),
        (0, seconds) => format!("{seconds} s"),
        (minutes, 0) => format!("{minutes} min"),
        (minutes, seconds) => format!("{minutes} min {seconds} s"),
    }
}

/// The name that a unit variant has in JSON.
pub fn name_of(value: impl serde::Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().to_owned()
}
