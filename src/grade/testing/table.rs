//! Tests a table.

use super::rate::RateSum;
use super::trial::{Trial, guessed_flags, no_such_option};
use crate::core::agent::Contestant;
use crate::grade::grades::{Mode, Testing};
use crate::grade::submissions::Way;
use crate::players::{Problem, Source, TABLE_FLAGS};
use crate::study::audit::audit_player;
use crate::study::{Finding, Request};

impl Trial<'_> {
    pub fn as_table(&self) -> Result<Mode, Problem> {
        let (own, others) = self.method.split(TABLE_FLAGS).map_err(Problem::not_loaded)?;
        if let Some(word) = others.first() {
            return Err(no_such_option(word, Way::Table, TABLE_FLAGS));
        }
        let Request { setup, .. } = self.request(Source::Table(self.path()), &own)?;
        let player = self.load(&setup)?;
        let findings =
            audit_player(&player, setup.kit.starts(), &setup.seats, setup.options.sampling);
        if let Some(error) = Finding::first_error(&findings) {
            return Err(error.clone().into());
        }

        let flags =
            setup.flags.only(TABLE_FLAGS).or(&guessed_flags(player.read_as.as_ref(), TABLE_FLAGS));
        let mode = Mode::of_findings(
            setup.kit(),
            &findings,
            &self.method_as(Way::Table, flags.words()),
            Testing::Table,
        );

        let Contestant::Strategy(table) = player.contestant() else {
            unreachable!("a table states its choices");
        };
        let mut sum = RateSum::default();
        for test in self.tester.test_positions() {
            let choice = table.choose(test.position);
            // It needs no row where its own moves never lead.
            if choice.len() > 0 {
                sum.add_choice(test, &choice);
            }
        }
        self.doubt_the_rules(mode.verdict, &sum);
        Ok(Mode { rate: sum.rate(false), ..mode })
    }
}
