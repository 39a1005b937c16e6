//! What a worker is asked, and what it must be capable of for that.

use std::path::Path;

use plenum_evidence::Toolbox;
use plenum_meeting::prompt::Prompt;

/// About what providers charge for an image of the largest size that they keep.
const IMAGE_TOKENS: u64 = 1600;

/// Its parts are the prompt's text and then the images, which leaves the start that providers cache as it is.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub prompt: &'a Prompt,
    pub images: &'a [Image],
    pub access: Access<'a>,
}

pub struct Image {
    /// Such as `image/png`.
    pub media_type: String,
    pub bytes: Vec<u8>,
}

/// What may be done with the project, from least to most.
#[derive(Clone, Copy, strum::EnumDiscriminants)]
#[strum_discriminants(name(AccessLevel), derive(PartialOrd))]
pub enum Access<'a> {
    None,
    Read(&'a Toolbox),
    Write(&'a Path),
}

/// What a worker can do, or what a job requires of it.
#[derive(Clone, Copy)]
pub struct Capabilities {
    pub images: bool,
    /// The provider holds the reply to its schema, which the task otherwise only asks for.
    pub schema: bool,
    pub access: AccessLevel,
}

impl Request<'_> {
    pub(super) fn requires(&self) -> Capabilities {
        Capabilities { images: !self.images.is_empty(), schema: false, access: self.access.into() }
    }

    pub(super) fn tokens(&self) -> u64 {
        self.prompt.tokens() + IMAGE_TOKENS * self.images.len() as u64
    }
}
