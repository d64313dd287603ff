//! The arguments that several commands share, and their limits.

use std::time::Duration;

use clap::ValueEnum;

use super::count::parse_games;
use super::destination::OutputArgs;
use super::exit::Failure;
use super::progress::PROGRESS;
use crate::dice::SHORT_SEEDS;
use crate::games::Heaps;
use crate::kits::{Notation, Opening};
use crate::players::{IllegalMoves, Loading, Pair, Player, Roster, Sampling, Spec};
use crate::study::LARGEST_EXACT_HEAP;
use crate::text::{clipped, grouped};

const MOST_THREADS: u64 = 1_024;
const MOST_SAMPLES: u64 = 100_000;
const LONGEST_TIMEOUT: f64 = 86_400.0;

const OWN: &str = "Tables and bots";

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum GameName {
    Nim,
    #[value(alias = "tic-tac-toe", alias = "tic_tac_toe", alias = "tictactoe")]
    Tris,
}

/// Calls a method that is generic in the game, for the game that the arguments name.
macro_rules! for_game {
    ($args:ident.$method:ident()) => {
        match $args.game.name {
            $crate::cli::args::GameName::Nim => $args.$method::<$crate::games::Nim>(),
            $crate::cli::args::GameName::Tris => $args.$method::<$crate::games::Tris>(),
        }
    };
}
pub(super) use for_game;

#[derive(clap::Args)]
pub(super) struct GameArgs {
    /// The game; tris is also called tic-tac-toe
    #[arg(value_name = "GAME", ignore_case = true)]
    pub name: GameName,
    #[command(flatten)]
    pub heaps: HeapsArg,
}

#[derive(clap::Args)]
pub(super) struct HeapsArg {
    /// Nim's starting heaps, such as 15, 10..100 or 15,31,63 [default: 10..100]
    #[arg(long, value_name = "H", allow_hyphen_values = true)]
    heaps: Option<Heaps>,
}

impl HeapsArg {
    pub fn opening<G: Notation>(&self) -> Result<Opening<G>, Failure> {
        if let Some(heaps) = &self.heaps {
            nim_only::<G>(&format!("--heaps {}", clipped(&heaps.to_string(), 40)))?;
        }
        Ok(G::opening(self.heaps.clone().unwrap_or_default()))
    }

    /// The heaps, if they are small enough for exact work.
    pub fn for_exact_work(&self) -> Result<Heaps, Failure> {
        let heaps = self.heaps.clone().unwrap_or_default();
        if heaps.largest() <= LARGEST_EXACT_HEAP {
            return Ok(heaps);
        }
        Err(Failure::Usage(format!(
            "heap {} is past this command's limit of {} marbles; simulate, replay and tournament \
             go up to {}",
            heaps.largest(),
            grouped(LARGEST_EXACT_HEAP),
            grouped(Heaps::LARGEST)
        )))
    }

    pub fn exact_opening<G: Notation>(&self) -> Result<Opening<G>, Failure> {
        self.opening().and_then(|opening| self.for_exact_work().map(|_| opening))
    }
}

pub(super) fn nim_only<G: Notation>(option: &str) -> Result<(), Failure> {
    let refusal = || format!("{option} is for Nim; {} has no heaps, so leave it out", G::TITLE);
    if G::HAS_HEAPS { Ok(()) } else { Err(Failure::Usage(refusal())) }
}

#[derive(clap::Args)]
pub(super) struct SeatArgs {
    /// Who moves first: a built-in strategy, table:FILE or bot:COMMAND
    #[arg(long, value_name = "STRATEGY")]
    first: Option<String>,
    /// Who moves second. A seat that is not named plays at random
    #[arg(long, value_name = "STRATEGY")]
    second: Option<String>,
}

/// The two players of a command.
pub(super) struct Seated<G: Roster> {
    /// One player, if both seats name the same.
    players: Vec<Player<G>>,
    both_orders: bool,
}

impl SeatArgs {
    pub fn load<G: Roster>(
        &self,
        own: &OwnArgs,
        output: &OutputArgs,
    ) -> Result<Seated<G>, Failure> {
        let both_orders = self.first.is_none() && self.second.is_none();
        let unnamed = if both_orders { G::CLASSIC.name } else { G::RANDOM.name };
        let names = [
            self.first.as_deref().unwrap_or(unnamed),
            self.second.as_deref().unwrap_or(G::RANDOM.name),
        ];
        Ok(Seated { players: own.load(&output.players(&names)?)?, both_orders })
    }
}

