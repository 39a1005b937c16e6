//! `brainstorm`, `debate`, `lab`, `branch` and `resume`: from arguments to the first action.

use std::{io, path::Path};

use plenum_api::{
    Consent, Error, ErrorCode, Result,
    app::App,
    files, limits,
    meeting::mention,
    protocol::{Action, Stage},
    say,
    view::{BranchRequest, StartRequest, Warning, WarningKind},
};

use crate::{
    args::{Branch, Common, Detail, Resume, Start},
    consent,
    drive::Driver,
    exit::Exit,
    figures, print, side_jobs,
};

pub async fn start(app: &App, common: &Common, format: &str, switches: &[String], args: &Start) -> Result<Exit> {
    let topic = if args.topic == "-" { topic_from_stdin()? } else { args.topic.clone() };
    let launcher = app.launcher(&common.project, args.team.as_deref())?;
    launcher.warnings.iter().for_each(print::warning);
    for price in &args.price {
        let read = price.rsplit_once('=').and_then(|(model, prices)| {
            let (input, output) = prices.split_once([',', '，'])?;
            Some((model, input.trim().parse().ok()?, output.trim().parse().ok()?))
        });
        let (model, input, output) = read.ok_or_else(|| Error::usage(say!("price-flag-malformed")))?;
        app.set_price(model, input, output)?;
    }
    if launcher.has_project_team && args.team.is_none() {
        print::note(&say!("using-project-team"));
    }
    let request = StartRequest {
        project: launcher.project.path,
        kind: format.to_owned(),
        switches: switches.to_vec(),
        topic,
        seats: None,
        language: args.language.clone(),
        max_cycles: args.max_cycles,
        budget_usd: args.budget,
        team: args.team.clone(),
        model: args.model.clone(),
        budget_tokens: args.budget_tokens,
        agreed: Consent { over_budget: args.over_budget, ..(&args.allowed).into() },
        attach: args.attach.clone(),
        diff: args.diff,
        read_project: args.read_project,
    };
    let plan = app.plan(&request)?;
    let notes = plan.cautions.iter().map(ToString::to_string).chain(figures::unpriced(&plan));
    notes.for_each(|text| print::note(&say!("terminal-note", text)));
    Warning::of_attachments(&plan.attachments).for_each(|warning| print::warning(&warning.message));
    if common.progress != Detail::Brief {
        print::note(&figures::estimate(&plan));
    }
    let driver = Driver::new(app, common, args.yes);
    let start = async |agreed: &Consent| app.start(StartRequest { agreed: agreed.clone(), ..request.clone() }).await;
    let meeting = consent::asking(request.agreed.clone(), start).await?;
    print::note(&say!("meeting-folder-is", path = meeting.display()));
    driver.follow(&meeting, None).await
}

fn topic_from_stdin() -> Result<String> {
    match files::read(io::stdin().lock(), limits::USER_TEXT_BYTES) {
        Ok(decoded) if decoded.damaged => Err(Error::usage(say!("stdin-topic-not-utf8"))),
        Ok(decoded) => Ok(decoded.text),
        Err(cause) => Err(Error::usage(say!("stdin-topic-unreadable", cause))),
    }
}

pub async fn branch(app: &App, common: &Common, meeting: &Path, args: &Branch) -> Result<Exit> {
    let driver = Driver::new(app, common, args.yes);
    let (feedback, team, model) = (args.feedback.clone(), args.team.clone(), args.model.clone());
    let (round, read_project, agreed) = (args.round, args.read_project, Consent::default());
    let request = BranchRequest { round, feedback, team, model, read_project, agreed };
    let branch =
        async |agreed: &Consent| app.branch(meeting, BranchRequest { agreed: agreed.clone(), ..request.clone() }).await;
    let branch = consent::asking((&args.allowed).into(), branch).await?;
    print::note(&say!("meeting-folder-is", path = branch.display()));
    let mut taken_over = app.view(&branch)?;
    taken_over.rounds.retain(|round| round.number <= taken_over.branched_from.as_ref().map(|from| from.round));
    driver.follow(&branch, Some(&taken_over)).await
}

pub async fn resume(app: &App, common: &Common, meeting: &Path, args: &Resume) -> Result<Exit> {
    if args.read_project {
        app.let_read(meeting, true)?;
    }
    for warning in app.report(meeting)?.warnings.iter().filter(|warning| warning.kind == WarningKind::NoAccess) {
        print::warning(&warning.message);
    }
    let driver = Driver::new(app, common, args.yes);
    if args.budget.is_some() || args.budget_tokens.is_some() {
        app.act(meeting, Action::RaiseBudget { usd: args.budget, tokens: args.budget_tokens }).await?;
    }
    for change in &args.seat {
        let (name, model) = change.split_once('=').ok_or_else(|| Error::usage(say!("seat-flag-malformed")))?;
        let speaker = Some(name.to_owned()).filter(|name| name != "facilitator");
        app.act(meeting, Action::ChangeModel { speaker, model: model.to_owned() }).await?;
    }
    for speaker in args.sit_out.iter().cloned() {
        app.act(meeting, Action::SitOut { speaker, out: true }).await?;
    }
    if let Some(question) = args.feedback.as_deref().filter(|text| mention(text).is_some()) {
        return side_jobs::follow_up(app, common, meeting, question, &args.allowed).await;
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
        (_, Stage::Concluded) if before.can.finish_side_jobs => Some(Action::FinishSideJobs),
        _ => Some(Action::Continue),
    };
    for action in feedback.map(|text| Action::Feedback { text }).into_iter().chain(action) {
        match consent::act(app, meeting, action, (&args.allowed).into()).await {
            // The budget that came with the folder has just given way to the user's own.
            Err(error) if error.code == ErrorCode::Budget && before.card.stage != Stage::Draft => {}
            acted => acted?,
        }
    }
    driver.follow(meeting, Some(&before)).await
}
