//! The engine for a matchup that is too large to compile.
//!
//! It asks the strategies for every move, as the [plain](super::plain) engine does, but plays a
//! few blocks side by side. Each move of a game must wait for the one before, and meanwhile the
//! CPU can work on the other games.

use super::progress::Progress;
use super::tally::Tally;
use crate::dice::{BLOCK, scale};
use crate::error::Error;
use crate::game::{Game, Move, Outcome, Seat};
use crate::strategy::Matchup;

/// How many blocks are played side by side. One AVX2 instruction makes a word for each.
pub(super) const LANES: usize = 8;

/// One block, in the middle of one of its games.
struct Lane<G: Game> {
    position: G::Position,
    seat: Seat,
    games_left: u64,
}

/// Plays up to `LANES × BLOCK` games, from the start of `first_block` on.
#[inline(always)]
pub(super) fn play<G: Game>(
    matchup: &Matchup<G>,
    seed: u64,
    first_block: u64,
    games: u64,
    progress: &mut Progress,
) -> Result<Tally, Error> {
    let starts = matchup.starts().positions();
    let mut dice = matchup.starts().stream(seed).lanes::<LANES>(first_block);
    let mut lanes: [Lane<G>; LANES] = std::array::from_fn(|lane| {
        // A single start is no real choice, and uses no word.
        let start = if starts.len() == 1 { 0 } else { scale(dice.word(lane), starts.len() as u32) };
        let games_left = games.saturating_sub(lane as u64 * BLOCK).min(BLOCK);
        Lane { position: starts[start as usize], seat: Seat::First, games_left }
    });
    let is_random = Seat::BOTH.map(|seat| matchup.is_random(seat));

    let mut tally = Tally::default();
    while tally.games() < games {
        let mut words = [0; LANES];
        for (lane, word) in words.iter_mut().enumerate() {
            *word = dice.word(lane);
        }
        for (lane, &word) in lanes.iter_mut().zip(&words) {
            // Each lane plays on until it has used its word, on a move or on its next start.
            let mut is_word_used = false;
            while !is_word_used && lane.games_left > 0 {
                if let Some(value) = G::ended(lane.position) {
                    tally.add_game(Outcome::of(lane.seat, value));
                    lane.begin_next_game(starts, word);
                    is_word_used = starts.len() > 1;
                    continue;
                }
                let legal = G::legal(lane.position);
                if is_random[lane.seat as usize] && legal.len() > 1 {
                    lane.play(legal.nth(scale(word, legal.len())));
                    break;
                }
                is_word_used = lane.ask(matchup, word)?;
                progress.step(|| tally.games())?;
            }
        }
        progress.step(|| tally.games())?;
    }
    Ok(tally)
}

impl<G: Game> Lane<G> {
    /// Inlined, its sums would be worked out at every move.
    #[inline(never)]
    fn begin_next_game(&mut self, starts: &[G::Position], word: u32) {
        self.position = starts[scale(word, starts.len() as u32) as usize];
        self.seat = Seat::First;
        self.games_left -= 1;
    }

    #[inline(always)]
    fn play(&mut self, chosen: Move) {
        self.position = G::play_unchecked(self.position, chosen);
        self.seat = self.seat.other();
    }

    /// Plays a move of the strategy whose turn it is, and says whether that used the word.
    #[inline(always)]
    fn ask(&mut self, matchup: &Matchup<G>, word: u32) -> Result<bool, Error> {
        let (seat, position) = (self.seat, self.position);
        let choice = matchup.choose(seat, position);
        if choice.len() == 0 {
            return Err(Error::NoMove { seat, position: position.to_string() });
        }
        let attempt = choice.picked_by(word);
        if !G::legal(position).contains(attempt) {
            return Err(Error::IllegalMove { seat, position: position.to_string(), attempt });
        }
        self.play(attempt);
        Ok(choice.len() > 1)
    }
}

/// [`play`], compiled a second time for AVX2 and chosen for the CPU at run time.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn play_fastest<G: Game>(
    matchup: &Matchup<'_, G>,
    seed: u64,
    first_block: u64,
    games: u64,
    progress: &mut Progress<'_>,
) -> Result<Tally, Error> {
    play(matchup, seed, first_block, games, progress)
}
