//! Where two players differ.

use super::drawing::{beside, some_moves};
use super::framing::{game_and_starts, sample_caveat};
use crate::core::agent::Sampling;
use crate::core::text::grouped;
use crate::kits::Kit;
use crate::study::compare::{Comparison, Difference};
use crate::text::grid::{Grid, left, right};
use crate::text::{bold, paragraph};
use crate::view::figures::percent_or_rough;

const MOST_SHOWN: usize = 5;

pub(crate) fn comparison(kit: &dyn Kit, found: &Comparison) -> String {
    let [a, b] = &found.labels;
    let mut text = paragraph(&bold(&format!(
        "{}: {a} (a) beside {b} (b)",
        game_and_starts(&kit.setting(kit.starts()))
    )));
    let mut grid = Grid::new([
        left("seat"),
        right("both can face"),
        right("they differ in"),
        right("a is better"),
        right("b is better"),
    ]);
    for &(seat, shared) in &found.shared {
        let in_seat = || found.differences.iter().filter(move |difference| difference.seat == seat);
        let better =
            |side| in_seat().filter(|difference| difference.better == Some(side)).count() as u64;
        let counts = [shared, in_seat().count() as u64, better(0), better(1)];
        grid.row([seat.to_string()].into_iter().chain(counts.map(grouped)));
    }
    text += &grid.to_string();

    let sampling = found.knowledge.sampling();
    if found.differences.is_empty() {
        text += if sampling.is_some() {
            "They differ no more than chance allows.\n"
        } else {
            "They play alike.\n"
        };
    } else {
        text += "\nThe differences that matter most, against a random opponent:\n";
    }
    for difference in found.by_weight(kit).into_iter().take(MOST_SHOWN) {
        text += "\n";
        text += &beside(
            kit,
            difference.position,
            &[],
            &difference.best_moves,
            &lines(kit, difference, sampling),
        );
    }
    if found.differences.len() > MOST_SHOWN {
        text += &format!("\n--format csv has all {}.\n", grouped(found.differences.len() as u64));
    }
    text + &sample_caveat(sampling)
}

pub(crate) fn lines(
    kit: &dyn Kit,
    difference: &Difference,
    sampling: Option<Sampling>,
) -> Vec<String> {
    let Difference { seat, position, .. } = *difference;
    let verdict =
        difference.better.map_or("neither is better", |side| ["a is better", "b is better"][side]);
    let mut lines = vec![format!(
        "Moving {seat}: {verdict}. Best: {}.",
        some_moves(kit, position, &difference.best_moves)
    )];
    for (side, name) in ["a", "b"].into_iter().enumerate() {
        let moves = Vec::from_iter(difference.moves[side].iter().map(|&(chosen, _)| chosen));
        let errs = match difference.errors[side] {
            0.0 => "no mistake".to_owned(),
            error => format!("a mistake {} of the time", percent_or_rough(1, error, sampling)),
        };
        lines.push(format!("{name} plays {}: {errs}.", some_moves(kit, position, &moves)));
    }
    lines
}
