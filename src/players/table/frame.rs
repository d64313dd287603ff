//! A table that is saved by columns, as pandas saves a frame: `{column: {row: cell}}`, or
//! `{column: [cells]}`. Turned round, it is a table like any other.

use rustc_hash::FxHashMap;

use super::games::{Fit, TableGame, whole_parts};
use super::literal::{Inside, Literal};
use super::names;
use super::nested::names_of;

type Pairs<'a> = Vec<(Literal<'a>, Literal<'a>)>;

/// The same cells by rows, if the columns are fields such as `state`, or moves over positions.
pub(super) fn by_rows<'a>(game: &dyn TableGame, whole: &Literal<'a>) -> Option<Literal<'a>> {
    let Inside::Pairs(columns) = &whole.inside else { return None };
    let with = |inside| Literal { line: whole.line, text: "".into(), inside };
    let is_flat = |(_, column): &(Literal, Literal)| matches!(column.inside, Inside::Nothing);
    if columns.len() < 2 || columns.iter().any(is_flat) {
        return None;
    }
    if names_of(columns).find(names::POSITION).is_some() {
        let rows = turned(columns).into_iter().map(|(_, cells)| with(Inside::Pairs(cells)));
        return names_of(columns).find_move().map(|_| with(Inside::Items(rows.collect())));
    }
    if !are_moves_over_positions(game, columns) {
        return None;
    }
    let rows = turned(columns).into_iter().map(|(row, cells)| (row, with(Inside::Pairs(cells))));
    Some(with(Inside::Pairs(rows.collect())))
}

/// With one heap, moves and positions are both numbers. But no move is larger than every heap.
fn are_moves_over_positions(game: &dyn TableGame, columns: &Pairs) -> bool {
    let (mut largest_move, mut largest_row) = (0, 0);
    for (name, column) in columns {
        let (Some(parts), Inside::Pairs(cells)) = (whole_parts(&name.text), &column.inside) else {
            return false;
        };
        let is_a_move = game.position_parts() == 1 || game.fit(&name.text) == Fit::No;
        if !is_a_move
            || parts.is_empty()
            || cells.iter().any(|(row, _)| game.fit(&row.text) == Fit::No)
        {
            return false;
        }
        largest_move = largest_move.max(parts[0]);
        largest_row =
            cells.iter().filter_map(|(row, _)| row.text.parse().ok()).fold(largest_row, i64::max);
    }
    // Two may be the seats, each with a table of its own.
    if game.position_parts() == 1 { largest_row > largest_move + 1 } else { columns.len() > 2 }
}

/// Each row's name, with its cells under the names of their columns.
fn turned<'a>(columns: &Pairs<'a>) -> Vec<(Literal<'a>, Pairs<'a>)> {
    let (mut rows, mut places) = (Vec::new(), FxHashMap::default());
    for (name, column) in columns {
        let numbered = |(index, cell): (usize, &Literal<'a>)| {
            (
                Literal {
                    line: cell.line,
                    text: index.to_string().into(),
                    inside: Inside::Nothing,
                },
                cell.clone(),
            )
        };
        let cells = match &column.inside {
            Inside::Pairs(cells) => cells.clone(),
            Inside::Items(cells) => cells.iter().enumerate().map(numbered).collect(),
            Inside::Nothing => Vec::new(),
        };
        for (row, cell) in cells {
            let place = *places.entry(row.text.clone()).or_insert(rows.len());
            if place == rows.len() {
                rows.push((row, Vec::new()));
            }
            rows[place].1.push((name.clone(), cell));
        }
    }
    rows
}
