//! The one filter for text on its way from the user's disk to a model. It masks credentials and leaves the rest.

mod catalogue;
mod named;
mod private_keys;
mod shapes;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, sync::LazyLock};

use plenum_config::Config;
use plenum_meeting::Masked;
use regex::Regex;

pub use private_keys::holds_key;
use shapes::Found;

pub const MASK: &str = "[masked]";
const OWN_KEY: &str = "own-key";

pub struct Secrets {
    own: LazyLock<Vec<String>, Box<dyn FnOnce() -> Vec<String> + Send>>,
}

impl Secrets {
    /// The keyring and pi's files are read only on first use.
    pub fn of(config: &Config) -> Self {
        Self::knowing(config.own_keys())
    }

    fn knowing(own: impl FnOnce() -> Vec<String> + Send + 'static) -> Self {
        Self { own: LazyLock::new(Box::new(|| own().into_iter().filter(|key| shapes::is_distinctive(key)).collect())) }
    }

    /// Lines keep their numbers, and masking again changes nothing. `name` tells source code from other text.
    pub fn mask(&self, name: &str, text: &str) -> (String, Vec<Masked>) {
        let mut found = named::find(name, text);
        found.extend(catalogue::find(text));
        found.retain(|(span, _)| !text[span.clone()].contains(MASK));
        let repeats = repeats(text, &found);
        // Of two that start together, the earlier in this order names the kind.
        let all = self.own_keys_in(text).chain(private_keys::find(text)).chain(found.into_iter().rev()).chain(repeats);
        cover(text, all.collect())
    }

    /// For a stored copy, which may be older than the filter, or have been put back. Says whether it changed.
    pub fn mask_copy(&self, copy: &mut plenum_meeting::Attached) -> bool {
        let masked;
        (copy.text, masked) = self.mask(&copy.attachment.name, &copy.text);
        !masked.is_empty()
    }

    /// For a model's reply, whose examples are no credentials.
    pub fn mask_own_keys(&self, text: &str) -> String {
        cover(text, self.own_keys_in(text).collect()).0
    }

    fn own_keys_in(&self, text: &str) -> impl Iterator<Item = Found> {
        let places = self.own.iter().flat_map(|key| text.match_indices(key));
        places.map(|(at, key)| (at..at + key.len(), OWN_KEY.to_owned()))
    }
}

/// A value that is known for a credential in one place is one wherever else it stands.
fn repeats(text: &str, found: &[Found]) -> Vec<Found> {
    /// Keeps each expression under the library's limit of size.
    const VALUES_A_PASS: usize = 200;
    let values = found.iter().map(|(span, kind)| (&text[span.clone()], kind));
    let kinds: BTreeMap<_, _> =
        values.filter(|(value, _)| value.len() <= 512 && shapes::is_distinctive(value)).collect();
    // Backwards, so that a value is tried before one that it starts with.
    let values: Vec<String> = kinds.keys().rev().map(|value| regex::escape(value)).collect();
    let mut repeats = Vec::new();
    for any in values.chunks(VALUES_A_PASS).flat_map(|values| Regex::new(&values.join("|"))) {
        repeats.extend(any.find_iter(text).map(|value| (value.range(), kinds[value.as_str()].clone())));
    }
    repeats
}

fn cover(text: &str, mut found: Vec<Found>) -> (String, Vec<Masked>) {
    found.sort_by_key(|(span, _)| span.start);
    found.dedup_by(|(later, _), (earlier, _)| {
        let overlaps = later.start < earlier.end;
        if overlaps {
            earlier.end = earlier.end.max(later.end);
        }
        overlaps
    });
    let (mut covered, mut masked, mut done, mut line) = (String::with_capacity(text.len()), Vec::new(), 0, 1);
    for (span, kind) in found {
        line += text[done..span.start].matches('\n').count() as u32;
        masked.push(Masked { line, kind });
        covered.extend([&text[done..span.start], MASK]);
        for further in text[span.clone()].split('\n').skip(1) {
            // Indentation, and the first column of a diff.
            let rest = further.trim_prefix(['+', '-']).trim_start();
            covered.extend(["\n", &further[..further.len() - rest.len()], if rest.is_empty() { "" } else { MASK }]);
            line += 1;
        }
        done = span.end;
    }
    masked.dedup();
    (covered + &text[done..], masked)
}
