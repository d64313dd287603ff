//! Audits a player in whatever form it was handed in.
//!
//! A script's function is audited where it has one, and is checked against the script's own game.
//! Where there is no function, or its reading stays open, the game is played instead. Where that
//! does not settle it either, the question is asked, with what each answer would give.

use std::path::Path;
use std::time::Duration;

use super::agreement::{Agreement, Reach, by_mode, deciding_verdict};
use super::audit_player;
use crate::core::error::FailureKind;
use crate::core::exact::Verdict;
use crate::core::game::Seat;
use crate::core::monitor::{Monitor, Work};
use crate::core::text::safe;
use crate::players::console::{BUDGET, ConsoleGame, play_console};
use crate::players::{
    AnswerKind, CommandLine, CopiedFile, FileKind, Knowledge, Loading, Player, PlayerError,
    PlayerOptions, Problem, Purpose, ScratchCopy, Script, Source, Spec, build, file_name,
    find_python, reads_the_keyboard, test_the_player,
};
use crate::study::{Basis, Finding, Setup};
use crate::text::join;

/// A game that is only checked against a sound function gets this long, unless `--budget` is given.
const TIME_TO_CHECK: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub(super) struct Examiner<'a> {
    pub setup: &'a Setup,
    /// The setup's, or those for a submission's copy.
    pub options: &'a PlayerOptions,
    pub seats: &'a [Seat],
    pub label: &'a str,
    pub monitor: &'a dyn Monitor,
}

