//! A tournament's cross-table and standings.

use super::framing::game_and_starts;
use crate::core::agent::Sampling;
use crate::core::game::Outcome;
use crate::players::PlayerError;
use crate::study::WinRates;
use crate::study::tournament::{Standing, Tournament, standings};
use crate::text::grid::{Grid, left, right};
use crate::text::{bold, counted, join, list, paragraph, percent, percent_to, squeezed};
use crate::view::figures::{percent_if_known, range};

pub(crate) fn in_full(tournament: &Tournament, seed: u64) -> String {
    let ranking = standings_table(&standings(tournament)) + &dropped_out(tournament);
    format!("{}\n{}\n{ranking}", heading(tournament, seed), cross_table(tournament))
}

/// The same without the cross-table.
pub(crate) fn ranking(tournament: &Tournament, seed: u64) -> String {
    let ranking = standings_table(&standings(tournament)) + &dropped_out(tournament);
    format!("{}\n{ranking}", heading(tournament, seed))
}

fn heading(tournament: &Tournament, seed: u64) -> String {
    let title = game_and_starts(&tournament.setting);
    let games = counted(tournament.matchup(0, 0).tally.games(), "game");
    paragraph(&bold(&format!("{title}: {games} per matchup, seed {seed}")))
}

/// The first mover's wins and draws, with the first mover in the rows. It is cut into parts that
/// fit the screen.
fn cross_table(tournament: &Tournament) -> String {
    let has_draws = tournament.setting.game.has_draws;
    let (what, columns_at_once) = if has_draws { ("wins / draws", 4) } else { ("wins", 6) };
    let players: Vec<usize> = (0..tournament.labels.len()).collect();
    let parts = players.chunks(columns_at_once).map(|seconds| part(tournament, seconds));
    format!("The first mover's {what}, in percent\n{}", join(parts, "\n"))
}

/// The columns of these second movers.
fn part(tournament: &Tournament, seconds: &[usize]) -> Grid {
    let mut headings = vec![left("moving first")];
    headings.extend(seconds.iter().map(|second| right(&format!("v {}", second + 1))));
    let mut grid = Grid::new(headings);
    for (first, label) in tournament.labels.iter().enumerate() {
        let mut cells = vec![format!("{} {}", first + 1, squeezed(label, 18))];
        cells.extend(seconds.iter().map(|&second| cell(tournament.matchup(first, second))));
        grid.row(cells);
    }
    grid
}

fn cell(row: &WinRates) -> String {
    let figure = |outcome| percent_to(1, row.tally.rate(outcome)).replace('%', "");
    if row.pairing.setting.game.has_draws {
        format!("{} / {}", figure(Outcome::FirstWins), figure(Outcome::Draw))
    } else {
        figure(Outcome::FirstWins)
    }
}

/// In the order of rank. The last column is the score that ranks them, if that was computed.
fn standings_table(standings: &[Standing]) -> String {
    let mut ranked: Vec<&Standing> = standings.iter().collect();
    ranked.sort_by_key(|row| row.rank);
    let Some(best) = ranked.first() else { return String::new() };

    let mut grid = Grid::new([
        right("rank"),
        left("strategy"),
        right("lost"),
        right("score"),
        right("95% interval"),
        right(if best.sampling.is_some() { "of sample" } else { "exact" }),
    ]);
    for row in &ranked {
        grid.row([
            row.rank.to_string(),
            squeezed(&row.label, 19),
            percent(row.losses as f64 / row.games().max(1) as f64),
            percent_if_known(row.score()),
            row.interval().map_or("-".to_owned(), range),
            percent_if_known(row.computed_score),
        ]);
    }
    let games = counted(best.games(), "game");
    let title = format!("Standings, over {games} each in both seats; a draw is half a win");
    format!("{}{grid}{}", paragraph(&title), sample_caveat(best.sampling))
}

fn sample_caveat(sampling: Option<Sampling>) -> String {
    let Some(Sampling { samples, .. }) = sampling else { return String::new() };
    paragraph(&format!(
        "This rests on a sample: a table of {} per position played in each bot's place, so a \
         rarer move may be missing. The intervals leave that doubt out. Ranks go by the score \
         computed from the tables.",
        counted(samples, "answer")
    ))
}

/// Names the bots that failed, so that the standings do not pass for everybody's.
fn dropped_out(tournament: &Tournament) -> String {
    let labels: Vec<&str> =
        tournament.failures.iter().filter_map(PlayerError::failed_bot).collect();
    if labels.is_empty() {
        return String::new();
    }
    paragraph(&format!("Left out, having failed: {}.", list(labels, "and")))
}
