//! The one start that odds by first move need.

use crate::core::game::Game;
use crate::kits::Kit;
use crate::text::grouped;

/// The start whose moves `--by-move` goes through.
pub(crate) fn only_start<G: Game>(kit: &dyn Kit<G>) -> Result<G::Position, String> {
    let starts = kit.starts().positions();
    let start = kit.largest_start();
    if starts.len() > 1 {
        return Err(format!(
            "--by-move needs one start, and there are {}; give one, such as --heaps {}",
            grouped(starts.len() as u64),
            kit.spell_position(start)
        ));
    }
    if G::ended(start).is_some() {
        return Err(format!(
            "--by-move needs a first move, but in position {} the game is already over; give \
             another start",
            kit.spell_position(start)
        ));
    }
    Ok(start)
}
