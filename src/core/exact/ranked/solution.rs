//! Best play from every position of a ranked game, in one byte each.

use super::layers::Layers;
use super::move_set::{MoveSet, RankedTable};
use crate::core::error::Error;
use crate::core::exact::progress::Progress;
use crate::core::exact::solution::Evaluation;
use crate::core::game::{Game, Place, Value};

/// A position's [`Evaluation`], as a number that is higher the more the player who has just moved
/// likes it: from quick losses to slow ones, then short draws to long, then slow wins to quick.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score(u8);

impl Score {
    const SHORTEST_DRAW: u8 = 64;
    const SLOWEST_WIN: u8 = 128;

    /// Takes the evaluation for the player to move.
    #[inline]
    fn new(Evaluation { value, plies }: Evaluation) -> Self {
        Self(match value {
            Value::Win => plies as u8,
            Value::Draw => Self::SHORTEST_DRAW + plies as u8,
            Value::Loss => u8::MAX - plies as u8,
        })
    }

    /// For the player to move.
    #[inline]
    fn evaluation(self) -> Evaluation {
        let (value, plies) = match self.0 {
            ..Self::SHORTEST_DRAW => (Value::Win, self.0),
            Self::SLOWEST_WIN.. => (Value::Loss, u8::MAX - self.0),
            _ => (Value::Draw, self.0 - Self::SHORTEST_DRAW),
        };
        Evaluation { value, plies: plies.into() }
    }
}

pub(in crate::core::exact) struct RankedSolution<G: Game> {
    pub(super) layers: Layers<G>,
    /// By layer and rank.
    scores: Vec<Vec<Score>>,
}

impl<G: Game> RankedSolution<G> {
    pub fn new(layers: Layers<G>, progress: Progress) -> Result<Self, Error> {
        layers.announce(1, progress)?;
        let scores = layers.work_back(progress, |place, next: &[Score]| {
            if let Some(value) = G::ended(layers.position(place)) {
                return Score::new(Evaluation { value, plies: 0 });
            }
            let mut best = Score::default();
            for &rank in layers.successors(place).ranks() {
                best = best.max(next[rank]);
            }
            Score::new(best.evaluation().one_ply_earlier())
        })?;
        Ok(Self { layers, scores })
    }

    /// How many positions it has a place for.
    pub fn positions(&self) -> usize {
        self.layers.positions()
    }

    /// `None` for an unfinished position that cannot follow the start.
    pub fn evaluation(&self, position: G::Position) -> Option<Evaluation> {
        match G::ended(position) {
            Some(value) => Some(Evaluation { value, plies: 0 }),
            None => Some(self.evaluation_at(self.layers.place(position)?)),
        }
    }

    #[inline]
    pub(super) fn evaluation_at(&self, place: Place) -> Evaluation {
        self.scores[place.layer][place.rank].evaluation()
    }

    /// The moves that keep the position's value: none if the game is over.
    #[inline]
    pub(super) fn best_moves_at(&self, place: Place) -> MoveSet {
        let Evaluation { value, plies } = self.evaluation_at(place);
        if plies == 0 {
            return MoveSet::default();
        }
        let (successors, next) = (self.layers.successors(place), &self.scores[place.layer + 1]);
        let (ranks, for_opponent) = (successors.ranks(), value.reversed());
        MoveSet::of(ranks.len(), |index| next[ranks[index]].evaluation().value == for_opponent)
    }

    /// The best moves of every position.
    pub fn perfect_table(&self, progress: Progress) -> Result<RankedTable<G>, Error> {
        self.layers.announce(1, progress)?;
        let moves = self.layers.work_back(progress, |place, _| self.best_moves_at(place))?;
        Ok(RankedTable::new(self.layers.clone(), moves))
    }
}
