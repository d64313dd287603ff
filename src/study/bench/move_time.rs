//! How long a player takes to find a move.

use std::hint::black_box;
use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;

use super::median::Median;
use crate::core::any_game::{AnyGame, Position};
use crate::core::strategy::Strategy;
use crate::players::PlayerError;

const WARM_UP: Duration = Duration::from_millis(100);
const TIMING: Duration = Duration::from_millis(300);
const FINDING_THE_SLOWEST: Duration = Duration::from_millis(100);

const MOST_BATCHES: usize = 21;
/// Long enough that reading the clock costs nothing beside it.
const SHORTEST_BATCH: Duration = Duration::from_millis(10);
/// Fewer batches give no interval.
const FEWEST_BATCHES: usize = 6;
/// Positions differ so much in cost that the median of small batches falls below the mean.
const MOVES_IN_A_BATCH: usize = 20;
/// A fast strategy is asked about one position again and again, for this many nanoseconds.
const NS_PER_POSITION: f64 = 1_000.0;

pub(crate) struct MoveTime {
    /// Of the batches' mean times for a move, in nanoseconds.
    pub median: Median,
    pub moves: u64,
    pub batches: u64,
    pub slowest_ns: f64,
    pub slowest_position: Position,
}

/// Times a strategy whose moves may be quicker than reading the clock.
pub(super) fn time_in_batches(
    strategy: &dyn Strategy<AnyGame>,
    positions: &[Position],
) -> MoveTime {
    // Each batch goes on where the one before stopped.
    let mut next = 0;
    let mut time_batch = |moves: usize| {
        let start = Instant::now();
        let mut left = moves;
        while left > 0 {
            let part = &positions[next..positions.len().min(next + left)];
            for &position in part {
                black_box(strategy.choose(black_box(position)));
            }
            left -= part.len();
            next = (next + part.len()) % positions.len();
        }
        start.elapsed()
    };

    // Finding a batch's size is the warm-up. Each size is tried twice, in case of an interruption.
    let mut size = 1;
    while time_batch(size).min(time_batch(size)) < SHORTEST_BATCH {
        size *= 2;
    }
    let deadline = Instant::now() + TIMING;
    let mut means = Vec::new();
    while means.is_empty() || (means.len() < MOST_BATCHES && Instant::now() < deadline) {
        means.push(nanoseconds(time_batch(size)) / size as f64);
    }

    let batches = means.len() as u64;
    let median = Median::of(means);
    let repeats = (NS_PER_POSITION / median.value).ceil() as u32;
    let (slowest_position, slowest_ns) = slowest_by_repeating(strategy, positions, repeats);
    MoveTime { median, moves: batches * size as u64, batches, slowest_ns, slowest_position }
}

fn slowest_by_repeating(
    strategy: &dyn Strategy<AnyGame>,
    positions: &[Position],
    repeats: u32,
) -> (Position, f64) {
    let time = |position: Position| {
        let start = Instant::now();
        for _ in 0..repeats {
            black_box(strategy.choose(black_box(position)));
        }
        nanoseconds(start.elapsed()) / f64::from(repeats)
    };
    let deadline = Instant::now() + FINDING_THE_SLOWEST;
    let mut seen = FxHashSet::default();
    let (mut slowest_position, mut slowest_ns) = (positions[0], 0.0);
    for &position in positions {
        if !seen.insert(position.code()) {
            continue;
        }
        // An interruption can only add time, so the least of a few tries is the truest.
        let ns = time(position).min(time(position)).min(time(position));
        if ns > slowest_ns {
            (slowest_position, slowest_ns) = (position, ns);
        }
        if Instant::now() >= deadline {
            break;
        }
    }
    (slowest_position, slowest_ns)
}

