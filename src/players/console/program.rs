//! Plays games with a program, a process for each.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant, SystemTime};

use super::options::{ConsoleOptions, HEAP_ANSWER, spell_flag};
use super::pace::Pace;
use super::questions::{PLAYER_NAME, asks_for_name, is_pause};
use super::session::Session;
use super::transcript::{Exchange, Stop, Transcript};
use crate::core::monitor::Monitor;
use crate::os::sandbox::{Contained, Files};
use crate::players::PlayerOptions;
use crate::players::bot::RULES_VARIABLE;
use crate::players::command_line::CommandLine;

/// The most bytes that it may print in one game.
pub(super) const MOST_OUTPUT: usize = 1_000_000;
/// The same after a guess, since input that a program cannot parse often sends it into a loop.
const MOST_OUTPUT_AFTER_GUESS: usize = 32_000;

/// The most questions in a row that are answered unasked.
const MOST_OBVIOUS_ANSWERS: usize = 8;

/// A program, and one way through its opening questions. Its clones share the time.
#[derive(Clone)]
pub(crate) struct Program<'a> {
    pub(super) label: &'a str,
    pub(super) contained: Arc<Contained>,
    pub options: &'a ConsoleOptions,
    pub pace: Arc<Pace<'a>>,
    has_asked: Arc<AtomicBool>,
    /// What is typed at its questions, in order. After those, a pause is answered unasked.
    pub(super) answers: Vec<String>,
    /// Whether a question that seems to be for a name is answered unasked too.
    pub(super) gives_a_name: bool,
    /// What may be typed for the answer `heap`, in ascending order.
    pub(super) heaps: Vec<u32>,
}

impl<'a> Program<'a> {
    /// `rules` is for the variable `NIMTRIS_RULES`.
    pub fn new(
        label: &'a str,
        command_line: &CommandLine,
        folder: Option<&Path>,
        rules: &str,
        options: &'a PlayerOptions,
        monitor: &'a dyn Monitor,
    ) -> Result<Self, String> {
        let mut command = Command::new(&command_line.program);
        command.args(&command_line.arguments).env(RULES_VARIABLE, rules);
        command.current_dir(folder.unwrap_or(Path::new(".")));
        let files = Files { script: Some(command_line.script()), ..Files::default() };
        let (contained, options) = (options.sandbox.contain(&command, files)?, &options.console);
        Ok(Self {
            label,
            contained,
            options,
            pace: Arc::new(Pace::new(label, options.budget, monitor)),
            has_asked: Arc::default(),
            answers: options.answers.clone().unwrap_or_default(),
            gives_a_name: true,
            heaps: Vec::new(),
        })
    }

    /// Whether it lets us choose the heap.
    pub fn asks_for_heap(&self) -> bool {
        self.answers.iter().any(|answer| answer == HEAP_ANSWER)
    }

    /// A heap to ask for, if it lets us choose. It is from the upper half, where games are long enough
    /// to learn from.
    pub(super) fn heap_for(&self, game: usize) -> Option<u32> {
        let upper_heaps = &self.heaps[self.heaps.len() / 2..];
        self.asks_for_heap().then(|| upper_heaps[game % upper_heaps.len()])
    }

    /// Whether any game has got as far as asking for a move.
    pub fn has_asked(&self) -> bool {
        self.has_asked.load(Relaxed)
    }

    /// Plays one game. `next_move` gives the lines to type, or `None` to leave the game there.
    /// `heap` is typed if the program asks for one.
    pub fn play(
        &self,
        heap: Option<u32>,
        next_move: impl FnMut(&Transcript) -> Option<Vec<String>>,
    ) -> Transcript {
        self.play_game(false, heap, next_move)
    }

    /// Types one move that the program may not understand.
    pub(super) fn guess(&self, lines: &[String]) -> Transcript {
        let only_move = |so_far: &Transcript| so_far.exchanges.is_empty().then(|| lines.to_vec());
        self.play_game(true, None, only_move)
    }

