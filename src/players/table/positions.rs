//! Reads the position of each record: in the program's own spelling, or else in a learner's.

use super::cell::NamedCell;
use super::entries::{Entries, Record};
use super::games::{MarkRole, MoveShape, PositionsError, PositionsRead, SavedPosition, TableGame};
use super::python;
use super::remark::Remark;
use crate::core::any_game::Position;

pub(super) struct Positions {
    pub read: PositionsRead,
    /// Whether the header and the positions are spelt as the program spells them.
    pub is_own_format: bool,
}

pub(super) fn read(
    game: &dyn TableGame,
    entries: &Entries,
    role: Option<MarkRole>,
) -> Result<Positions, Remark> {
    let as_own = |positions| Positions {
        read: PositionsRead { positions, finished: Vec::new(), impossible: 0, guess: None },
        is_own_format: entries.has_own_header,
    };
    let has_marks = matches!(game.move_shape(), MoveShape::Cell(_));
    match read_own_spelling(game, entries) {
        Ok(positions) if !has_marks || role.is_none() && entries.has_own_header => {
            Ok(as_own(positions))
        }
        // A learner's boards get a note on their marks, even if they are spelt as ours.
        Ok(positions) => match read_saved(game, entries, role) {
            Ok(read) => Ok(Positions { read, is_own_format: entries.has_own_header }),
            Err(PositionsError::Unreadable(_)) if role.is_none() => Ok(as_own(positions)),
            Err(error) => Err(explain(game, entries, error)),
        },
        Err(own_error) => match read_saved(game, entries, role) {
            Ok(read) if read.positions.iter().all(Option::is_none) && entries.has_own_header => {
                Err(own_error)
            }
            Ok(read) => Ok(Positions { read, is_own_format: false }),
            Err(PositionsError::Unreadable(_))
                if game.position_parts() == 1 && entries.has_own_header =>
            {
                Err(own_error)
            }
            Err(error) => Err(explain(game, entries, error)),
        },
    }
}

fn read_saved(
    game: &dyn TableGame,
    entries: &Entries,
    role: Option<MarkRole>,
) -> Result<PositionsRead, PositionsError> {
    let mut saved = Vec::new();
    for record in &entries.records {
        let is_trained = !entries.lists_illegal_moves()
            || entries.of(record).iter().any(|entry| entries.is_trained(entry));
        saved.push(SavedPosition { text: entries.text(record.position), is_trained });
    }
    game.read_saved_positions(&saved, role)
}

fn explain(game: &dyn TableGame, entries: &Entries, error: PositionsError) -> Remark {
    match error {
        PositionsError::Unreadable(index) => {
            let Record { line, position, .. } = entries.records[index];
            python::unreadable_position(game, entries.text(position), line)
        }
        PositionsError::Unclear(index, text) => Remark::on_line(entries.records[index].line, text),
    }
}

fn read_own_spelling(
    game: &dyn TableGame,
    entries: &Entries,
) -> Result<Vec<Option<Position>>, Remark> {
    let mut positions = Vec::with_capacity(entries.records.len());
    for record in &entries.records {
        let cell = NamedCell {
            raw: entries.text(record.position),
            name: "position",
            convention: entries.convention,
        };
        positions.push(match game.read_position(&cell) {
            Ok(position) => Some(position),
            Err(_) if entries.lists_illegal_moves() && game.is_past_the_end(&cell) => None,
            Err(why) => return Err(Remark::on_line(record.line, why)),
        });
    }
    Ok(positions)
}
