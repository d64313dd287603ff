//! Monte Carlo tree search, as `docs/random-stream.md` specifies it.
//!
//! The move that a seed gives is a promise to users: nothing here may change it.

mod tree;

use self::tree::Tree;
use super::ask::Agent;
use crate::core::dice::{Dice, Purpose};
use crate::core::error::AgentError;
use crate::core::game::{Game, Move};

/// Monte Carlo tree search by the UCT rule, in any game.
///
/// For each move it plays a number of *playouts*: games that begin with the moves that have done
/// well so far, or have seldom been tried, and go on at random. It then makes the move that it
/// tried most. The move depends only on the position, the seed and that number, on any machine.
///
/// A search holds about 100 bytes for each playout, however many moves are legal.
///
/// ```
/// use nimtris::{Agent, Heap, Mcts, Move, Nim};
///
/// let taken = Agent::<Nim>::ask(&Mcts::new(1_000), Heap::new(10).unwrap(), 1)?;
/// assert_eq!(taken, Move::new(3));
/// # Ok::<(), nimtris::AgentError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Mcts {
    playouts: u32,
}

impl Mcts {
    /// Plays this many playouts for each move. With none it cannot answer, and asking it fails.
    pub const fn new(playouts: u32) -> Self {
        Self { playouts }
    }
}

impl<G: Game> Agent<G> for Mcts {
    fn ask(&self, position: G::Position, seed: u32) -> Result<Move, AgentError> {
        if self.playouts == 0 {
            return Err(AgentError::new("0 playouts give no move; ask for at least 1"));
        }
        if G::ended(position).is_some() {
            return Err(AgentError::new(format!("the game is over in position {position}")));
        }
        let legal = G::legal(position);
        if legal.len() == 1 {
            return Ok(legal.nth(0));
        }
        Ok(search::<G>(position, self.playouts, seed))
    }
}

/// Compiled a second time for AVX2 and chosen for the CPU at run time, as the engines are.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn search<G: Game>(position: G::Position, playouts: u32, seed: u32) -> Move {
    let mut dice = Dice::for_request(Purpose::Mcts, seed);
    let mut tree = Tree::<G>::new(position, playouts);
    for _ in 0..playouts {
        tree.grow(&mut dice);
    }
    tree.best_move()
}
