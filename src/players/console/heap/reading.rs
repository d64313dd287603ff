//! Reads games of Nim, once each number has its role.

use std::collections::BTreeMap;

use super::numbers::{Number, numbers_in};
use super::other_rules::other_rules;
use super::roles::{Numbers, Role, Roles, Supposed, is_legal, roles_if, unshown_start};
use crate::game::{Game, Move, Seat};
use crate::kits::{ConsoleHeap, HeapGame};
use crate::players::console::reader::{End, OtherRules, ReadGame, Reader, Reply, follow};
use crate::players::console::transcript::Transcript;

/// Only so many of the commonest contexts are tried as the heap.
const MOST_CONTEXTS: usize = 12;

/// How many games must end where expected, to confirm a heap that no second number does.
const FEWEST_ENDINGS: usize = 5;

const DOES_NOT_ADD_UP: Reply = Reply::Unclear("the numbers after our last move do not add up");

pub(super) struct HeapReading {
    rules: ConsoleHeap,
    supposed: Supposed,
    /// The heap that every game begins with, where the opening does not show it.
    unshown_start: Option<i64>,
    roles: Roles,
    /// Whether a second number, or the way games end, confirms the heap. If not, no move is called illegal.
    is_confirmed: bool,
}

impl HeapReading {
    /// The reading that follows the games furthest, if any follows enough of them.
    pub fn best_for(rules: &ConsoleHeap, transcripts: &[Transcript]) -> Option<Self> {
        let games: Vec<Numbers> = transcripts.iter().map(Numbers::of).collect();
        let contexts = commonest_contexts(&games);
        let mut best = None;
        let mut best_score = (0, false, false, 0);
        for heap in &contexts {
            let others = contexts.iter().filter(|&other| other != heap).cloned().map(Some);
            for less in [None].into_iter().chain(others) {
                let supposed = Supposed { heap: heap.clone(), less };
                let Some(reading) = Self::supposing(supposed, rules, &games) else { continue };
                let read: Vec<ReadGame> =
                    transcripts.iter().filter_map(|game| reading.read(game)).collect();
                let followed = || read.iter().filter(|game| is_followed(game));
                // Of readings that are otherwise equal, the lower is a limit, such as the heap less 1.
                let score = (
                    followed().map(|game| game.moves.len()).sum(),
                    reading.is_confirmed,
                    reading.supposed.less.is_none(),
                    followed().map(|game| game.marbles).sum(),
                );
                if 3 * followed().count() > transcripts.len() && score > best_score {
                    (best, best_score) = (Some(reading), score);
                }
            }
        }
        best
    }

    fn supposing(supposed: Supposed, rules: &ConsoleHeap, games: &[Numbers]) -> Option<Self> {
        let (roles, is_confirmed) = roles_if(&supposed, rules.game, games)?;
        let unshown_start = unshown_start(&supposed, games, &roles);
        Some(Self { rules: rules.clone(), supposed, unshown_start, roles, is_confirmed })
    }

    /// Whether the program stops asking for moves just when, by this reading, the game is over.
    fn is_confirmed_by_endings(&self, transcripts: &[Transcript]) -> bool {
        let mut endings = 0;
        for transcript in transcripts {
            let Some(game) = self.read(transcript) else { continue };
            if game.end == End::OverUnseen || (game.end == End::Over && !game.moves.is_empty()) {
                let our_moves = (game.moves.len() + usize::from(game.seat == Seat::Second)) / 2;
                let has_our_last_move = Seat::BOTH[game.moves.len() % 2] == game.seat;
                if has_our_last_move && transcript.repeats_prompt(our_moves - 1) {
                    return false;
                }
                endings += usize::from(has_our_last_move || game.end == End::OverUnseen);
            }
        }
        endings >= FEWEST_ENDINGS
    }

    fn role(&self, number: &Number) -> Option<Role> {
        self.roles.get(&number.context).copied()
    }

    /// The heap at the start, and what the program took if it moved first.
    fn opening(&self, transcript: &Transcript) -> Option<(i64, Option<i64>)> {
        let mut heaps = Vec::from_iter(transcript.heap.map(i64::from).or(self.unshown_start));
        // With how many heaps had been shown before it.
        let mut take = None;
        let numbers = numbers_in(&transcript.opening);
        for number in &numbers {
            match self.role(number) {
                Some(Role::Heap | Role::OpeningHeap) => heaps.push(number.value),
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
    fn reply(&self, transcript: &Transcript, index: usize, before: i64, left: i64) -> Reply {
        let mut numbers = numbers_in(&transcript.exchanges[index].shown);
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

        if HeapGame::ended(self.rules.game.position(left as u32)).is_some() {
            let plays_on = after.is_some_and(|after| after > 0);
            return if plays_on { DOES_NOT_ADD_UP } else { Reply::NotShown };
        }
        let mut until_reply = heaps.iter().take_while(|&&heap| heap >= left);
        let shows_left = heaps.contains(&left);
        if after.is_some() && until_reply.any(|&heap| heap != before && heap != left) {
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

impl Reader for HeapReading {
    fn read(&self, transcript: &Transcript) -> Option<ReadGame> {
        let (start, opening) = self.opening(transcript)?;
        let marbles = u32::try_from(start).ok().filter(|&heap| heap <= self.rules.largest_heap)?;
        let (moves, end) = follow::<HeapGame>(
            transcript,
            self.rules.game.position(marbles),
            opening.map(Move::offered),
            |typed| typed[0].parse().ok().map(Move::new),
            |index, before, left| {
                self.reply(transcript, index, before.state().into(), left.state().into())
            },
        );
        let seat = if opening.is_some() { Seat::First } else { Seat::Second };
        Some(ReadGame { marbles, seat, moves, end })
    }

    fn keys(&self, taken: Move) -> Vec<String> {
        vec![taken.to_string()]
    }

    fn revise(&mut self, transcripts: &[Transcript]) {
        let games: Vec<Numbers> = transcripts.iter().map(Numbers::of).collect();
        if let Some(revised) = Self::supposing(self.supposed.clone(), &self.rules, &games) {
            *self = revised;
        }
        self.is_confirmed |= self.is_confirmed_by_endings(transcripts);
    }

    fn other_rules(&self, games: &[&ReadGame]) -> Option<OtherRules> {
        other_rules(&self.rules, games)
    }
}

fn is_followed(game: &ReadGame) -> bool {
    game.moves.len() >= 2 && !matches!(game.end, End::Unread(_))
}

fn commonest_contexts(games: &[Numbers]) -> Vec<String> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for (_, printed) in games.iter().flat_map(|game| &game.exchanges) {
        for number in printed {
            *counts.entry(&number.context).or_default() += 1;
        }
    }
    let mut contexts = Vec::from_iter(counts);
    contexts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    contexts.into_iter().take(MOST_CONTEXTS).map(|(context, _)| context.to_owned()).collect()
}
