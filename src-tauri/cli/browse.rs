//! `list`, `search` and `export`.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use console::{Alignment, pad_str, style};
use indicatif::{ProgressBar, ProgressStyle};
use jiff::{Timestamp, tz::TimeZone};
use plenum_api::{
    Error, Language, Result,
    app::{App, ExportFormat},
    say,
    text::name_of,
    view::{Card, Filter, Hit, Source},
};
use serde_json::json;

use crate::{
    args::{self, Common, Export, List, Search},
    names,
    print::{self, harmless},
};

/// Brings the index up to date, with a bar if that takes long.
async fn freshen(app: &App, common: &Common, all: bool) -> Result<Vec<PathBuf>> {
    let template = say!("list-indexing", done = "{pos}", total = "{len}") + " {wide_bar}";
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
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
        print::warning(say!("list-project-missing", path = missing.path));
    }
    if common.json {
        let summaries = app.summaries(&projects, &filter).await?;
        if summaries.is_empty() {
            check_kind(app, &filter)?;
        }
        return print::json(&summaries);
    }
    let cards = if projects.is_empty() { Vec::new() } else { app.list(&filter, u32::MAX).await?.cards };
    if cards.is_empty() {
        check_kind(app, &filter)?;
        print::note(&say!("list-empty"));
    }
    let zone = TimeZone::system();
    print::text(&cards.iter().map(|card| row(card, &zone, args.all)).collect::<String>())
}

/// Only for an empty list, since a meeting outlives the file of its format.
fn check_kind(app: &App, filter: &Filter) -> Result<()> {
    let known: Vec<String> = app.formats().usable.into_iter().map(|format| format.name).collect();
    let unknown = filter.kind.as_ref().filter(|kind| !known.contains(kind));
    unknown.map_or(Ok(()), |kind| Err(Error::usage(say!("list-unknown-kind", kind, known = names::list(&known)))))
}

/// What `show` and `resume` take for a meeting: its name or, across projects, its path.
fn handle(path: &str, across_projects: bool) -> &str {
    Path::new(path).file_name().and_then(|name| name.to_str()).filter(|_| !across_projects).unwrap_or(path)
}

fn row(card: &Card, zone: &TimeZone, across_projects: bool) -> String {
    let date = Timestamp::from_millisecond(card.created).unwrap_or_default().to_zoned_datetime(zone.clone()).date();
    let trouble = match (&card.failing[..], &card.absentees[..]) {
        ([], []) => String::new(),
        ([], absentees) => format!("  {}", say!("list-absentees", names = names::list(absentees))),
        (failing, _) => format!("  {}", say!("list-failing", names = names::list(failing))),
    };
    let column = |text: &str, width| pad_str(text, width, Alignment::Left, None).into_owned();
    let (status, kind) = (column(&names::status(card.status), 11), column(names::format(&card.kind, &card.label), 10));
    format!("{date}  {status}  {kind}  {}{trouble}\n{:12}{}\n", card.title, "", handle(&card.path, across_projects))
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
        print::note(&say!("search-has-more", limit));
    } else if hits.is_empty() && !common.json {
        print::note(&if args.all { say!("search-nothing") } else { say!("search-nothing-here") });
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
            let [speaker, phase] = [hit.speaker.as_deref(), hit.phase.as_deref()].map(Option::unwrap_or_default);
            say!("hit-in-entry", speaker = names::speaker(speaker), phase = names::phase(phase))
        }
        Source::Overview { round } => say!("hit-in-overview", round),
        source => say!("hit-elsewhere", source = name_of(&json!(source)["kind"])),
    };
    let fragments = hit.snippet.iter().map(|fragment| {
        let text = style(harmless(&fragment.text));
        if fragment.matched { text.bold().yellow() } else { text }.to_string()
    });
    let title = style(harmless(&hit.title)).bold();
    let handle = style(harmless(handle(&hit.path, across_projects))).dim();
    format!("{title} · {}\n  {}\n  {handle}\n", harmless(&place), fragments.collect::<String>())
}

pub fn export(app: &App, common: &Common, meeting: &Path, args: &Export) -> Result<()> {
    let by_ending = args.output.as_ref().and_then(|file| args::by_name(file.extension()?.to_str()?).ok());
    let format = args.format.or(by_ending).unwrap_or(if common.json { ExportFormat::Json } else { ExportFormat::Md });
    if matches!(format, ExportFormat::Json) {
        Language::follow("en");
    }
    match &args.output {
        Some(file) => app.export_to(meeting, format, file),
        None if console::user_attended() => print::text(&app.export(meeting, format)?),
        None => print::raw(&app.export(meeting, format)?),
    }
}
