//! The whole record of one meeting, and the plainest questions about it.

use std::{collections::BTreeMap, sync::Arc};

use jiff::Timestamp;
use plenum_common::{Language, text};

use super::{
    Branch, Entry, Event, Failure, Findings, Format, Job, Overview, Place, RoundPlan, Setup, Task, TimedEvent,
};

pub const TITLE_COLUMNS: usize = 56;

/// Whose folder a meeting is, which decides what Plenum may write there.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Origin {
    Plenum,
    /// Written in a format version that this release does not know.
    NewerPlenum,
    #[default]
    Foreign,
}

#[derive(Debug, Clone, Default)]
pub struct Meeting {
    pub origin: Origin,
    pub format: Arc<Format>,
    pub topic: String,
    pub title: String,
    pub created: Timestamp,
    pub updated: Timestamp,
    /// In the order they were committed.
    pub entries: Vec<Entry>,
    pub history: Vec<TimedEvent>,
    /// Read only where another tool wrote it: Plenum's own derives from the rest.
    pub transcript: Option<String>,
    pub draft: Option<String>,
    pub conclusion: Option<String>,
    /// The ledger of another tool's lab. Plenum's own is in its events.
    pub findings: Findings,
    /// What could not be read, one sentence each.
    pub damage: Vec<String>,
}

impl Meeting {
    pub fn starting(setup: Setup, now: Timestamp) -> Self {
        Self {
            origin: Origin::Plenum,
            format: setup.format.clone(),
            title: title_from(&setup.topic),
            topic: setup.topic.clone(),
            created: now,
            updated: now,
            history: vec![TimedEvent { timestamp: now, event: Event::MeetingStarted(setup) }],
            ..Self::default()
        }
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.history.iter().map(|timed| &timed.event)
    }

    /// The team and settings as they stand now. Another tool's meeting has none until it is drafted.
    pub fn setup(&self) -> Option<Setup> {
        let mut events = self.events();
        let mut setup = events.find_map(Event::setup)?.clone();
        events.for_each(|event| setup.apply(event));
        Some(setup)
    }

    pub fn branch(&self) -> Option<&Branch> {
        self.events().find_map(Event::setup)?.branch.as_ref()
    }

    /// How many rounds a branch took over. They are closed, and cost it nothing.
    pub fn inherited_rounds(&self) -> u32 {
        self.branch().map_or(0, |branch| branch.round)
    }

    /// Entries are numbered from 1, for readers and for models.
    pub fn entry_numbered(&self, number: usize) -> Option<&Entry> {
        self.entries.get(number.checked_sub(1)?)
    }

    /// Everything but the user's feedback.
    pub fn contributions(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| !entry.is_feedback())
    }

    pub fn contributions_in(&self, round: u32) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.place == Place::Turn(round))
    }

    pub fn has_spoken(&self, speaker: &str, round: u32) -> bool {
        self.contributions_in(round).any(|entry| entry.speaker == speaker)
    }

    pub fn sits_out(&self, speaker: &str, round: u32) -> bool {
        if let Some(branch) = self.branch() {
            if round <= branch.round {
                let turn = Job::Turn { round, speaker: speaker.to_owned() };
                let failed = |event: &Event| matches!(event, Event::GaveUp { job, .. } if *job == turn);
                return !self.has_spoken(speaker, round) && !self.events().any(failed);
            }
            if !self.events().filter_map(Event::setup).any(|setup| setup.seat(speaker).is_some()) {
                return true;
            }
        }
        let latest = self.events().rev().find_map(|event| match event {
            Event::SatOut { speaker: named, round: from, is_out } if named == speaker && *from <= round => {
                Some(*is_out)
            }
            _ => None,
        });
        latest.unwrap_or(false)
    }

    /// How a round runs. One that Plenum did not start goes by its number.
    pub fn plan(&self, round: u32) -> &RoundPlan {
        self.started_plan(round).unwrap_or_else(|| self.format.round(round, None))
    }

    pub fn started_plan(&self, round: u32) -> Option<&RoundPlan> {
        self.events().find_map(|event| match event {
            Event::RoundStarted { round: started, goal } if *started == round => {
                self.format.rounds().find(|plan| plan.turns.prompt == *goal)
            }
            _ => None,
        })
    }

    /// What the format asks in a job. None for a side job, which every format has.
    pub fn task(&self, job: &Job) -> Option<&Task> {
        match job {
            Job::Turn { round, .. } => Some(&self.plan(*round).turns),
            Job::Overview { round, .. } => self.plan(*round).overview.as_ref(),
            Job::Conclusion { .. } => Some(&self.format.conclusion),
            Job::FollowUp { .. } | Job::SignOff { .. } => None,
        }
    }

    /// The facilitator's last word on a round: its overview, or why there is none.
    pub fn overview(&self, round: u32) -> Option<Result<&Overview, &Failure>> {
        let is_for_round = |job: &Job| matches!(job, Job::Overview { round: covered, .. } if *covered == round);
        self.events().rev().find_map(|event| match event {
            Event::Overview { job, overview, .. } if is_for_round(job) => Some(Ok(overview)),
            Event::GaveUp { job, failure, .. } if is_for_round(job) => Some(Err(failure)),
            _ => None,
        })
    }

    /// The latest overview that was written of each round.
    pub fn overviews(&self) -> BTreeMap<u32, &Overview> {
        let written = self.events().filter_map(|event| match event {
            Event::Overview { job: Job::Overview { round, .. }, overview, .. } => Some((*round, overview)),
            _ => None,
        });
        written.collect()
    }

    /// Why the latest request for a draft brought none, if it did not.
    pub fn draft_failure(&self) -> Option<&Failure> {
        self.events().rev().find_map(|event| match event {
            Event::GaveUp { job: Job::Conclusion { .. }, failure, .. } => Some(Some(failure)),
            Event::Drafted { spend: Some(_), .. } => Some(None),
            _ => None,
        })?
    }

    /// That of the words that Plenum itself writes into the record.
    pub fn language(&self) -> Language {
        let is_chinese = match self.setup().and_then(|setup| setup.language) {
            Some(language) => {
                let name = language.to_lowercase();
                name.starts_with("zh") || ["chinese", "mandarin", "中文", "汉语"].iter().any(|word| name.contains(word))
            }
            None => {
                // The first line is the question; pasted code and logs follow it.
                let question = text::first_line(&self.topic);
                let words = question.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
                let characters = question.chars().filter(|c| text::is_han(*c)).count();
                characters > words.count() && !question.chars().any(text::is_kana)
            }
        };
        if is_chinese { Language::Chinese } else { Language::English }
    }

    /// Whether it is the sample that Plenum ships. A branch of that with a real team is none.
    pub fn is_sample(&self) -> bool {
        let seats = self.setup().unwrap_or_default().participants;
        !seats.is_empty() && seats.iter().all(|seat| seat.model.starts_with("sample/seat-"))
    }

    /// Whether the title is still only a part of the topic, which the facilitator could better.
    pub fn wants_title(&self) -> bool {
        self.title != text::one_line(&self.topic) && !self.events().any(|event| matches!(event, Event::Renamed { .. }))
    }
}

pub fn title_from(topic: &str) -> String {
    let line = text::first_line(topic);
    let line = line.trim_prefix("# ");
    let whole = text::shorten(line, TITLE_COLUMNS);
    let sentence = plenum_markdown::first_sentence(line);
    if whole.ends_with('…') && !sentence.is_empty() { text::shorten(&sentence, TITLE_COLUMNS) } else { whole }
}
