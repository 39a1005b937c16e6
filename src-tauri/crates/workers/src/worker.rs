//! The seam behind which every way to a model stands.

use plenum_meeting::{Failure, ModelRef};

use crate::{Capabilities, Request, received::Received};

#[async_trait::async_trait]
pub(super) trait Worker: Send + Sync {
    fn capabilities(&self) -> Capabilities;

    fn model(&self) -> &ModelRef;

    /// What a provider might quote back, and no failure may hold.
    fn secrets(&self) -> Vec<String>;

    /// Streams the reply and its usage into `received`, whose budget has allowed the first request and
    /// must be asked before each further one. It never retries, and is stopped by being dropped.
    async fn stream(&self, request: Request<'_>, received: &mut Received<'_>) -> Result<Ending, Failure>;
}

/// How a reply ended, when it ended properly.
pub(super) enum Ending {
    Complete,
    Length,
    OutOfLookups,
}
