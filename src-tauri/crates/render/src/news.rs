//! A piece of news as one short line, for a notification or a pod.

use plenum_common::{say, text};
use plenum_meeting::{
    Limit, Words,
    protocol::{News, Wait},
};

const SUMMARY_COLUMNS: usize = 200;

pub fn news_line(news: &News, words: Words) -> String {
    let phase = |round: &u32| words.phase(*round);
    match news {
        News::Started => say!(words => "meeting-started"),
        News::HandedOver { round, speakers } => {
            say!(words => "news-handed-over", round = phase(round), speakers = words.list(speakers))
        }
        News::Answered { round, speaker, duration_ms, summary } => {
            let (time, summary) = (text::duration(*duration_ms), text::shorten(summary, SUMMARY_COLUMNS));
            say!(words => "news-answered", speaker, time, round = phase(round), summary)
        }
        // The kind alone: a provider's own words may quote the prompt.
        News::Absent { round, speaker, duration_ms, kind } => {
            let (time, kind) = (text::duration(*duration_ms), text::name_of(kind));
            say!(words => "news-absent", speaker, time, round = phase(round), kind)
        }
        News::Failing { speaker } => say!(words => "news-failing", speaker),
        News::Waits(wait) => match wait {
            Wait::Checkpoint { round } => say!(words => "news-checkpoint", round = phase(round)),
            Wait::Draft => say!(words => "conclusion-drafted"),
            Wait::CycleLimit => say!(words => "paused-cycle-limit"),
            Wait::Budget(Limit::Usd) => say!(words => "paused-budget-dollars"),
            Wait::Budget(Limit::Tokens) => say!(words => "paused-budget-tokens"),
            Wait::NobodyAnswered => say!(words => "paused-nobody"),
            Wait::NetworkLost => say!(words => "paused-network"),
            Wait::Fault => say!(words => "paused-fault"),
            Wait::Paused => say!(words => "news-paused"),
        },
    }
}
