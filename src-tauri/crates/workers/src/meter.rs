//! What one job has spent that the meeting has yet to record. It outlives the job, which a stop simply drops.

use std::{sync::Arc, time::Instant};

use parking_lot::Mutex;
use plenum_config::{Cost, Target};
use plenum_meeting::{Amount, Limit, ModelRef, Spend, Usage, prompt::tokens_in};

use super::Purse;

#[derive(Clone, Default)]
pub struct Meter {
    purse: Purse,
    account: Arc<Mutex<Account>>,
}

#[derive(Default)]
struct Account {
    /// The user has agreed to one reply from this job, whatever the budget.
    may_overdraw: bool,
    refused_by: Option<Limit>,
    cost: Option<Cost>,
    attempt: Option<(Instant, Spend)>,
    request: Option<Request>,
    /// An attempt whose reply may yet be used, and so is not recorded as failed.
    held: Option<Spend>,
}

struct Request {
    reserved: Amount,
    reply_bytes: usize,
    /// What the provider has reported before the reply's end.
    so_far: Usage,
}

impl Meter {
    pub fn new(purse: Purse, may_overdraw: bool) -> Self {
        Self { purse, account: Arc::new(Mutex::new(Account { may_overdraw, ..Account::default() })) }
    }

    pub(super) fn begin(&self, target: &Target, asked: &ModelRef, attempt: u32) {
        let mut account = self.account.lock();
        (account.cost, account.attempt) = (target.cost, Some((Instant::now(), Spend { attempt, ..Spend::default() })));
        drop(account);
        self.note_model(&target.model, asked);
    }

    pub(super) fn note_model(&self, ran: &ModelRef, asked: &ModelRef) {
        if let Some((_, spend)) = &mut self.account.lock().attempt {
            (spend.model, spend.asked) = (ran.to_string(), ran.differs_from(asked).then(|| asked.to_string()));
        }
    }

    /// Asks the budget for a request of about this many tokens.
    pub(super) async fn open(&self, tokens: u64) -> Result<(), Limit> {
        let Account { cost, may_overdraw, .. } = *self.account.lock();
        let reserved = Amount { tokens, usd: cost.map_or(0.0, |cost| cost.of(tokens, 0, 0, 0)) };
        let outcome = self.purse.reserve(reserved, may_overdraw).await;
        let mut account = self.account.lock();
        account.refused_by = outcome.err();
        account.request = outcome.ok().map(|()| Request { reserved, reply_bytes: 0, so_far: Usage::default() });
        outcome
    }

    pub(super) fn hear(&self, bytes: usize) {
        self.account.lock().request.iter_mut().for_each(|request| request.reply_bytes += bytes);
    }

    pub(super) fn hear_usage(&self, so_far: Usage) {
        self.account.lock().request.iter_mut().for_each(|request| request.so_far = so_far);
    }

    /// Ends the request, with an estimate of whatever the provider left out. Returns its tokens.
    pub(super) fn close(&self, reported: Usage) -> u64 {
        let mut account = self.account.lock();
        let Some(Request { reserved, reply_bytes, so_far }) = account.request.take() else { return 0 };
        let is_final = reported.input.is_some() && reported.output.is_some();
        let reported = if reported.tokens().is_some() { reported } else { so_far };
        let estimated = (!is_final).then(|| {
            let input = if reported.input.is_some() { 0 } else { reserved.tokens };
            let output = tokens_in(reply_bytes).saturating_sub(reported.output.unwrap_or(0));
            Amount { tokens: input + output, usd: account.cost.map_or(0.0, |cost| cost.of(input, 0, 0, output)) }
        });
        let spent = reported.amount() + estimated.unwrap_or_default();
        account.may_overdraw = false;
        if let Some((_, spend)) = &mut account.attempt {
            spend.usage = spend.usage + reported;
            spend.estimated = spend.estimated.into_iter().chain(estimated).reduce(|sum, more| sum + more);
        }
        self.purse.settle(reserved, spent);
        spent.tokens
    }

    /// Drops a request of which nothing came back: one that a provider turns away is not billed.
    pub(super) fn void(&self) {
        let is_unheard = |request: &mut Request| request.reply_bytes == 0 && request.so_far.tokens().is_none();
        if let Some(request) = self.account.lock().request.take_if(is_unheard) {
            self.purse.settle(request.reserved, Amount::default());
        }
    }

    pub(super) fn end(&self) -> Option<Spend> {
        self.close(Usage::default());
        let (began, spend) = self.account.lock().attempt.take()?;
        Some(Spend { duration_ms: began.elapsed().as_millis() as u64, ..spend })
    }

    pub fn refused_by(&self) -> Option<Limit> {
        self.account.lock().refused_by
    }

    pub fn hold(&self, spend: Option<Spend>) {
        self.account.lock().held = spend;
    }

    /// For a job that was dropped.
    pub fn unrecorded(&self) -> Vec<Spend> {
        let held = self.account.lock().held.take();
        held.into_iter().chain(self.end()).filter(Spend::is_billed).collect()
    }
}
