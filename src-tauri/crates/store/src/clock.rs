//! The times that entries and events are given.

use jiff::{SignedDuration, Timestamp, Unit};

/// Now, and later than `last` if the clock has not moved on, so that times give the order of writing.
pub fn next_time(last: Timestamp) -> Timestamp {
    let now = Timestamp::now().round(Unit::Millisecond).unwrap_or_default();
    let just_after = last.checked_add(SignedDuration::from_millis(1)).unwrap_or(last);
    if just_after.duration_since(now) < SignedDuration::from_secs(10) { now.max(just_after) } else { now }
}
