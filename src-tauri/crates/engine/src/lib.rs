//! Runs meetings. Starting, going on and recovering from a crash are one loop: lock, load, ask
//! the protocol what is next, act. What is next, and how a model is reached, are not decided here.

mod announcer;
mod attempts;
mod commit;
pub mod commonly;
mod engine;
mod live;
mod notice;
mod run;
mod seating;
mod trust;

pub use engine::Engine;
pub use live::{Activity, Live, LiveJob};
pub use notice::Notice;
pub use seating::{check_workers, default_facilitator};
