//! Turns the numbers of one position's moves into whole weights.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd, UnsignedAbs};
use dashu_ratio::RBig;

use super::games::TableGame;
use super::number::Number;
use super::remark::Remark;
use crate::core::any_game::Position;
use crate::core::game::Move;
use crate::core::strategy::Weights;
use crate::text::decimal::MOST_DIGITS;

/// About 2,400 digits. No single denominator has more than 1,800, so a common one of this length
/// comes from many unlike fractions. Stopping there keeps the time linear in their number.
const MOST_DENOMINATOR_BITS: usize = 8 * MOST_DIGITS;

/// The rows of one position.
pub(super) struct PositionRows {
    pub position: Position,
    pub first_line: usize,
    moves: BTreeMap<Move, MoveRow>,
}

struct MoveRow {
    number: Number,
    line: usize,
}

impl PositionRows {
    pub fn new(position: Position, first_line: usize) -> Self {
        Self { position, first_line, moves: BTreeMap::new() }
    }

    /// A row may be repeated, but not contradicted.
    pub fn add(
        &mut self,
        game: &dyn TableGame,
        chosen: Move,
        number: Number,
        line: usize,
    ) -> Result<(), String> {
        match self.moves.entry(chosen) {
            Entry::Vacant(entry) => {
                entry.insert(MoveRow { number, line });
                Ok(())
            }
            Entry::Occupied(entry) if entry.get().number == number => Ok(()),
            Entry::Occupied(entry) => Err(format!(
                "this row contradicts line {}, which gives move {} in position {} another \
                 number; keep one of them",
                entry.get().line,
                game.kit().spell_move(self.position, chosen),
                self.position
            )),
        }
    }

    pub fn has_several_moves(&self) -> bool {
        self.moves.len() > 1
    }

    pub fn are_all_minus_infinity(&self) -> bool {
        self.moves.values().all(|row| row.number == Number::MinusInfinity)
    }

    pub fn lacks_a_legal_move(&self) -> bool {
        self.moves.len() < self.position.legal().len() as usize
    }

    pub fn has_negative_number(&self) -> bool {
        self.moves.values().any(|row| row.number < Number::ZERO)
    }

    pub fn are_all_whole(&self) -> bool {
        self.fractions().all(|fraction| fraction.denominator().is_one())
    }

    pub fn has_unequal_positive_numbers(&self) -> bool {
        let mut positive = self.fractions().filter(|&fraction| *fraction > RBig::ZERO);
        let first = positive.next();
        positive.any(|fraction| Some(fraction) != first)
    }

    /// Roughly.
    pub fn sum(&self) -> f64 {
        self.fractions().map(|fraction| fraction.to_f64_fast()).sum()
    }

    fn fractions(&self) -> impl Iterator<Item = &RBig> {
        self.moves.values().filter_map(|row| match &row.number {
            Number::Finite(fraction) => Some(fraction),
            Number::MinusInfinity => None,
        })
    }

    /// The moves with the highest number, in ascending order. `unseen` is the number of each legal
    /// move that has no row.
    pub fn best_moves(&self, unseen: Option<&Number>) -> Vec<Move> {
        let numbered: Vec<(Move, &Number)> = match unseen {
            None => self.moves.iter().map(|(&chosen, row)| (chosen, &row.number)).collect(),
            Some(unseen) => {
                let number = |chosen| self.moves.get(&chosen).map_or(unseen, |row| &row.number);
                self.position.legal().iter().map(|chosen| (chosen, number(chosen))).collect()
            }
        };
        let highest = numbered.iter().map(|&(_, number)| number).max();
        let best = numbered.iter().filter(|&&(_, number)| Some(number) == highest);
        best.map(|&(chosen, _)| chosen).collect()
    }

    /// A choice in proportion to the numbers, none of which is negative.
    pub fn weighted_moves(&self) -> Result<Weights, Remark> {
        let mut fractions = Vec::new();
        let mut common_denominator = UBig::ONE;
        for (&chosen, row) in &self.moves {
            let Number::Finite(fraction) = &row.number else { continue };
            let shared_factor = (&common_denominator).gcd(fraction.denominator());
            common_denominator *= fraction.denominator() / shared_factor;
            if common_denominator.bit_len() > MOST_DENOMINATOR_BITS {
                return Err(self.too_many_digits());
            }
            fractions.push((chosen, fraction));
        }
        let mut whole_weights = Vec::new();
        for (chosen, fraction) in fractions {
            let scale = &common_denominator / fraction.denominator();
            whole_weights.push((chosen, fraction.numerator().unsigned_abs() * scale));
        }

        // `export` writes these whole weights, and what it writes must be readable again.
        let weights = Weights::from_sorted(whole_weights);
        let Some(highest) = weights.entries().iter().map(|entry| &entry.weight).max() else {
            let position = self.position;
            let text = format!("every weight for position {position} is zero; give one move more");
            return Err(Remark::on_line(self.first_line, text));
        };
        // A number has fewer digits than bits.
        if highest.bit_len() > MOST_DIGITS && highest.to_string().len() > MOST_DIGITS {
            return Err(self.too_many_digits());
        }
        Ok(weights)
    }

    fn too_many_digits(&self) -> Remark {
        let text = format!(
            "the weights for position {} span over {MOST_DIGITS} digits; round them to decimals",
            self.position
        );
        Remark::on_line(self.first_line, text)
    }
}
