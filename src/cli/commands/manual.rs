//! `nimtris completions` and `nimtris man`

use std::io;
use std::path::PathBuf;

use clap::Command;
use clap_complete::Shell;

use crate::cli::destination::{Destination, print};
use crate::cli::exit::{Failure, Status};

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  source <(nimtris completions bash)
  nimtris completions fish > ~/.config/fish/completions/nimtris.fish";

const MAN_EXAMPLES: &str = "\
Examples:
  nimtris man --out nimtris.1 && man ./nimtris.1";

/// The sections that no command's help gives.
const CLOSING: &str = include_str!("manual.roff");

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = COMPLETIONS_EXAMPLES)]
pub(crate) struct Completions {
    /// The shell
    shell: Shell,
}

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = MAN_EXAMPLES)]
pub(crate) struct Man {
    /// Write it to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Completions {
    pub fn run(&self, mut program: Command) -> Result<Status, Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "nimtris", &mut script);
        print(&String::from_utf8_lossy(&script))?;
        Ok(Status::Done)
    }
}

impl Man {
    /// One page for all the commands, so that there is one file to install.
    pub fn run(&self, program: Command) -> Result<Status, Failure> {
        let destination = Destination::open(self.out.as_deref())?;
        let mut program = program.disable_help_subcommand(true);
        program.build();

        let mut head = Vec::new();
        let page = clap_mangen::Man::new(program.clone());
        page.render_title(&mut head)?;
        page.render_name_section(&mut head)?;
        page.render_synopsis_section(&mut head)?;
        page.render_description_section(&mut head)?;
        let sections: io::Result<String> = program.get_subcommands().map(section).collect();
        let head = String::from_utf8_lossy(&head);
        destination.write_text(&format!("{head}{}{CLOSING}", sections?))?;
        Ok(Status::Done)
    }
}

/// A command's own page, with its headings one level down.
fn section(command: &Command) -> io::Result<String> {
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
