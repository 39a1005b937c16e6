//! Progress on standard error: a line for each thing that happens and, at a terminal, a live line
//! for each participant.

use std::collections::HashSet;

use console::style;
use indicatif::{ProgressBar, ProgressStyle};
use jiff::Timestamp;
use plenum_api::{
    meeting::{Job, Lookup},
    protocol::Stage,
    say, text,
    view::{Activity, LiveView, MeetingView, Part, RoundView, TurnState},
};

use crate::{args::Detail, figures, names, print};

pub struct Progress {
    detail: Detail,
    live: ProgressBar,
    reported: HashSet<(String, String)>,
}

impl Progress {
    pub fn new(detail: Detail, already_shown: Option<&MeetingView>) -> Self {
        let style = ProgressStyle::with_template("{msg}").expect("the template is valid");
        let shown = already_shown.into_iter().flat_map(|view| happenings(view, detail));
        // A warning that still holds is worth repeating.
        let reported = shown.filter(|(key, _)| key != "warning").collect();
        Self { detail, live: ProgressBar::new_spinner().with_style(style), reported }
    }

    pub fn is_visible(&self) -> bool {
        self.detail != Detail::Brief && !self.live.is_hidden()
    }

    pub fn report(&mut self, view: &MeetingView) {
        for (key, line) in happenings(view, self.detail) {
            if self.reported.insert((key.clone(), line.clone())) {
                let line = style(print::harmless(&line)).for_stderr();
                let line = match key.as_str() {
                    "round" => line.bold(),
                    "warning" => line.yellow(),
                    key if key.starts_with("absence") => line.red(),
                    _ => line,
                };
                self.live.suspend(|| print::styled_note(&line.to_string()));
            }
        }
    }

    pub fn remind(&self, live: &[LiveView]) {
        let at_work = live.iter().filter(|job| self.detail != Detail::Brief && job.activity != Activity::Queued);
        at_work.for_each(|job| print::note(&format!("  {}", live_line(job, Detail::Full))));
    }

    pub fn show_live(&self, view: &MeetingView, live: &[LiveView]) {
        let columns = usize::from(console::Term::stderr().size().1).saturating_sub(3);
        let is_live = |name: &str| live.iter().any(|job| job.job.speaker() == Some(name));
        let waiting = view.can.skip.iter().filter(|name| !live.is_empty() && !is_live(name));
        let waiting = waiting.map(|name| say!("live-awaits-turn", name));
        let lines = live.iter().map(|job| live_line(job, self.detail)).chain(waiting);
        let lines: Vec<String> = lines.map(|line| format!("  {}", text::shorten(&line, columns))).collect();
        self.live.set_message(lines.join("\n"));
        if lines.is_empty() {
            // The line that the bar holds would otherwise be where a prompt goes.
            self.live.clone().finish_and_clear();
        } else if self.live.is_finished() {
            self.live.reset();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.live.finish_and_clear();
    }
}

fn live_line(live: &LiveView, detail: Detail) -> String {
    let name = match &live.job {
        Job::Turn { speaker, .. } | Job::FollowUp { speaker, .. } | Job::SignOff { speaker, .. } => speaker.clone(),
        Job::Overview { .. } => say!("name-of-overview"),
        Job::Conclusion { .. } => say!("name-of-conclusion"),
    };
    let seconds = Timestamp::now().as_millisecond().abs_diff(live.since) / 1000;
    let latest = &live.tail[live.tail.ceil_char_boundary(live.tail.len().saturating_sub(56))..];
    let time = format!("{seconds} {}", say!("figure-seconds"));
    let progress = if detail == Detail::Full { say!("live-tokens", time, tokens = live.tokens) } else { time.clone() };
    match live.activity {
        Activity::Queued => say!("live-queued", name),
        Activity::Retrying => say!("live-retrying", name, retry = live.retry, seconds = seconds + 1),
        Activity::Waiting => say!("live-waiting", name, time),
        Activity::Reading => {
            say!("live-lookup", name, time, lookup = live.lookups.last().unwrap_or(&say!("live-reading")))
        }
        Activity::Thinking => say!("live-thinking", name, progress, latest),
        Activity::Writing => say!("live-writing", name, progress, latest),
    }
}

/// Every line that the meeting has given cause for so far, each with a key that tells equal lines apart.
fn happenings(view: &MeetingView, detail: Detail) -> Vec<(String, String)> {
    let mut lines: Vec<_> = view.rounds.iter().flat_map(|round| round_happenings(round, detail)).collect();
    if view.card.stage == Stage::Drafting {
        lines.push(("round".to_owned(), say!("name-of-conclusion")));
    }
    lines.retain(|(key, line)| detail != Detail::Brief || key.starts_with("absence") || line.starts_with('⚠'));
    lines.extend(view.streaks.iter().map(|streak| {
        (if streak.back_in.is_some() { "recovery" } else { "warning" }.to_owned(), format!("⚠ {}", streak.message()))
    }));
    let no_draft = view.draft_failure.as_ref().map(|failure| say!("warning-no-draft", reason = failure.reason));
    lines.extend(no_draft.map(|line| ("draft".to_owned(), format!("⚠ {line}"))));
    lines
}

fn round_happenings(round: &RoundView, detail: Detail) -> Vec<(String, String)> {
    let label = names::phase(&round.label);
    let mut lines = vec![("round".to_owned(), label.clone())];
    for cell in round.turns.iter().filter(|turn| turn.part == Part::Seated) {
        let name = &cell.speaker;
        for (position, attempt) in cell.failed_attempts.iter().enumerate() {
            let line =
                say!("progress-attempt-failed", name, attempt = attempt.spend.attempt, reason = attempt.failure.reason);
            lines.push((format!("{label} {position}"), format!("  {line}")));
        }
        if let TurnState::Absent { absence, .. } = &cell.state {
            let tries = cell.failed_attempts.iter().filter(|attempt| attempt.spend.attempt == absence.attempts);
            let key = format!("absence {label} {}", tries.count());
            lines.push((key, format!("  {}", say!("speaker-absent", speaker = name, reason = absence.reason))));
        }
        if let TurnState::Written { entry } = &cell.state {
            let took = entry.spend.as_ref().map_or_default(|spend| format!(" ({})", figures::spend(spend, detail)));
            let seen = Lookup::given(&entry.lookups).count();
            let marks = [
                (entry.cut_short, say!("mark-cut-short")),
                (entry.without_tools, say!("mark-without-tools")),
                (seen > 0, say!("mark-lookups", seen)),
            ];
            let cut: String =
                marks.iter().filter(|(applies, _)| *applies).map(|(_, mark)| format!(" [{mark}]")).collect();
            let (name, text) = (format!("  ✓ {name}{took}{cut}"), text::shorten(&entry.summary, 200));
            lines.push((entry.path.clone(), say!("name-and-text", name, text)));
        }
    }
    let overview = round.overview.as_ref().and_then(|overview| match (&overview.failure, overview.verdict) {
        (Some(failure), _) => {
            Some(format!("⚠ {}", say!("warning-no-overview", phase = label, reason = failure.reason)))
        }
        (_, Some(verdict)) => Some(format!("  {}", say!("progress-verdict", converged = verdict.converged))),
        (_, None) => round.is_judged.then(|| format!("  {}", say!("progress-verdict-unreadable"))),
    });
    lines.extend(overview.map(|line| (label.clone(), line)));
    lines
}
