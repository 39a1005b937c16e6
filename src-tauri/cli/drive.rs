//! Follows a running meeting until it stops for good, asking at checkpoints where there is a terminal.

use std::{path::Path, time::Duration};

use plenum_api::{
    Consent, ErrorCode, Result,
    app::{App, Signal},
    protocol::{Action, Stage},
    say,
    view::MeetingView,
};
use tokio::{
    signal,
    sync::broadcast::{self, error::RecvError},
    task::JoinHandle,
    time::{self, MissedTickBehavior},
};

use crate::{args::Common, ask, consent, exit::Exit, print, progress::Progress, show};

/// With no terminal to draw on, how often a line says what is still under way.
const REMINDER: Duration = Duration::from_secs(30);

pub struct Driver<'a> {
    app: &'a App,
    signals: broadcast::Receiver<Signal>,
    interrupt: JoinHandle<()>,
    common: &'a Common,
    passes_checkpoints: bool,
}

impl<'a> Driver<'a> {
    /// Made before the first action, so that neither a signal nor a Ctrl-C is missed.
    pub fn new(app: &'a App, common: &'a Common, passes_checkpoints: bool) -> Self {
        if passes_checkpoints {
            app.pass_checkpoints();
        }
        let interrupt = tokio::spawn(async {
            if signal::ctrl_c().await.is_err() {
                std::future::pending().await
            }
        });
        Self { app, signals: app.signals(), interrupt, common, passes_checkpoints }
    }

    /// What `already_shown` holds is not reported again.
    pub async fn follow(mut self, meeting: &Path, already_shown: Option<&MeetingView>) -> Result<Exit> {
        let mut progress = Progress::new(self.common.progress, already_shown);
        let mut has_asked = false;
        let exit = loop {
            let Some(view) = self.until_idle(meeting, &mut progress).await? else { break Exit::Interrupted };
            if let Some(problem) = self.app.problem(meeting) {
                if self.common.json {
                    self.app.report(meeting).and_then(|report| print::json(&report)).ok();
                }
                return Err(problem);
            }
            if let Some(cause) = &view.problem {
                print::note(&say!("warning-paused", cause));
                break Exit::Paused;
            }
            let actions = if ask::is_possible() && !self.passes_checkpoints {
                tokio::select! {
                    actions = ask::what_next(&view, self.app.report(meeting)?, has_asked) => actions,
                    _ = &mut self.interrupt => break Exit::Interrupted,
                }
            } else {
                Vec::new()
            };
            if actions.is_empty() {
                let is_held_up = matches!(view.card.stage, Stage::CycleLimit | Stage::Budget | Stage::NobodyAnswered);
                break if is_held_up { Exit::Paused } else { Exit::Done };
            }
            has_asked = matches!(actions[0], Action::Ask { .. });
            for action in actions {
                // The user is at the terminal, and is asked again.
                if let Err(error) = consent::act(self.app, meeting, action, Consent::default()).await {
                    print::note(&error.to_string());
                    break;
                }
            }
        };
        drop(progress);
        show::outcome(&self.app.report(meeting)?, self.common.json)?;
        Ok(exit)
    }

    /// The meeting once its follow-ups and sign-offs are over, or None after Ctrl-C.
    pub async fn finish_side_jobs(mut self, meeting: &Path) -> Result<Option<MeetingView>> {
        let mut progress = Progress::new(self.common.progress, Some(&self.app.view(meeting)?));
        let view = self.until_idle(meeting, &mut progress).await?;
        self.app.problem(meeting).map_or(Ok(view), Err)
    }

    /// The meeting once nothing is under way, or None after Ctrl-C, which stops it.
    async fn until_idle(&mut self, meeting: &Path, progress: &mut Progress) -> Result<Option<MeetingView>> {
        let mut frames = time::interval(Duration::from_millis(120));
        frames.set_missed_tick_behavior(MissedTickBehavior::Skip);
        let mut reminders = time::interval_at(time::Instant::now() + REMINDER, REMINDER);
        'running: loop {
            let is_idle = self.app.running().is_empty();
            let view = match self.app.view(meeting) {
                // Its folder is gone. The run finds that out at its next write, and saves what it has.
                Err(_) if !is_idle => tokio::select! {
                    _ = &mut self.interrupt => break 'running,
                    _ = self.signals.recv() => continue,
                },
                view => view?,
            };
            progress.report(&view);
            print::post_warning(self.app);
            // The round's overview may still be on its way, and the next round does not wait for it.
            if self.passes_checkpoints && view.card.stage == Stage::Checkpoint && view.problem.is_none() {
                match self.app.act(meeting, Action::Continue).await {
                    // That overview can also use up the budget in the meantime.
                    Err(error) if error.code != ErrorCode::Budget => return Err(error),
                    _ => continue,
                }
            }
            if is_idle {
                progress.show_live(&view, &[]);
                return Ok(Some(view));
            }
            loop {
                tokio::select! {
                    _ = &mut self.interrupt => break 'running,
                    _ = frames.tick(), if progress.is_visible() => progress.show_live(&view, &self.app.live(meeting)),
                    _ = reminders.tick(), if !progress.is_visible() => progress.remind(&self.app.live(meeting)),
                    signal = self.signals.recv() => if matches!(signal, Ok(Signal::Meeting(_) | Signal::PostFailed) | Err(RecvError::Lagged(_))) {
                        break;
                    },
                }
            }
        }
        self.app.act(meeting, Action::Stop).await?;
        Ok(None)
    }
}
