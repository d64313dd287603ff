//! What minimax has found out, kept for all threads in a bounded space.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use crate::core::dice::hash;
use crate::core::game::Game;

/// The memo is cut into shards, each with its own lock, so that threads seldom wait.
const SHARDS: usize = 256;
/// A shard that is this full is emptied. Forgetting costs time, and changes no answer.
const POSITIONS_PER_SHARD: usize = 7_000;

/// What is asked about the player to move, for some depth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    /// Can it force a win within that many plies?
    Wins,
    /// Can its opponent?
    Loses,
}

/// An answer holds for many depths: a yes for all from `depth` on, and a no for all up to `depth`.
#[derive(Clone, Copy)]
pub(super) struct Answer {
    pub is_yes: bool,
    pub depth: u32,
}

/// The depths at which the answer to one question is known.
#[derive(Clone, Copy)]
struct Bounds {
    no_up_to: u32,
    /// [`u32::MAX`] until a yes has been found.
    yes_from: u32,
}

struct Entry<G: Game> {
    /// Under other rules, another position may have the same code.
    position: G::Position,
    by_question: [Bounds; 2],
}

type Shard<G> = FxHashMap<u64, Entry<G>>;

pub(super) struct Memo<G: Game> {
    shards: Vec<Mutex<Shard<G>>>,
}

impl<G: Game> Entry<G> {
    fn new(position: G::Position) -> Self {
        Self { position, by_question: [Bounds { no_up_to: 0, yes_from: u32::MAX }; 2] }
    }
}

impl<G: Game> Memo<G> {
    pub fn new() -> Self {
        Self { shards: (0..SHARDS).map(|_| Mutex::default()).collect() }
    }

    /// The answer for this depth, if it follows from an earlier one.
    pub fn get(&self, position: G::Position, question: Question, depth: u32) -> Option<Answer> {
        let shard = self.shard(position);
        let entry = shard.get(&G::code(position))?;
        if entry.position != position {
            return None;
        }
        let Bounds { no_up_to, yes_from } = entry.by_question[question as usize];
        if depth <= no_up_to {
            Some(Answer { is_yes: false, depth: no_up_to })
        } else if depth >= yes_from && yes_from != u32::MAX {
            Some(Answer { is_yes: true, depth: yes_from })
        } else {
            None
        }
    }

    pub fn insert(&self, position: G::Position, question: Question, answer: Answer) {
        let mut shard = self.shard(position);
        if shard.len() >= POSITIONS_PER_SHARD {
            shard.clear();
        }
        let entry = shard.entry(G::code(position)).or_insert_with(|| Entry::new(position));
        if entry.position != position {
            *entry = Entry::new(position);
        }
        let bounds = &mut entry.by_question[question as usize];
        if answer.is_yes {
            bounds.yes_from = bounds.yes_from.min(answer.depth);
        } else {
            bounds.no_up_to = bounds.no_up_to.max(answer.depth);
        }
    }

    fn shard(&self, position: G::Position) -> MutexGuard<'_, Shard<G>> {
        let index = hash([G::code(position)]) as usize % SHARDS;
        // Whatever a shard holds is true, even if a thread panicked while it had the lock.
        self.shards[index].lock().unwrap_or_else(PoisonError::into_inner)
    }
}
