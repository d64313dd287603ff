//! Why the author of a table or a bot may have given illegal moves: a common way to misread how moves
//! are written, or other rules.

use crate::core::any_game::Position;
use crate::core::game::Move;
use crate::core::games::{BoardRules, HeapRules, Last, PileRules, Take};
use crate::kits::nim::PileMove;
use crate::kits::{Kit, Picture};

/// Boards that a player who numbers too many cells may have been written for.
const LARGER_BOARDS: [(i64, &str); 2] = [(16, "--board 4x4"), (25, "--board 5x5")];

/// A common way to misread how moves are written.
pub(super) struct Misreading {
    /// The move that the author of an answer would have meant.
    pub meant: fn(Position, i64) -> i64,
    pub advice: &'static str,
    /// The option of the Python adapter that mends it.
    pub adapter_option: &'static str,
}

const MARBLES_LEFT: Misreading = Misreading {
    meant: |heap, left| i64::from(heap.state::<HeapRules>()).saturating_sub(left),
    advice: "the moves look like the marbles left, but a move is the marbles taken",
    adapter_option: "--returns left",
};

const CELLS_FROM_0: Misreading = Misreading {
    meant: |_, index| index.saturating_add(1),
    advice: "the moves look like cells counted from 0, but cells count from 1",
    adapter_option: "--cells 0",
};

impl Misreading {
    /// The one to look out for in this game, if any.
    pub fn of(kit: &dyn Kit) -> Option<Self> {
        match kit.picture(kit.largest_start()) {
            Picture::Heap(_) => Some(MARBLES_LEFT),
            Picture::Board(_) => Some(CELLS_FROM_0),
            Picture::Piles(_) | Picture::None => None,
        }
    }

    /// Whether the answer would be legal, had its author misread the moves in this way.
    pub fn explains(&self, position: Position, answer: Move) -> bool {
        let meant = (self.meant)(position, answer.as_offered());
        position.play(Move::offered(meant)).is_some()
    }
}

/// The flags of other rules, under which all of a player's answers would be legal.
pub(super) fn flags_allowing(kit: &dyn Kit, answers: &[(Position, Move)]) -> Option<String> {
    let start = kit.largest_start();
    let mut all_taken = Vec::new();
    if let Some(game) = start.game::<HeapRules>() {
        for &(heap, answer) in answers {
            all_taken.push(Taken { amount: answer.as_offered(), from: heap.state::<HeapRules>() });
        }
        return take_allowing(&all_taken, game.rules().take, game.rules().last);
    }
    if let Some(game) = start.game::<PileRules>() {
        for &(piles, answer) in answers {
            let taken = PileMove::of(piles, answer);
            all_taken.push(Taken { amount: taken.amount.into(), from: taken.pile_size(piles)? });
        }
        return take_allowing(&all_taken, game.rules().take(), game.rules().last());
    }
    board_allowing(start.game::<BoardRules>()?.rules(), answers)
}

/// The flags of other rules for one heap, under which each answer is legal and throws away no win.
#[cfg(feature = "cli")]
pub(crate) fn flags_making_perfect(kit: &dyn Kit, answers: &[(Position, Move)]) -> Option<String> {
    use crate::core::any_game::{AnyGame, Typed};
    use crate::core::game::{Solver, Value};

    /// Fewer could all be right by luck.
    const FEWEST_WON_HEAPS: usize = 8;

    let own = *kit.largest_start().game::<HeapRules>()?.rules();
    let most_taken = answers.iter().map(|(_, answer)| answer.number()).max()?;
    for take in [own.take, Take::HALF, Take::range(1..=most_taken).ok()?] {
        for last in [Last::Loses, Last::Wins] {
            let (game, mut solver) =
                (Typed::new(HeapRules::new(take, last)), Solver::<AnyGame>::new());
            let (mut won_heaps, mut is_perfect) =
                (std::collections::BTreeSet::new(), *game.rules() != own);
            for &(heap, answer) in answers {
                let heap = game.position(heap.state::<HeapRules>());
                is_perfect = is_perfect
                    && heap.play(answer).is_some()
                    && solver.value_of_move(heap, answer) == solver.value(heap);
                if is_perfect && solver.value(heap) == Value::Win {
                    won_heaps.insert(heap.code());
                }
            }
            if is_perfect && won_heaps.len() >= FEWEST_WON_HEAPS {
                return Some(format!("--take {take} --last {last}").replace('|', ","));
            }
        }
    }
    None
}

fn board_allowing(rules: &BoardRules, answers: &[(Position, Move)]) -> Option<String> {
    let mut highest = 0;
    for &(board, cell) in answers {
        if cell.as_offered() < 1 || board.state::<BoardRules>().mark(cell.number()).is_some() {
            return None;
        }
        highest = highest.max(cell.as_offered());
    }
    // One past the last cell is more likely a mistake in counting.
    if highest <= i64::from(rules.cells()) + 1 {
        return None;
    }
    let (_, flags) = LARGER_BOARDS.iter().find(|(cells, _)| highest <= *cells)?;
    Some((*flags).to_owned())
}

/// Players who never take more than this have likely been written for a fixed limit.
const LARGEST_USUAL_LIMIT: u32 = 10;

/// An amount that a player took, and the size of the heap or pile that it took it from.
struct Taken {
    amount: i64,
    from: u32,
}

/// The flags under which all these amounts would be legal, if there are any but the present ones.
fn take_allowing(all_taken: &[Taken], take: Take, last: Last) -> Option<String> {
    let (mut most_taken, mut largest_heap, mut empties_a_heap) = (0, 0, false);
    for &Taken { amount, from } in all_taken {
        let amount = u32::try_from(amount).ok().filter(|amount| (1..=from).contains(amount))?;
        most_taken = most_taken.max(amount);
        largest_heap = largest_heap.max(from);
        empties_a_heap |= amount == from;
    }
    let has_a_limit = most_taken <= LARGEST_USUAL_LIMIT && 2 * most_taken <= largest_heap;
    let other = if has_a_limit { Take::range(1..=most_taken).ok()? } else { Take::ANY };
    if other == take {
        return None;
    }
    if empties_a_heap && last == Last::Loses {
        return Some(format!("--take {other} (with --last wins, if the last marble wins)"));
    }
    Some(format!("--take {other}"))
}
