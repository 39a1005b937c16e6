//! The command line. The text of `--help` is in `terminal.ftl`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use plenum_api::{app::ExportFormat, protocol::Status, say};
use serde::de::{DeserializeOwned, IntoDeserializer, value};

#[derive(Parser)]
#[command(name = "plenum", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Common {
    #[arg(long, global = true, value_name = "DIR", default_value = ".")]
    pub project: PathBuf,
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, global = true, value_enum, default_value_t)]
    pub progress: Detail,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Detail {
    #[value(help = say!("help-progress-brief"))]
    Brief,
    #[value(help = say!("help-progress-normal"))]
    #[default]
    Normal,
    #[value(help = say!("help-progress-full"))]
    Full,
}

#[derive(Subcommand)]
pub enum Command {
    Brainstorm(Start),
    Debate {
        #[command(flatten)]
        start: Start,
        #[arg(long)]
        blind: bool,
    },
    Lab(Start),
    Run {
        format: String,
        #[command(flatten)]
        start: Start,
        #[arg(long, value_name = "SWITCH")]
        with: Vec<String>,
    },
    Resume(Resume),
    Confirm {
        meeting: PathBuf,
    },
    Ask {
        meeting: PathBuf,
        question: String,
        #[command(flatten)]
        allowed: Allowed,
    },
    SignOff {
        meeting: PathBuf,
        #[command(flatten)]
        allowed: Allowed,
    },
    Reopen {
        meeting: PathBuf,
    },
    Branch(Branch),
    List(List),
    Show {
        meeting: PathBuf,
        #[arg(long)]
        full: bool,
    },
    Search(Search),
    Export(Export),
    Doctor(Doctor),
    Key {
        provider: String,
        #[arg(long)]
        remove: bool,
    },
    Completions {
        shell: clap_complete::Shell,
    },
}

#[derive(clap::Args)]
pub struct Allowed {
    #[arg(long, value_name = "PROVIDER")]
    pub allow_provider: Vec<String>,
    #[arg(long)]
    pub allow_secret: bool,
}

#[derive(clap::Args)]
pub struct Start {
    pub topic: String,
    #[arg(long, short)]
    pub yes: bool,
    #[arg(long, value_name = "N")]
    pub max_cycles: Option<u32>,
    #[arg(long, value_name = "USD")]
    pub budget: Option<f64>,
    #[arg(long, value_name = "N")]
    pub budget_tokens: Option<u64>,
    #[arg(long)]
    pub over_budget: bool,
    #[arg(long, value_name = "PROVIDER/MODEL=IN,OUT")]
    pub price: Vec<String>,
    #[arg(long, value_name = "NAME")]
    pub language: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub team: Option<String>,
    #[arg(long, value_name = "PROVIDER/MODEL")]
    pub model: Option<String>,
    #[command(flatten)]
    pub allowed: Allowed,
    #[arg(long, value_name = "FILE")]
    pub attach: Vec<String>,
    #[arg(long)]
    pub diff: bool,
    #[arg(long)]
    pub read_project: bool,
}

#[derive(clap::Args)]
pub struct Branch {
    pub meeting: PathBuf,
    #[arg(long, value_name = "N")]
    pub round: Option<u32>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub feedback: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub team: Option<String>,
    #[arg(long, value_name = "PROVIDER/MODEL")]
    pub model: Option<String>,
    #[command(flatten)]
    pub allowed: Allowed,
    #[arg(long)]
    pub read_project: bool,
    #[arg(long, short)]
    pub yes: bool,
}

#[derive(clap::Args)]
pub struct Resume {
    pub meeting: PathBuf,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub feedback: Option<String>,
    #[arg(long, short)]
    pub yes: bool,
    #[arg(long, group = "way")]
    pub conclude: bool,
    #[arg(long, group = "way")]
    pub add_round: bool,
    #[arg(long, group = "way", value_name = "NAME")]
    pub retry: Option<String>,
    #[arg(long, value_name = "NAME=PROVIDER/MODEL")]
    pub seat: Vec<String>,
    #[arg(long, value_name = "NAME")]
    pub sit_out: Vec<String>,
    #[arg(long)]
    pub read_project: bool,
    #[arg(long, value_name = "USD")]
    pub budget: Option<f64>,
    #[arg(long, value_name = "N")]
    pub budget_tokens: Option<u64>,
    #[command(flatten)]
    pub allowed: Allowed,
}

#[derive(clap::Args)]
pub struct List {
    #[arg(long)]
    pub all: bool,
    #[arg(long)]
    pub kind: Option<String>,
    #[arg(long, value_parser = by_name::<Status>)]
    pub status: Option<Status>,
    #[arg(long, value_name = "NAME")]
    pub participant: Option<String>,
    #[arg(long)]
    pub had_failures: bool,
}

#[derive(clap::Args)]
pub struct Search {
    #[arg(required = true)]
    pub query: Vec<String>,
    #[arg(long)]
    pub all: bool,
    #[arg(long, value_name = "N", default_value_t = 50)]
    pub limit: u32,
}

#[derive(clap::Args)]
pub struct Export {
    pub meeting: PathBuf,
    #[arg(long, value_parser = by_name::<ExportFormat>)]
    pub format: Option<ExportFormat>,
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Doctor {
    #[arg(long, value_name = "NAME")]
    pub team: Option<String>,
    #[arg(long)]
    pub test: bool,
    #[arg(long, value_name = "PROVIDER/MODEL")]
    pub seat_everyone: Option<String>,
}

/// Reads a value by the name that it has in JSON.
pub fn by_name<T: DeserializeOwned>(name: &str) -> Result<T, value::Error> {
    T::deserialize(name.into_deserializer())
}
