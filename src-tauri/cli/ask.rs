//! Questions put to someone at a terminal.

use std::io::{self, IsTerminal};

use plenum_api::{
    meeting::{FOLLOW_UP, USER, mention},
    protocol::{Action, Stage},
    say,
    view::{MeetingView, Report},
};

use crate::{findings, print};

pub fn is_possible() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// None at the end of input.
async fn line(prompt: &str) -> Option<String> {
    eprint!("{prompt} ");
    let typed = tokio::task::spawn_blocking(|| io::stdin().lines().next()?.ok()).await.ok()??;
    Some(typed.trim().to_owned())
}

pub async fn agrees(question: &str) -> bool {
    let question = format!("{} [y/N]", print::harmless(question));
    let answer = tokio::select! {
        answer = line(&question) => answer,
        _ = tokio::signal::ctrl_c() => None,
    };
    answer.is_some_and(|answer| ["y", "yes"].contains(&answer.to_lowercase().as_str()))
}

/// What the user wants of a meeting that is waiting. Nothing, to leave it as it is.
pub async fn what_next(view: &MeetingView, report: Report, has_asked: bool) -> Vec<Action> {
    let stage = view.card.stage;
    let invitation = match stage {
        Stage::Checkpoint => say!("prompt-checkpoint"),
        Stage::CycleLimit => say!("prompt-cycle-limit"),
        Stage::NobodyAnswered => say!("prompt-nobody-answered"),
        Stage::Draft => say!("prompt-draft"),
        _ => return Vec::new(),
    };
    let latest_overview = report.overviews.last().filter(|overview| overview.phase == report.unit.phase(report.round));
    let reading = if stage == Stage::Draft { report.draft.clone() } else { latest_overview.map(findings::overview) };
    // After a follow-up, its answer is what there is to read.
    let answer = report.entries.last().filter(|entry| has_asked && entry.phase == FOLLOW_UP && entry.speaker != USER);
    let reading = answer.map(|answer| answer.content.clone()).or(reading);
    let tally = report.sign_off.iter().filter(|_| stage == Stage::Draft).map(findings::tally);
    for text in reading.into_iter().chain(tally) {
        print::note(&format!("\n{}", text.trim_end()));
    }

    let mut commands: Vec<(String, Option<Action>)> = Vec::new();
    let mut offer =
        |name: &str, is_possible: bool, action| commands.extend(is_possible.then(|| (format!("/{name}"), action)));
    offer("confirm", view.can.settle_draft, Some(Action::Confirm { seen: report.draft.clone() }));
    offer("sign-off", view.can.sign_off, Some(Action::SignOff));
    offer("more", view.can.add_round, Some(Action::AddRound));
    offer("conclude", view.can.conclude, Some(Action::Conclude));
    for name in &view.can.retry {
        offer(&format!("retry {name}"), true, Some(Action::Retry { speaker: name.clone() }));
    }
    offer("quit", true, None);
    let names: Vec<&str> = commands.iter().map(|(name, _)| name.as_str()).collect();
    loop {
        print::note(&format!("\n{invitation}\n{}", say!("prompt-commands", commands = names.join("  "))));
        let Some(typed) = line(">").await else { return Vec::new() };
        if let Some((_, action)) = commands.iter().find(|(name, _)| name.eq_ignore_ascii_case(&typed)) {
            return action.iter().cloned().collect();
        }
        // A mistyped command must not be sent to the models as feedback.
        let is_mistyped = typed.starts_with("/retry")
            || typed.strip_prefix('/').is_some_and(|word| word.chars().all(char::is_alphabetic));
        return match (stage, typed) {
            _ if is_mistyped => continue,
            (_, text) if mention(&text).is_some() => vec![Action::Ask { text }],
            (Stage::Draft, typed) if typed.is_empty() => Vec::new(),
            (Stage::Draft, instruction) => vec![Action::Revise { instruction }],
            (_, typed) if typed.is_empty() => vec![Action::Continue],
            (_, text) => vec![Action::Feedback { text }, Action::Continue],
        };
    }
}
