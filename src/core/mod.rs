//! Games, strategies, played games and exact answers. It prints nothing and never exits.

pub(crate) mod agent;
pub(crate) mod any_game;
pub(crate) mod dice;
pub(crate) mod error;
pub(crate) mod exact;
pub(crate) mod game;
pub(crate) mod games;
pub(crate) mod graph;
pub(crate) mod monitor;
pub(crate) mod simulate;
pub(crate) mod strategy;
pub(crate) mod text;
