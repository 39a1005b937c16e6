//! `brainstorm`, `debate`, `lab`, `branch` and `resume`: from arguments to the first action.

use std::{io, path::Path};

use plenum_core::{
    Error, ErrorCode, Result,
    app::App,
    limits,
    meeting::{Kind, mention},
    protocol::{Action, Stage},
    text,
    view::{BranchRequest, StartRequest, WarningKind},
};

use crate::{
    Exit,
    args::{Branch, Common, Detail, Resume, Start},
    aside, ask,
    drive::Driver,
    figures, print,
};

pub async fn start(app: &App, common: &Common, kind: Kind, args: &Start) -> Result<Exit> {
    let topic = if args.topic == "-" { topic_from_stdin()? } else { args.topic.clone() };
    let launcher = app.launcher(&common.project, args.team.as_deref())?;
    launcher.warnings.iter().for_each(|warning| print::note(&format!("warning: {warning}")));
    let mut allow_providers = args.allow_provider.clone();
    for provider in
        launcher.needs_consent.iter().filter(|provider| args.model.is_none() && !args.allow_provider.contains(provider))
    {
        if ask::is_possible()
            && ask::agrees(&format!("This project's team uses {provider}, which yours does not. Allow it here?")).await
        {
            allow_providers.push(provider.clone());
        }
    }
    if launcher.has_project_team && args.team.is_none() {
        print::note("Using this project's team. --team general uses yours.");
    }
    let request = StartRequest {
        project: launcher.project.path,
        kind,
        topic,
        seats: None,
        language: args.language.clone(),
        max_cycles: args.max_cycles,
        budget_usd: args.budget,
        team: args.team.clone(),
        model: args.model.clone(),
        allow_providers,
        attach: args.attach.clone(),
        diff: args.diff,
        read_project: args.read_project,
    };
    let plan = app.plan(&request)?;
    plan.cautions.iter().for_each(|caution| print::note(&format!("note: {caution}")));
    if common.progress != Detail::Brief {
        print::note(&figures::estimate(&plan));
    }
    let driver = Driver::new(app, common, args.yes);
    let meeting = app.start(request).await.map_err(|error| match error.code {
        ErrorCode::NeedsConsent => {
            Error::new(error.code, format!("{error} Pass --allow-provider NAME to agree, or --team general."))
        }
        _ => error,
    })?;
    print::note(&format!("Meeting: {}", meeting.display()));
    driver.follow(&meeting, None).await
}

fn topic_from_stdin() -> Result<String> {
    match text::read(io::stdin().lock(), limits::USER_TEXT_BYTES) {
        Ok(decoded) if decoded.damaged => {
            Err(Error::usage("The topic on standard input is not UTF-8 text. Save it as UTF-8."))
        }
        Ok(decoded) => Ok(decoded.text),
        Err(cause) => Err(Error::usage(format!("Cannot read the topic from standard input: {cause}."))),
    }
}

pub async fn branch(app: &App, common: &Common, meeting: &Path, args: &Branch) -> Result<Exit> {
    let driver = Driver::new(app, common, args.yes);
    let (feedback, team, model) = (args.feedback.clone(), args.team.clone(), args.model.clone());
    let request = BranchRequest { round: args.round, feedback, team, model, read_project: args.read_project };
    let branch = app.branch(meeting, request).await?;
    print::note(&format!("Meeting: {}", branch.display()));
    let mut taken_over = app.view(&branch)?;
    taken_over.rounds.retain(|round| round.number <= taken_over.branched_from.as_ref().map(|from| from.round));
    driver.follow(&branch, Some(&taken_over)).await
}

pub async fn resume(app: &App, common: &Common, meeting: &Path, args: &Resume) -> Result<Exit> {
    if args.read_project {
        app.let_read(meeting, true)?;
    }
    for warning in app.report(meeting)?.warnings.iter().filter(|warning| warning.kind == WarningKind::NoAccess) {
        print::note(&format!("warning: {}", warning.message));
    }
    let driver = Driver::new(app, common, args.yes);
    if let Some(usd) = args.budget {
        app.act(meeting, Action::RaiseBudget { usd }).await?;
    }
    for change in &args.seat {
        let (name, model) = change.split_once('=').ok_or_else(|| Error::usage("Write --seat NAME=PROVIDER/MODEL."))?;
        let speaker = Some(name.to_owned()).filter(|name| name != "facilitator");
        app.act(meeting, Action::ChangeModel { speaker, model: model.to_owned() }).await?;
    }
    for speaker in args.sit_out.iter().cloned() {
        app.act(meeting, Action::SitOut { speaker, out: true }).await?;
    }
    if let Some(question) = args.feedback.as_deref().filter(|text| mention(text).is_some()) {
        return aside::ask(app, common, meeting, question).await;
    }
    let before = app.view(meeting)?;
    let mut feedback = args.feedback.clone();
    let action = match (&args.retry, before.card.stage) {
        (Some(speaker), _) => Some(Action::Retry { speaker: speaker.clone() }),
        _ if args.add_round => Some(Action::AddRound),
        // Concluding again changes nothing, but finishes an overview that a crash cut off.
        (_, Stage::Draft) => {
            Some(feedback.take().map_or(Action::Conclude, |instruction| Action::Revise { instruction }))
        }
        _ if args.conclude => Some(Action::Conclude),
        (_, Stage::Budget) => None,
        (_, Stage::Concluded) if before.can.finish_asides => Some(Action::FinishAsides),
        _ => Some(Action::Continue),
    };
    if let Some(text) = feedback {
        app.act(meeting, Action::Feedback { text }).await?;
    }
    if let Some(action) = action {
        app.act(meeting, action).await?;
    }
    driver.follow(meeting, Some(&before)).await
}
