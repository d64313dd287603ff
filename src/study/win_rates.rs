//! How a contest's games ended, with the exact chances beside them.

use super::{Contest, LARGEST_EXACT_HEAP, Pairing};
use crate::exact::{Odds, OddsByStart, Precision};
use crate::game::{Outcome, Starts};
use crate::kits::Opening;
use crate::players::{PlayerError, Roster};
use crate::simulate::{Simulator, Tally};

pub(crate) struct WinRates {
    pub pairing: Pairing,
    pub seed: u64,
    pub tally: Tally,
    /// Unknown for a bot, and past the limits of exact work.
    exact: Option<Odds>,
}

impl WinRates {
    pub fn exact(&self, outcome: Outcome) -> Option<f64> {
        self.exact.as_ref().map(|odds| odds.chance(outcome).rate())
    }
}

type Rows<'a> = Box<dyn Iterator<Item = Result<WinRates, PlayerError>> + 'a>;

impl<G: Roster> Contest<'_, G> {
    pub fn win_rates(&self) -> Result<WinRates, PlayerError> {
        let tally = match self.pair.matchup(&self.opening.starts) {
            Some(matchup) => Simulator::new(&matchup, self.run.engine, self.run.games)
                .and_then(|simulator| simulator.tally(&self.run))
                .map_err(|error| self.pair.explain(error))?,
            None => self.live_records().try_fold(Tally::default(), |tally, record| {
                record.map(|it| it.outcome().map_or(tally, |outcome| tally + Tally::of(outcome, 1)))
            })?,
        };
        Ok(WinRates { pairing: self.pairing(), seed: self.run.seed, tally, exact: self.exact() })
    }

    /// For each start, the row that a contest from that start alone would give.
    pub fn win_rates_by_start(&self) -> Rows<'_> {
        let starts = self.opening.starts.positions();
        let openings = starts.iter().map(|&start| Opening::at(start));
        let Some(matchup) = self.pair.matchup(&self.opening.starts) else {
            let alone = |opening| Contest { opening: &opening, ..*self }.win_rates();
            return Box::new(openings.map(alone));
        };
        let tallies = match Simulator::tally_by_start(&matchup, self.run) {
            Ok(tallies) => tallies,
            Err(error) => return Box::new(std::iter::once(Err(self.pair.explain(error)))),
        };

        let within_limit = starts.iter().copied().take_while(|&start| is_small::<G>(start));
        let exact = Starts::new(within_limit).and_then(|starts| self.odds_from(&starts));
        Box::new(openings.zip(tallies).enumerate().map(move |(index, (opening, tally))| {
            Ok(WinRates {
                pairing: Pairing::new(self.pair, &opening),
                seed: self.run.seed,
                tally: tally.map_err(|error| self.pair.explain(error))?,
                exact: exact.as_ref().and_then(|odds| odds.at(index)),
            })
        }))
    }

    /// The exact chances, where they can be had.
    pub fn exact(&self) -> Option<Odds> {
        let starts = &self.opening.starts;
        is_small::<G>(*starts.positions().last()?)
            .then(|| Some(self.odds_from(starts)?.overall()))?
    }

    fn odds_from(&self, starts: &Starts<G>) -> Option<OddsByStart> {
        OddsByStart::new(&self.pair.matchup(starts)?, Precision::Floats).ok()
    }
}

fn is_small<G: Roster>(start: G::Position) -> bool {
    G::heap(start).is_none_or(|heap| heap.marbles() <= LARGEST_EXACT_HEAP)
}
