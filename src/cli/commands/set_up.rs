//! The commands that print a file to install: `adapter`, `completions` and `man`.

use std::io;
use std::path::PathBuf;

use clap::{Arg, ArgMatches};
use clap_complete::Shell;

use super::{Command, program};
use crate::cli::destination::{Destination, print};
use crate::cli::output::{OUT, out};
use crate::players::adapter_source;
use crate::study::{Failure, Status};

/// The sections that no command's help gives.
const CLOSING: &str = include_str!("manual.roff");

pub(super) const ADAPTER: Command = Command {
    name: "adapter",
    summary: "Print the script that turns a Python function into a bot",
    details: "Naming a script, as in `nimtris audit tris mine.py`, runs it for you, so it \
                  need not be saved. `python3 nimtris_adapter.py --help` lists its options.",
    examples: &[
        "nimtris adapter --out nimtris_adapter.py",
        "nimtris audit tris 'bot:python3 nimtris_adapter.py mine.py computer_move'",
    ],
    arguments: with_out_file,
    run: |matches| write_file(matches, &adapter_source()),
};

pub(super) const COMPLETIONS: Command = Command {
    name: "completions",
    summary: "Print a shell's completion script",
    details: "",
    examples: &[
        "source <(nimtris completions bash)",
        "nimtris completions fish > ~/.config/fish/completions/nimtris.fish",
    ],
    arguments: |command| {
        let shell = Arg::new("shell").value_name("SHELL").help("The shell").required(true);
        command.arg(shell.value_parser(clap::value_parser!(Shell)))
    },
    run: completions,
};

pub(super) const MAN: Command = Command {
    name: "man",
    summary: "Print the manual page",
    details: "",
    examples: &["nimtris man --out nimtris.1 && man ./nimtris.1"],
    arguments: with_out_file,
    run: |matches| write_file(matches, &manual_page()?),
};

fn with_out_file(command: clap::Command) -> clap::Command {
    command.arg(out("FILE", "Write it to this file").help_heading(None))
}

fn write_file(matches: &ArgMatches, text: &str) -> Result<Status, Failure> {
    Destination::open(matches.get_one::<PathBuf>(OUT).map(PathBuf::as_path))?.write_text(text)?;
    Ok(Status::Done)
}

fn completions(matches: &ArgMatches) -> Result<Status, Failure> {
    let shell = *matches.get_one::<Shell>("shell").expect("the shell is required");
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program(), "nimtris", &mut script);
    print(&String::from_utf8_lossy(&script))?;
    Ok(Status::Done)
}

/// One page for all the commands, so that there is one file to install.
fn manual_page() -> io::Result<String> {
    let mut program = program().disable_help_subcommand(true);
    program.build();

    let mut head = Vec::new();
    let page = clap_mangen::Man::new(program.clone());
    page.render_title(&mut head)?;
    page.render_name_section(&mut head)?;
    page.render_synopsis_section(&mut head)?;
    page.render_description_section(&mut head)?;
    let sections: io::Result<String> = program.get_subcommands().map(section).collect();
    Ok(format!("{}{}{CLOSING}", String::from_utf8_lossy(&head), sections?))
}

/// A command's own page, with its headings one level down.
fn section(command: &clap::Command) -> io::Result<String> {
    let page = clap_mangen::Man::new(command.clone());
    let mut body = Vec::new();
    page.render_description_section(&mut body)?;
    page.render_options_section(&mut body)?;
    let body = String::from_utf8_lossy(&body).replace("\n.SH ", "\n.SS ");

    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples: String =
        examples.lines().skip(1).map(|line| format!("{}\n", line.trim())).collect();
    let examples = examples.replace('-', r"\-").replace('\'', r"\(aq");
    let name = command.get_name().to_uppercase();
    let usage =
        command.clone().render_usage().to_string().replace("Usage: ", "").replace('-', r"\-");
    Ok(format!(".SH NIMTRIS {name}\n{usage}\n{body}.SS EXAMPLES\n.nf\n{examples}.fi\n"))
}
