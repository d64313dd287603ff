//! The package's functions. Each does what the command of the same name does, and keeps the rows.

mod audit;
mod odds;
mod replay;
mod simulate;
mod solve;
mod tournament;

use super::failure::Failure;
use super::options::{GameArgument, Options};
use super::rows::Rows;
use crate::core::game::Game;
use crate::kits::{Job, Kit};
use crate::text::quoted;

pub(super) fn run(name: &str, game: &GameArgument, options: &Options) -> Result<Rows, Failure> {
    game.run(options.is_on("by_heap"), Study { name, options })?
}

struct Study<'a> {
    name: &'a str,
    options: &'a Options,
}

impl Job for Study<'_> {
    type Output = Result<Rows, Failure>;

    fn run<G: Game>(self, kit: &dyn Kit<G>) -> Self::Output {
        match self.name {
            "audit" => audit::run(kit, self.options),
            "odds" => odds::run(kit, self.options),
            "replay" => replay::run(kit, self.options),
            "simulate" => simulate::run(kit, self.options),
            "solve" => solve::run(kit, self.options),
            "tournament" => tournament::run(kit, self.options),
            other => Err(Failure::Input(format!("there is no study called {}", quoted(other)))),
        }
    }
}
