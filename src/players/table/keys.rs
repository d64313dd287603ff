//! Splits a key that holds both a position and a move, as in `Q[(state, action)]`.

use rustc_hash::FxHashSet;

use super::entries::Entries;
use super::games::{Fit, MoveShape, TableGame};
use super::remark::Remark;

/// The position and the move in `((0, 1, …), 4)`, `('X   O    ', (0, 2))` or `X___O____|4`.
pub(super) fn split_key<'a>(game: &dyn TableGame, key: &'a str) -> Option<(&'a str, &'a str)> {
    let last = number_start(key, key.len())?;
    let mut starts = vec![last];
    if game.move_shape() != MoveShape::Amount {
        starts.extend(number_start(key, last));
        // The move may follow a board of digits directly.
        starts.extend(key.char_indices().next_back().map(|(index, _)| index));
        // It may be a pile's letter and an amount.
        if key[..last].ends_with(|c: char| c.is_ascii_alphabetic()) {
            starts.push(last - 1);
        }
    }
    // A board with the mark to move has one part more, and so has one with a separator left on.
    for fit in [Fit::Exact, Fit::OneMore] {
        for &start in &starts {
            let (before, chosen) = key.split_at(start);
            let separators =
                before.char_indices().rev().take(4).take_while(|(_, c)| is_separator(*c));
            let mut ends: Vec<usize> =
                std::iter::once(start).chain(separators.map(|(index, _)| index)).collect();
            // A separator may look like an empty cell, but not in a tuple or after a mark.
            if fit == Fit::OneMore || key.starts_with('(') {
                ends.reverse();
            }
            for end in ends {
                let position = without_call(&before[..end]);
                if game.fit(position) == fit {
                    let is_unclosed = position.matches('(').count() > position.matches(')').count();
                    if is_unclosed && let Some(inner) = position.strip_prefix('(') {
                        return Some((inner, chosen));
                    }
                    return Some((position, chosen));
                }
            }
        }
    }
    None
}

/// Where the last number before `end` begins. The `64` of `np.int64(` is none.
fn number_start(key: &str, end: usize) -> Option<usize> {
    let before = without_call(&key[..end]);
    let last_digit = before.rfind(|c: char| c.is_ascii_digit())?;
    Some(before[..last_digit].trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

fn without_call(text: &str) -> &str {
    match text.rfind("np.int") {
        Some(start) if text.ends_with('(') && !text[start..].contains(')') => &text[..start],
        _ => text,
    }
}

fn is_separator(c: char) -> bool {
    !c.is_alphanumeric() && !matches!(c, ')' | ']' | '\'' | '"')
}

/// A key such as `(board, 1)` may end in the player to move, and then its number is no Q-value.
pub(super) fn check_moves(game: &dyn TableGame, entries: &Entries) -> Result<(), Remark> {
    let moves: FxHashSet<&str> =
        entries.all.iter().map(|entry| entries.text(entry.chosen)).collect();
    if let (MoveShape::Cell(cells), Some(first)) = (game.move_shape(), entries.records.first())
        && moves.len() <= 2
        && entries.records.len() > cells
    {
        return Err(super::python::values_of_positions(entries.text(first.position), first.line));
    }
    Ok(())
}
