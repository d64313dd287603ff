//! How a Q-table is played: its highest value, under `--ties` and `--unseen`.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::choice::PositionRows;
use super::games::TableGame;
use super::number::Number;
use super::open_rules::OpenRules;
use super::options::{TableLoading, Ties};
use super::remark::Remark;
use crate::core::any_game::{AnyGame, Position};
use crate::core::game::{Move, Moves};
use crate::core::strategy::{Choice, Strategy, Table};
use crate::text::{counted, grouped};

/// The most legal moves, over all positions, that `--unseen` goes through.
const MOST_UNSEEN_MOVES: u64 = 20_000_000;
/// The most moves that are followed to see what can be reached. Past that, everything may be.
const MOST_FOLLOWED_MOVES: u64 = 1_000_000;

/// The strategy in a table file.
pub(crate) struct Policy {
    table: Table<AnyGame>,
    /// With `--unseen`, all moves tie in a position that has no row.
    ties_without_row: Option<Ties>,
}

impl Policy {
    pub(super) fn of_table(table: Table<AnyGame>) -> Self {
        Self { table, ties_without_row: None }
    }
}

impl Strategy<AnyGame> for Policy {
    #[inline]
    fn choose(&self, position: Position) -> Choice<'_> {
        let choice = self.table.choose(position);
        if choice.len() > 0 {
            return choice;
        }
        let Some(ties) = self.ties_without_row else { return choice };
        let legal = position.legal();
        let only = match ties {
            Ties::Uniform => None,
            Ties::First => legal.iter().next(),
            Ties::Last => legal.iter().next_back(),
        };
        Choice::Uniform(only.map_or(legal, Moves::one))
    }
}

pub(super) fn policy(
    game: &dyn TableGame,
    positions: &BTreeMap<u64, PositionRows>,
    loading: TableLoading,
    notes: &mut Vec<Remark>,
) -> Result<(Policy, OpenRules), Remark> {
    let options = loading.table;
    let ties = options.ties.unwrap_or(Ties::Uniform);
    let unseen = options.unseen.map(Number::of_float);
    let legal_moves = |rows: &PositionRows| u64::from(rows.position.legal().len());
    if unseen.is_some() && positions.values().map(legal_moves).sum::<u64>() > MOST_UNSEEN_MOVES {
        let most = grouped(MOST_UNSEEN_MOVES);
        return Err(Remark::on_file(format!(
            "its positions are past the limit of {most} legal moves for --unseen"
        )));
    }
    let mut table = Table::new();
    for rows in positions.values() {
        let best: Vec<Move> = rows.best_moves(unseen.as_ref());
        let played = match ties {
            Ties::Uniform => &best[..],
            Ties::First => &best[..1],
            Ties::Last => &best[best.len() - 1..],
        };
        table.insert_uniform(rows.position, played);
    }
    let fills_in = unseen.is_some() && !loading.random_if_missing;
    let policy = Policy { table, ties_without_row: if fills_in { Some(ties) } else { None } };

    let lost: Vec<_> = positions.values().filter(|rows| rows.are_all_minus_infinity()).collect();
    // A lost position may have `-inf` for every move, but so may one that was never trained.
    if let Some(first) = lost.first()
        && ties == Ties::Uniform
        && unseen.is_none()
    {
        let text = format!(
            "every value is -inf in {}, such as {}; the moves listed there are equally likely",
            counted(lost.len() as u64, "position"),
            first.position
        );
        notes.push(Remark::on_line(first.first_line, text));
    }
    let reached = reachable(game, &policy, loading.random_if_missing)
        .unwrap_or_else(|| positions.values().map(|rows| rows.position).collect());
    let rows_of = |position: Position| positions.get(&position.code());
    let mut open_rules = OpenRules::default();
    if options.ties.is_none() {
        let note = note_where(
            &reached,
            "the best moves tie in",
            "each is equally likely, but most learners take the first, as --ties first does",
            |position| policy.choose(position).len() > 1,
        );
        open_rules.ties = note.is_some();
        notes.extend(note);
    }
    if unseen.is_none() {
        let note = note_where(
            &reached,
            "some legal move has no value in",
            "it is never played, unless --unseen gives it one, such as 0",
            |position| rows_of(position).is_some_and(PositionRows::lacks_a_legal_move),
        );
        open_rules.unseen = note.is_some();
        notes.extend(note);
    } else if fills_in {
        notes.extend(note_where(
            &reached,
            "there is no row for",
            "every move there has the value of --unseen",
            |position| rows_of(position).is_none(),
        ));
    }
    Ok((policy, open_rules))
}

fn note_where<P: Copy + std::fmt::Display>(
    positions: &[P],
    fact: &str,
    consequence: &str,
    holds: impl Fn(P) -> bool,
) -> Option<Remark> {
    let example = positions.iter().find(|&&position| holds(position))?;
    Some(Remark::on_file(format!("{fact} {example}, which can be reached; {consequence}")))
}

/// Where the policy may have to move, in either seat and against any opponent, the earliest
/// first. `None` if there are too many moves to follow.
fn reachable(
    game: &dyn TableGame,
    policy: &Policy,
    random_if_missing: bool,
) -> Option<Vec<Position>> {
    // Each position comes with whether it is the policy's turn.
    let mut queue: Vec<(Position, bool)> = Vec::new();
    for &start in game.kit().starts().positions() {
        queue.extend([(start, true), (start, false)]);
    }
    let mut seen: FxHashSet<_> =
        queue.iter().map(|&(start, is_own)| (start.code(), is_own)).collect();
    let (mut reached, mut followed, mut next) = (Vec::new(), 0, 0);
    while let Some(&(position, is_own)) = queue.get(next) {
        next += 1;
        if position.ended().is_some() {
            continue;
        }
        let mut choice = Choice::Uniform(position.legal());
        if is_own {
            reached.push(position);
            let own = policy.choose(position);
            if own.len() > 0 || !random_if_missing {
                choice = own;
            }
        }
        followed += u64::from(choice.len());
        if followed > MOST_FOLLOWED_MOVES {
            return None;
        }
        for chosen in choice.moves() {
            let after = position.after(chosen);
            if seen.insert((after.code(), !is_own)) {
                queue.push((after, !is_own));
            }
        }
    }
    Some(reached)
}
