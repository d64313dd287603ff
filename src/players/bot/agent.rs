//! A bot as an agent: a position goes out as a request, and a move comes back.

use std::fmt::Display;
use std::sync::{Mutex, Once, OnceLock};

use super::copies::{Copies, NoAnswer};
use super::failure::{BotFailure, Cause, FailedRequest};
use super::launch::Launch;
use super::process::Request;
use super::ways::{Chances, FIRST_WAY, Way, read_way};
use crate::core::agent::Agent;
use crate::core::any_game::{AnyGame, Position};
use crate::core::error::AgentError;
use crate::core::game::Move;
use crate::core::games::{BoardRules, PileRules};
use crate::core::simulate::games;
use crate::core::strategy::{Matchup, Random, Weights};
use crate::kits::Kit;
use crate::os::cleanup::lock;
use crate::players::misreadings::{Misreading, flags_allowing};
use crate::players::options::Loading;
use crate::players::sandbox_failure;

/// In how many random games' positions a bot is asked, before its illegal move is put down to a
/// common misreading or to other rules.
const TRIAL_GAMES: usize = 3;
/// The most positions that are taken from each of those games.
const TRIAL_PLIES: usize = 8;
const HOW_TO_TAKE_FROM_PILES: &str = "with piles, answer with a pile's letter and an amount, such \
    as b3, alone on a line, and print all else to standard error";

/// Any number of threads may ask it at once. Its processes are started when they are needed.
pub(in crate::players) struct Bot<'k> {
    kit: &'k dyn Kit,
    label: String,
    loading: Loading<'k>,
    copies: Copies,
    /// The illegal answers that were kept for an audit, and on which no advice has been given.
    kept_illegal_moves: Mutex<Vec<(Position, Move)>>,
    advice: OnceLock<Option<String>>,
    remarks_shown: Once,
}

impl Agent<AnyGame> for Bot<'_> {
    fn ask(&self, position: Position, seed: u32) -> Result<Move, AgentError> {
        let answer = self.request(position, seed, self.loading.keeps_illegal_moves())?;
        self.keep_if_illegal(position, answer);
        Ok(answer)
    }

    /// The adapter is asked once for each way in which the function's draws can fall.
    fn enumerate(&self, position: Position) -> Result<Option<Weights>, AgentError> {
        if let Launch::Bot(_) = self.copies.launch {
            return Ok(None);
        }
        let (mut chances, mut next_way) = (Chances::default(), Some(FIRST_WAY.to_owned()));
        while let Some(name) = next_way {
            let read = |text: &str| read_way(text, |text| self.kit.read_move(position, text));
            let chosen = |way: &Option<Way>| Some(way.as_ref()?.chosen);
            let keeps_illegal_moves = self.loading.keeps_illegal_moves();
            let Some(way) = self.send(position, &name, read, chosen, keeps_illegal_moves)? else {
                return Ok(None);
            };
            self.keep_if_illegal(position, way.chosen);
            chances.add(way.chosen, way.chance);
            next_way = way.next;
        }
        Ok(chances.into_weights())
    }

    /// Stops the bot's processes.
    fn finish(&self) -> Result<(), AgentError> {
        let illegal = std::mem::take(&mut *lock(&self.kept_illegal_moves));
        if !illegal.is_empty()
            && let Some(advice) = self.advice(&illegal)
        {
            self.note(advice);
        }
        let remarks = self.copies.stop().map_err(|failure| self.error(&failure, None))?;
        // A wrong guess by the adapter could make a sound player look beatable, so the user must
        // see each guess.
        if !remarks.is_empty() {
            self.remarks_shown.call_once(|| {
                for remark in remarks {
                    self.note(&remark);
                }
            });
        }
        Ok(())
    }
}

impl<'k> Bot<'k> {
    pub fn new(kit: &'k dyn Kit, label: &str, launch: Launch, loading: Loading<'k>) -> Self {
        Self {
            kit,
            label: label.to_owned(),
            loading,
            copies: Copies::new(launch, kit.spell_rules(), loading.options.move_timeout),
            kept_illegal_moves: Mutex::default(),
            advice: OnceLock::new(),
            remarks_shown: Once::new(),
        }
    }

    fn keep_if_illegal(&self, position: Position, answer: Move) {
        if !position.legal().contains(answer) {
            lock(&self.kept_illegal_moves).push((position, answer));
        }
    }

