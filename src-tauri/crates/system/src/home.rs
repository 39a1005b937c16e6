//! Where Plenum keeps what is not a meeting.

use std::{
    env,
    path::{self, Path, PathBuf},
};

use directories::{BaseDirs, ProjectDirs};
use plenum_common::{
    Error, Result,
    error::{AtPath, Verb},
    message,
};

#[derive(Debug, Clone)]
pub struct Home {
    config_dir: PathBuf,
    data_dir: PathBuf,
    pi_dir: Option<PathBuf>,
}

impl Home {
    /// Everything in one folder, as with `$PLENUM_HOME`.
    pub fn at(dir: PathBuf, pi_dir: Option<PathBuf>) -> Self {
        Self { config_dir: dir.clone(), data_dir: dir, pi_dir }
    }

    pub fn from_env() -> Result<Self> {
        let folder = |variable: &str| env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from);
        let pi_dir = folder("PI_CODING_AGENT_DIR").or_else(|| Some(BaseDirs::new()?.home_dir().join(".pi/agent")));
        let pi_dir = pi_dir.and_then(|dir| path::absolute(dir).ok());
        if let Some(dir) = folder("PLENUM_HOME") {
            let dir = path::absolute(&dir).at(Verb::Find, &dir)?;
            return Ok(Self::at(dir, pi_dir));
        }
        let dirs = ProjectDirs::from("", "", "Plenum").ok_or_else(|| Error::config(message!("home-folder-missing")))?;
        Ok(Self { config_dir: dirs.config_dir().to_owned(), data_dir: dirs.data_local_dir().to_owned(), pi_dir })
    }

    pub fn config(&self) -> PathBuf {
        self.config_dir.join("config.yaml")
    }

    pub fn pi_dir(&self) -> Option<&Path> {
        self.pi_dir.as_deref()
    }

    /// The folders that may hold keys.
    pub fn dirs(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.config_dir, &self.data_dir].into_iter().chain(&self.pi_dir)
    }

    pub fn data(&self, name: &str) -> PathBuf {
        self.data_dir.join(name)
    }

    pub fn log(&self) -> PathBuf {
        self.data("logs").join("plenum.log")
    }

    /// The project of meetings that are about none.
    pub fn default_project(&self) -> PathBuf {
        self.data("meetings")
    }
}
