//! One attempt to read one file: as a table, as a function, or through its console.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::copy::{CopiedFile, ScratchCopy};
use super::rate::RateSum;
use crate::core::error::{Error, FailureKind};
use crate::core::exact::Verdict;
use crate::core::monitor::{Monitor, Silent, Work};
use crate::core::text::quoted;
use crate::grade::grades::{Mode, Problem, Testing, deciding_mode};
use crate::grade::submissions::{FileKind, Method, Way, name_of, source_of};
use crate::kits::Kit;
use crate::os::cleanup::lock;
use crate::os::sandbox::Sandbox;
use crate::players::console::ConsoleGame;
use crate::players::{
    Adapter, Entry, FIRST_MARK, Loading, MOVER, Player, Purpose, Source, Spec, find_python,
    flags_making_perfect,
};
use crate::study::audit::AUDIT;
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
            Some(Way::Script) => self.alone(self.as_function()),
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
        let has_console = self.reads_the_keyboard()
            && ConsoleGame::new(self.tester.kit, &self.tester.setup.options.console).is_ok();
        let functions = self.as_function().and_then(|mode| self.with_weak_modes(mode));
        let functions =
            functions.or_else(|refusal| self.offered_modes(&refusal.message).ok_or(refusal));
        let of_function = match functions {
            Ok(modes) if has_console => return Ok(self.checked_against_its_game(modes)),
            Ok(modes) => return Ok(modes),
            Err(refusal) => refusal,
        };
        if !has_console {
            return self.alone(Err(of_function));
        }
        self.notes.take();
        self.as_console().map_err(|of_console| {
            let comes_first =
                matches!(of_function.kind, FailureKind::NotLoaded | FailureKind::Blocked)
                    && of_console.kind != FailureKind::Blocked;
            Problem {
                kind: if comes_first { of_function.kind } else { of_console.kind },
                message: format!("{}\n\n{}", of_function.message, of_console.message),
            }
        })
    }

    /// A game may never call its function, or call it wrongly. So the game is played too, and where the two
    /// differ, it is the game that counts.
    fn checked_against_its_game(&self, functions: Vec<Mode>) -> Vec<Mode> {
        let aside = Trial { notes: &Notes::default(), method: self.method.clone(), ..*self };
        let Ok(played) = aside.as_console() else {
            self.doubt("Its function was tested, but its game could not be played.".to_owned());
            return functions;
        };
        let [of_function, of_game] = [&functions, &played]
            .map(|modes| deciding_mode(modes).map_or(Verdict::Failed, |mode| mode.verdict));
        // An unfinished game has shown no fault, and a mixed one has shown that it can play well.
        if of_game == of_function
            || of_game == Verdict::Unfinished
            || of_game == Verdict::Mixed && functions.len() > 1
        {
            return functions;
        }
        self.doubt(format!(
            "Its function is {of_function}, but its game as it is played is {of_game}."
        ));
        // The game may have chosen a weak mode for us. And it need not reach a function's fault.
        let may_be_a_mode =
            of_game == Verdict::Mixed || of_game == Verdict::Beatable && functions.len() > 1;
        let is_a_mix = played.len() > 1 && of_function == Verdict::Beatable;
        if may_be_a_mode || of_game > of_function && !is_a_mix { functions } else { played }
    }

    /// With no console to fall back on, a function that crashes wherever it is tried is at fault.
    fn alone(&self, function: Result<Mode, Problem>) -> Result<Vec<Mode>, Problem> {
        match function {
            Err(failure) if failure.kind == FailureKind::Crashed => {
                let method = Method { way: Some(Way::Script), ..self.method.clone() };
                let testing = Testing::Samples { samples: 1, is_steady: true };
                Ok(vec![Mode {
                    failure: Some(failure),
                    ..Mode::new(Verdict::Failed, &method, testing)
                }])
            }
            other => Ok(vec![other?]),
        }
    }

    fn reads_the_keyboard(&self) -> bool {
        let scripts = self.copy.files.iter().filter(|file| file.kind.is_program());
        let mut sources = scripts.map(|file| source_of(&self.copy.path_of(file)));
        sources.any(|source| {
            source.contains("input(") || source.contains("input (") || source.contains("stdin")
        })
    }

    pub fn path(&self) -> PathBuf {
        self.copy.path_of(self.file)
    }

    /// What messages call the player.
    pub fn label(&self) -> String {
        safe(&clipped(&name_of(&self.file.relative), 100))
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
    pub fn load<'s>(&'s self, setup: &'s Setup) -> Result<Player<'s>, Problem> {
        let loading =
            Loading { seats: &setup.seats, ..setup.options.loading(Purpose::Audit, self.notes) };
        Ok(Player::load(setup.kit(), &setup.players[0], loading)?)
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
