//! A running meeting's budget, which every request asks before it leaves.

use std::sync::Arc;

use parking_lot::Mutex;
use plenum_meeting::{Amount, Budget, Limit};
use tokio::sync::Notify;

#[derive(Default)]
struct Books {
    /// None is no limit.
    budget: Option<Budget>,
    spent: Amount,
    /// The input of each request in flight. Their replies are all that can pass the budget.
    reserved: Vec<Amount>,
}

#[derive(Clone, Default)]
pub struct Purse {
    books: Arc<Mutex<Books>>,
    settled: Arc<Notify>,
}

impl Purse {
    pub fn having_spent(spent: Amount) -> Self {
        Self { books: Arc::new(Mutex::new(Books { spent, ..Books::default() })), settled: Arc::default() }
    }

    pub fn set_budget(&self, budget: Option<Budget>) {
        self.books.lock().budget = budget;
        self.settled.notify_waiters();
    }

    /// Where only the requests in flight are in the way, it waits for their real figures.
    pub(super) async fn reserve(&self, input: Amount, may_overdraw: bool) -> Result<(), Limit> {
        loop {
            let settled = self.settled.notified();
            {
                let mut books = self.books.lock();
                let passed = |more: Amount| books.budget.filter(|_| !may_overdraw)?.reached_by(books.spent + more);
                passed(input).map_or(Ok(()), Err)?;
                if passed(books.reserved.iter().fold(input, |sum, other| sum + *other)).is_none() {
                    books.reserved.push(input);
                    return Ok(());
                }
            }
            settled.await;
        }
    }

    pub(super) fn settle(&self, reserved: Amount, spent: Amount) {
        let mut books = self.books.lock();
        let position = books.reserved.iter().position(|other| *other == reserved);
        position.map(|position| books.reserved.swap_remove(position));
        books.spent = books.spent + spent;
        self.settled.notify_waiters();
    }
}
