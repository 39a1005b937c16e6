//! What the user has set up: the layers of configuration, keys, teams, prompts and what each project may do.
//! It says how a model would be reached, but sends it nothing, and runs no meeting.

mod commonly;
mod config;
pub mod formats;
mod grant;
mod keys;
mod layer;
mod own_keys;
pub mod pi;
pub mod prompts;
mod provider;
pub mod save;
mod shown;
mod source;
mod state;
mod target;
mod team;
mod yaml_edit;

pub use commonly::{COMMONLY_KEY, Pod};
pub use config::{BUILT_IN, Config, Patience, language_setting};
pub use grant::Grant;
pub use keys::{KeyPlace, Keys};
pub use layer::CommonlySettings;
pub use provider::{Api, Cost, ModelInfo, Provider, ThinkingFormat};
pub use shown::{shown, translations};
pub use state::{STATE_FILE, State};
pub use target::{Endpoint, NotReady, Route, Target, is_loopback};
pub use team::{Execution, GENERAL, Participant, Team};
