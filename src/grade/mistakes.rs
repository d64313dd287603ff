//! Kinds of mistake, and those that a class shares.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::core::exact::{Fault, Mistake};
use crate::core::game::{Game, Move, Value};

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
pub(super) struct WrongMove<G: Game> {
    pub position: G::Position,
    pub chosen: Move,
    pub kind: MistakeKind,
}

pub(super) struct SharedMistake<G: Game> {
    pub kind: MistakeKind,
    /// How many make it, in any position.
    pub students: usize,
    /// The positions in which most make it, each with their number and their commonest move.
    pub examples: Vec<(WrongMove<G>, usize)>,
}

/// Each student who errs there, by index, and how.
type ErrorsInPosition<'a, G> = Vec<(usize, &'a WrongMove<G>)>;

/// For each position, one wrong move of each kind.
pub(super) fn wrong_moves<'a, G: Game>(
    mistakes: impl Iterator<Item = &'a Mistake<G>>,
) -> Vec<WrongMove<G>> {
    let mut moves = Vec::new();
    for mistake in mistakes {
        for &(chosen, fault) in &mistake.wrong_moves {
            let (position, kind) =
                (mistake.position, kind_of::<G>(mistake.position, chosen, fault));
            moves.push(WrongMove { position, chosen, kind });
        }
    }
    moves.sort_by_key(|wrong: &WrongMove<G>| (G::code(wrong.position), wrong.kind));
    moves.dedup_by_key(|wrong| (G::code(wrong.position), wrong.kind));
    moves.shrink_to_fit();
    moves
}

fn kind_of<G: Game>(position: G::Position, chosen: Move, fault: Fault) -> MistakeKind {
    let Some(next) = G::play(position, chosen) else { return MistakeKind::Illegal };
    if can_win_in_one::<G>(position) {
        MistakeKind::MissesWinInOne
    } else if can_win_in_one::<G>(next) {
        MistakeKind::AllowsWinInOne
    } else if fault == Fault::DrawToLoss {
        MistakeKind::GivesAwayDraw
    } else {
        MistakeKind::GivesAwayWin
    }
}

fn can_win_in_one<G: Game>(position: G::Position) -> bool {
    let wins = |chosen| G::ended(G::play_unchecked(position, chosen)) == Some(Value::Loss);
    G::ended(position).is_none() && G::legal(position).iter().any(wins)
}

/// The kinds of mistake that at least two of these students make, the commonest first.
pub(super) fn shared_mistakes<G: Game>(class: &[&[WrongMove<G>]]) -> Vec<SharedMistake<G>> {
    // By kind, and then by the position's code.
    let mut by_kind: BTreeMap<MistakeKind, BTreeMap<u64, ErrorsInPosition<G>>> = BTreeMap::new();
    for (student, wrong_moves) in class.iter().enumerate() {
        for wrong in *wrong_moves {
            let by_position = by_kind.entry(wrong.kind).or_default();
            by_position.entry(G::code(wrong.position)).or_default().push((student, wrong));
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
fn examples<G: Game>(mut positions: Vec<ErrorsInPosition<G>>) -> Vec<(WrongMove<G>, usize)> {
    let choices = |wrong: &WrongMove<G>| G::legal(wrong.position).len();
    positions.sort_by_key(|errors| (Reverse(errors.len()), choices(errors[0].1)));
    let mut examples: Vec<(WrongMove<G>, usize)> = Vec::new();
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
