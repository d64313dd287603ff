//! How long the games of two players last, and how they end at each length.

use super::Rows;
use super::experiment::Pairing;
use super::precision::{note_dropped_fractions, precision_for};
use super::request::{Question, Setup};
use super::status::Failure;
use crate::core::exact::{Length, lengths};
use crate::core::game::Seat;
use crate::core::monitor::{Monitor, exact_progress};
use crate::core::strategy::Matchup;
use crate::players::{Knowledge, PlayerError, Purpose};

pub(super) struct ByLength;

pub(crate) struct PairLength {
    pub pairing: Pairing,
    pub knowledge: Knowledge,
    pub length: Length,
}

impl Question for ByLength {
    fn no_rows(&self, _: &Setup) -> Option<Rows<'static>> {
        Some(Rows::Lengths(Vec::new()))
    }

    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let (starts, sampling) = (setup.kit.starts(), setup.options.sampling);
        let mut rows = Vec::new();
        for pair in setup.seated(Purpose::Odds, monitor)?.pairs() {
            let first = pair
                .first
                .strategy_from(starts, &[Seat::First], sampling)
                .map_err(PlayerError::from)?;
            let second = pair
                .second
                .strategy_from(starts, &[Seat::Second], sampling)
                .map_err(PlayerError::from)?;
            let knowledge = first.knowledge.and(second.knowledge);
            let matchup = Matchup::new(&*first.strategy, &*second.strategy, starts);
            let progress = exact_progress(monitor, super::odds::title(pair));
            let found = lengths(&matchup, precision_for(knowledge.sampling()), &progress);
            let pairing = Pairing::new(setup.kit(), pair, starts);
            for length in found.map_err(|error| pair.explain(error))? {
                rows.push(PairLength { pairing: pairing.clone(), knowledge, length });
            }
        }
        note_dropped_fractions(
            rows.iter().map(|row| (&row.length.by_outcome[0], row.knowledge.sampling())),
            monitor,
        );
        Ok(Rows::Lengths(rows))
    }
}
