//! The list of the commands, and the help that clap makes of it.

mod explore;
mod grade;
mod play;
mod report;
mod set_up;
mod studies;
use std::fmt::Write;

use clap::{Arg, ArgAction, ArgMatches};

use self::explore::EXPLORE;
use self::grade::GRADE;
use self::play::PLAY;
use self::report::REPORT;
use self::set_up::{ADAPTER, COMPLETIONS, MAN};
use self::studies::{
    AUDIT, BENCH, COMPARE, COUNT, EXPORT, ODDS, REPLAY, SIMULATE, SOLVE, STRATEGIES, TOURNAMENT,
    VERIFY,
};
use crate::study::{Failure, Status};

const SUMMARY: &str = "How good is this Nim or tic-tac-toe strategy, and where does it lose?";
const DETAILS: &str = "nimtris plays millions of seeded games of Nim (one heap, take up to half, the \
    last marble loses) and Tris (tic-tac-toe), under these rules or others, and puts the exact \
    answer beside each estimate.";
const WHERE_TO_BEGIN: &str = "\
Where to begin:
  nimtris report                       run the whole study, into reports/
  nimtris audit tris weighted-product  see where a strategy loses
  nimtris explore tris --open          play it in the browser, with every value
  nimtris solve nim                    see who wins, and by which moves
  nimtris grade nim class/             grade a folder of students' programs
  nimtris play tris                    play against the computer
  nimtris help COMMAND                 a command's options, with examples";

/// Every command, by what people come to do.
const GROUPS: [(&str, &[Command]); 5] = [
    ("Run the study", &[REPORT, VERIFY]),
    ("Ask \"what if?\"", &[SIMULATE, ODDS, SOLVE, COUNT, REPLAY, STRATEGIES]),
    ("Test a strategy", &[AUDIT, EXPLORE, COMPARE, TOURNAMENT, BENCH, PLAY, EXPORT]),
    ("Teach", &[GRADE]),
    ("Set up", &[ADAPTER, COMPLETIONS, MAN]),
];

const WIDTH: usize = 80;

/// The column at which a command's description begins.
const INDENT: usize = 15;

pub(super) struct Command {
    pub name: &'static str,
    pub summary: &'static str,
    /// What `--help` adds to the summary, if anything.
    pub details: &'static str,
    pub examples: &'static [&'static str],
    pub arguments: fn(clap::Command) -> clap::Command,
    pub run: fn(&ArgMatches) -> Result<Status, Failure>,
}

pub(super) fn commands() -> impl Iterator<Item = &'static Command> {
    GROUPS.into_iter().flat_map(|(_, commands)| commands)
}

pub(super) fn program() -> clap::Command {
    let program = clap::Command::new("nimtris")
        .version(env!("CARGO_PKG_VERSION"))
        .about(SUMMARY)
        .long_about(format!("{SUMMARY}\n\n{DETAILS}"))
        .max_term_width(WIDTH)
        .after_help(WHERE_TO_BEGIN)
        .subcommands(commands().map(subcommand));
    let template = format!(
        "{{about-with-newline}}\n{{usage-heading}} {{usage}}\n\n{}{{options}}{{after-help}}",
        grouped_commands(&program)
    );
    program.help_template(template)
}

fn subcommand(command: &Command) -> clap::Command {
    let mut subcommand = clap::Command::new(command.name)
        .about(command.summary)
        .after_help(format!("Examples:\n  {}", command.examples.join("\n  ")));
    if !command.details.is_empty() {
        subcommand = subcommand.long_about(format!("{}\n\n{}", command.summary, command.details));
    }
    subcommand = (command.arguments)(subcommand);
    if !subcommand.get_arguments().any(Arg::is_hide_short_help_set) {
        return subcommand;
    }

    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .help("Print help; --help has all the options")
        .long_help("Print help; -h has only the usual options");
    subcommand.disable_help_flag(true).arg(help)
}

/// The list of commands, and then the heading of the options.
fn grouped_commands(program: &clap::Command) -> String {
    let (heading, literal) =
        (program.get_styles().get_header(), program.get_styles().get_literal());
    let mut text = String::new();
    for (title, commands) in GROUPS {
        let _ = writeln!(text, "{heading}{title}:{heading:#}");
        for Command { name, summary, .. } in commands {
            let about = textwrap::wrap(summary, WIDTH - INDENT).join(&format!("\n{:INDENT$}", ""));
            let width = INDENT - 2;
            let _ = writeln!(text, "  {literal}{name:width$}{literal:#}{about}");
        }
        text.push('\n');
    }
    format!("{text}{heading}Options:{heading:#}\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_study_is_a_command_with_all_its_flags() {
        let program = program();
        program.clone().debug_assert();
        for study in crate::study::STUDIES {
            let command = program.find_subcommand(study.name).unwrap();
            for flag in study.all_flags() {
                assert!(command.get_arguments().any(|known| known.get_long() == Some(flag.name)));
            }
        }
    }
}
