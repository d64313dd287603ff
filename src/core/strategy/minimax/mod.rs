//! The strategy that looks a fixed number of plies ahead.

mod memo;
mod search;

use std::fmt;

use self::memo::{Memo, Question};
use self::search::Search;
use super::choice::Choice;
use super::interface::Strategy;
use crate::core::game::{Game, Habit, Move};

/// Looks a number of plies ahead, its own move included, and counts a game that is still open
/// there as a draw. It picks evenly among the best moves, and has no liking for quick wins.
///
/// It remembers what it has found for up to 1.8 million positions, which all threads share. It
/// compares whole positions and not only their codes, so one value can play under several rules,
/// as long as positions of different rules are not equal. It sets no limit to the time of a search.
///
/// ```
/// use nimtris::{Board, Minimax, Seat, Starts, Tris, Verdict, audit};
///
/// let starts = Starts::<Tris>::one(Board::EMPTY);
/// assert_eq!(audit(&Minimax::new(5), Seat::Second, &starts)?.verdict, Verdict::Beatable);
/// assert_eq!(audit(&Minimax::new(6), Seat::Second, &starts)?.verdict, Verdict::Unbeatable);
/// # Ok::<(), nimtris::Error>(())
/// ```
pub struct Minimax<G: Game> {
    depth: u32,
    memo: Memo<G>,
}

impl<G: Game> Minimax<G> {
    /// Looks `depth` plies ahead. At depth 0 it sees nothing, and so plays any legal move.
    pub fn new(depth: u32) -> Self {
        Self { depth, memo: Memo::new() }
    }
}

impl<G: Game> Strategy<G> for Minimax<G> {
    fn choose(&self, position: G::Position) -> Choice<'_> {
        let legal = G::legal(position);
        if self.depth == 0 || legal.len() == 1 {
            return Choice::Uniform(legal);
        }
        let mut search = Search::new(&self.memo);
        let mut opponent = |question, chosen| {
            search.answer(G::play_unchecked(position, chosen), question, self.depth - 1).is_yes
        };

        let winning: Vec<Move> =
            legal.iter().filter(|&chosen| opponent(Question::Loses, chosen)).collect();
        if !winning.is_empty() {
            return Choice::among(&winning);
        }
        let safe: Vec<Move> =
            legal.iter().filter(|&chosen| !opponent(Question::Wins, chosen)).collect();
        if !safe.is_empty() {
            return Choice::among(&safe);
        }
        Choice::Uniform(legal)
    }

    fn habit(&self) -> Habit {
        Habit::Legal
    }
}

impl<G: Game> fmt::Debug for Minimax<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Minimax").field("depth", &self.depth).finish_non_exhaustive()
    }
}
