//! The command line. The doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use plenum_api::{app::ExportFormat, protocol::Status};
use serde::de::{DeserializeOwned, IntoDeserializer, value};

const EXAMPLES: &str = "\
Examples:
  plenum doctor                                  See what is ready, and how to connect a model
  plenum brainstorm \"Kafka or Postgres?\"         Hold a meeting, with a checkpoint after each round
  plenum debate \"Is this safe?\" --diff --yes     Debate the uncommitted change, up to the draft
  plenum search queue --all                      Find a past meeting
  plenum confirm MEETING                         Make its draft the conclusion

Exit status: 0 did its job, 1 failed, 2 wrong call or configuration, 3 paused on a limit or a lost
network, or because nobody answered.";

const COMPLETIONS: &str = "\
Add one line to your shell's start-up file:
  bash        source <(plenum completions bash)
  zsh         source <(plenum completions zsh)
  fish        plenum completions fish | source
  PowerShell  plenum completions powershell | Out-String | Invoke-Expression";

/// Several language models brainstorm or debate a question, and you confirm the conclusion.
#[derive(Parser)]
#[command(name = "plenum", version, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Common {
    /// The project whose .pi-meetings folder holds the meetings
    #[arg(long, global = true, value_name = "DIR", default_value = ".")]
    pub project: PathBuf,
    /// Print the result as JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// How much progress to show
    #[arg(long, global = true, value_enum, default_value_t)]
    pub progress: Detail,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Detail {
    /// Only absences and warnings
    Brief,
    /// A line for each turn, live at a terminal
    #[default]
    Normal,
    /// With model, tokens and cost
    Full,
}

#[derive(Subcommand)]
pub enum Command {
    /// Three rounds, everyone at once, with a checkpoint between them
    Brainstorm(Start),
    /// Participants speak in turn until they converge
    Debate {
        #[command(flatten)]
        start: Start,
        /// Have the first cycle written at once, unseen
        #[arg(long)]
        blind: bool,
    },
    /// A brainstorm that keeps a ledger of claims, questions, risks and evidence
    Lab(Start),
    /// Hold a meeting in any format, such as premortem or one of your own
    Run {
        /// A format's name: that of its file, without .yaml
        format: String,
        #[command(flatten)]
        start: Start,
        /// Turn on one of the format's switches
        #[arg(long, value_name = "SWITCH")]
        with: Vec<String>,
    },
    /// Go on with a meeting that is waiting, paused or interrupted
    Resume(Resume),
    /// Confirm a meeting's draft, which writes conclusion.md
    Confirm {
        /// A meeting's folder, or its name within the project
        meeting: PathBuf,
    },
    /// Ask one participant a follow-up, during a meeting or after it
    Ask {
        /// A meeting's folder, or its name within the project
        meeting: PathBuf,
        /// Opens with the participant's name, as in "@GLM why not Redis?"
        question: String,
        #[command(flatten)]
        allowed: Allowed,
    },
    /// Have each participant endorse the draft or object to it
    SignOff {
        /// A meeting's folder, or its name within the project
        meeting: PathBuf,
        #[command(flatten)]
        allowed: Allowed,
    },
    /// Make a confirmed conclusion a draft again, and keep it as an earlier version
    Reopen {
        /// A meeting's folder, or its name within the project
        meeting: PathBuf,
    },
    /// Go on from a round in a new meeting, without paying for the earlier rounds again
    Branch(Branch),
    /// List meetings: running, then waiting for you, then the newest
    List(List),
    /// Show a meeting
    Show {
        /// A meeting's folder, or its name within the project
        meeting: PathBuf,
        /// Print each entry whole, not its summary
        #[arg(long)]
        full: bool,
    },
    /// Search topics, entries, transcripts and conclusions
    Search(Search),
    /// Write a meeting as one file
    Export(Export),
    /// Show which seats and providers are ready, and what is missing
    Doctor(Doctor),
    /// Store a provider's key, which is typed unseen or read from standard input
    Key {
        provider: String,
        /// Remove the stored key instead
        #[arg(long)]
        remove: bool,
    },
    /// Print a script that completes plenum's commands in a shell
    #[command(after_help = COMPLETIONS)]
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args)]
pub struct Allowed {
    /// Let a team that came with the project use a provider that your own team does not
    #[arg(long, value_name = "PROVIDER")]
    pub allow_provider: Vec<String>,
    /// Send what you typed even if it seems to hold a credential
    #[arg(long)]
    pub allow_secret: bool,
}

