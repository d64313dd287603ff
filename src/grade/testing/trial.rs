//! One attempt to read one file: as a table, as a function, or through its console.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::rate::RateSum;
use crate::core::error::{Error, FailureKind};
use crate::core::exact::Verdict;
use crate::core::monitor::{Monitor, Silent, Work};
use crate::core::text::quoted;
use crate::grade::grades::{Mode, Testing};
use crate::grade::submissions::{Method, Way};
use crate::kits::Kit;
use crate::os::cleanup::lock;
use crate::os::sandbox::Sandbox;
use crate::players::console::ConsoleGame;
use crate::players::{
    Adapter, CopiedFile, Entry, FIRST_MARK, FileKind, Loading, MOVER, Player, PlayerError, Problem,
    Purpose, ScratchCopy, Source, Spec, file_name, find_python, flags_making_perfect,
    reads_the_keyboard,
};
use crate::study::audit::{AUDIT, Agreement};
use crate::study::bench::{BestMoveTest, TestPosition};
use crate::study::{Request, Setup};
use crate::text::{Flag, Flags, clipped, list, safe};

/// What all the trials of a class share.
pub(in crate::grade) struct Tester<'a> {
    pub(super) kit: &'a dyn Kit,
    pub(super) setup: &'a Setup,
    /// Held while a console is played.
    pub(super) console_turn: Mutex<()>,
    test: Option<BestMoveTest>,
    /// Held, so that it is compiled once for the class.
    _adapter: Option<Arc<Adapter>>,
}

impl<'a> Tester<'a> {
    pub fn new(setup: &'a Setup) -> Result<Self, Error> {
        let kit = setup.kit();
        // Looked for now, since later the search could be taken for a submission's orphan. If there
        // is no Python, each script's row says so.
        let _adapter = find_python().ok().and_then(|python| Adapter::shared(&python).ok());
        let test = BestMoveTest::new(kit, setup.seed())?;
        Ok(Self { kit, setup, console_turn: Mutex::new(()), test, _adapter })
    }

    pub(super) fn test_positions(&self) -> &[TestPosition] {
        self.test.as_ref().map_or(&[], |test| &test.positions)
    }
}

pub(super) struct Trial<'a> {
    pub tester: &'a Tester<'a>,
    pub copy: &'a ScratchCopy,
    pub file: &'a CopiedFile,
    pub method: Method,
    pub notes: &'a Notes,
}

