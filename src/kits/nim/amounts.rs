//! What messages say of the amounts that are taken, from one heap or from piles.

use crate::core::game::Moves;
use crate::core::games::{Last, Take};
use crate::text::list;

/// A longer list of amounts is cut short.
const MOST_LISTED: usize = 12;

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

/// Why the winner has won, where the game has ended with this many marbles left in all.
pub(super) fn unseen_ending(take: Take, last: Last, left: u32) -> &'static str {
    match last {
        Last::Wins if left == 0 => "it took the last marble",
        Last::Wins => "its opponent cannot move",
        Last::Loses if left == 0 => "its opponent took the last marble",
        Last::Loses if left == 1 && take.least() == 1 => "its opponent must take the last marble",
        Last::Loses => "it cannot move, and the last to move loses",
    }
}
