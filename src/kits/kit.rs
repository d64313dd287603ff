//! One value for a game as the user chose it.

use super::about::About;
use super::console_game::ConsoleGame;
use super::notation::Notation;
use super::pictures::Pictures;
use super::setting::{Setting, StartNames};
use super::table_reading::TableReading;
use crate::core::game::{Game, Starts};
use crate::core::monitor::Monitor;
use crate::core::strategy::Strategy;

/// A game's name, starts, strategies, notation and pictures.
pub(crate) trait Kit<G: Game>: Notation<G> + TableReading<G> + Pictures<G> + Sync {
    fn about(&self) -> &'static About;

    /// As results and `NIMTRIS_RULES` give them: `take=1..3 last=wins`.
    fn spell_rules(&self) -> String;

    /// Whether they are the rules that hold where no flag is given.
    fn has_classic_rules(&self) -> bool;

    /// Where games begin.
    fn starts(&self) -> &Starts<G>;

    /// The largest start has the highest code, and so comes last.
    fn largest_start(&self) -> G::Position {
        *self.starts().positions().last().expect("there is always a start")
    }

    /// How results name some starts, which are in ascending order.
    fn name_starts(&self, starts: &[G::Position]) -> StartNames;

    /// Reads the value of a flag that names some starts.
    fn read_starts(
        &self,
        flag: &str,
        _text: &str,
        _: &dyn Monitor,
    ) -> Result<Vec<G::Position>, String> {
        Err(format!("{flag} is not for {}", self.about().title))
    }

    /// Fails, saying what would do instead, if a game from here is too large for exact work that
    /// nobody asked for, or that goes position by position, as sampling and exporting do.
    fn check_small_from(&self, start: G::Position) -> Result<(), String>;

    /// The same for solving, odds and audits. A game that ranks its positions can go further.
    fn check_solvable_from(&self, start: G::Position) -> Result<(), String> {
        self.check_small_from(start)
    }

    /// The positions for which a whole table has rows, in the order in which it lists them: the
    /// starts, then what one move leads to, and so on.
    fn table_positions(&self) -> Vec<G::Position> {
        self.starts().open_positions()
    }

    /// The strategy with one of the names in [`About::built_ins`]. If it has a parameter, that
    /// follows a colon, in its canonical spelling.
    fn built_in(&self, name: &str) -> Result<Box<dyn Strategy<G>>, String>;

    /// What to look for in the text of a program that plays this game with a person.
    fn console_game(&self) -> Result<ConsoleGame, String> {
        Err(ConsoleGame::NOT_FOR_THESE_RULES.to_owned())
    }

    /// Where a console's game began, if it showed a heap of this many marbles or none.
    fn console_start(&self, _marbles: u32) -> G::Position {
        self.starts().positions()[0]
    }

    /// What there is to say to a person who plays the game.
    #[cfg(feature = "cli")]
    fn coach(&self) -> &dyn super::coach::Coach<G>;

    /// How results name the game with these starts.
    fn setting(&self, starts: &Starts<G>) -> Setting {
        Setting {
            game: self.about(),
            rules: self.spell_rules(),
            has_classic_rules: self.has_classic_rules(),
            starts: self.name_starts(starts.positions()),
        }
    }

    /// Fails if any start is past [`check_small_from`](Self::check_small_from).
    fn check_small(&self) -> Result<(), String> {
        self.check_small_from(self.largest_start())
    }

    /// Fails if any start is past [`check_solvable_from`](Self::check_solvable_from).
    fn check_solvable(&self) -> Result<(), String> {
        self.check_solvable_from(self.largest_start())
    }
}

/// Work that can be done for any game. Each game has its own type of position, and a closure
/// cannot be generic, so the work is a trait with one generic method.
pub(crate) trait Job {
    type Output;

    fn run<G: Game>(self, kit: &dyn Kit<G>) -> Self::Output;
}
