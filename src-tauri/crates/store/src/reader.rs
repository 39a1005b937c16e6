//! Reads the files of one folder within its limits, and collects what was wrong with them.

use std::path::Path;

use plenum_common::{limits, say};
use serde::de::DeserializeOwned;

use super::{
    INDEX, MANIFEST, conflict, disk,
    lines::{self, Manifest},
};

#[derive(Default)]
pub(super) struct Flaws {
    /// The paths of the entries that the index lacks.
    pub unindexed: Vec<String>,
    /// The entry files that hold more than one entry.
    pub shared: Vec<String>,
    /// The paths given to the further entries in those files.
    pub unfiled: Vec<String>,
    /// A list has conflict markers, or a line twice.
    pub has_untidy_list: bool,
}

pub(super) struct Reader<'a> {
    pub dir: &'a Path,
    pub damage: Vec<String>,
    pub flaws: Flaws,
    /// The lists that hold conflict markers.
    pub conflicted: Vec<String>,
    bytes: usize,
    /// The folder is past a limit, so nothing more is read.
    pub is_too_large: bool,
}

impl<'a> Reader<'a> {
    pub fn new(dir: &'a Path) -> Self {
        Self { dir, damage: Vec::new(), flaws: Flaws::default(), conflicted: Vec::new(), bytes: 0, is_too_large: false }
    }

    pub fn text(&mut self, name: &str) -> Option<String> {
        if self.is_too_large {
            return None;
        }
        match disk::read(&self.dir.join(name)) {
            Ok(None) => None,
            Ok(Some(decoded)) => {
                self.bytes += decoded.text.len();
                self.is_too_large = self.bytes > limits::MEETING_BYTES;
                if decoded.damaged {
                    self.damage.push(say!("meeting-file-partly-utf-8", name));
                }
                Some(decoded.text)
            }
            Err(cause) => {
                self.damage.push(say!("meeting-file-unreadable", name, cause));
                None
            }
        }
    }

    pub fn json_lines<T: DeserializeOwned>(&mut self, name: &str) -> Vec<T> {
        let text = self.text(name).unwrap_or_default();
        let distinct: Vec<_> = lines::distinct(&text).collect();
        if distinct.len() < text.lines().count() {
            self.flaws.has_untidy_list = true;
            self.conflicted.extend(text.lines().any(conflict::is_marker).then(|| name.to_owned()));
        }
        let (values, damaged) = lines::parse(distinct);
        if let [first, more @ ..] = &damaged[..] {
            let others = if more.is_empty() { String::new() } else { say!("damaged-more-lines", more = more.len()) };
            let outcome = if name == INDEX { say!("damaged-index-outcome") } else { say!("damaged-list-outcome") };
            self.damage.push(say!("damaged-line", name, first, others, outcome));
        }
        values
    }

    pub fn manifest(&mut self) -> Manifest {
        let Some(text) = self.text(MANIFEST) else { return Manifest::default() };
        let ours = conflict::sides(&text).map_or(text, |[ours, _]| ours);
        serde_json::from_str(&ours).unwrap_or_else(|cause| {
            self.damage.push(say!("damaged-manifest", manifest = MANIFEST, cause));
            Manifest::default()
        })
    }
}
