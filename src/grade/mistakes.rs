//! Kinds of mistake, and those that a class shares.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::core::any_game::{AnyGame, Position};
use crate::core::exact::{Fault, Mistake};
use crate::core::game::{Move, Value};

const MOST_EXAMPLES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum MistakeKind {
    Illegal,
    /// Another move would have ended the game with a win.
    MissesWinInOne,
    /// The opponent can win with its next move.
    AllowsWinInOne,
    GivesAwayDraw,
    GivesAwayWin,
}

#[derive(Clone, Copy)]
pub(super) struct WrongMove {
    pub position: Position,
    pub chosen: Move,
    pub kind: MistakeKind,
}

pub(super) struct SharedMistake {
    pub kind: MistakeKind,
    /// How many make it, in any position.
    pub students: usize,
    /// The positions in which most make it, each with their number and their commonest move.
    pub examples: Vec<(WrongMove, usize)>,
}

/// Each student who errs there, by index, and how.
type ErrorsInPosition<'a> = Vec<(usize, &'a WrongMove)>;

/// For each position, one wrong move of each kind.
pub(super) fn wrong_moves<'a>(
    mistakes: impl Iterator<Item = &'a Mistake<AnyGame>>,
) -> Vec<WrongMove> {
    let mut moves = Vec::new();
    for mistake in mistakes {
        for &(chosen, fault) in &mistake.wrong_moves {
            let (position, kind) = (mistake.position, kind_of(mistake.position, chosen, fault));
            moves.push(WrongMove { position, chosen, kind });
        }
    }
    moves.sort_by_key(|wrong: &WrongMove| (wrong.position.code(), wrong.kind));
    moves.dedup_by_key(|wrong| (wrong.position.code(), wrong.kind));
    moves.shrink_to_fit();
    moves
}

fn kind_of(position: Position, chosen: Move, fault: Fault) -> MistakeKind {
    let Some(next) = position.play(chosen) else { return MistakeKind::Illegal };
    if can_win_in_one(position) {
        MistakeKind::MissesWinInOne
    } else if can_win_in_one(next) {
        MistakeKind::AllowsWinInOne
    } else if fault == Fault::DrawToLoss {
        MistakeKind::GivesAwayDraw
    } else {
        MistakeKind::GivesAwayWin
    }
}

fn can_win_in_one(position: Position) -> bool {
    let wins = |chosen| position.after(chosen).ended() == Some(Value::Loss);
    position.ended().is_none() && position.legal().iter().any(wins)
}

/// The kinds of mistake that at least two of these students make, the commonest first.
pub(super) fn shared_mistakes(class: &[&[WrongMove]]) -> Vec<SharedMistake> {
    // By kind, and then by the position's code.
    let mut by_kind: BTreeMap<MistakeKind, BTreeMap<u64, ErrorsInPosition>> = BTreeMap::new();
    for (student, wrong_moves) in class.iter().enumerate() {
        for wrong in *wrong_moves {
            let by_position = by_kind.entry(wrong.kind).or_default();
            by_position.entry(wrong.position.code()).or_default().push((student, wrong));
        }
    }
    let mut shared = Vec::new();
    for (kind, by_position) in by_kind {
        let students: BTreeSet<usize> =
            by_position.values().flatten().map(|&(student, _)| student).collect();
        if students.len() >= 2 {
            let examples = examples(by_position.into_values().collect());
            shared.push(SharedMistake { kind, students: students.len(), examples });
        }
    }
    shared.sort_by_key(|mistake| Reverse(mistake.students));
    shared
}

/// Of equally common positions, that with the fewest moves is the easiest to see through. No two
/// examples have the same number of moves, so that none is another's mirror image.
fn examples(mut positions: Vec<ErrorsInPosition>) -> Vec<(WrongMove, usize)> {
    let choices = |wrong: &WrongMove| wrong.position.legal().len();
    positions.sort_by_key(|errors| (Reverse(errors.len()), choices(errors[0].1)));
    let mut examples: Vec<(WrongMove, usize)> = Vec::new();
    for errors in positions {
        if examples.len() == MOST_EXAMPLES || !examples.is_empty() && errors.len() < 2 {
            break;
        }
        if examples.iter().any(|(shown, _)| choices(shown) == choices(errors[0].1)) {
            continue;
        }
        let times = |chosen| errors.iter().filter(|(_, wrong)| wrong.chosen == chosen).count();
        let commonest =
            errors.iter().map(|(_, wrong)| *wrong).max_by_key(|wrong| times(wrong.chosen));
        examples.extend(commonest.map(|wrong| (*wrong, errors.len())));
    }
    examples
}
