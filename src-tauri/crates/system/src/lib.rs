//! What Plenum needs of the machine: its own folder, whole files, the log and the heap.
//! Nothing here knows what a meeting is.

pub mod files;
mod home;
pub mod log;
pub mod memory;

pub use home::Home;
