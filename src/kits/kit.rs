//! One value for a game as the user chose it.

use super::about::About;
use super::best_play::BestPlay;
use super::picture::{BoardPicture, Picture};
use super::setting::{Setting, Spelling, StartNames};
use crate::core::any_game::{AnyGame, OwnedStrategy, Position};
use crate::core::exact::Progress;
use crate::core::game::{Move, Record, Starts, Value};
use crate::core::games::Theory;
use crate::core::text::{join, quoted};
use crate::text::decimal::whole_number;

/// A game under some rules, from some starts.
///
/// The first five members are all that a game must write. The others have defaults.
pub(crate) trait Kit: Send + Sync + 'static {
    fn about(&self) -> &'static About;

    /// Where games begin.
    fn starts(&self) -> &Starts<AnyGame>;

    /// As results and `NIMTRIS_RULES` give them: `take=1..3 last=wins`.
    fn spell_rules(&self) -> String;

    /// Fails, saying what would do instead, if a game from here is too large for exact work that
    /// nobody asked for, or that goes position by position, as sampling and exporting do.
    fn check_small_from(&self, start: Position) -> Result<(), String>;

    /// Why the move is illegal, and what would be legal.
    fn why_illegal(&self, position: Position, offered: Move) -> String;

    /// The limit for solving, odds and audits. A game that ranks its positions can go further.
    fn check_solvable_from(&self, start: Position) -> Result<(), String> {
        self.check_small_from(start)
    }

    /// Whether the rules are those that hold where no flag is given.
    fn has_classic_rules(&self) -> bool {
        true
    }

    /// How results name some starts, which are in ascending order.
    fn name_starts(&self, starts: &[Position]) -> StartNames {
        StartNames::spelt(starts.iter().copied())
    }

    fn spell_position(&self, position: Position) -> Spelling {
        Spelling::Text(position.to_string())
    }

    /// Any move that was offered in the position, legal or not.
    fn spell_move(&self, _position: Position, offered: Move) -> Spelling {
        Spelling::Number(offered.as_offered())
    }

    /// A bot's answer, which need not be legal. `5.0` counts, since Python's `/` gives that.
    fn read_move(&self, _position: Position, text: &str) -> Option<Move> {
        whole_number(text).map(Move::offered)
    }

    /// The position that is spelt so.
    #[cfg_attr(not(feature = "python"), allow(dead_code, reason = "only Python names positions"))]
    fn read_position(&self, text: &str) -> Result<Position, String> {
        let mut known = self.starts().open_positions().into_iter();
        known
            .find(|position| position.to_string() == text)
            .ok_or_else(|| format!("{} is no position of this game", quoted(text)))
    }

    /// A number that symmetric positions share, and no others.
    fn canonical(&self, position: Position) -> u64 {
        position.code()
    }

    /// What a theorem says of an unfinished position that can follow the starts.
    fn by_theory(&self, _position: Position) -> Option<BestPlay> {
        None
    }

    /// What each legal move gives, for a start that is too large to solve in full, or why that is not known.
    fn prove_moves(&self, start: Position, _progress: Progress) -> Result<Vec<Value>, String> {
        Err(self.check_solvable_from(start).err().unwrap_or_default())
    }

    /// The theory of Nim, in a game that it covers.
    fn nim_theory(&self) -> Option<&Theory> {
        None
    }

    fn picture(&self, _position: Position) -> Picture {
        Picture::None
    }

    /// What ended the game, where its picture does not show that.
    fn unseen_ending(&self, _end: Position) -> Option<&'static str> {
        None
    }

    /// What there is to say to a person who plays the game. `play` needs it.
    fn coach(&self) -> Option<&dyn super::Coach> {
        None
    }
}

/// What follows from the members of any kit.
impl dyn Kit {
    /// The largest start has the highest code, and so comes last.
    pub fn largest_start(&self) -> Position {
        *self.starts().positions().last().expect("there is always a start")
    }

    /// Fails if any start is past [`Kit::check_small_from`].
    pub fn check_small(&self) -> Result<(), String> {
        self.check_small_from(self.largest_start())
    }

    /// Fails if any start is past [`Kit::check_solvable_from`].
    pub fn check_solvable(&self) -> Result<(), String> {
        self.check_solvable_from(self.largest_start())
    }

    /// The strategy with one of the names in [`About::built_ins`]. If it has a parameter, that
    /// follows a colon, in its canonical spelling.
    pub fn built_in(&self, name: &str) -> Result<OwnedStrategy, String> {
        let (stem, _parameter) = name.split_once(':').unwrap_or((name, ""));
        match self.about().built_in(stem) {
            Some(built_in) => (built_in.make)(self, name),
            None => Err(format!("{} has no strategy called {name}", self.about().title)),
        }
    }

    /// The positions for which a whole table has rows, in the order in which it lists them: the
    /// starts, then what one move leads to, and so on. In a game that counts down they are all up to
    /// the largest start, so that a table serves smaller starts too.
    pub fn table_positions(&self) -> Vec<Position> {
        let largest = self.largest_start();
        if !largest.counts_down() {
            return self.starts().open_positions();
        }
        let positions = (0..=largest.code()).map(|code| largest.with_code(code));
        positions.filter(|position| position.ended().is_none()).collect()
    }

    /// How results name the game with these starts.
    pub fn setting(&self, starts: &Starts<AnyGame>) -> Setting {
        Setting {
            game: self.about(),
            rules: self.spell_rules(),
            has_classic_rules: self.has_classic_rules(),
            starts: self.name_starts(starts.positions()),
        }
    }

    /// Some moves of one position.
    pub fn spell_moves(&self, position: Position, moves: &[Move]) -> Vec<Spelling> {
        moves.iter().map(|&offered| self.spell_move(position, offered)).collect()
    }

    /// Both players' moves: `1 5 9 3 7 4 8`.
    pub fn spell_game(&self, game: &Record<AnyGame>) -> String {
        join(game.turns().map(|turn| self.spell_move(turn.position, turn.chosen)), " ")
    }

    /// The position as cells, in a game whose moves are cells.
    pub fn board(&self, position: Position) -> Option<BoardPicture> {
        match self.picture(position) {
            Picture::Board(board) => Some(board),
            _ => None,
        }
    }

    /// The marbles in each pile, in a game of marbles. A heap is one pile.
    pub fn piles(&self, position: Position) -> Vec<u32> {
        match self.picture(position) {
            Picture::Heap(marbles) => vec![marbles],
            Picture::Piles(sizes) => sizes,
            Picture::Board(_) | Picture::None => Vec::new(),
        }
    }
}
