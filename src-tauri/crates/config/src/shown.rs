//! The built-in teams' titles and descriptions in the user's language. This is for display alone:
//! what is saved, stored in a meeting or sent to a model stays as it is written.

use std::collections::BTreeMap;

use plenum_common::{Language, Message};

use super::BUILT_IN;

/// Any text but a built-in one comes back as it is.
pub fn shown(text: &str) -> String {
    message_for(text).map_or_else(|| text.to_owned(), |message| message.to_string())
}

/// Each built-in text with how it is shown, for a screen that shows what it is also editing.
pub fn translations() -> BTreeMap<String, String> {
    let seats = BUILT_IN.teams.values().flat_map(|team| team.participants.clone());
    let of_seats = seats.flat_map(|seat| [seat.role_title, seat.description, seat.debate_persona.map(|it| it.label)]);
    let texts = of_seats.chain(BUILT_IN.teams.values().map(|team| team.description.clone())).flatten();
    texts.map(|text| (text.clone(), shown(&text))).collect()
}

/// The code is made of the text's first three words.
fn message_for(text: &str) -> Option<Message> {
    let words: Vec<&str> = text.split([' ', ',']).filter(|word| !word.is_empty()).take(3).collect();
    let message = Message::coded(&format!("shipped-{}", words.join("-").to_lowercase()));
    (message.in_language(Language::English) == text).then_some(message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_built_in_text_has_chinese_words_and_a_rewritten_one_has_none() {
        let texts = translations();
        let declared = include_str!("../../../../config/messages/en/config.ftl").matches("\nshipped-").count();
        assert_eq!(texts.len(), declared);
        for text in texts.keys() {
            let chinese = message_for(text).expect(text).in_language(Language::Chinese);
            assert!(!chinese.contains(|c: char| c.is_ascii_alphabetic()), "{chinese}");
            assert_eq!(message_for(&format!("{text} Or not.")), None);
        }
    }
}
