//! Token counts from a stream, and their price.

use plenum_config::Cost;
use plenum_meeting::Usage;
use rig_core::completion;
use serde_json::Value;

/// A longer line holds a whole reply, and so is the stream's last.
const LINE_BYTES: usize = 64 * 1024;

/// `written` is the part of the input that went into the cache.
pub(super) fn priced([input, cached, written, output]: [Option<u64>; 4], cost: Option<Cost>) -> Usage {
    // Some servers send zeros for "not counted", and no request has an empty prompt.
    if input.unwrap_or(0) == 0 && output.unwrap_or(0) == 0 {
        return Usage::default();
    }
    let usd =
        cost.map(|cost| cost.of(input.unwrap_or(0), cached.unwrap_or(0), written.unwrap_or(0), output.unwrap_or(0)));
    Usage { input, cached, output, usd }
}

pub(super) fn of_reply(reported: &completion::Usage, cost: Option<Cost>) -> Usage {
    let written = reported.cache_creation_input_tokens;
    let usage = priced([reported.input_tokens, reported.cached_input_tokens, written, reported.output_tokens], cost);
    // rig itemises a price that it took from its own catalogue, which need not be this provider's.
    let billed = reported.cost.as_ref().filter(|cost| cost.input.is_none()).map(|cost| cost.total);
    Usage { usd: billed.filter(|_| usage.tokens().is_some()).or(usage.usd), ..usage }
}

/// Reads the counts that come before a stream's end, which rig drops if the stream then fails or is stopped.
#[derive(Default)]
pub(super) struct EarlyUsage {
    line: Vec<u8>,
    fields: serde_json::Map<String, Value>,
}

impl EarlyUsage {
    /// Whether the chunk brought new counts.
    pub fn read(&mut self, chunk: &[u8]) -> bool {
        let mut has_news = false;
        for part in chunk.split_inclusive(|byte| *byte == b'\n') {
            self.line.extend(part.iter().take(LINE_BYTES - self.line.len()));
            if part.ends_with(b"\n") {
                let counts = counts_in(&self.line).unwrap_or_default();
                has_news |= !counts.is_empty();
                self.fields.extend(counts.into_iter().filter(|(_, count)| !count.is_null()));
                self.line.clear();
            }
        }
        has_news
    }

    pub fn usage(&self, cost: Option<Cost>) -> Usage {
        let count = |name: &&str| self.fields.get(*name)?.as_u64();
        let sum = |names: &[&str]| names.iter().filter_map(count).reduce(u64::saturating_add);
        // Only Anthropic counts cached tokens apart from the input.
        let (read, written) = ("cache_read_input_tokens", "cache_creation_input_tokens");
        let input = sum(&["input_tokens", read, written, "prompt_tokens", "promptTokenCount"]);
        let details = ["prompt_tokens_details", "input_tokens_details"].iter().find_map(|name| self.fields.get(*name));
        let cached = sum(&[read, "cachedContentTokenCount"]).or_else(|| details?["cached_tokens"].as_u64());
        let output = sum(&["output_tokens", "completion_tokens", "candidatesTokenCount", "thoughtsTokenCount"]);
        priced([input, cached, sum(&[written]), output], cost)
    }
}

fn counts_in(line: &[u8]) -> Option<serde_json::Map<String, Value>> {
    let data = str::from_utf8(line.strip_prefix(b"data:")?).ok()?;
    if !data.contains("\"usage") || data.contains("\"usage\":null") {
        return None;
    }
    let event: Value = serde_json::from_str(data).ok()?;
    let places = ["/usage", "/message/usage", "/response/usage", "/usageMetadata"];
    places.iter().find_map(|place| event.pointer(place)?.as_object().cloned())
}
