//! The pieces that prompts are made of: templates, and the frames around other people's text.

mod frame;
mod library;

pub use frame::Frame;
pub use library::{EditablePrompt, Templates};
