//! Columns that several results have.

use crate::kits::Setting;
use crate::players::Knowledge;
use crate::study::Pairing;
use crate::view::columns::{Columns, Field};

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
    pub(super) fn add_run(&mut self, pairing: &Pairing, seed: Option<u64>) {
        let mut of_pairing = Columns::new();
        of_pairing.add_pairing(Per::Matchup, |pairing: &Pairing| pairing);
        for (column, field) in of_pairing.header().iter().zip(of_pairing.fields(pairing)) {
            self.add_constant(&column.name, field);
        }
        self.add_constant("seed", seed.map(Field::text));
    }

    /// The rules, and the board that games start from if it is not empty.
    pub(super) fn add_rules(&mut self, of: fn(&Row) -> &Setting)
    where
        Row: 'a,
    {
        self.add_text("rules", move |row| &of(row).rules);
        self.add_text("from", move |row| &of(row).starts.from);
    }

    /// The same columns, where all the rows have one setting.
    pub(super) fn add_constant_rules(&mut self, setting: &Setting) {
        self.add_constant("rules", Field::text(&setting.rules));
        self.add_constant("from", Field::text(&setting.starts.from));
    }

    /// How the chances of the row's players are known.
    pub(super) fn add_method(&mut self, of: impl Fn(&Row) -> Knowledge + Copy + 'a) {
        self.add("method", move |row| Field::text(of(row)));
        self.add("samples", move |row| Some(of(row).sampling()?.samples));
    }

    /// The method, and the seed of a sample.
    pub(super) fn add_sampling(&mut self, of: impl Fn(&Row) -> Knowledge + Copy + 'a) {
        self.add_method(of);
        self.add("seed", move |row| Some(Field::text(of(row).sampling()?.seed)));
    }
}
