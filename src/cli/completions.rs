//! `parlor completions`. clap_complete alone would offer what is hidden, and file names for numbers.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Arg, ArgMatches, Command, ValueHint};
use clap_complete::Shell;

pub fn run(flags: &ArgMatches) -> Result<()> {
    let mut script = Vec::new();
    if let Some(&shell) = flags.get_one::<Shell>("shell") {
        let mut command = as_offered(&super::arguments::command());
        clap_complete::generate(shell, &mut command, "parlor", &mut script);
        if shell == Shell::Fish {
            limit_file_names(&command, &mut script)?;
        }
    }
    Ok(io::stdout().write_all(&script)?)
}

/// The command without what is hidden.
fn as_offered(command: &Command) -> Command {
    let shown = command.get_arguments().filter(|arg| !arg.is_hide_set());
    let (positionals, flags): (Vec<Arg>, Vec<Arg>) =
        shown.map(unchecked).partition(Arg::is_positional);
    let subcommands = command
        .get_subcommands()
        .filter(|command| !command.is_hide_set());
    let mut offered = with_words(command.get_name(), &flags, &positionals)
        .about(command.get_about().cloned().unwrap_or_default())
        .subcommands(subcommands.map(as_offered));
    if let Some(version) = command.get_version() {
        offered = offered.version(version.to_string());
    }
    offered
}

/// The words that an argument allows become subcommands, which are all that every shell completes.
fn with_words(name: &str, flags: &[Arg], positionals: &[Arg]) -> Command {
    let command = Command::new(name.to_string())
        .disable_help_subcommand(true)
        .args(flags);
    let words = positionals
        .first()
        .map(Arg::get_possible_values)
        .unwrap_or_default();
    if words.is_empty() {
        return command.args(positionals);
    }
    let shown = words.iter().filter(|word| !word.is_hide_set());
    command.subcommands(shown.map(|word| with_words(word.get_name(), flags, &positionals[1..])))
}

/// An argument without its ties to others, which may be left out. Only a path completes as a file.
fn unchecked(arg: &Arg) -> Arg {
    let mut copy = Arg::new(arg.get_id())
        .short(arg.get_short())
        .help(arg.get_help().cloned().unwrap_or_default())
        .action(arg.get_action().clone())
        .global(arg.is_global_set());
    if let Some(long) = arg.get_long() {
        copy = copy.long(long.to_string());
    }
    if arg.get_action().takes_values() {
        copy = copy
            .value_parser(arg.get_value_parser().clone())
            .value_names(arg.get_value_names().unwrap_or_default())
            .value_hint(match arg.get_value_hint() {
                ValueHint::Unknown => ValueHint::Other,
                ValueHint::CommandWithArguments => ValueHint::AnyPath,
                hint => hint,
            });
    }
    copy
}

/// fish offers file names wherever it is not told otherwise.
fn limit_file_names(parlor: &Command, script: &mut Vec<u8>) -> io::Result<()> {
    writeln!(script, "complete -c parlor -f")?;
    writeln!(script, "complete -c parlor -l config -r -F")?;
    let commands = parlor.get_subcommands();
    for command in commands.filter(|command| takes_a_path(command)) {
        let condition = format!("__fish_parlor_using_subcommand {}", command.get_name());
        writeln!(script, "complete -c parlor -n '{condition}' -F")?;
    }
    Ok(())
}

fn takes_a_path(command: &Command) -> bool {
    let is_path = |arg: &Arg| arg.get_value_hint() != ValueHint::Other;
    command.get_positionals().any(is_path) || command.get_subcommands().any(takes_a_path)
}
