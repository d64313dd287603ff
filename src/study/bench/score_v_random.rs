//! A player's score against the random one, over both seats.

use std::time::{Duration, Instant};

use crate::core::agent::LiveGame;
use crate::core::any_game::AnyGame;
use crate::core::game::{Outcome, Seat, Starts};
use crate::core::simulate::Run;
use crate::kits::Kit;
use crate::players::{Pair, Player, PlayerError};
use crate::study::experiment::Experiment;

const MOST_GAMES_PER_SEAT: u64 = 10_000;

/// A win counts 1, and a draw a half.
#[derive(Clone, Copy)]
pub(crate) struct Score {
    pub mean: f64,
    /// How many games were played, half of them in each seat. An exact score has none.
    pub games: Option<u64>,
}

/// The exact score where it can be had. Else games are played for at most this time, and the result
/// is `None` if that is too short for one in each seat.
pub(super) fn score_v_random<'a>(
    kit: &'a dyn Kit,
    player: &'a Player<'a>,
    random: &'a Player<'a>,
    seed: u64,
    time: Duration,
) -> Result<Option<Score>, PlayerError> {
    let as_first = Pair { first: player, second: random };
    let as_second = Pair { first: random, second: player };
    as_first.check(kit.starts())?;
    as_second.check(kit.starts())?;
    if let Some(first) = exact_score(kit, as_first, Seat::First)
        && let Some(second) = exact_score(kit, as_second, Seat::Second)
    {
        return Ok(Some(Score { mean: (first + second) / 2.0, games: None }));
    }

    let deadline = Instant::now() + time;
    let (mut total, mut games) = (0.0, 0);
    for number in 1..=MOST_GAMES_PER_SEAT {
        let play = |pair| play_before(deadline, pair, kit.starts(), seed, number);
        let Some(first) = play(as_first)? else { break };
        let Some(second) = play(as_second)? else { break };
        total += points(first, Seat::First) + points(second, Seat::Second);
        games += 2;
    }
    if games == 0 {
        return Ok(None);
    }
    Ok(Some(Score { mean: total / games as f64, games: Some(games) }))
}

fn exact_score<'a>(kit: &'a dyn Kit, pair: Pair<'a>, seat: Seat) -> Option<f64> {
    let odds = Experiment { kit, pair, run: Run::new(0) }.exact()?;
    let expected_points = |outcome| odds.chance(outcome).rate() * points(outcome, seat);
    Some(Outcome::ALL.into_iter().map(expected_points).sum())
}

fn points(outcome: Outcome, seat: Seat) -> f64 {
    match (outcome, seat) {
        (Outcome::FirstWins, Seat::First) | (Outcome::SecondWins, Seat::Second) => 1.0,
        (Outcome::Draw, _) => 0.5,
        _ => 0.0,
    }
}

/// Plays one game, but gives up between two moves if the deadline has passed.
fn play_before(
    deadline: Instant,
    pair: Pair,
    starts: &Starts<AnyGame>,
    seed: u64,
    number: u64,
) -> Result<Option<Outcome>, PlayerError> {
    let mut game = LiveGame::new(starts, seed, number);
    loop {
        if let Some(value) = game.position().ended() {
            return Ok(Some(Outcome::of(game.seat(), value)));
        }
        if Instant::now() >= deadline {
            return Ok(None);
        }
        let contestant = pair.player(game.seat()).contestant();
        let chosen = game.choose(contestant).map_err(|error| pair.explain(error))?;
        game.play(chosen).map_err(|error| pair.explain(error))?;
    }
}
