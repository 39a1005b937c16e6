//! `maxParallel`, held across all the meetings of this process.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use plenum_config::Target;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

#[derive(Default)]
pub struct Slots(Mutex<HashMap<(String, u32), Arc<Semaphore>>>);

impl Slots {
    /// Waits for the provider to have room, in order of arrival. `on_queued` runs if it has none now.
    pub async fn take(&self, target: &Target, on_queued: impl FnOnce()) -> Option<OwnedSemaphorePermit> {
        let limit = target.max_parallel?;
        let new = || Arc::new(Semaphore::new(limit as usize));
        let slots = self.0.lock().entry((target.model.provider.clone(), limit)).or_insert_with(new).clone();
        if let Ok(slot) = slots.clone().try_acquire_owned() {
            return Some(slot);
        }
        on_queued();
        slots.acquire_owned().await.ok()
    }
}
