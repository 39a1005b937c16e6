//! When an attempt has gone on, or kept silent, for too long.

use std::{future, time::Duration};

use parking_lot::Mutex;
use plenum_common::{message, text};
use plenum_config::{Patience, Target};
use plenum_meeting::{Failure, FailureKind, Thinking};
use tokio::time::{self, Instant};

/// A model on a processor may read its prompt this slowly, and says nothing meanwhile.
const LOCAL_TOKENS_A_SECOND: u64 = 5;

pub(super) struct Watch {
    patience: Patience,
    /// How many times longer a model may be silent before its answer begins.
    unseen_thinking: u32,
    is_local: bool,
    /// When the silence began, and how long it may last. None while no request is out.
    silence: Mutex<Option<(Instant, Duration)>>,
}

impl Watch {
    pub fn new(patience: Patience, target: &Target) -> Self {
        let unseen_thinking = match target.model.thinking {
            Some(Thinking::Off) => 1,
            None | Some(Thinking::Minimal | Thinking::Low) => 2,
            Some(Thinking::Medium) => 3,
            Some(Thinking::High) => 4,
            Some(Thinking::XHigh | Thinking::Max) => 6,
        };
        Self { patience, unseen_thinking, is_local: target.is_local, silence: Mutex::default() }
    }

    pub fn sent(&self, tokens: u64) {
        let reading = Duration::from_secs(if self.is_local { tokens / LOCAL_TOKENS_A_SECOND } else { 0 });
        self.allow(self.unseen_thinking, reading);
    }

    pub fn heard(&self, is_answering: bool) {
        // A local server holds every stream back while it reads another's prompt.
        self.allow(if is_answering && !self.is_local { 1 } else { self.unseen_thinking.max(2) }, Duration::ZERO);
    }

    pub fn rest(&self) {
        *self.silence.lock() = None;
    }

    fn allow(&self, times: u32, more: Duration) {
        *self.silence.lock() =
            self.patience.silence.map(|usual| (Instant::now(), usual.saturating_mul(times).saturating_add(more)));
    }

    pub async fn runs_out(&self) -> Failure {
        let shown = |time: Duration| text::duration(time.as_millis() as u64);
        let whole = async {
            let Some(limit) = self.patience.whole else { return future::pending().await };
            time::sleep(limit).await;
            message!("timed-out-after", time = shown(limit))
        };
        let silence = async {
            let Some(usual) = self.patience.silence else { return future::pending().await };
            loop {
                let (since, allowed) = self.silence.lock().unwrap_or((Instant::now(), usual));
                if since.elapsed() >= allowed {
                    return message!("silent-too-long", time = shown(allowed));
                }
                time::sleep(allowed.saturating_sub(since.elapsed()).min(usual)).await;
            }
        };
        Failure::new(FailureKind::Timeout, tokio::select! { reason = whole => reason, reason = silence => reason })
    }
}
