//! Entry files. The files say which entries exist; the index only adds to what they say.

use std::{collections::HashMap, fs, path::Path, sync::LazyLock};

use jiff::{SignedDuration, Timestamp, Unit};
use plenum_common::{limits, say, text};
use plenum_meeting::{Entry, Meeting, Origin, Place};
use plenum_system::files;
use regex::Regex;

use super::{ENTRIES, INDEX, conflict, disk, lines::IndexLine, mirror::Mirror, names, reader::Reader};

/// How many entries are looked for in a file that was merged again and again.
const SIDES: usize = 8;

/// An index line, and its position.
type Listed = (usize, IndexLine);

/// Now, and later than `last` if the clock has not moved on, so that times give the order of writing.
pub fn next_time(last: Timestamp) -> Timestamp {
    let now = Timestamp::now().round(Unit::Millisecond).unwrap_or_default();
    let just_after = last.checked_add(SignedDuration::from_millis(1)).unwrap_or(last);
    if just_after.duration_since(now) < SignedDuration::from_secs(10) { now.max(just_after) } else { now }
}

/// The entry with the path, the place and the time that it has as the meeting's next.
pub fn placed(meeting: &Meeting, entry: Entry) -> Entry {
    let numbers = meeting.entries.iter().filter_map(|entry| names::number(&entry.path));
    let number = numbers.max().unwrap_or(0).saturating_add(1);
    let (speaker, phase) = (names::slug(&entry.speaker, "unknown"), names::slug(&entry.phase, "unknown"));
    let (path, timestamp) = (format!("{ENTRIES}/{number:04}-{speaker}-{phase}.md"), Some(next_time(meeting.updated)));
    Entry { path, place: Place::of(&entry.speaker, &entry.phase), timestamp, ..entry }
}

pub(super) fn file_text(entry: &Entry) -> String {
    format!("# {} ({}): {}\n\n{}\n", entry.speaker, entry.phase, entry.summary, entry.content)
}

pub(super) fn index_line(entry: &Entry) -> String {
    let line = IndexLine {
        id: format!("{:04}", names::number(&entry.path).unwrap_or(0)),
        speaker: entry.speaker.clone(),
        phase: entry.phase.clone(),
        title: entry.title.clone(),
        summary: Some(entry.summary.clone()),
        path: entry.path.clone(),
        timestamp: entry.timestamp,
        spend: Mirror::of(&entry.spend),
        cut_short: entry.cut_short,
        saw_summaries: entry.saw_summaries,
        lookups: (!entry.lookups.is_empty()).then(|| Mirror::of(&entry.lookups)),
        without_tools: entry.without_tools,
        own_markers: conflict::alibi(&file_text(entry)),
    };
    serde_json::json!(line).to_string()
}

pub(super) fn read(reader: &mut Reader<'_>, origin: Origin) -> Vec<Entry> {
    let mut index: HashMap<String, Vec<Listed>> = HashMap::new();
    for (position, line) in reader.json_lines::<IndexLine>(INDEX).into_iter().enumerate() {
        index.entry(line.file_name().to_owned()).or_default().push((position, line));
    }
    let (names, mut found, mut further) = (file_names(reader), Vec::new(), Vec::new());
    for name in &names {
        let path = format!("{ENTRIES}/{name}");
        let listed = index.remove(name).unwrap_or_default();
        let Some(text) = reader.text(&path) else { continue };
        let texts = texts_in(text, &listed);
        if listed.len() > texts.len() && origin == Origin::Plenum {
            reader.damage.push(say!("entry-listed-twice", index = INDEX, path));
        }
        let is_shared = texts.len() > 1;
        let mut held = paired(texts, listed).into_iter().filter_map(|(text, listed)| match listed {
            Some((position, line)) => Some((Some(position), from_index(path.clone(), line, &text))),
            None => Some((None, from_heading(reader.dir, path.clone(), &text)?)),
        });
        let Some((position, entry)) = held.next() else { continue };
        let free =
            (2..).map(|copy| format!("{}-{copy}.md", name.trim_suffix(".md"))).filter(|name| !names.contains(name));
        let refiled = |((position, entry), name)| (position, Entry { path: format!("{ENTRIES}/{name}"), ..entry });
        further.extend(held.zip(free).map(refiled));
        if is_shared {
            reader.flaws.shared.push(path);
        } else if position.is_none() {
            reader.flaws.unindexed.push(path);
        }
        found.push((position, entry));
    }
    for (position, entry) in further {
        // A writer that was cut off has given it its own file already.
        let is_it = |other: &Entry| {
            (&other.speaker, &other.phase, &other.content) == (&entry.speaker, &entry.phase, &entry.content)
        };
        if !found.iter().any(|(_, other)| is_it(other)) {
            reader.flaws.unfiled.push(entry.path.clone());
            found.push((position, entry));
        }
    }
    let mut missing: Vec<String> = index.into_keys().collect();
    missing.sort();
    for name in missing {
        let name = text::shorten(&name, 120);
        reader.damage.push(say!("entry-file-missing", index = INDEX, entries = ENTRIES, name));
    }
    found.sort_by_key(|(position, entry)| {
        (names::number(&entry.path).unwrap_or(u32::MAX), position.unwrap_or(usize::MAX))
    });
    found.into_iter().map(|(_, entry)| entry).collect()
}

