//! Everything that can go wrong for a strategy, against any opponent.

use super::chance::Chance;
use super::faced::Choices;
use super::fold::{Expectations, Objective, Precision};
use super::progress::{Progress, UNWATCHED};
use super::ranked::{self, Layers, RankedSolution};
use super::search::{Search, against_anyone};
use crate::core::error::Error;
use crate::core::game::{Game, Move, Outcome, Record, Seat, Solver, Starts, Turn, Value};
use crate::core::graph::{Decision, Graph, NodeId};
use crate::core::strategy::{Choice, Random, Strategy};

/// What is known of how a player plays. Verdicts are ordered from the worst to the best.
///
/// An [`audit`] gives `Illegal`, `Beatable` or `Unbeatable`. The others are for programs, which can
/// only be asked or played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// It could not be read, or it crashed or hung.
    Failed,
    /// It can make an illegal move.
    Illegal,
    /// It is beatable, but only in some games, as if in a mode that it does not announce.
    Mixed,
    /// It can lose a game in which it had a position that was not lost, even if that position came
    /// from a mistake of the opponent's.
    Beatable,
    /// No fault was found, but not all was tried.
    Unfinished,
    /// All was tried, and no fault was found. That is no proof, since a rare move may be missed.
    NoLossFound,
    /// It loses only games in which every position of its own is lost.
    Unbeatable,
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Fault {
    /// The rules forbid it.
    Illegal,
    /// It turns a won position into a drawn one.
    WinToDraw,
    /// It turns a won position into a lost one.
    WinToLoss,
    /// It turns a drawn position into a lost one.
    DrawToLoss,
}

/// A position that the strategy can reach, and in which it can go wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mistake<G: Game> {
    /// The position.
    pub position: G::Position,
    /// The wrong moves that the strategy can pick, in ascending order.
    pub wrong_moves: Vec<(Move, Fault)>,
    /// The moves that keep the position's value, in ascending order.
    pub better_moves: Vec<Move>,
}

/// What an [`audit`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Audit<G: Game> {
    /// The worst finding.
    pub verdict: Verdict,
    /// A shortest game that ends in an illegal move; or else a shortest loss from a start that is
    /// not already lost; or else a shortest game in which it is handed a position that is not lost,
    /// and loses.
    pub losing_game: Option<Record<G>>,
    /// The ply of that game at which the strategy moved illegally or threw the game away.
    pub mistake_ply: Option<usize>,
    /// Every position in which it can go wrong, in ascending order of [code](Game::code).
    pub mistakes: Vec<Mistake<G>>,
    /// Its chance to lose against the opponent that most wants to beat it, as a mean over the
    /// starts. An illegal move counts as a loss.
    pub worst_case_loss: Chance,
    /// The same over the starts that are not already lost, if there is any.
    pub avoidable_loss: Option<Chance>,
    /// They hold even where `mistakes` does not list them all.
    pub(crate) counts: MistakeCounts,
    /// One example.
    pub(crate) missed_win: Option<MissedWin<G>>,
    /// Only for the command, and not in a large game.
    pub(crate) choices: Choices,
}

/// A position in which one move would end the game in the player's favour, and it may play another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MissedWin<G: Game> {
    pub position: G::Position,
    pub chosen: Move,
    pub winning: Move,
}

impl<G: Game> MissedWin<G> {
    pub fn among(position: G::Position, mut moves: impl Iterator<Item = Move>) -> Option<Self> {
        let wins =
            |&chosen: &Move| G::play(position, chosen).and_then(G::ended) == Some(Value::Loss);
        let winning = G::legal(position).iter().rev().find(wins)?;
        Some(Self { position, winning, chosen: moves.find(|chosen| !wins(chosen))? })
    }

    /// How many there are, and the one with the lowest code.
    pub fn count(all: impl Iterator<Item = Self>) -> (u64, Option<Self>) {
        let mut count = 0;
        let first = all.inspect(|_| count += 1).min_by_key(|missed| G::code(missed.position));
        (count, first)
    }
}

/// In how many positions a strategy can go wrong in each way.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct MistakeCounts {
    pub with_bad_move: u64,
    pub with_illegal_move: u64,
    pub with_missed_win: u64,
}

impl MistakeCounts {
    pub fn of<G: Game>(mistakes: &[Mistake<G>], with_missed_win: u64) -> Self {
        let mut counts = Self { with_missed_win, ..Self::default() };
        for Mistake { wrong_moves, .. } in mistakes {
            let illegal = wrong_moves.iter().filter(|(_, fault)| *fault == Fault::Illegal).count();
            counts.with_illegal_move += u64::from(illegal > 0);
            counts.with_bad_move += u64::from(illegal < wrong_moves.len());
        }
        counts
    }
}

/// Which mistakes the audit of a large game lists. It can have millions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Listing {
    EveryMistake,
    /// Only that of the losing game. The others are counted.
    FatalMistake,
}

