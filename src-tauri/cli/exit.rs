//! The exit codes, on which scripts rely.

#[derive(Clone, Copy)]
pub enum Exit {
    Done = 0,
    Failed = 1,
    WrongCall = 2,
    /// On a limit, or because nobody answered.
    Paused = 3,
    Interrupted = 130,
}
