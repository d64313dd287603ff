//! One of the user's functions as a player: a table of its answers if they are exact, and else an
//! agent.

use std::sync::{Arc, Once};

use super::answer::Answer;
use super::failure::Failure;
use super::link::{Link, LinkMonitor, Question};
use super::position::Position;
use super::weights::weights_of;
use crate::core::agent::{Agent, Frontier};
use crate::core::dice::hash;
use crate::core::error::AgentError;
use crate::core::game::{Game, Move};
use crate::core::monitor::{Monitor, Work};
use crate::core::strategy::{Choice, Table, Weights};
use crate::kits::Kit;
use crate::players::IllegalMoves;

/// How many positions go to the Python thread in one message.
const POSITIONS_AT_ONCE: usize = 256;

pub(super) struct Callable<'k, G: Game> {
    pub kit: &'k dyn Kit<G>,
    pub link: Arc<Link>,
    /// Its place in the host's list.
    pub index: usize,
    pub label: String,
    /// Whether the user vouches that a single move is the only one that it ever gives there.
    pub is_deterministic: bool,
    pub illegal_moves: IllegalMoves,
    pub advice_given: Once,
}

impl<G: Game> Callable<'_, G> {
    /// Asks once in these positions, and in all that any opponent can lead it to from there.
    ///
    /// There is no table if an answer may have been random, or past `most_positions`.
    pub fn tabulate(
        &self,
        first_turns: &[G::Position],
        most_positions: usize,
        seed: u64,
    ) -> Result<Option<Table<G>>, Failure> {
        let (mut table, mut frontier) = (Table::new(), Frontier::<G>::new());
        for &position in first_turns {
            frontier.add(position);
        }
        let mut asked = 0;
        loop {
            let round = frontier.next_round();
            if round.is_empty() {
                return Ok(Some(table));
            }
            if asked + round.len() > most_positions {
                return Ok(None);
            }
            LinkMonitor.begin(&self.label, Work::Answers(round.len() as u64));
            for positions in round.chunks(POSITIONS_AT_ONCE) {
                let answers = self.answers(positions, hash([seed, asked as u64]) as u32)?;
                for (&position, answer) in positions.iter().zip(&answers) {
                    if matches!(answer, Answer::One(_)) && !self.is_deterministic {
                        return Ok(None);
                    }
                    let weights = self.checked_weights(position, answer)?;
                    for chosen in Choice::Weighted(&weights).moves() {
                        frontier.add_replies_to(position, chosen);
                    }
                    table.insert(position, weights);
                }
                asked += positions.len();
                LinkMonitor.advance(positions.len() as u64);
            }
        }
    }

    fn answers(&self, positions: &[G::Position], seed: u32) -> Result<Vec<Answer>, Failure> {
        self.link.ask(Question {
            callable: self.index,
            label: self.label.clone(),
            positions: positions.iter().map(|&at| Position::new(self.kit, at)).collect(),
            seed,
            stops_at_single_move: !self.is_deterministic,
        })
    }

    fn checked_weights(&self, position: G::Position, answer: &Answer) -> Result<Weights, Failure> {
        let fault =
            |text: &str| Failure::of_callable(&self.label, Position::new(self.kit, position), text);
        let weights = weights_of(self.kit, position, answer).map_err(|text| fault(&text))?;
        let legal = G::legal(position);
        let illegal = Choice::Weighted(&weights).moves().find(|&chosen| !legal.contains(chosen));
        let Some(illegal) = illegal else { return Ok(weights) };

        let advice = self.advice(position, illegal);
        if self.illegal_moves == IllegalMoves::Refuse {
            let why = self.kit.why_illegal(position, illegal);
            let advice = advice.map_or(String::new(), |advice| format!(" ({advice})"));
            return Err(fault(&format!("gave an illegal move: {why}{advice}")));
        }
        if let Some(advice) = advice {
            self.advice_given.call_once(|| LinkMonitor.note(&format!("{}: {advice}", self.label)));
        }
        Ok(weights)
    }

    /// Python counts from 0, so a cell 0 is a common mistake.
    fn advice(&self, position: G::Position, illegal: Move) -> Option<&'static str> {
        let is_cell_0 = illegal.as_offered() == 0 && self.kit.board(position).is_some();
        if is_cell_0 { Some("cells count from 1, so add 1 to an index") } else { None }
    }

    /// A list or a dict is drawn from.
    fn one_move(&self, position: G::Position, seed: u32) -> Result<Move, Failure> {
        let answers = self.answers(&[position], seed)?;
        let weights = self.checked_weights(position, &answers[0])?;
        let index = weights.index_for(hash([u64::from(seed)]) as u32);
        Ok(Choice::Weighted(&weights).nth(index))
    }
}

impl<G: Game> Agent<G> for Callable<'_, G> {
    fn ask(&self, position: G::Position, seed: u32) -> Result<Move, AgentError> {
        self.one_move(position, seed).map_err(|fault| {
            self.link.fail(fault);
            AgentError::of_the_system("a function failed".to_owned())
        })
    }
}
