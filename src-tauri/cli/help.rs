//! `--help` and the complaints about a wrong call, in the user's language.

use clap::{Command, CommandFactory, FromArgMatches};
use plenum_api::{Message, say};

use crate::{args::Args, print};

pub fn command() -> Command {
    described(Args::command()).mut_subcommands(described)
}

/// An argument is `help-COMMAND-ID` or, where commands share the words, `help-any-ID`.
fn described(command: Command) -> Command {
    let known = |code: String| Message::is_known(&code).then(|| Message::coded(&code).to_string());
    let own = format!("help-{}", command.get_name());
    let command = command.about(Message::coded(&own).to_string()).mut_args(|argument| {
        let id = argument.get_id().as_str().replace('_', "-");
        let help = known(format!("{own}-{id}")).unwrap_or(Message::coded(&format!("help-any-{id}")).to_string());
        if help.is_empty() { argument } else { argument.help(help) }
    });
    known(format!("{own}-footer")).into_iter().fold(command, Command::after_help)
}

/// Exits after help or a wrong call.
pub fn parse() -> Args {
    command().try_get_matches().and_then(|matches| Args::from_arg_matches(&matches)).unwrap_or_else(|error| {
        let has_colours = if error.use_stderr() { console::colors_enabled_stderr() } else { console::colors_enabled() };
        let text = if has_colours { error.render().ansi().to_string() } else { error.render().to_string() };
        // clap has no way to be given other words for its own.
        let phrases = say!("clap-phrases");
        let phrases = phrases.lines().filter_map(|line| line.split_once('|'));
        let text = phrases.fold(text, |text, (english, translated)| text.replace(english, translated));
        if error.use_stderr() {
            print::styled_note(text.trim_end());
        } else {
            print::raw(&text).ok();
        }
        std::process::exit(error.exit_code())
    })
}
