//! What a position's list holds: a number for each move, moves and numbers in turn, the moves to
//! play, or one move as a pair.

use rustc_hash::FxHashSet;

use super::entries::{Entries, Entry, Form, Record, Span};
use super::games::MoveShape;
use super::literal::{Inside, Literal};
use super::remark::Remark;
use crate::core::any_game::Position;
use crate::text::{counted, quoted};

/// The items of a list, or of a grid with the shape of the board.
pub(super) fn flattened<'l, 'a>(
    shape: MoveShape,
    items: &'l [Literal<'a>],
) -> Result<Vec<&'l Literal<'a>>, Remark> {
    let mut flat = Vec::new();
    for item in items {
        match &item.inside {
            Inside::Items(row) => flat.extend(row),
            _ => flat.push(item),
        }
    }
    let is_nested = items.iter().any(|item| matches!(item.inside, Inside::Items(_)));
    if is_nested && items.len() > 1 && shape != MoveShape::Cell(flat.len()) {
        let text = format!(
            "{} is a list inside a list; give each position a list of numbers, one move, or a dict \
             of moves and numbers",
            quoted(&items[0].text)
        );
        return Err(Remark::on_line(items[0].line, text));
    }
    Ok(flat)
}

/// Turns lists that cannot be numbers for each move into the moves that they are.
pub(super) fn find_lists_of_moves(shape: MoveShape, entries: &mut Entries) {
    let is_count = |entry: &Entry| entries.text(entry.number).parse::<u32>().is_ok();
    if entries.form != Form::List || entries.kind.is_some() || !entries.all.iter().all(is_count) {
        return;
    }
    let lengths: FxHashSet<usize> =
        entries.records.iter().map(|record| record.entries.len()).collect();
    let has_no_repeat = |record: &Record| {
        let mut seen = FxHashSet::default();
        entries.of(record).iter().all(|entry| seen.insert(entries.text(entry.number)))
    };
    if shape != MoveShape::Amount && lengths.len() == 1 && lengths.contains(&2) {
        join_pairs(entries);
    } else if (lengths.len() > 1 || lengths.contains(&1))
        && entries.records.iter().all(has_no_repeat)
    {
        for entry in &mut entries.all {
            entry.chosen = std::mem::take(&mut entry.number);
        }
        entries.form = Form::Moves;
    }
}

/// Turns a board's lists such as `0, 0.5, 4, -1.0` into moves with their numbers.
pub(super) fn find_moves_and_numbers_in_turn(shape: MoveShape, entries: &mut Entries) {
    let MoveShape::Cell(cells) = shape else { return };
    let is_count = |entry: &Entry| entries.text(entry.number).parse::<u8>().is_ok();
    // The last delimiter of a row may leave an empty cell.
    let listed =
        |record: &Record| entries.of(record).iter().filter(|entry| !entries.is_gap(entry)).count();
    let takes_turns = |record: &Record| {
        let items = &entries.of(record)[..listed(record)];
        items.len().is_multiple_of(2) && items.iter().step_by(2).all(is_count)
    };
    if entries.form != Form::List
        || entries.records.iter().all(|record| (cells..=cells + 1).contains(&record.entries.len()))
        || !entries.records.iter().all(takes_turns)
        || entries.all.iter().all(|entry| is_count(entry) || entries.is_gap(entry))
    {
        return;
    }
    let items = std::mem::take(&mut entries.all);
    for record in &mut entries.records {
        let start = entries.all.len();
        for pair in items[record.entries.clone()].chunks_exact(2) {
            entries.all.push(Entry { chosen: pair[0].number, ..pair[1] });
        }
        record.entries = start..entries.all.len();
    }
    entries.form = Form::Wide;
}

fn join_pairs(entries: &mut Entries) {
    let halves = std::mem::take(&mut entries.all);
    for (index, pair) in halves.chunks(2).enumerate() {
        let text = format!("({}, {})", entries.text(pair[0].number), entries.text(pair[1].number));
        let chosen = entries.store(&text);
        entries.all.push(Entry { line: pair[0].line, chosen, number: Span::default() });
        entries.records[index].entries = index..index + 1;
    }
    entries.form = Form::Moves;
}

/// The place of the first cell in a board's list, or `None` if only free cells have a place.
pub(super) fn first_in_lists(
    entries: &Entries,
    open: &[(&Record, Position)],
    cells: usize,
) -> Result<Option<i64>, Remark> {
    let Some((odd, _)) = open.iter().find(|(record, _)| record.entries.len() != cells) else {
        return Ok(Some(0));
    };
    // An unused first item is the same in every list.
    let first_item = |record: &Record| entries.text(entries.of(record)[0].number);
    if open.iter().all(|(record, _)| {
        record.entries.len() == cells + 1 && first_item(record) == first_item(odd)
    }) {
        return Ok(Some(1));
    }
    if open.iter().all(|&(record, board)| record.entries.len() == board.legal().len() as usize) {
        return Ok(None);
    }
    let text = format!(
        "{} has {}; give one for each of the {cells} cells, or name the moves",
        quoted(entries.text(odd.position)),
        counted(odd.entries.len() as u64, "number")
    );
    Err(Remark::on_line(odd.line, text))
}
