//! Checks on what the user has typed.

use plenum_common::{Error, Result, limits, message, text};

use crate::record::Seat;

/// The participant whom a follow-up is for.
pub fn addressee<'a>(seats: &'a [Seat], text: &str) -> Result<&'a Seat> {
    match Seat::addressed(seats, text) {
        Some((seat, question)) if question.contains(char::is_alphanumeric) => Ok(seat),
        Some((seat, _)) => Err(Error::usage(message!("write-question-after", name = seat.display_name))),
        None => {
            let names: Vec<String> = seats.iter().map(|seat| format!("@{}", seat.display_name)).collect();
            Err(Error::usage(message!("follow-up-needs-name", names = names.join(", "))))
        }
    }
}

pub fn user_text(what: String, typed: &str) -> Result<String> {
    if typed.len() > limits::USER_TEXT_BYTES {
        return Err(Error::usage(message!("typed-too-long", what, mebibytes = limits::USER_TEXT_BYTES >> 20)));
    }
    match text::with_lf(typed).trim() {
        "" => Err(Error::usage(message!("typed-empty", what))),
        text => Ok(text.to_owned()),
    }
}
