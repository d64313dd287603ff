//! Who wins some piles of Nim, from their nim-values and with no search.
//!
//! If the last to move wins, piles are lost when the exclusive or of their values is 0. If the last to
//! move loses, the same holds unless no value is above 1, and then they are lost when it is 1.
//!
//! That second rule is true of any game in which a heap of value 0 that allows a move can be brought to
//! value 1. Bouton showed it for any amount, and Ferguson for sets of amounts. With up to half, the
//! heaps of value 0 are 3·2ᵏ − 1, and taking 2ᵏ leaves 2ᵏ⁺¹ − 1, which has value 1.

use super::heap_rules::HeapRules;
use super::last::Last;
use super::nim_values::NimValues;

#[derive(Clone, Debug)]
pub(crate) struct Theory {
    pub values: NimValues,
    pub last: Last,
}

impl Theory {
    /// For piles of up to `largest` marbles each.
    pub fn new(rules: HeapRules, largest: u32) -> Self {
        Self { values: NimValues::new(rules.take, largest), last: rules.last }
    }

    /// The exclusive or of the piles' values.
    pub fn nim_sum(&self, piles: impl Iterator<Item = u32>) -> u32 {
        piles.fold(0, |sum, pile| sum ^ self.values.of(pile))
    }

    /// The exclusive or at which these piles are lost for the player to move.
    pub fn losing_sum(&self, mut piles: impl Iterator<Item = u32>) -> u32 {
        u32::from(self.last == Last::Loses && piles.all(|pile| self.values.of(pile) <= 1))
    }

    pub fn is_lost(&self, piles: &[u32]) -> bool {
        self.nim_sum(piles.iter().copied()) == self.losing_sum(piles.iter().copied())
    }

    /// The moves that leave lost piles, in order: each a pile, counted from 0, and an amount.
    pub fn winning_moves(&self, piles: &[u32]) -> Vec<(usize, u32)> {
        let mut moves = Vec::new();
        for (index, &pile) in piles.iter().enumerate() {
            let others = || piles[..index].iter().chain(&piles[index + 1..]).copied();
            let wanted = self.nim_sum(others()) ^ self.losing_sum(others());
            moves.extend(
                self.values.amounts_leaving(pile, wanted).into_iter().map(|amount| (index, amount)),
            );
        }
        moves
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::core::game::{Solver, Value, Variant};
    use crate::core::games::{Pattern, PileRules, Take};

    fn any_take() -> impl Strategy<Value = Take> {
        prop_oneof![
            Just(Take::HALF),
            Just(Take::ANY),
            (1..5u32, 0..5u32).prop_map(|(least, more)| Take::range(least..=least + more).unwrap()),
            prop::collection::vec(1..10u32, 1..5).prop_map(|amounts| Take::list(amounts).unwrap()),
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn theory_agrees_with_the_search(take in any_take(), wins: bool, sizes in prop::collection::vec(0..14u32, 1..4)) {
            let last = if wins { Last::Wins } else { Last::Loses };
            let rules = PileRules::new(take, last, sizes.len()).unwrap();
            let piles = rules.piles(&sizes).unwrap();
            let position = Variant::new(rules).position(piles);
            let mut solver = Solver::<Variant<PileRules>>::new();
            let theory = Theory::new(HeapRules::new(take, last), 14);

            let is_lost = solver.value(position) == Value::Loss;
            prop_assert_eq!(theory.is_lost(&sizes), is_lost);
            let best = if is_lost { Vec::new() } else { solver.best_moves(position) };
            let best = Vec::from_iter(best.into_iter().map(|chosen| rules.meaning(piles, chosen).unwrap()));
            prop_assert_eq!(theory.winning_moves(&sizes), best);
        }

        #[test]
        fn values_and_periods_follow_from_the_definition(take in any_take()) {
            let values = NimValues::new(take, 400);
            for heap in 0..=400 {
                let left = Vec::from_iter(take.from_heap(heap).iter().map(|amount| values.of(heap - amount.number())));
                prop_assert_eq!(Some(values.of(heap)), (0..).find(|value| !left.contains(value)));
            }
            if let Pattern::Periodic(period) = Pattern::of(take).unwrap() {
                let repeats = |start, length| (start..300).all(|heap| values.of(heap) == values.of(heap + length));
                prop_assert!(repeats(period.start, period.length));
                prop_assert!(period.start == 0 || !repeats(period.start - 1, period.length));
                prop_assert!((1..period.length).all(|length| !repeats(period.start, length)));
            }
        }
    }
}
