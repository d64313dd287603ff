//! The strategies that never make a mistake. Each game's folder says how they play that game.

/// Any move that keeps the position's game value, each as likely as any other. In Nim this is
/// [`Smart`](crate::Smart).
#[derive(Clone, Copy, Debug, Default)]
pub struct Perfect;

/// Of [`Perfect`]'s moves, those with the highest chance of then beating a random
/// opponent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Exploiter;
