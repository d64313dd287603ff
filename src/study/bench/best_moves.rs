//! How often a player keeps the game's value, in the positions where it could give that away.

use std::time::Instant;

use rustc_hash::FxHashSet;

use super::game_positions::game_positions;
use crate::core::agent::{Agent, Contestant, Sampling};
use crate::core::any_game::{AnyGame, Position};
use crate::core::dice::{hash, sample_seed};
use crate::core::error::Error;
use crate::core::exact::Solution;
use crate::core::game::{Move, Seat, Starts};
use crate::core::strategy::{Choice, Strategy};
use crate::kits::Kit;
use crate::players::{Player, PlayerError};

/// A game is small if a move is due in no more positions than this.
const SMALL_GAME: usize = 20_000;
/// The most test positions that are taken from a game that is not small.
const SAMPLE_SIZE: usize = 5_000;

/// The positions in which some move does not keep the game's value, the same for every player.
pub(crate) struct BestMoveTest {
    /// In a seeded order, so that the first few are a fair sample.
    pub positions: Vec<TestPosition>,
    /// Whether they are all that the game has.
    pub is_complete: bool,
}

pub(crate) struct TestPosition {
    pub position: Position,
    /// Ascending.
    best_moves: Vec<Move>,
}

/// A player's mean chance of a best move.
#[derive(Clone, Copy)]
pub(crate) struct BestMoveRate {
    pub rate: f64,
    pub positions: u64,
    /// How many times it was asked, in all those positions together.
    pub answers: u64,
    /// Whether it comes from a strategy's own chances, in all the game's test positions.
    pub is_exact: bool,
}

impl BestMoveTest {
    /// Solves the game, or gives `None` if it is too large for that.
    pub fn new(kit: &dyn Kit, seed: u64) -> Result<Option<Self>, Error> {
        if kit.check_solvable().is_err() {
            return Ok(None);
        }
        let solution = Solution::new(kit.starts())?;
        let (mut candidates, is_complete) = match all_positions_if_small(kit.starts()) {
            Some(all) => (all, true),
            None => (game_positions(kit.starts(), seed)?, false),
        };
        candidates.sort_by_cached_key(|&position| hash([seed, position.code()]));
        candidates.dedup();

        let mut positions = Vec::new();
        for position in candidates {
            let best_moves = solution.best_moves(position).expect("it can follow the starts");
            if best_moves.len() < position.legal().len() as usize {
                positions.push(TestPosition { position, best_moves });
            }
            if !is_complete && positions.len() == SAMPLE_SIZE {
                break;
            }
        }
        Ok(Some(Self { positions, is_complete }))
    }

    /// A strategy is asked once in each position, and an agent as `sampling` says. Asking stops at
    /// the deadline, if there is one. The result is `None` if no position was tried.
    ///
    /// An illegal move is not a best move. The caller must [finish](Player::finish) the player.
    pub fn rate(
        &self,
        player: &Player,
        sampling: Sampling,
        deadline: Option<Instant>,
    ) -> Result<Option<BestMoveRate>, PlayerError> {
        let (chances, answers) = match player.contestant() {
            Contestant::Strategy(strategy) => self.ask_strategy(strategy, deadline),
            Contestant::Agent(agent) => self.ask_agent(agent, sampling, deadline),
        }
        .map_err(|error| player.explain(error))?;
        if chances.is_empty() {
            return Ok(None);
        }
        let has_tried_all = self.is_complete && chances.len() == self.positions.len();
        Ok(Some(BestMoveRate {
            rate: chances.iter().sum::<f64>() / chances.len() as f64,
            positions: chances.len() as u64,
            answers,
            is_exact: has_tried_all && !player.is_agent(),
        }))
    }

    /// The chance of a best move in each position that was tried, and the number of answers.
    fn ask_strategy(
        &self,
        strategy: &dyn Strategy<AnyGame>,
        deadline: Option<Instant>,
    ) -> Result<(Vec<f64>, u64), Error> {
        let mut chances = Vec::new();
        for test in &self.positions {
            if has_passed(deadline) {
                break;
            }
            let choice = strategy.choose(test.position);
            if choice.len() == 0 {
                // These positions belong to no seat, and a player's explanation names none.
                let position = test.position.to_string();
                return Err(Error::NoMove { seat: Seat::First, position });
            }
            chances.push(test.chance_of_a_best_move(&choice));
        }
        let answers = chances.len() as u64;
        Ok((chances, answers))
    }

    /// The same for an agent, which is asked in every position before it is asked again in any.
    fn ask_agent(
        &self,
        agent: &dyn Agent<AnyGame>,
        sampling: Sampling,
        deadline: Option<Instant>,
    ) -> Result<(Vec<f64>, u64), Error> {
        let mut asked = vec![0u32; self.positions.len()];
        let mut best = vec![0u32; self.positions.len()];
        'asking: for sample in 0..sampling.samples {
            for (index, test) in self.positions.iter().enumerate() {
                if has_passed(deadline) {
                    break 'asking;
                }
                let seed = sample_seed(sampling.seed, test.position.code(), sample);
                let answer = agent
                    .ask(test.position, seed)
                    .map_err(|error| Error::AgentFailed { seat: Seat::First, error })?;
                asked[index] += 1;
                if test.is_best(answer) {
                    best[index] += 1;
                }
            }
        }
        let mut chances = Vec::new();
        for (&best, &asked) in best.iter().zip(&asked) {
            if asked > 0 {
                chances.push(f64::from(best) / f64::from(asked));
            }
        }
        Ok((chances, asked.into_iter().map(u64::from).sum()))
    }
}

impl TestPosition {
    fn is_best(&self, chosen: Move) -> bool {
        self.best_moves.binary_search(&chosen).is_ok()
    }

    pub fn chance_of_a_best_move(&self, choice: &Choice) -> f64 {
        let weights: Vec<f64> = match choice.uneven() {
            Some(weights) => weights.entries().iter().map(|entry| entry.share).collect(),
            None => vec![1.0; choice.len() as usize],
        };
        let mut best = 0.0;
        for (chosen, weight) in choice.clone().moves().zip(&weights) {
            if self.is_best(chosen) {
                best += weight;
            }
        }
        best / weights.iter().sum::<f64>()
    }
}

fn has_passed(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

/// Every position that can follow the starts and in which a move is due, unless they are many.
fn all_positions_if_small(starts: &Starts<AnyGame>) -> Option<Vec<Position>> {
    let mut to_visit = starts.positions().to_vec();
    let mut seen: FxHashSet<u64> = to_visit.iter().map(|&start| start.code()).collect();
    let mut open = Vec::new();
    while let Some(position) = to_visit.pop() {
        if position.ended().is_some() {
            continue;
        }
        if open.len() == SMALL_GAME {
            return None;
        }
        open.push(position);
        for chosen in position.legal().iter() {
            let next = position.after(chosen);
            if seen.insert(next.code()) {
                to_visit.push(next);
            }
        }
    }
    Some(open)
}
