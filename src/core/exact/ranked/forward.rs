//! What flows forward from the start of a ranked game: counts of games, and chances.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::layers::{Layers, seat_in};
use super::reach::{Node, Reach};
use crate::core::error::Error;
use crate::core::exact::chance::without_underflow;
use crate::core::exact::count::{Census, PlyCount};
use crate::core::exact::progress::{Progress, Step, report};
use crate::core::game::{Game, Outcome, Place};
use crate::core::strategy::Matchup;

/// Stands for the canonical code of a position that no game reaches.
const UNREACHED: u64 = u64::MAX;

/// A ranked game has at most 16! games, so 64 bits hold every count.
pub(in crate::core::exact) fn census<G: Game>(
    layers: &Layers<G>,
    canonical: &(dyn Fn(G::Position) -> u64 + Sync),
    progress: Progress,
) -> Result<Census, Error> {
    layers.announce(1, progress)?;
    let mut census = Census::default();
    let mut ways = vec![AtomicU64::new(1)];
    for layer in 0..layers.count() {
        let (mut next, endings) = (Vec::new(), <[AtomicU64; 3]>::default());
        next.resize_with(layers.size(layer + 1), AtomicU64::default);
        let mut codes = layers.map(layer, progress, |place| {
            let games = ways[place.rank].load(Relaxed);
            if games == 0 {
                return UNREACHED;
            }
            let position = layers.position(place);
            if let Some(value) = G::ended(position) {
                endings[Outcome::of(seat_in(layer), value) as usize].fetch_add(games, Relaxed);
            } else {
                for &rank in layers.successors(place).ranks() {
                    next[rank].fetch_add(games, Relaxed);
                }
            }
            canonical(position)
        })?;

        codes.retain(|&code| code != UNREACHED);
        if codes.is_empty() {
            break;
        }
        codes.par_sort_unstable();
        let (positions, distinct) = (codes.len() as u64, codes.chunk_by(u64::eq).count() as u64);
        let games = endings.map(|games| games.into_inner().into());
        census.by_ply.push(PlyCount { ply: layer as u32, positions, distinct, games });
        census.positions += positions;
        census.distinct += distinct;
        ways = next;
    }
    Ok(census)
}

/// For each ply, the chance of each outcome there. One thread adds them up, so that the order is fixed.
pub(in crate::core::exact) fn endings<G: Game>(
    layers: &Layers<G>,
    matchup: &Matchup<G>,
    progress: Progress,
) -> Result<Vec<[f64; 3]>, Error> {
    layers.announce(2, progress)?;
    let reach = Reach::new(layers, matchup, progress)?;
    let (mut now, mut by_ply) = (vec![1.0], Vec::new());
    for layer in 0..layers.count() {
        let (mut next, mut endings) = (vec![0.0; layers.size(layer + 1)], [0.0; 3]);
        for (rank, &chance) in now.iter().enumerate() {
            let place = Place { layer, rank };
            match reach.node(place) {
                Node::Ended(outcome) => endings[outcome as usize] += chance,
                Node::Decision(decision) if decision.is_even => {
                    let successors = reach.successors(place, decision);
                    let share = without_underflow(chance / successors.ranks().len() as f64, true);
                    successors.ranks().iter().for_each(|&after| next[after] += share);
                }
                Node::Decision(decision) => {
                    let (successors, choice) =
                        (reach.successors(place, decision), reach.choice(place));
                    for (&after, (_, share)) in successors.ranks().iter().zip(choice.chances()) {
                        next[after] += without_underflow(chance * share, true);
                    }
                }
                Node::Unreached | Node::NoMove => {}
            }
        }
        report(Step::Done(now.len() as u64), progress)?;
        by_ply.push(endings);
        now = next;
    }
    Ok(by_ply)
}
