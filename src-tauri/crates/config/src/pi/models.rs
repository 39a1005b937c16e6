//! The models that pi can reach, as it lists them itself.

use std::{
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};

use parking_lot::Mutex;
use plenum_common::{Message, message, text};
use plenum_meeting::Thinking;
use plenum_system::files;
use serde::Deserialize;
use serde_json::Value;

use super::{Output, Pi, Process};
use crate::{Cost, ModelInfo};

const LISTING_TIMEOUT: Duration = Duration::from_secs(20);

pub struct PiModel {
    pub provider: String,
    pub info: ModelInfo,
}

impl Pi {
    /// The models that pi has a login or a key for. Asking takes a second, so the answer is kept
    /// until pi's files change.
    pub fn models(&self) -> Result<Arc<Vec<PiModel>>, Message> {
        type Known = (Pi, Vec<Option<SystemTime>>, Result<Arc<Vec<PiModel>>, Message>);
        static KNOWN: Mutex<Option<(Known, Instant)>> = Mutex::new(None);
        let watched: Vec<_> = self.provider_files().chain([self.program.clone()]).collect();
        let changed = || watched.iter().map(|file| files::modified(file)).collect::<Vec<_>>();
        let mut known = KNOWN.lock();
        if let Some(((pi, times, models), asked)) = &*known
            && (pi, times) == (self, &changed())
            // A failure is tried again soon, but not once for every seat.
            && (models.is_ok() || asked.elapsed() < Duration::from_secs(5))
        {
            return models.clone();
        }
        let models = self.ask_for_models().map(Arc::new);
        // Taken afterwards, since pi creates these files on its first run.
        *known = Some(((self.clone(), changed(), models.clone()), Instant::now()));
        models
    }

    fn ask_for_models(&self) -> Result<Vec<PiModel>, Message> {
        let (sender, outputs) = std::sync::mpsc::channel();
        let request = "{\"type\":\"get_available_models\"}\n".to_owned();
        let _process = Process::start(self.command("rpc", false), [request], move |output| sender.send(output).is_ok());
        let deadline = Instant::now() + LISTING_TIMEOUT;
        loop {
            match outputs.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Output::Event(event)) if event["command"] == "get_available_models" => {
                    let listed = event["data"]["models"].as_array().into_iter().flatten();
                    return Ok(listed.filter_map(listed_model).collect());
                }
                Ok(Output::Event(_)) => {}
                Ok(Output::Ended { complaint }) => return Err(text::shorten(&complaint, 300).into()),
                Err(_) => return Err(message!("pi-listing-timed-out")),
            }
        }
    }
}

fn listed_model(model: &Value) -> Option<PiModel> {
    let offers = |level: &Thinking| match (model["reasoning"] == true, model["thinkingLevelMap"].get(level.name())) {
        (false, _) => *level == Thinking::Off,
        (true, Some(mapped)) => !mapped.is_null(),
        (true, None) => *level < Thinking::XHigh,
    };
    let info = ModelInfo {
        id: model["id"].as_str()?.to_owned(),
        context_window: model["contextWindow"].as_u64(),
        levels: Some(Thinking::ALL.into_iter().filter(offers).collect()),
        // pi writes zeros where it knows no price.
        cost: Cost::deserialize(&model["cost"]).ok().filter(|cost| cost.input > 0.0 || cost.output > 0.0),
    };
    Some(PiModel { provider: model["provider"].as_str()?.to_owned(), info })
}
