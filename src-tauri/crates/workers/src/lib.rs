//! The workers, each of which makes one attempt at one request, and the budget that they ask. Retrying and
//! storing do not belong here, and nothing outside this crate knows rig.

mod attempt;
mod catalogue;
mod classify;
mod client;
mod http;
mod meter;
mod patience;
mod pi;
mod purse;
mod received;
mod registry;
mod request;
mod slots;
mod thinking;
mod transport;
mod usage;
mod worker;

pub use attempt::{Answer, Attempt, attempt};
pub use catalogue::list_models;
pub use client::{body_within, client_for, close_connections};
pub use meter::Meter;
pub use purse::Purse;
pub use received::Delta;
pub use registry::mismatch;
pub use request::{Access, AccessLevel, Capabilities, Image, Request};
pub use slots::Slots;