    fn play_game(
        &self,
        is_guess: bool,
        heap: Option<u32>,
        mut next_move: impl FnMut(&Transcript) -> Option<Vec<String>>,
    ) -> Transcript {
        let started = Session::start(self, MOST_OUTPUT);
        let (began, clock) = (Instant::now(), SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default());
        let mut transcript = Transcript::new(heap, clock.as_secs());
        let mut session = match started {
            Ok(session) => session,
            Err(error) => {
                self.contained.sandbox().notice(&error);
                transcript.stop = Stop::NotStarted(error.to_string());
                return transcript;
            }
        };
        self.open(&mut session, &mut transcript);
        self.has_asked.fetch_or(transcript.stop == Stop::Waiting, Relaxed);
        if is_guess {
            session.output_left = session.output_left.min(MOST_OUTPUT_AFTER_GUESS);
        }
        while transcript.stop == Stop::Waiting
            && let Some(typed) = next_move(&transcript)
        {
            let shown = self.make_move(&typed, &mut session, &mut transcript);
            transcript.exchanges.push(Exchange { typed, shown });
            if transcript.exchanges.len() == 1 && transcript.stop == Stop::Waiting && !is_guess {
                self.pace.count_start_up(began.elapsed());
            }
        }
        transcript.tidy_text();
        transcript
    }

    /// Answers the opening questions.
    fn open(&self, session: &mut Session, transcript: &mut Transcript) {
        let limit = self.options.move_timeout + self.pace.start_up();
        let given = &self.answers;
        let mut shown = session.converse(None, limit, transcript);
        while transcript.stop == Stop::Waiting
            && transcript.answers.len() < given.len() + MOST_OBVIOUS_ANSWERS
        {
            let answer = match (given.get(transcript.answers.len()), transcript.heap) {
                (Some(answer), Some(heap)) if answer == HEAP_ANSWER => heap.to_string(),
                (Some(answer), _) => answer.clone(),
                (None, _) if is_pause(&shown) => String::new(),
                (None, _) if self.gives_a_name && asks_for_name(&shown) => PLAYER_NAME.to_owned(),
                (None, _) => break,
            };
            transcript.opening += &format!("{shown}\n");
            shown = session.converse(Some(&answer), limit, transcript);
            transcript.answers.push(answer);
        }
        transcript.last_question_at = transcript.opening.len();
        transcript.opening += &shown;
    }

    /// Types the move, presses Enter at any pause, and gives all that the program printed.
    fn make_move(
        &self,
        lines: &[String],
        session: &mut Session,
        so_far: &mut Transcript,
    ) -> String {
        let start_up =
            if so_far.exchanges.is_empty() { self.pace.start_up() } else { Duration::ZERO };
        let limit = self.options.move_timeout + start_up;
        let mut parts = Vec::new();
        for line in lines {
            if so_far.stop == Stop::Waiting {
                parts.push(session.converse(Some(line), limit, so_far));
            }
        }
        while so_far.stop == Stop::Waiting
            && parts.len() < MOST_OBVIOUS_ANSWERS
            && parts.last().is_some_and(|shown| is_pause(shown))
        {
            parts.push(session.converse(Some(""), limit, so_far));
        }
        parts.join("\n")
    }

    /// Its answers, and those that were then given unasked in this game.
    pub(super) fn answers_in(&self, transcript: &Transcript) -> Vec<String> {
        let unasked = transcript.answers.iter().skip(self.answers.len());
        self.answers.iter().chain(unasked).cloned().collect()
    }

    /// The flag that would give the answers of this game, if we chose some of them.
    pub fn guessed_answers(&self, transcript: &Transcript) -> Option<String> {
        let (answers, given) = (self.answers_in(transcript), self.options.answers.iter().flatten());
        (answers.len() > given.count()).then(|| spell_flag("--answers", &answers))
    }
}
