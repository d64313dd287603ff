//! The exact odds of two players, of whom an agent is sampled first.

use super::Rows;
use super::experiment::Pairing;
use super::lengths::ByLength;
use super::precision::{note_dropped_fractions, precision_for};
use super::request::{BY_HEAP, PLAYER_FLAGS, Question, Setup, Study, classic_pair};
use super::status::Failure;
use super::varied::VARY;
use crate::core::agent::Sampling;
use crate::core::any_game::{AnyGame, Position};
use crate::core::exact::{Odds, OddsByStart, odds_by_first_move};
use crate::core::game::{Move, Outcome, Seat, Starts};
use crate::core::monitor::{Monitor, exact_progress};
use crate::core::strategy::Matchup;
use crate::core::text::grouped;
use crate::kits::{Kit, Spelling};
use crate::players::{Knowledge, Pair, PlayerError, Purpose, SAMPLES, SCRIPT_FLAGS, TABLE_FLAGS};
use crate::text::{Flag, squeezed};

const BY_FIRST_MOVE: Flag = Flag::switch(
    "by-move",
    "Give a row for each move with which the first player could be made to open",
);

const BY_LENGTH: Flag =
    Flag::switch("by-length", "Give a row for each number of plies that a game can last");

pub(crate) const ODDS: Study = Study {
    name: "odds",
    flags: &[
        &[BY_HEAP, BY_FIRST_MOVE, BY_LENGTH, VARY],
        PLAYER_FLAGS,
        SCRIPT_FLAGS,
        TABLE_FLAGS,
        &[SAMPLES],
    ],
    usual_players: classic_pair,
    read,
};

/// What gets a row.
#[derive(Clone, Copy)]
enum OddsOf {
    Matchup,
    EachStart,
    EachMoveIn(Position),
}

fn read(setup: &Setup, _: &dyn Monitor) -> Result<Box<dyn Question>, String> {
    setup.flags.refuse_both(BY_HEAP, BY_FIRST_MOVE)?;
    setup.flags.refuse_both(BY_HEAP, BY_LENGTH)?;
    setup.flags.refuse_both(BY_FIRST_MOVE, BY_LENGTH)?;
    let by_heap = setup.is_by_heap()?;
    setup.kit().check_solvable()?;
    if setup.flags.has(BY_LENGTH) {
        return Ok(Box::new(ByLength));
    }
    if setup.flags.has(BY_FIRST_MOVE) {
        return Ok(Box::new(OddsOf::EachMoveIn(only_start(setup.kit(), "--by-move")?)));
    }
    Ok(Box::new(if by_heap { OddsOf::EachStart } else { OddsOf::Matchup }))
}

/// The start, for a flag that needs there to be one, with a move due.
pub(super) fn only_start(kit: &dyn Kit, flag: &str) -> Result<Position, String> {
    let starts = kit.starts().positions();
    let start = kit.largest_start();
    if starts.len() > 1 {
        return Err(format!(
            "{flag} needs one start, and there are {}; give one, such as --heaps {}",
            grouped(starts.len() as u64),
            kit.spell_position(start)
        ));
    }
    if start.ended().is_some() {
        return Err(format!(
            "{flag} needs a first move, but in position {} the game is already over; give \
             another start",
            kit.spell_position(start)
        ));
    }
    Ok(start)
}

impl Question for OddsOf {
    fn no_rows(&self, _: &Setup) -> Option<Rows<'static>> {
        Some(self.rows(Vec::new()))
    }

    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let (kit, sampling) = (setup.kit(), setup.options.sampling);
        let purpose =
            if let Self::EachMoveIn(_) = self { Purpose::OddsByMove } else { Purpose::Odds };
        let mut rows = Vec::new();
        for pair in setup.seated(purpose, monitor)?.pairs() {
            rows.extend(match *self {
                Self::EachMoveIn(start) => pair_odds_by_move(kit, pair, sampling, start)?,
                _ => pair_odds(kit, pair, sampling, matches!(self, Self::EachStart))?,
            });
        }

        let chances = rows.iter().flat_map(|row| {
            Outcome::ALL.map(|outcome| (row.odds.chance(outcome), row.knowledge.sampling()))
        });
        note_dropped_fractions(chances, monitor);
        Ok(self.rows(rows))
    }
}

