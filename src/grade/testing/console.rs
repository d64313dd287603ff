//! Tests a program by playing its own game with it.

use std::collections::BTreeMap;

use super::rate::RateSum;
use super::trial::{Trial, guessed_flags, no_such_option};
use crate::core::exact::Verdict;
use crate::core::game::Move;
use crate::grade::grades::{Mode, Testing, worst_of};
use crate::grade::submissions::{Method, Way};
use crate::os::cleanup::lock;
use crate::players::console::{ANSWERS, CONSOLE_FLAGS, ConsoleGame, GamesPlayed, KEYS};
use crate::players::{Problem, Recipe, Source, build, command_in};
use crate::study::audit::{Reach, audit_source};
use crate::study::{Finding, Request};

impl Trial<'_> {
    /// A mode for each that the program announces.
    pub fn as_console(&self) -> Result<Vec<Mode>, Problem> {
        Ok(self.play_its_game()?.0)
    }

    pub fn play_its_game(&self) -> Result<(Vec<Mode>, Reach), Problem> {
        let (own, own_command) = self.method.split(CONSOLE_FLAGS).map_err(Problem::not_loaded)?;
        if let Some(word) = own_command.iter().find(|word| word.starts_with("--")) {
            return Err(no_such_option(word, Way::Console, CONSOLE_FLAGS));
        }
        let class = self.tester.setup;
        ConsoleGame::new(class.kit(), &class.options.console).map_err(Problem::not_understood)?;

        let path = self.path();
        let folder = path.parent().unwrap_or(self.copy.root());
        let (recipe, command) = if own_command.is_empty() {
            build(self.copy, self.file, &self.sandbox())?
        } else {
            let recipe = Recipe { run: own_command.clone(), ..Recipe::default() };
            (recipe, command_in(folder, &own_command).map_err(Problem::not_loaded)?)
        };
        let source = Source::Console { command, folder: Some(folder.to_owned()) };
        let Request { setup, .. } = self.request(source, &own)?;

        let findings = {
            // A console's games fill every core, and what it shows within its budget depends on that.
            let _turn = lock(&self.tester.console_turn);
            audit_source(&setup, &setup.players[0], self.notes)
        };
        for finding in findings.iter().filter(|finding| !finding.is_judged()) {
            if let Some(error) = &finding.error {
                return Err(error.clone().into());
            }
        }
        let is_sound = findings.iter().any(|finding| finding.verdict.is_sound());
        if !is_sound && played(&findings).any(|played| played.has_unread_choice) {
            self.doubt("A choice in its menu could not be played; see the note.".to_owned());
        }
        if let Some(doubt) = played(&findings).find_map(|played| played.doubt.clone()) {
            self.doubt("It may have been written for other rules; see the note.".to_owned());
            self.note(doubt);
        }
        if let Some(why) = played(&findings).find_map(|played| played.why_unread) {
            self.note(format!("some games could not be read: {why}"));
        }

        let mut guessed = guessed_flags(findings[0].read_as.as_ref(), CONSOLE_FLAGS);
        // One list of answers would leave out the other levels and seats, when the roster is used.
        if played(&findings).any(|played| played.has_chosen_answers) {
            guessed.remove(ANSWERS);
        }
        let flags = own.or(&class.flags.only(&[ANSWERS, KEYS])).or(&guessed);
        let method = self.method_as(Way::Console, [own_command, flags.words()].concat());
        let reach = Reach::of(&findings);
        Ok((
            by_mode(findings).iter().map(|seats| self.mode_of(seats, &method, &recipe)).collect(),
            reach,
        ))
    }

    /// From the findings in each seat that it showed.
    fn mode_of(&self, seats: &[Finding], method: &Method, recipe: &Recipe) -> Mode {
        let mut observed: BTreeMap<u64, Vec<(Move, u64)>> = BTreeMap::new();
        for (position, moves) in played(seats).flat_map(|played| &played.observed) {
            observed.entry(position.code()).or_default().extend(moves);
        }
        let mut sum = RateSum::default();
        for test in self.tester.test_positions() {
            if let Some(moves) = observed.get(&test.position.code()) {
                sum.add_answers(test, moves);
            }
        }

        let worst = worst_of(seats);
        self.doubt_the_rules(worst.verdict, &sum);
        let transcript = worst.played().and_then(|played| played.transcript.clone());
        let coverage: f64 = played(seats).filter_map(|played| played.coverage).sum();
        let testing = Testing::Console {
            games: played(seats).map(|played| played.games).sum(),
            coverage: coverage / seats.len() as f64,
            recipe: recipe.clone(),
            transcript: transcript.filter(|_| worst.game.is_some()).map(Box::new),
        };
        // Even a program that draws nothing shows us only some of its positions.
        Mode { rate: sum.rate(true), ..Mode::of_findings(self.tester.kit, seats, method, testing) }
    }
}

fn played(findings: &[Finding]) -> impl Iterator<Item = &GamesPlayed> {
    findings.iter().filter_map(Finding::played)
}

/// The findings of each mode.
fn by_mode(findings: Vec<Finding>) -> Vec<Vec<Finding>> {
    let mut modes: BTreeMap<Option<String>, Vec<Finding>> = BTreeMap::new();
    for finding in findings {
        modes.entry(finding.mode.clone()).or_default().push(finding);
    }
    // Games that end before a mode is announced are no mode of their own, unless they break.
    let is_legal = |seats: &Vec<Finding>| worst_of(seats).verdict > Verdict::Illegal;
    if modes.len() > 1 && modes.get(&None).is_some_and(is_legal) {
        modes.remove(&None);
    }
    modes.into_values().collect()
}
