//! The general settings and the prompts.

use plenum_common::{Result, text};
use plenum_config::{
    COMMONLY_KEY, Config, Keys, prompts,
    save::{save, set_changed},
};
use serde_json::json;

use super::App;
use crate::view::{EditablePrompt, PromptView, Settings, SettingsView, source, without_password};

impl App {
    pub fn settings(&self) -> Result<SettingsView> {
        let config = Config::load_own(&self.home)?;
        let (commonly_token, commonly_pod) =
            (config.commonly_token().map(|key| key.place), config.pod().map(|pod| pod.id));
        let settings = Settings {
            commonly: config.commonly,
            language: config.language.unwrap_or_else(|| "auto".to_owned()),
            timeout_ms: config.timeout.map(|limit| limit.as_millis() as u64),
            max_cycles: config.max_cycles,
            budget: config.budget,
            proxy: without_password(&config.proxy.unwrap_or_default()),
            pi_command: source(config.pi_command.as_ref()).unwrap_or_default(),
        };
        let sources = config.sources.into_iter().map(|(key, source)| (key.to_owned(), source)).collect();
        Ok(SettingsView {
            settings,
            sources,
            commonly_token,
            commonly_pod,
            log_path: self.home.log().to_string_lossy().into_owned(),
            config_path: self.home.config().to_string_lossy().into_owned(),
        })
    }

    pub fn save_settings(&self, wanted: &Settings) -> Result<()> {
        let current = json!(self.settings()?.settings);
        save(&self.home, |file| {
            set_changed(file, &current, json!(wanted));
            Ok(())
        })
    }

    /// None removes it.
    pub fn set_commonly_token(&self, token: Option<&str>) -> Result<()> {
        let keys = Keys::load(&self.home)?;
        match token {
            Some(token) => keys.set(COMMONLY_KEY, token).map(drop),
            None => keys.remove(COMMONLY_KEY),
        }
    }

    pub fn prompts(&self) -> Result<Vec<PromptView>> {
        let templates = Config::load_own(&self.home)?.templates;
        let view = |prompt: EditablePrompt| PromptView {
            prompt,
            text: templates.edited(prompt).unwrap_or(prompt.built_in()).to_owned(),
            variables: prompt.variables().iter().map(|name| (*name).to_owned()).collect(),
            source: templates.edited(prompt).and(source(Some(&prompts::path(&self.home, prompt)))),
        };
        Ok(EditablePrompt::ALL.iter().copied().map(view).collect())
    }

    /// None resets the prompt. It applies from the next turn, in running meetings too. Returns the
    /// backup of the edit that this replaces, if there was one.
    pub fn save_prompt(&self, prompt: EditablePrompt, text: Option<&str>) -> Result<Option<String>> {
        let text = text.map(text::with_lf).filter(|text| text != prompt.built_in());
        Ok(source(prompts::save(&self.home, prompt, text.as_deref())?.as_ref()))
    }
}
