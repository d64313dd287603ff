//! The classroom strategy for Tris, on any board.

use super::board_rules::BoardRules;
use crate::core::game::{Habit, Move, Pick, Rules, Variant, VariantPosition};
use crate::core::strategy::{Choice, Strategy};

/// [`WeightedProduct`](crate::WeightedProduct) on any board: win, else block, else any free cell.
///
/// With lines of K cells, it completes the first line whose product is 5<sup>K−1</sup>, else blocks
/// the first whose product is 3<sup>K−1</sup>. Lines are scanned by direction (across, down,
/// down-right, down-left), and then by first cell.
///
/// ```
/// use nimtris::{BoardRules, BoardWeightedProduct, Move, Strategy, Variant};
///
/// let game = Variant::new(BoardRules::new(2, 4, 3)?);
/// let position = game.position(game.rules().marks("XX..O...")?);
/// assert_eq!(BoardWeightedProduct.choose(position).moves().next(), Some(Move::new(3)));
/// # Ok::<(), nimtris::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardWeightedProduct;

impl Strategy<Variant<BoardRules>> for BoardWeightedProduct {
    #[inline]
    fn choose(&self, position: VariantPosition<BoardRules>) -> Choice<'_> {
        let (rules, marks) = (position.rules(), position.state());
        let free = rules.free_cells(marks);
        // As 5 and 3 are prime, a line has one of those products just when one player has all its
        // cells but one, and that one is free. Bits tell this faster than multiplying does.
        for mark in [marks.to_move(), marks.to_move().other()] {
            for line in rules.lines() {
                let lacking = line & !marks.of(mark);
                // With `&`, the two tests make one branch, which is seldom taken.
                if lacking.is_power_of_two() & (lacking & free != 0) {
                    return Choice::only(Move::new(lacking.trailing_zeros()));
                }
            }
        }
        Choice::Uniform(rules.legal(marks))
    }

    fn habit(&self) -> Habit {
        Habit::Tactical { win: Pick::First, block: Pick::First }
    }
}
