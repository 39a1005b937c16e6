//! What has happened in a running meeting that someone who has walked away would want to hear.

use super::{Stage, next};
use crate::record::{Event, FailureKind, Job, Limit, Meeting, Place};

#[derive(Debug, Clone, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum News {
    Started,
    HandedOver {
        round: u32,
        speakers: Vec<String>,
    },
    Answered {
        round: u32,
        speaker: String,
        duration_ms: u64,
        summary: String,
    },
    Absent {
        round: u32,
        speaker: String,
        duration_ms: u64,
        kind: FailureKind,
    },
    /// It has failed two rounds in a row.
    Failing {
        speaker: String,
    },
    Waits(Wait),
}

impl News {
    pub fn name(&self) -> &'static str {
        self.into()
    }
}

/// Why it is the user's move.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Wait {
    Checkpoint { round: u32 },
    Draft,
    CycleLimit,
    Budget(Limit),
    NobodyAnswered,
    NetworkLost,
    Fault,
    Paused,
}

/// How much of a meeting has been told.
pub struct Announced {
    entries: usize,
    events: usize,
    /// The round that the participants are known to have. None while the meeting waits.
    at_work_on: Option<u32>,
}

impl Announced {
    pub fn all_of(meeting: &Meeting) -> Self {
        Self { entries: meeting.entries.len(), events: meeting.history.len(), at_work_on: None }
    }

    /// The events that `catch_up` has yet to see.
    pub fn new_events<'a>(&self, meeting: &'a Meeting) -> impl Iterator<Item = &'a Event> + use<'a> {
        meeting.events().skip(self.events)
    }

    /// `is_at_work` says whether any of the meeting's own jobs is under way.
    pub fn catch_up(&mut self, meeting: &Meeting, is_at_work: bool) -> Vec<News> {
        let mut news: Vec<News> = (meeting.entries[self.entries..].iter())
            .filter_map(|entry| {
                let Place::Turn(round) = entry.place else { return None };
                let (speaker, summary) = (entry.speaker.clone(), entry.summary.clone());
                Some(News::Answered { round, speaker, summary, duration_ms: entry.spend.as_ref()?.duration_ms })
            })
            .collect();
        for event in self.new_events(meeting) {
            match event {
                Event::RoundStarted { round, .. } if *round == meeting.inherited_rounds() + 1 => {
                    news.push(News::Started)
                }
                Event::GaveUp { job: job @ Job::Turn { round, speaker }, failure, .. } => {
                    let (round, duration_ms) = (*round, time_spent_on(meeting, job));
                    news.push(News::Absent { round, speaker: speaker.clone(), duration_ms, kind: failure.kind });
                    let streaks = meeting.attendance().streaks;
                    let has_begun = streaks.iter().any(|streak| {
                        streak.last.speaker == *speaker && (streak.first_round + 1, streak.last.round) == (round, round)
                    });
                    news.extend(has_begun.then(|| News::Failing { speaker: speaker.clone() }));
                }
                _ => {}
            }
        }
        (self.entries, self.events) = (meeting.entries.len(), meeting.history.len());
        news.extend(self.hand_off(meeting, is_at_work));
        news
    }

    fn hand_off(&mut self, meeting: &Meeting, is_at_work: bool) -> Option<News> {
        let (step, progress) = (next(meeting), meeting.progress());
        let round = progress.round;
        let wait = match (step.stage, progress.halted) {
            (_, Some((_, true))) => Wait::NetworkLost,
            (_, Some((_, false))) => Wait::Fault,
            (Stage::Checkpoint, _) => Wait::Checkpoint { round },
            (Stage::Draft, _) => Wait::Draft,
            _ if is_at_work => {
                let speakers: Vec<String> = step.jobs.iter().filter_map(Job::speaker).map(str::to_owned).collect();
                let is_new = self.at_work_on.replace(round) != Some(round);
                return (is_new && !speakers.is_empty()).then_some(News::HandedOver { round, speakers });
            }
            (Stage::CycleLimit, _) => Wait::CycleLimit,
            (Stage::Budget, _) => Wait::Budget(meeting.limit_reached()?),
            (Stage::NobodyAnswered, _) => Wait::NobodyAnswered,
            (Stage::Concluded | Stage::Unconcluded, _) => return None,
            _ => Wait::Paused,
        };
        self.at_work_on.take().map(|_| News::Waits(wait))
    }
}

fn time_spent_on(meeting: &Meeting, turn: &Job) -> u64 {
    let durations = meeting.events().filter_map(|event| match event {
        Event::AttemptFailed { job, spend, .. } if job == turn => Some(spend.duration_ms),
        _ => None,
    });
    durations.fold(0, u64::saturating_add)
}
