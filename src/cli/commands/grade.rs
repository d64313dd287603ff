//! `nimtris grade`

use std::path::PathBuf;

use crate::cli::args::{ConsoleArgs, DialectArg, GameArgs, OwnArgs, SamplesArg, SeedArgs};
use crate::cli::destination::print;
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::PROGRESS;
use crate::core::game::{Game, Seat};
use crate::core::monitor::Monitor;
use crate::grade::{
    Class, ResultsFolder, Settings, check_apart, find_submissions, parse_seat, read_roster,
};
use crate::kits::{Job, Kit};
use crate::play::language_of_locale;
use crate::players::IllegalMoves;
use crate::text::Language;

const EXAMPLES: &str = "\
Examples:
  nimtris grade nim class/
  nimtris grade tris class/ --lang it --out voti
  nimtris grade nim --roster grades/roster.csv";

const NO_SANDBOX: &str = "each program runs in a copy of its files, but with all your rights: \
                          this is no sandbox";

/// Grade a class: a score for each student, and a page to hand back
///
/// Takes Python scripts and notebooks, tables, and programs in Java, C, C++ and JavaScript. Writes
/// grades.csv, roster.csv, index.html and feedback/STUDENT.html, and the exit status is then 0.
/// Each program runs in a copy of its files, but with all your rights: this is no sandbox.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(override_usage = "nimtris grade [OPTIONS] <GAME> <PATH>...\n       \
                            nimtris grade [OPTIONS] <GAME> --roster <FILE>")]
pub(crate) struct Args {
    #[command(flatten)]
    pub game: GameArgs,
    /// A class's folder, with a file or a folder for each student; or a student's file
    #[arg(value_name = "PATH", required_unless_present = "roster")]
    paths: Vec<PathBuf>,
    /// Grade the rows of a roster.csv that you have corrected
    #[arg(long, value_name = "FILE", conflicts_with = "paths")]
    roster: Option<PathBuf>,
    /// Test only this seat: first or second [default: both]
    #[arg(long, value_parser = parse_seat)]
    seat: Option<Seat>,
    #[command(flatten)]
    seed: SeedArgs,
    /// The folder to write to
    #[arg(long, value_name = "DIR", default_value = "grades", help_heading = "Output")]
    out: PathBuf,
    /// The language of the pages [default: by the locale]
    #[arg(long, ignore_case = true, value_parser = ["en", "it"], help_heading = "Output")]
    lang: Option<String>,
    #[command(flatten)]
    dialect: DialectArg,
    #[command(flatten)]
    own: OwnArgs,
    #[command(flatten)]
    samples: SamplesArg,
    #[command(flatten)]
    console: ConsoleArgs,
}

impl Job for &Args {
    type Output = Result<Status, Failure>;

    fn run<G: Game>(self, kit: &dyn Kit<G>) -> Self::Output {
        kit.check_small().map_err(Failure::Usage)?;
        let loading = self.own.loading(IllegalMoves::Keep);
        let console = self.console.options(loading.move_timeout);
        if console.answers.is_some() || console.keys.is_some() {
            console.game_in(kit).map_err(Failure::Usage)?;
        }
        let submissions = match &self.roster {
            Some(roster) => read_roster(roster),
            None => find_submissions(&self.paths, &self.out, &*PROGRESS),
        }
        .map_err(Failure::Usage)?;
        check_apart(&self.out, &self.paths, &submissions).map_err(Failure::Usage)?;
        let folder = ResultsFolder::create(&self.out)?;
        if self.roster.is_none() && folder.has_edited_roster() {
            PROGRESS.note("the roster.csv that you edited is not used, unless --roster names it");
        }
        self.seed.start_threads()?;

        let sampling = self.samples.with_seed(self.seed.seed);
        let settings = Settings { loading, console, sampling, seat: self.seat };
        PROGRESS.note(NO_SANDBOX);
        let class = Class::grade(kit, &submissions, &settings, &|line| PROGRESS.say(line))
            .map_err(Failure::Usage)?;
        folder.write(&class.results(self.language(), self.dialect.get())?, &*PROGRESS)?;
        print(&class.summary(&self.out))?;
        Ok(Status::Done)
    }
}

impl Args {
    fn language(&self) -> Language {
        match &self.lang {
            Some(name) if name.eq_ignore_ascii_case("it") => Language::Italian,
            Some(_) => Language::English,
            None => language_of_locale(),
        }
    }
}
