//! A decision's chances, as the mean of its successors'.

use std::array;

use super::reach::{Decision, Reach};
use crate::core::exact::mean::{even_mean, weighted_mean};
use crate::core::game::{Game, Place};

impl<G: Game> Reach<'_, G> {
    /// Takes `N` means at once, of the numbers in the next layer. An illegal move counts as 1.
    #[inline]
    pub(super) fn means<const N: usize>(
        &self,
        place: Place,
        decision: Decision,
        next: &[[f64; N]],
    ) -> [f64; N] {
        if !decision.is_even || decision.has_illegal_move {
            return self.means_of_any_choice(place, decision, next);
        }
        let successors = self.successors(place, decision);
        array::from_fn(|which| even_mean(successors.ranks().iter().map(|&rank| next[rank][which])))
    }

    fn means_of_any_choice<const N: usize>(
        &self,
        place: Place,
        decision: Decision,
        next: &[[f64; N]],
    ) -> [f64; N] {
        let (choice, legal) = (self.choice(place), G::legal(self.layers.position(place)));
        let successors = self.successors(place, decision);
        let mut ranks = successors.ranks().iter();
        let mut terms = Vec::with_capacity(choice.len() as usize);
        for chosen in choice.clone().moves() {
            let rank = if legal.contains(chosen) { ranks.next() } else { None };
            terms.push(rank.map_or([1.0; N], |&rank| next[rank]));
        }

        let column = |which: usize| terms.iter().map(move |term| term[which]);
        let Some(weights) = choice.uneven() else {
            return array::from_fn(|which| even_mean(column(which)));
        };
        let entries = weights.entries();
        let shares = entries.iter().map(|entry| entry.share);
        array::from_fn(|which| weighted_mean(column(which).zip(shares.clone())))
    }
}
