//! Nim with piles in English and Italian.

use super::kit::{PilesGame, PilesKit, PilesPosition};
use crate::game::{Move, Seat, Solver, Turn};
use crate::kits::nim::about::ABOUT;
use crate::kits::{Coach, Kit, Notation, Side};
use crate::text::{Phrase, join};

impl Coach<PilesGame> for PilesKit {
    fn usual_computers(&self) -> &'static [&'static str] {
        &[ABOUT.classic, ABOUT.random]
    }

    fn usual_starter(&self) -> Option<Side> {
        None
    }

    fn rules(&self) -> Phrase {
        Phrase::same(format!("Nim: {}.", self.spell_rules()))
    }

    fn manner_in_italian(&self, _: &str) -> Option<&'static str> {
        None
    }

    fn introduction(&self, piles: PilesPosition, _: Seat) -> Phrase {
        Phrase::new(format!("The piles are {piles}."), format!("I mucchi sono {piles}."))
    }

    fn show(&self, piles: PilesPosition) -> Option<Phrase> {
        Some(Phrase::same(piles.to_string()))
    }

    fn question(&self, _: PilesPosition) -> Phrase {
        Phrase::new("What do you take?", "Che cosa prendi?")
    }

    fn refusal(&self, _: PilesPosition, _: Move) -> Phrase {
        Phrase::new("The rules forbid that.", "Le regole non lo permettono.")
    }

    fn report(&self, _: Side, before: PilesPosition, chosen: Move) -> Phrase {
        Phrase::same(self.spell_move(before, chosen).to_string())
    }

    fn ending(&self, _: PilesPosition, _: Side) -> Phrase {
        Phrase::new("The game is over.", "La partita è finita.")
    }

    fn hint(&self, piles: PilesPosition, solver: &mut Solver<PilesGame>) -> Phrase {
        Phrase::same(join(self.spell_moves(piles, &solver.best_moves(piles)), " "))
    }

    fn blunder(&self, turn: &Turn<PilesGame>, better: &[Move]) -> Phrase {
        Phrase::same(join(self.spell_moves(turn.position, better), " "))
    }
}
