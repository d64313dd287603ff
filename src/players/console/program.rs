//! Plays games with a program, a process for each, side by side and within a budget.

use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::options::{ConsoleOptions, HEAP_ANSWER, spell_flag};
use super::questions::{is_pause, obvious_answer};
use super::session::Session;
use super::transcript::{Exchange, Stop, Transcript};
use crate::monitor::Monitor;
use crate::players::CommandLine;
use crate::system::cleanup::lock;
use crate::system::limits;

/// The most bytes that it may print in one game.
pub(super) const MOST_OUTPUT: usize = 1_000_000;
/// The same after a guess, since input that a program cannot parse often sends it into a loop.
const MOST_OUTPUT_AFTER_GUESS: usize = 32_000;

/// Until its first reply, a program gets this much more time, as a bot does.
const START_UP: Duration = Duration::from_secs(30);

/// Once so many games have got that far, it gets only a few times what the slowest of them took.
const START_UPS_TO_SEE: usize = 8;
const START_UP_MARGIN: u32 = 4;

/// The most questions in a row that are answered unasked.
const MOST_OBVIOUS_ANSWERS: usize = 8;

const MOST_SIDE_BY_SIDE: usize = 32;
/// The files that are open for one game, with some to spare.
const FILES_PER_GAME: usize = 16;

pub(crate) struct Program<'a> {
    pub(super) label: &'a str,
    pub(super) command: Command,
    pub options: &'a ConsoleOptions,
    monitor: &'a dyn Monitor,
    began: Instant,
    has_asked: AtomicBool,
    /// How many games have got to the program's first reply, and the longest that took.
    start_ups: Mutex<(usize, Duration)>,
    /// Over all games, in microseconds.
    time_running: AtomicU64,
    time_idle: AtomicU64,
}

impl<'a> Program<'a> {
    /// `rules` is for the variable `NIMTRIS_RULES`.
    pub fn new(
        label: &'a str,
        command_line: &CommandLine,
        folder: Option<&Path>,
        rules: &str,
        options: &'a ConsoleOptions,
        monitor: &'a dyn Monitor,
    ) -> Self {
        let mut command = Command::new(&command_line.program);
        command.args(&command_line.arguments).env("NIMTRIS_RULES", rules);
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        Self {
            label,
            command,
            options,
            monitor,
            began: Instant::now(),
            has_asked: AtomicBool::new(false),
            start_ups: Mutex::default(),
            time_running: AtomicU64::new(0),
            time_idle: AtomicU64::new(0),
        }
    }

    /// Whether any game has got as far as asking for a move.
    pub fn has_asked(&self) -> bool {
        self.has_asked.load(Relaxed)
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    pub fn is_out_of_time(&self) -> bool {
        self.elapsed() >= self.options.budget || self.monitor.is_cancelled()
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
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let mut transcript = Transcript::new(heap, now.as_secs());
        let began = Instant::now();
        let mut session = match Session::start(self, MOST_OUTPUT) {
            Ok(session) => session,
            Err(error) => {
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
                let (seen, slowest) = &mut *lock(&self.start_ups);
                (*seen, *slowest) = (*seen + 1, began.elapsed().max(*slowest));
            }
        }
        transcript.tidy_text();
        transcript
    }

    /// The time that it gets on top of a move's, until its first reply.
    fn start_up(&self) -> Duration {
        let (seen, slowest) = *lock(&self.start_ups);
        if seen < START_UPS_TO_SEE { START_UP } else { START_UP.min(START_UP_MARGIN * slowest) }
    }

    /// Answers the opening questions.
    fn open(&self, session: &mut Session, transcript: &mut Transcript) {
        let limit = self.options.move_timeout + self.start_up();
        let given = self.options.answers.as_deref().unwrap_or_default();
        let mut shown = session.converse(None, limit, transcript);
        while transcript.stop == Stop::Waiting
            && transcript.answers.len() < given.len() + MOST_OBVIOUS_ANSWERS
        {
            let answer = match (given.get(transcript.answers.len()), transcript.heap) {
                (Some(answer), Some(heap)) if answer == HEAP_ANSWER => heap.to_string(),
                (Some(answer), _) => answer.clone(),
                (None, _) => match obvious_answer(&shown) {
                    Some(answer) => answer.to_owned(),
                    None => break,
                },
            };
            transcript.opening += &format!("{shown}\n");
            shown = session.converse(Some(&answer), limit, transcript);
            transcript.answers.push(answer);
        }
        transcript.opening += &shown;
    }

    /// Types the move, presses Enter at any pause, and gives all that the program printed.
    fn make_move(
        &self,
        lines: &[String],
        session: &mut Session,
        so_far: &mut Transcript,
    ) -> String {
        let start_up = if so_far.exchanges.is_empty() { self.start_up() } else { Duration::ZERO };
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

    /// The flag that would give the answers of this game, if we chose some of them.
    pub fn guessed_answers(&self, transcript: &Transcript) -> Option<String> {
        let mut answers = self.options.answers.clone().unwrap_or_default();
        let guessed = transcript.answers.get(answers.len()..).filter(|rest| !rest.is_empty())?;
        answers.extend_from_slice(guessed);
        Some(spell_flag("--answers", &answers))
    }

    pub(super) fn count_time(&self, time: Duration, is_running: bool) {
        let total = if is_running { &self.time_running } else { &self.time_idle };
        total.fetch_add(time.as_micros() as u64, Relaxed);
    }

    /// How many games keep the processors busy. That is many, if the program mostly sleeps.
    pub fn games_at_once(&self) -> usize {
        let running = self.time_running.load(Relaxed).max(1);
        let idle_per_running = (self.time_idle.load(Relaxed) / running).min(100) as usize;
        let most = MOST_SIDE_BY_SIDE.min(limits::open_files() / FILES_PER_GAME);
        ((limits::cores() + 1) * (1 + idle_per_running)).min(most).max(1)
    }

    /// Calls `play` with each index below `count`, and gives the results in that order. It stops
    /// early when the budget runs out, or when `play` gives `None`.
    pub fn side_by_side<T: Send>(
        &self,
        count: usize,
        play: impl Fn(usize) -> Option<T> + Sync,
    ) -> Vec<T> {
        let (next, results) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
        let work = || {
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= count || self.is_out_of_time() {
                    return;
                }
                let Some(result) = play(index) else { return };
                lock(&results).push((index, result));
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.games_at_once().min(count) {
                // If the system has no thread to spare, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        let mut results = std::mem::take(&mut *lock(&results));
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
