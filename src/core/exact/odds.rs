//! The exact chances of a matchup's three outcomes and the mean length of its games: from all its
//! starts, from each, or after each first move.

use super::chance::{Chance, Fraction};
use super::fold::{Expectations, Objective, Precision};
use super::progress::{Progress, UNWATCHED};
use super::ranked::{self, Layers};
use crate::core::error::Error;
use crate::core::game::{Game, Move, Outcome, Seat, Starts};
use crate::core::graph::{Decision, Graph, Node, NodeId};
use crate::core::strategy::{Choice, Matchup, Strategy};

/// The chance of each outcome, and how long a game lasts on average.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    by_outcome: [Chance; 3],
    /// No probability, but it has the same two forms: a float, and perhaps a fraction.
    pub(crate) plies: Chance,
}

impl Odds {
    /// Takes the chances in the order of [`Outcome::ALL`].
    pub(super) fn rounded(by_outcome: [f64; 3], plies: f64) -> Self {
        Self { by_outcome: by_outcome.map(Chance::rounded), plies: Chance::rounded(plies) }
    }

    /// The chance of this outcome.
    pub fn chance(&self, outcome: Outcome) -> &Chance {
        &self.by_outcome[outcome as usize]
    }

    /// The mean number of plies in a game. A ply is one move by one player.
    ///
    /// ```
    /// use nimtris::{Heaps, Matchup, Random, Smart, odds};
    ///
    /// let odds = odds(&Matchup::new(&Smart, &Random, &Heaps::default().starts()))?;
    /// assert_eq!(format!("{:.3}", odds.mean_plies()), "9.239");
    /// # Ok::<(), nimtris::Error>(())
    /// ```
    pub fn mean_plies(&self) -> f64 {
        self.plies.rate()
    }

    /// The same as a fraction, unless that took more than a fixed amount of work.
    ///
    /// ```
    /// use nimtris::{Board, Matchup, Random, Starts, Tris, odds};
    ///
    /// let odds = odds(&Matchup::<Tris>::new(&Random, &Random, &Starts::one(Board::EMPTY)))?;
    /// assert_eq!(odds.mean_plies_fraction().unwrap().to_string(), "3203/420");
    /// # Ok::<(), nimtris::Error>(())
    /// ```
    pub fn mean_plies_fraction(&self) -> Option<&Fraction> {
        self.plies.fraction()
    }
}

/// The exact odds of a matchup: the rates that [`simulate`](crate::simulate()) estimates.
///
/// From one start, a board may have up to 16 free cells. With more than 12, the work is done on all
/// threads and gives no fractions.
///
/// ```
/// use nimtris::{Board, Matchup, Outcome, Random, Starts, Tris, odds};
///
/// let starts = Starts::<Tris>::one(Board::EMPTY);
/// let odds = odds(&Matchup::new(&Random, &Random, &starts))?;
/// assert_eq!(odds.chance(Outcome::Draw).fraction().unwrap().to_string(), "8/63");
/// # Ok::<(), nimtris::Error>(())
/// ```
///
/// # Errors
///
/// If a strategy can reach a position where it has no move or an illegal one, or the matchup is
/// too large.
pub fn odds<G: Game>(matchup: &Matchup<'_, G>) -> Result<Odds, Error> {
    Ok(OddsByStart::new(matchup, Precision::Fractions, UNWATCHED)?.overall())
}

/// The exact odds from each start alone, in the order of
/// [`Starts::positions`](crate::Starts::positions).
///
/// ```
/// use nimtris::{Heaps, Matchup, Outcome, Random, Smart, odds_by_start};
///
/// let starts = "6..8".parse::<Heaps>()?.starts();
/// let by_start = odds_by_start(&Matchup::new(&Smart, &Random, &starts))?;
/// let loss = |index: usize| by_start[index].chance(Outcome::SecondWins).rate();
/// assert_eq!([loss(0), loss(1), loss(2)], [0.0, 4.0 / 9.0, 0.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As for [`odds()`].
pub fn odds_by_start<G: Game>(matchup: &Matchup<'_, G>) -> Result<Vec<Odds>, Error> {
    let all = OddsByStart::new(matchup, Precision::Fractions, UNWATCHED)?;
    Ok((0..).map_while(|start| all.at(start)).collect())
}

/// The odds from every start of a matchup, found in one pass.
pub(crate) struct OddsByStart(Found);

enum Found {
    InGraph(GraphOdds),
    /// The odds from the only start.
    ByRank(Odds),
}

