//! A tournament's cross-table and standings.

use super::{Grid, bold, game_title, paragraph};
use crate::game::Outcome;
use crate::kits::Notation;
use crate::output::figures::{percent, percent_to, range};
use crate::study::{Tournament, WinRates};
use crate::text::{counted, grouped, squeezed};

/// The cross-table is cut into parts of this many columns.
const COLUMNS_AT_ONCE: usize = 6;

pub(crate) fn heading<G: Notation>(tournament: &Tournament, seed: u64) -> String {
    let row = tournament.matchup(0, 0);
    let title = game_title::<G>(row.pairing.heaps.as_ref());
    let games = counted(row.tally.games(), "game");
    paragraph(&bold(&format!("{title}: {games} per matchup, seed {seed}")))
}

/// The first mover's wins and draws, with the first mover in the rows.
pub(crate) fn cross_table<G: Notation>(tournament: &Tournament) -> String {
    let cell = |row: &WinRates| {
        let rate = |outcome| percent_to(1, row.tally.rate(outcome));
        let draws = G::HAS_DRAWS.then(|| format!(" / {}", rate(Outcome::Draw)));
        (rate(Outcome::FirstWins) + &draws.unwrap_or_default()).replace('%', "")
    };
    let players: Vec<usize> = (0..tournament.labels.len()).collect();
    let name =
        |player: usize| format!("{} {}", player + 1, squeezed(&tournament.labels[player], 18));
    let at_once = if G::HAS_DRAWS { COLUMNS_AT_ONCE - 2 } else { COLUMNS_AT_ONCE };
    let part = |seconds: &[usize]| {
        let headings = seconds.iter().map(|second| format!(">v {}", second + 1));
        let mut grid = Grid::new(["moving first".to_owned()].into_iter().chain(headings));
        for &first in &players {
            let cells = seconds.iter().map(|&second| cell(tournament.matchup(first, second)));
            grid.row([name(first)].into_iter().chain(cells));
        }
        grid.to_string()
    };
    let what = if G::HAS_DRAWS { "wins / draws" } else { "wins" };
    let parts: Vec<String> = players.chunks(at_once).map(part).collect();
    format!("The first mover's {what}, in percent\n{}", parts.join("\n"))
}

pub(crate) fn standings(tournament: &Tournament) -> String {
    let mut grid = Grid::new([">", "strategy", ">games", ">lost", ">score", ">95% interval"]);
    for (row, place) in tournament.standings().iter().zip(1..) {
        grid.row([
            format!("{place}."),
            squeezed(&row.label, 19),
            grouped(row.games()),
            percent(row.losses as f64 / row.games().max(1) as f64),
            row.score().map_or("-".to_owned(), percent),
            row.interval().map_or("-".to_owned(), range),
        ]);
    }
    format!("Standings, over both seats; a draw is half a win\n{grid}")
}
