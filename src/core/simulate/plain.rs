//! The engine that anybody can read. It defines the games that every other engine must play.

use super::progress::Progress;
use super::tally::Tally;
use crate::core::dice::{BLOCK, Dice, Stream};
use crate::core::error::Error;
use crate::core::game::{Game, Move, Outcome, Record, Seat};
use crate::core::strategy::{Choice, Matchup};

/// Plays one game, getting each move from `choose`.
#[inline]
fn play<G: Game>(
    start: G::Position,
    mut choose: impl FnMut(Seat, G::Position) -> Result<Move, Error>,
) -> Result<Outcome, Error> {
    let (mut position, mut seat) = (start, Seat::First);
    loop {
        if let Some(value) = G::ended(position) {
            return Ok(Outcome::of(seat, value));
        }
        let attempt = choose(seat, position)?;
        if !G::legal(position).contains(attempt) {
            let position = position.to_string();
            return Err(Error::IllegalMove { seat, position, attempt });
        }
        (position, seat) = (G::play_unchecked(position, attempt), seat.other());
    }
}

/// Rolls the dice for one move of a strategy.
#[inline(always)]
pub(crate) fn draw(
    choice: Choice,
    dice: &mut Dice,
    seat: Seat,
    position: impl ToString,
) -> Result<Move, Error> {
    match choice.draw(dice) {
        Some(chosen) => Ok(chosen),
        None => Err(Error::NoMove { seat, position: position.to_string() }),
    }
}

/// The games of a run, one after another.
pub(crate) struct Games<'a, G: Game> {
    matchup: Matchup<'a, G>,
    stream: Stream,
    dice: Dice,
    played: u64,
}

impl<'a, G: Game> Games<'a, G> {
    /// The games from the first of a block on.
    pub fn from_block(matchup: &Matchup<'a, G>, seed: u64, block: u64) -> Self {
        let stream = matchup.starts().stream(seed);
        Self { matchup: *matchup, stream, dice: stream.dice(block), played: block * BLOCK }
    }

    /// The games after the first `skipped`, of which only those of the last block are played.
    pub fn skipping(matchup: &Matchup<'a, G>, seed: u64, skipped: u64) -> Result<Self, Error> {
        let mut games = Self::from_block(matchup, seed, skipped / BLOCK);
        for _ in 0..skipped % BLOCK {
            games.play_next(|_| Ok(()))?;
        }
        Ok(games)
    }

    /// Plays the next games and counts their outcomes.
    pub(super) fn tally(&mut self, games: u64, progress: &mut Progress) -> Result<Tally, Error> {
        let mut tally = Tally::default();
        for played in 0..games {
            let (_, outcome) = self.play_next(|_| progress.step(|| played))?;
            tally.add_game(outcome);
        }
        Ok(tally)
    }

    /// Plays the next game and writes it down.
    pub fn record(&mut self) -> Result<Record<G>, Error> {
        let mut moves = Vec::new();
        let (start, _) = self.play_next(|chosen| {
            moves.push(chosen);
            Ok(())
        })?;
        Ok(Record::new(start, moves))
    }

    #[inline]
    fn play_next(
        &mut self,
        mut on_move: impl FnMut(Move) -> Result<(), Error>,
    ) -> Result<(G::Position, Outcome), Error> {
        let start = self.matchup.starts().draw(&mut self.dice);
        let outcome = play::<G>(start, |seat, position| {
            let choice = self.matchup.choose(seat, position);
            let chosen = draw(choice, &mut self.dice, seat, position)?;
            on_move(chosen)?;
            Ok(chosen)
        })?;
        self.played += 1;
        if self.played.is_multiple_of(BLOCK) {
            self.dice = self.stream.dice(self.played / BLOCK);
        }
        Ok((start, outcome))
    }
}
