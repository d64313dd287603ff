//! Reads the move of each entry, once [`numbering`](super::numbering) has found how they count.

use super::cell::NamedCell;
use super::entries::{Entries, Entry, Form, Record};
use super::games::{
    MoveNumbers, MoveOrder, MoveShape, Numbering, TableCell, TableGame, whole_parts,
};
use super::lists::first_in_lists;
use super::numbering::{Evidence, Offer};
use super::positions::Positions;
use super::remark::Remark;
use crate::core::any_game::Position;
use crate::core::game::Move;
use crate::text::quoted;

pub(super) struct MoveReader<'a> {
    game: &'a dyn TableGame,
    entries: &'a Entries,
    are_pairs: bool,
    /// Whether each list has a number for each legal move, and for no other.
    lists_legal_moves: bool,
    numbering: Numbering,
    /// Whether the entries for a move 0 only fill its place.
    skips_zero: bool,
}

/// How the moves were read, if that was not given and is not the program's own way.
pub(super) struct MovesGuess {
    pub first: Option<i64>,
    pub words: String,
}

impl<'a> MoveReader<'a> {
    pub fn new(
        game: &'a dyn TableGame,
        entries: &'a Entries,
        positions: &Positions,
        given_first: Option<i64>,
    ) -> Result<(Self, Option<MovesGuess>), Remark> {
        let mut open = Vec::new();
        for (record, &position) in entries.records.iter().zip(&positions.read.positions) {
            if let Some(position) = position
                && position.ended().is_none()
            {
                open.push((record, position));
            }
        }
        let numbering = Numbering { first: 1, order: MoveOrder::Usual };
        let mut reader = Self {
            game,
            entries,
            are_pairs: false,
            lists_legal_moves: false,
            numbering,
            skips_zero: false,
        };
        reader.are_pairs = reader.are_all_pairs(&open, positions.is_own_format);

        let mut first = given_first;
        if let (Form::List, MoveShape::Cell(cells)) = (entries.form, game.move_shape()) {
            first = first_in_lists(entries, &open, cells)?;
            if first.is_none() {
                reader.lists_legal_moves = true;
                let words = "each list is for the free cells, in reading order".to_owned();
                return Ok((reader, Some(MovesGuess { first: None, words })));
            }
        }

        // Amounts count from 1 unless one is 0. Seeing that now spares a list of all the moves.
        let is_zero =
            |entry: &Entry| reader.numbers(entries.text(entry.chosen)) == Some(MoveNumbers::One(0));
        if game.move_shape() == MoveShape::Amount
            && first.is_none()
            && !entries.all.iter().any(is_zero)
        {
            return Ok((reader, None));
        }
        let offers = reader.offers(&open);
        if offers.is_empty() {
            return Ok((reader, None));
        }
        let is_own_format = positions.is_own_format && !reader.are_pairs;
        let evidence = Evidence { game, entries, offers, is_own_format };
        reader.numbering = evidence.numbering(first)?;
        reader.skips_zero = reader.numbering.first == 1 && evidence.may_skip_zero(first.is_some());
        let is_plain = reader.numbering == numbering
            && (is_own_format || game.move_shape() == MoveShape::Amount && !reader.skips_zero);
        if is_plain || given_first.is_some() && reader.numbering.order == MoveOrder::Usual {
            return Ok((reader, None));
        }
        let guess = MovesGuess { first: Some(reader.numbering.first), words: reader.in_words() };
        Ok((reader, Some(guess)))
    }

    fn are_all_pairs(&self, open: &[(&Record, Position)], is_own_format: bool) -> bool {
        if self.game.move_shape() == MoveShape::Amount {
            return false;
        }
        let mut has_clear_pair = false;
        for entry in open.iter().flat_map(|(record, _)| self.entries.of(record)) {
            let text = self.entries.text(entry.chosen);
            if pair_in(text).is_none() {
                return false;
            }
            // `4,0` may be a cell with a decimal comma, and `12` a cell of a large board.
            let has_leading_zero = text.len() == 2 && text.starts_with('0') && !is_own_format;
            has_clear_pair |= has_leading_zero || self.cell(text).whole().is_err();
        }
        has_clear_pair
    }

