//! The sizes past which input is refused, each well above real use. `docs/configuration.md` lists them.

const MIB: usize = 1024 * 1024;

/// A topic, a piece of feedback or a request for a revision.
pub const USER_TEXT_BYTES: usize = MIB;
/// One reply, thinking included. This is what ends a reply that never ends.
pub const REPLY_BYTES: usize = 2 * MIB;
pub const CONFIG_BYTES: usize = MIB;
/// Any one file of a meeting folder.
pub const MEETING_FILE_BYTES: usize = 64 * MIB;
/// All the files that are read of one meeting.
pub const MEETING_BYTES: usize = 256 * MIB;
pub const ENTRIES: usize = 10_000;
/// The highest number that a round or a cycle can have.
pub const ROUNDS: u32 = 9999;
pub const MIN_PARTICIPANTS: usize = 2;
pub const MAX_PARTICIPANTS: usize = 32;
pub const QUERY_CHARS: usize = 1000;
pub const ATTACHMENTS: usize = 100;
/// One attached file as it is on disk, which for a PDF is mostly pictures.
pub const ATTACHMENT_BYTES: usize = 64 * MIB;
/// The text of all attachments together: over a million tokens.
pub const ATTACHED_TEXT_BYTES: usize = 4 * MIB;
/// A project's file that the tools will open.
pub const PROJECT_FILE_BYTES: usize = 64 * MIB;
