//! The engine for two random players in a game that is too large to compile.
//!
//! It applies the rules at every move, as the [plain](super::plain) engine does, but plays several
//! blocks side by side. Each move of a game must wait for the one before, and meanwhile the CPU can
//! work on the other games. Other strategies gain nothing from that, since mixing games makes their
//! branches harder to predict.

use super::progress::Progress;
use super::tally::Tally;
use crate::core::dice::{BLOCK, scale};
use crate::core::error::Error;
use crate::core::game::{Game, Move, Outcome, Seat, Starts};

/// The most blocks that are played side by side. Their words are made together, in vectors.
pub(super) const LANES: usize = 16;

/// One block, in the middle of one of its games.
struct Lane<G: Game> {
    position: G::Position,
    seat: Seat,
    games_left: u64,
}

/// Plays up to `LANES × BLOCK` games, from the start of `first_block` on.
#[inline(always)]
pub(super) fn play<G: Game>(
    starts: &Starts<G>,
    seed: u64,
    first_block: u64,
    games: u64,
    progress: &mut Progress,
) -> Result<Tally, Error> {
    let mut dice = starts.stream(seed).lanes::<LANES>(first_block);
    let starts = starts.positions();
    let mut lanes = Vec::new();
    for block in 0..games.div_ceil(BLOCK) {
        // A single start is no real choice, and uses no word.
        let word = if starts.len() == 1 { 0 } else { dice.word(block as usize) };
        let games_left = BLOCK.min(games - block * BLOCK);
        lanes.push(Lane::<G>::beginning(starts, word, games_left));
    }

    let mut tally = Tally::default();
    while tally.games() < games {
        let mut words = [0; LANES];
        for (index, word) in words.iter_mut().enumerate() {
            *word = dice.word(index);
        }
        // The usual step has a loop of its own, which calls nothing and so stays in registers.
        let mut waiting = 0u32;
        for (index, lane) in lanes.iter_mut().enumerate() {
            if !lane.try_real_choice(words[index]) {
                waiting |= 1 << index;
            }
        }
        while waiting != 0 {
            let index = waiting.trailing_zeros() as usize;
            lanes[index].play_until_used(words[index], starts, &mut tally, progress)?;
            // Clears the lowest bit that is set.
            waiting &= waiting - 1;
        }
        progress.step(|| tally.games())?;
    }
    Ok(tally)
}

impl<G: Game> Lane<G> {
    #[inline(always)]
    fn beginning(starts: &[G::Position], word: u32, games_left: u64) -> Self {
        let position = starts[scale(word, starts.len() as u32) as usize];
        Self { position, seat: Seat::First, games_left }
    }

    /// Makes a move, if there are several to choose from.
    #[inline(always)]
    fn try_real_choice(&mut self, word: u32) -> bool {
        if G::ended(self.position).is_some() {
            return false;
        }
        let legal = G::legal(self.position);
        if legal.len() < 2 {
            return false;
        }
        self.play(legal.nth(scale(word, legal.len())));
        true
    }

    /// Plays on until the word is used, on a move or on the next game's start. A lane that has
    /// finished stays at the end of its last game.
    #[inline(always)]
    fn play_until_used(
        &mut self,
        word: u32,
        starts: &[G::Position],
        tally: &mut Tally,
        progress: &mut Progress,
    ) -> Result<(), Error> {
        let mut is_used = false;
        while !is_used && self.games_left > 0 {
            if let Some(value) = G::ended(self.position) {
                tally.add_game(Outcome::of(self.seat, value));
                self.games_left -= 1;
                if self.games_left > 0 {
                    *self = Self::beginning(starts, word, self.games_left);
                    is_used = starts.len() > 1;
                }
                continue;
            }
            let legal = G::legal(self.position);
            if legal.is_empty() {
                let position = self.position.to_string();
                return Err(Error::NoMove { seat: self.seat, position });
            }
            self.play(legal.nth(scale(word, legal.len())));
            is_used = legal.len() > 1;
            progress.step(|| tally.games())?;
        }
        Ok(())
    }

    #[inline(always)]
    fn play(&mut self, chosen: Move) {
        self.position = G::play_unchecked(self.position, chosen);
        self.seat = self.seat.other();
    }
}

/// [`play`], compiled a second time for AVX2 and chosen for the CPU at run time.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn play_fastest<G: Game>(
    starts: &Starts<G>,
    seed: u64,
    first_block: u64,
    games: u64,
    progress: &mut Progress<'_>,
) -> Result<Tally, Error> {
    play(starts, seed, first_block, games, progress)
}
