//! What a meeting is, and all that follows from its record alone: what happens next, what a model is
//! asked, and what its reply comes to. No I/O and no async: `store` fills the record in, and `engine` acts.

pub mod draft;
pub mod formats;
pub mod output;
pub mod prompt;
pub mod protocol;
mod record;
pub mod reply;
pub mod template;

pub use record::*;
