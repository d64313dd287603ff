//! Perfect play in any game that is small enough to solve.

use std::sync::Arc;

use super::progress::UNWATCHED;
use super::solution::{Solution, Store};
use super::solved_table::SolvedTable;
use crate::core::error::Error;
use crate::core::game::{Game, Starts};
use crate::core::strategy::{Choice, Strategy, Table};

/// Any move that keeps the game's value, each as likely as any other: what
/// [`Perfect`](crate::Perfect) is to the built-in games, for any game.
///
/// It plays in either seat, in every position that can follow its starts, and has no move
/// elsewhere.
///
/// ```
/// use nimtris::{Board, PerfectPlay, Seat, Starts, Tris, Verdict, audit};
///
/// let starts = Starts::<Tris>::one(Board::EMPTY);
/// let perfect = PerfectPlay::new(&starts)?;
/// assert_eq!(audit(&perfect, Seat::Second, &starts)?.verdict, Verdict::Unbeatable);
/// # Ok::<(), nimtris::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PerfectPlay<G: Game> {
    table: SolvedTable<G>,
}

impl<G: Game> PerfectPlay<G> {
    /// Solves the game from these starts.
    ///
    /// # Errors
    ///
    /// As for [`Solution::new`].
    pub fn new(starts: &Starts<G>) -> Result<Self, Error> {
        let solution = &Solution::new(starts)?;
        let positions = match &solution.store {
            Store::ByCode(hashed) => &hashed.positions,
            Store::ByRank(ranked) => {
                let table = Arc::new(ranked.perfect_table(UNWATCHED)?);
                return Ok(Self { table: SolvedTable::ByRank(table) });
            }
        };
        let mut table = Table::new();
        for &position in positions {
            let best = solution.best_moves(position).expect("the position is solved");
            table.insert_uniform(position, &best);
        }
        Ok(Self { table: SolvedTable::ByCode(table) })
    }
}

impl<G: Game> Strategy<G> for PerfectPlay<G> {
    #[inline]
    fn choose(&self, position: G::Position) -> Choice<'_> {
        self.table.choose(position)
    }
}
