//! Tests a table.

use super::audits::audit_seats;
use super::rate::RateSum;
use super::trial::Trial;
use crate::core::agent::Contestant;
use crate::core::game::Game;
use crate::grade::grades::{Basis, Failure, Mode};
use crate::grade::submissions::{Method, Way, with_other_options};

impl<G: Game> Trial<'_, G> {
    pub fn as_table(&self) -> Result<Mode<G>, Failure> {
        let mut loading = self.loading();
        loading.table =
            loading.table.with_words(&self.method.words).map_err(Failure::not_loaded)?;
        let player = self.load(&format!("table:{}", self.path().display()), loading)?;
        let Contestant::Strategy(table) = player.contestant() else {
            unreachable!("a table states its choices");
        };
        let given = with_other_options(&[], &loading.table.to_string());
        let words = with_other_options(&given, player.read_as.as_deref().unwrap_or(""));
        let method = Method { way: Some(Way::Table), words, ..self.method.clone() };
        let mode = audit_seats(table, self.tester.kit.starts(), &method, Basis::Table)
            .map_err(|error| player.explain(error))?;

        let mut sum = RateSum::default();
        for test in self.tester.test_positions() {
            let choice = table.choose(test.position);
            // It needs no row where its own moves never lead.
            if choice.len() > 0 {
                sum.add_choice(test, &choice);
            }
        }
        Ok(Mode { rate: sum.rate(false), ..mode })
    }
}
