//! Reads a policy table as people save it, as `docs/tables.md` describes it.
//!
//! 1. [`decode`] turns the bytes into text.
//! 2. [`sheet`] finds the header and the rows under it, with [`split`], [`cell`] and [`columns`].
//! 3. [`rows`] reads positions, moves and numbers, with [`number`] and [`convention`].
//! 4. [`decimal_comma`] and [`ignored_columns`] check that the columns which are not read can be
//!    left out safely, judging their cells with [`content`].
//! 5. [`choice`] turns each position's numbers into weights.

mod cell;
mod choice;
mod columns;
mod content;
mod convention;
mod decimal_comma;
mod decode;
mod ignored_columns;
mod named_cell;
mod number;
mod remark;
mod rows;
mod sheet;
mod split;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use self::remark::Remark;
use super::loading::{IllegalMoves, Loading};
use crate::game::Game;
use crate::kits::Kit;
use crate::strategy::Table;
use crate::text::safe;

const MOST_MEBIBYTES: u64 = 64;

pub(super) type Policy<G> = Table<G>;

pub(super) struct PolicyFile<G: Game> {
    pub table: Policy<G>,
    /// The file, as messages name it.
    pub name: String,
    pub notes: Vec<String>,
    /// What was guessed, as the options that would say it.
    pub read_as: Option<String>,
}

pub(super) fn read<G: Game>(
    kit: &dyn Kit<G>,
    path: &Path,
    loading: Loading,
) -> Result<PolicyFile<G>, String> {
    let name = safe(&path.display().to_string());
    let bytes = bytes_of(path).map_err(|error| error.message(&name))?;
    let (table, notes) =
        parse(kit, &bytes, loading.illegal_moves).map_err(|error| error.message(&name))?;
    let notes = notes.into_iter().map(|note| note.message(&name)).collect();
    Ok(PolicyFile { table, name, notes, read_as: None })
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, Remark> {
    let most = MOST_MEBIBYTES << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
        .map_err(|error| Remark::on_file(format!("cannot be read: {error}")))?;
    if bytes.len() as u64 > most {
        return Err(Remark::on_file(format!("is past the limit of {MOST_MEBIBYTES} MiB")));
    }
    Ok(bytes)
}

fn parse<G: Game>(
    kit: &dyn Kit<G>,
    bytes: &[u8],
    illegal_moves: IllegalMoves,
) -> Result<(Table<G>, Vec<Remark>), Remark> {
    let text = decode::text_of(bytes)?;
    rows::table_of(kit, &sheet::Sheet::find(&text)?, illegal_moves)
}
