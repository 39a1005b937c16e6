//! Files to attach, read and checked before anything is spent.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
};

use super::{Guard, diff, guard::is_secret_name, pdf};
use crate::{
    Error, Result,
    language::{pick, say},
    limits,
    meeting::Attachment,
    secrets::Secrets,
    store, text,
};

const DIFF: &str = "uncommitted.diff";

pub(crate) struct Attached {
    pub attachment: Attachment,
    pub text: String,
    /// The file as it was, where `text` was taken out of it, and the name to keep it under.
    pub original: Option<(String, Vec<u8>)>,
}

impl Attached {
    /// For a stored copy, which may be older than the filter, or have been put back. Says whether it changed.
    pub fn mask(&mut self, secrets: &Secrets) -> bool {
        let (text, masked) = secrets.mask(&self.attachment.name, &self.text);
        self.text = text;
        !masked.is_empty()
    }
}

/// `diff` is the project whose uncommitted changes are attached too.
pub(crate) fn attach(files: &[PathBuf], diff: Option<&Guard>, secrets: &Secrets) -> Result<Vec<Attached>> {
    if files.len() > limits::ATTACHMENTS {
        return Err(Error::usage(say!(
            "A meeting takes up to {} attachments. Let it read the project instead.",
            "一场会议最多附加 {} 个文件。可以改为允许它读取项目。",
            limits::ATTACHMENTS
        )));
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
            let limit = limits::ATTACHED_TEXT_BYTES >> 20;
            return Err(io::Error::other(say!(
                "with it, the attachments come to over {limit} MiB of text. Attach less",
                "加上它，附件的文字就超过了 {limit} MiB。请少附加一些"
            )));
        }
        let copy = store::unused_name(name, &mut taken);
        let file = if is_extracted { store::unused_name(&format!("{copy}.txt"), &mut taken) } else { copy.clone() };
        let attachment = Attachment { name: text::one_line(name), file, bytes: text.len(), masked };
        attached.push(Attached { attachment, text, original: original.map(|bytes| (copy, bytes)) });
        Ok(())
    };
    for file in files.iter().filter(|file| seen.insert(dunce::canonicalize(file).unwrap_or(file.to_path_buf()))) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        read(file, &name).and_then(|(text, original)| add(&name, text, original)).map_err(|cause| {
            Error::usage(say!("Cannot attach {}: {cause}.", "无法附加 {}：{cause}。", file.display()))
        })?;
    }
    if let Some(guard) = diff {
        diff::diff(guard).and_then(|text| add(DIFF, text, None)).map_err(|cause| {
            Error::usage(say!(
                "Cannot attach the diff of {}: {cause}.",
                "无法附加 {} 的改动：{cause}。",
                guard.root.display()
            ))
        })?;
    }
    Ok(attached)
}

/// The reason as a sentence of its own.
pub(crate) fn refusal(file: &Path) -> Option<String> {
    let cause = read(file, &file.file_name().unwrap_or_default().to_string_lossy()).err()?.to_string();
    let (first, rest) = cause.split_at(cause.ceil_char_boundary(1));
    Some(format!("{}{rest}{}", first.to_uppercase(), pick(".", "。")))
}

fn read(file: &Path, name: &str) -> io::Result<(String, Option<Vec<u8>>)> {
    let refused = |cause: &str| Err(io::Error::other(cause));
    let found = file.metadata()?;
    let real = dunce::canonicalize(file)?;
    let is_pdf = name.to_lowercase().ends_with(".pdf");
    if found.is_dir() {
        return refused(pick(
            "it is a folder. Attach its files, or let the meeting read the project",
            "它是文件夹。请附加其中的文件，或允许会议读取项目",
        ));
    } else if !found.is_file() {
        return refused(pick("it is not a file. Save its text to one", "它不是文件。请把文字保存为文件"));
    } else if is_secret_name(name) || is_secret_name(&real.file_name().unwrap_or_default().to_string_lossy()) {
        return refused(pick(
            "files of that name hold secrets. Copy what may be sent into another file",
            "这类文件通常存放机密。请把可以发送的内容复制到另一个文件",
        ));
    } else if found.len() > limits::ATTACHMENT_BYTES as u64 {
        return Err(text::too_large(if is_pdf { limits::ATTACHMENT_BYTES } else { limits::ATTACHED_TEXT_BYTES }));
    }
    let (text, original) = if is_pdf {
        let bytes = fs::read(file)?;
        (pdf::text_of(&bytes)?, Some(bytes))
    } else {
        match text::read_file(file, limits::ATTACHED_TEXT_BYTES)? {
            read if read.damaged => {
                return refused(pick(
                    "it is neither UTF-8 text nor a PDF. If it is text, save it again as UTF-8",
                    "它既不是 UTF-8 文本也不是 PDF。如果是文本，请另存为 UTF-8",
                ));
            }
            read => (read.text, None),
        }
    };
    if text.trim().is_empty() { refused(pick("it is empty", "内容为空")) } else { Ok((text, original)) }
}
