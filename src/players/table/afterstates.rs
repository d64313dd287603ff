//! A table with one value for each position, from the side of the player who moved into it.

use rustc_hash::FxHashMap;

use super::cell::trimmed;
use super::entries::{Entries, Form, is_missing};
use super::games::{MarkRole, TableGame};
use super::names::NumberKind;
use super::positions;
use super::remark::Remark;

/// The same table with a value for each move, in the program's own spelling; and what was guessed
/// about its marks.
pub(super) fn values_of_moves(
    game: &dyn TableGame,
    entries: &Entries,
    role: Option<MarkRole>,
) -> Result<(Entries, Option<(MarkRole, String)>), Remark> {
    let kit = game.kit();
    kit.check_small().map_err(Remark::on_file)?;
    if entries.form != Form::Long
        || entries.all.iter().any(|entry| !entries.text(entry.chosen).is_empty())
    {
        return Err(Remark::on_file(
            "has moves, but --numbers afterstates is for one number for each position",
        ));
    }
    let mut read = positions::read(game, entries, role)?.read;
    for &(index, position) in &read.finished {
        read.positions[index] = Some(position);
    }
    let mut values = FxHashMap::default();
    for (record, position) in entries.records.iter().zip(read.positions) {
        // A heap of 0 is no position of a table's, but a move can leave it.
        let name = position
            .map_or(trimmed(entries.text(record.position)).to_owned(), |read| read.to_string());
        for entry in
            entries.of(record).iter().filter(|entry| !is_missing(entries.text(entry.number)))
        {
            let earlier = values.insert(name.clone(), entry);
            if earlier.is_some_and(|earlier| entries.number(earlier) != entries.number(entry)) {
                return Err(Remark::on_line(
                    record.line,
                    format!("position {name} has two values; keep one"),
                ));
            }
        }
    }

    let mut moves = Entries::new(Form::Long);
    (moves.kind, moves.convention, moves.has_own_header) =
        (Some(NumberKind::Value), entries.convention, true);
    for position in kit.table_positions() {
        for chosen in position.legal().iter() {
            let Some(entry) = values.get(&position.after(chosen).to_string()) else { continue };
            let (line, spelt) = (entry.line as usize, kit.spell_move(position, chosen).to_string());
            moves.begin(&position.to_string(), line);
            moves.add(&spelt, entries.text(entry.number), line).map_err(Remark::on_file)?;
        }
    }
    Ok((moves, read.guess))
}
