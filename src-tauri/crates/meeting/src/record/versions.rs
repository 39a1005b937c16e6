//! The wordings of a conclusion other than the current one. The events keep them all.

use serde::Serialize;

use super::{Event, Meeting};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "kebab-case")]
pub enum VersionKind {
    /// It was confirmed, and then reopened.
    Confirmed,
    /// A newer draft took its place.
    Replaced,
    /// The user edited the draft while this one was being written, and the edit stayed.
    SetAside,
}

impl Meeting {
    /// The oldest first.
    pub fn versions(&self) -> impl Iterator<Item = (VersionKind, &str)> {
        self.events().filter_map(|event| match event {
            Event::Reopened { conclusion } => Some((VersionKind::Confirmed, conclusion.as_str())),
            Event::Drafted { text, set_aside: true, .. } => Some((VersionKind::SetAside, text)),
            Event::Drafted { replaced, .. } => Some((VersionKind::Replaced, replaced.as_deref()?)),
            _ => None,
        })
    }

    /// Whether this is a draft just as Plenum wrote it.
    pub fn has_drafted(&self, draft: &str) -> bool {
        self.events().any(|event| matches!(event, Event::Drafted { text, .. } if text == draft))
    }

    /// Whether the latest draft gave way to the user's edit.
    pub fn is_draft_set_aside(&self) -> bool {
        let latest = self.events().rfind(|event| matches!(event, Event::Drafted { .. } | Event::Confirmed {}));
        matches!(latest, Some(Event::Drafted { set_aside: true, .. }))
    }
}
