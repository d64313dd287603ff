//! Millions of games as CSV or JSON. What all the rows share is spelt once, and the rest is added as bytes.

use crate::core::any_game::{AnyGame, Position};
use crate::core::game::Outcome;
use crate::core::simulate::GameList;
use crate::kits::{Kit, Spelling};

/// The fields that differ from game to game, in the order of the header.
pub(super) const OWN_FIELDS: [&str; 4] = ["game_number", "start", "moves", "result"];

pub(crate) struct QuickGames<'p> {
    kit: &'p dyn Kit,
    list: &'p GameList<AnyGame>,
}

impl<'p> QuickGames<'p> {
    /// `None` unless every game has a move, and moves are spelt as their numbers. No field then needs an escape.
    pub(super) fn of(kit: &'p dyn Kit, list: &'p GameList<AnyGame>) -> Option<Self> {
        if list.len() == 0 || (0..list.len()).any(|index| list.game(index).1.is_empty()) {
            return None;
        }
        let (start, moves, _) = list.game(0);
        matches!(kit.spell_move(start, moves[0]), Spelling::Number(_)).then_some(Self { kit, list })
    }

    /// Adds every row but the first. `shared` is the text before, between and after their own fields.
    pub(super) fn spell_later_rows(&self, shared: &[String], bytes: &mut Vec<u8>) {
        let results = Outcome::ALL.map(|outcome| format!("{}{outcome}{}", shared[3], shared[4]));
        let mut digits = itoa::Buffer::new();
        let mut spelt: Option<(Position, Spelling)> = None;
        for index in 1..self.list.len() {
            let (start, moves, outcome) = self.list.game(index);
            bytes.extend_from_slice(shared[0].as_bytes());
            bytes.extend_from_slice(digits.format(self.list.earlier + index as u64 + 1).as_bytes());
            bytes.extend_from_slice(shared[1].as_bytes());
            spelt.take_if(|(known, _)| *known != start);
            match &spelt.get_or_insert_with(|| (start, self.kit.spell_position(start))).1 {
                Spelling::Number(number) => {
                    bytes.extend_from_slice(digits.format(*number).as_bytes())
                }
                Spelling::Text(text) => bytes.extend_from_slice(text.as_bytes()),
            }
            bytes.extend_from_slice(shared[2].as_bytes());
            for chosen in moves {
                match chosen.number() {
                    digit @ 0..10 => bytes.extend_from_slice(&[b'0' + digit as u8, b' ']),
                    number => {
                        bytes.extend_from_slice(digits.format(number).as_bytes());
                        bytes.push(b' ');
                    }
                }
            }
            bytes.pop();
            bytes.extend_from_slice(results[outcome as usize].as_bytes());
        }
    }
}
