//! The line on which a contribution gives its summary.

const SUMMARY_LABELS: [&str; 5] = ["summary", "摘要", "总结", "一句话总结", "一句话摘要"];

/// What follows `Summary:` on a line, however the label is dressed up.
pub fn summary_on(line: &str) -> Option<&str> {
    let (label, value) = line.split_once([':', '：'])?;
    let bare = label.trim_matches(['*', '_', '#', '>', '-', '`', ' ']);
    if !SUMMARY_LABELS.iter().any(|known| bare.eq_ignore_ascii_case(known)) {
        return None;
    }
    // Bold that opened before the label closes either after the colon or at the end of the line.
    let is_bold_open = label.matches("**").count() % 2 == 1;
    let value = value.trim();
    let unbolded = value.strip_prefix("**").or(value.strip_suffix("**")).filter(|_| is_bold_open);
    Some(unbolded.map_or(value, str::trim))
}
