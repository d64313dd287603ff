//! Notices a program that is seeded by the clock, as it is by `srand(time(NULL))`.

use std::collections::BTreeMap;

use super::rounds::Exploration;
use crate::core::dice::hash;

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
