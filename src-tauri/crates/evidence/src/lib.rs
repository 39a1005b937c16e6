//! What participants may see of the user's files: attachments, the diff, and the read-only tools.
//! Nothing here changes a project or sends anything.

mod attach;
mod console;
mod diff;
mod git;
mod grep;
mod guard;
mod pdf;
mod search;
pub mod secrets;
mod tools;

pub use attach::{attach, refusal};
pub use git::repository_of;
pub use guard::Guard;
pub use pdf::serve_as_pdf_reader;
pub use tools::{ToolUse, Toolbox};
