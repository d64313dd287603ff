//! A game solved in full: who wins from each position, in how many plies, and by which moves.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::progress::{Progress, UNWATCHED};
use super::ranked::{Layers, RankedSolution};
use crate::core::error::Error;
use crate::core::game::{Game, Move, Starts, Value};
use crate::core::graph::Graph;
use crate::core::strategy::{Matchup, Random};

/// What best play gives in every position that can follow some starts, the starts included.
///
/// Unlike a [`Solver`](crate::Solver), it does all its work at once and within the limits of exact
/// work, and it knows how long the game lasts. Its answers are `None` for an unfinished position
/// that cannot follow the starts.
///
/// ```
/// use nimtris::{Heap, Heaps, Move, Solution, Value};
///
/// let solution = Solution::new(&Heaps::default().starts())?;
/// let twenty = Heap::new(20).unwrap();
/// assert_eq!(solution.value(twenty), Some(Value::Win));
/// assert_eq!(solution.plies(twenty), Some(7));
/// assert_eq!(solution.best_moves(twenty), Some(vec![Move::new(5)]));
/// assert_eq!(solution.value(Heap::new(101).unwrap()), None);
/// # Ok::<(), nimtris::Error>(())
/// ```
#[derive(Clone)]
pub struct Solution<G: Game> {
    pub(super) store: Store<G>,
}

/// Where a solution keeps its evaluations.
#[derive(Clone)]
pub(super) enum Store<G: Game> {
    ByCode(HashedSolution<G>),
    ByRank(Arc<RankedSolution<G>>),
}

/// The solution of a game that is small enough for a graph.
#[derive(Clone)]
pub(super) struct HashedSolution<G: Game> {
    /// The unfinished positions, each after all those that can follow it.
    pub positions: Vec<G::Position>,
    /// By the code of the position.
    evaluations: FxHashMap<u64, Evaluation>,
}

/// How a game ends under best play, for one of its players, and how soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Evaluation {
    pub value: Value,
    pub plies: u32,
}

impl Evaluation {
    /// The same for the opponent, before the move that led here.
    #[inline]
    pub(crate) fn one_ply_earlier(self) -> Self {
        Self { value: self.value.reversed(), plies: self.plies + 1 }
    }

    /// A player wants the best value first, and then a short win, or a long loss or draw.
    fn is_better_than(self, other: Self) -> bool {
        if self.value != other.value {
            self.value > other.value
        } else if self.value == Value::Win {
            self.plies < other.plies
        } else {
            self.plies > other.plies
        }
    }
}

impl<G: Game> Solution<G> {
    /// Solves every position that can follow these starts. From one start, a board may have up to
    /// 16 free cells.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] if there are too many, and [`Error::NoProgress`] if the game need not
    /// end.
    pub fn new(starts: &Starts<G>) -> Result<Self, Error> {
        Self::watched(starts, UNWATCHED)
    }

    pub(crate) fn watched(starts: &Starts<G>, progress: Progress) -> Result<Self, Error> {
        let store = match Layers::if_large(starts) {
            Some(layers) => Store::ByRank(Arc::new(RankedSolution::new(layers, progress)?)),
            None => Store::ByCode(HashedSolution::new(starts)?),
        };
        Ok(Self { store })
    }

    /// The position's value for the player to move. If the game is over, that is its result.
    ///
    /// ```
    /// use nimtris::{Board, Solution, Starts, Tris, Value};
    ///
    /// let solution = Solution::<Tris>::new(&Starts::one(Board::EMPTY))?;
    /// assert_eq!(solution.value(Board::EMPTY), Some(Value::Draw));
    /// # Ok::<(), nimtris::Error>(())
    /// ```
    pub fn value(&self, position: G::Position) -> Option<Value> {
        Some(self.evaluation(position)?.value)
    }

    /// How many more moves the two players make when the winner hurries and the loser delays: 0
    /// if the game is over.
    ///
    /// In a drawn position nobody has a reason to hurry, so this is the length of the longest
    /// game in which both keep the draw.
    ///
    /// ```
    /// use nimtris::{Board, Solution, Starts, Tris};
    ///
    /// let solution = Solution::<Tris>::new(&Starts::one(Board::EMPTY))?;
    /// assert_eq!(solution.plies(Board::EMPTY), Some(9));
    /// # Ok::<(), nimtris::Error>(())
    /// ```
    pub fn plies(&self, position: G::Position) -> Option<u32> {
        Some(self.evaluation(position)?.plies)
    }

    /// The moves that keep the position's value, however long they take, in ascending order: every
    /// legal move in a lost position, and no move if the game is over.
    ///
    /// ```
    /// use nimtris::{Heap, Heaps, Move, Solution};
    ///
    /// let solution = Solution::new(&Heaps::default().starts())?;
    /// assert_eq!(solution.best_moves(Heap::new(10).unwrap()), Some(vec![Move::new(3)]));
    /// assert_eq!(solution.best_moves(Heap::new(1).unwrap()), Some(vec![]));
    /// # Ok::<(), nimtris::Error>(())
    /// ```
    pub fn best_moves(&self, position: G::Position) -> Option<Vec<Move>> {
        let value = self.value(position)?;
        let mut best = Vec::new();
        if G::ended(position).is_none() {
            for chosen in G::legal(position).iter() {
                if self.evaluation_of_move(position, chosen).value == value {
                    best.push(chosen);
                }
            }
        }
        Some(best)
    }

    pub(crate) fn evaluation(&self, position: G::Position) -> Option<Evaluation> {
        match &self.store {
            Store::ByCode(solution) => solution.evaluation(position),
            Store::ByRank(solution) => solution.evaluation(position),
        }
    }

    /// What a legal move in a solved position gives the player who makes it, the move included.
    pub(crate) fn evaluation_of_move(&self, position: G::Position, chosen: Move) -> Evaluation {
        let next = G::play_unchecked(position, chosen);
        self.evaluation(next).expect("successors are solved too").one_ply_earlier()
    }
}

impl<G: Game> HashedSolution<G> {
    fn new(starts: &Starts<G>) -> Result<Self, Error> {
        // Random players reach every position, and a graph lists each after its successors.
        let graph = Graph::for_exact_work(&Matchup::new(&Random, &Random, starts))?;
        let mut solution = Self { positions: Vec::new(), evaluations: FxHashMap::default() };
        for decision in graph.decisions() {
            // The graph has a position twice if either seat can be the one to move in it.
            if solution.evaluation(decision.position).is_none() {
                solution.add(decision.position);
            }
        }
        Ok(solution)
    }

    fn evaluation(&self, position: G::Position) -> Option<Evaluation> {
        match G::ended(position) {
            Some(value) => Some(Evaluation { value, plies: 0 }),
            None => self.evaluations.get(&G::code(position)).copied(),
        }
    }

    /// Solves an unfinished position whose successors are all solved.
    fn add(&mut self, position: G::Position) {
        // Any move is better than losing at once.
        let mut best = Evaluation { value: Value::Loss, plies: 0 };
        for chosen in G::legal(position).iter() {
            let next = self.evaluation(G::play_unchecked(position, chosen));
            let evaluation = next.expect("successors are solved first").one_ply_earlier();
            if evaluation.is_better_than(best) {
                best = evaluation;
            }
        }
        self.positions.push(position);
        self.evaluations.insert(G::code(position), best);
    }
}

impl<G: Game> fmt::Debug for Solution<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let solved = match &self.store {
            Store::ByCode(solution) => solution.positions.len(),
            Store::ByRank(solution) => solution.positions(),
        };
        f.debug_struct("Solution").field("solved", &solved).finish_non_exhaustive()
    }
}