impl OddsOf {
    fn rows(self, rows: Vec<PairOdds>) -> Rows<'static> {
        match self {
            Self::Matchup => Rows::Odds(rows),
            Self::EachStart => Rows::OddsByStart(rows),
            Self::EachMoveIn(_) => Rows::OddsByMove(rows),
        }
    }
}

pub(crate) struct PairOdds {
    pub pairing: Pairing,
    pub knowledge: Knowledge,
    /// The move with which the first player is made to open, if any.
    pub first_move: Option<FirstMove>,
    pub odds: Odds,
}

pub(crate) struct FirstMove {
    pub chosen: Move,
    pub spelling: Spelling,
}

/// One row for all the starts, or a row for each.
fn pair_odds(
    kit: &dyn Kit,
    pair: Pair,
    sampling: Sampling,
    by_start: bool,
) -> Result<Vec<PairOdds>, PlayerError> {
    let starts = kit.starts();
    let first = pair.first.strategy_from(starts, &[Seat::First], sampling)?;
    let second = pair.second.strategy_from(starts, &[Seat::Second], sampling)?;
    let knowledge = first.knowledge.and(second.knowledge);
    let progress = exact_progress(pair.first.monitor, title(pair));
    let matchup = Matchup::new(&*first.strategy, &*second.strategy, starts);
    let found = OddsByStart::new(&matchup, precision_for(knowledge.sampling()), &progress)
        .map_err(|error| pair.explain(error))?;

    let row = |starts: &Starts<AnyGame>, odds| PairOdds {
        pairing: Pairing::new(kit, pair, starts),
        knowledge,
        first_move: None,
        odds,
    };
    if !by_start {
        return Ok(vec![row(starts, found.overall())]);
    }
    let mut rows = Vec::new();
    for (index, &start) in starts.positions().iter().enumerate() {
        if let Some(odds) = found.at(index) {
            rows.push(row(&Starts::one(start), odds));
        }
    }
    Ok(rows)
}

/// A row for each legal move in a start where the game is not over. The first player is made to
/// open with that move, and then plays as it likes.
pub(crate) fn pair_odds_by_move(
    kit: &dyn Kit,
    pair: Pair,
    sampling: Sampling,
    start: Position,
) -> Result<Vec<PairOdds>, PlayerError> {
    let starts = Starts::one(start);
    let after_first_move = start.legal().iter().map(|chosen| start.after(chosen));
    let after_first_move = Starts::new(after_first_move).expect("the game is not over");
    // From there on, the first player is the second to move.
    let first = pair.first.strategy_from(&after_first_move, &[Seat::Second], sampling)?;
    let second = pair.second.strategy_from(&starts, &[Seat::Second], sampling)?;
    let knowledge = first.knowledge.and(second.knowledge);
    let progress = exact_progress(pair.first.monitor, title(pair));
    let found = odds_by_first_move(
        &*first.strategy,
        &*second.strategy,
        start,
        precision_for(knowledge.sampling()),
        &progress,
    )
    .map_err(|error| pair.explain(error))?;

    let mut rows = Vec::new();
    for (chosen, odds) in found {
        rows.push(PairOdds {
            pairing: Pairing::new(kit, pair, &starts),
            knowledge,
            first_move: Some(FirstMove { chosen, spelling: kit.spell_move(start, chosen) }),
            odds,
        });
    }
    Ok(rows)
}

/// What the progress bar calls the work.
pub(super) fn title(pair: Pair) -> String {
    format!("{} v {}", squeezed(&pair.first.label, 19), squeezed(&pair.second.label, 19))
}
