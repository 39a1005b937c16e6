//! Who wrote an entry and when, as facts that a front end can word. The folder spells both in English.

use plenum_library::Hit;
use plenum_meeting::{Place, USER, Unit};
use serde::Serialize;

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct Byline {
    /// None is the user.
    pub speaker: Option<String>,
    pub phase: Phase,
}

#[derive(Debug, Clone, PartialEq, Serialize, specta::Type)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Phase {
    Round { unit: Unit, number: u32 },
    Feedback { unit: Unit, number: u32, during: bool },
    FollowUp,
    Other { name: String },
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct HitView {
    #[serde(flatten)]
    pub hit: Hit,
    pub byline: Option<Byline>,
}

impl Byline {
    pub(super) fn new(speaker: &str, phase: &str) -> Self {
        let unit = |number| if phase.contains(&Unit::Cycle.phase(number)) { Unit::Cycle } else { Unit::Round };
        let phase = match Place::of(speaker, phase) {
            Place::Turn(number) => Phase::Round { unit: unit(number), number },
            Place::FeedbackDuring(number) => Phase::Feedback { unit: unit(number), number, during: true },
            Place::FeedbackAfter(number) => Phase::Feedback { unit: unit(number), number, during: false },
            Place::FollowUp => Phase::FollowUp,
            Place::Elsewhere => Phase::Other { name: phase.to_owned() },
        };
        Self { speaker: (!speaker.eq_ignore_ascii_case(USER)).then(|| speaker.to_owned()), phase }
    }
}

impl From<Hit> for HitView {
    fn from(hit: Hit) -> Self {
        let byline = hit.speaker.as_ref().zip(hit.phase.as_ref()).map(|(speaker, phase)| Byline::new(speaker, phase));
        Self { hit, byline }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_folder_spells_becomes_facts() {
        for (speaker, phase, named, expected) in [
            ("Ada", "Cycle 2", Some("Ada"), Phase::Round { unit: Unit::Cycle, number: 2 }),
            ("user", "Feedback during Round 1", None, Phase::Feedback { unit: Unit::Round, number: 1, during: true }),
            ("User", "Follow-up", None, Phase::FollowUp),
            ("Chair", "Final", Some("Chair"), Phase::Other { name: "Final".to_owned() }),
        ] {
            let byline = Byline::new(speaker, phase);
            assert_eq!((byline.speaker.as_deref(), byline.phase), (named, expected));
        }
    }
}
