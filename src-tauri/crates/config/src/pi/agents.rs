//! pi's `agents/*.md`, read as participants.

use std::path::Path;

use plenum_common::{limits, say, text};
use plenum_meeting::{ModelRef, Thinking};
use plenum_system::files;
use serde::Deserialize;

use crate::{Execution, Participant, source::explained};

const MANAGED: &str = "<!-- managed-by: pi-brainstorm -->";
/// From here on, a generated file tells the agent how to use pi-brainstorm's tools, which it will not have.
const GENERATED_TAIL: &str = "\n## What You Do Not Do";

#[derive(Deserialize)]
struct FrontMatter {
    name: Option<String>,
    description: Option<String>,
    provider: Option<String>,
    model: Option<String>,
    thinking: Option<Thinking>,
    execution: Option<Execution>,
    enabled: Option<bool>,
}

/// The agents of a folder, and a sentence for each file that could not be read. An agent that
/// names no model gets `fallback`.
pub fn agents(dir: &Path, fallback: &ModelRef) -> (Vec<Participant>, Vec<String>) {
    let listing = files::listing(dir).map(|item| item.path());
    let mut files: Vec<_> =
        listing.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect();
    files.sort();
    let (mut agents, mut problems) = (Vec::new(), Vec::new());
    for file in files {
        match agent(&file, fallback) {
            Ok(agent) => agents.push(agent),
            Err(cause) => problems.push(say!("agent-file-left-out", file = file.display(), cause)),
        }
    }
    (agents, problems)
}

fn agent(file: &Path, fallback: &ModelRef) -> Result<Participant, String> {
    let read = files::read_file(file, limits::CONFIG_BYTES).map_err(|cause| cause.to_string())?;
    if read.damaged {
        return Err(say!("agent-file-not-utf-8"));
    }
    let unmarked = read.text.replace(MANAGED, "");
    let parts = unmarked.trim_start().strip_prefix("---").and_then(|rest| rest.split_once("\n---"));
    let (front, body) = parts.ok_or(say!("agent-file-lacks-front-matter"))?;
    let front: FrontMatter = serde_saphyr::from_str(front).map_err(|cause| text::shorten(&explained(&cause), 200))?;
    let name = front.name.unwrap_or_else(|| file.file_stem().unwrap_or_default().to_string_lossy().into_owned());

    let named = front.model.map(|model| match &front.provider {
        Some(provider) if !model.starts_with(&format!("{provider}/")) => format!("{provider}/{model}"),
        _ => model,
    });
    let mut model = named.map_or(Ok(fallback.clone()), |model| model.parse::<ModelRef>())?;
    model.thinking = front.thinking.or(model.thinking);

    let body =
        body.split_once(GENERATED_TAIL).filter(|_| read.text.contains(MANAGED)).map_or(body, |(kept, _)| kept).trim();
    let heading = body.strip_prefix("# ").and_then(|rest| rest.split_once('\n'));
    let generated = heading.and_then(|(heading, rest)| Some((heading.split_once(" Brainstormer")?, rest)));
    let (display_name, role, prompt) =
        generated.map_or((&*name, "", body), |((shown, role), rest)| (shown, role, rest));
    Ok(Participant {
        display_name: display_name.to_owned(),
        agent_name: name.replace(|c: char| !c.is_ascii_alphanumeric() && !"_.-".contains(c), "-"),
        model,
        role_prompt: prompt.trim().to_owned(),
        description: front.description,
        role_title: role.strip_prefix(" - ").map(str::to_owned),
        what_you_do: None,
        brainstorm_role: None,
        debate_persona: None,
        tools: None,
        enabled: front.enabled,
        execution: front.execution,
    })
}
