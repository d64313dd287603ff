//! Plays a round of games on any board, with one lane of a vector for each game.
//!
//! All the games begin together, so at each ply the same seat moves in all of them. Every loop over
//! the lanes is free of branches, and the compiler turns it into vector instructions. A game that has
//! ended stays in its lane with nothing to choose from.
//!
//! Lines are found by shifting. With `step` cells from one cell of a line to the next, bit `n` of
//! `cells & cells >> step & cells >> 2 * step` says that three marks stand in a row from cell `n`.

use std::hint::select_unpredictable;

use super::board_rules::BoardRules;
use super::marks::Marks;
use crate::core::dice::Lanes;
use crate::core::game::{Abreast, GAMES_ABREAST, Habit, NONE, Pick, SideBySide, count_set, mask};

pub(super) struct BoardLanes {
    /// In the order in which lines are scanned.
    directions: Vec<Direction>,
    line: u32,
    /// The cells of the first seat and of the second, at the start.
    start: [u32; 2],
    free: u32,
    /// For each seat: how it picks a win, and a block.
    picks: [[Pick; 2]; 2],
}

/// All the lines that run one way.
struct Direction {
    step: u32,
    /// The cells in which they begin.
    firsts: u32,
    /// Such a line, if it began at bit 0.
    shape: u32,
}

impl BoardLanes {
    /// `None` unless both habits are tactical.
    pub fn new(rules: &BoardRules, start: Marks, habits: [Habit; 2]) -> Option<Self> {
        let [
            Habit::Tactical { win, block },
            Habit::Tactical { win: second_win, block: second_block },
        ] = habits
        else {
            return None;
        };
        let shape_of = |line: &u32| line >> line.trailing_zeros();
        let mut directions = Vec::new();
        for lines in rules.lines().chunk_by(|a, b| shape_of(a) == shape_of(b) && a < b) {
            let shape = shape_of(&lines[0]);
            let firsts = lines.iter().map(|line| 1 << line.trailing_zeros()).sum();
            directions.push(Direction {
                step: (shape - 1).trailing_zeros() % u32::BITS,
                firsts,
                shape,
            });
        }
        Some(Self {
            directions,
            line: rules.line(),
            start: [start.of(start.to_move()), start.of_last_mover()],
            free: rules.free_cells(start),
            picks: [[win, block], [second_win, second_block]],
        })
    }

    #[inline(always)]
    fn round(&self, dice: &mut Lanes<GAMES_ABREAST>, mut playing: Abreast) -> [u32; 3] {
        let mut cells = self.start.map(|cells| [cells; GAMES_ABREAST]);
        let (mut marks, mut has_won) = (self.start.map(u32::count_ones), [NONE; 2]);
        let mut free = playing.map(|playing| playing & self.free);
        for ply in 0..self.free.count_ones() as usize {
            let seat = ply % 2;
            let mut options = free;
            // The win comes last, so that it is written over a block.
            for (owner, pick) in [(1 - seat, self.picks[seat][1]), (seat, self.picks[seat][0])] {
                if pick != Pick::Never && marks[owner] + 1 >= self.line {
                    self.prefer_completing_cells(&cells[owner], &free, pick, &mut options);
                }
            }
            let mut index = NONE;
            for lane in 0..GAMES_ABREAST {
                index[lane] = options[lane].count_ones();
            }
            dice.choose(&mut index);
            let own = &mut cells[seat];
            for lane in 0..GAMES_ABREAST {
                let cell = nth_set_bit(options[lane], index[lane]);
                own[lane] |= cell;
                free[lane] &= !cell;
            }
            marks[seat] += 1;

            if marks[seat] >= self.line {
                let filled = self.filled_lines(own);
                for lane in 0..GAMES_ABREAST {
                    let wins = mask(filled[lane] != 0) & playing[lane];
                    has_won[seat][lane] |= wins;
                    playing[lane] &= !wins;
                    free[lane] &= playing[lane];
                }
                if playing == NONE {
                    break;
                }
            }
        }
        [count_set(&has_won[0]), count_set(&playing), count_set(&has_won[1])]
    }

