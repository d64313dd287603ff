//! One game that is played move by move, because an agent or a person is in it.

use super::ask::Contestant;
use crate::core::dice::{Dice, Stream};
use crate::core::error::Error;
use crate::core::game::{Game, Move, Record, Seat, Starts};
use crate::core::simulate::plain;

/// A game in progress. It has dice of its own, so that no game depends on the one before.
pub(crate) struct LiveGame<G: Game> {
    stream: Stream,
    number: u64,
    dice: Dice,
    /// How many words the dice have given: one for each real choice.
    words_used: usize,
    start: G::Position,
    position: G::Position,
    moves: Vec<Move>,
}

impl<G: Game> LiveGame<G> {
    /// Draws the start of the game with this number, counted from 1.
    pub fn new(starts: &Starts<G>, seed: u64, number: u64) -> Self {
        let stream = starts.stream(seed);
        let mut dice = stream.live_dice(number);
        let start = starts.draw(&mut dice);
        let words_used = usize::from(starts.positions().len() > 1);
        Self { stream, number, dice, words_used, start, position: start, moves: Vec::new() }
    }

    /// Draws an index below `choices` with the game's dice.
    pub fn roll(&mut self, choices: u32) -> u32 {
        self.words_used += usize::from(choices > 1);
        self.dice.index(choices)
    }

    pub fn words_used(&self) -> usize {
        self.words_used
    }

    /// Takes back a turn and all later ones. The dice go back to when they had given `words_used`
    /// words, so the game can go on as if those moves had never been made.
    pub fn rewind(&mut self, turn: &crate::core::game::Turn<G>, words_used: usize) {
        self.position = turn.position;
        self.moves.truncate(turn.ply - 1);
        self.words_used = words_used;
        self.dice = self.stream.live_dice(self.number);
        for _ in 0..self.words_used {
            self.dice.word();
        }
    }

    pub fn position(&self) -> G::Position {
        self.position
    }

    /// Whose turn it is.
    pub fn seat(&self) -> Seat {
        Seat::BOTH[self.moves.len() % 2]
    }

    /// The game so far.
    pub fn record(&self) -> Record<G> {
        Record::new(self.start, self.moves.clone())
    }

    /// The contestant's move, which is neither checked nor played. The game must not have ended.
    pub fn choose(&mut self, contestant: Contestant<G>) -> Result<Move, Error> {
        let (seat, position) = (self.seat(), self.position);
        match contestant {
            Contestant::Strategy(strategy) => {
                let choice = strategy.choose(position);
                self.words_used += usize::from(choice.len() > 1);
                plain::draw(choice, &mut self.dice, seat, position)
            }
            Contestant::Agent(agent) => {
                let ply = self.moves.len() as u64 + 1;
                let answer = agent.ask(position, self.stream.request_seed(self.number, ply));
                answer.map_err(|error| Error::AgentFailed { seat, error })
            }
        }
    }

    /// Makes a move for the seat whose turn it is. An illegal one leaves the game as it was.
    pub fn play(&mut self, attempt: Move) -> Result<(), Error> {
        let Some(next) = G::play(self.position, attempt) else {
            let position = self.position.to_string();
            return Err(Error::IllegalMove { seat: self.seat(), position, attempt });
        };
        self.position = next;
        self.moves.push(attempt);
        Ok(())
    }
}
