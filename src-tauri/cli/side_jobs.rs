//! `ask` and `sign-off`, which set participants to work without the meeting going on.

use std::path::Path;

use plenum_api::{
    Result,
    app::App,
    meeting::{Vote, mention},
    protocol::Action,
    say,
};

use crate::{
    args::{Allowed, Common},
    consent,
    drive::Driver,
    exit::Exit,
    findings, print,
};

pub async fn follow_up(app: &App, common: &Common, meeting: &Path, question: &str, allowed: &Allowed) -> Result<Exit> {
    let driver = Driver::new(app, common, false);
    let text = format!("@{}", mention(question).unwrap_or(question.trim_start()));
    let asked_in = consent::asking(allowed.into(), async |agreed| app.ask(meeting, text.clone(), agreed).await).await?;
    if asked_in != meeting {
        print::note(&say!("asked-in-branch", path = asked_in.display()));
    }
    let Some(view) = driver.finish_side_jobs(&asked_in).await? else { return Ok(Exit::Interrupted) };
    let report = app.report(&asked_in)?;
    let asked = view.rounds.iter().flat_map(|round| &round.follow_ups).next_back();
    let answer = asked.and_then(|asked| report.entries.iter().find(|entry| Some(&entry.path) == asked.answer.as_ref()));
    if common.json {
        print::json(&report)?;
    } else if let Some(answer) = answer {
        print::text(&format!("{}\n", answer.content))?;
    }
    let failed = asked.and_then(|asked| Some((&asked.speaker, asked.failure.as_ref()?)));
    let Some((speaker, failure)) = failed else { return Ok(Exit::Done) };
    print::note(&say!("speaker-absent", speaker, reason = failure.reason));
    Ok(Exit::Paused)
}

pub async fn sign_off(app: &App, common: &Common, meeting: &Path, allowed: &Allowed) -> Result<Exit> {
    let driver = Driver::new(app, common, false);
    consent::act(app, meeting, Action::SignOff, allowed.into()).await?;
    let Some(view) = driver.finish_side_jobs(meeting).await? else { return Ok(Exit::Interrupted) };
    if common.json {
        print::json(&app.report(meeting)?)?;
    } else {
        print::text(&view.sign_off.as_ref().map_or_default(|tally| findings::tally(tally) + "\n"))?;
    }
    let nobody_answered =
        view.sign_off.iter().flat_map(|tally| &tally.signatures).all(|signature| signature.vote == Vote::Absent);
    Ok(if nobody_answered { Exit::Paused } else { Exit::Done })
}
