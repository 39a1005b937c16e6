//! The languages that Plenum speaks. Its messages follow the user, and what it writes into a meeting's
//! documents follows that meeting.

use std::sync::atomic::{AtomicBool, Ordering};

static USER_READS_CHINESE: AtomicBool = AtomicBool::new(false);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    /// Sets the user's. `locale` is a tag such as `zh-CN`.
    pub fn follow(locale: &str) {
        let language = locale.split(['-', '_', '.']).next().unwrap_or_default();
        USER_READS_CHINESE.store(language.eq_ignore_ascii_case("zh"), Ordering::Relaxed);
    }

    pub fn of_user() -> Self {
        if USER_READS_CHINESE.load(Ordering::Relaxed) { Self::Chinese } else { Self::English }
    }

    /// The name of its folder in `config/messages`.
    pub fn tag(self) -> &'static str {
        ["en", "zh-CN"][self as usize]
    }
}
