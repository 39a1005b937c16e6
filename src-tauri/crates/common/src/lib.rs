//! What every other crate speaks in: errors, messages, limits and small operations on text.
//! Nothing here knows what a meeting is, or does I/O.

pub mod consent;
pub mod error;
mod language;
pub mod limits;
mod message;
pub mod text;

pub use error::{Consent, Error, ErrorCode, Result};
pub use language::Language;
pub use message::Message;
