//! What the floors above need to know of a game, besides its rules.
//!
//! Each game has a folder here, and a line in [`GAMES`]. Everything above works through a [`Kit`],
//! and is written once for all games.

mod about;
mod best_play;
mod coach;
mod kit;
pub(crate) mod nim;
mod picture;
mod setting;
pub(crate) mod tris;

#[cfg(test)]
pub(crate) use about::PERFECT;
#[cfg(test)]
pub(crate) use about::RANDOM;
pub(crate) use about::{About, BuiltIn};
pub(crate) use best_play::BestPlay;
pub(crate) use coach::{Coach, Side};
pub(crate) use kit::Kit;
pub(crate) use picture::{BoardPicture, CellPicture, Picture};
pub(crate) use setting::{Setting, Spelling, StartNames};

use crate::core::text::quoted;
use crate::text::Flag;

/// Every game that the commands take.
pub(crate) const GAMES: &[&About] = &[&nim::NIM, &tris::TRIS];

/// The game with this name or alias, in any letter case.
pub(crate) fn game_called(name: &str) -> Result<&'static About, String> {
    let found = GAMES.iter().copied().find(|game| game.is_called(name));
    found.ok_or_else(|| format!("there is no game called {}", quoted(name)))
}

/// The flags of all the games. Games that share one list it once.
pub(crate) fn rule_flags() -> Vec<Flag> {
    let mut flags: Vec<Flag> = Vec::new();
    for &flag in GAMES.iter().flat_map(|game| game.flags) {
        if flags.iter().all(|listed| listed.name != flag.name) {
            flags.push(flag);
        }
    }
    flags
}
