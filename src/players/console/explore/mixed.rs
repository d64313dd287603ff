//! Whether a program's errors gather in whole games, as they do in a mode that is not announced, and
//! whether it is seeded by the clock, as by `srand(time(NULL))`, so that games share their draws.

use std::collections::{BTreeMap, BTreeSet};

use super::ledger::Played;
use super::rounds::Exploration;
use crate::core::any_game::AnyGame;
use crate::core::dice::hash;
use crate::core::game::{Move, Record, Seat, Solver, Value};
use crate::players::console::End;

/// The [`score`] from which errors count as gathered, and below which as scattered.
const GATHERED: f64 = 4.0;
const SCATTERED: f64 = 1.5;

/// It takes at least the one number of games to call errors scattered, and at most the other.
const FEWEST_GAMES: usize = 120;
const MOST_GAMES: usize = 1_000;
/// The same in seconds, for a program that is seeded by the clock and so has one mode a second.
const SECONDS: usize = 50;
/// So many draws must have come again, before a program is taken to have no seed.
const FEWEST_REPEATS: usize = 10;

/// How far the errors of one mode's games gather.
pub(super) struct Gathering {
    score: f64,
    has_enough_games: bool,
}

impl Gathering {
    pub fn is_mixed(&self) -> bool {
        self.score >= GATHERED
    }

    /// The score is looked at many times, so it must be well past the mark to end the games.
    pub fn is_decided(&self) -> bool {
        self.has_enough_games || self.score >= GATHERED + 1.0
    }
}

impl Exploration<'_> {
    pub(super) fn gathering(&self, mode: &Option<String>) -> Gathering {
        let (mut solver, by_clock) = (Solver::new(), self.is_seeded_by_clock());
        let mut groups: BTreeMap<u64, Vec<Errors>> = BTreeMap::new();
        for (index, (transcript, game)) in self.games().enumerate() {
            let is_in_mode = game.row.as_ref().is_some_and(|name| name.mode == *mode);
            if is_in_mode && !matches!(game.read.end, End::Unread(_)) {
                let group = if by_clock { transcript.second } else { index as u64 };
                let errors = errors_in(&game.record, game.read.seat, &mut solver);
                groups.entry(group).or_default().push(errors);
            }
        }
        let groups = Vec::from_iter(groups.into_values());
        let score = score(&groups);
        let enough = if by_clock {
            SECONDS
        } else if score < SCATTERED {
            FEWEST_GAMES
        } else {
            MOST_GAMES
        };
        Gathering { score, has_enough_games: groups.len() >= enough }
    }
}

/// For each of the program's moves from a won position: that position's code, and whether the move
/// threw the win away.
type Errors = Vec<(u64, bool)>;

fn errors_in(game: &Record<AnyGame>, seat: Seat, solver: &mut Solver<AnyGame>) -> Errors {
    let mut errors = Errors::new();
    for turn in game.turns().filter(|turn| turn.seat == seat) {
        if let Some(next) = turn.position.play(turn.chosen)
            && solver.value(turn.position) == Value::Win
        {
            errors.push((turn.position.code(), solver.value(next) == Value::Win));
        }
    }
    errors
}

/// By how many standard deviations two moves of one game err together more than chance would have
/// it. Each group holds games that may share their random draws.
///
/// A move is compared with what the other groups did in the same position. So the score stays near 0
/// for a program that errs at fixed positions, or at random move by move.
fn score(groups: &[Vec<Errors>]) -> f64 {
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

/// Compares what the program drew with what it had last drawn after the same history.
#[derive(Default)]
struct Draws {
    /// For each history, the second in which it was last seen, and what followed it then.
    latest: BTreeMap<u64, (u64, u64)>,
    within_a_second: Comparisons,
    across_seconds: Comparisons,
}

#[derive(Default)]
struct Comparisons {
    made: u32,
    differing: u32,
}

impl Comparisons {
    fn share_differing(&self) -> f64 {
        f64::from(self.differing) / f64::from(self.made.max(1))
    }
}

impl Draws {
    fn add(&mut self, history: u64, second: u64, drawn: u64) {
        if let Some((then, drawn_then)) = self.latest.insert(history, (second, drawn)) {
            let comparisons =
                if then == second { &mut self.within_a_second } else { &mut self.across_seconds };
            comparisons.made += 1;
            comparisons.differing += u32::from(drawn != drawn_then);
        }
    }

    fn change_with_the_clock(&self) -> bool {
        self.across_seconds.differing >= 2
            && self.within_a_second.made >= 10
            && 3.0 * self.within_a_second.share_differing() < self.across_seconds.share_differing()
    }
}

/// Whether these games of Nim show a generator with no seed: the program's moves vary at some heaps, but
/// never after the same moves.
pub(super) fn has_no_seed<'a>(games: impl Iterator<Item = &'a Played> + Clone) -> bool {
    let mut by_heap: BTreeMap<u64, BTreeSet<Move>> = BTreeMap::new();
    let mut by_history: BTreeMap<u64, (u64, Vec<Move>)> = BTreeMap::new();
    let starts = BTreeSet::from_iter(games.clone().map(|game| game.record.start().code()));
    for game in games.filter(|game| game.record.start().counts_down()) {
        let mut history = hash([game.read.seat as u64]);
        for turn in game.record.turns() {
            if turn.seat == game.read.seat {
                let heap = turn.position.code();
                by_heap.entry(heap).or_default().insert(turn.chosen);
                by_history.entry(history).or_insert((heap, Vec::new())).1.push(turn.chosen);
            }
            history = hash([history, turn.chosen.number().into()]);
        }
    }
    let mut repeats = 0;
    for (_, moves) in by_history.values().filter(|(heap, _)| by_heap[heap].len() > 1) {
        if moves.iter().any(|chosen| *chosen != moves[0]) {
            return false;
        }
        repeats += moves.len() - 1;
    }
    starts.len() == 1 && repeats >= FEWEST_REPEATS
}

impl Exploration<'_> {
    /// Whether games that began in the same second are much more alike than others.
    pub(super) fn is_seeded_by_clock(&self) -> bool {
        let (mut starts, mut moves) = (Draws::default(), Draws::default());
        for (transcript, game) in self.games() {
            let mut history = hash([game.record.start().code(), game.read.seat as u64]);
            starts.add(0, transcript.second, history);
            for turn in game.record.turns() {
                let chosen = turn.chosen.number().into();
                if turn.seat == game.read.seat {
                    moves.add(history, transcript.second, chosen);
                }
                history = hash([history, chosen]);
            }
        }
        starts.change_with_the_clock() || moves.change_with_the_clock()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::dice::hash;

    /// 200 games of four moves each. `errs` is given the game, the heap, and a fair coin.
    fn score_if(errs: impl Fn(u64, u64, bool) -> bool) -> f64 {
        let game = |game: u64| {
            let heaps = (0..4).map(|turn| 10 * turn + hash([game, turn]) % 10);
            vec![heaps.map(|heap| (heap, errs(game, heap, hash([heap, game]) & 8 == 0))).collect()]
        };
        score(&(0..200).map(game).collect::<Vec<_>>())
    }

    #[test]
    fn only_errors_that_come_in_whole_games_gather() {
        assert!(score_if(|game, _, _| game % 2 == 0) > 10.0);
        assert!(score_if(|_, _, coin| coin).abs() < 3.0);
        assert_eq!(score_if(|_, heap, _| heap % 3 == 0), 0.0);
    }
}
