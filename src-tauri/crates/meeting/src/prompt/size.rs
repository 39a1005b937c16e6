//! How many tokens a text is taken for, where no provider has said.

/// A third of the bytes: about right for Chinese and code, and a little high for English.
pub fn estimate_tokens(text: &str) -> u64 {
    tokens_in(text.len())
}

pub fn tokens_in(bytes: usize) -> u64 {
    bytes.div_ceil(3) as u64
}
