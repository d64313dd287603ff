//! Reads the position of each record: in the program's own spelling, or else in a learner's.

use super::entries::{Entries, Record};
use super::named_cell::NamedCell;
use super::python;
use super::remark::Remark;
use crate::game::Game;
use crate::kits::{Kit, MarkRole, PositionsError, PositionsRead, SavedPosition};

pub(super) struct Positions<G: Game> {
    pub read: PositionsRead<G>,
    /// Whether the header and the positions are spelt as the program spells them.
    pub is_own_format: bool,
}

pub(super) fn read<G: Game>(
    kit: &dyn Kit<G>,
    entries: &Entries,
    role: Option<MarkRole>,
) -> Result<Positions<G>, Remark> {
    let own = read_own_spelling(kit, entries);
    let own_error = match own {
        Ok(positions) if role.is_none() => {
            let read = PositionsRead { positions, impossible: 0, guess: None };
            return Ok(Positions { read, is_own_format: entries.has_own_header });
        }
        Ok(_) => None,
        Err(error) => Some(error),
    };
    let mut saved = Vec::new();
    for record in &entries.records {
        let is_trained = !entries.lists_illegal_moves()
            || entries.of(record).iter().any(|entry| entries.is_trained(entry));
        saved.push(SavedPosition { text: entries.text(record.position), is_trained });
    }
    match kit.read_saved_positions(&saved, role) {
        Ok(read) => {
            // With the program's own header, only a Q-table may go past the end of a game.
            if let Some(error) = own_error.as_ref()
                && entries.has_own_header
                && !entries.lists_illegal_moves()
                && read.positions.iter().all(Option::is_none)
            {
                return Err(error.clone());
            }
            Ok(Positions { read, is_own_format: entries.has_own_header && own_error.is_none() })
        }
        Err(PositionsError::Unreadable(index)) => {
            let Record { line, position, .. } = entries.records[index];
            match own_error {
                Some(error) if error.line == Some(line) && kit.position_parts() == 1 => Err(error),
                _ => Err(python::unreadable_position(kit, entries.text(position), line)),
            }
        }
        Err(PositionsError::Unclear(index, text)) => {
            Err(Remark::on_line(entries.records[index].line, text))
        }
    }
}

fn read_own_spelling<G: Game>(
    kit: &dyn Kit<G>,
    entries: &Entries,
) -> Result<Vec<Option<G::Position>>, Remark> {
    let mut positions = Vec::with_capacity(entries.records.len());
    for record in &entries.records {
        let cell = NamedCell {
            raw: entries.text(record.position),
            name: "position",
            convention: entries.convention,
        };
        positions.push(match kit.read_position(&cell) {
            Ok(position) => Some(position),
            Err(_) if entries.lists_illegal_moves() && kit.is_past_the_end(&cell) => None,
            Err(why) => return Err(Remark::on_line(record.line, why)),
        });
    }
    Ok(positions)
}
