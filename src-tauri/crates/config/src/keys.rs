//! Keys that the user entered. They live in the system's keyring or, where there is none, in a file
//! that only the user can read. No other module keeps one.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fmt,
    io::ErrorKind,
    path::{Path, PathBuf},
    thread,
    time::SystemTime,
};

use parking_lot::Mutex;
use plenum_common::{
    Error, ErrorCode, Message, Result,
    error::{AtPath, Verb},
    limits, message,
};
use plenum_system::{Home, files};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, specta::Type)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum KeyPlace {
    Environment {
        variable: String,
    },
    /// Written out in a configuration file.
    Config,
    Keyring,
    File {
        path: String,
    },
}

/// Prints as dots, so that it cannot reach a log by way of `Debug`.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Secret(String);

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("•••")
    }
}

impl Secret {
    pub fn from_variable(name: &str) -> Self {
        Self(format!("${name}"))
    }

    /// The variable that `$NAME` or `${NAME}` stands for.
    pub fn variable(&self) -> Option<&str> {
        self.0.strip_prefix('$').map(|name| name.trim_matches(['{', '}']))
    }

    pub fn value(&self) -> Option<String> {
        self.variable().map_or(Some(self.0.clone()), |name| env::var(name).ok()).map(|key| key.trim().to_owned())
    }
}

/// A key that is known to exist. One in the keyring is fetched only for a request, which may prompt.
#[derive(Debug, Clone)]
pub struct Key {
    pub place: KeyPlace,
    pub(super) secret: Option<Secret>,
    account: String,
    provider: String,
}

impl Key {
    pub fn reveal(&self) -> Result<String, Message> {
        let stored = || {
            let keys = read_keyring(&self.account).map_err(|cause| message!("keyring-unreadable", cause))?;
            keys.get(&self.provider).cloned().ok_or_else(|| message!("keyring-lost-key", provider = self.provider))
        };
        self.secret.clone().map_or_else(stored, Ok).map(|secret| secret.0)
    }
}

type Secrets = BTreeMap<String, Secret>;

/// `keys.json`: the keys that had no keyring to go to, and the names of those that had.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct KeyFile {
    keys: Secrets,
    in_keyring: BTreeSet<String>,
}

#[derive(Debug, Clone, Default)]
pub struct Keys {
    path: PathBuf,
    file: KeyFile,
}

/// An account, which is the path of its `keys.json`, and when that file was written.
type Stamp = (String, Option<SystemTime>);

/// All keys are one item, read once for each change: an unsigned macOS build prompts for each reading.
/// Whichever Plenum changes the item then writes `keys.json`.
static KEYRING: Mutex<Option<(Stamp, Secrets)>> = Mutex::new(None);

fn item(account: &str) -> keyring::Result<keyring::Entry> {
    keyring::Entry::new("Plenum", account)
}

fn fetch_keyring(account: &str) -> keyring::Result<Secrets> {
    match item(account)?.get_secret() {
        Err(keyring::Error::NoEntry) => Ok(Secrets::new()),
        stored => Ok(serde_json::from_slice(&stored?).unwrap_or_default()),
    }
}

fn read_keyring(account: &str) -> keyring::Result<Secrets> {
    let mut known = KEYRING.lock();
    let stamp = (account.to_owned(), files::modified(Path::new(account)));
    let current = known.take().filter(|(read_at, _)| *read_at == stamp);
    let secrets = current.map_or_else(|| fetch_keyring(account), |(_, secrets)| Ok(secrets))?;
    Ok(known.insert((stamp, secrets)).1.clone())
}

fn change_keyring(account: &str, change: impl FnOnce(&mut Secrets)) -> keyring::Result<()> {
    let mut known = KEYRING.lock();
    // Afresh, since another Plenum may have added a key.
    let mut secrets = fetch_keyring(account)?;
    change(&mut secrets);
    item(account)?.set_secret(serde_json::json!(secrets).to_string().as_bytes())?;
    *known = None;
    Ok(())
}

impl Keys {
    pub fn load(home: &Home) -> Result<Self> {
        let path = home.data("keys.json");
        let file = match files::read_file(&path, limits::CONFIG_BYTES) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => KeyFile::default(),
            // The parser's own message could quote a key.
            read => serde_json::from_str(&read.at(Verb::Read, &path)?.text)
                .map_err(|_| Error::config(message!("keys-file-damaged", path = path.display())))?,
        };
        Ok(Self { path, file })
    }

    /// Each home has an item of its own.
    fn account(&self) -> String {
        self.path.to_string_lossy().into_owned()
    }

    /// Every key that was entered, in the file or in the keyring.
    pub(super) fn entered(self) -> impl Iterator<Item = String> {
        let account = (!self.file.in_keyring.is_empty()).then(|| self.account());
        // On a thread of its own, since the keyring's client blocks, and the caller may be a task.
        let stored = account.and_then(|account| thread::spawn(move || read_keyring(&account).ok()).join().ok()?);
        let in_file = self.file.keys.into_values().filter_map(|secret| secret.value());
        in_file.chain(stored.into_iter().flatten().map(|(_, secret)| secret.0))
    }

    /// The environment wins, then a key that was entered, then one written out in the configuration.
    pub(super) fn find(&self, provider: &str, configured: Option<&Secret>) -> Option<Key> {
        let variable = configured.and_then(Secret::variable);
        let from_env =
            variable.and_then(|name| Some((name, env::var(name).ok()?))).filter(|(_, value)| !value.trim().is_empty());
        let (place, secret) = if let Some((name, value)) = from_env {
            (KeyPlace::Environment { variable: name.to_owned() }, Some(Secret(value.trim().to_owned())))
        } else if let Some(secret) = self.file.keys.get(provider) {
            (KeyPlace::File { path: self.account() }, Some(secret.clone()))
        } else if self.file.in_keyring.contains(provider) {
            (KeyPlace::Keyring, None)
        } else {
            (KeyPlace::Config, Some(configured.filter(|_| variable.is_none())?.clone()))
        };
        Some(Key { place, secret, account: self.account(), provider: provider.to_owned() })
    }

    pub fn set(mut self, provider: &str, key: &str) -> Result<KeyPlace> {
        let key = key.trim();
        if key.is_empty() || key.len() > 4096 || !key.chars().all(|c| c.is_ascii_graphic()) {
            return Err(Error::usage(message!("key-invalid")));
        }
        let secret = Secret(key.to_owned());
        if change_keyring(&self.account(), |secrets| drop(secrets.insert(provider.to_owned(), secret.clone()))).is_ok()
        {
            self.file.keys.remove(provider);
            self.file.in_keyring.insert(provider.to_owned());
            self.save().map(|()| KeyPlace::Keyring)
        } else {
            self.file.keys.insert(provider.to_owned(), secret);
            self.save().map(|()| KeyPlace::File { path: self.account() })
        }
    }

    pub fn remove(mut self, provider: &str) -> Result<()> {
        if self.file.in_keyring.remove(provider) {
            change_keyring(&self.account(), |secrets| drop(secrets.remove(provider)))
                .map_err(|cause| Error::new(ErrorCode::Io, message!("keyring-unwritable", cause)))?;
        }
        self.file.keys.remove(provider);
        self.save()
    }

    fn save(&self) -> Result<()> {
        files::replace_privately(&self.path, &format!("{:#}\n", serde_json::json!(self.file)), None)
    }
}
