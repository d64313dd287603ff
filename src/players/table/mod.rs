//! Reads a policy table as people save it, as `docs/tables.md` describes it.
//!
//! 1. [`decode`] turns the bytes into text. [`python`] refuses what only Python should open.
//! 2. The text becomes [`entries`]: positions, moves and numbers that are still text.
//!    - In a sheet, [`header`] finds the header, [`columns`] and [`layout`] say what each column
//!      is, and [`sheet_entries`] goes through the rows of the [`sheet`].
//!    - In JSON, [`literal`] parses, [`json`] finds the table, [`frame`] turns one that is
//!      saved by columns, and [`nested`] reads what it
//!      keeps for each position, with [`keys`] and [`lists`].
//! 3. [`mod@interpret`] reads the [`positions`] and the [`moves`], whose [`numbering`] legality
//!    decides, and gathers [`rows`] with each [`number`].
//! 4. [`decimal_comma`] and [`ignored_columns`] check that the columns which are not read can be
//!    left out safely, judging their cells with [`content`].
//! 5. [`choice`] and, for a Q-table, [`greedy`] turn each position's numbers into a choice.
//!    Values of positions first become values of moves, in [`afterstates`].

mod afterstates;
mod cell;
mod choice;
mod columns;
mod content;
mod decimal_comma;
mod decode;
mod entries;
mod frame;
mod games;
mod greedy;
mod header;
mod ignored_columns;
mod interpret;
mod json;
mod keys;
mod layout;
mod lists;
mod literal;
mod moves;
mod names;
mod nested;
mod number;
mod numbering;
mod open_rules;
mod options;
mod positions;
mod python;
mod remark;
mod rows;
mod sheet;
mod sheet_entries;
mod split;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(crate) use options::{FIRST_MARK, MOVER, TABLE_FLAGS, TABLES_AND_BOTS, TableLoading};

use self::entries::{Entries, Form};
use self::games::{TableGame, table_game};
pub(crate) use self::greedy::Policy;
use self::interpret::{Interpretation, interpret};
use self::open_rules::OpenRules;
pub(super) use self::open_rules::read_if_settled;
pub(crate) use self::options::TableOptions;
use self::remark::Remark;
use self::sheet::Sheet;
use crate::kits::Kit;
use crate::text::safe;

const MOST_MEBIBYTES: u64 = 64;

pub(super) struct PolicyFile {
    pub table: Policy,
    /// The file, as messages name it.
    pub name: String,
    pub notes: Vec<String>,
    /// What was guessed, as the options that would say it.
    pub read_as: Option<String>,
    open_rules: OpenRules,
}

pub(super) fn read(
    kit: &dyn Kit,
    path: &Path,
    loading: TableLoading,
) -> Result<PolicyFile, String> {
    let name = safe(&path.display().to_string());
    let Some(game) = table_game(kit) else {
        return Err(format!(
            "{name} is a table, and tables of {} cannot be read",
            kit.about().title
        ));
    };
    let bytes = bytes_of(path).map_err(|error| error.message(&name))?;
    let read = parse(&*game, bytes, loading).map_err(|error| error.message(&name))?;
    let notes = read.notes.into_iter().map(|note| note.message(&name)).collect();
    let guessed = read.guessed.to_string();
    let read_as = if guessed.is_empty() { None } else { Some(guessed) };
    Ok(PolicyFile { table: read.policy, name, notes, read_as, open_rules: read.open_rules })
}

/// The text of any file that a spreadsheet has saved, with plain line ends.
pub(crate) fn spreadsheet_text(path: &Path) -> Result<String, String> {
    let text = bytes_of(path).and_then(|bytes| decode::text_of(&bytes));
    text.map_err(|error| error.message(&safe(&path.display().to_string())))
}

/// Each row's line and its cells, with their padding. The delimiter is an ASCII character.
pub(crate) fn split_rows(text: &str, delimiter: char) -> Vec<(usize, Vec<String>)> {
    let mut splitter = split::Splitter::new(text, 1, delimiter);
    let mut rows = Vec::new();
    while let Some(row) = splitter.next_row() {
        rows.push((row.line, row.cells.into_iter().map(|cell| cell.raw.into_owned()).collect()));
    }
    rows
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

fn parse(
    game: &dyn TableGame,
    bytes: Vec<u8>,
    loading: TableLoading,
) -> Result<Interpretation, Remark> {
    python::refuse_binary(game, &bytes)?;
    let text = decode::text_of(&bytes)?;
    drop(bytes);
    let Some((start, line)) = json::start_of(&text) else {
        return parse_sheet(game, &text, loading);
    };
    match literal::parse(start, line)
        .and_then(|literals| json::entries_of(game, &literals, loading.table.afterstates()))
    {
        Ok(entries) => {
            interpret(game, &with_numbers_option(entries, loading), loading, &|_| Ok(None))
        }
        // A sheet may begin with a bracket too. A dict that was cut short must not pass for one.
        Err(error) if start.starts_with('{') => {
            let is_a_sheet = decode::check_line_lengths(&text).is_ok()
                && header::under_own_header(&text)?.is_some();
            if is_a_sheet { parse_sheet(game, &text, loading) } else { Err(error) }
        }
        Err(error) => parse_sheet(game, &text, loading).map_err(|_| error),
    }
}

fn parse_sheet(
    game: &dyn TableGame,
    text: &str,
    loading: TableLoading,
) -> Result<Interpretation, Remark> {
    decode::check_line_lengths(text)?;
    let sheet = header::find(game, text)?;
    let Some(columns) = sheet.columns.with_learners_numbers() else {
        return interpret_sheet(game, &sheet, loading);
    };
    // Beside `position` and `move`, a column such as `q_value` is ignored if it chooses nothing.
    if loading.table == TableOptions::default()
        && let Ok(read) = interpret_sheet(game, &sheet, loading)
    {
        return Ok(read);
    }
    interpret_sheet(game, &Sheet { columns, ..sheet }, loading)
}

fn interpret_sheet(
    game: &dyn TableGame,
    sheet: &Sheet,
    loading: TableLoading,
) -> Result<Interpretation, Remark> {
    let entries = with_numbers_option(
        sheet_entries::entries_of(game, sheet, loading.table.afterstates())?,
        loading,
    );
    // This comes first, as a split number causes other errors, whose advice would mislead.
    let comma_note = decimal_comma::check(sheet)?;
    let mut read = interpret(game, &entries, loading, &|position_code| {
        ignored_columns::check(sheet, &entries, position_code)
    })?;
    read.notes.splice(0..0, comma_note);
    Ok(read)
}

/// `--numbers` overrules a column's name.
fn with_numbers_option(mut entries: Entries, loading: TableLoading) -> Entries {
    if entries.form != Form::Moves {
        entries.kind = loading.table.numbers.or(entries.kind);
    }
    entries
}
