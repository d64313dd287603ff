//! The options that every player of a command is loaded with.

use std::time::Duration;

use super::console::ConsoleOptions;
use super::script::SCRIPT_FLAGS;
use super::store::Store;
use super::table::{TABLES_AND_BOTS, TableLoading, TableOptions};
use crate::core::agent::Sampling;
use crate::core::game::Seat;
use crate::core::monitor::Monitor;
use crate::core::text::quoted;
use crate::os::sandbox::{Level, Sandbox, half_the_memory};
use crate::text::count::parse_up_to;
use crate::text::{Flag, Flags};

pub(crate) const SEED: Flag =
    Flag::new("seed", "SEED", "The same seed gives the same games; `random` draws one")
        .default("1")
        .rare();
pub(crate) const MISSING: Flag =
    Flag::new("missing", "WHAT", "What a table does in a position for which it has no row")
        .one_of(&["error", "random"])
        .default("error")
        .under(TABLES_AND_BOTS)
        .rare();
pub(crate) const MOVE_TIMEOUT: Flag = Flag::new(
    "move-timeout",
    "SECONDS",
    "How long a bot or script may take for a move; its first gets 30 seconds more",
)
.default("5")
.under(TABLES_AND_BOTS)
.rare();
pub(crate) const SANDBOX: Flag = Flag::new(
    "sandbox",
    "LEVEL",
    "How a script or console is confined: with writes, it can write only in a private copy of its \
     folder; with strict, it also has no network and cannot read your files",
)
.one_of(&["strict", "writes", "off"])
.default("writes")
.under(TABLES_AND_BOTS)
.rare();
pub(crate) const MEMORY: Flag = Flag::new(
    "memory",
    "SIZE",
    "The most memory for a script or console, such as 500M [default: half the machine's]",
)
.under(TABLES_AND_BOTS)
.rare();
pub(crate) const SAMPLES: Flag =
    Flag::new("samples", "N", "How many times a bot or mcts is asked in each position, and a script whose draws cannot be enumerated")
        .default("32")
        .under(TABLES_AND_BOTS)
        .rare();

/// The seeds that the program makes stay below this, so that a spreadsheet keeps every digit.
pub(crate) const SHORT_SEEDS: u64 = 1_000_000_000;

const MOST_SAMPLES: u64 = 100_000;
/// In seconds.
const LONGEST_TIMEOUT: f64 = 86_400.0;

#[derive(Clone)]
pub(crate) struct PlayerOptions {
    /// Whether a table plays at random where it has no row.
    pub random_if_missing: bool,
    pub table: TableOptions,
    /// The adapter's options for every script.
    pub script_words: Vec<String>,
    pub console: ConsoleOptions,
    pub move_timeout: Duration,
    pub sandbox: Sandbox,
    /// How an agent is sampled. Its seed is the whole command's.
    pub sampling: Sampling,
    pub store: Store,
}

/// All that it takes to load a player, besides its game and its source.
#[derive(Clone, Copy)]
pub(crate) struct Loading<'a> {
    pub options: &'a PlayerOptions,
    pub purpose: Purpose,
    /// The seats that it will take.
    pub seats: &'a [Seat],
    pub monitor: &'a dyn Monitor,
}

/// What a player is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Games,
    /// Exact work that needs all its moves to be legal.
    Odds,
    /// Odds after each move with which the first player could be made to open.
    OddsByMove,
    Audit,
    /// Its choice in every position, also where its own play never leads.
    Export,
    /// Its own moves, in any position.
    Timing,
}

impl PlayerOptions {
    pub fn read(flags: &Flags) -> Result<Self, String> {
        let move_timeout = flags.value(MOVE_TIMEOUT, parse_timeout)?;
        let samples = flags.value(SAMPLES, |text| parse_up_to(MOST_SAMPLES, text))? as u32;
        let level = flags.choice(SANDBOX, &[Level::Strict, Level::Writes, Level::Off])?;
        let memory = flags.read(MEMORY, str::parse)?.unwrap_or_else(half_the_memory);
        Ok(Self {
            sandbox: Sandbox::new(level.unwrap_or(Level::Writes), memory),
            random_if_missing: flags.choice(MISSING, MISSING.choices)? == Some("random"),
            table: TableOptions::read(flags)?,
            script_words: flags.only(SCRIPT_FLAGS).words(),
            console: ConsoleOptions::read(flags, move_timeout)?,
            move_timeout,
            sampling: Sampling { samples, seed: flags.value(SEED, parse_seed)? },
            store: Store::default(),
        })
    }

    /// For players in both seats.
    pub fn loading<'a>(&'a self, purpose: Purpose, monitor: &'a dyn Monitor) -> Loading<'a> {
        Loading { options: self, purpose, seats: &Seat::BOTH, monitor }
    }
}

impl Loading<'_> {
    /// An audit keeps illegal moves, to find them. All else refuses them.
    pub fn keeps_illegal_moves(self) -> bool {
        self.purpose == Purpose::Audit
    }

    pub(super) fn of_table(self) -> TableLoading {
        TableLoading {
            table: self.options.table,
            random_if_missing: self.options.random_if_missing,
            keeps_illegal_moves: self.keeps_illegal_moves(),
        }
    }
}

fn parse_timeout(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.001..=LONGEST_TIMEOUT) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!(
            "write a number of seconds from 0.001 to {LONGEST_TIMEOUT}, and not {}",
            quoted(text)
        )),
    }
}

fn parse_seed(text: &str) -> Result<u64, String> {
    if text.eq_ignore_ascii_case("random") {
        return Ok(rand::random_range(0..SHORT_SEEDS));
    }
    text.parse().map_err(|_| {
        format!("a seed is a whole number from 0 to {}, or random; not {}", u64::MAX, quoted(text))
    })
}
