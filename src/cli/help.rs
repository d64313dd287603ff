//! Arranges the help: commands in groups, and under `-h` only the flags that most people need.

use std::fmt::Write;

use clap::{Arg, ArgAction, Command};

/// By what people come to do.
const GROUPS: [(&str, &[&str]); 5] = [
    ("Run the study", &["report", "verify"]),
    ("Ask \"what if?\"", &["simulate", "odds", "solve", "replay", "strategies"]),
    ("Test a strategy", &["audit", "tournament", "bench", "play", "export"]),
    ("Teach", &["grade"]),
    ("Set up", &["adapter", "completions", "man"]),
];

/// `--help` and the manual page show these too.
const RARER_FLAGS: [&str; 23] = [
    "answers",
    "budget",
    "by-heap",
    "cells",
    "csv-dialect",
    "engine",
    "first-mark",
    "format",
    "from",
    "keys",
    "line",
    "missing",
    "move-timeout",
    "mover",
    "numbers",
    "per-game",
    "piles",
    "sampled",
    "samples",
    "seed",
    "threads",
    "ties",
    "unseen",
];

const WIDTH: usize = 80;
/// The column at which a command's description begins.
const INDENT: usize = 15;

pub(super) fn arranged(program: Command) -> Command {
    let template = format!(
        "{{about-with-newline}}\n{{usage-heading}} {{usage}}\n\n{}{{options}}{{after-help}}",
        grouped_commands(&program)
    );
    program.help_template(template).mut_subcommands(with_short_help)
}

/// The list of commands, and then the heading of the options.
fn grouped_commands(program: &Command) -> String {
    let (heading, literal) =
        (program.get_styles().get_header(), program.get_styles().get_literal());
    let mut text = String::new();
    for (title, names) in GROUPS {
        let _ = writeln!(text, "{heading}{title}:{heading:#}");
        for command in names.iter().filter_map(|name| program.find_subcommand(name)) {
            let about = command.get_about().map(ToString::to_string).unwrap_or_default();
            let about = textwrap::wrap(&about, WIDTH - INDENT).join(&format!("\n{:INDENT$}", ""));
            let (name, width) = (command.get_name(), INDENT - 2);
            let _ = writeln!(text, "  {literal}{name:width$}{literal:#}{about}");
        }
        text.push('\n');
    }
    format!("{text}{heading}Options:{heading:#}\n")
}

fn is_rarer(flag: &Arg) -> bool {
    flag.get_long().is_some_and(|name| RARER_FLAGS.contains(&name))
}

fn with_short_help(command: Command) -> Command {
    if !command.get_arguments().any(is_rarer) {
        return command;
    }
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let help = help
        .help("Print help; --help has all the options")
        .long_help("Print help; -h has only the usual options")
        .help_heading(None);
    let hide_if_rarer = |flag: Arg| if is_rarer(&flag) { flag.hide_short_help(true) } else { flag };
    command.mut_args(hide_if_rarer).disable_help_flag(true).arg(help)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::Cli;

    #[test]
    fn every_command_is_in_one_group() {
        let program = Cli::command();
        let mut commands: Vec<_> = program.get_subcommands().map(Command::get_name).collect();
        let mut grouped = GROUPS.map(|(_, names)| names).concat();
        commands.sort();
        grouped.sort();
        assert_eq!(commands, grouped);
    }

    #[test]
    fn every_rarer_flag_exists() {
        let program = Cli::command();
        let flags = program.get_subcommands().flat_map(Command::get_arguments);
        let names: Vec<_> = flags.filter_map(Arg::get_long).collect();
        for name in RARER_FLAGS {
            assert!(names.contains(&name), "{name}");
        }
    }
}
