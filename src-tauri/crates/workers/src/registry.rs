//! The list of workers, and the choice of one for a model.

use plenum_common::{Message, message};
use plenum_config::Target;

use crate::{AccessLevel, Capabilities, http, pi, worker::Worker};

/// Gives its worker for a target that it serves.
type Serving = fn(&Target) -> Option<Box<dyn Worker + '_>>;

const WORKERS: &[Serving] = &[http::serving, pi::serving];

/// Why a model cannot be given a job that requires this. Asking sends nothing.
pub fn mismatch(target: &Target, required: Capabilities) -> Option<Message> {
    worker_for(target, required).err()
}

pub(super) fn worker_for(target: &Target, required: Capabilities) -> Result<Box<dyn Worker + '_>, Message> {
    let model = &target.model;
    let worker = WORKERS.iter().find_map(|serving| serving(target)).ok_or_else(|| message!("no-worker", model))?;
    let offered = worker.capabilities();
    match required.access {
        _ if required.images && !offered.images => Err(message!("worker-takes-no-images", model)),
        _ if required.schema && !offered.schema => Err(message!("worker-takes-no-schema", model)),
        access if access <= offered.access => Ok(worker),
        AccessLevel::Write => Err(message!("worker-cannot-write", model)),
        _ => Err(message!("worker-cannot-read", model)),
    }
}