impl Examiner<'_> {
    pub fn examine(self, spec: &Spec) -> Vec<Finding> {
        match &spec.source {
            Source::Console { command, folder } => self.console(command, folder.as_deref()),
            Source::Submission(path) => self.submission(path),
            Source::Script(script) => {
                let has_game = reads_the_keyboard([script.file.clone()]);
                self.script(script, has_game, &|examiner| examiner.game_of(&script.file))
            }
            _ => self.player(spec),
        }
    }

    fn player(self, spec: &Spec) -> Vec<Finding> {
        let (kit, seats) = (self.setup.kit(), self.seats);
        let loading = Loading { seats, ..self.options.loading(Purpose::Audit, self.monitor) };
        match Player::load(kit, spec, loading) {
            Ok(player) => audit_player(&player, kit.starts(), seats, self.options.sampling),
            Err(error) => self.failed(&error),
        }
    }

    fn source(self, source: Source) -> Vec<Finding> {
        self.player(&Spec { label: self.label.to_owned(), source })
    }

    fn console(self, command: &CommandLine, folder: Option<&Path>) -> Vec<Finding> {
        let Self { setup, options, seats, label, monitor } = self;
        let all = play_console(setup.kit(), label, command, folder, options, seats, monitor);
        all.into_iter().map(|evidence| Finding::of_console(label, evidence)).collect()
    }

    fn failed(self, error: &PlayerError) -> Vec<Finding> {
        let basis = || Basis::Chances(Knowledge::Exact);
        let in_seat = |&seat| Finding::failed(self.label, seat, basis(), error.clone());
        self.seats.iter().map(in_seat).collect()
    }

    fn unread(self, problem: Problem) -> Vec<Finding> {
        let message = format!("'{}': {}", self.label, problem.message);
        self.failed(&PlayerError::of_program(self.label, problem.kind, message))
    }

    fn submission(self, path: &Path) -> Vec<Finding> {
        let outcome = |findings: &Vec<Finding>| {
            findings
                .iter()
                .all(Finding::is_judged)
                .then(|| deciding_verdict(by_mode(findings)).to_string())
        };
        self.in_copy(path, |examiner, copy| {
            let test = |file: &CopiedFile| examiner.file(copy, file);
            test_the_player(copy, Some(path), self.setup.kit.about(), test, outcome)
        })
    }

    fn in_copy(
        self,
        path: &Path,
        examine: impl FnOnce(Examiner, &ScratchCopy) -> Result<Vec<Finding>, Problem>,
    ) -> Vec<Finding> {
        let found = ScratchCopy::of(path, &self.options.sandbox).and_then(|copy| {
            let sandbox = self.options.sandbox.for_submission(copy.root());
            examine(
                Examiner { options: &PlayerOptions { sandbox, ..self.options.clone() }, ..self },
                &copy,
            )
        });
        found.unwrap_or_else(|problem| self.unread(problem))
    }

    fn file(self, copy: &ScratchCopy, file: &CopiedFile) -> Vec<Finding> {
        let path = copy.path_of(file);
        if file.kind == FileKind::Table {
            return self.source(Source::Table(path));
        }
        if !file.kind.is_python() {
            return self.built(copy, file);
        }
        let has_game = reads_the_keyboard(copy.files.iter().map(|file| copy.path_of(file)));
        let script = Script { file: path, words: Vec::new() };
        self.script(&script, has_game, &|examiner| examiner.built(copy, file))
    }

    /// Builds a program, and plays its game.
    fn built(self, copy: &ScratchCopy, file: &CopiedFile) -> Vec<Finding> {
        match build(copy, file, &self.options.sandbox) {
            Ok((_, command)) => self.console(&command, copy.path_of(file).parent()),
            Err(problem) => self.unread(problem),
        }
    }

    /// Plays the game of a script that the user named, among the files that lie beside it.
    fn game_of(self, file: &Path) -> Vec<Finding> {
        if FileKind::of(file) == FileKind::Notebook {
            return self.in_copy(file, |examiner, copy| Ok(examiner.built(copy, &copy.files[0])));
        }
        let folder = Path::new(".").join(file).with_file_name("");
        match find_python() {
            Ok(program) => {
                let arguments = vec![format!("./{}", file_name(file))];
                self.console(&CommandLine { program, arguments }, Some(&folder))
            }
            Err(why) => self.failed(&PlayerError::Input(why)),
        }
    }

    fn script(
        self,
        script: &Script,
        has_game: bool,
        play: &dyn Fn(Examiner) -> Vec<Finding>,
    ) -> Vec<Finding> {
        // Whoever names a function or an option means the function.
        let may_play = has_game
            && script.words.is_empty()
            && self.options.script_words.is_empty()
            && ConsoleGame::new(self.setup.kit(), &self.options.console).is_ok();
        let console = &self.options.console;
        if may_play && (console.answers.is_some() || console.keys.is_some()) {
            return play(self);
        }

        let of_function = self.functions(script);
        if of_function.iter().all(Finding::is_judged) && !is_unreadable(&of_function) {
            return if may_play { self.checked(script, of_function, play) } else { of_function };
        }
        let Some(error @ PlayerError::Bot { .. }) = Finding::first_error(&of_function) else {
            return of_function;
        };
        if !may_play {
            return self.asking(script, error).unwrap_or(of_function);
        }
        self.monitor.note(&format!(
            "{} has no function that can be read, so its game is played",
            self.label
        ));
        let of_game = play(self);
        let is_judged = of_game.iter().any(Finding::is_judged);
        if is_judged && deciding_verdict(by_mode(&of_game)) != Verdict::Unfinished {
            return of_game;
        }
        match (self.asking(script, error), Finding::first_error(&of_game)) {
            (Some(question), _) => question,
            (None, Some(of_game)) if !is_judged => {
                let Problem { kind, message } =
                    Problem::of_both(error.clone().into(), of_game.clone().into());
                self.failed(&PlayerError::of_program(self.label, kind, message))
            }
            _ => of_game,
        }
    }

    /// The findings on its function, or on that of each of its modes.
    fn functions(self, script: &Script) -> Vec<Finding> {
        let findings = self.source(Source::Script(script.clone()));
        let question = Finding::first_error(&findings).and_then(PlayerError::question);
        let Some(modes) = question.filter(|question| question.kind == AnswerKind::Functions) else {
            return findings;
        };
        let mut all = Vec::new();
        for answer in &modes.answers {
            for finding in self.source(Source::Script(script.with_words(&answer.words))) {
                all.push(Finding { mode: Some(safe(&answer.words[0])), ..finding });
            }
        }
        all
    }

    /// A game may never call its function, call it wrongly, or never lead it to where it errs. It is then
    /// the game that counts.
    fn checked(
        self,
        script: &Script,
        mut of_function: Vec<Finding>,
        play: &dyn Fn(Examiner) -> Vec<Finding>,
    ) -> Vec<Finding> {
        let mut options = self.options.clone();
        let is_sound = deciding_verdict(by_mode(&of_function)).is_sound();
        if is_sound && !self.setup.flags.has(BUDGET) {
            options.console.budget = TIME_TO_CHECK;
        }
        let of_game = play(Examiner { options: &options, ..self });
        let note = |text: &str| self.monitor.note(&format!("{}: {text}", self.label));
        if !of_game.iter().all(Finding::is_judged) {
            note("its function was tested, but its game could not be played");
            return of_function;
        }
        let reach = Reach::of(&of_game);
        if let Some(seat) = reach.only_seat().filter(|_| !is_sound && self.seats.len() > 1) {
            let in_seat = Examiner { seats: &[seat], monitor: &Unheard(self.monitor), ..self }
                .functions(script);
            if deciding_verdict(by_mode(&in_seat)) > deciding_verdict(by_mode(&of_function)) {
                note(&format!(
                    "its function does worse in a seat that its game never gives it, so it is judged moving {seat}"
                ));
                of_function = in_seat;
            }
        }
        let mistakes = of_function
            .iter()
            .flat_map(|finding| &finding.mistakes)
            .map(|mistake| mistake.position);
        let failures =
            of_function.iter().filter_map(|finding| finding.failure_game()?.last_position());
        let asks_again = of_function
            .iter()
            .any(|finding| finding.mode.is_none() && reach.would_show_slips(&finding.choices));
        let avoids_faults = reach.avoids(mistakes.chain(failures)) || asks_again;
        let agreement = Agreement::of(by_mode(&of_function), by_mode(&of_game), avoids_faults);
        if let Some(difference) = &agreement.difference {
            note(difference);
        }
        if agreement.game_counts { of_game } else { of_function }
    }

    /// If the error is a question: the same, with the verdicts that each answer gives.
    fn asking(self, script: &Script, error: &PlayerError) -> Option<Vec<Finding>> {
        let question = error.question()?;
        let mut message = question.text.clone();
        for answer in &question.answers {
            let source = Source::Script(script.with_words(&answer.words));
            let findings = Examiner { monitor: &Unheard(self.monitor), ..self }.source(source);
            let verdicts = findings
                .iter()
                .map(|finding| format!("{} moving {}", finding.verdict, finding.seat));
            message += &format!("\n    {}\n        gives {}", answer.to_type, join(verdicts, ", "));
        }
        Some(self.failed(&PlayerError::of_program(self.label, FailureKind::NotUnderstood, message)))
    }
}

/// Whether the function broke down while it was being read. That may come from how we called it.
fn is_unreadable(findings: &[Finding]) -> bool {
    findings.iter().all(|finding| finding.error.is_some() && finding.read_as.is_none())
}

/// Passes progress on, and drops the notes.
struct Unheard<'a>(&'a dyn Monitor);

impl Monitor for Unheard<'_> {
    fn begin(&self, title: &str, work: Work) {
        self.0.begin(title, work);
    }

    fn advance(&self, amount: u64) {
        self.0.advance(amount);
    }

    fn note(&self, _text: &str) {}

    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}
