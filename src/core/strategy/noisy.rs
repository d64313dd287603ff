//! A strategy that sometimes plays at random.

use std::sync::Arc;

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use super::choice::Choice;
use super::interface::Strategy;
use super::span::{Span, add_spans};
use super::weights::Weights;
use crate::core::game::{Game, Habit};

/// With an exact chance it plays any legal move, each as likely; otherwise it plays as the player
/// inside. The random move may happen to be the one that the player would have made.
///
/// Around a [`Strategy`] it is a strategy, with exact weights. Their cost does not grow with the
/// number of legal moves. Around an [`Agent`](crate::Agent) it is an agent.
///
/// It hides no fault of a strategy, unless the chance is 1: an illegal move keeps its share of the
/// weight, and where the strategy has no move, neither has this.
///
/// ```
/// use nimtris::{Heap, Matchup, Noisy, Outcome, Smart, Starts, odds};
///
/// // One move in twenty is random. From heap 4, half of those are the losing move.
/// let careless = Noisy::new(Smart, 1, 20).unwrap();
/// let starts = Starts::one(Heap::new(4).unwrap());
/// let odds = odds(&Matchup::new(&careless, &Smart, &starts))?;
/// assert_eq!(odds.chance(Outcome::SecondWins).fraction().unwrap().to_string(), "1/40");
/// # Ok::<(), nimtris::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Noisy<P> {
    pub(crate) inner: P,
    /// A random move and the inner player's move are as likely as these two weights say.
    pub(crate) noise_weight: u64,
    pub(crate) inner_weight: u64,
}

impl<P> Noisy<P> {
    /// The chance of a random move is `numerator / denominator`. It gives `None` unless that is a
    /// number from 0 to 1.
    ///
    /// ```
    /// use nimtris::{Noisy, Smart};
    ///
    /// assert!(Noisy::new(Smart, 5, 100).is_some());
    /// assert!(Noisy::new(Smart, 5, 1).is_none());
    /// ```
    pub fn new(inner: P, numerator: u64, denominator: u64) -> Option<Self> {
        if denominator == 0 || numerator > denominator {
            return None;
        }
        // Small numbers make for quick arithmetic.
        let common_factor = numerator.gcd(denominator);
        let noise_weight = numerator / common_factor;
        let inner_weight = (denominator - numerator) / common_factor;
        Some(Self { inner, noise_weight, inner_weight })
    }
}

impl<G: Game, S: Strategy<G>> Strategy<G> for Noisy<S> {
    fn choose(&self, position: G::Position) -> Choice<'_> {
        let legal = G::legal(position);
        if self.inner_weight == 0 {
            return Choice::Uniform(legal);
        }
        let choice = self.inner.choose(position);
        if self.noise_weight == 0 || choice.len() == 0 {
            return choice;
        }
        // Noise changes nothing for a player that is random already.
        if let Choice::Uniform(moves) = choice
            && moves.len() == legal.len()
            && moves.is_within(legal)
        {
            return choice;
        }

        // Each part is scaled by the other's total, so that only our two weights set their shares.
        let inner_total = match choice.uneven() {
            Some(weights) => weights.total().clone(),
            None => UBig::from(choice.len()),
        };
        let noise = Span::covering(legal, inner_total * self.noise_weight);
        let scale = UBig::from(legal.len()) * self.inner_weight;
        let mut intended = choice.spans();
        for span in &mut intended {
            span.weight *= &scale;
        }
        Choice::Computed(Arc::new(Weights::from_spans(add_spans(noise, intended))))
    }

    fn habit(&self) -> Habit {
        if self.inner.habit() == Habit::Unknown { Habit::Unknown } else { Habit::Legal }
    }
}
