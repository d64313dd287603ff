//! From a function's answer to the moves of a game, and their weights.
//!
//! Each error continues a sentence that begins with the function's label.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::UnsignedAbs;
use dashu_ratio::RBig;

use super::answer::{Answer, WrittenMove};
use crate::core::any_game::Position;
use crate::core::game::Move;
use crate::core::strategy::Weights;
use crate::kits::{Kit, Spelling};
use crate::text::decimal::{AmbiguousMark, Decimal};
use crate::text::quoted;

/// The moves need not be legal.
pub(super) fn weights_of(
    kit: &dyn Kit,
    position: Position,
    answer: &Answer,
) -> Result<Weights, String> {
    let weights = match answer {
        Answer::One(written) => Weights::new([(read_move(kit, position, written)?, 1)]),
        Answer::List(list) => {
            refuse_pair_as_list(kit, position, list)?;
            let mut moves = Vec::new();
            for written in list {
                moves.push((read_move(kit, position, written)?, 1));
            }
            Weights::new(moves)
        }
        Answer::Weighted(items) => {
            let mut fractions: BTreeMap<Move, RBig> = BTreeMap::new();
            for (written, weight) in items {
                let chosen = read_move(kit, position, written)?;
                *fractions.entry(chosen).or_default() += read_weight(weight)?;
            }
            whole_weights(&fractions)
        }
        Answer::Unreadable(fault) => return Err(fault.clone()),
    };
    if weights.len() == 0 {
        return Err("gave no move; return at least one, with a weight above 0".to_owned());
    }
    Ok(weights)
}

fn has_piles(kit: &dyn Kit, position: Position) -> bool {
    matches!(kit.spell_move(position, position.legal().nth(0)), Spelling::Text(_))
}

pub(super) fn read_move(
    kit: &dyn Kit,
    position: Position,
    written: &WrittenMove,
) -> Result<Move, String> {
    let with_piles = "with piles a move is a tuple (pile, amount), or text such as 'b3'";
    match written {
        WrittenMove::Number(number) if has_piles(kit, position) => {
            Err(format!("gave the number {number}, but {with_piles}"))
        }
        WrittenMove::Number(number) => Ok(Move::offered(*number)),
        WrittenMove::Text(text) => kit.read_move(position, text.trim()).ok_or_else(|| {
            format!("gave {}, which is no move; position.legal lists the moves", quoted(text))
        }),
        WrittenMove::Pair(first, second) => read_pair(kit, position, *first, *second),
    }
}

fn read_pair(kit: &dyn Kit, position: Position, first: i64, second: i64) -> Result<Move, String> {
    if let Some(board) = kit.board(position) {
        let (rows, columns) = (board.rows().len() as i64, board.columns as i64);
        if !(0..rows).contains(&first) || !(0..columns).contains(&second) {
            return Err(format!(
                "gave ({first}, {second}), which is off the board; a tuple is (row, column), \
                 counted from 0, and several moves go in a list"
            ));
        }
        return Ok(Move::offered(first * columns + second + 1));
    }
    let chosen = if has_piles(kit, position) {
        let letter = usize::try_from(first).ok().and_then(|pile| ('a'..='z').nth(pile));
        letter.and_then(|letter| kit.read_move(position, &format!("{letter}{second}")))
    } else if first == 0 {
        Some(Move::offered(second))
    } else {
        None
    };
    chosen.ok_or_else(|| {
        format!(
            "gave ({first}, {second}), which is no move; a tuple is (pile, amount), with piles \
             counted from 0, and several moves go in a list"
        )
    })
}

/// `[0, 2]` and `[1, 1]` were meant as pairs. Read as two moves, they would give a false verdict.
fn refuse_pair_as_list(
    kit: &dyn Kit,
    position: Position,
    list: &[WrittenMove],
) -> Result<(), String> {
    let &[WrittenMove::Number(first), WrittenMove::Number(second)] = list else { return Ok(()) };
    let is_on_a_board = kit.board(position).is_some();
    if first == 0 || (is_on_a_board && (second == 0 || first == second)) {
        return Err(format!(
            "returned [{first}, {second}], which looks like a pair, but a list means several \
             moves, counted from 1; for a pair, return the tuple ({first}, {second})"
        ));
    }
    Ok(())
}

fn read_weight(text: &str) -> Result<RBig, String> {
    let read = |text| {
        Decimal::parse(text, |_| AmbiguousMark::Decimals).ok().map(|number| number.to_fraction())
    };
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    match (read(numerator), read(denominator)) {
        (Some(numerator), Some(denominator))
            if numerator >= RBig::ZERO && denominator > RBig::ZERO =>
        {
            Ok(numerator / denominator)
        }
        _ => Err(format!(
            "gave the weight {}, but a weight is a finite number of 0 or more; to play the moves \
             with the highest value, return a list of those",
            quoted(&text.parse::<f64>().map_or(text.to_owned(), |float| format!("{float:?}")))
        )),
    }
}

/// Multiplies the fractions by their least common denominator.
fn whole_weights(fractions: &BTreeMap<Move, RBig>) -> Weights {
    let mut scale = UBig::ONE;
    for fraction in fractions.values() {
        let scaled = fraction * &scale;
        scale *= scaled.denominator();
    }
    let whole = |fraction: &RBig| (fraction * &scale).numerator().unsigned_abs();
    Weights::from_sorted(fractions.iter().map(|(&chosen, fraction)| (chosen, whole(fraction))))
}
