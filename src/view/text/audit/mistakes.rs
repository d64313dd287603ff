//! Every wrong move that audits found.

use super::{sampling_of, seat_and_mode};
use crate::core::any_game::AnyGame;
use crate::core::exact::Mistake;
use crate::kits::Kit;
use crate::study::Finding;
use crate::text::grid::{Grid, left, right};
use crate::text::{join, list, paragraph, squeezed};
use crate::view::fields::WrongMove;
use crate::view::text::framing::sample_caveat;

/// More better moves than this are not listed, if they are all the legal ones.
const MOST_LISTED: usize = 9;

/// A strategy that failed has no rows, which must not read as having no mistakes.
pub(crate) fn wrong_moves(kit: &dyn Kit, rows: &[WrongMove], findings: &[Finding]) -> String {
    let mut failed = Vec::new();
    for finding in findings.iter().filter(|finding| finding.error.is_some()) {
        failed.push(format!("{} moving {}", finding.label, finding.seat));
    }
    let mut text = String::new();
    if !rows.is_empty() {
        text += &grid(kit, rows).to_string();
    } else if failed.is_empty() {
        text += "No wrong move was found.\n";
    }
    if !failed.is_empty() {
        text += &paragraph(&format!("The audit failed for {}.", list(failed, "and")));
    }
    text + &sample_caveat(sampling_of(findings))
}

fn grid(kit: &dyn Kit, rows: &[WrongMove]) -> Grid {
    let mut grid = Grid::new([
        left("strategy"),
        left("seat"),
        right("position"),
        right("move"),
        left("fault"),
        left("better moves"),
    ]);
    for WrongMove { finding, mistake, chosen, fault } in rows {
        grid.row([
            squeezed(&finding.label, 19),
            seat_and_mode(finding),
            mistake.position.to_string(),
            kit.spell_move(mistake.position, *chosen).to_string(),
            fault.to_string(),
            better_moves(kit, mistake),
        ]);
    }
    grid
}

fn better_moves(kit: &dyn Kit, mistake: &Mistake<AnyGame>) -> String {
    let better = kit.spell_moves(mistake.position, &mistake.better_moves);
    let are_all_legal_moves = better.len() == mistake.position.legal().len() as usize;
    if better.len() > MOST_LISTED && are_all_legal_moves {
        "any legal move".to_owned()
    } else {
        join(better, " ")
    }
}
