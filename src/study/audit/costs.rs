//! What each mistake costs against some opponent, and so which to mend first.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::core::any_game::AnyGame;
use crate::core::error::Error;
use crate::core::exact::{Fault, Mistake, chances_to_face};
use crate::core::game::{Move, Seat};
use crate::core::strategy::{Choice, Random, Strategy};
use crate::kits::Kit;
use crate::study::finding::Finding;

/// A finding, and how often a game against some opponent leads it to each position.
#[derive(Clone, Copy)]
pub(crate) struct Weighed<'a> {
    pub finding: &'a Finding,
    reach: &'a Reaches,
}

/// The chance of coming to each position, by its code.
pub(crate) type Reaches = FxHashMap<u64, f64>;

/// Findings whose mistakes have been weighed against one opponent.
#[derive(Default)]
pub(crate) struct Mistakes {
    pub opponent: String,
    pub findings: Vec<Finding>,
    /// One for each finding.
    pub(super) reaches: Vec<Reaches>,
}

/// One wrong move that an audit found.
#[derive(Clone, Copy)]
pub(crate) struct WeighedMove<'a> {
    pub finding: &'a Finding,
    pub mistake: &'a Mistake<AnyGame>,
    pub chosen: Move,
    pub fault: Fault,
    /// That a game holds it.
    pub chance: f64,
}

/// The mistakes in a position and in all that are symmetric to it.
#[derive(Clone)]
pub(crate) struct CostlyMistake {
    pub seat: Seat,
    /// That of the costliest of the positions.
    pub mistake: Mistake<AnyGame>,
    pub positions: u64,
    pub chance: f64,
    pub cost: f64,
}

impl CostlyMistake {
    pub fn wrong_moves(&self) -> Vec<Move> {
        self.mistake.wrong_moves.iter().map(|&(chosen, _)| chosen).collect()
    }
}

impl WeighedMove<'_> {
    /// In points for each game.
    pub fn cost(&self) -> f64 {
        self.chance * self.fault.points()
    }
}

impl Mistakes {
    pub fn each(&self) -> impl Iterator<Item = Weighed<'_>> {
        self.findings.iter().zip(&self.reaches).map(|(finding, reach)| Weighed { finding, reach })
    }
}

impl Finding {
    pub(super) fn reach_against(
        &self,
        opponent: &dyn Strategy<AnyGame>,
        kit: &dyn Kit,
    ) -> Result<Reaches, Error> {
        if self.mistakes.is_empty() {
            return Ok(Reaches::default());
        }
        chances_to_face(&self.choices, opponent, self.seat, kit.starts())
    }

    /// Against a random opponent. It is empty in a game that is too large to list its mistakes.
    pub fn costliest(&self, kit: &dyn Kit) -> Vec<CostlyMistake> {
        match self.reach_against(&Random, kit) {
            Ok(reach) if !self.choices.0.is_empty() => {
                Weighed { finding: self, reach: &reach }.costliest(kit)
            }
            _ => Vec::new(),
        }
    }
}

impl<'a> Weighed<'a> {
    /// By position, and then by move.
    pub fn moves(self) -> impl Iterator<Item = WeighedMove<'a>> {
        self.finding.mistakes.iter().flat_map(move |mistake| self.moves_of(mistake))
    }

    fn moves_of(self, mistake: &'a Mistake<AnyGame>) -> impl Iterator<Item = WeighedMove<'a>> {
        let (finding, code) = (self.finding, mistake.position.code());
        let reach = self.reach.get(&code).copied().unwrap_or(0.0);
        let shares = FxHashMap::from_iter(
            finding.choices.0.get(&code).into_iter().flat_map(Choice::chances),
        );
        mistake.wrong_moves.iter().map(move |&(chosen, fault)| {
            let chance = reach * shares.get(&chosen).copied().unwrap_or(0.0);
            WeighedMove { finding, mistake, chosen, fault, chance }
        })
    }

    /// The costliest first.
    pub fn costliest(self, kit: &dyn Kit) -> Vec<CostlyMistake> {
        let mut alone = Vec::new();
        for mistake in &self.finding.mistakes {
            let (chance, cost) =
                self.moves_of(mistake).fold((0.0, 0.0), |(chance, cost), wrong| {
                    (chance + wrong.chance, cost + wrong.cost())
                });
            alone.push((mistake, chance, cost));
        }
        alone.sort_by(|(_, _, a), (_, _, b)| b.total_cmp(a));

        let mut groups: BTreeMap<u64, CostlyMistake> = BTreeMap::new();
        for (mistake, chance, cost) in alone {
            let new = || CostlyMistake {
                seat: self.finding.seat,
                mistake: mistake.clone(),
                positions: 0,
                chance: 0.0,
                cost: 0.0,
            };
            let group = groups.entry(kit.canonical(mistake.position)).or_insert_with(new);
            group.positions += 1;
            group.chance += chance;
            group.cost += cost;
        }
        let mut groups = Vec::from_iter(groups.into_values());
        groups.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        groups
    }
}
