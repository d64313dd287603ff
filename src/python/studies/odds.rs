//! `nimtris.odds`

use crate::core::game::Game;
use crate::core::monitor::Monitor;
use crate::kits::Kit;
use crate::python::failure::Failure;
use crate::python::link::LinkMonitor;
use crate::python::options::Options;
use crate::python::players::{Loader, Purpose};
use crate::python::rows::Rows;
use crate::study::{PairOdds, only_start, pair_odds, pair_odds_by_move};
use crate::view::fields::{
    Per, {self},
};
use crate::view::text::remarks::FRACTIONS_DROPPED;
use crate::view::text::{self};

pub(super) fn run<G: Game>(kit: &dyn Kit<G>, options: &Options) -> Result<Rows, Failure> {
    options.refuse_both("by_heap", "by_move")?;
    kit.check_solvable()?;
    let by_heap = options.is_on("by_heap");
    let forced_start = if options.is_on("by_move") { Some(only_start(kit)?) } else { None };
    let sampling = options.sampling(options.seed()?)?;
    let purpose = if forced_start.is_some() { Purpose::OddsByMove } else { Purpose::Odds };
    let loader = Loader::new(kit, purpose, options, sampling.seed)?;
    let seated = loader.seat(&options.strategies)?;

    let mut rows = Vec::new();
    for pair in seated.pairs() {
        rows.extend(loader.in_order(|| match forced_start {
            Some(start) => Ok(pair_odds_by_move(kit, pair, sampling, start)?),
            None => Ok(pair_odds(kit, pair, sampling, by_heap)?),
        })?);
    }
    if rows.iter().any(PairOdds::lacks_fractions) {
        LinkMonitor.note(FRACTIONS_DROPPED);
    }
    if by_heap {
        return Ok(Rows::listed(&fields::odds(Per::Start), &rows, text::odds::by_start));
    }
    let text = match forced_start {
        Some(start) => text::odds::by_move(kit.board(start).as_ref(), &rows),
        None => text::odds::by_matchup(&rows),
    };
    Ok(Rows::new(&fields::odds(Per::Matchup), &rows, &text))
}
