//! A best-move rate from answers that are already at hand.

use crate::core::any_game::Position;
use crate::core::game::Move;
use crate::core::strategy::{Choice, Weights};
use crate::grade::score::Rate;
use crate::study::bench::TestPosition;

#[derive(Default)]
pub(super) struct RateSum {
    /// Each move that was seen, with its position.
    pub moves: Vec<(Position, Move)>,
    positions: u32,
    chances: f64,
    /// The sum of 1/n over the positions, where each had n answers.
    inverse_answers: f64,
}

impl RateSum {
    /// A position in which the player's chances are known.
    pub fn add_choice(&mut self, test: &TestPosition, choice: &Choice) {
        self.positions += 1;
        self.moves.extend(choice.clone().moves().map(|chosen| (test.position, chosen)));
        self.chances += test.chance_of_a_best_move(choice);
    }

    /// A position in which it gave each of these moves so many times.
    pub fn add_answers(&mut self, test: &TestPosition, answers: &[(Move, u64)]) {
        self.add_choice(test, &Choice::Weighted(&Weights::new(answers.iter().copied())));
        self.inverse_answers += 1.0 / answers.iter().map(|(_, times)| times).sum::<u64>() as f64;
    }

    /// A position in which it crashed or hung.
    pub fn add_failure(&mut self) {
        self.positions += 1;
    }

    /// The error is an upper bound: it takes the player to be equally unsure in every position.
    pub fn rate(&self, is_random: bool) -> Option<Rate> {
        if self.positions == 0 {
            return None;
        }
        let positions = f64::from(self.positions);
        let rate = self.chances / positions;
        let variance = if is_random { rate * (1.0 - rate) * self.inverse_answers } else { 0.0 };
        Some(Rate { rate, standard_error: variance.max(0.0).sqrt() / positions })
    }
}
