//! Splits a saved board into the symbols of its cells, before it is known what they mean.

use crate::players::table::games::parts::{Symbol, parts_of};
use crate::players::table::games::{Fit, SavedPosition};

type Splitter = fn(&str) -> Option<Vec<Symbol>>;

/// The ways to split a board, the plainest first.
const SPLITTERS: [Splitter; 8] = [
    characters,
    signed_characters,
    parts,
    characters_of_parts,
    parts_of_parts,
    between_bars,
    rows_of_characters,
    unpadded_characters,
];

/// The symbols of all boards, one board after another, or else the index of a board that does not
/// have `count` of them. One way must do for all, since another may fit a single board by chance.
pub(super) fn split_all(boards: &[SavedPosition], count: usize) -> Result<Vec<Symbol>, usize> {
    let mut furthest = 0;
    for splitter in SPLITTERS {
        let mut symbols = Vec::new();
        for board in boards {
            match splitter(board.text) {
                Some(cells) if cells.len() == count => symbols.extend(cells),
                _ => break,
            }
        }
        if symbols.len() == boards.len() * count {
            return Ok(symbols);
        }
        furthest = furthest.max(symbols.len() / count);
    }
    Err(furthest)
}

pub(super) fn fit(text: &str, cells: usize) -> Fit {
    let mut fit = Fit::No;
    for symbols in SPLITTERS.iter().filter_map(|splitter| splitter(text)) {
        if symbols.len() == cells && could_be_board(&symbols) {
            return Fit::Exact;
        }
        if symbols.len() == cells + 1
            && (could_be_board(&symbols[1..]) || could_be_board(&symbols[..cells]))
        {
            fit = Fit::OneMore;
        }
    }
    fit
}

/// It has at most three symbols, or its free cells show their own numbers.
fn could_be_board(symbols: &[Symbol]) -> bool {
    let is_numbered_from = |first: i32| {
        symbols.iter().zip(first..).all(|(&symbol, number)| {
            matches!(symbol, Symbol::Letter('X' | 'O')) || symbol == Symbol::Number(number)
        })
    };
    distinct(symbols.iter().copied(), 4).len() <= 3 || is_numbered_from(0) || is_numbered_from(1)
}

/// The different symbols in the order of their appearance, but no more than `most`.
pub(super) fn distinct(symbols: impl Iterator<Item = Symbol>, most: usize) -> Vec<Symbol> {
    let mut found = Vec::new();
    for symbol in symbols {
        if found.len() < most && !found.contains(&symbol) {
            found.push(symbol);
        }
    }
    found
}

/// `X---O----`, `100020000`.
fn characters(text: &str) -> Option<Vec<Symbol>> {
    text.chars().map(Symbol::of_character).collect()
}

/// `1000-10000`, `XNoneNoneNoneO`, as Python's `"".join(map(str, board))` gives.
fn signed_characters(text: &str) -> Option<Vec<Symbol>> {
    let mut symbols = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (symbol, length) = if rest.starts_with("-1") {
            (Symbol::Number(-1), 2)
        } else if rest.starts_with("None") {
            (Symbol::Blank, 4)
        } else {
            (Symbol::of_character(first)?, first.len_utf8())
        };
        symbols.push(symbol);
        rest = &rest[length..];
    }
    Some(symbols)
}

/// Spaces at the ends may be padding, and a spreadsheet keeps leading zeros behind a quote.
fn unpadded_characters(text: &str) -> Option<Vec<Symbol>> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "=\"'`“”\u{200b}".contains(c));
    if text.contains('0') {
        signed_characters(text)
    } else {
        characters(&text.replace('…', "..."))
    }
}

/// `('X', ' ', None)`, `[[1. 0.] [0. -1.]]`, `1,0,-1`.
fn parts(text: &str) -> Option<Vec<Symbol>> {
    parts_of(text).into_iter().map(Symbol::read).collect()
}

/// `['X  ', ' O ']`, `X../.O./...`, `('X   O    ', 'X')`.
fn characters_of_parts(text: &str) -> Option<Vec<Symbol>> {
    let rows: Vec<_> = parts_of(text).into_iter().map(signed_characters).collect::<Option<_>>()?;
    // The rows are alike, but the mark to move may come before or after them.
    let alike = match &rows[..] {
        [rest @ .., turn] | [turn, rest @ ..] if turn.len() == 1 => rest,
        all => all,
    };
    if alike.iter().all(|row| row.len() == alike[0].len()) { Some(rows.concat()) } else { None }
}

/// `('[0. 1. 0.]', 1)`, where a printed board is itself in quotes.
fn parts_of_parts(text: &str) -> Option<Vec<Symbol>> {
    parts_of(text).into_iter().flat_map(parts_of).map(Symbol::read).collect()
}

/// `X,,,,O,,,,`, `X| | `, `1_0_-1`, where a free cell may be nothing at all.
fn between_bars(text: &str) -> Option<Vec<Symbol>> {
    let inside = text.trim_matches(['(', ')', '[', ']']);
    let bar = [',', '|', ';', '_', '-'].into_iter().find(|&bar| inside.contains(bar))?;
    let cells = inside.split([bar, '\n']);
    // In `X---O----` the dashes are cells, and no bars.
    if matches!(bar, '_' | '-') && cells.clone().any(str::is_empty) {
        return None;
    }
    cells.map(Symbol::read).collect()
}

/// `X  / O /   `, where a free cell is a space and something else ends each row.
fn rows_of_characters(text: &str) -> Option<Vec<Symbol>> {
    let rows = text.split(['/', '|', ',', ';', ':', '\n']);
    // In `1, 0, 0`, the spaces are no cells.
    if rows.clone().any(|row| row.len() == 2 && row.starts_with(' ')) && text.contains(", ") {
        return None;
    }
    rows.flat_map(str::chars).map(Symbol::of_character).collect()
}
