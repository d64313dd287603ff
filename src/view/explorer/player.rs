//! A player as the explorer shows it: its chances where they are known, and games that lead to its mistakes.

use std::collections::{HashSet, VecDeque};

use serde_json::{Value as Json, json};

use super::{Lists, legal_moves};
use crate::core::any_game::{AnyGame, Position};
use crate::core::exact::Choices;
use crate::core::game::{Move, Record, Seat};
use crate::kits::Kit;
use crate::study::Finding;

/// For each seat.
const MOST_MISTAKES: usize = 5;

pub(crate) struct ExploredPlayer {
    name: String,
    pub choices: Choices,
    /// Whether its chances come from a sample or from played games.
    is_estimated: bool,
    tours: Vec<Tour>,
}

/// A game to step through.
struct Tour {
    /// `loss`, `illegal` or `mistake`.
    kind: &'static str,
    seat: Seat,
    game: Record<AnyGame>,
    /// How many of its moves come before the mistake.
    before: usize,
    cost: Option<f64>,
}

impl ExploredPlayer {
    /// One for each player, and for each of a player's modes.
    pub fn all_of(kit: &dyn Kit, findings: &[Finding]) -> Vec<Self> {
        findings
            .chunk_by(|a, b| (&a.label, &a.mode) == (&b.label, &b.mode))
            .map(|seats| Self::new(kit, seats))
            .collect()
    }

    /// From the findings on one player in one mode.
    pub fn new(kit: &dyn Kit, findings: &[Finding]) -> Self {
        let Finding { label, mode, .. } = &findings[0];
        let mut player = Self {
            name: mode.as_ref().map_or(label.clone(), |mode| format!("{label}: {mode}")),
            choices: Choices::default(),
            is_estimated: findings
                .iter()
                .any(|finding| finding.sampling().is_some() || finding.played().is_some()),
            tours: Vec::new(),
        };
        for finding in findings {
            player.choices.0.extend(finding.choices.0.clone());
            if let (Some(game), Some(ply)) = (finding.losing_game(), finding.mistake_ply) {
                let kind = if game.last_position().is_some() { "loss" } else { "illegal" };
                player.tours.push(Tour {
                    kind,
                    seat: finding.seat,
                    game: game.clone(),
                    before: ply - 1,
                    cost: None,
                });
            }
        }
        for finding in findings.iter().filter(|finding| !finding.mistakes.is_empty()) {
            for one in finding.costliest(kit).into_iter().take(MOST_MISTAKES) {
                let Some((start, mut moves)) = way_to(kit, finding, one.mistake.position) else {
                    continue;
                };
                let before = moves.len();
                moves.push(one.mistake.wrong_moves[0].0);
                player.tours.push(Tour {
                    kind: "mistake",
                    seat: one.seat,
                    game: Record::new(start, moves),
                    before,
                    cost: Some(one.cost),
                });
            }
        }
        player
    }

    pub(super) fn data(&self, kit: &dyn Kit, positions: &[Position], lists: &mut Lists) -> Json {
        let chances =
            positions.iter().map(|&position| Some(lists.index_of(self.chances_in(position)?)));
        let tour = |tour: &Tour| {
            let legal = tour.game.turns().filter(|turn| turn.position.play(turn.chosen).is_some());
            json!({
                "kind": tour.kind,
                "seat": tour.seat.to_string(),
                "start": tour.game.start().to_string(),
                "moves": Vec::from_iter(legal.map(|turn| kit.spell_move(turn.position, turn.chosen).to_string())),
                "at": tour.before,
                "cost": tour.cost,
            })
        };
        json!({
            "name": self.name,
            "isEstimated": self.is_estimated,
            "chances": Vec::from_iter(chances),
            "tours": Vec::from_iter(self.tours.iter().map(tour)),
        })
    }

    /// The chance of each legal move, and then that of an illegal one, to four digits.
    fn chances_in(&self, position: Position) -> Option<Json> {
        let legal = legal_moves(position);
        let mut chances = vec![0.0; legal.len() + 1];
        for (chosen, chance) in self.choices.0.get(&position.code())?.chances() {
            chances[legal.binary_search(&chosen).unwrap_or(legal.len())] += chance;
        }
        let rounded = |chance: f64| {
            if chance == 0.0 {
                json!(0)
            } else {
                json!(format!("{chance:.3e}").parse().unwrap_or(chance))
            }
        };
        Some(chances.into_iter().map(rounded).collect())
    }
}

/// A start, and the fewest moves by which an opponent can lead the player from there to this position.
fn way_to(kit: &dyn Kit, finding: &Finding, goal: Position) -> Option<(Position, Vec<Move>)> {
    let mut open = VecDeque::from_iter(
        kit.starts().positions().iter().map(|&start| (start, start, Vec::new())),
    );
    let mut seen = HashSet::new();
    while let Some((start, position, moves)) = open.pop_front() {
        let is_own_turn = Seat::BOTH[moves.len() % 2] == finding.seat;
        if is_own_turn && position == goal {
            return Some((start, moves));
        }
        let options = match finding.choices.0.get(&position.code()) {
            _ if !is_own_turn => legal_moves(position),
            Some(choice) => choice.clone().moves().collect(),
            None => Vec::new(),
        };
        for chosen in options {
            if let Some(next) = position.play(chosen)
                && seen.insert((next.code(), is_own_turn))
            {
                open.push_back((start, next, [&moves[..], &[chosen]].concat()));
            }
        }
    }
    None
}
