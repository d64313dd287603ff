//! `nimtris.solve`

use crate::core::game::Game;
use crate::kits::Kit;
use crate::players::PlayerError;
use crate::python::failure::Failure;
use crate::python::link::LinkMonitor;
use crate::python::options::Options;
use crate::python::rows::Rows;
use crate::study::{SolvedRow, SolvedStart, solve};
use crate::view::{fields, text};

pub(super) fn run<G: Game>(kit: &dyn Kit<G>, options: &Options) -> Result<Rows, Failure> {
    kit.check_solvable()?;
    let by_move = options.is_on("by_move");
    let starts = solve(kit.starts(), &LinkMonitor).map_err(PlayerError::from)?;
    let rows: Vec<SolvedRow<G>> = if by_move {
        starts.iter().flat_map(SolvedStart::rows_by_move).collect()
    } else {
        starts.iter().map(SolvedStart::row).collect()
    };
    let columns = fields::solved_rows(kit);
    if let [start] = &starts[..] {
        Ok(Rows::new(&columns, &rows, &text::solve::one_start(kit, start, by_move)))
    } else if by_move {
        let view =
            |shown: &[_]| text::solve::summary(kit, &starts) + &text::solve::moves(kit, shown);
        Ok(Rows::listed(&columns, &rows, view))
    } else {
        Ok(Rows::new(&columns, &rows, &text::solve::several_starts(kit, &starts)))
    }
}
