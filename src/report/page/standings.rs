//! One game's standings, its heat map and the figures of its pairs.

use std::io;

use askama::Template;

use crate::core::game::Outcome;
use crate::kits::About;
use crate::report::chapter::Chapter;
use crate::report::charts;
use crate::study::WinRates;
use crate::study::tournament::Standing;
use crate::text::{counted, grouped, list, percent};
use crate::view::figures::{percent_if_known, range};
use crate::view::text::framing::game_and_starts;

/// The pairs grow as the square of the players. With more, the page lists only the built-in
/// strategies' pairs, and leaves the rest to the CSV file.
const MOST_PLAYERS_WITH_ALL_PAIRS: usize = 10;

#[derive(Template)]
#[template(path = "report/standings.html")]
pub(super) struct StandingsSection {
    about: &'static About,
    title: String,
    rows: Vec<StandingRow>,
    games_per_pair: String,
    has_exact_scores: bool,
    /// The bots that failed, if any did.
    left_out: String,
    heat_map: String,
    matchups: Vec<MatchupRow>,
    lists_all_pairs: bool,
}

struct StandingRow {
    rank: u64,
    label: String,
    is_own: bool,
    score: String,
    interval: String,
    exact: String,
}

struct MatchupRow {
    first: String,
    second: String,
    games: String,
    /// One for each outcome that the game has.
    estimates: Vec<Estimate>,
}

struct Estimate {
    rate: String,
    interval: String,
    exact: String,
}

impl StandingsSection {
    pub fn new(chapter: &Chapter) -> io::Result<Self> {
        let Chapter { tournament, standings, .. } = chapter;
        let lists_all_pairs = standings.len() <= MOST_PLAYERS_WITH_ALL_PAIRS;
        let has_own = |row: &&WinRates| {
            chapter.is_own(&row.pairing.first) || chapter.is_own(&row.pairing.second)
        };
        let (mut matchups, built_in): (Vec<_>, Vec<_>) =
            tournament.matchups.iter().partition(has_own);
        if !lists_all_pairs {
            matchups.clear();
        }
        matchups.extend(built_in);

        let row = |standing: &Standing| StandingRow {
            rank: standing.rank,
            label: standing.label.clone(),
            is_own: chapter.is_own(&standing.label),
            score: percent_if_known(standing.score()),
            interval: standing.interval().map(range).unwrap_or_default(),
            exact: percent_if_known(standing.exact_score()),
        };
        let pairs_per_player = 2 * (standings.len() as u64 - 1);
        Ok(Self {
            about: chapter.kit.about(),
            title: game_and_starts(&tournament.setting),
            rows: chapter.own_first().into_iter().map(row).collect(),
            games_per_pair: counted(standings[0].games() / pairs_per_player, "game"),
            has_exact_scores: standings.iter().all(|standing| standing.exact_score().is_some()),
            left_out: list(chapter.failed_bots(), "and"),
            heat_map: charts::scores_of_pairs(chapter)?,
            matchups: matchups.into_iter().map(matchup_row).collect(),
            lists_all_pairs,
        })
    }
}

fn matchup_row(row: &WinRates) -> MatchupRow {
    let estimate = |outcome: Outcome| Estimate {
        rate: percent(row.tally.rate(outcome)),
        interval: range(row.tally.interval(outcome)),
        exact: percent_if_known(row.exact(outcome)),
    };
    MatchupRow {
        first: row.pairing.first.clone(),
        second: row.pairing.second.clone(),
        games: grouped(row.tally.games()),
        estimates: row.pairing.setting.game.outcomes().into_iter().map(estimate).collect(),
    }
}
