//! Plays a round of random games on piles, with one lane of a vector for each game.

use super::last::Last;
use super::pile_rules::{MOST_PILES, PileRules, Piles};
use super::take::Amounts;
use crate::core::dice::Lanes;
use crate::core::game::{Abreast, GAMES_ABREAST, Habit, NONE, SideBySide, count_set, mask};

pub(super) struct PileLanes {
    start: Vec<u32>,
    last: Last,
    least: u32,
    most: u32,
    /// 1 if a move takes at most half of a pile, and otherwise 0.
    halves: u32,
}

impl PileLanes {
    /// `None` unless both seats play at random, and the amounts are a range.
    pub fn new(rules: &PileRules, start: Piles, habits: [Habit; 2]) -> Option<Self> {
        let (least, most, halves) = match rules.take().0 {
            _ if habits != [Habit::RANDOM; 2] => return None,
            Amounts::List(_) => return None,
            Amounts::Any => (1, u32::MAX, 0),
            Amounts::Half => (1, u32::MAX, 1),
            Amounts::Range { least, most } => (least, most, 0),
        };
        Some(Self { start: rules.sizes(start).collect(), last: rules.last(), least, most, halves })
    }

    /// How many amounts can be taken from a pile.
    #[inline(always)]
    fn amounts(&self, size: u32) -> u32 {
        let most = (size >> self.halves).max(size.min(1)).min(self.most);
        most.saturating_sub(self.least - 1)
    }

    #[inline(always)]
    fn round(&self, dice: &mut Lanes<GAMES_ABREAST>, mut playing: Abreast) -> [u32; 3] {
        let mut piles = [NONE; MOST_PILES];
        let piles = &mut piles[..self.start.len()];
        for (pile, &size) in piles.iter_mut().zip(&self.start) {
            *pile = [size; GAMES_ABREAST];
        }
        let mut moves = [self.start.iter().map(|&size| self.amounts(size)).sum(); GAMES_ABREAST];
        let (mut has_won, mut seat) = ([NONE; 2], 0);
        while playing != NONE {
            // The index of the chosen move among those of the piles still to come. Once it has been
            // made, the index wraps round to more than any pile has.
            let mut index = NONE;
            for lane in 0..GAMES_ABREAST {
                index[lane] = moves[lane] & playing[lane];
            }
            dice.choose(&mut index);
            moves = NONE;
            for pile in piles.iter_mut() {
                for lane in 0..GAMES_ABREAST {
                    let amounts = self.amounts(pile[lane]);
                    let taken = index[lane].wrapping_add(self.least) & mask(index[lane] < amounts);
                    pile[lane] = pile[lane].wrapping_sub(taken);
                    index[lane] = index[lane].wrapping_sub(amounts);
                    moves[lane] = self.amounts(pile[lane]).wrapping_add(moves[lane]);
                }
            }
            // A forced last move uses no word, so it can be played out even where the rules stop before it.
            let winners = &mut has_won[if self.last == Last::Wins { seat } else { 1 - seat }];
            for lane in 0..GAMES_ABREAST {
                let ends = mask(moves[lane] == 0) & playing[lane];
                winners[lane] |= ends;
                playing[lane] &= !ends;
            }
            seat = 1 - seat;
        }
        [count_set(&has_won[0]), 0, count_set(&has_won[1])]
    }
}

impl SideBySide for PileLanes {
    fn play_round(
        &self,
        dice: &mut Lanes<GAMES_ABREAST>,
        playing: Abreast,
        is_portable: bool,
    ) -> [u32; 3] {
        if is_portable { self.round(dice, playing) } else { fastest_round(self, dice, playing) }
    }
}

/// A round, compiled a second time for AVX2 and chosen for the CPU at run time.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn fastest_round(piles: &PileLanes, dice: &mut Lanes<GAMES_ABREAST>, playing: Abreast) -> [u32; 3] {
    piles.round(dice, playing)
}
