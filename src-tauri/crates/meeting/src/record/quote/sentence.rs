//! The sentence that a quote stands in, with the quoted words marked.

use std::ops::Range;

use serde::Serialize;

use super::Text;

#[derive(Debug, Clone, PartialEq, Serialize, specta::Type)]
pub struct Stretch {
    pub text: String,
    /// For quoted words, how often the text has them earlier, apart from spaces and bars. None for the rest.
    pub occurrence: Option<u32>,
}

impl Stretch {
    pub fn is_quoted(&self) -> bool {
        self.occurrence.is_some()
    }
}

impl Text {
    /// One line. An ellipsis stands for sentences that no place touches, and for the far ends of a very long one.
    pub(super) fn stretches(&self, places: &[Range<usize>]) -> Vec<Stretch> {
        let text = &self.reading.text;
        let bare = |text: &str| text.replace(|c: char| c.is_whitespace() || c == '|', "");
        let mut stretches = Vec::new();
        let mut add = |words: &str, occurrence| {
            stretches.extend((!words.is_empty()).then(|| Stretch { text: spaced(words), occurrence }));
        };
        let lead = |place: &Range<usize>| {
            let (lead, is_whole) = self.lead(place.start);
            format!("{}{}", if is_whole { "" } else { "… " }, lead.trim_start())
        };
        for (number, place) in places.iter().enumerate() {
            if number == 0 {
                add(&lead(place), None);
            }
            let words = &text[place.clone()];
            add(words, Some(bare(&text[..place.start]).matches(&bare(words)).count() as u32));
            let (rest, is_whole) = self.rest(place.end);
            match places.get(number + 1) {
                Some(next) if next.start - self.lead(next.start).0.len() <= place.end + rest.len() => {
                    add(&text[place.end..next.start], None);
                }
                Some(next) => add(&format!("{} … {}", rest.trim_end(), lead(next).trim_prefix("… ")), None),
                None => add(&format!("{}{}", rest.trim_end(), if is_whole { "" } else { " …" }), None),
            }
        }
        stretches
    }
}

/// With bars between a table's cells, and without the control characters that a terminal would obey.
fn spaced(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' if !line.ends_with(' ') => line.push_str(" | "),
            _ if !c.is_whitespace() && !c.is_control() => line.push(c),
            _ if !line.ends_with(' ') => line.push(' '),
            _ => {}
        }
    }
    line
}
