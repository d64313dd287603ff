//! Win rates and odds.

use super::{Grid, bold, game_title, paragraph, sample_caveat};
use crate::game::Outcome;
use crate::games::Heaps;
use crate::kits::Notation;
use crate::output::figures::{percent, percent_if_known, percent_to, range, short_fraction};
use crate::study::{PairOdds, Pairing, WinRates};
use crate::text::{counted, grouped, join};

/// The outcomes that the game can have, and their names.
fn outcomes<G: Notation>() -> impl Iterator<Item = (Outcome, String)> {
    G::outcomes().map(|outcome| (outcome, outcome.to_string().replace('-', " ")))
}

pub(super) fn heading<G: Notation>(pairing: &Pairing, heaps: Option<&Heaps>) -> String {
    let [first, second] = &pairing.labels;
    paragraph(&bold(&format!("{}: {first} (first) v {second} (second)", game_title::<G>(heaps))))
}

fn heap(pairing: &Pairing) -> String {
    pairing.heaps.as_ref().map(Heaps::to_string).unwrap_or_default()
}

fn estimate(row: &WinRates, outcome: Outcome) -> [String; 4] {
    [
        grouped(row.tally.count(outcome)),
        percent(row.tally.rate(outcome)),
        range(row.tally.interval(outcome)),
        percent_if_known(row.exact(outcome)),
    ]
}

fn sections(each: impl Iterator<Item = String>) -> String {
    join(each, "\n")
}

pub(crate) fn win_rates<G: Notation>(rows: &[WinRates]) -> String {
    sections(rows.iter().map(|row| {
        let mut grid = Grid::new(["", ">games", ">rate", ">95% interval", ">exact"]);
        for (outcome, name) in outcomes::<G>() {
            grid.row([name].into_iter().chain(estimate(row, outcome)));
        }
        let heading = heading::<G>(&row.pairing, row.pairing.heaps.as_ref());
        format!("{heading}{}, seed {}\n{grid}", counted(row.tally.games(), "game"), row.seed)
    }))
}

pub(crate) fn win_rates_by_heap<G: Notation>(rows: &[WinRates]) -> String {
    sections(rows.chunk_by(|a, b| a.pairing.labels == b.pairing.labels).map(|rows| {
        let mut grid = Grid::new([">heap", ">first wins", ">rate", ">95% interval", ">exact"]);
        for row in rows {
            grid.row([heap(&row.pairing)].into_iter().chain(estimate(row, Outcome::FirstWins)));
        }
        let (heading, games) = (heading::<G>(&rows[0].pairing, None), rows[0].tally.games());
        format!("{heading}{} per heap, seed {}\n{grid}", counted(games, "game"), rows[0].seed)
    }))
}

pub(crate) fn odds<G: Notation>(rows: &[PairOdds]) -> String {
    sections(rows.iter().map(|row| {
        let fraction = |outcome| short_fraction(row.odds.chance(outcome));
        let any_fraction = outcomes::<G>().any(|(outcome, _)| fraction(outcome).is_some());
        let mut grid = Grid::new(["", ">chance", if any_fraction { ">exactly" } else { "" }]);
        for (outcome, name) in outcomes::<G>() {
            let rate = percent_to(6, row.odds.chance(outcome).rate());
            grid.row([name, rate, fraction(outcome).unwrap_or_default()]);
        }
        let is_long = !any_fraction && row.odds.chance(Outcome::FirstWins).fraction().is_some();
        let pointer =
            if is_long { "The fractions are long; --format json has them.\n" } else { "" };
        let heading = heading::<G>(&row.pairing, row.pairing.heaps.as_ref());
        format!("{heading}{grid}{pointer}{}", sample_caveat(row.sampling))
    }))
}

pub(crate) fn odds_by_heap<G: Notation>(rows: &[PairOdds]) -> String {
    let fraction = |row: &PairOdds| short_fraction(row.odds.chance(Outcome::FirstWins));
    sections(rows.chunk_by(|a, b| a.pairing.labels == b.pairing.labels).map(|rows| {
        let mut grid = Grid::new([
            ">heap",
            ">first wins",
            ">second wins",
            if rows.iter().any(|it| fraction(it).is_some()) { ">first wins, exactly" } else { "" },
        ]);
        for row in rows {
            let [first, second] =
                [Outcome::FirstWins, Outcome::SecondWins].map(|it| row.odds.chance(it));
            let fraction = fraction(row).unwrap_or_default();
            grid.row([heap(&row.pairing), percent(first.rate()), percent(second.rate()), fraction]);
        }
        format!("{}{grid}{}", heading::<G>(&rows[0].pairing, None), sample_caveat(rows[0].sampling))
    }))
}
