//! An agent that sometimes plays at random, as `docs/random-stream.md` specifies it.

use super::ask::Agent;
use crate::core::dice::{Dice, Purpose};
use crate::core::error::AgentError;
use crate::core::game::{Game, Move};
use crate::core::strategy::{Noisy, Strategy, Table, Weights};

/// The seed decides whether the move is random. If it is, the agent inside is not asked.
///
/// ```
/// use nimtris::{Agent, Board, Mcts, Noisy, Tris};
///
/// let careless = Noisy::new(Mcts::new(100), 1, 20).unwrap();
/// let opening = |seed| Agent::<Tris>::ask(&careless, Board::EMPTY, seed);
/// assert_eq!(opening(7)?, opening(7)?);
/// # Ok::<(), nimtris::AgentError>(())
/// ```
impl<G: Game, A: Agent<G>> Agent<G> for Noisy<A> {
    fn ask(&self, position: G::Position, seed: u32) -> Result<Move, AgentError> {
        if self.noise_weight == 0 {
            return self.inner.ask(position, seed);
        }
        let mut dice = Dice::for_request(Purpose::Noise, seed);
        let noise = u128::from(self.noise_weight);
        let total = noise + u128::from(self.inner_weight);
        if u128::from(dice.word()) * total < noise << 32 {
            let legal = G::legal(position);
            return Ok(legal.nth(dice.index(legal.len())));
        }
        // With the same seed, noise inside this noise would draw the same word.
        self.inner.ask(position, dice.word())
    }

    fn finish(&self) -> Result<(), AgentError> {
        self.inner.finish()
    }

    fn needs_order(&self) -> bool {
        self.inner.needs_order()
    }

    fn enumerate(&self, position: G::Position) -> Result<Option<Weights>, AgentError> {
        let Some(weights) = self.inner.enumerate(position)? else { return Ok(None) };
        let mut inner = Table::<G>::new();
        inner.insert(position, weights);
        let noisy =
            Noisy { inner, noise_weight: self.noise_weight, inner_weight: self.inner_weight };
        Ok(Some(Weights::from_spans(noisy.choose(position).spans())))
    }
}
