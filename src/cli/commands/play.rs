//! `nimtris play`

use std::io::{self, ErrorKind, IsTerminal};

use clap::ValueEnum;

use crate::cli::args::{GameArgs, GameName, OwnArgs, parse_seed};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::PROGRESS;
use crate::games::{Nim, Tris};
use crate::play::{Language, Leaving, PlayError, Playable, Setup, Side, Sitting, board, dialogue};
use crate::players::Spec;

const EXAMPLES: &str = "\
Examples:
  nimtris play tris
  nimtris play nim --lang it --computer smart --starts human";

/// Play against the computer
///
/// Nim is a dialogue. Tris is a board for the mouse or the keys, or a dialogue where there is no
/// terminal. In both, ? gives a hint and q quits.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// English or Italian [default: by the locale]
    #[arg(long, ignore_case = true)]
    lang: Option<LanguageName>,
    /// Who moves first [default: in Nim, drawn for each game; in Tris, human]
    #[arg(long, value_name = "WHO", ignore_case = true)]
    starts: Option<Starter>,
    /// A built-in strategy, table:FILE or bot:COMMAND [default: in Nim, smart or dumb, drawn for
    /// each game; in Tris, weighted-product]
    #[arg(long, value_name = "STRATEGY")]
    computer: Option<String>,
    /// Fixes the whole sitting
    #[arg(long, default_value = "random", value_parser = parse_seed, allow_hyphen_values = true)]
    seed: u64,
    /// Taken as in every other command that plays games, though one game needs no threads
    #[arg(long, hide = true)]
    threads: Option<u16>,
    #[command(flatten)]
    own: OwnArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageName {
    En,
    It,
}

#[derive(Clone, Copy, ValueEnum)]
enum Starter {
    Human,
    Computer,
}

impl Args {
    pub(in crate::cli) fn run(&self) -> Result<Status, Failure> {
        let has_screen = io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
        match self.game.name {
            GameName::Nim => self.sit::<Nim>(dialogue::run),
            GameName::Tris if !has_screen => self.sit::<Tris>(dialogue::run),
            GameName::Tris => self.sit(|sitting, language| {
                board::run(sitting, language, |leaving| status(leaving).exit_now())
            }),
        }
    }

    fn sit<G: Playable>(
        &self,
        play: impl FnOnce(Sitting<G>, Language) -> Result<Leaving, PlayError>,
    ) -> Result<Status, Failure> {
        let opening = self.game.heaps.exact_opening::<G>()?;
        let names = self.computer.as_deref().map_or(G::COMPUTERS.to_vec(), |name| vec![name]);
        let computers = self.own.load(&Spec::parse_all(&names, &*PROGRESS)?)?;
        let starter = match self.starts {
            Some(Starter::Human) => Some(Side::Person),
            Some(Starter::Computer) => Some(Side::Computer),
            None => G::STARTER,
        };
        let language = match self.lang {
            Some(LanguageName::En) => Language::English,
            Some(LanguageName::It) => Language::Italian,
            None => Language::of_locale(),
        };
        let setup =
            Setup { computers: &computers, starts: &opening.starts, starter, seed: self.seed };
        match play(Sitting::new(setup)?, language) {
            Ok(leaving) => Ok(status(leaving)),
            Err(PlayError::Player(error)) => Err(error.into()),
            Err(PlayError::Io(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(Status::Done),
            Err(PlayError::Io(error)) => Err(error.into()),
        }
    }
}

fn status(leaving: Leaving) -> Status {
    match leaving {
        Leaving::Politely => Status::Done,
        Leaving::Interrupted => Status::Interrupted,
    }
}
