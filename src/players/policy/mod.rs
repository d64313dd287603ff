//! Reads a policy table as people save it, as `docs/tables.md` describes it.
//!
//! The bytes become text ([`decode`]), the text becomes cells under a header ([`sheet`]), and the
//! cells become positions, moves and exact numbers ([`rows`], [`convention`]).

mod convention;
mod decode;
mod rows;
mod sheet;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::IllegalMoves;
use crate::game::Game;
use crate::players::Written;
use crate::strategy::Table;
use crate::text::safe;

const MOST_MEBIBYTES: u64 = 64;

pub(super) struct PolicyFile<G: Game> {
    pub table: Table<G>,
    /// The file, as messages name it.
    pub name: String,
    pub notes: Vec<String>,
}

/// Something wrong with a file, or worth a note, and the line that it is on.
#[derive(Debug)]
struct Remark {
    line: Option<usize>,
    text: String,
}

impl Remark {
    fn on_line(line: usize, text: impl Into<String>) -> Self {
        Self { line: Some(line), text: text.into() }
    }

    fn on_file(text: impl Into<String>) -> Self {
        Self { line: None, text: text.into() }
    }

    fn about(self, name: &str) -> String {
        match self.line {
            Some(line) => format!("{name} line {line}: {}", self.text),
            None => format!("{name}: {}", self.text),
        }
    }
}

pub(super) fn read<G: Written>(
    path: &Path,
    illegal_moves: IllegalMoves,
) -> Result<PolicyFile<G>, String> {
    let name = safe(&path.display().to_string());
    let parsed = bytes_of(path).and_then(|bytes| parse(&bytes, illegal_moves));
    let (table, notes) = parsed.map_err(|remark| remark.about(&name))?;
    let notes = notes.into_iter().map(|note| note.about(&name)).collect();
    Ok(PolicyFile { table, name, notes })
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

fn parse<G: Written>(
    bytes: &[u8],
    illegal_moves: IllegalMoves,
) -> Result<(Table<G>, Vec<Remark>), Remark> {
    let text = decode::text_of(bytes)?;
    rows::table_of(&sheet::Sheet::find(&text)?, illegal_moves)
}
