//! The exact chances of a matchup's three outcomes.

use super::chance::Chance;
use super::fold::{NodeChances, Objective, Precision};
use crate::error::Error;
use crate::game::{Game, Outcome};
use crate::graph::{Graph, NodeId};
use crate::strategy::Matchup;

/// The chance of each outcome.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds([Chance; 3]);

impl Odds {
    /// The chance of this outcome.
    pub fn chance(&self, outcome: Outcome) -> &Chance {
        &self.0[outcome as usize]
    }
}

/// The exact odds of a matchup: the rates that [`simulate`](crate::simulate()) estimates.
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
    Ok(OddsByStart::new(matchup, Precision::Fractions)?.overall())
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
    let all = OddsByStart::new(matchup, Precision::Fractions)?;
    Ok((0..all.roots.len()).filter_map(|start| all.at(start)).collect())
}

/// The odds from every start of a matchup, found in one pass.
pub(crate) struct OddsByStart {
    by_outcome: [NodeChances; 3],
    roots: Vec<NodeId>,
}

impl OddsByStart {
    pub fn new<G: Game>(matchup: &Matchup<G>, mut precision: Precision) -> Result<Self, Error> {
        let graph = Graph::for_exact_work(matchup)?;
        let by_outcome = Outcome::ALL.map(|outcome| {
            let chances =
                NodeChances::new(&graph, Objective { outcome, maximiser: None }, precision);
            if let NodeChances::Floats(_) = chances {
                precision = Precision::Floats;
            }
            chances
        });
        Ok(Self { by_outcome, roots: graph.roots })
    }

    pub fn overall(&self) -> Odds {
        self.over(&self.roots)
    }

    /// The odds from the start with this index, if there is one.
    pub fn at(&self, start: usize) -> Option<Odds> {
        self.roots.get(start).map(|&root| self.over(&[root]))
    }

    fn over(&self, roots: &[NodeId]) -> Odds {
        Odds(self.by_outcome.each_ref().map(|chances| chances.mean(roots)))
    }
}
