//! Changes values in a YAML text and leaves the rest of it alone: comments, order and style.
//! It works by indentation, so the caller parses the result to check that it means what it should.
//! The yamlpatch crate is no substitute: it cannot move a list's item, or insert one before the end.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

/// A key or a list item, with the comments and blank lines above it.
struct Chunk<'a> {
    above: Vec<&'a str>,
    lines: Vec<&'a str>,
}

/// The text changed from meaning `old` to meaning `new`.
pub(super) fn patch(text: &str, old: &Value, new: &Value) -> String {
    let lines: Vec<&str> = text.lines().collect();
    block(&lines, old, new).unwrap_or_else(|| [comments(&lines, 0), written(new, 0)].concat()).join("\n") + "\n"
}

fn is_filler(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#') || line.trim_end() == "---"
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn is_item(line: &str) -> bool {
    line.trim_start().starts_with("- ")
}

fn owned(lines: &[&str]) -> Vec<String> {
    lines.iter().map(|line| (*line).to_owned()).collect()
}

fn written(value: &Value, indent: usize) -> Vec<String> {
    let text = serde_saphyr::to_string(value).unwrap_or_else(|_| value.to_string());
    text.lines().map(|line| if line.is_empty() { String::new() } else { format!("{:indent$}{line}", "") }).collect()
}

/// The chunks of a block, its indentation, and the comments after its last chunk.
fn chunks<'a>(lines: &[&'a str]) -> Option<(Vec<Chunk<'a>>, usize, Vec<&'a str>)> {
    let first = lines.iter().find(|line| !is_filler(line))?;
    let indent = indent_of(first);
    let (mut chunks, mut loose): (Vec<Chunk<'_>>, Vec<&str>) = (Vec::new(), Vec::new());
    for line in lines {
        // A map's list may stand at the map's own indentation.
        let opens = !is_filler(line) && indent_of(line) == indent && is_item(line) == is_item(first);
        let is_inside = !line.trim().is_empty() && (indent_of(line) > indent || !is_filler(line));
        match chunks.last_mut() {
            _ if opens => chunks.push(Chunk { above: std::mem::take(&mut loose), lines: vec![line] }),
            Some(chunk) if is_inside => chunk.lines.extend(loose.drain(..).chain([*line])),
            _ => loose.push(line),
        }
    }
    Some((chunks, indent, loose))
}

/// None unless the lines are a block map or list that can be changed piece by piece.
fn block(lines: &[&str], old: &Value, new: &Value) -> Option<Vec<String>> {
    let (chunks, indent, trailing) = chunks(lines)?;
    let first = chunks.first()?.lines[0].trim_start();
    let mut out = Vec::new();
    match (old, new) {
        (Value::Object(old), Value::Object(new))
            if old.len() == chunks.len() && !new.is_empty() && !first.starts_with('{') =>
        {
            for (chunk, (key, was)) in chunks.iter().zip(old) {
                out.extend(owned(&chunk.above));
                out.extend(new.get(key).into_iter().flat_map(|value| entry(&chunk.lines, key, was, value)));
            }
            for (key, value) in new.iter().filter(|(key, _)| !old.contains_key(*key)) {
                out.extend(written(&json!({ key: value }), indent));
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == chunks.len() && !new.is_empty() && is_item(first) => {
            let origins = origins(old, new);
            // What stands above a removed item may be a heading, or an item that is commented out, so it stays.
            let left_behind = |from: usize| {
                let removed = (from..old.len()).take_while(|at| !origins.contains(&Some(*at))).map(|at| &chunks[at]);
                let kept = removed.filter(|chunk| chunk.above.iter().any(|line| !line.trim().is_empty()));
                kept.flat_map(|chunk| owned(&chunk.above))
            };
            out.extend(left_behind(0));
            for (value, origin) in new.iter().zip(&origins) {
                let Some(at) = *origin else {
                    out.extend(written(&json!([value]), indent));
                    continue;
                };
                out.extend([owned(&chunks[at].above), item(&chunks[at].lines, &old[at], value)].concat());
                out.extend(left_behind(at + 1));
            }
        }
        _ => return None,
    }
    out.extend(owned(&trailing));
    Some(out)
}

/// Which old item each new one was: an equal one, the one of its name, or else the likest text left over.
fn origins(old: &[Value], new: &[Value]) -> Vec<Option<usize>> {
    let likeness = |was: &Value, value: &Value| {
        let has_same = |name| was.get(name).is_some_and(|id| Some(id) == value.get(name));
        if was == value || has_same("agentName") || has_same("id") {
            return Some(usize::MAX);
        }
        let (was, text) = (was.as_str()?.chars(), value.as_str()?.chars());
        let same_start = was.clone().zip(text.clone()).take_while(|(a, b)| a == b).count();
        Some(same_start + was.rev().zip(text.rev()).take_while(|(a, b)| a == b).count())
    };
    let pairs = (0..old.len()).flat_map(|from| (0..new.len()).map(move |to| (from, to)));
    let mut pairs: Vec<_> = pairs.filter_map(|(from, to)| Some((likeness(&old[from], &new[to])?, from, to))).collect();
    pairs.sort_by_key(|(likeness, ..)| std::cmp::Reverse(*likeness));
    let mut origins = vec![None; new.len()];
    for (_, from, to) in pairs {
        if !origins.contains(&Some(from)) {
            origins[to].get_or_insert(from);
        }
    }
    origins
}

fn entry(lines: &[&str], key: &str, old: &Value, new: &Value) -> Vec<String> {
    if old == new {
        return owned(lines);
    }
    let body = block(&lines[1..], old, new).filter(|_| split_comment(lines[0]).0.ends_with(':'));
    body.map_or_else(|| rewritten(lines, old, &json!({ key: new })), |body| [owned(&lines[..1]), body].concat())
}

fn item(lines: &[&str], old: &Value, new: &Value) -> Vec<String> {
    if old == new {
        return owned(lines);
    }
    let (indent, undashed) = (indent_of(lines[0]), lines[0].replacen('-', " ", 1));
    let Some(mut patched) = block(&[&[undashed.as_str()], &lines[1..]].concat(), old, new) else {
        return rewritten(lines, old, &json!([new]));
    };
    if let Some(first) = patched.iter_mut().find(|line| !is_filler(line)) {
        first.replace_range(indent..=indent, "-");
    }
    patched
}

/// A key or an item written afresh. The comments inside it have no place left, and go above it.
fn rewritten(lines: &[&str], old: &Value, new: &Value) -> Vec<String> {
    let indent = indent_of(lines[0]);
    let mut fresh = written(new, indent);
    fresh[0] += split_comment(lines[0]).1;
    // In a text of several lines, `#` is part of the text.
    if old.is_string() { fresh } else { [comments(&lines[1..], indent), fresh].concat() }
}

fn comments(lines: &[&str], indent: usize) -> Vec<String> {
    let found = lines.iter().map(|line| split_comment(line).1.trim_start()).filter(|comment| !comment.is_empty());
    found.map(|comment| format!("{:indent$}{comment}", "")).collect()
}

/// A line's content, and its comment with the spaces before it.
fn split_comment(line: &str) -> (&str, &str) {
    // A quotation mark counts only where a value starts, so the one in `don't` hides no comment.
    static CONTENT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"^((?:(?:^ *|[-:] +|[\[{,] *)(?:"(?:\\.|[^"\\])*"|'(?:''|[^'])*')|.)*?)(?:^#|\s+#|\s*$)"#).unwrap()
    });
    line.split_at(CONTENT.captures(line).map_or(line.len(), |found| found[1].len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "\
# Mine.
timeoutMs: 5   # quick

participants:
# The first.
- displayName: A
  agentName: a
  model: x/a # cheap
  rolePrompt: |
    # Not a comment

    Be brief.
# The second.
- {displayName: B, agentName: b}
budget: { usd: 1 }
# The end.
";

    fn changed(text: &str, change: impl FnOnce(&mut Value)) -> String {
        let old: Value = serde_saphyr::from_str(text).unwrap_or_default();
        let mut new = old.clone();
        change(&mut new);
        let patched = patch(text, &old, &new);
        assert_eq!(serde_saphyr::from_str::<Value>(&patched).unwrap(), new, "{patched}");
        patched
    }

    #[test]
    fn only_the_changed_value_is_touched() {
        assert_eq!(changed(FILE, |value| value["timeoutMs"] = json!(9)), FILE.replace(": 5", ": 9"));
        assert_eq!(changed(FILE, |value| value["participants"][0]["model"] = json!("y/b")), FILE.replace("x/a", "y/b"));
        assert_eq!(
            changed(FILE, |value| value["language"] = json!("中文")),
            FILE.replace("# The end", "language: 中文\n# The end")
        );
    }

    #[test]
    fn comments_move_with_their_items_and_survive_any_change() {
        let reordered = changed(FILE, |value| value["participants"].as_array_mut().unwrap().reverse());
        assert!(reordered.contains(
            "participants:\n# The second.\n- {displayName: B, agentName: b}\n# The first.\n- displayName: A"
        ));
        let reworked = changed(FILE, |value| {
            value["participants"][0]["displayName"] = json!("甲: #1");
            value["participants"][0]["rolePrompt"] = json!("  One\n\n- two: 2\n");
            value["participants"][1]["enabled"] = json!(false);
            value["participants"].as_array_mut().unwrap().push(json!({ "agentName": "no", "model": "off" }));
            value["budget"]["tokens"] = json!(7);
        });
        assert!(
            ["# Mine.", "# quick", "# The first.", "# cheap", "# The second.", "# The end."]
                .iter()
                .all(|comment| reworked.contains(comment))
        );
        assert_eq!(changed("# Only this.\n", |value| value["a"] = json!(1)), "# Only this.\na: 1\n");
    }
}
