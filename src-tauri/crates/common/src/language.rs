//! The languages that Plenum speaks. Its messages follow the user, and what it writes into a meeting's
//! documents follows that meeting.

use std::{
    cell::Cell,
    sync::atomic::{AtomicBool, Ordering},
};

static USER_READS_CHINESE: AtomicBool = AtomicBool::new(false);
thread_local!(static IS_FOR_PROGRAMS: Cell<bool> = const { Cell::new(false) });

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
        if USER_READS_CHINESE.load(Ordering::Relaxed) && !IS_FOR_PROGRAMS.get() { Self::Chinese } else { Self::English }
    }

    /// For words that programs will read, whatever the user's language.
    pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
        let before = IS_FOR_PROGRAMS.replace(true);
        let outcome = work();
        IS_FOR_PROGRAMS.set(before);
        outcome
    }

    /// The name of its folder in `config/messages`.
    pub fn tag(self) -> &'static str {
        ["en", "zh-CN"][self as usize]
    }
}
