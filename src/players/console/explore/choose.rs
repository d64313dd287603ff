//! Our moves: a win where the program has erred, and otherwise what has not been tried.

use rustc_hash::FxHashSet;

use super::ledger::{Ledger, Played, RowName};
use super::tried::Point;
use crate::core::any_game::Position;
use crate::core::dice::hash;
use crate::core::game::{Move, Value};

impl Ledger {
    /// Our move in a game that is under way. Its `number` varies the choice among equals.
    pub(super) fn choose(&mut self, game: &Played, number: u64) -> Option<Move> {
        let Played { read, record, row } = game;
        let start = Point::start(record.start());
        let point = record.moves().iter().try_fold(start, |point, &made| point.after(made))?;
        let best = self.solver.best_moves(point.position);
        let is_won = self.solver.value(point.position) == Value::Win
            && self.solver.fatal_turn(record, read.seat).is_some();
        let Some(name) = self.row_to_explore(row.as_ref(), game) else {
            return best.get(hash([number]) as usize % best.len()).copied();
        };
        let (row, other_seat) = (&self.rows[&name], self.other_seat(&name));
        if is_won && row.loss.is_none() {
            let ends_game = |&chosen: &Move| point.position.after(chosen).ended().is_some();
            return best.iter().copied().max_by_key(ends_game);
        }

        let mut closed = FxHashSet::default();
        let rank = |&chosen: &Move| {
            let left = point.after(chosen).expect("the move is legal");
            let is_new = !row.tried.is_attempted(left);
            let is_open = row.tried.is_open(left, &mut closed);
            let is_best = best.binary_search(&chosen).is_ok();
            let chance = hash([number, record.moves().len() as u64, chosen.number().into()]);
            if !point.position.counts_down() {
                // It can hardly lose after a bad move of ours, so those come last.
                return ([is_open, is_open && is_best, is_new, false], chance);
            }
            // Our best moves leave it a lost heap, where most illegal moves are made. Otherwise the
            // largest new heap is the one that we will least often get the chance to leave.
            let steers = is_best && hash([number, record.moves().len() as u64]).is_multiple_of(3);
            let is_uncovered = is_new && other_seat.is_none_or(|other| !other.is_attempted(left));
            let among_equals = if is_new { left.position.code() } else { chance };
            ([is_uncovered, is_new, steers, is_open], among_equals)
        };
        point.position.legal().iter().max_by_key(rank)
    }

    /// The game's own row, or if its mode is not yet known, one that it may belong to.
    fn row_to_explore(&self, known: Option<&RowName>, game: &Played) -> Option<RowName> {
        if let Some(name) = known {
            return self.rows.contains_key(name).then(|| name.clone());
        }
        let in_this_seat = self.rows.iter().filter(|(name, _)| name.seat == game.read.seat);
        in_this_seat.min_by_key(|(_, row)| row.has_fault()).map(|(name, _)| name.clone())
    }

    /// The index of the start to ask for: one from which something new can be reached, if any.
    pub(super) fn choose_start(&self, starts: &[Position], number: u64) -> usize {
        let mut wanted = Vec::new();
        for row in self.rows.values().filter(|row| !row.has_fault()) {
            for (index, &start) in starts.iter().enumerate() {
                let firsts = row.tried.first_points(Point::start(start));
                if firsts.into_iter().any(|left| !row.tried.is_attempted(left)) {
                    wanted.push(index);
                }
            }
        }
        let chance = hash([number]) as usize;
        if wanted.is_empty() { chance % starts.len() } else { wanted[chance % wanted.len()] }
    }
}
