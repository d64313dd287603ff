//! Reads games of Nim, once each number has its role.

use std::collections::BTreeMap;

use super::numbers::TO_GO;
use super::other_rules::other_rules;
use super::roles::{Numbers, Roles, Supposed, roles_if, unshown_start};
use crate::core::any_game::AnyGame;
use crate::core::game::{Move, Seat};
use crate::core::games::HeapRules;
use crate::players::console::game::ConsoleHeap;
use crate::players::console::reader::{End, OtherRules, ReadGame, Reader, follow};
use crate::players::console::transcript::Transcript;

/// Only so many of the commonest contexts are tried as the heap.
const MOST_CONTEXTS: usize = 12;

/// How many games must end where expected, to confirm a heap that no second number does.
const FEWEST_ENDINGS: usize = 5;

pub(super) struct HeapReading {
    pub rules: ConsoleHeap,
    pub supposed: Supposed,
    /// The heap that every game begins with, where the opening does not show it.
    pub unshown_start: Option<i64>,
    pub roles: Roles,
    /// Whether a second number, or the way games end, confirms the heap. If not, no move is called illegal.
    pub is_confirmed: bool,
}

impl HeapReading {
    /// The reading that follows the games furthest, if any follows enough of them.
    pub fn best_for(
        rules: &ConsoleHeap,
        transcripts: &[Transcript],
        goal: Option<i64>,
    ) -> Option<Self> {
        let games = Vec::from_iter(transcripts.iter().map(|game| Numbers::of(game, goal)));
        let contexts = commonest_contexts(&games);
        let mut best = None;
        let mut best_score = (0, false, false, 0);
        for heap in contexts.iter().filter(|heap| goal.is_none() || heap.starts_with(TO_GO)) {
            let others = contexts.iter().filter(|&other| other != heap).cloned().map(Some);
            for less in [None].into_iter().chain(others) {
                let supposed = Supposed { heap: heap.clone(), less, goal };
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
}

impl Reader for HeapReading {
    fn read(&self, transcript: &Transcript) -> Option<ReadGame> {
        let (start, opening) = self.opening(transcript)?;
        let marbles = u32::try_from(start).ok().filter(|&heap| heap <= self.rules.largest_heap)?;
        let (moves, end) = follow::<AnyGame>(
            transcript,
            self.rules.game.position(marbles),
            opening.map(Move::offered),
            |typed| typed[0].parse().ok().map(Move::new),
            |index, before, left| {
                self.reply(
                    transcript,
                    index,
                    before.state::<HeapRules>().into(),
                    left.state::<HeapRules>().into(),
                )
            },
        );
        let seat = if opening.is_some() { Seat::First } else { Seat::Second };
        Some(ReadGame { marbles, seat, moves, end })
    }

    fn keys(&self, taken: Move) -> Vec<String> {
        vec![taken.to_string()]
    }

    fn revise(&mut self, transcripts: &[Transcript]) {
        let games =
            Vec::from_iter(transcripts.iter().map(|game| Numbers::of(game, self.supposed.goal)));
        if let Some(revised) = Self::supposing(self.supposed.clone(), &self.rules, &games) {
            *self = revised;
        }
        self.is_confirmed |= self.is_confirmed_by_endings(transcripts);
    }

    fn other_rules(&self, games: &[&ReadGame]) -> Option<OtherRules> {
        other_rules(&self.rules, games)
    }
}

/// Whether it shows a move of ours, and then one of the program's.
fn is_followed(game: &ReadGame) -> bool {
    let unseen = usize::from(game.end == End::OverUnseen);
    let opening = usize::from(game.seat == Seat::First);
    game.moves.len() >= opening + 2 + unseen && !matches!(game.end, End::Unread(_))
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
