//! How many positions and games there are, ply by ply.

use dashu_int::{IBig, UBig};
use rustc_hash::{FxHashMap, FxHashSet};

use super::progress::{Progress, Step, report};
use super::ranked::{self, Layers};
use crate::core::any_game::{AnyGame, Position};
use crate::core::error::Error;
use crate::core::game::{Outcome, Seat, Starts};

#[derive(Default)]
pub(crate) struct Census {
    pub by_ply: Vec<PlyCount>,
    /// A position that can come at several plies counts once in these two.
    pub positions: u64,
    pub distinct: u64,
}

#[derive(Default)]
pub(crate) struct PlyCount {
    pub ply: u32,
    pub positions: u64,
    /// With symmetric positions counted once.
    pub distinct: u64,
    /// The whole games that end at this ply, in the order of [`Outcome::ALL`].
    pub games: [UBig; 3],
}

/// `canonical` gives the same number for symmetric positions, and for no others.
pub(crate) fn census(
    starts: &Starts<AnyGame>,
    canonical: &(dyn Fn(Position) -> u64 + Sync),
    progress: Progress,
) -> Result<Census, Error> {
    if let Some(layers) = Layers::if_large(starts) {
        return ranked::census(&layers, canonical, progress);
    }
    let example = starts.positions()[0];
    let all = starts.open_positions().len() as u64;
    report(Step::Begin(all), progress)?;

    // By a position's code, in how many ways a game can come to it at this ply.
    let mut ways: FxHashMap<u64, UBig> =
        starts.positions().iter().map(|start| (start.code(), UBig::ONE)).collect();
    let (mut seen, mut seen_distinct, mut by_ply) =
        (FxHashSet::default(), FxHashSet::default(), Vec::new());
    while !ways.is_empty() {
        let mut count = PlyCount {
            ply: by_ply.len() as u32,
            positions: ways.len() as u64,
            ..PlyCount::default()
        };
        let distinct =
            FxHashSet::from_iter(ways.keys().map(|&code| canonical(example.with_code(code))));
        count.distinct = distinct.len() as u64;
        seen_distinct.extend(distinct);
        seen.extend(ways.keys().copied());

        let mut open = Vec::new();
        for (code, games) in ways {
            let position = example.with_code(code);
            match position.ended() {
                Some(value) => {
                    count.games[Outcome::of(Seat::BOTH[by_ply.len() % 2], value) as usize] += games
                }
                None => open.push((position, games)),
            }
        }
        let has_ranges =
            example.counts_down() && open.iter().all(|(heap, _)| heap.legal().is_range());
        ways = if has_ranges { after_ranges(&open) } else { after_each_move(&open) };
        let left_behind = open.iter().filter(|(position, _)| !ways.contains_key(&position.code()));
        report(Step::Done(left_behind.count() as u64), progress)?;
        by_ply.push(count);
    }
    Ok(Census { by_ply, positions: seen.len() as u64, distinct: seen_distinct.len() as u64 })
}

fn after_each_move(open: &[(Position, UBig)]) -> FxHashMap<u64, UBig> {
    let mut next: FxHashMap<u64, UBig> = FxHashMap::default();
    for (position, games) in open {
        for chosen in position.legal().iter() {
            *next.entry(position.after(chosen).code()).or_default() += games;
        }
    }
    next
}

/// Where each heap leads to a range of smaller ones, it is enough to note where the ranges begin and end.
fn after_ranges(open: &[(Position, UBig)]) -> FxHashMap<u64, UBig> {
    let largest = open.iter().map(|(heap, _)| heap.code()).max().unwrap_or(0);
    let mut changes = vec![IBig::ZERO; largest as usize + 1];
    for (heap, games) in open {
        let legal = heap.legal();
        changes[heap.after(legal.nth(legal.len() - 1)).code() as usize] += games;
        changes[heap.after(legal.nth(0)).code() as usize + 1] -= games;
    }
    let (mut next, mut games) = (FxHashMap::default(), IBig::ZERO);
    for (code, change) in (0..).zip(changes) {
        games += change;
        if !games.is_zero() {
            next.insert(code, games.clone().into_parts().1);
        }
    }
    next
}
