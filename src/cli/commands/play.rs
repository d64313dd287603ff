//! `nimtris play`

use std::io::{
    ErrorKind, IsTerminal, {self},
};

use clap::ValueEnum;

use crate::cli::args::{GameArgs, OwnArgs, parse_seed};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::PROGRESS;
use crate::core::game::Game;
use crate::kits::{Job, Kit, Side};
use crate::play::{Leaving, PlayError, Session, Setup, board, dialogue, language_of_locale};
use crate::players::parse_players;
use crate::text::Language;

const EXAMPLES: &str = "\
Examples:
  nimtris play tris
  nimtris play tris --computer noisy:20%:perfect
  nimtris play tris --board 5x5 --line 4 --computer mcts:2000
  nimtris play nim --piles 1,3,5,7
  nimtris play nim --lang it --computer smart --starts human";

/// Play against the computer
///
/// Nim is a dialogue. Tris is a board for the mouse or the keys, or a dialogue where there is no
/// terminal or the board is too long for one. In both, ? gives a hint, u undoes your last move and
/// q quits. For a level of difficulty, let the computer err: noisy:20%:perfect plays one move in
/// five at random.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    pub game: GameArgs,
    /// English or Italian [default: by the locale]
    #[arg(long, ignore_case = true)]
    lang: Option<LanguageName>,
    /// Who moves first [default: in Nim, drawn for each game; in Tris, human]
    #[arg(long, value_name = "WHO", ignore_case = true)]
    starts: Option<Starter>,
    /// A built-in strategy, FILE.py, FILE.csv or bot:COMMAND [default: in Nim, smart or dumb,
    /// drawn for each game, or dumb if the piles are too large to solve; in Tris, weighted-product]
    #[arg(long, value_name = "STRATEGY")]
    computer: Option<String>,
    /// Fixes the whole session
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

impl Job for &Args {
    type Output = Result<Status, Failure>;

    fn run<G: Game>(self, kit: &dyn Kit<G>) -> Self::Output {
        kit.coach().check_playable().map_err(Failure::Usage)?;
        let names = match &self.computer {
            Some(name) => &[name.as_str()],
            None => kit.coach().usual_computers(),
        };
        let computers = &self.own.load(kit, &parse_players(kit.about(), names, &*PROGRESS)?)?;
        let starter = match self.starts {
            Some(Starter::Human) => Some(Side::Person),
            Some(Starter::Computer) => Some(Side::Computer),
            None => kit.coach().usual_starter(),
        };
        let language = match self.lang {
            Some(LanguageName::En) => Language::English,
            Some(LanguageName::It) => Language::Italian,
            None => language_of_locale(),
        };

        let session = Session::new(Setup { kit, computers, starter, seed: self.seed })?;
        let played = match kit.board(kit.starts().positions()[0]) {
            Some(picture) if has_screen() && board::fits_usual_window(&picture) => {
                board::run(session, picture, language, |leaving| status(leaving).exit_now())
            }
            _ => dialogue::run(session, language),
        };
        match played {
            Ok(leaving) => Ok(status(leaving)),
            Err(PlayError::Player(error)) => Err(error.into()),
            Err(PlayError::Io(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(Status::Done),
            Err(PlayError::Io(error)) => Err(error.into()),
        }
    }
}

fn has_screen() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

fn status(leaving: Leaving) -> Status {
    match leaving {
        Leaving::Politely => Status::Done,
        Leaving::Interrupted => Status::Interrupted,
    }
}
