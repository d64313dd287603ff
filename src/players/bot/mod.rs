//! A user's program as a player, as `docs/bots.md` describes it.

mod answer;
mod command_line;
mod copies;
mod failure;
mod pool;
mod process;
mod sample;
mod share;
mod stderr_tail;

use std::sync::{Once, OnceLock};

pub(super) use command_line::CommandLine;
pub(crate) use sample::{Sampling, Scope};
pub(crate) use share::on_all_threads;

use self::copies::{Copies, NoAnswer};
use self::failure::{BotFailure, Cause, FailedRequest};
use super::{IllegalMoves, Loading, PlayerError};
use crate::game::Move;
use crate::games::Heaps;
use crate::players::Written;

/// How many positions are tried before a bot's illegal move is put down to a common mistake.
const PROBES: usize = 16;

/// Any number of threads may ask it at once. Its processes are started when they are needed.
pub(super) struct Bot {
    label: String,
    loading: Loading,
    copies: Copies,
    advice: OnceLock<Option<String>>,
    remarks_shown: Once,
}

impl Bot {
    pub fn new(label: &str, command: CommandLine, loading: Loading) -> Self {
        Self {
            label: label.to_owned(),
            loading,
            copies: Copies::new(command, loading.move_timeout),
            advice: OnceLock::new(),
            remarks_shown: Once::new(),
        }
    }

    pub fn ask<G: Written>(
        &self,
        position: G::Position,
        seed: u32,
        illegal_moves: IllegalMoves,
    ) -> Result<Move, PlayerError> {
        let request = format!("{} {} {seed}\n", G::NAME, G::for_bot(position));
        let check = |answer| {
            if illegal_moves == IllegalMoves::Refuse && G::play(position, answer).is_none() {
                return Err(Cause::IllegalMove(G::why_illegal(position, answer)));
            }
            Ok(answer)
        };
        match self.copies.ask(&request, check) {
            Ok(answer) => Ok(answer),
            Err(NoAnswer::Failed(failure)) => {
                let is_illegal = matches!(failure.cause, Cause::IllegalMove(_));
                let hint = if is_illegal { self.slip_advice::<G>() } else { None };
                let request =
                    FailedRequest { position: position.to_string(), sent: &request, hint };
                Err(self.error(&failure, Some(request)))
            }
            Err(NoAnswer::FailedEarlier(failure)) => Err(self.error(&failure, None)),
            Err(NoAnswer::NoRoom(error)) => Err(PlayerError::Input(format!(
                "the system has no room for a bot's process: {error}; close other programs, or \
                 raise the limit on open files (ulimit -n) or on processes (ulimit -u)"
            ))),
        }
    }

    /// Stops the bot's processes. Its answers cannot be trusted until this has succeeded.
    pub fn dismiss(&self) -> Result<(), PlayerError> {
        let remarks = self.copies.stop().map_err(|failure| self.error(&failure, None))?;
        // A wrong guess by the adapter could make a sound player look beatable, so the user must
        // see each guess.
        if !remarks.is_empty() {
            self.remarks_shown.call_once(|| {
                for remark in remarks {
                    self.loading.monitor.note(&format!("{}: {remark}", self.label));
                }
            });
        }
        Ok(())
    }

    fn error(&self, failure: &BotFailure, request: Option<FailedRequest>) -> PlayerError {
        PlayerError::Bot(failure.message(&self.label, &self.copies.command, request))
    }

    /// Advice for a bot that has moved illegally, if its answers all fit the game's common mistake.
    fn slip_advice<G: Written>(&self) -> Option<&str> {
        self.advice.get_or_init(|| self.probe_for_advice::<G>()).as_deref()
    }

    fn probe_for_advice<G: Written>(&self) -> Option<String> {
        let positions = G::open_positions(&G::opening(Heaps::default()).starts);
        for &position in positions.iter().rev().step_by(positions.len().div_ceil(PROBES)) {
            let answer = self.ask::<G>(position, 0, IllegalMoves::Keep).ok()?;
            if !G::SLIP.explains(position, answer) {
                return None;
            }
        }
        let (advice, option) = (G::SLIP.advice, G::SLIP.adapter_option);
        Some(format!("{advice}; with the Python adapter, add {option}"))
    }
}