/// Walks every position that the strategy can reach in this seat, against any opponent.
///
/// From one start, a board may have up to 16 free cells. With more than 12, the work is done on all
/// threads and gives no fractions, and the list of mistakes can take hundreds of megabytes.
///
/// ```
/// use nimtris::{Board, Seat, Starts, Verdict, WeightedProduct, audit};
///
/// let found = audit(&WeightedProduct, Seat::First, &Starts::one(Board::EMPTY))?;
/// assert_eq!(found.verdict, Verdict::Beatable);
/// assert_eq!(found.losing_game.unwrap().moves().len(), 8);
/// assert_eq!(found.worst_case_loss.fraction().unwrap().to_string(), "7/15");
/// # Ok::<(), nimtris::Error>(())
/// ```
///
/// # Errors
///
/// If the strategy can reach a position where it has no move, or the game is too large. An
/// illegal move is a finding, not an error.
pub fn audit<G: Game>(
    strategy: &dyn Strategy<G>,
    seat: Seat,
    starts: &Starts<G>,
) -> Result<Audit<G>, Error> {
    Auditor::new(starts, Precision::Fractions, Listing::EveryMistake)
        .audit(strategy, seat, UNWATCHED)
}

/// Makes audits from the same starts, and solves a large game only once for all of them.
pub(crate) struct Auditor<'a, G: Game> {
    starts: &'a Starts<G>,
    precision: Precision,
    listing: Listing,
    solution: Option<RankedSolution<G>>,
}

impl<'a, G: Game> Auditor<'a, G> {
    pub fn new(starts: &'a Starts<G>, precision: Precision, listing: Listing) -> Self {
        Self { starts, precision, listing, solution: None }
    }

    pub fn audit(
        &mut self,
        strategy: &dyn Strategy<G>,
        seat: Seat,
        progress: Progress,
    ) -> Result<Audit<G>, Error> {
        if self.solution.is_none()
            && let Some(layers) = Layers::if_large(self.starts)
        {
            self.solution = Some(RankedSolution::new(layers, progress)?);
        }
        match &self.solution {
            Some(solution) => ranked::audit(solution, strategy, seat, self.listing, progress),
            None => Audit::in_graph(strategy, seat, self.starts, self.precision, self.listing),
        }
    }
}

impl<G: Game> Audit<G> {
    pub(super) fn in_graph(
        strategy: &dyn Strategy<G>,
        seat: Seat,
        starts: &Starts<G>,
        precision: Precision,
        listing: Listing,
    ) -> Result<Self, Error> {
        // The solver may come to any position, so the whole game must be within the limits.
        Graph::for_exact_work(&against_anyone(&Random, seat, starts))?;
        let graph = Graph::with_illegal_moves(&against_anyone(strategy, seat, starts))?;
        let mut solver = Solver::<G>::new();
        let loss = Outcome::of(seat, Value::Loss);

        let every_start = || starts.positions().iter().copied().zip(graph.roots.iter().copied());
        let not_lost: Vec<(G::Position, NodeId)> = every_start()
            .filter(|&(start, _)| Outcome::of(Seat::First, solver.value(start)) != loss)
            .collect();
        let mut verdict = Verdict::Illegal;
        let mut losing_game = Search::for_illegal_move(&graph).shortest(every_start());
        if losing_game.is_none() {
            let search = Search::for_loss(&graph, seat);
            losing_game = search.shortest(not_lost.iter().copied());
            if losing_game.is_none() && not_lost.len() < graph.roots.len() {
                let is_not_lost = |decision: &Decision<G>| {
                    decision.seat == seat && solver.value(decision.position) != Value::Loss
                };
                losing_game = search.shortest_through(is_not_lost, every_start());
            }
            verdict = if losing_game.is_some() { Verdict::Beatable } else { Verdict::Unbeatable };
        }
        let fatal_turn = match &losing_game {
            Some(game) => solver.fatal_turn(game, seat),
            None => None,
        };

        let mut mistakes = Vec::new();
        for decision in graph.decisions().filter(|decision| decision.seat == seat) {
            let value_of = |position| solver.value(position);
            if let Some(mistake) = mistake_in(decision.position, &decision.choice, value_of) {
                mistakes.push(mistake);
            }
        }
        mistakes.sort_unstable_by_key(|mistake| G::code(mistake.position));
        let own = graph.decisions().filter(|decision| decision.seat == seat);
        let (missed_wins, missed_win) = MissedWin::count(own.filter_map(|decision| {
            MissedWin::among(decision.position, decision.choice.clone().moves())
        }));

        let objective = Objective::Chance { outcome: loss, maximiser: Some(seat.other()) };
        let worst_case = Expectations::new(&graph, objective, precision);
        let not_lost: Vec<NodeId> = not_lost.into_iter().map(|(_, root)| root).collect();
        Ok(Self {
            verdict,
            losing_game,
            mistake_ply: fatal_turn.map(|turn| turn.ply),
            counts: MistakeCounts::of(&mistakes, missed_wins),
            missed_win,
            choices: match listing {
                Listing::EveryMistake => Choices::default(),
                Listing::FatalMistake => Choices::in_graph(&graph, seat),
            },
            mistakes,
            worst_case_loss: worst_case.mean(&graph.roots),
            avoidable_loss: if not_lost.is_empty() {
                None
            } else {
                Some(worst_case.mean(&not_lost))
            },
        })
    }

