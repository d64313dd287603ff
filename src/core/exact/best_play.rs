//! Strategies that solve their game first: perfect play, and perfect play that makes the most of a
//! random opponent.

use std::sync::Arc;

use dashu_ratio::RBig;
use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::progress::UNWATCHED;
use super::ranked::{RankedTable, exploiting_table};
use super::solution::{Solution, Store};
use crate::core::error::Error;
use crate::core::game::{Game, Move, Starts, Value};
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

/// Of the moves that keep the game's value, those with the highest chance of then beating a random
/// opponent: what [`Exploiter`](crate::Exploiter) is to the built-in games, for any game.
///
/// Chances are compared as fractions, and moves that tie are equally likely. It plays in either
/// seat, in every position that can follow its starts, and has no move elsewhere.
///
/// ```
/// use nimtris::{Board, ExploitingPlay, Matchup, Outcome, Random, Starts, Tris, odds};
///
/// let starts = Starts::<Tris>::one(Board::EMPTY);
/// let exploiter = ExploitingPlay::new(&starts)?;
/// let odds = odds(&Matchup::new(&exploiter, &Random, &starts))?;
/// assert_eq!(odds.chance(Outcome::FirstWins).fraction().unwrap().to_string(), "191/192");
/// # Ok::<(), nimtris::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ExploitingPlay<G: Game> {
    table: SolvedTable<G>,
}

impl<G: Game> ExploitingPlay<G> {
    /// Solves the game from these starts, and works out the chances.
    ///
    /// # Errors
    ///
    /// As for [`Solution::new`]. It is [`Error::TooLarge`] too if the fractions take more than a
    /// fixed amount of work or memory, as in games that last thousands of plies.
    pub fn new(starts: &Starts<G>) -> Result<Self, Error> {
        let solution = &Solution::new(starts)?;
        let positions = match &solution.store {
            Store::ByCode(hashed) => &hashed.positions,
            Store::ByRank(ranked) => {
                let table = Arc::new(exploiting_table(ranked, UNWATCHED)?);
                return Ok(Self { table: SolvedTable::ByRank(table) });
            }
        };
        let mut risks = Risks { solution, known: FxHashMap::default(), budget: Budget::new() };
        let mut table = Table::new();
        for (done, &position) in positions.iter().enumerate() {
            let Some(safest) = risks.add(position) else {
                return Err(Error::TooLarge { limit: done });
            };
            table.insert_uniform(position, &safest);
        }
        Ok(Self { table: SolvedTable::ByCode(table) })
    }
}

impl<G: Game> Strategy<G> for ExploitingPlay<G> {
    #[inline]
    fn choose(&self, position: G::Position) -> Choice<'_> {
        self.table.choose(position)
    }
}

/// The chance that the exploiter does not win from one position. That is 0 wherever it can force
/// a win, so most terms of most sums can be skipped.
struct Risk {
    own_turn: RBig,
    opponents_turn: RBig,
}

/// The risks of the unfinished positions so far. `None` means that the budget is spent.
struct Risks<'a, G: Game> {
    solution: &'a Solution<G>,
    known: FxHashMap<u64, Risk>,
    budget: Budget,
}

impl<G: Game> Risks<'_, G> {
    /// Adds a position whose successors are all known, and gives the exploiter's moves in it.
    fn add(&mut self, position: G::Position) -> Option<Vec<Move>> {
        let after = |chosen| risk_at::<G>(&self.known, G::play_unchecked(position, chosen));

        let mut safest = Vec::new();
        let mut lowest = &RBig::ONE;
        for chosen in self.solution.best_moves(position).expect("the position is solved") {
            let risk = &after(chosen).opponents_turn;
            if risk == lowest {
                safest.push(chosen);
            } else if self.budget.exceeds(lowest, risk)? {
                lowest = risk;
                safest = vec![chosen];
            }
        }

        let legal = G::legal(position);
        let replies = legal.iter().map(|chosen| &after(chosen).own_turn);
        let sum = self.budget.sum(replies.filter(|risk| !risk.is_zero()))?;

        let risk = Risk { own_turn: lowest.clone(), opponents_turn: sum / RBig::from(legal.len()) };
        self.budget.keep(&risk.own_turn)?;
        self.budget.keep(&risk.opponents_turn)?;
        self.known.insert(G::code(position), risk);
        Some(safest)
    }
}

fn risk_at<G: Game>(known: &FxHashMap<u64, Risk>, position: G::Position) -> &Risk {
    static WON: Risk = Risk { own_turn: RBig::ZERO, opponents_turn: RBig::ONE };
    static DRAWN: Risk = Risk { own_turn: RBig::ONE, opponents_turn: RBig::ONE };
    static LOST: Risk = Risk { own_turn: RBig::ONE, opponents_turn: RBig::ZERO };
    match G::ended(position) {
        Some(Value::Win) => &WON,
        Some(Value::Draw) => &DRAWN,
        Some(Value::Loss) => &LOST,
        None => &known[&G::code(position)],
    }
}

/// Where a strategy that has solved its game keeps its moves.
#[derive(Clone, Debug)]
enum SolvedTable<G: Game> {
    ByCode(Table<G>),
    ByRank(Arc<RankedTable<G>>),
}

impl<G: Game> Strategy<G> for SolvedTable<G> {
    #[inline]
    fn choose(&self, position: G::Position) -> Choice<'_> {
        match self {
            Self::ByCode(table) => table.choose(position),
            Self::ByRank(table) => table.choose(position),
        }
    }
}
