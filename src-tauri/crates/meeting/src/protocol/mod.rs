//! What happens next in a meeting. Code decides, from the record alone: models only supply text.

mod abilities;
mod action;
mod effects;
mod news;
mod next;
mod stage;
#[cfg(test)]
mod tests;
mod typed;

pub use abilities::Abilities;
pub use action::Action;
pub use effects::{Effect, effects};
pub use news::{Announced, News, Wait};
pub use next::{Step, has_converged, may_overdraw, next, open_round, side_jobs, waits_for, was_cut_off};
pub use stage::{Stage, Status};
pub use typed::{addressee, user_text};
