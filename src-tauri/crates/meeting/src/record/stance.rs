//! Where each participant stands on the disputed points. The facilitator says who is for and
//! against; code says who was absent or silent, and who moved.

use std::collections::HashMap;

use serde::Serialize;

use super::{Attendance, Citation, Meeting, Point};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "lowercase")]
pub enum Stance {
    For,
    Against,
    Silent,
    Absent,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct Position {
    pub speaker: String,
    pub stance: Stance,
    /// It took the other side before.
    pub changed: bool,
    /// The words that a for or an against rests on.
    pub citation: Option<Citation>,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct StandingRow {
    pub id: u32,
    pub point: String,
    /// One for each seat, in the same order.
    pub positions: Vec<Position>,
}

#[derive(Debug, Clone, Serialize, specta::Type)]
pub struct Standing {
    pub round: u32,
    pub rows: Vec<StandingRow>,
}

impl Meeting {
    /// The points of the overviews before `round`, each once, by id.
    pub fn points_before(&self, round: u32) -> Vec<&Point> {
        let overviews = self.overviews().into_iter().take_while(|(covered, _)| *covered < round);
        let mut points: Vec<&Point> = overviews.flat_map(|(_, overview)| &overview.points).collect();
        points.sort_by_key(|point| point.id);
        points.dedup_by_key(|point| point.id);
        points
    }

    /// A table for each round whose overview has disputed points.
    pub fn standings(&self, attendance: &Attendance) -> Vec<Standing> {
        let checker = self.checker();
        let mut last_side: HashMap<(u32, &str), bool> = HashMap::new();
        let mut standings = Vec::new();
        for (round, overview) in self.overviews().into_iter().filter(|(_, overview)| !overview.points.is_empty()) {
            let mut rows = Vec::new();
            for point in &overview.points {
                let positions = attendance.seats.iter().map(|seat| {
                    let speaker = seat.display_name.as_str();
                    let bare =
                        |stance| Position { speaker: speaker.to_owned(), stance, changed: false, citation: None };
                    if !self.has_spoken(speaker, round) {
                        return bare(Stance::Absent);
                    }
                    let Some(stated) = point.stances.iter().find(|stated| stated.speaker == speaker) else {
                        return bare(Stance::Silent);
                    };
                    let spoke_before = (1..round).any(|earlier| self.has_spoken(speaker, earlier));
                    let before = last_side.insert((point.id, speaker), stated.is_for);
                    Position {
                        changed: before.map_or(stated.changed && spoke_before, |was_for| was_for != stated.is_for),
                        citation: Some(checker.cite(&stated.quote.entry, &stated.quote.text)),
                        ..bare(if stated.is_for { Stance::For } else { Stance::Against })
                    }
                });
                rows.push(StandingRow { id: point.id, point: point.text.clone(), positions: positions.collect() });
            }
            standings.push(Standing { round, rows });
        }
        standings
    }
}
