//! How long each pair's games last.

use crate::core::monitor::Monitor;
use crate::players::PlayerError;
use crate::study::{Experiment, Pairing, WinRates};
use crate::view::{Columns, Field};

/// An agent's games are slow, so only this many of a pair's are played again to count their moves.
pub(super) const MOST_COUNTED_GAMES: u64 = 1_000;

pub(super) struct MeanLength {
    pub pairing: Pairing,
    /// Unknown if a bot failed while its games were counted.
    pub plies: Option<f64>,
    /// The games that the mean is over, if it is not exact.
    pub counted: Option<CountedGames>,
}

#[derive(Clone, Copy)]
pub(super) struct CountedGames {
    games: u64,
    seed: u64,
}

impl MeanLength {
    /// One for each experiment, in order. `results` has a row for each too.
    pub fn of_each(
        experiments: &[Experiment],
        results: &[WinRates],
        monitor: &dyn Monitor,
    ) -> Vec<Self> {
        let mut lengths = Vec::new();
        for (&experiment, result) in experiments.iter().zip(results) {
            let plies = result.mean_plies();
            let mut length = Self { pairing: experiment.pairing(), plies, counted: None };
            if plies.is_none() {
                let games = experiment.run.games.min(MOST_COUNTED_GAMES);
                length.counted = Some(CountedGames { games, seed: experiment.run.seed });
                match played_plies(experiment, games) {
                    Ok(plies) => length.plies = Some(plies),
                    Err(error) => monitor.note(&format!("a mean length is left empty: {error}")),
                }
            }
            lengths.push(length);
        }
        lengths
    }

    pub fn columns() -> Columns<'static, Self> {
        let mut columns = Columns::<Self>::new();
        columns.add("game", |row| row.pairing.setting.game.name);
        columns.add_text("first", |row| &row.pairing.first);
        columns.add_text("second", |row| &row.pairing.second);
        columns.add_text("heaps", |row| &row.pairing.setting.starts.field);
        columns.add("mean_plies", |row| row.plies);
        columns.add("method", |row| if row.counted.is_some() { "played" } else { "exact" });
        columns.add("games", |row| row.counted.map(|counted| counted.games));
        columns.add("seed", |row| row.counted.map(|counted| Field::text(counted.seed)));
        columns.add_text("rules", |row| &row.pairing.setting.rules);
        columns
    }
}

/// The mean length of the experiment's first games.
fn played_plies(mut experiment: Experiment, games: u64) -> Result<f64, PlayerError> {
    experiment.run.games = games;
    let mut plies = 0;
    for game in experiment.games() {
        plies += game?.moves().len();
    }
    Ok(plies as f64 / games as f64)
}
