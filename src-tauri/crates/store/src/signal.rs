//! How the parts of one process tell each other that a meeting has changed.

use std::path::PathBuf;

/// Says where to look again. It carries no state, so a listener that misses some loses nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Signal {
    /// This process changed the meeting's folder or its lock.
    Meeting(PathBuf),
    /// The watcher saw the meeting's folder change.
    Outside(PathBuf),
    /// More text arrived for a job under way.
    Live(PathBuf),
    List,
    /// A post to Commonly was not delivered.
    PostFailed,
}
