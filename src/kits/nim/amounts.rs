//! What messages say of the amounts that are taken, from one heap or from piles.

use crate::core::game::Moves;
use crate::core::games::{Last, Take};
use crate::text::list;

/// A longer list of amounts is cut short.
const MOST_LISTED: usize = 12;

/// Players who never take more than this have likely been written for a fixed limit.
const LARGEST_USUAL_LIMIT: u32 = 10;

/// `only 1`, `1 to 7`, `1, 3 or 4`, or `nothing`.
pub(super) fn in_words(amounts: Moves) -> String {
    let (Some(least), Some(most)) = (amounts.iter().next(), amounts.iter().next_back()) else {
        return "nothing".to_owned();
    };
    if least == most {
        return format!("only {least}");
    }
    if most.number() - least.number() + 1 == amounts.len() {
        return format!("{least} to {most}");
    }
    let mut listed: Vec<String> =
        amounts.iter().take(MOST_LISTED).map(|take| take.to_string()).collect();
    if amounts.len() as usize > MOST_LISTED {
        listed.push("more".to_owned());
    }
    list(listed, "or")
}

/// An amount that a player took, and the size of the heap or pile that it took it from.
pub(super) struct Taken {
    pub amount: i64,
    pub from: u32,
}

/// The flags under which all these amounts would be legal, if there are any but the present ones.
pub(super) fn flags_allowing(all_taken: &[Taken], take: Take, last: Last) -> Option<String> {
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

/// Why the winner has won, where the game has ended with heaps of these sizes.
pub(super) fn unseen_ending(
    take: Take,
    last: Last,
    sizes: impl Iterator<Item = u32>,
) -> &'static str {
    let left: u32 = sizes.sum();
    match last {
        Last::Wins if left == 0 => "it took the last marble",
        Last::Wins => "its opponent cannot move",
        Last::Loses if left == 0 => "its opponent took the last marble",
        Last::Loses if left == 1 && take.least() == 1 => "its opponent must take the last marble",
        Last::Loses => "it cannot move, and the last to move loses",
    }
}
