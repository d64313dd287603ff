//! The moves in one piece of output: the opening, or an answer to our move.

use super::numbers::{Number, numbers_in, numbers_in_opening};
use super::reading::HeapReading;
use super::roles::{Role, is_legal};
use crate::core::game::Move;
use crate::players::console::reader::Reply;
use crate::players::console::transcript::Transcript;

const DOES_NOT_ADD_UP: Reply = Reply::Unclear("the numbers after our last move do not add up");

impl HeapReading {
    fn role(&self, number: &Number) -> Option<Role> {
        self.roles.get(&number.context).copied()
    }

    /// The heap at the start, and what the program took if it moved first.
    pub(super) fn opening(&self, transcript: &Transcript) -> Option<(i64, Option<i64>)> {
        let mut heaps = Vec::from_iter(transcript.heap.map(i64::from).or(self.unshown_start));
        // With how many heaps had been shown before it.
        let mut take = None;
        let numbers = numbers_in_opening(transcript, self.supposed.goal);
        for number in &numbers {
            match self.role(number) {
                Some(Role::Heap | Role::OpeningHeap) => {
                    // A heap never grows, so what came before was a sample round in its rules.
                    if heaps.last().is_some_and(|&last| number.value > last) {
                        if take.is_some_and(|(_, heaps_before)| heaps_before == heaps.len()) {
                            return None;
                        }
                        (heaps, take) = (Vec::new(), None);
                    }
                    heaps.push(number.value);
                }
                Some(Role::Take { varies: true } | Role::EitherTake) => {
                    take = Some((number.value, heaps.len()));
                }
                _ => {}
            }
        }
        let (start, now) = (*heaps.first()?, *heaps.last()?);
        match take {
            None if start == now => Some((start, None)),
            None => {
                let shows_takes = self.roles.values().any(|role| matches!(role, Role::Take { .. }));
                let is_sure = self.is_confirmed && !shows_takes && start > now;
                let is_believed = is_sure || is_legal(self.rules.game, start, start - now);
                is_believed.then_some((start, Some(start - now)))
            }
            Some((taken, _)) if start != now => {
                (start - now == taken).then_some((start, Some(taken)))
            }
            Some((taken, heaps_before)) if heaps_before > 0 => Some((start, Some(taken))),
            Some((taken, _)) => Some((start + taken, Some(taken))),
        }
    }

    /// The program's answer, when our move took the heap from `before` to `left`.
    pub(super) fn reply(
        &self,
        transcript: &Transcript,
        index: usize,
        before: i64,
        left: i64,
    ) -> Reply {
        let mut numbers = numbers_in(&transcript.exchanges[index].shown, self.supposed.goal);
        let is_new_heap = |number: &Number| {
            matches!(self.role(number), Some(Role::Heap | Role::OpeningHeap))
                && number.value > before
        };
        let next_game = numbers.iter().position(is_new_heap);
        numbers.truncate(next_game.unwrap_or(numbers.len()));
        let with_role = |wanted: fn(Role) -> bool| {
            let having = numbers.iter().filter(move |number| self.role(number).is_some_and(wanted));
            having.map(|number| number.value)
        };
        let heaps: Vec<i64> = with_role(|role| role == Role::Heap).collect();
        let after = heaps.iter().copied().find(|&heap| heap < left);
        let taken = with_role(|role| matches!(role, Role::Take { varies: true }))
            .next()
            .or(with_role(|role| role == Role::EitherTake).nth(1));

        if self.rules.game.position(left as u32).ended().is_some() {
            let plays_on = after.is_some_and(|after| after > 0);
            return if plays_on { DOES_NOT_ADD_UP } else { Reply::NotShown };
        }
        let mut until_reply = heaps.iter().take_while(|&&heap| heap >= left);
        let shows_left = heaps.contains(&left);
        let claims_a_move = after.or(taken).is_some() || self.supposed.less.is_some();
        if claims_a_move && until_reply.any(|&heap| heap != before && heap != left) {
            return DOES_NOT_ADD_UP;
        }
        // Our first line may have answered some question, and not have been a move at all.
        let is_checked = shows_left || (after.is_some() && taken.is_some());
        if index == 0 && after.is_some() && !is_checked && !transcript.repeats_prompt(0) {
            return DOES_NOT_ADD_UP;
        }
        let taken = match (after, taken) {
            (Some(after), Some(taken)) if left - taken == after => taken,
            // It took more than there is, and shows an empty heap.
            (Some(0), Some(taken)) if taken > left => taken,
            (Some(_), Some(_)) => return DOES_NOT_ADD_UP,
            (Some(after), None) => left - after,
            (None, Some(taken)) if taken <= 0 && !shows_left => return DOES_NOT_ADD_UP,
            (None, Some(taken)) => taken,
            (None, None) => match with_role(|role| matches!(role, Role::Take { .. })).next() {
                Some(taken) if self.supposed.less.is_some() => taken,
                _ if next_game.is_some() => return Reply::NextGame,
                _ => return Reply::NotShown,
            },
        };
        let may_be_next_game = next_game.is_some() && after.is_none();
        if (!self.is_confirmed || may_be_next_game) && !is_legal(self.rules.game, left, taken) {
            return Reply::Unclear("its move looks illegal, but no second number confirms that");
        }
        Reply::Moved(Move::offered(taken))
    }
}
