//! Everything Plenum does, with no window attached. Front ends call [`app`] and show [`view`].

pub mod app;
mod commonly;
pub mod config;
mod consent;
mod engine;
mod error;
pub mod language;
mod library;
pub mod limits;
mod log;
pub mod markdown;
pub mod meeting;
mod memory;
mod model;
mod pi;
mod project;
mod prompt;
#[cfg(test)]
mod properties;
pub mod protocol;
mod secrets;
mod store;
pub mod text;
pub mod view;
mod writeup;

pub use consent::Consent;
pub use error::{Error, ErrorCode, Result};
pub use log::log_panics;
pub use project::serve_as_pdf_reader;
