//! The strategy that never makes a mistake. Each game's folder says how it plays that game.

/// Any move that keeps the position's game value, each as likely as any other. In Nim this is
/// [`Smart`](crate::Smart).
#[derive(Clone, Copy, Debug, Default)]
pub struct Perfect;
