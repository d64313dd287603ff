//! Who plays in a tournament for which nobody was named.

use crate::core::game::Game;
use crate::core::monitor::Monitor;
use crate::kits::Kit;
use crate::text::list;

/// The listed strategies, less those that would have to solve a game that is too large.
pub(crate) fn usual_entrants<G: Game>(kit: &dyn Kit<G>, monitor: &dyn Monitor) -> Vec<String> {
    let names = kit.about().listed_names();
    if kit.check_small().is_ok() {
        return names;
    }
    let (usable, left_out): (Vec<_>, Vec<_>) =
        names.into_iter().partition(|name| kit.built_in(name).is_ok());
    if !left_out.is_empty() {
        let left_out = list(left_out, "and");
        monitor.note(&format!("this game is too large to solve, so {left_out} will not play"));
    }
    usable
}
