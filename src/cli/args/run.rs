//! How many games, with which seed, on how many threads.

use crate::cli::exit::Failure;
use crate::study::options::parse_threads;
pub(crate) use crate::study::options::{Pace, parse_seed};
use crate::text::count::parse_games;

#[derive(clap::Args)]
pub(crate) struct GamesArg {
    /// Games per matchup, or per heap where each heap has a row: 1000, 500k, 2.5M, 1e9
    /// [default: 10M, or 1M per heap; with a bot or a slow search 10k, or 200 per heap]
    #[arg(long, value_name = "N", value_parser = parse_games, allow_hyphen_values = true)]
    pub games: Option<u64>,
}

impl GamesArg {
    pub fn per_matchup(&self, pace: Pace) -> u64 {
        self.games.unwrap_or(pace.games_per_matchup())
    }

    pub fn per_start(&self, pace: Pace) -> u64 {
        self.games.unwrap_or(pace.games_per_start())
    }
}

#[derive(clap::Args)]
pub(crate) struct SeedArgs {
    /// The same seed gives the same games; `random` draws one
    #[arg(long, default_value = "1", value_parser = parse_seed, allow_hyphen_values = true)]
    pub seed: u64,
    /// Threads to use, which changes no result [default: all cores]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    #[arg(value_parser = parse_threads)]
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
