//! What the front ends show. The window's types are generated from these. Times are milliseconds
//! since 1970, and every `html` is already safe.

mod board;
mod byline;
mod figures;
mod formats;
mod launcher;
mod live;
mod round;
mod settings;

pub use self::{board::*, byline::*, figures::*, formats::*, launcher::*, live::*, round::*, settings::*};
pub use plenum_engine::Activity;
pub use plenum_library::{
    Card, Filter, Fragment, Hit, Indexing, Listing, Report, ReportOverview, Source, Warning, WarningKind,
};