    /// The turn of the losing game at which it went wrong, and what it should have done there.
    /// `None` if there is no losing game.
    ///
    /// ```
    /// use nimtris::{Board, Seat, Starts, WeightedProduct, audit};
    ///
    /// let found = audit(&WeightedProduct, Seat::First, &Starts::one(Board::EMPTY))?;
    /// let (turn, mistake) = found.fatal_mistake().unwrap();
    /// assert_eq!(Some(turn.ply), found.mistake_ply);
    /// println!("In {} it plays {}, not {}", turn.position, turn.chosen, mistake.better_moves[0]);
    /// # Ok::<(), nimtris::Error>(())
    /// ```
    pub fn fatal_mistake(&self) -> Option<(Turn<G>, &Mistake<G>)> {
        mistake_at_ply(self.losing_game.as_ref()?, self.mistake_ply?, &self.mistakes)
    }

    /// In how many positions it can make an illegal move.
    ///
    /// ```
    /// use nimtris::{Heaps, Random, Seat, audit};
    ///
    /// let found = audit(&Random, Seat::First, &Heaps::default().starts())?;
    /// assert_eq!(found.positions_with_illegal_move(), 0);
    /// # Ok::<(), nimtris::Error>(())
    /// ```
    pub fn positions_with_illegal_move(&self) -> u64 {
        self.counts.with_illegal_move
    }

    /// In how many positions it can make a legal move that lowers its game value.
    ///
    /// ```
    /// use nimtris::{Heap, Nim, Random, Seat, Starts, audit};
    ///
    /// // Taking 2 from 4 loses. After that, every move is forced.
    /// let found = audit::<Nim>(&Random, Seat::First, &Starts::one(Heap::new(4).unwrap()))?;
    /// assert_eq!(found.positions_with_bad_move(), 1);
    /// # Ok::<(), nimtris::Error>(())
    /// ```
    pub fn positions_with_bad_move(&self) -> u64 {
        self.counts.with_bad_move
    }
}

/// The turn of a game with this ply, and the mistake that is listed for its position.
pub(crate) fn mistake_at_ply<'m, G: Game>(
    game: &Record<G>,
    ply: usize,
    mistakes: &'m [Mistake<G>],
) -> Option<(Turn<G>, &'m Mistake<G>)> {
    let turn = game.turns().find(|turn| turn.ply == ply)?;
    let mistake = mistakes.iter().find(|mistake| mistake.position == turn.position)?;
    Some((turn, mistake))
}

/// What can go wrong with this choice, if anything. `value_of` gives a position's game value.
pub(super) fn mistake_in<G: Game>(
    position: G::Position,
    choice: &Choice,
    value_of: impl FnMut(G::Position) -> Value,
) -> Option<Mistake<G>> {
    mistake_among(position, choice.clone().moves(), value_of)
}

/// The same for some moves, which are in ascending order.
pub(crate) fn mistake_among<G: Game>(
    position: G::Position,
    moves: impl Iterator<Item = Move>,
    mut value_of: impl FnMut(G::Position) -> Value,
) -> Option<Mistake<G>> {
    let before = value_of(position);
    let mut wrong_moves = Vec::new();
    for chosen in moves {
        let Some(next) = G::play(position, chosen) else {
            wrong_moves.push((chosen, Fault::Illegal));
            continue;
        };
        if let Some(fault) = Fault::of_values(before, value_of(next).reversed()) {
            wrong_moves.push((chosen, fault));
        }
    }
    if wrong_moves.is_empty() {
        return None;
    }
    let keeps_value =
        |&chosen: &Move| value_of(G::play_unchecked(position, chosen)).reversed() == before;
    let mut better_moves: Vec<Move> = G::legal(position).iter().filter(keeps_value).collect();
    // There can be millions of mistakes.
    wrong_moves.shrink_to_fit();
    better_moves.shrink_to_fit();
    Some(Mistake { position, wrong_moves, better_moves })
}

impl Fault {
    /// What is wrong with a legal move, given the values before and after it for the player who makes it.
    pub(crate) fn of_values(before: Value, after: Value) -> Option<Self> {
        match (before, after) {
            (Value::Win, Value::Draw) => Some(Self::WinToDraw),
            (Value::Win, Value::Loss) => Some(Self::WinToLoss),
            (Value::Draw, Value::Loss) => Some(Self::DrawToLoss),
            _ => None,
        }
    }

    /// What it throws away, where a win is worth 1 and a draw a half.
    pub(crate) fn points(self) -> f64 {
        match self {
            Self::WinToDraw | Self::DrawToLoss => 0.5,
            Self::WinToLoss | Self::Illegal => 1.0,
        }
    }
}

impl Verdict {
    /// Whether all was tried, and no fault was found.
    pub(crate) fn is_sound(self) -> bool {
        self >= Self::NoLossFound
    }
}
