//! The one error that reaches a front end: a code to act on and a message to show.

use std::{collections::BTreeSet, fmt, io, path::Path};

use serde::{Deserialize, Serialize};

use crate::{Message, message};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    /// The call itself is wrong, or does not fit the state of the meeting.
    Usage,
    Config,
    /// The error's `consent` says to what.
    NeedsConsent,
    /// The meeting has reached its budget.
    Budget,
    NotFound,
    /// Another program is writing to the meeting.
    Busy,
    /// A file changed after the user last saw it.
    Conflict,
    Io,
}

/// An error says what is needed, and the same call is then made again with it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Consent {
    /// Providers that came with the project or its meeting. They are allowed there from now on.
    pub providers: BTreeSet<String>,
    /// A first round that does not fit the budget.
    pub over_budget: bool,
    /// Typed text that seems to hold a credential, which is sent as it is.
    pub secrets: bool,
}

impl Consent {
    pub fn extend(&mut self, more: &Self) {
        self.providers.extend(more.providers.iter().cloned());
        self.over_budget |= more.over_budget;
        self.secrets |= more.secrets;
    }
}

#[derive(Debug, Clone, Serialize, specta::Type, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub code: ErrorCode,
    pub message: Message,
    pub consent: Option<Consent>,
}

impl Error {
    pub fn new(code: ErrorCode, message: impl Into<Message>) -> Self {
        Self { code, message: message.into(), consent: None }
    }

    pub fn usage(message: impl Into<Message>) -> Self {
        Self::new(ErrorCode::Usage, message)
    }

    pub fn config(message: impl Into<Message>) -> Self {
        Self::new(ErrorCode::Config, message)
    }

    pub fn cannot(verb: Message, object: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self::new(ErrorCode::Io, message!("error-cannot", object, cause).with("verb", verb))
    }
}

#[derive(Clone, Copy)]
pub enum Verb {
    Create,
    Find,
    Lock,
    Read,
    Remove,
    Write,
}

/// Names the file in an I/O error, which the standard library leaves out.
pub trait AtPath<T> {
    fn at(self, verb: Verb, path: &Path) -> Result<T>;
}

impl<T> AtPath<T> for io::Result<T> {
    fn at(self, verb: Verb, path: &Path) -> Result<T> {
        let verb = match verb {
            Verb::Create => message!("error-create"),
            Verb::Find => message!("error-find"),
            Verb::Lock => message!("error-lock"),
            Verb::Read => message!("error-read"),
            Verb::Remove => message!("error-remove"),
            Verb::Write => message!("error-write"),
        };
        self.map_err(|cause| {
            // A cause in Plenum's own words stays a code, since a meeting may store it.
            let words = cause.downcast::<Message>().unwrap_or_else(|cause| cause.to_string().into());
            let message = message!("error-cannot", object = path.display()).with("cause", words).with("verb", verb);
            Error::new(ErrorCode::Io, message)
        })
    }
}