impl OddsByStart {
    pub fn new<G: Game>(
        matchup: &Matchup<G>,
        precision: Precision,
        progress: Progress,
    ) -> Result<Self, Error> {
        Ok(Self(match Layers::if_large(matchup.starts()) {
            Some(layers) => Found::ByRank(ranked::odds(&layers, matchup, progress)?),
            None => Found::InGraph(GraphOdds::new(Graph::for_exact_work(matchup)?, precision)),
        }))
    }

    pub fn overall(&self) -> Odds {
        match &self.0 {
            Found::InGraph(found) => found.over(&found.roots),
            Found::ByRank(odds) => odds.clone(),
        }
    }

    /// The odds from the start with this index, if there is one.
    pub fn at(&self, start: usize) -> Option<Odds> {
        match &self.0 {
            Found::InGraph(found) => found.at(start),
            Found::ByRank(odds) if start == 0 => Some(odds.clone()),
            Found::ByRank(_) => None,
        }
    }
}

/// The odds from every node of a graph.
pub(super) struct GraphOdds {
    by_outcome: [Expectations; 3],
    plies: Expectations,
    roots: Vec<NodeId>,
}

impl GraphOdds {
    /// The graph's roots count as the starts.
    pub fn new<G: Game>(graph: Graph<G>, mut precision: Precision) -> Self {
        let by_outcome = Outcome::ALL.map(|outcome| {
            let objective = Objective::Chance { outcome, maximiser: None };
            let chances = Expectations::new(&graph, objective, precision);
            if let Expectations::Floats(_) = chances {
                precision = Precision::Floats;
            }
            chances
        });
        let plies = Expectations::new(&graph, Objective::MeanPlies, precision);
        Self { by_outcome, plies, roots: graph.roots }
    }

    /// The odds from the start with this index, if there is one.
    pub fn at(&self, start: usize) -> Option<Odds> {
        self.roots.get(start).map(|&root| self.over(&[root]))
    }

    fn over(&self, roots: &[NodeId]) -> Odds {
        Odds {
            by_outcome: self.by_outcome.each_ref().map(|chances| chances.mean(roots)),
            plies: self.plies.mean(roots),
        }
    }
}

/// Any legal move in the start, which never comes round again, and a strategy's moves after it.
struct AnyFirstMove<'a, G: Game> {
    start: G::Position,
    afterwards: &'a dyn Strategy<G>,
}

impl<G: Game> Strategy<G> for AnyFirstMove<'_, G> {
    fn choose(&self, position: G::Position) -> Choice<'_> {
        if position == self.start {
            Choice::Uniform(G::legal(position))
        } else {
            self.afterwards.choose(position)
        }
    }
}

/// Each legal move in the start, with the odds of the games that begin with it. All the moves
/// share their positions, so this takes about as long as the odds of one matchup.
pub(crate) fn odds_by_first_move<G: Game>(
    first: &dyn Strategy<G>,
    second: &dyn Strategy<G>,
    start: G::Position,
    precision: Precision,
    progress: Progress,
) -> Result<Vec<(Move, Odds)>, Error> {
    let first = AnyFirstMove { start, afterwards: first };
    let starts = Starts::one(start);
    let matchup = Matchup::new(&first, second, &starts);
    let odds = match Layers::if_large(&starts) {
        Some(layers) => ranked::odds_by_first_move(&layers, &matchup, progress)?,
        None => odds_in_graph(&matchup, start, precision)?,
    };
    Ok(G::legal(start).iter().zip(odds).collect())
}

pub(super) fn odds_in_graph<G: Game>(
    matchup: &Matchup<G>,
    start: G::Position,
    precision: Precision,
) -> Result<Vec<Odds>, Error> {
    let mut graph = Graph::for_exact_work(matchup)?;
    let Node::Decision(root) = &graph.nodes[graph.roots[0] as usize] else {
        return Ok(Vec::new());
    };

    // Each move gets a root of its own: the start again, with only that move and its link.
    let links = root.links();
    graph.roots.clear();
    for (chosen, link) in G::legal(start).iter().zip(links) {
        graph.roots.push(graph.nodes.len() as NodeId);
        graph.nodes.push(Node::Decision(Decision {
            position: start,
            seat: Seat::First,
            choice: Choice::only(chosen),
            first_link: link as u32,
        }));
    }

    let found = GraphOdds::new(graph, precision);
    Ok((0..).map_while(|root| found.at(root)).collect())
}
