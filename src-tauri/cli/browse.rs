//! `list`, `search` and `export`.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use console::style;
use indicatif::{ProgressBar, ProgressStyle};
use jiff::{Timestamp, tz::TimeZone};
use plenum_api::{
    Result,
    app::{App, ExportFormat},
    text::name_of,
    view::{Card, Filter, Hit, Source},
};
use serde_json::json;

use crate::{
    args::{self, Common, Export, List, Search},
    print::{self, harmless},
};

/// Brings the index up to date, with a bar if that takes long.
async fn freshen(app: &App, common: &Common, all: bool) -> Result<Vec<PathBuf>> {
    let style =
        ProgressStyle::with_template("Indexing {pos} of {len} meetings {wide_bar}").expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style);
    let show = async {
        loop {
            tokio::time::sleep(Duration::from_millis(200)).await;
            if let Some(indexing) = app.indexing() {
                bar.set_length(indexing.total.into());
                bar.set_position(indexing.done.into());
            }
        }
    };
    let projects = tokio::select! {
        projects = app.freshen(&common.project, all) => projects,
        never = show => never,
    };
    bar.finish_and_clear();
    projects
}

pub async fn list(app: &App, common: &Common, args: &List) -> Result<()> {
    let projects = freshen(app, common, args.all).await?;
    let project = projects.first().filter(|_| !args.all).map(|path| path.to_string_lossy().into_owned());
    let filter = Filter {
        project,
        kind: args.kind.as_ref().map(|kind| kind.to_lowercase()),
        status: args.status,
        participant: args.participant.clone(),
        had_failures: args.had_failures,
    };
    for missing in app.projects()?.iter().filter(|project| args.all && project.missing) {
        print::note(&format!("warning: the project {} is missing.", missing.path));
    }
    if common.json {
        return print::json(&app.summaries(&projects, &filter).await?);
    }
    let cards = if projects.is_empty() { Vec::new() } else { app.list(&filter, u32::MAX).await?.cards };
    if cards.is_empty() {
        print::note("No meetings to list. Start one with: plenum brainstorm \"YOUR QUESTION\"");
    }
    let zone = TimeZone::system();
    print::text(&cards.iter().map(|card| row(card, &zone, args.all)).collect::<String>())
}

/// What `show` and `resume` take for a meeting: its name or, across projects, its path.
fn handle(path: &str, across_projects: bool) -> &str {
    Path::new(path).file_name().and_then(|name| name.to_str()).filter(|_| !across_projects).unwrap_or(path)
}

fn row(card: &Card, zone: &TimeZone, across_projects: bool) -> String {
    let date = Timestamp::from_millisecond(card.created).unwrap_or_default().to_zoned_datetime(zone.clone()).date();
    let trouble = match (&card.failing[..], &card.absentees[..]) {
        ([], []) => String::new(),
        ([], absentees) => format!("  ({} did not respond)", absentees.join(", ")),
        (failing, _) => format!("  ⚠ {} failed two rounds in a row", failing.join(", ")),
    };
    let (status, kind) = (name_of(card.status), &card.kind);
    format!(
        "{date}  {status:<11}  {kind:<10}  {}{trouble}\n{:12}{}\n",
        card.title,
        "",
        handle(&card.path, across_projects)
    )
}

pub async fn search(app: &App, common: &Common, args: &Search) -> Result<()> {
    let projects = freshen(app, common, args.all).await?;
    let limit = args.limit as usize;
    let mut hits = app.search_in(&projects, &args.query.join(" "), limit + 1).await?;
    let has_more = hits.len() > limit;
    hits.truncate(limit);
    if common.json {
        print::json(&hits.iter().map(hit_json).collect::<Vec<_>>())?;
    } else {
        print::raw(&hits.iter().map(|hit| hit_text(hit, args.all)).collect::<Vec<_>>().join("\n"))?;
    }
    if has_more {
        print::note(&format!("These are the best {limit}. --limit shows more."));
    } else if hits.is_empty() && !common.json {
        print::note(if args.all {
            "Nothing found."
        } else {
            "Nothing found in this project. --all searches every known one."
        });
    }
    Ok(())
}

fn hit_json(hit: &Hit) -> serde_json::Value {
    let source = json!(hit.source);
    let snippet: String = hit.snippet.iter().map(|fragment| fragment.text.as_str()).collect();
    json!({ "path": hit.path, "entry": source["path"], "snippet": snippet, "title": hit.title, "source": source["kind"], "speaker": hit.speaker, "phase": hit.phase })
}

fn hit_text(hit: &Hit, across_projects: bool) -> String {
    let place = match &hit.source {
        Source::Entry { .. } => {
            [hit.speaker.as_deref(), hit.phase.as_deref()].map(Option::unwrap_or_default).join(", ")
        }
        Source::Overview { round } => format!("overview {round}"),
        source => name_of(&json!(source)["kind"]),
    };
    let fragments = hit.snippet.iter().map(|fragment| {
        let text = style(harmless(&fragment.text));
        if fragment.matched { text.bold().yellow() } else { text }.to_string()
    });
    let (title, handle) =
        (style(harmless(&hit.title)).bold(), style(harmless(handle(&hit.path, across_projects))).dim());
    format!("{title} · {}\n  {}\n  {handle}\n", harmless(&place), fragments.collect::<String>())
}

pub fn export(app: &App, common: &Common, meeting: &Path, args: &Export) -> Result<()> {
    let by_ending = args.output.as_ref().and_then(|file| args::by_name(file.extension()?.to_str()?).ok());
    let format = args.format.or(by_ending).unwrap_or(if common.json { ExportFormat::Json } else { ExportFormat::Md });
    match &args.output {
        Some(file) => app.export_to(meeting, format, file),
        None if console::user_attended() => print::text(&app.export(meeting, format)?),
        None => print::raw(&app.export(meeting, format)?),
    }
}