/// Times a search or a bot. `time_move` gives the time of one move, from a position and a seed.
///
/// The second result is what the warm-up took beyond the same moves later, if the player became
/// much faster at them, as a bot does that remembers its answers.
pub(super) fn time_one_by_one(
    positions: &[Position],
    time_move: impl Fn(Position, u32) -> Result<Duration, PlayerError>,
) -> Result<(MoveTime, Duration), PlayerError> {
    let position_of = |number: usize| positions[number % positions.len()];
    let time_nth = |number: usize| time_move(position_of(number), number as u32);
    let time_moves_for = |span: Duration| {
        let deadline = Instant::now() + span;
        let mut times = Vec::new();
        while times.is_empty() || Instant::now() < deadline {
            times.push(time_nth(times.len())?);
        }
        Ok::<_, PlayerError>(times)
    };

    let warm_up = time_moves_for(WARM_UP)?;
    // A player this slow has no moves to spare.
    let is_very_slow = warm_up.iter().sum::<Duration>() > WARM_UP + TIMING;
    let times = if is_very_slow { warm_up.clone() } else { time_moves_for(TIMING)? };

    let (slowest, slowest_time) = confirm_slowest(&times, time_nth)?;
    let means = batch_means(&times);
    let move_time = MoveTime {
        moves: times.len() as u64,
        batches: means.len() as u64,
        median: Median::of(means),
        slowest_ns: nanoseconds(slowest_time),
        slowest_position: position_of(slowest),
    };
    Ok((move_time, saved_by_warming_up(&warm_up, &times)))
}

/// The number and the time of the slowest move. The slowest are timed again while there is time,
/// since some of them were only interrupted.
fn confirm_slowest(
    times: &[Duration],
    time_nth: impl Fn(usize) -> Result<Duration, PlayerError>,
) -> Result<(usize, Duration), PlayerError> {
    let mut slowest_first: Vec<usize> = (0..times.len()).collect();
    slowest_first.sort_by(|&a, &b| times[b].cmp(&times[a]));
    let deadline = Instant::now() + FINDING_THE_SLOWEST;
    let (mut slowest, mut slowest_time) = (0, Duration::ZERO);
    for number in slowest_first {
        let mut time = times[number];
        if time <= slowest_time {
            break;
        }
        if Instant::now() + time < deadline {
            time = time.min(time_nth(number)?);
        }
        if time > slowest_time {
            (slowest, slowest_time) = (number, time);
        }
    }
    Ok((slowest, slowest_time))
}

/// Cuts the moves into batches of nearly equal size, and gives each one's mean in nanoseconds.
fn batch_means(times: &[Duration]) -> Vec<f64> {
    let batches = if times.len() < 2 * FEWEST_BATCHES {
        1
    } else {
        (times.len() / MOVES_IN_A_BATCH).clamp(FEWEST_BATCHES, MOST_BATCHES)
    };
    let mut means = Vec::new();
    for index in 0..batches {
        let batch = &times[index * times.len() / batches..(index + 1) * times.len() / batches];
        means.push(nanoseconds(batch.iter().sum()) / batch.len() as f64);
    }
    means
}

/// Both lists begin with the same moves. Less than a doubling may be the machine's drift.
fn saved_by_warming_up(warm_up: &[Duration], later: &[Duration]) -> Duration {
    let moves = warm_up.len().min(later.len());
    let at_first: Duration = warm_up[..moves].iter().sum();
    let again: Duration = later[..moves].iter().sum();
    if at_first > 2 * again { at_first - again } else { Duration::ZERO }
}

fn nanoseconds(time: Duration) -> f64 {
    time.as_nanos() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_memo_saves_is_counted_and_drift_is_not() {
        let ms = Duration::from_millis;
        assert_eq!(saved_by_warming_up(&[ms(50), ms(40)], &[ms(1), ms(1), ms(30)]), ms(88));
        assert_eq!(saved_by_warming_up(&[ms(50), ms(40)], &[ms(40), ms(30)]), ms(0));
    }

    #[test]
    fn an_interrupted_move_is_not_the_slowest() {
        let true_times = [2, 1, 3].map(Duration::from_micros);
        let seen = [2, 900, 3].map(Duration::from_micros);
        assert_eq!(confirm_slowest(&seen, |number| Ok(true_times[number])), Ok((2, true_times[2])));
    }
}
