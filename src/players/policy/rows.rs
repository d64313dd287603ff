//! Reads each row's position, move and number, and gathers them into a strategy.

use std::collections::BTreeMap;

use super::choice::PositionRows;
use super::columns::Columns;
use super::convention::Convention;
use super::named_cell::NamedCell;
use super::number::{Number, is_minus_infinity};
use super::remark::Remark;
use super::sheet::Sheet;
use super::split::Row;
use super::{decimal_comma, ignored_columns};
use crate::game::{Game, Move};
use crate::kits::Kit;
use crate::players::loading::IllegalMoves;
use crate::strategy::Table;
use crate::text::counted;

struct Reader<'a, G: Game> {
    kit: &'a dyn Kit<G>,
    columns: &'a Columns,
    convention: Convention,
    /// By the position's code.
    positions: BTreeMap<u64, PositionRows<G>>,
    /// The first illegal move that the table would play.
    first_illegal: Option<Remark>,
    /// The first illegal move that a Q-table gives a finite value, in a game that is not over.
    first_skipped: Option<Remark>,
    /// Each move that the author has not ruled out, to tell why some are illegal.
    offered: Vec<(G::Position, Move)>,
    skipped_rows: u64,
}

/// The table, and any notes on it.
pub(super) fn table_of<G: Game>(
    kit: &dyn Kit<G>,
    sheet: &Sheet,
    illegal_moves: IllegalMoves,
) -> Result<(Table<G>, Vec<Remark>), Remark> {
    let mut notes = Vec::new();
    let mut reader = Reader::<G> {
        kit,
        columns: &sheet.columns,
        convention: Convention::of(sheet)?,
        positions: BTreeMap::new(),
        first_illegal: None,
        first_skipped: None,
        offered: Vec::new(),
        skipped_rows: 0,
    };
    // This comes first, as a split number causes other errors, whose advice would mislead.
    notes.extend(decimal_comma::check(sheet)?);
    sheet.each_row(|row| reader.read(row))?;
    notes.extend(ignored_columns::check(sheet, |row| reader.code_if_several_moves(row))?);
    notes.extend(reader.check_illegal_moves(illegal_moves)?);
    if reader.positions.is_empty() {
        return Err(Remark::on_file("has no row with a move; add one for each position"));
    }
    if reader.skipped_rows > 0 {
        let rows = counted(reader.skipped_rows, "row");
        notes.push(Remark::on_file(format!("skipped {rows} for {}", kit.skipped_rows())));
    }
    notes.extend(reader.note_on_minus_infinity());

    let mut table = Table::new();
    for rows in reader.positions.values() {
        let weights =
            if sheet.columns.is_q_table() { rows.best_moves() } else { rows.weighted_moves()? };
        table.insert(rows.position, weights);
    }
    Ok((table, notes))
}

