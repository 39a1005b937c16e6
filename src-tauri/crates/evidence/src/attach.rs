//! Files to attach, read and checked before anything is spent.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
};

use plenum_common::{Error, Result, limits, message, say, text};
use plenum_meeting::{Attached, Attachment};
use plenum_store::unused_name;
use plenum_system::files;

use super::{Guard, diff, guard::is_secret_name, pdf};
use crate::secrets::Secrets;

const DIFF: &str = "uncommitted.diff";

/// `diff` is the project whose uncommitted changes are attached too.
pub fn attach(files: &[PathBuf], diff: Option<&Guard>, secrets: &Secrets) -> Result<Vec<Attached>> {
    if files.len() > limits::ATTACHMENTS {
        return Err(Error::usage(message!("attachments-too-many", limit = limits::ATTACHMENTS)));
    }
    let mut attached = Vec::new();
    let (mut taken, mut seen, mut total) = (HashSet::new(), HashSet::new(), 0);
    let mut add = |name: &str, text: String, original: Option<Vec<u8>>| {
        let (text, masked) = secrets.mask(name, &text);
        // A PDF cannot be masked in place.
        let is_extracted = original.is_some();
        let original = original.filter(|_| masked.is_empty());
        total += text.len();
        if total > limits::ATTACHED_TEXT_BYTES {
            return Err(io::Error::other(message!("attached-text-too-large", mib = limits::ATTACHED_TEXT_BYTES >> 20)));
        }
        let copy = unused_name(name, &mut taken);
        let file = if is_extracted { unused_name(&format!("{copy}.txt"), &mut taken) } else { copy.clone() };
        let attachment = Attachment { name: text::one_line(name), file, bytes: text.len(), masked };
        attached.push(Attached { attachment, text, original: original.map(|bytes| (copy, bytes)) });
        Ok(())
    };
    for file in files.iter().filter(|file| seen.insert(dunce::canonicalize(file).unwrap_or(file.to_path_buf()))) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        read(file, &name)
            .and_then(|(text, original)| add(&name, text, original))
            .map_err(|cause| Error::usage(message!("cannot-attach-file", file = file.display(), cause)))?;
    }
    if let Some(guard) = diff {
        diff::diff(guard)
            .and_then(|text| add(DIFF, text, None))
            .map_err(|cause| Error::usage(message!("cannot-attach-diff", root = guard.root.display(), cause)))?;
    }
    Ok(attached)
}

/// The reason as a sentence of its own.
pub fn refusal(file: &Path) -> Option<String> {
    let cause = read(file, &file.file_name().unwrap_or_default().to_string_lossy()).err()?.to_string();
    let (first, rest) = cause.split_at(cause.ceil_char_boundary(1));
    Some(format!("{}{rest}{}", first.to_uppercase(), say!("attachment-refusal-full-stop")))
}

fn read(file: &Path, name: &str) -> io::Result<(String, Option<Vec<u8>>)> {
    let refused = |cause: String| Err(io::Error::other(cause));
    let found = file.metadata()?;
    let real = dunce::canonicalize(file)?;
    let is_pdf = name.to_lowercase().ends_with(".pdf");
    if found.is_dir() {
        return refused(say!("attachment-is-folder"));
    } else if !found.is_file() {
        return refused(say!("attachment-not-a-file"));
    } else if is_secret_name(name) || is_secret_name(&real.file_name().unwrap_or_default().to_string_lossy()) {
        return refused(say!("attachment-has-secret-name"));
    } else if found.len() > limits::ATTACHMENT_BYTES as u64 {
        return Err(files::too_large(if is_pdf { limits::ATTACHMENT_BYTES } else { limits::ATTACHED_TEXT_BYTES }));
    }
    let (text, original) = if is_pdf {
        let bytes = fs::read(file)?;
        (pdf::text_of(&bytes)?, Some(bytes))
    } else {
        match files::read_file(file, limits::ATTACHED_TEXT_BYTES)? {
            read if read.damaged => return refused(say!("attachment-not-text")),
            read => (read.text, None),
        }
    };
    if text.trim().is_empty() { refused(say!("attach-empty")) } else { Ok((text, original)) }
}
