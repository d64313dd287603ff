//! Columns that several results have.

use crate::agent::Sampling;
use crate::output::columns::Columns;
use crate::output::field::Field;
use crate::study::Pairing;

/// Whether a result has a row for each matchup, or for each matchup and start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Per {
    Matchup,
    Start,
}

impl<'a, Row> Columns<'a, Row> {
    /// The game, the players and the starts.
    pub(super) fn add_pairing(&mut self, per: Per, of: fn(&Row) -> &Pairing)
    where
        Row: 'a,
    {
        self.add("game", move |row| of(row).setting.game.name);
        self.add_text("first", move |row| &of(row).first);
        self.add_text("second", move |row| &of(row).second);
        self.add_text("heaps", move |row| &of(row).setting.starts.field);
        if per == Per::Start {
            self.add("heap", move |row| of(row).start.clone());
        }
    }

    /// The same columns and the seed, where all the rows are of one run.
    pub(super) fn add_run(&mut self, pairing: &Pairing, seed: u64) {
        let mut of_pairing = Columns::new();
        of_pairing.add_pairing(Per::Matchup, |pairing: &Pairing| pairing);
        for (column, field) in of_pairing.header().iter().zip(of_pairing.fields(pairing)) {
            self.add_constant(&column.name, field);
        }
        self.add_constant("seed", Field::text(seed));
    }

    /// Whether the row is exact, or from how many samples.
    pub(super) fn add_method(&mut self, of: impl Fn(&Row) -> Option<Sampling> + Copy + 'a) {
        self.add("method", move |row| if of(row).is_some() { "sampled" } else { "exact" });
        self.add("samples", move |row| of(row).map(|sampling| sampling.samples));
    }

    /// The method, and the seed of a sample.
    pub(super) fn add_sampling(&mut self, of: impl Fn(&Row) -> Option<Sampling> + Copy + 'a) {
        self.add_method(of);
        self.add("seed", move |row| of(row).map(|sampling| Field::text(sampling.seed)));
    }
}
