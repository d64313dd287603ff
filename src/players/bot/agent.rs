//! A bot as an agent: a position goes out as a request, and a move comes back.

use std::sync::{Mutex, Once, OnceLock};

use super::copies::{Copies, NoAnswer};
use super::failure::{BotFailure, Cause, FailedRequest};
use super::launch::Launch;
use crate::core::agent::Agent;
use crate::core::any_game::{AnyGame, Position};
use crate::core::error::AgentError;
use crate::core::game::Move;
use crate::core::games::{BoardRules, PileRules};
use crate::core::simulate::games;
use crate::core::strategy::{Matchup, Random};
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
        if !position.legal().contains(answer) {
            lock(&self.kept_illegal_moves).push((position, answer));
        }
        Ok(answer)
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

    fn request(
        &self,
        position: Position,
        seed: u32,
        keeps_illegal_moves: bool,
    ) -> Result<Move, AgentError> {
        let request = format!("{} {} {seed}\n", self.kit.about().name, as_told(position));
        let check = |answer| {
            if !keeps_illegal_moves && !position.legal().contains(answer) {
                return Err(Cause::IllegalMove(answer, self.kit.why_illegal(position, answer)));
            }
            Ok(answer)
        };
        match self.copies.ask(&request, |text| self.kit.read_move(position, text), check) {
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
                    FailedRequest { position: position.to_string(), sent: &request, hint };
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
