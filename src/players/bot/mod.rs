//! A user's program as a player, as `docs/bots.md` describes it.

mod answer;
mod breakdown;
mod command_line;
mod process;
mod sample;
mod share;
mod stderr_tail;
mod strays;
mod watchdog;

use std::sync::{Mutex, Once, OnceLock};

pub(super) use command_line::CommandLine;
pub(crate) use sample::{Sampling, Scope};
pub(crate) use share::on_all_threads;

use self::breakdown::{Breakdown, Cause};
use self::process::Process;
use super::{IllegalMoves, Loading, PlayerError};
use crate::game::Move;
use crate::games::Heaps;
use crate::players::Written;
use crate::system::cleanup::lock;

/// With more processes than this, a bot that is not playing is stopped, so that a large
/// tournament does not run out of memory or file descriptors.
const CROWD: usize = 64;

/// How many positions are tried before a bot's illegal move is put down to a known slip.
const PROBES: usize = 16;

/// Starts a process for each thread that asks it at the same time, and keeps them running.
pub(super) struct Bot {
    label: String,
    command: CommandLine,
    loading: Loading,
    idle: Mutex<Vec<Process>>,
    advice: OnceLock<Option<String>>,
    remarked: Once,
}

impl Bot {
    pub fn new(label: &str, command: CommandLine, loading: Loading) -> Self {
        let label = label.to_owned();
        Self {
            label,
            command,
            loading,
            idle: Mutex::default(),
            advice: OnceLock::new(),
            remarked: Once::new(),
        }
    }

    pub fn ask<G: Written>(
        &self,
        position: G::Position,
        seed: u32,
        illegal_moves: IllegalMoves,
    ) -> Result<Move, PlayerError> {
        let request = format!("{} {} {seed}\n", G::NAME, G::for_bot(position));
        let judge = |answer| match (G::play(position, answer), illegal_moves) {
            (None, IllegalMoves::Refuse) => Err(Cause::Illegal(G::why_illegal(position, answer))),
            _ => Ok(answer),
        };
        self.exchange(&request, judge).map_err(|breakdown| {
            let illegal = matches!(breakdown.cause, Cause::Illegal(_));
            let advice = illegal.then(|| self.slip_advice::<G>()).flatten();
            PlayerError::Bot(breakdown.describe(
                self,
                Some([&position.to_string(), &request]),
                advice,
            ))
        })
    }

    /// A process that breaks down is stopped, and never asked again.
    fn exchange(
        &self,
        request: &str,
        judge: impl FnOnce(Move) -> Result<Move, Cause>,
    ) -> Result<Move, Breakdown> {
        let idle = lock(&self.idle).pop();
        let start = || Process::start(&self.command, self.loading.move_timeout);
        let mut process = idle.map_or_else(start, Ok).map_err(Breakdown::at_start)?;
        match process.ask(request).and_then(judge) {
            Ok(answer) => {
                lock(&self.idle).push(process);
                Ok(answer)
            }
            Err(cause) => Err(process.break_down(cause)),
        }
    }

    /// Advice for a bot that has moved illegally, if its answers all fit the game's usual slip.
    fn slip_advice<G: Written>(&self) -> Option<&str> {
        let probe = || {
            let positions = G::open_positions(&G::opening(Heaps::default()).starts);
            let mut probes = positions.iter().rev().step_by(positions.len().div_ceil(PROBES));
            let fits = probes.all(|&position| {
                let answer = self.ask::<G>(position, 0, IllegalMoves::Keep);
                answer.is_ok_and(|answer| G::SLIP.explains(position, answer))
            });
            let (advice, option) = (G::SLIP.advice, G::SLIP.adapter_option);
            fits.then(|| format!("{advice}; with the Python adapter, add {option}"))
        };
        self.advice.get_or_init(probe).as_deref()
    }

    pub fn is_in_a_crowd(&self) -> bool {
        strays::bots_running() > CROWD
    }

    /// Stops the bot's processes. Its answers cannot be trusted until this has succeeded.
    pub fn dismiss(&self) -> Result<(), PlayerError> {
        let idle = std::mem::take(&mut *lock(&self.idle));
        let stderr =
            Process::dismiss(idle).map_err(|it| PlayerError::Bot(it.describe(self, None, None)))?;
        if let Some(stderr) = stderr {
            // A wrong guess could make a sound player look beatable, so the user must see it.
            let note = |remark| self.loading.monitor.note(&format!("{}: {remark}", self.label));
            self.remarked.call_once(|| stderr.adapter_remarks().into_iter().for_each(note));
        }
        Ok(())
    }
}

impl Drop for Bot {
    /// A bot that is still running here was cut short, and gave no result.
    fn drop(&mut self) {
        let _ = Process::dismiss(std::mem::take(&mut lock(&self.idle)));
    }
}
