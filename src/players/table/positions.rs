//! Reads the position of each record: in the program's own spelling, or else in a learner's.

use super::entries::{Entries, Record};
use super::named_cell::NamedCell;
use super::python;
use super::remark::Remark;
use crate::core::game::Game;
use crate::kits::{Kit, MarkRole, MoveShape, PositionsError, PositionsRead, SavedPosition};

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
    let as_own = |positions| Positions {
        read: PositionsRead { positions, impossible: 0, guess: None },
        is_own_format: entries.has_own_header,
    };
    let has_marks = matches!(kit.move_shape(), MoveShape::Cell(_));
    match read_own_spelling(kit, entries) {
        Ok(positions) if !has_marks || role.is_none() && entries.has_own_header => {
            Ok(as_own(positions))
        }
        // A learner's boards get a note on their marks, even if they are spelt as ours.
        Ok(positions) => match read_saved(kit, entries, role) {
            Ok(read) => Ok(Positions { read, is_own_format: entries.has_own_header }),
            Err(PositionsError::Unreadable(_)) if role.is_none() => Ok(as_own(positions)),
            Err(error) => Err(explain(kit, entries, error)),
        },
        Err(own_error) => match read_saved(kit, entries, role) {
            Ok(read) if read.positions.iter().all(Option::is_none) && entries.has_own_header => {
                Err(own_error)
            }
            Ok(read) => Ok(Positions { read, is_own_format: false }),
            Err(PositionsError::Unreadable(_))
                if kit.position_parts() == 1 && entries.has_own_header =>
            {
                Err(own_error)
            }
            Err(error) => Err(explain(kit, entries, error)),
        },
    }
}

fn read_saved<G: Game>(
    kit: &dyn Kit<G>,
    entries: &Entries,
    role: Option<MarkRole>,
) -> Result<PositionsRead<G>, PositionsError> {
    let mut saved = Vec::new();
    for record in &entries.records {
        let is_trained = !entries.lists_illegal_moves()
            || entries.of(record).iter().any(|entry| entries.is_trained(entry));
        saved.push(SavedPosition { text: entries.text(record.position), is_trained });
    }
    kit.read_saved_positions(&saved, role)
}

fn explain<G: Game>(kit: &dyn Kit<G>, entries: &Entries, error: PositionsError) -> Remark {
    match error {
        PositionsError::Unreadable(index) => {
            let Record { line, position, .. } = entries.records[index];
            python::unreadable_position(kit, entries.text(position), line)
        }
        PositionsError::Unclear(index, text) => Remark::on_line(entries.records[index].line, text),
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