    /// The moves that can tell how the table counts.
    fn offers(&self, open: &[(&Record, Position)]) -> Vec<Offer<'a>> {
        let entries = self.entries;
        let mut offers = Vec::new();
        for &(record, position) in open {
            for entry in entries.of(record) {
                let is_trained = entries.is_trained(entry);
                if (is_trained || entries.lists_illegal_moves())
                    && let Some(numbers) = self.numbers(entries.text(entry.chosen))
                {
                    offers.push(Offer { position, numbers, is_trained, entry });
                }
            }
        }
        offers
    }

    /// The move, which need not be legal. `None` if the entry only fills a place.
    pub fn read(&self, position: Position, entry: &Entry) -> Result<Option<Move>, String> {
        let text = self.entries.text(entry.chosen);
        let numbers = match self.numbers(text) {
            Some(MoveNumbers::One(0)) if self.skips_zero => return Ok(None),
            Some(MoveNumbers::One(index)) if self.lists_legal_moves => {
                return Ok(Some(position.legal().nth(index as u32)));
            }
            Some(numbers) => numbers,
            None => return self.game.read_move_cell(position, &self.cell(text)).map(Some),
        };
        match self.game.numbered_move(position, numbers, self.numbering) {
            Some(chosen) => Ok(Some(chosen)),
            None => Err(format!(
                "the move {} does not exist if {}; check the rules, and --cells",
                quoted(text),
                self.in_words()
            )),
        }
    }

    fn numbers(&self, text: &str) -> Option<MoveNumbers> {
        if self.are_pairs {
            return pair_in(text);
        }
        if self.game.move_shape() == MoveShape::PileAndAmount {
            return None;
        }
        match self.cell(text).whole() {
            Ok(number) => Some(MoveNumbers::One(number)),
            Err(_) if !text.contains([')', ']']) => None,
            Err(_) => match whole_parts(text)?[..] {
                [number] => Some(MoveNumbers::One(number)),
                _ => None,
            },
        }
    }

    fn cell<'t>(&self, raw: &'t str) -> NamedCell<'t> {
        NamedCell { raw, name: "move", convention: self.entries.convention }
    }

    fn in_words(&self) -> String {
        let Numbering { first, order } = self.numbering;
        let order = match order {
            MoveOrder::Usual => "",
            MoveOrder::ByColumns if self.are_pairs => ", with the column first",
            MoveOrder::ByColumns => ", column by column",
            MoveOrder::Backwards => ", backwards from the last cell",
            MoveOrder::BottomRowFirst => ", with the bottom row first",
        };
        match self.game.move_shape() {
            MoveShape::Cell(_) if self.are_pairs => {
                format!("rows and columns count from {first}{order}")
            }
            MoveShape::Cell(_) => format!("cells count from {first}{order}"),
            MoveShape::PileAndAmount => {
                format!("a move is a pile, counted from {first}, and an amount")
            }
            MoveShape::Amount if first == 0 => "move 0 takes the smallest amount".to_owned(),
            MoveShape::Amount => "a move is the marbles taken, and move 0 is unused".to_owned(),
        }
    }
}

/// Reads `(0, 2)`, `[0 2]`, `0,2`, `0-2` or `02`.
fn pair_in(text: &str) -> Option<MoveNumbers> {
    if let [first @ b'0'..=b'9', second @ b'0'..=b'9']
    | [first @ b'0'..=b'9', b'-' | b'_', second @ b'0'..=b'9'] = *text.as_bytes()
    {
        return Some(MoveNumbers::Pair((first - b'0').into(), (second - b'0').into()));
    }
    match whole_parts(text)?[..] {
        [first, second] => Some(MoveNumbers::Pair(first, second)),
        _ => None,
    }
}
