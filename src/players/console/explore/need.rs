//! When a console has been played enough.

use std::collections::BTreeSet;
use std::time::Duration;

use super::rounds::Exploration;
use crate::players::Transcript;
use crate::players::console::{End, Stop};

/// The most text that is kept, over all games.
const MOST_TEXT: usize = 64_000_000;

/// So many games show most seats and modes.
const FEWEST_GAMES: usize = 40;

/// A slow program with a fault in every row is left after this long.
const ENOUGH_WITH_FAULTS: Duration = Duration::from_secs(20);

/// A program that is seeded by the clock draws anew only once a second. It takes this long to notice
/// that, and this long to see enough of its draws to clear it.
const TIME_TO_NOTICE_CLOCK: Duration = Duration::from_secs(3);
const TIME_TO_CLEAR: Duration = Duration::from_secs(8);

#[derive(PartialEq, Eq)]
pub(super) enum Need {
    MoreGames,
    /// Games in later seconds.
    MoreTime,
    Nothing,
}

impl Exploration<'_> {
    pub(super) fn need(&self) -> Need {
        if self.cannot_go_on() {
            return Need::Nothing;
        }
        if !self.rows().all(|(name, _)| self.ledger.is_settled(name)) {
            return Need::MoreGames;
        }
        let (played, elapsed) = (self.transcripts.len(), self.program.pace.elapsed());
        if self.rows().any(|(_, row)| !row.has_fault()) {
            if played < self.ledger.latest_news + FEWEST_GAMES {
                return Need::MoreGames;
            }
            if elapsed < TIME_TO_CLEAR {
                return Need::MoreTime;
            }
        } else if played < FEWEST_GAMES && elapsed < ENOUGH_WITH_FAULTS {
            return Need::MoreGames;
        }
        if self.kit.starts().count_down() { self.need_for_hidden_modes() } else { Need::Nothing }
    }

    fn cannot_go_on(&self) -> bool {
        let text: usize = self.transcripts.iter().map(Transcript::size).sum();
        let hangs_in_opening = |game: &Transcript| game.exchanges.is_empty() && game.stop.is_hang();
        let hangs_in_play = self
            .games()
            .any(|(transcript, game)| game.read.end == End::BrokeDown && transcript.stop.is_hang());
        let latest_stop = self.transcripts.last().map(|game| &game.stop);
        self.program.pace.is_out_of_time()
            || text > MOST_TEXT
            || hangs_in_play
            || self.transcripts.iter().any(hangs_in_opening)
            || matches!(latest_stop, Some(Stop::NotStarted(_)))
            || (self.transcripts.len() >= FEWEST_GAMES && self.is_misread())
    }

    /// Whether the games so far would end in a refusal.
    fn is_misread(&self) -> bool {
        self.ledger.is_mostly_unread()
            || self.other_rules().is_some_and(|signs| signs.forbids_verdict)
    }

    fn need_for_hidden_modes(&self) -> Need {
        let mut beatable_modes = BTreeSet::new();
        for (name, row) in self.rows() {
            if row.loss.is_some() && row.breakdown.or(row.illegal).is_none() {
                beatable_modes.insert(&name.mode);
            }
        }
        let is_undecided = beatable_modes.iter().any(|mode| !self.gathering(mode).is_decided());
        if is_undecided && !self.is_seeded_by_clock() {
            Need::MoreGames
        } else if is_undecided || self.program.pace.elapsed() < TIME_TO_NOTICE_CLOCK {
            Need::MoreTime
        } else {
            Need::Nothing
        }
    }
}
