//! What a folder or `--json` spells in English, as the user reads it.

use plenum_api::{
    Language,
    meeting::{FOLLOW_UP, Unit, Wording},
    protocol::Status,
    say,
    text::name_of,
};

/// A format goes by the name that is typed for it, except where that is foreign.
pub fn format<'a>(name: &'a str, label: &'a Wording) -> &'a str {
    if Language::of_user() == Language::English { name } else { label.in_language(Language::of_user()) }
}

pub fn status(status: Status) -> String {
    say!("name-of-status", status = name_of(status))
}

pub fn unit(unit: Unit) -> String {
    say!("name-of-unit", unit = name_of(unit))
}

/// One that another tool worded stays as it is.
pub fn phase(stored: &str) -> String {
    match stored.splitn(3, ' ').collect::<Vec<_>>()[..] {
        [unit @ ("Round" | "Cycle"), round] => say!("phase-name", unit = unit.to_lowercase(), round),
        ["Feedback", when @ ("after" | "during"), round] => say!("name-of-feedback", when, phase = phase(round)),
        [FOLLOW_UP] => say!("name-of-follow-up"),
        _ => stored.to_owned(),
    }
}

pub fn speaker(name: &str) -> String {
    say!("name-of-speaker", name)
}

pub fn list(names: &[impl std::borrow::Borrow<str>]) -> String {
    names.join(&say!("list-separator"))
}