/// One text, unless two continuations of the meeting each wrote this file and were merged.
fn texts_in(file: String, listed: &[Listed]) -> Vec<String> {
    // With no line to say otherwise, markers below the heading are the writer's.
    let is_gits = || match listed {
        [] => conflict::opens(&file),
        [_] => conflict::is_in_prose(&file),
        _ => true,
    };
    let is_as_written =
        || listed.iter().any(|(_, line)| line.own_markers.is_some() && line.own_markers == conflict::alibi(&file));
    let start_of = |(_, line): &Listed| file.find(&format!("\n{}\n", heading(line)));
    let mut texts: Vec<String> = match conflict::sides(&file) {
        Some(sides) if is_gits() && !is_as_written() => sides.into(),
        // The user took the markers out and kept both.
        _ => match listed.iter().filter(|_| listed.len() > 1).find_map(start_of) {
            Some(second) => vec![file[..second].to_owned(), file[second + 1..].to_owned()],
            None => return vec![file],
        },
    };
    while texts.len() < SIDES
        && let Some(nested) = texts.iter().position(|text| conflict::opens(text))
        && let Some(sides) = conflict::sides(&texts[nested])
    {
        texts.splice(nested..=nested, sides);
    }
    texts
}

fn heading(line: &IndexLine) -> String {
    format!("# {} ({}): {}", line.speaker, line.phase, line.summary.as_deref().unwrap_or_default())
}

/// Each text with its line. One that has a line comes first and keeps the path, since the events cite it by that.
fn paired(mut texts: Vec<String>, mut listed: Vec<Listed>) -> Vec<(String, Option<Listed>)> {
    if texts.len() == 1 && listed.len() <= 1 {
        return vec![(texts.remove(0), listed.pop())];
    }
    let own_line = |text: String| {
        let own = listed.iter().position(|(_, line)| text::first_line(&text) == heading(line).trim_end());
        (text, own.map(|own| listed.remove(own)))
    };
    let mut pairs: Vec<_> = texts.into_iter().map(own_line).collect();
    pairs.iter_mut().filter(|(_, line)| line.is_none()).zip(listed).for_each(|((_, line), spare)| *line = Some(spare));
    pairs.sort_by_key(|(_, line)| line.is_none());
    pairs
}

pub(super) fn is_file_name(name: &str) -> bool {
    name.ends_with(".md") && !name.starts_with('.')
}

fn file_names(reader: &mut Reader<'_>) -> Vec<String> {
    let dir = reader.dir.join(ENTRIES);
    let listing = match disk::refuse_link(&dir).and_then(|()| fs::read_dir(&dir)) {
        Ok(listing) => listing,
        Err(cause) => {
            if cause.kind() != std::io::ErrorKind::NotFound {
                reader.damage.push(say!("entries-unreadable", entries = ENTRIES, cause));
            }
            return Vec::new();
        }
    };
    let names = listing.flatten().filter_map(|item| item.file_name().into_string().ok());
    let mut names: Vec<String> = names.filter(|name| is_file_name(name)).take(limits::ENTRIES + 1).collect();
    reader.is_too_large |= names.len() > limits::ENTRIES;
    names.sort();
    names
}

fn from_index(path: String, line: IndexLine, text: &str) -> Entry {
    let (speaker, phase, summary) = (line.speaker, line.phase, line.summary.unwrap_or_default());
    let content = match text.trim_start().strip_prefix(&format!("# {speaker} ({phase}):")) {
        // pi-brainstorm lets a summary run over several lines.
        Some(rest) => match rest.trim_start_matches(' ').strip_prefix(&text::with_lf(&summary)) {
            Some(body) if body.starts_with('\n') => body,
            _ => rest.split_once('\n').map_or("", |(_, body)| body),
        },
        None => text,
    };
    Entry {
        title: line.title,
        timestamp: line.timestamp,
        spend: line.spend.into_core(),
        cut_short: line.cut_short,
        saw_summaries: line.saw_summaries,
        lookups: line.lookups.unwrap_or_default().into_core(),
        without_tools: line.without_tools,
        ..new_entry(path, &speaker, &phase, &summary, content)
    }
}

/// None for a stray file that is no entry.
fn from_heading(dir: &Path, path: String, text: &str) -> Option<Entry> {
    // A name may hold brackets and colons itself, so the known phases are tried first.
    static HEADINGS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        ["(?:Feedback [a-z]+ )?(?:Round|Cycle) [0-9]+|Follow-up", "[^()]*"]
            .map(|phase| Regex::new(&format!(r"^# (.+?) \(({phase})\): ?(.*)")).unwrap())
    });
    let timestamp = files::modified(&dir.join(&path)).and_then(|time| Timestamp::try_from(time).ok());
    let (heading, body) = text.trim_start().split_once('\n').unwrap_or((text.trim_start(), ""));
    let entry = match HEADINGS.iter().find_map(|pattern| pattern.captures(heading)) {
        Some(parts) => new_entry(path, &parts[1], &parts[2], &parts[3], body),
        None => {
            names::number(&path)?;
            let (speaker, phase) = path.trim_end_matches(".md").split_once('-')?.1.rsplit_once('-')?;
            new_entry(path.clone(), speaker, &phase.replace('_', " "), "", text)
        }
    };
    Some(Entry { timestamp, ..entry })
}

fn new_entry(path: String, speaker: &str, phase: &str, summary: &str, content: &str) -> Entry {
    let (speaker, phase) = (text::one_line(speaker), text::one_line(phase));
    let content = content.trim_start_matches('\n').trim_end().to_owned();
    let summary =
        if summary.trim().is_empty() { plenum_markdown::first_sentence(&content) } else { text::one_line(summary) };
    Entry { path, place: Place::of(&speaker, &phase), speaker, phase, summary, content, ..Entry::default() }
}
