//! The formats that a meeting can be started in.

use plenum_meeting::{Roles, Wording, formats::Definition};
use serde::Serialize;

#[derive(Debug, Clone, Default, Serialize, specta::Type)]
pub struct Formats {
    /// The first is the usual one.
    pub usable: Vec<FormatView>,
    /// A sentence for each file that cannot be used.
    pub mistakes: Vec<String>,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct FormatView {
    pub name: String,
    pub label: Wording,
    pub about: Wording,
    pub roles: Roles,
    /// Each with its name.
    pub switches: Vec<(String, Wording)>,
}

impl FormatView {
    pub(crate) fn new(name: String, definition: &Definition) -> Option<Self> {
        let format = definition.format(&name, &[]).ok()?;
        let switches = definition.switches().map(|(name, label)| (name.clone(), label)).collect();
        Some(Self { name, label: format.label, about: definition.about(), roles: format.roles, switches })
    }
}
