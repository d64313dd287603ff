//! The defaults and limits of a study's options, which every front end shares.

use std::time::Duration;

use super::seeds::random_seed;
use crate::text::count::parse_games;
use crate::text::grouped;

/// How many times an agent is asked in each position.
pub(crate) const USUAL_SAMPLES: &str = "32";
/// How many seconds a bot may take for a move.
pub(crate) const USUAL_TIMEOUT: &str = "5";

const MOST_SAMPLES: u64 = 100_000;
const MOST_THREADS: u64 = 1_024;
const LONGEST_TIMEOUT: f64 = 86_400.0;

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

    pub fn games_per_matchup(self) -> u64 {
        match self {
            Self::Fast => 10_000_000,
            Self::Slow => 10_000,
        }
    }

    pub fn games_per_start(self) -> u64 {
        match self {
            Self::Fast => 1_000_000,
            Self::Slow => 200,
        }
    }
}

pub(crate) fn parse_samples(text: &str) -> Result<u64, String> {
    parse_between_1_and(MOST_SAMPLES, text)
}

pub(crate) fn parse_threads(text: &str) -> Result<u64, String> {
    parse_between_1_and(MOST_THREADS, text)
}

pub(crate) fn parse_timeout(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.001..=LONGEST_TIMEOUT) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("write a number of seconds from 0.001 to {LONGEST_TIMEOUT}")),
    }
}

pub(crate) fn parse_seed(text: &str) -> Result<u64, String> {
    if text.eq_ignore_ascii_case("random") {
        return Ok(random_seed());
    }
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}, or random", u64::MAX))
}

fn parse_between_1_and(most: u64, text: &str) -> Result<u64, String> {
    match parse_games(text) {
        Ok(number) if number <= most => Ok(number),
        _ => Err(format!("write a whole number from 1 to {}", grouped(most))),
    }
}
