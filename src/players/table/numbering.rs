//! Finds out from their legality whether a table's moves count from 0 or from 1.

use super::entries::{Entries, Entry};
use super::games::{MoveNumbers, MoveOrder, MoveShape, Numbering, TableGame};
use super::remark::Remark;
use crate::core::any_game::Position;
use crate::core::game::Move;
use crate::players::misreadings::Misreading;

/// So many illegal moves are not the table's own fault, if another reading makes every one of them legal.
const MANY_ILLEGAL: usize = 5;

/// A move that the table lists for a game that is not over.
pub(super) struct Offer<'a> {
    pub position: Position,
    pub numbers: MoveNumbers,
    pub is_trained: bool,
    pub entry: &'a Entry,
}

pub(super) struct Evidence<'a> {
    pub game: &'a dyn TableGame,
    pub entries: &'a Entries,
    /// At least one.
    pub offers: Vec<Offer<'a>>,
    /// Such a table counts from 1 unless it cannot.
    pub is_own_format: bool,
}

/// How the moves fare under one numbering.
#[derive(Clone, Copy)]
struct Trial {
    numbering: Numbering,
    /// Moves that no position has.
    unknown: usize,
    /// Trained moves that are illegal where they stand.
    illegal: usize,
}

impl Evidence<'_> {
    pub fn numbering(&self, given_first: Option<i64>) -> Result<Numbering, Remark> {
        if let Some(first) = given_first {
            return Ok(self.best_order(first).numbering);
        }
        let from_one = Numbering { first: 1, order: MoveOrder::Usual };
        let is_amount = self.game.move_shape() == MoveShape::Amount;
        let has_zero = self.zeros().next().is_some();
        if !has_zero && (is_amount || self.is_own_format && self.entries.lists_illegal_moves()) {
            return Ok(from_one);
        }
        let one = self.best_order(1);
        if self.is_own_format && !has_zero && one.illegal < MANY_ILLEGAL {
            return Ok(from_one);
        }
        let zero = self.best_order(0);
        let is_from_zero = if is_amount {
            self.amounts_count_from_zero(zero)?
        } else if self.is_own_format && !self.entries.lists_illegal_moves() {
            zero.illegal == 0
        } else {
            self.cells_count_from_zero(zero, one)?
        };
        Ok(if is_from_zero { zero.numbering } else { one.numbering })
    }

    /// Whether a learner's move 0 is only there so that the others count from 1.
    pub fn may_skip_zero(&self, is_numbering_given: bool) -> bool {
        let is_meant = is_numbering_given && self.game.move_shape() == MoveShape::Amount;
        self.entries.lists_illegal_moves()
            && self.zeros().next().is_some()
            && (is_meant || self.is_zero_constant())
    }

    fn cells_count_from_zero(&self, zero: Trial, one: Trial) -> Result<bool, Remark> {
        if self.entries.lists_illegal_moves() && (zero.unknown > 0 || one.unknown > 0) {
            return Ok(zero.unknown == 0);
        }
        let trained = self.offers.iter().filter(|offer| offer.is_trained).count();
        let is_mostly_legal = |trial: Trial| trial.illegal * 4 <= trained;
        for (trial, rival) in [(zero, one), (one, zero)] {
            if is_mostly_legal(trial) && rival.illegal > 3 * trial.illegal {
                return Ok(trial.numbering.first == 0);
            }
        }
        if is_mostly_legal(zero) || is_mostly_legal(one) || self.entries.lists_illegal_moves() {
            return Err(
                self.question("the moves may count from 0 or from 1; give --cells 0 or --cells 1")
            );
        }
        Err(self.question(
            "many moves are illegal, whether they count from 0 or from 1; if these numbers are \
             the values of positions, save the moves instead",
        ))
    }

    /// A 0 may also mean no move, an unused place in a list, or no marbles left.
    fn amounts_count_from_zero(&self, zero: Trial) -> Result<bool, Remark> {
        let amount = |offer: &Offer| match offer.numbers {
            MoveNumbers::One(amount) | MoveNumbers::Pair(_, amount) => amount,
        };
        let highest = self.offers.iter().map(amount).max().unwrap_or(0);
        let may_be_marbles_left = Misreading::of(self.game.kit()).is_some_and(|misreading| {
            self.offers
                .iter()
                .all(|offer| misreading.explains(offer.position, Move::offered(amount(offer))))
        });
        if zero.unknown > 0 || may_be_marbles_left || highest == 0 {
            return Ok(false);
        }
        let one_more = MoveNumbers::One(highest + 1);
        let has_every_amount =
            self.game.numbered_move(self.offers[0].position, one_more, zero.numbering).is_none();
        if !self.entries.lists_illegal_moves() {
            // With only 0 and 1, the 0 may stand for no move, unless the rules have just two amounts.
            return Ok(zero.illegal == 0 && (highest >= 2 || has_every_amount));
        }
        if !self.is_zero_constant() && (has_every_amount || zero.illegal == 0) {
            return Ok(true);
        }
        Err(self.question(
            "move 0 may take the smallest amount, or be unused; give --cells 0 for the first, or \
             --cells 1 for the second, and check --take",
        ))
    }

    fn zeros(&self) -> impl Iterator<Item = &Offer<'_>> {
        self.offers.iter().filter(|offer| offer.numbers == MoveNumbers::One(0))
    }

    /// Whether move 0 has the same number in several positions, and no other.
    fn is_zero_constant(&self) -> bool {
        let mut numbers = self.zeros().map(|offer| self.entries.text(offer.entry.number));
        let (Some(first), Some(second)) = (numbers.next(), numbers.next()) else { return false };
        first == second && numbers.all(|number| number == first)
    }

    /// Cells count in reading order, unless only another order makes the moves legal.
    fn best_order(&self, first: i64) -> Trial {
        let usual = self.trial(Numbering { first, order: MoveOrder::Usual });
        let is_board = matches!(self.game.move_shape(), MoveShape::Cell(_));
        if is_board && !self.is_own_format && usual.illegal >= MANY_ILLEGAL {
            for order in [MoveOrder::ByColumns, MoveOrder::Backwards, MoveOrder::BottomRowFirst] {
                let other = self.trial(Numbering { first, order });
                if other.illegal == 0 {
                    return other;
                }
            }
        }
        usual
    }

    fn trial(&self, numbering: Numbering) -> Trial {
        let mut trial = Trial { numbering, unknown: 0, illegal: 0 };
        for offer in &self.offers {
            let chosen = self.game.numbered_move(offer.position, offer.numbers, numbering);
            if !chosen.is_some_and(|chosen| offer.position.legal().contains(chosen)) {
                trial.illegal += usize::from(offer.is_trained);
                let is_known =
                    chosen.is_some_and(|chosen| self.game.is_ever_legal(offer.position, chosen));
                trial.unknown += usize::from(!is_known);
            }
        }
        trial
    }

    fn question(&self, text: &str) -> Remark {
        Remark::on_line(self.offers[0].entry.line as usize, text)
    }
}
