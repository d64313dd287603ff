//! One game after another, and the score. No input or output.

use super::Playable;
use super::words::Text;
use crate::dice::Dice;
use crate::game::{Game, Move, Record, Seat, Solver, Starts, Value};
use crate::players::{Player, PlayerError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Person,
    Computer,
}

/// What each game is drawn from.
pub(crate) struct Setup<'a, G: Game> {
    pub computers: &'a [Player<G>],
    pub starts: &'a Starts<G>,
    /// Drawn for each game, if `None`.
    pub starter: Option<Side>,
    pub seed: u64,
}

/// The person's results.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Score {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

pub(crate) struct Sitting<'a, G: Game> {
    setup: Setup<'a, G>,
    solver: Solver<G>,
    earlier_score: Score,
    pub(super) round: Round<'a, G>,
}

/// The game in hand.
pub(super) struct Round<'a, G: Game> {
    pub number: u64,
    pub computer: &'a Player<G>,
    pub starter: Side,
    pub position: G::Position,
    start: G::Position,
    moves: Vec<Move>,
    dice: Dice,
}

impl<'a, G: Game> Round<'a, G> {
    /// Each game has its own dice, so that how one was played does not change the next.
    fn draw(setup: &Setup<'a, G>, number: u64) -> Self {
        let mut dice = setup.starts.stream(setup.seed).live_dice(number);
        let start = setup.starts.draw(&mut dice);
        let drawn = [Side::Person, Side::Computer][dice.index(2) as usize];
        let computer = &setup.computers[dice.index(setup.computers.len() as u32) as usize];
        let starter = setup.starter.unwrap_or(drawn);
        Self { number, computer, starter, position: start, start, moves: Vec::new(), dice }
    }

    pub fn seat_of(&self, side: Side) -> Seat {
        if side == self.starter { Seat::First } else { Seat::Second }
    }

    pub fn to_move(&self) -> Side {
        let is_persons = Seat::BOTH[self.moves.len() % 2] == self.seat_of(Side::Person);
        if is_persons { Side::Person } else { Side::Computer }
    }

    /// The person's result, once the game is over.
    pub fn result(&self) -> Option<Value> {
        let value = G::ended(self.position)?;
        Some(if self.to_move() == Side::Person { value } else { value.reversed() })
    }

    pub fn record(&self) -> Record<G> {
        Record::new(self.start, self.moves.clone())
    }
}

impl<'a, G: Playable> Sitting<'a, G> {
    /// Fails now, and not in the middle of a game, if a table lacks a row.
    pub fn new(setup: Setup<'a, G>) -> Result<Self, PlayerError> {
        for (starter, seat) in [(Side::Computer, Seat::First), (Side::Person, Seat::Second)] {
            if setup.starter.is_none_or(|fixed| fixed == starter) {
                setup
                    .computers
                    .iter()
                    .try_for_each(|it| it.check_against_anyone(seat, setup.starts))?;
            }
        }
        let round = Round::draw(&setup, 1);
        Ok(Self { setup, solver: Solver::new(), earlier_score: Score::default(), round })
    }

    pub(super) fn seed(&self) -> u64 {
        self.setup.seed
    }

    pub(super) fn next_round(&mut self) {
        self.earlier_score = self.score();
        self.round = Round::draw(&self.setup, self.round.number + 1);
    }

    /// Makes the move for whoever's turn it is, and describes it; or says why it cannot be made.
    pub(super) fn play(&mut self, chosen: Move) -> Result<Text, Text> {
        let (side, before) = (self.round.to_move(), self.round.position);
        self.round.position = G::play(before, chosen).ok_or_else(|| G::refusal(before, chosen))?;
        self.round.moves.push(chosen);
        Ok(G::report(side, chosen, self.round.position))
    }

    pub(super) fn computers_turn(&mut self) -> Result<Text, PlayerError> {
        let round = &mut self.round;
        let stream = self.setup.starts.stream(self.setup.seed);
        let request_seed = stream.request_seed(round.number, round.moves.len() as u64 + 1);
        let turn = (round.seat_of(Side::Computer), round.position);
        let chosen = round.computer.pick(turn, &mut round.dice, request_seed)?;
        // An illegal move was refused when the table was read, or the bot answered.
        Ok(self.play(chosen).unwrap_or_else(|refusal| refusal))
    }

    pub(super) fn hint(&mut self) -> Text {
        G::hint(self.round.position, &mut self.solver)
    }

    /// After a loss, where it came from.
    pub(super) fn review(&mut self) -> Option<Text> {
        (self.round.result()? == Value::Loss).then(|| {
            match self.solver.fatal_turn(&self.round.record(), self.round.seat_of(Side::Person)) {
                Some(turn) => G::blunder(&turn, self.solver.best_moves(turn.position)),
                None => Text::LostFromStart,
            }
        })
    }

    fn score(&self) -> Score {
        let Score { wins, draws, losses } = self.earlier_score;
        let now = |value| u64::from(self.round.result() == Some(value));
        Score {
            wins: wins + now(Value::Win),
            draws: draws + now(Value::Draw),
            losses: losses + now(Value::Loss),
        }
    }

    pub(super) fn score_text(&self) -> Text {
        let Score { wins, draws, losses } = self.score();
        Text::Score { person: wins, computer: losses, draws: G::HAS_DRAWS.then_some(draws) }
    }
}
