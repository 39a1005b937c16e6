//! `plenum`: arguments, printing and exit codes. What a meeting does is decided in `plenum-api`.

mod args;
mod ask;
mod browse;
mod consent;
mod doctor;
mod drive;
mod exit;
mod figures;
mod findings;
mod help;
mod names;
mod print;
mod progress;
mod show;
mod side_jobs;
mod start;

use std::{path::PathBuf, process::ExitCode};

use plenum_api::{ErrorCode, Home, Language, Result, app::App, protocol::Action};

use args::{Args, Command};
use exit::Exit;
use side_jobs::{follow_up, sign_off};

fn main() -> ExitCode {
    plenum_api::serve_as_pdf_reader();
    serve()
}

// One worker: handing each streamed word from thread to thread would be most of the CPU time.
#[tokio::main(worker_threads = 1)]
async fn serve() -> ExitCode {
    let chosen = std::env::var("PLENUM_LANGUAGE").ok().filter(|language| !language.is_empty());
    Language::follow(&chosen.or_else(sys_locale::get_locale).unwrap_or_default());
    let exit = run(help::parse()).await.unwrap_or_else(|error| {
        print::note(&format!("plenum: {error}"));
        match error.code {
            ErrorCode::Usage | ErrorCode::Config | ErrorCode::NeedsConsent | ErrorCode::NotFound => Exit::WrongCall,
            ErrorCode::Budget => Exit::Paused,
            ErrorCode::Busy | ErrorCode::Conflict | ErrorCode::Io => Exit::Failed,
        }
    });
    // Not by returning: the runtime would wait for a prompt that Ctrl-C has left unanswered.
    std::process::exit(exit as i32)
}

async fn run(args: Args) -> Result<Exit> {
    // A program reads this, and must find the same words on every machine.
    if args.common.json {
        Language::follow("en");
    }
    let home = Home::from_env()?;
    plenum_api::log_panics(&home);
    let app = App::new(home);
    let exit = carry_out(&app, &args).await;
    app.finish_posts().await;
    print::post_warning(&app);
    exit
}

async fn carry_out(app: &App, Args { command, common }: &Args) -> Result<Exit> {
    let find = |meeting| app.find(&common.project, meeting);
    let act = async |meeting: PathBuf, action| {
        app.act(&meeting, action).await?;
        show::outcome(&app.report(&meeting)?, common.json)
    };
    match command {
        Command::Brainstorm(start) => return start::start(app, common, "brainstorm", &[], start).await,
        Command::Debate { start, blind } => {
            return start::start(app, common, "debate", blind.then(|| "blind".to_owned()).as_slice(), start).await;
        }
        Command::Lab(start) => return start::start(app, common, "lab", &[], start).await,
        Command::Run { format, start, with } => return start::start(app, common, format, with, start).await,
        Command::Branch(branch) => return start::branch(app, common, &find(&branch.meeting)?, branch).await,
        Command::Ask { meeting, question, allowed } => {
            return follow_up(app, common, &find(meeting)?, question, allowed).await;
        }
        Command::SignOff { meeting, allowed } => return sign_off(app, common, &find(meeting)?, allowed).await,
        Command::Resume(resume) => return start::resume(app, common, &find(&resume.meeting)?, resume).await,
        Command::Confirm { meeting } => act(find(meeting)?, Action::Confirm { seen: None }).await?,
        Command::Reopen { meeting } => act(find(meeting)?, Action::Reopen).await?,
        Command::Show { meeting, full } => show::meeting(&app.report(&find(meeting)?)?, common.json, *full)?,
        Command::Doctor(args) => return doctor::doctor(app, common, args).await,
        Command::Key { provider, remove } => doctor::key(app, provider, *remove)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut help::command(), "plenum", &mut script);
            print::raw(&String::from_utf8_lossy(&script))?;
        }
        Command::List(list) => browse::list(app, common, list).await?,
        Command::Search(search) => browse::search(app, common, search).await?,
        Command::Export(export) => browse::export(app, common, &find(&export.meeting)?, export)?,
    }
    Ok(Exit::Done)
}
