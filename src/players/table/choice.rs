//! Turns the numbers of one position's moves into whole weights.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd, UnsignedAbs};
use dashu_ratio::RBig;

use super::entries::{Entries, Entry};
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

/// The rows of one position. Their numbers stay as text, which takes a fraction of the memory, and
/// are read again when they are needed.
pub(super) struct PositionRows<'a> {
    pub position: Position,
    pub first_line: usize,
    entries: &'a Entries,
    /// Once they are [in order](Self::put_in_order), each move is here once.
    moves: Vec<(Move, &'a Entry)>,
}

impl<'a> PositionRows<'a> {
    pub fn new(entries: &'a Entries, position: Position, first_line: usize) -> Self {
        Self { position, first_line, entries, moves: Vec::with_capacity(1) }
    }

    /// The entry's number must be one that can be read.
    pub fn add(&mut self, chosen: Move, entry: &'a Entry) {
        self.moves.push((chosen, entry));
    }

    /// A row may be repeated, but not contradicted.
    pub fn put_in_order(&mut self, game: &dyn TableGame) -> Result<(), Remark> {
        self.moves.sort_unstable_by_key(|&(chosen, entry)| (chosen, entry.line));
        for repeats in self.moves.chunk_by(|a, b| a.0 == b.0) {
            let (chosen, first) = repeats[0];
            for &(_, later) in &repeats[1..] {
                if self.number(later) != self.number(first) {
                    let text = format!(
                        "this row contradicts line {}, which gives move {} in position {} another \
                         number; keep one of them",
                        first.line,
                        game.kit().spell_move(self.position, chosen),
                        self.position
                    );
                    return Err(Remark::on_line(later.line as usize, text));
                }
            }
        }
        self.moves.dedup_by_key(|&mut (chosen, _)| chosen);
        self.moves.shrink_to_fit();
        Ok(())
    }

    fn number(&self, entry: &Entry) -> Number {
        self.entries.number(entry).expect("it was read before it was added")
    }

    fn numbered_moves(&self) -> impl Iterator<Item = (Move, Number)> {
        self.moves.iter().map(|&(chosen, entry)| (chosen, self.number(entry)))
    }

    pub fn has_several_moves(&self) -> bool {
        self.moves.len() > 1
    }

    pub fn are_all_minus_infinity(&self) -> bool {
        self.fractions().next().is_none()
    }

    pub fn lacks_a_legal_move(&self) -> bool {
        self.moves.len() < self.position.legal().len() as usize
    }

    pub fn has_negative_number(&self) -> bool {
        self.numbered_moves().any(|(_, number)| number < Number::ZERO)
    }

    pub fn are_all_whole(&self) -> bool {
        self.fractions().all(|fraction| fraction.denominator().is_one())
    }

    pub fn has_unequal_positive_numbers(&self) -> bool {
        let mut positive = self.fractions().filter(|fraction| *fraction > RBig::ZERO);
        let first = positive.next();
        positive.any(|fraction| Some(fraction) != first)
    }

    /// Roughly.
    pub fn sum(&self) -> f64 {
        self.fractions().map(|fraction| fraction.to_f64_fast()).sum()
    }

    fn fractions(&self) -> impl Iterator<Item = RBig> {
        self.numbered_moves().filter_map(|(_, number)| match number {
            Number::Finite(fraction) => Some(fraction),
            Number::MinusInfinity => None,
        })
    }

    /// The moves with the highest number, in ascending order. `unseen` is the number of each legal
    /// move that has no row.
    pub fn best_moves(&self, unseen: Option<&Number>) -> Vec<Move> {
        let mut numbered: BTreeMap<Move, Number> = self.numbered_moves().collect();
        if let Some(unseen) = unseen {
            for chosen in self.position.legal().iter() {
                numbered.entry(chosen).or_insert_with(|| unseen.clone());
            }
        }
        let highest = numbered.values().max();
        let best = numbered.iter().filter(|&(_, number)| Some(number) == highest);
        best.map(|(&chosen, _)| chosen).collect()
    }

    /// A choice in proportion to the numbers, none of which is negative.
    pub fn weighted_moves(&self) -> Result<Weights, Remark> {
        let mut fractions = Vec::new();
        let mut common_denominator = UBig::ONE;
        for (chosen, number) in self.numbered_moves() {
            let Number::Finite(fraction) = number else { continue };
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
