//! The engine for a matchup that is too large to compile.
//!
//! It asks the strategies for every move, as the [plain](super::plain) engine does, but plays a
//! few blocks side by side. Each move of a game must wait for the one before, and meanwhile the
//! CPU can work on the other games.

use super::plain::draw;
use super::progress::Progress;
use super::tally::Tally;
use crate::dice::{BLOCK, Dice};
use crate::error::Error;
use crate::game::{Game, Move, Outcome, Seat};
use crate::strategy::Matchup;

/// How many blocks are played side by side.
pub(super) const LANES: u64 = 4;

/// One block, in the middle of one of its games.
struct Lane<G: Game> {
    dice: Dice,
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
    let starts = matchup.starts();
    let mut lanes: Vec<Lane<G>> = Vec::new();
    for block in 0..games.div_ceil(BLOCK) {
        let mut dice = starts.stream(seed).dice(first_block + block);
        let (position, games_left) = (starts.draw(&mut dice), BLOCK.min(games - block * BLOCK));
        lanes.push(Lane { dice, position, seat: Seat::First, games_left });
    }
    let is_random = Seat::BOTH.map(|seat| matchup.is_random(seat));

    let mut tally = Tally::default();
    while !lanes.is_empty() {
        let mut has_idle_lane = false;
        for lane in &mut lanes {
            if let Some(value) = G::ended(lane.position) {
                tally.add_game(Outcome::of(lane.seat, value));
                (lane.position, lane.seat) = (starts.draw(&mut lane.dice), Seat::First);
                lane.games_left -= 1;
                has_idle_lane |= lane.games_left == 0;
                continue;
            }
            let legal = G::legal(lane.position);
            let chosen = if is_random[lane.seat as usize] && !legal.is_empty() {
                legal.nth(lane.dice.index(legal.len()))
            } else {
                ask(matchup, lane)?
            };
            lane.position = G::play_unchecked(lane.position, chosen);
            lane.seat = lane.seat.other();
        }
        if has_idle_lane {
            lanes.retain(|lane| lane.games_left > 0);
        }
        progress.step(|| tally.games())?;
    }
    Ok(tally)
}

/// Draws a move from the strategy whose turn it is, and checks that it is legal.
#[inline(always)]
fn ask<G: Game>(matchup: &Matchup<G>, lane: &mut Lane<G>) -> Result<Move, Error> {
    let (seat, position) = (lane.seat, lane.position);
    let attempt = draw(matchup.choose(seat, position), &mut lane.dice, seat, position)?;
    if !G::legal(position).contains(attempt) {
        return Err(Error::IllegalMove { seat, position: position.to_string(), attempt });
    }
    Ok(attempt)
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