impl Trial<'_> {
    pub fn run(&self) -> Result<Vec<Mode>, Problem> {
        match self.method.way.or_else(|| self.only_way()) {
            Some(Way::Script) => self.alone(self.as_functions()),
            Some(Way::Table) => Ok(vec![self.as_table()?]),
            Some(Way::Console) => self.as_console(),
            None if self.file.kind.is_program() => self.as_function_or_console(),
            None if self.file.kind == FileKind::Archive => Err(Problem::not_loaded(
                "it is an archive, but no zip; unpack it into a folder".to_owned(),
            )),
            None => Err(Problem::not_loaded(
                "it is no script, notebook, table or program in Java, C, C++ or JavaScript"
                    .to_owned(),
            )),
        }
    }

    /// The way that the kind of file and the options leave, if they leave just one.
    fn only_way(&self) -> Option<Way> {
        let words = self.method.adapter_words();
        let has = |flag| words.iter().any(|word| word.starts_with(flag));
        match self.file.kind {
            FileKind::Table => Some(Way::Table),
            FileKind::Zip | FileKind::Archive | FileKind::Unknown => None,
            FileKind::Python | FileKind::Notebook if !has("--answers") && !has("--keys") => {
                (!words.is_empty()).then_some(Way::Script)
            }
            _ => Some(Way::Console),
        }
    }

    fn as_function_or_console(&self) -> Result<Vec<Mode>, Problem> {
        let has_console =
            reads_the_keyboard(self.copy.files.iter().map(|file| self.copy.path_of(file)))
                && ConsoleGame::new(self.tester.kit, &self.tester.setup.options.console).is_ok();
        let of_function = match self.as_functions() {
            Ok(modes) if has_console => return Ok(self.checked_against_its_game(modes)),
            Ok(modes) => return Ok(modes),
            Err(refusal) => refusal,
        };
        if !has_console {
            return self.alone(Err(of_function));
        }
        self.notes.take();
        self.as_console().map_err(|of_game| Problem::of_both(of_function, of_game))
    }

    /// A game may never call its function, or call it wrongly. So the game is played too, and where the two
    /// differ, it is the game that counts.
    fn checked_against_its_game(&self, mut functions: Vec<Mode>) -> Vec<Mode> {
        let aside = Trial { notes: &Notes::default(), method: self.method.clone(), ..*self };
        let Ok((played, reach)) = aside.play_its_game() else {
            self.doubt("Its function was tested, but its game could not be played.".to_owned());
            return functions;
        };
        let is_sound = |modes: &[Mode]| modes.iter().all(|mode| mode.verdict.is_sound());
        if let Some(seat) =
            reach.only_seat().filter(|_| !is_sound(&functions) && self.method.seat().is_none())
            && let Ok(in_seat) =
                (Trial { method: self.method.in_seat(Some(seat)), ..aside }).as_functions()
            && is_sound(&in_seat)
        {
            self.doubt(format!(
                "Its function errs moving {}, which its game never has it do.",
                seat.other()
            ));
            functions = in_seat;
        }
        let mistakes =
            functions.iter().flat_map(|mode| &mode.wrong_moves).map(|wrong| wrong.position);
        let broken = functions.iter().filter(|mode| mode.failure.is_some());
        let failures = broken.filter_map(|mode| mode.bad_game.as_ref()?.record.last_position());
        let asks_again = matches!(&functions[..], [Mode { explored: Some(only), .. }] if reach.would_show_slips(&only.choices));
        let avoids_faults = reach.avoids(mistakes.chain(failures)) || asks_again;
        let verdicts = |modes: &[Mode]| modes.iter().map(|mode| mode.verdict).collect();
        let agreement = Agreement::of(verdicts(&functions), verdicts(&played), avoids_faults);
        if let Some(difference) = agreement.difference {
            self.doubt(difference);
        }
        if agreement.game_counts { played } else { functions }
    }

    /// With no console to fall back on, a function that crashes wherever it is tried is at fault.
    pub fn alone(&self, function: Result<Vec<Mode>, Problem>) -> Result<Vec<Mode>, Problem> {
        match function {
            Err(failure) if failure.kind == FailureKind::Crashed => {
                let method = Method { way: Some(Way::Script), ..self.method.clone() };
                let testing = Testing::Function { samples: Some(1), is_steady: true };
                Ok(vec![Mode {
                    failure: Some(failure),
                    ..Mode::new(Verdict::Failed, &method, testing)
                }])
            }
            other => other,
        }
    }

    pub fn path(&self) -> PathBuf {
        self.copy.path_of(self.file)
    }

    /// What messages call the player.
    pub fn label(&self) -> String {
        safe(&clipped(&file_name(&self.file.relative), 100))
    }

    /// The request that `nimtris audit` would make of this source. `own` are flags of the row's way,
    /// and the row's flags win over the class's.
    pub fn request(&self, source: Source, own: &Flags) -> Result<Request, Problem> {
        let mut class = self.tester.setup.flags.clone();
        if own.has(MOVER) || own.has(FIRST_MARK) {
            class.remove(MOVER);
            class.remove(FIRST_MARK);
        }
        let flags = own.clone().or(&self.method.shared).or(&class);
        let player = Entry::Made(Spec { label: self.label(), source });
        let request =
            Request::new(&AUDIT, self.tester.kit.about(), &flags, vec![Some(player)], &Silent);
        let mut request = request.map_err(|failure| Problem::not_loaded(failure.to_string()))?;
        request.setup.options.sandbox = self.sandbox();
        Ok(request)
    }

    pub fn sandbox(&self) -> Sandbox {
        self.tester.setup.options.sandbox.for_submission(self.copy.root())
    }

    /// The player of such a request.
    pub fn load<'s>(&'s self, setup: &'s Setup) -> Result<Player<'s>, PlayerError> {
        let loading =
            Loading { seats: &setup.seats, ..setup.options.loading(Purpose::Audit, self.notes) };
        Player::load(setup.kit(), &setup.players[0], loading)
    }

    /// The row's method, once it is known to be read in this way, with these words.
    pub fn method_as(&self, way: Way, words: Vec<String>) -> Method {
        Method { way: Some(way), words, ..self.method.clone() }
    }

    pub fn note(&self, text: String) {
        self.notes.note(&text);
    }

    /// Marks the submission for the teacher's review, with a sentence that says why.
    pub fn doubt(&self, why: String) {
        let mut doubts = lock(&self.notes.doubts);
        if !doubts.contains(&why) {
            doubts.push(why);
        }
    }

    /// Marks it, if its moves are faulty here, and would all be best under other rules.
    pub fn doubt_the_rules(&self, verdict: Verdict, answers: &RateSum) {
        if verdict < Verdict::Unfinished
            && let Some(flags) = flags_making_perfect(self.tester.kit, &answers.moves)
        {
            self.doubt(format!("It plays perfectly under other rules: {flags}."));
        }
    }
}

/// The flags that a reader has guessed, from its `read_as`.
pub(super) fn guessed_flags(read_as: Option<&String>, known: &[Flag]) -> Flags {
    let words = read_as.and_then(|text| shell_words::split(text).ok()).unwrap_or_default();
    Flags::from_words(&words, known).map(|(flags, _)| flags).unwrap_or_default()
}

/// Refuses a word that is none of the flags which this way has.
pub(super) fn no_such_option(word: &str, way: Way, known: &[Flag]) -> Problem {
    let known = list(known.iter().map(|flag| format!("--{}", flag.name)), "and");
    Problem::not_loaded(format!("{} is no option of a {way}; it has {known}", quoted(word)))
}

/// Keeps the notes on one submission, which would be lost among the others' on the terminal.
#[derive(Default)]
pub(super) struct Notes {
    notes: Mutex<Vec<String>>,
    /// The reasons for the teacher to look at it.
    doubts: Mutex<Vec<String>>,
}

impl Notes {
    pub fn take(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.notes))
    }

    pub fn take_doubts(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.doubts))
    }
}

impl Monitor for Notes {
    fn begin(&self, _title: &str, _: Work) {}

    fn advance(&self, _amount: u64) {}

    /// How it was read has a field of its own.
    fn note(&self, text: &str) {
        let mut notes = lock(&self.notes);
        if !text.contains(" is read as") && notes.iter().all(|note| note != text) {
            notes.push(text.to_owned());
        }
    }
}
