//! Tests a program by playing its own game with it.

use std::collections::BTreeMap;
use std::time::Duration;

use super::build::{Recipe, build, command_in};
use super::rate::RateSum;
use super::trial::Trial;
use crate::core::exact::{Fault, Verdict};
use crate::core::game::{Game, Move};
use crate::grade::grades::{BadGame, Basis, Failure, Mode};
use crate::grade::mistakes::wrong_moves;
use crate::grade::submissions::{Method, Way, with_other_options};
use crate::os::cleanup::lock;
use crate::players::ConsoleOptions;
use crate::study::{ConsoleFinding, audit_console};
use crate::text::join;

impl<G: Game> Trial<'_, G> {
    /// A mode for each that the program announces. `longest` may shorten the budget.
    pub fn as_console(&self, longest: Option<Duration>) -> Result<Vec<Mode<G>>, Failure> {
        let (kit, settings) = (self.tester.kit, self.tester.settings);
        let (own_command, words) = self.method.split_at_options();
        let mut options =
            settings.console.clone().with_words(words).map_err(Failure::not_loaded)?;
        options.game_in(kit).map_err(Failure::not_understood)?;
        options.move_timeout = self.loading().move_timeout;
        options.budget = options.budget.min(longest.unwrap_or(options.budget));

        let path = self.path();
        let folder = path.parent().unwrap_or(self.copy.root());
        let (recipe, command) = if own_command.is_empty() {
            build(self.copy, self.file).map_err(Failure::not_loaded)?
        } else {
            let recipe = Recipe { run: own_command.to_vec(), ..Recipe::default() };
            (recipe, command_in(folder, own_command).map_err(Failure::not_loaded)?)
        };
        let (label, seats) = (self.label(), self.method.seats());
        let findings = {
            // A console's games fill every core, and what it shows within its budget depends on that.
            let _turn = lock(&self.tester.console_turn);
            audit_console(kit, &label, &command, Some(folder), &options, &seats, self.notes)
        };

        // Before any game is read, even a crash may come from what we typed.
        if let Some(error) = findings[0].error.clone().filter(|_| findings[0].games == 0) {
            return Err(error.into());
        }
        if let Some(doubt) = findings[0].doubt.clone() {
            self.note(doubt);
        }
        if let Some(why) = findings.iter().find_map(|finding| finding.why_unread) {
            self.note(format!("some games could not be read: {why}"));
        }
        let mut words = with_other_options(&self.method.words, &opening_options(&options));
        words = with_other_options(&words, findings[0].read_as.as_deref().unwrap_or(""));
        let method = Method { way: Some(Way::Console), words, ..self.method.clone() };

        let mut by_mode: BTreeMap<&Option<String>, Vec<&ConsoleFinding<G>>> = BTreeMap::new();
        for finding in &findings {
            by_mode.entry(&finding.mode).or_default().push(finding);
        }
        // Games that end before a mode is announced are no mode of their own, unless they break.
        let is_legal = |finding: &&ConsoleFinding<G>| finding.verdict > Verdict::Illegal;
        if by_mode.len() > 1 && by_mode.get(&None).is_some_and(|seats| seats.iter().all(is_legal)) {
            by_mode.remove(&None);
        }
        Ok(by_mode.values().map(|seats| self.mode_of(seats, &method, &recipe)).collect())
    }

    /// From the findings in each seat that it showed.
    fn mode_of(&self, seats: &[&ConsoleFinding<G>], method: &Method, recipe: &Recipe) -> Mode<G> {
        let worst = seats.iter().min_by_key(|finding| finding.verdict);
        let worst = worst.expect("a mode has a finding");
        let mistake =
            worst.fatal_mistake().map(|(turn, mistake)| (turn, mistake.better_moves.clone()));

        let mut observed: BTreeMap<u64, Vec<(Move, u64)>> = BTreeMap::new();
        for (position, moves) in seats.iter().flat_map(|finding| &finding.observed) {
            observed.entry(G::code(*position)).or_default().extend(moves);
        }
        let mut sum = RateSum::default();
        for test in self.tester.test_positions() {
            if let Some(moves) = observed.get(&G::code(test.position)) {
                sum.add_answers(test, moves);
            }
        }
        let mistakes = || seats.iter().flat_map(|finding| &finding.mistakes);
        let mut faults = mistakes().flat_map(|mistake| &mistake.wrong_moves);
        let coverage = seats.iter().map(|finding| finding.coverage.unwrap_or(0.0)).sum::<f64>();
        Mode {
            name: worst.mode.clone(),
            verdict: worst.verdict,
            failure: worst.error.clone().map(Failure::from),
            seats: seats.iter().map(|finding| finding.seat).collect(),
            // Even a program that draws nothing shows us only some of its positions.
            rate: sum.rate(true),
            basis: Basis::Console {
                games: seats.iter().map(|finding| finding.games).sum(),
                coverage: coverage / seats.len() as f64,
                is_in_doubt: faults.any(|&(_, fault)| fault != Fault::WinToDraw)
                    || seats.iter().any(|finding| finding.unread_games > 0),
                recipe: recipe.clone(),
                transcript: worst.transcript.clone().filter(|_| worst.game.is_some()).map(Box::new),
            },
            bad_game: worst.game.clone().map(|record| BadGame {
                record,
                seat: worst.seat,
                mistake,
            }),
            wrong_moves: wrong_moves(mistakes()),
            method: method.clone(),
        }
    }
}

/// `--answers` and `--keys`, as far as they were given.
fn opening_options(options: &ConsoleOptions) -> String {
    let mut words = Vec::new();
    for (flag, values) in [("--answers", &options.answers), ("--keys", &options.keys)] {
        if let Some(values) = values {
            let values = values.iter().map(|value| value.replace(',', "\\,"));
            words.extend([flag.to_owned(), join(values, ",")]);
        }
    }
    shell_words::join(words)
}