impl<G: Game> Reader<'_, G> {
    fn read(&mut self, row: &Row) -> Result<(), String> {
        let is_q_table = self.columns.is_q_table();
        let position = self.position(row);
        if is_q_table && self.is_finished_game(row, &position) {
            self.skipped_rows += 1;
            return Ok(());
        }
        let position = position?;
        let chosen = self.kit.read_move_cell(position, &self.cell(row, self.columns.chosen))?;
        if self.kit.is_implied(position, chosen) {
            self.skipped_rows += 1;
            return Ok(());
        }
        let is_legal = G::play(position, chosen).is_some();
        if is_q_table && !is_legal {
            return self.skip_illegal_move(row, position, chosen);
        }

        let number = self.number(row)?;
        // A move that the author has ruled out says nothing about how moves are numbered.
        let ruled_out = if is_q_table { Number::MinusInfinity } else { Number::ZERO };
        if number != ruled_out {
            self.note_offer(position, chosen);
            if !is_legal && self.first_illegal.is_none() {
                let why = self.kit.why_illegal(position, chosen);
                self.first_illegal = Some(Remark::on_line(row.line, why));
            }
        }
        let entry = self.positions.entry(G::code(position));
        let rows = entry.or_insert_with(|| PositionRows::new(position, row.line));
        rows.add(self.kit, chosen, number, row.line)
    }

    /// A learner keeps a value for every move of the game, legal in the position or not.
    fn skip_illegal_move(
        &mut self,
        row: &Row,
        position: G::Position,
        chosen: Move,
    ) -> Result<(), String> {
        if !self.kit.is_ever_legal(position, chosen) {
            let why = self.kit.why_illegal(position, chosen);
            return Err(format!(
                "{why}; if moves count from 0, add 1 to each, or else remove the row"
            ));
        }
        self.skipped_rows += 1;
        let is_ruled_out =
            self.columns.number.is_some_and(|number| is_minus_infinity(row.text(number.index)));
        if !is_ruled_out {
            self.note_offer(position, chosen);
            if self.first_skipped.is_none() {
                let why = self.kit.why_illegal(position, chosen);
                self.first_skipped = Some(Remark::on_line(row.line, why));
            }
        }
        Ok(())
    }

    fn note_offer(&mut self, position: G::Position, chosen: Move) {
        if G::ended(position).is_none() {
            self.offered.push((position, chosen));
        }
    }

    fn position(&self, row: &Row) -> Result<G::Position, String> {
        self.kit.read_position(&self.cell(row, self.columns.position))
    }

    fn is_finished_game(&self, row: &Row, position: &Result<G::Position, String>) -> bool {
        match position {
            Ok(position) => G::ended(*position).is_some(),
            Err(_) => self.kit.is_past_the_end(&self.cell(row, self.columns.position)),
        }
    }

    fn cell<'r>(&'r self, row: &'r Row, column: usize) -> NamedCell<'r> {
        NamedCell { row, column, name: &self.columns.names[column], convention: self.convention }
    }

    /// The row's weight or value. In a table with neither, every move has the weight 1.
    fn number(&self, row: &Row) -> Result<Number, String> {
        let Some(column) = self.columns.number else { return Ok(Number::ONE) };
        let name = &self.columns.names[column.index];
        Number::parse(row.text(column.index), column.kind, self.convention)
            .map_err(|why| format!("the {name} {why}"))
    }

    fn code_if_several_moves(&self, row: &Row) -> Option<u64> {
        let code = G::code(self.position(row).ok()?);
        if self.positions.get(&code)?.has_several_moves() { Some(code) } else { None }
    }

    /// Refuses the table for an illegal move or, where those are kept, gives a note.
    fn check_illegal_moves(
        &mut self,
        illegal_moves: IllegalMoves,
    ) -> Result<Option<Remark>, Remark> {
        let misreading = self.kit.misreading().filter(|misreading| {
            self.offered.iter().all(|&(position, chosen)| misreading.explains(position, chosen))
        });
        if let Some(misreading) = &misreading
            && self.kit.skipping_hides_misreading()
            && let Some(mut skipped) = self.first_skipped.take()
        {
            skipped.text += &format!("; {}", misreading.advice);
            return Err(skipped);
        }
        let Some(mut illegal) = self.first_illegal.take() else { return Ok(None) };
        if let Some(misreading) = misreading {
            illegal.text += &format!("; {}", misreading.advice);
        } else if let Some(flags) = self.kit.flags_allowing(&self.offered) {
            illegal.text += &format!("; if the table is for other rules, its moves fit {flags}");
        }
        match illegal_moves {
            IllegalMoves::Refuse => Err(illegal),
            IllegalMoves::Keep => Ok(Some(illegal)),
        }
    }

    /// A lost position may have `-inf` for every move, but so may one that was never trained.
    fn note_on_minus_infinity(&self) -> Option<Remark> {
        let mut found = self.positions.values().filter(|rows| rows.are_all_minus_infinity());
        let first = found.next()?;
        let text = format!(
            "every value is -inf in {}, such as {}; the moves listed there are equally likely",
            counted(1 + found.count() as u64, "position"),
            first.position
        );
        Some(Remark::on_line(first.first_line, text))
    }
}
