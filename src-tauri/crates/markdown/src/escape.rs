//! Plain words as Markdown that shows just them, within a line.

/// Leaves alone what cannot be markup, since people read the Markdown too.
pub fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let is_markup = match c {
            '\\' | '`' | '*' | '~' | '$' | '<' => true,
            '_' => !(before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric)),
            '&' => after.starts_with(|c: char| c == '#' || c.is_ascii_alphabetic()),
            '^' => before.ends_with('['),
            _ => false,
        };
        match c {
            // After a backslash, a bracket would open a formula.
            '(' if before.ends_with(']') => out.push_str("&#40;"),
            _ if is_markup => out.extend(['\\', c]),
            _ => out.push(c),
        }
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_escaped_text_reads_as_it_was() {
        for text in [r"a *b* _c_ d_e `f` ~~g~~ $x^2$ \(y\) \[z\]", "a [b](https://c.d) [^1] <i> &amp; a[0] ![e](f)"] {
            assert_eq!(crate::to_plain(&(escaped(text) + "\n\n[^1]: x")), format!("{text}\nx"));
        }
    }
}
