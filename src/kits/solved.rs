//! The strategies that need their game to be solved first.

use super::kit::Kit;
use crate::exact::{ExploitingPlay, PerfectPlay};
use crate::game::Game;
use crate::strategy::Strategy;

/// `name` is what the user called it.
pub(super) fn perfect<G: Game>(
    kit: &dyn Kit<G>,
    name: &str,
) -> Result<Box<dyn Strategy<G>>, String> {
    check_solvable(kit, name)?;
    Ok(Box::new(PerfectPlay::new(kit.starts()).map_err(|error| error.to_string())?))
}

pub(super) fn exploiter<G: Game>(kit: &dyn Kit<G>) -> Result<Box<dyn Strategy<G>>, String> {
    check_solvable(kit, "exploiter")?;
    Ok(Box::new(ExploitingPlay::new(kit.starts()).map_err(|error| error.to_string())?))
}

fn check_solvable<G: Game>(kit: &dyn Kit<G>, name: &str) -> Result<(), String> {
    kit.check_exact_work().map_err(|why| format!("{name} must solve the game first, but {why}"))
}
