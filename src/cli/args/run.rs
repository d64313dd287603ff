//! How many games, with which seed, on how many threads.

use crate::cli::exit::Failure;
use crate::study::random_seed;
use crate::text::count::parse_games;
use crate::text::grouped;

const MOST_THREADS: u64 = 1_024;

#[derive(clap::Args)]
pub(crate) struct GamesArg {
    /// Games per matchup, or per heap where each heap has a row: 1000, 500k, 2.5M, 1e9
    /// [default: 10M, or 1M per heap; with a bot or a slow search 10k, or 200 per heap]
    #[arg(long, value_name = "N", value_parser = parse_games, allow_hyphen_values = true)]
    pub games: Option<u64>,
}

/// How fast games come, which sets how many are played by default.
#[derive(Clone, Copy)]
pub(crate) enum Pace {
    Fast,
    /// A slow player plays, or each game gets a row.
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

    pub fn per_start(&self, pace: Pace) -> u64 {
        self.games.unwrap_or(match pace {
            Pace::Fast => 1_000_000,
            Pace::Slow => 200,
        })
    }
}

#[derive(clap::Args)]
pub(crate) struct SeedArgs {
    /// The same seed gives the same games; `random` draws one
    #[arg(long, default_value = "1", value_parser = parse_seed, allow_hyphen_values = true)]
    pub seed: u64,
    /// Threads to use, which changes no result [default: all cores]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| parse_between_1_and(MOST_THREADS, text))]
    threads: Option<u64>,
}

impl SeedArgs {
    /// Call it before loading players, since solving a game starts the threads too.
    pub fn start_threads(&self) -> Result<(), Failure> {
        let mut pool = rayon::ThreadPoolBuilder::new();
        if let Some(threads) = self.threads {
            pool = pool.num_threads(threads as usize);
        }
        pool.build_global().map_err(|error| {
            Failure::Usage(format!("cannot start the threads ({error}); try a smaller --threads"))
        })
    }
}

pub(crate) fn parse_seed(text: &str) -> Result<u64, String> {
    if text.eq_ignore_ascii_case("random") {
        return Ok(random_seed());
    }
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}, or random", u64::MAX))
}

pub(super) fn parse_between_1_and(most: u64, text: &str) -> Result<u64, String> {
    match parse_games(text) {
        Ok(number) if number <= most => Ok(number),
        _ => Err(format!("write a whole number from 1 to {}", grouped(most))),
    }
}
