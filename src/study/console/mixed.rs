//! Whether a program's errors gather in whole games, as they do in a mode that is not announced.

use std::collections::BTreeMap;

use crate::dice::hash;
use crate::game::{Game, Record, Seat, Solver, Value};

/// For each of the program's moves from a won position: that position's code, and whether the move
/// threw the win away.
pub(super) type Errors = Vec<(u64, bool)>;

pub(super) fn errors_in<G: Game>(game: &Record<G>, seat: Seat, solver: &mut Solver<G>) -> Errors {
    let mut errors = Errors::new();
    for turn in game.turns().filter(|turn| turn.seat == seat) {
        if let Some(next) = G::play(turn.position, turn.chosen)
            && solver.value(turn.position) == Value::Win
        {
            errors.push((G::code(turn.position), solver.value(next) == Value::Win));
        }
    }
    errors
}

/// By how many standard deviations two moves of one game err together more than chance would have
/// it. Each group holds games that may share their random draws.
///
/// A move is compared with what the other groups did in the same position. So the score stays near 0
/// for a program that errs at fixed positions, or at random move by move.
pub(super) fn gathering(groups: &[Vec<Errors>]) -> f64 {
    let overall = errors_and_moves(groups.iter().flatten());
    let (mut sum, mut squares) = (0.0, 0.0);
    for group in groups {
        let own = errors_and_moves(group.iter());
        let mut together = 0.0;
        for game in group {
            let mut earlier = 0.0;
            for (position, erred) in game {
                let errors = overall[position].0 - own[position].0;
                let moves = overall[position].1 - own[position].1;
                if moves > 0.0 {
                    let surprise = f64::from(*erred) - errors / moves;
                    together += earlier * surprise;
                    earlier += surprise;
                }
            }
        }
        together /= group.len() as f64;
        sum += together;
        squares += together * together;
    }
    if squares == 0.0 { 0.0 } else { sum / squares.sqrt() }
}

fn errors_and_moves<'a>(games: impl Iterator<Item = &'a Errors>) -> BTreeMap<u64, (f64, f64)> {
    let mut counts: BTreeMap<u64, (f64, f64)> = BTreeMap::new();
    for &(position, erred) in games.flatten() {
        let (errors, moves) = counts.entry(position).or_default();
        *errors += f64::from(erred);
        *moves += 1.0;
    }
    counts
}

/// Whether the program draws alike in games that begin in the same second, as it does after
/// `srand(time(NULL))`. Each game comes with its second and the program's seat.
pub(super) fn is_seeded_by_clock<'a, G: Game>(
    games: impl Iterator<Item = (u64, Seat, &'a Record<G>)>,
) -> bool {
    // What last followed each history, and when.
    let mut latest: BTreeMap<u64, (u64, u64)> = BTreeMap::new();
    // How many comparisons were made, and how many differed.
    let (mut within_a_second, mut across_seconds) = ((0, 0), (0, 0));
    let mut compare = |history: u64, second: u64, drawn: u64| {
        if let Some((then, drawn_then)) = latest.insert(history, (second, drawn)) {
            let counts = if then == second { &mut within_a_second } else { &mut across_seconds };
            *counts = (counts.0 + 1, counts.1 + u64::from(drawn != drawn_then));
        }
    };
    for (second, seat, game) in games {
        let mut history = hash([G::code(game.start()), seat as u64]);
        compare(0, second, history);
        for turn in game.turns() {
            let chosen = turn.chosen.number().into();
            if turn.seat == seat {
                compare(history, second, chosen);
            }
            history = hash([history, chosen]);
        }
    }
    let share = |(all, differing): (u64, u64)| differing as f64 / all.max(1) as f64;
    across_seconds.1 >= 2
        && within_a_second.0 >= 10
        && 3.0 * share(within_a_second) < share(across_seconds)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 200 games of four moves each. `errs` is given the game, the heap, and a fair coin.
    fn score(errs: impl Fn(u64, u64, bool) -> bool) -> f64 {
        let game = |game: u64| {
            let heaps = (0..4).map(|turn| 10 * turn + hash([game, turn]) % 10);
            vec![heaps.map(|heap| (heap, errs(game, heap, hash([heap, game]) & 8 == 0))).collect()]
        };
        gathering(&(0..200).map(game).collect::<Vec<_>>())
    }

    #[test]
    fn only_errors_that_come_in_whole_games_gather() {
        assert!(score(|game, _, _| game % 2 == 0) > 10.0);
        assert!(score(|_, _, coin| coin).abs() < 3.0);
        assert_eq!(score(|_, heap, _| heap % 3 == 0), 0.0);
    }
}