    fn request(
        &self,
        position: Position,
        seed: u32,
        keeps_illegal_moves: bool,
    ) -> Result<Move, AgentError> {
        let read = |text: &str| self.kit.read_move(position, text);
        self.send(position, &seed, read, |&chosen| Some(chosen), keeps_illegal_moves)
    }

    /// `draws` is a seed, or the name of a way. `move_in` finds the move in what `read` gives.
    fn send<T>(
        &self,
        position: Position,
        draws: &dyn Display,
        read: impl FnOnce(&str) -> Option<T>,
        move_in: impl FnOnce(&T) -> Option<Move>,
        keeps_illegal_moves: bool,
    ) -> Result<T, AgentError> {
        let line = format!("{} {} {draws}\n", self.kit.about().name, as_told(position));
        let is_script = self.copies.launch.sandbox().is_some();
        let request = Request { line, is_long: is_script && is_opening_board(position) };
        let check = |answer: T| match move_in(&answer) {
            Some(chosen) if !keeps_illegal_moves && !position.legal().contains(chosen) => {
                Err(Cause::IllegalMove(chosen, self.kit.why_illegal(position, chosen)))
            }
            _ => Ok(answer),
        };
        match self.copies.ask(&request, read, check) {
            Ok(answer) => Ok(answer),
            Err(NoAnswer::Failed(failure)) => {
                let hint = match failure.cause {
                    Cause::IllegalMove(answer, _) => self.advice(&[(position, answer)]),
                    Cause::NotAMove if position.game::<PileRules>().is_some() => {
                        Some(HOW_TO_TAKE_FROM_PILES)
                    }
                    _ => None,
                };
                let request =
                    FailedRequest { position: position.to_string(), sent: &request.line, hint };
                Err(self.error(&failure, Some(request)))
            }
            Err(NoAnswer::FailedEarlier(failure)) => Err(self.error(&failure, None)),
            Err(NoAnswer::NoRoom(error)) => {
                self.loading.options.sandbox.notice(&error);
                Err(AgentError::of_the_system(format!(
                    "the system has no room for a bot's process: {error}; close other programs, or \
                 raise the limit on open files (ulimit -n) or on processes (ulimit -u)"
                )))
            }
        }
    }

    fn error(&self, failure: &BotFailure, request: Option<FailedRequest>) -> AgentError {
        let launch = &self.copies.launch;
        let (mut kind, mut message) =
            (failure.kind(), failure.message(&self.label, launch, request));
        if let Some(sandbox) = launch.sandbox()
            && matches!(failure.cause, Cause::OutputEnded(_))
        {
            (kind, message) = sandbox_failure(sandbox, kind, message);
        }
        let mut error = AgentError::new(message);
        error.kind = kind;
        error
    }

    fn note(&self, text: &str) {
        self.loading.monitor.note(&format!("{}: {text}", self.label));
    }

    /// Advice for a bot that gave these illegal answers, if its others point to a reason.
    fn advice(&self, illegal: &[(Position, Move)]) -> Option<&str> {
        self.advice.get_or_init(|| self.try_for_advice(illegal)).as_deref()
    }

    fn try_for_advice(&self, illegal: &[(Position, Move)]) -> Option<String> {
        let (mut answers, keeps_illegal_moves) = (illegal.to_vec(), true);
        for game in games(&Matchup::new(&Random, &Random, self.kit.starts()), 0).take(TRIAL_GAMES) {
            for turn in game.ok()?.turns().take(TRIAL_PLIES) {
                let answer = self.request(turn.position, 0, keeps_illegal_moves).ok()?;
                answers.push((turn.position, answer));
            }
        }
        if let Some(misreading) = Misreading::of(self.kit)
            && answers.iter().all(|&(position, answer)| misreading.explains(position, answer))
        {
            let (advice, option) = (misreading.advice, misreading.adapter_option);
            return Some(format!("{advice}; with the Python adapter, add {option}"));
        }
        let flags = flags_allowing(self.kit, &answers)?;
        Some(format!("if it was written for other rules, its moves fit {flags}"))
    }
}

/// The position as a bot is told it. On a board, the mark to move follows it.
pub(crate) fn as_told(position: Position) -> String {
    if position.game::<BoardRules>().is_some() {
        return format!("{position} {}", position.state::<BoardRules>().to_move());
    }
    position.to_string()
}

/// A board with at most one mark, on which a plain minimax has nearly the whole game to search.
fn is_opening_board(position: Position) -> bool {
    position
        .game::<BoardRules>()
        .is_some_and(|game| position.legal().len() + 1 >= game.rules().cells())
}
