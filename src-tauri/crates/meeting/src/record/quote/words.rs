//! Where words and numbers end, and how many it takes to say something.

use plenum_markdown::is_cjk;

const STOP_WORDS: &str = "a also am an and any are as at be been but by can could did do does for from had has have he \
    here i if in into is it it's its may might more must my no not of on one or our shall she should so some than that \
    the their them then there these they this those to too us very was we were what when which who will with would you your";
const STOP_CHARACTERS: &str =
    "的地得了着过是在和与或及也都就而但这那个些一我你他她它们之其吗呢吧啊有不会要把被对为以所因";

/// Part of a word, in a script that has spaces.
pub fn is_letter(c: char) -> bool {
    c.is_alphanumeric() && !is_cjk(c)
}

fn is_numeral(c: char) -> bool {
    c.is_ascii_digit() || "零〇一二两三四五六七八九十百千万亿".contains(c)
}

/// Whether the offset is inside a word or a number.
pub fn is_inside(text: &str, at: usize) -> bool {
    let (mut before, mut after) = (text[..at].chars().rev(), text[at..].chars());
    let [b, a, c, d] = [before.next(), before.next(), after.next(), after.next()].map(|c| c.unwrap_or(' '));
    let is_word = |c| is_letter(narrow(c)) || c == '_';
    let is_digit = |c| narrow(c).is_ascii_digit();
    let joins = |left, middle, right: char| match middle {
        '-' | '‐' | '‑' | '\'' | '’' => is_word(left) && is_word(right),
        '.' | '．' => is_word(left) && (is_digit(right) || right.is_lowercase()),
        ',' | ':' | '/' | '–' | '~' | '～' => is_digit(left) && is_digit(right),
        '点' => is_numeral(left) && is_numeral(right),
        _ => false,
    };
    let is_possessive = narrow(c) == '\'' && d == 's';
    let has_sign = matches!(b, '-' | '−' | '－' | '.') && is_digit(c) && a != b || b == '负' && is_numeral(c);
    let has_scale = is_digit(b)
        && ["%", "％", "‰", " thousand", " million", " billion"].iter().any(|scale| text[at..].starts_with(scale));
    (is_word(b) && is_word(c) || is_numeral(b) && is_numeral(c))
        || (joins(a, b, c) || joins(b, c, d) && !is_possessive)
        || (has_sign || has_scale)
}

/// Two words or three characters, and not only those that any text has.
pub fn is_substantial<'a>(passages: impl IntoIterator<Item = &'a str>) -> bool {
    let (mut weight, mut says_something) = (0, false);
    for passage in passages {
        let words = passage.split(|c: char| c.is_whitespace() || is_cjk(c));
        for word in words.map(|word| word.trim_matches(|c| !is_letter(c))).filter(|word| !word.is_empty()) {
            weight += 3;
            says_something = says_something
                || (word.len() > 1 || word.starts_with(|c: char| c.is_ascii_digit()))
                    && !STOP_WORDS.split(' ').any(|stop| stop.eq_ignore_ascii_case(word));
        }
        for c in passage.chars().filter(|c| is_cjk(*c) && c.is_alphanumeric()) {
            weight += 2;
            says_something |= !STOP_CHARACTERS.contains(c);
        }
    }
    weight >= 6 && says_something
}

/// Where `text` first has the name as a whole word, in any case.
pub fn mention(text: &str, name: &str) -> Option<usize> {
    let (lower, name) = (text.to_ascii_lowercase(), name.to_ascii_lowercase());
    let is_whole = |at: &usize| !name.is_empty() && !is_inside(text, *at) && !is_inside(text, at + name.len());
    lower.match_indices(&name).map(|(at, _)| at).find(is_whole)
}

/// The half-width form, with one dash and one apostrophe for all.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        '。' | '｡' => '.',
        '、' | '､' => ',',
        '【' => '[',
        '】' => ']',
        '‐'..='―' | '−' => '-',
        '‘' | '’' => '\'',
        _ => c,
    }
}
