//! Text as the index sees it: lower-case words, and the characters of unspaced scripts one by one.

use plenum_common::text::{is_han, is_kana};

/// Follows each run of single characters, so that `缓存` is not found in `放缓，存量`.
const BOUNDARY: char = '¦';

/// Scripts whose words the index cannot tell apart. Korean is spaced, but glues particles to its words.
pub(super) fn stands_alone(c: char) -> bool {
    let is_unspaced = || is_kana(c) || matches!(c, '\u{ac00}'..='\u{d7a3}' | '\u{0e00}'..='\u{0eff}' | '々');
    is_han(c) || !c.is_ascii() && c.is_alphanumeric() && is_unspaced()
}

/// One character for one, so that a place in the folded text is a place in the original.
pub(super) fn fold(c: char) -> char {
    match c {
        _ if c.is_ascii() => c.to_ascii_lowercase(),
        // What a Chinese input method gives in full-width mode.
        '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' => {
            char::from_u32(c as u32 - 0xfee0).unwrap_or(c).to_ascii_lowercase()
        }
        '’' => '\'',
        _ if is_han(c) => c,
        _ => c.to_lowercase().next().unwrap_or(c),
    }
}

/// The tokens of a text, separated by spaces. It never ends with a boundary.
pub(super) fn tokens(text: &str) -> String {
    let mut out = String::with_capacity(text.len() * 4 / 3);
    let (mut in_word, mut in_run, mut run_ended) = (false, false, false);
    for c in text.chars().map(fold) {
        let is_single = stands_alone(c);
        let is_letter = !is_single && c.is_alphanumeric();
        run_ended |= in_run && !is_single;
        // `c++` and `c#` are words of their own; a letter after the signs starts the next.
        let is_sign = matches!(c, '+' | '#') && in_word;
        let continues = is_sign || is_letter && in_word && !out.ends_with(['+', '#']);
        if (is_single || is_letter) && !continues {
            if std::mem::take(&mut run_ended) {
                out.extend([' ', BOUNDARY]);
            }
            out.push(' ');
        }
        if is_single || is_letter || is_sign {
            out.push(c);
        }
        (in_word, in_run) = (is_letter || is_sign, is_single);
    }
    out
}
