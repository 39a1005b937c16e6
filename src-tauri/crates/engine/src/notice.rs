//! News of one meeting.

use std::path::PathBuf;

use plenum_common::Language;
use plenum_meeting::{Words, protocol::News};

#[derive(Debug, Clone)]
pub struct Notice {
    pub meeting: PathBuf,
    pub title: String,
    pub words: Words,
    pub news: News,
}

impl Notice {
    pub fn line(&self, language: Language) -> String {
        plenum_render::news_line(&self.news, Words { language, ..self.words })
    }
}
