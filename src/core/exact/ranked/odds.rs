//! The odds of a matchup, with all their parts found in one pass back through the layers.

use super::layers::Layers;
use super::reach::{Node, Reach};
use crate::core::error::Error;
use crate::core::exact::odds::Odds;
use crate::core::exact::progress::Progress;
use crate::core::game::{Game, Outcome};
use crate::core::strategy::Matchup;

/// The chance of each outcome, and then the mean number of plies.
type Expectations = [f64; 4];
const PLIES: usize = Outcome::ALL.len();

pub(in crate::core::exact) fn odds<G: Game>(
    layers: &Layers<G>,
    matchup: &Matchup<G>,
    progress: Progress,
) -> Result<Odds, Error> {
    Ok(to_odds(expectations_in(0, layers, matchup, progress)?[0]))
}

/// The odds of the games that begin with each legal move, all of which the first player can pick.
pub(in crate::core::exact) fn odds_by_first_move<G: Game>(
    layers: &Layers<G>,
    matchup: &Matchup<G>,
    progress: Progress,
) -> Result<Vec<Odds>, Error> {
    let after_first_move = expectations_in(1, layers, matchup, progress)?;
    let mut by_move = Vec::new();
    for &rank in layers.successors(super::layers::START).ranks() {
        by_move.push(to_odds(one_ply_earlier(after_first_move[rank])));
    }
    Ok(by_move)
}

fn expectations_in<G: Game>(
    layer: usize,
    layers: &Layers<G>,
    matchup: &Matchup<G>,
    progress: Progress,
) -> Result<Vec<Expectations>, Error> {
    layers.announce(2, progress)?;
    let reach = Reach::new(layers, matchup, progress)?;
    layers.work_back_to(layer, progress, |place, next| {
        let mut expectations = Expectations::default();
        match reach.node(place) {
            Node::Decision(decision) => {
                expectations = one_ply_earlier(reach.means(place, decision, next));
            }
            Node::Ended(outcome) => expectations[outcome as usize] = 1.0,
            Node::Unreached | Node::NoMove => {}
        }
        expectations
    })
}

#[inline]
fn one_ply_earlier(mut expectations: Expectations) -> Expectations {
    expectations[PLIES] += 1.0;
    expectations
}

fn to_odds(expectations: Expectations) -> Odds {
    Odds::rounded(Outcome::ALL.map(|outcome| expectations[outcome as usize]), expectations[PLIES])
}
