//! Counting how the games of a run end.

use super::run::Run;
use super::simulator::Simulator;
use super::tally::Tally;
use super::uncompiled::by_the_rules;
use crate::core::error::Error;
use crate::core::game::Game;
use crate::core::strategy::Matchup;

/// Plays the games of a run, on rayon's current thread pool, and counts how they end.
///
/// The result depends only on the matchup, the seed and the number of games, and a short run is
/// the beginning of a long one.
///
/// ```
/// use nimtris::{Board, Matchup, Outcome, Random, Run, Starts, WeightedProduct, simulate};
///
/// let starts = Starts::one(Board::EMPTY);
/// let matchup = Matchup::new(&WeightedProduct, &Random, &starts);
/// let tally = simulate(&matchup, &Run::new(100_000).seed(7))?;
/// assert!((0.89..0.90).contains(&tally.rate(Outcome::FirstWins)));
/// # Ok::<(), nimtris::Error>(())
/// ```
///
/// # Errors
///
/// If a strategy has no move or an illegal one, or the run is cancelled. The fast engine finds
/// such a move wherever it can be reached, the others only when a game comes to it.
pub fn simulate<G: Game>(matchup: &Matchup<'_, G>, run: &Run<'_>) -> Result<Tally, Error> {
    Simulator::new(matchup, run, run.games, by_the_rules)?.tally(run)
}

/// For each start, in the order of [`Starts::positions`](crate::Starts::positions), the tally that
/// [`simulate()`] gives from that start alone.
///
/// The games are played as the iterator advances, for a group of starts at a time.
///
/// ```
/// use nimtris::{Heaps, Matchup, Outcome, Run, Smart, simulate_by_start};
///
/// let starts = "14..16".parse::<Heaps>()?.starts();
/// let mut wins = Vec::new();
/// for tally in simulate_by_start(&Matchup::new(&Smart, &Smart, &starts), &Run::new(100))? {
///     wins.push(tally?.count(Outcome::FirstWins));
/// }
/// assert_eq!(wins, [100, 0, 100]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As for [`simulate()`]. An error that shows only in play is the iterator's last item.
pub fn simulate_by_start<'a, G: Game>(
    matchup: &Matchup<'a, G>,
    run: &Run<'a>,
) -> Result<impl Iterator<Item = Result<Tally, Error>> + use<'a, G>, Error> {
    Simulator::tally_by_start(matchup, *run, by_the_rules)
}
