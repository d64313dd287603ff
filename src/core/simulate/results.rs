//! What a run of games gives: a count of how they end, or the games move by move.

use std::iter;
use std::num::NonZeroU64;

use super::plain;
use super::run::Run;
use super::simulator::{Simulator, until_error};
use super::tally::Tally;
use super::uncompiled::by_the_rules;
use crate::core::error::Error;
use crate::core::game::{Game, Outcome, Record};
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

/// One game of the run with this seed, counted from 1. However late the game, at most the 999
/// before it are played to reach it.
///
/// ```
/// use std::num::NonZeroU64;
/// use nimtris::{Heaps, Matchup, Random, Smart, replay};
///
/// let starts = Heaps::default().starts();
/// let number = NonZeroU64::new(1_000_000_000_000).unwrap();
/// for turn in replay(&Matchup::new(&Smart, &Random, &starts), 1, number)?.turns() {
///     println!("{} takes {} from {}", turn.seat, turn.chosen, turn.position);
/// }
/// # Ok::<(), nimtris::Error>(())
/// ```
///
/// # Errors
///
/// If a strategy has no move or an illegal one.
pub fn replay<G: Game>(
    matchup: &Matchup<'_, G>,
    seed: u64,
    game_number: NonZeroU64,
) -> Result<Record<G>, Error> {
    plain::Games::skipping(matchup, seed, game_number.get() - 1)?.record()
}

/// The games of the run with this seed, from the first on and without end.
///
/// ```
/// use nimtris::{Heaps, Matchup, Random, Smart, games};
///
/// let starts = Heaps::default().starts();
/// for game in games(&Matchup::new(&Smart, &Random, &starts), 1).take(3) {
///     let game = game?;
///     println!("from {}: {game}", game.start());
/// }
/// # Ok::<(), nimtris::Error>(())
/// ```
///
/// # Errors
///
/// If a strategy has no move or an illegal one, that error is the last item: each game goes on
/// from the random numbers of the one before.
pub fn games<'a, G: Game>(
    matchup: &Matchup<'a, G>,
    seed: u64,
) -> impl Iterator<Item = Result<Record<G>, Error>> + use<'a, G> {
    let mut games = plain::Games::from_block(matchup, seed, 0);
    until_error(iter::repeat_with(move || games.record()))
}

/// The first game of the run with this outcome, and its number, if there is one.
///
/// It searches as fast as [`simulate`](crate::simulate()) plays, so it can find a rare loss.
///
/// ```
/// use nimtris::{Heaps, Matchup, Outcome, Random, Run, Smart, find_game, replay};
///
/// let starts = Heaps::default().starts();
/// let matchup = Matchup::new(&Smart, &Random, &starts);
/// let run = Run::new(100_000).seed(7);
/// let (number, loss) = find_game(&matchup, &run, Outcome::SecondWins)?.unwrap();
/// assert_eq!(replay(&matchup, 7, number)?, loss);
/// assert_eq!(find_game(&matchup, &run, Outcome::Draw)?, None);
/// # Ok::<(), nimtris::Error>(())
/// ```
///
/// # Errors
///
/// As for [`simulate`](crate::simulate()).
pub fn find_game<G: Game>(
    matchup: &Matchup<'_, G>,
    run: &Run<'_>,
    outcome: Outcome,
) -> Result<Option<(NonZeroU64, Record<G>)>, Error> {
    Simulator::new(matchup, run, run.games, by_the_rules)?.find(outcome, run)
}
