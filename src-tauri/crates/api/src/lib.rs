//! The commands ([`app`]) and the views ([`view`]) that every front end shares. A front end depends on
//! this crate alone, and holds no logic.

pub mod app;
#[cfg(test)]
mod properties;
pub mod view;

pub use plenum_common::{Consent, Error, ErrorCode, Language, Message, Result, limits, message, say, text};
pub use plenum_config as config;
pub use plenum_evidence::serve_as_pdf_reader;
pub use plenum_markdown as markdown;
pub use plenum_meeting::{self as meeting, protocol};
pub use plenum_system::{Home, files, log::log_panics};
