//! Reading what a model sends, whatever was asked of it.

pub mod json;
mod label;
mod reasoning;
pub mod schema;
mod wrapper;

pub use json::prose_in;
pub use label::summary_on;
pub use reasoning::split_reasoning;
pub use wrapper::unwrapped;
