//! The list and the full-text index of every meeting. It is a cache: the folders are the truth,
//! and a missing, old or corrupt index is rebuilt from them. A meeting's row and its report belong here too.
//! Writing to a meeting, or running one, does not.

mod card;
mod db;
mod index;
mod library;
mod list;
mod listing;
mod lock;
mod query;
mod report;
mod scrub;
mod search;
mod sync;
mod texts;
mod tokens;
mod warnings;
mod watch;

pub use card::{Card, folder_name};
pub use library::Library;
pub use listing::{Filter, Fragment, Hit, Indexing, Listing, Source};
pub use query::Query;
pub use report::{Report, ReportOverview};
pub use search::find_in;
pub use warnings::{Warning, WarningKind};
pub use watch::Watch;