#[derive(clap::Args)]
pub struct Start {
    /// The question, or - to read it from standard input
    pub topic: String,
    /// Pass checkpoints without asking. Limits still stop, and nothing is confirmed
    #[arg(long, short)]
    pub yes: bool,
    /// Pause a debate and ask after this many cycles
    #[arg(long, value_name = "N")]
    pub max_cycles: Option<u32>,
    /// Pause and ask once this much is spent
    #[arg(long, value_name = "USD")]
    pub budget: Option<f64>,
    /// Pause and ask once this many tokens are spent
    #[arg(long, value_name = "N")]
    pub budget_tokens: Option<u64>,
    /// Start even if the first round does not fit the budget
    #[arg(long)]
    pub over_budget: bool,
    /// Save a model's price, in US dollars for a million tokens in and out
    #[arg(long, value_name = "PROVIDER/MODEL=IN,OUT")]
    pub price: Vec<String>,
    /// The meeting's language [default: the topic's]
    #[arg(long, value_name = "NAME")]
    pub language: Option<String>,
    /// One of your teams, such as general, design-review or bug-hunt [default: the project's, or general]
    #[arg(long, value_name = "NAME")]
    pub team: Option<String>,
    /// Seat everyone on this model, for this meeting only
    #[arg(long, value_name = "PROVIDER/MODEL")]
    pub model: Option<String>,
    #[command(flatten)]
    pub allowed: Allowed,
    /// Show the participants a text file, code or a PDF
    #[arg(long, value_name = "FILE")]
    pub attach: Vec<String>,
    /// Show them the project's git status and uncommitted diff
    #[arg(long)]
    pub diff: bool,
    /// Let them read the project, except for secrets and what git ignores
    #[arg(long)]
    pub read_project: bool,
}

#[derive(clap::Args)]
pub struct Branch {
    /// A meeting's folder, or its name within the project
    pub meeting: PathBuf,
    /// The last round or cycle to take over [default: the latest]
    #[arg(long, value_name = "N")]
    pub round: Option<u32>,
    /// Say this to the participants first
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub feedback: Option<String>,
    /// Go on with one of your teams [default: the meeting's]
    #[arg(long, value_name = "NAME")]
    pub team: Option<String>,
    /// Seat everyone on this model
    #[arg(long, value_name = "PROVIDER/MODEL")]
    pub model: Option<String>,
    #[command(flatten)]
    pub allowed: Allowed,
    /// Let the participants read the project
    #[arg(long)]
    pub read_project: bool,
    /// Pass checkpoints without asking. Limits still stop, and nothing is confirmed
    #[arg(long, short)]
    pub yes: bool,
}

#[derive(clap::Args)]
pub struct Resume {
    /// A meeting's folder, or its name within the project
    pub meeting: PathBuf,
    /// Say this to the participants first. On a draft, it asks for a revision
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub feedback: Option<String>,
    /// Pass checkpoints without asking. Limits still stop, and nothing is confirmed
    #[arg(long, short)]
    pub yes: bool,
    /// Go straight to the draft
    #[arg(long, group = "way")]
    pub conclude: bool,
    /// Hold one more round or cycle
    #[arg(long, group = "way")]
    pub add_round: bool,
    /// Ask a participant who failed in the current round again
    #[arg(long, group = "way", value_name = "NAME")]
    pub retry: Option<String>,
    /// Change a model for this meeting. NAME is a participant, or facilitator
    #[arg(long, value_name = "NAME=PROVIDER/MODEL")]
    pub seat: Vec<String>,
    /// Leave a participant out from now on
    #[arg(long, value_name = "NAME")]
    pub sit_out: Vec<String>,
    /// Let the participants read the project from now on
    #[arg(long)]
    pub read_project: bool,
    /// Raise the meeting's budget to this
    #[arg(long, value_name = "USD")]
    pub budget: Option<f64>,
    /// Raise its budget in tokens to this
    #[arg(long, value_name = "N")]
    pub budget_tokens: Option<u64>,
    #[command(flatten)]
    pub allowed: Allowed,
}

#[derive(clap::Args)]
pub struct List {
    /// Cover every known project
    #[arg(long)]
    pub all: bool,
    /// brainstorm, debate or lab
    #[arg(long)]
    pub kind: Option<String>,
    /// running, checkpoint, paused, interrupted, draft, concluded or unconcluded
    #[arg(long, value_parser = by_name::<Status>)]
    pub status: Option<Status>,
    /// Only meetings with this participant
    #[arg(long, value_name = "NAME")]
    pub participant: Option<String>,
    /// Only meetings in which someone did not respond
    #[arg(long)]
    pub had_failures: bool,
}

#[derive(clap::Args)]
pub struct Search {
    /// Words that must all be there. Double quotes make a phrase
    #[arg(required = true)]
    pub query: Vec<String>,
    /// Cover every known project
    #[arg(long)]
    pub all: bool,
    /// The most hits to print
    #[arg(long, value_name = "N", default_value_t = 50)]
    pub limit: u32,
}

#[derive(clap::Args)]
pub struct Export {
    /// A meeting's folder, or its name within the project
    pub meeting: PathBuf,
    /// md, html, json, or task for a brief to a coding agent [default: by the output's ending, or md]
    #[arg(long, value_parser = by_name::<ExportFormat>)]
    pub format: Option<ExportFormat>,
    /// Write to this file, not to standard output
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Doctor {
    /// The team to check [default: the project's, or general]
    #[arg(long, value_name = "NAME")]
    pub team: Option<String>,
    /// Make one small, real request of each ready model
    #[arg(long)]
    pub test: bool,
    /// First seat the whole team on this model, and save that
    #[arg(long, value_name = "PROVIDER/MODEL")]
    pub seat_everyone: Option<String>,
}

/// Reads a value by the name that it has in JSON.
pub fn by_name<T: DeserializeOwned>(name: &str) -> Result<T, value::Error> {
    T::deserialize(name.into_deserializer())
}