impl<G: Roster> Seated<G> {
    pub fn pair(&self) -> Pair<'_, G> {
        Pair([&self.players[0], &self.players[self.players.len() - 1]])
    }

    /// The pair, and then its reverse if the user named neither seat.
    pub fn pairs(&self) -> Vec<Pair<'_, G>> {
        let Pair([first, second]) = self.pair();
        [self.pair()].into_iter().chain(self.both_orders.then_some(Pair([second, first]))).collect()
    }
}

#[derive(clap::Args)]
pub(super) struct GamesArg {
    /// Games per matchup, or per heap where each heap has a row: 1000, 500k, 2.5M, 1e9
    /// [default: 10M, or 1M per heap; with a bot 10k, or 200 per heap]
    #[arg(long, value_name = "N", value_parser = parse_games, allow_hyphen_values = true)]
    pub games: Option<u64>,
}

/// How fast games come, which sets how many are played by default.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    Fast,
    /// A bot plays, or each game gets a row.
    Slow,
}

impl Pace {
    pub fn slow_if(is_slow: bool) -> Self {
        if is_slow { Self::Slow } else { Self::Fast }
    }
}

impl GamesArg {
    pub fn per_matchup(&self, pace: Pace) -> u64 {
        self.games.unwrap_or(match pace {
            Pace::Fast => 10_000_000,
            Pace::Slow => 10_000,
        })
    }

    pub fn per_heap(&self, pace: Pace) -> u64 {
        self.games.unwrap_or(match pace {
            Pace::Fast => 1_000_000,
            Pace::Slow => 200,
        })
    }
}

#[derive(clap::Args)]
pub(super) struct SeedArgs {
    /// The same seed gives the same games; `random` draws one
    #[arg(long, default_value = "1", value_parser = parse_seed, allow_hyphen_values = true)]
    pub seed: u64,
    /// Threads to use, which changes no result [default: all cores]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| parse_between_1_and(MOST_THREADS, text))]
    threads: Option<u64>,
}

impl SeedArgs {
    pub fn start_threads(&self) -> Result<(), Failure> {
        let threads = self.threads.unwrap_or(0) as usize;
        rayon::ThreadPoolBuilder::new().num_threads(threads).build_global().map_err(|error| {
            Failure::Usage(format!("cannot start the threads ({error}); try a smaller --threads"))
        })
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Missing {
    Error,
    Random,
}

#[derive(clap::Args)]
pub(super) struct OwnArgs {
    /// What a table does in a position for which it has no row
    #[arg(long, value_name = "WHAT", default_value = "error", help_heading = OWN)]
    missing: Missing,
    /// How long a bot may take for a move; its first gets 30 seconds more
    #[arg(long, value_name = "SECONDS", default_value = "5", help_heading = OWN)]
    #[arg(value_parser = parse_timeout, allow_hyphen_values = true)]
    move_timeout: Duration,
}

impl OwnArgs {
    pub fn loading(&self, illegal_moves: IllegalMoves) -> Loading {
        let random_if_missing = matches!(self.missing, Missing::Random);
        Loading {
            random_if_missing,
            illegal_moves,
            move_timeout: self.move_timeout,
            monitor: &*PROGRESS,
        }
    }

    pub fn load<G: Roster>(&self, specs: &[Spec<G>]) -> Result<Vec<Player<G>>, Failure> {
        let load = |spec| Player::load(spec, self.loading(IllegalMoves::Refuse));
        Ok(specs.iter().map(load).collect::<Result<_, _>>()?)
    }

    pub fn load_one<G: Roster>(
        &self,
        name: &str,
        output: &OutputArgs,
    ) -> Result<Player<G>, Failure> {
        Ok(self.load(&output.players(&[name])?)?.remove(0))
    }
}

#[derive(clap::Args)]
pub(super) struct SamplesArg {
    /// How many times a bot is asked in each position
    #[arg(long, value_name = "N", default_value = "32", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| parse_between_1_and(MOST_SAMPLES, text), help_heading = OWN)]
    samples: u64,
}

impl SamplesArg {
    pub fn with_seed(&self, seed: u64) -> Sampling {
        Sampling { samples: self.samples as u32, seed }
    }
}

pub(super) fn parse_seed(text: &str) -> Result<u64, String> {
    if text.eq_ignore_ascii_case("random") {
        return Ok(rand::random_range(0..SHORT_SEEDS));
    }
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}, or random", u64::MAX))
}

fn parse_between_1_and(most: u64, text: &str) -> Result<u64, String> {
    let number = parse_games(text).ok().filter(|&number| number <= most);
    number.ok_or_else(|| format!("write a whole number from 1 to {}", grouped(most)))
}

fn parse_timeout(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|it| (0.001..=LONGEST_TIMEOUT).contains(it));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| format!("write a number of seconds from 0.001 to {LONGEST_TIMEOUT}"))
}