    /// The first cells of the lines that these cells fill.
    #[inline(always)]
    fn filled_lines(&self, cells: &Abreast) -> Abreast {
        let mut all = NONE;
        for direction in &self.directions {
            let mut filled = [direction.firsts; GAMES_ABREAST];
            for shift in (0..self.line).map(|index| index * direction.step) {
                for lane in 0..GAMES_ABREAST {
                    filled[lane] &= cells[lane] >> shift;
                }
            }
            for lane in 0..GAMES_ABREAST {
                all[lane] |= filled[lane];
            }
        }
        all
    }

    /// Where a free cell would complete a line of these cells, such cells become the options.
    #[inline(always)]
    fn prefer_completing_cells(
        &self,
        cells: &Abreast,
        free: &Abreast,
        pick: Pick,
        options: &mut Abreast,
    ) {
        let mut found = NONE;
        // Backwards, so that the first direction is written last.
        for direction in self.directions.iter().rev() {
            // The lines that so far have only these cells, and those that also have one free cell.
            let (mut full, mut lacking_one) = ([direction.firsts; GAMES_ABREAST], NONE);
            let shifts = (0..self.line).map(|index| index * direction.step);
            for shift in shifts.clone() {
                for lane in 0..GAMES_ABREAST {
                    lacking_one[lane] =
                        lacking_one[lane] & cells[lane] >> shift | full[lane] & free[lane] >> shift;
                    full[lane] &= cells[lane] >> shift;
                }
            }
            if pick == Pick::First {
                for lane in 0..GAMES_ABREAST {
                    let lowest_bit = lacking_one[lane] & lacking_one[lane].wrapping_neg();
                    found[lane] = select_unpredictable(
                        lowest_bit == 0,
                        found[lane],
                        lowest_bit.wrapping_mul(direction.shape),
                    );
                }
            } else {
                for shift in shifts {
                    for lane in 0..GAMES_ABREAST {
                        found[lane] |= lacking_one[lane] << shift;
                    }
                }
            }
        }
        for lane in 0..GAMES_ABREAST {
            options[lane] =
                select_unpredictable(found[lane] == 0, options[lane], found[lane] & free[lane]);
        }
    }
}

/// The bit with this index among the set ones. It is 0 if none is set.
#[inline(always)]
fn nth_set_bit(bits: u32, mut index: u32) -> u32 {
    // How many are set in each group of 2, 4, 8 and 16 bits.
    let twos = bits.wrapping_sub(bits >> 1 & 0x5555_5555);
    let fours = (twos & 0x3333_3333).wrapping_add(twos >> 2 & 0x3333_3333);
    let eights = fours.wrapping_add(fours >> 4) & 0x0f0f_0f0f;
    let sixteens = eights.wrapping_add(eights >> 8);

    // A binary search: is the bit in the lower half of what is left?
    let mut place = 0;
    let mut halve = |counts: u32, width: u32, count_bits: u32| {
        let in_lower = counts.wrapping_shr(place) & count_bits;
        let is_higher = mask(index as i32 >= in_lower as i32);
        index = index.wrapping_sub(in_lower & is_higher);
        place |= width & is_higher;
    };
    halve(sixteens, 16, 0xff);
    halve(eights, 8, 0xf);
    halve(fours, 4, 0x7);
    halve(twos, 2, 0x3);
    halve(bits, 1, 0x1);
    bits & 1u32.wrapping_shl(place)
}

impl SideBySide for BoardLanes {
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
fn fastest_round(
    board: &BoardLanes,
    dice: &mut Lanes<GAMES_ABREAST>,
    playing: Abreast,
) -> [u32; 3] {
    board.round(dice, playing)
}
