//! One of the user's functions as a player: a table of its answers if they are exact, and else an
//! agent.

use std::sync::{Arc, Once};

use super::answer::Answer;
use super::failure::Trouble;
use super::link::{Call, Link};
use super::position::PyPosition;
use super::weights::weights_of;
use crate::core::agent::{Agent, Frontier};
use crate::core::any_game::{AnyGame, Position};
use crate::core::dice::hash;
use crate::core::error::AgentError;
use crate::core::game::{Move, Seat};
use crate::core::monitor::Work;
use crate::core::strategy::{Choice, Table, Weights};
use crate::core::text::grouped;
use crate::kits::Kit;
use crate::players::{Function, Loading, PlayerError, PlayerKind, Purpose};

/// How many positions go to the Python thread in one message.
const POSITIONS_AT_ONCE: usize = 256;

/// Where only games are wanted, a function that can reach more positions than this plays live.
/// That asks it less often than a table would.
const MOST_POSITIONS_FOR_GAMES: usize = 200_000;
/// The most for exact work, in a game that is too large to go through position by position.
const MOST_POSITIONS_IN_A_LARGE_GAME: usize = 2_000_000;

#[derive(Clone)]
pub(super) struct PythonFunction {
    pub link: Arc<Link>,
    /// Its place in the host's list.
    pub index: usize,
    /// Whether the user vouches that a single move is the only one that it ever gives there.
    pub is_deterministic: bool,
}

/// Such a function in one game.
struct Callable<'k> {
    function: PythonFunction,
    kit: &'k dyn Kit,
    label: String,
    loading: Loading<'k>,
    advice_given: Once,
}

impl Function for PythonFunction {
    fn load<'k>(
        &self,
        kit: &'k dyn Kit,
        label: &str,
        loading: Loading<'k>,
    ) -> Result<PlayerKind<'k>, PlayerError> {
        let callable = Callable {
            function: self.clone(),
            kit,
            label: label.to_owned(),
            loading,
            advice_given: Once::new(),
        };
        callable.into_player().map_err(|trouble| {
            self.link.fail(trouble);
            PlayerError::Input("a function failed".to_owned())
        })
    }
}

impl<'k> Callable<'k> {
    fn into_player(self) -> Result<PlayerKind<'k>, Trouble> {
        if self.loading.purpose == Purpose::Timing {
            return Ok(PlayerKind::Agent(Box::new(self)));
        }
        let label = &self.label;
        let (is_for_games, is_small) =
            (self.loading.purpose == Purpose::Games, self.kit.check_small().is_ok());
        let most_positions = match (is_for_games, is_small) {
            (true, true) => MOST_POSITIONS_FOR_GAMES,
            (true, false) => 0,
            (false, true) => usize::MAX,
            (false, false) => MOST_POSITIONS_IN_A_LARGE_GAME,
        };
        if most_positions > 0
            && let Some(table) = self.tabulate(most_positions)?
        {
            return Ok(PlayerKind::Strategy(Box::new(table)));
        }
        if !is_for_games && !is_small {
            return Err(Trouble::Input(format!(
                "this game is too large to sample '{label}', or to ask it in over {} positions; \
                 if its moves never vary, wrap it in nimtris.deterministic, and else simulate",
                grouped(MOST_POSITIONS_IN_A_LARGE_GAME as u64)
            )));
        }
        Ok(PlayerKind::Agent(Box::new(self)))
    }

    /// The positions in which it makes its first choice, in the seats that it will take.
    fn first_turns(&self) -> Frontier<AnyGame> {
        let mut frontier = Frontier::new();
        if self.loading.purpose == Purpose::Export {
            self.kit.table_positions().into_iter().for_each(|position| frontier.add(position));
        }
        for seat in self.loading.seats {
            for &start in self.kit.starts().positions() {
                match seat {
                    Seat::First if self.loading.purpose == Purpose::OddsByMove => {
                        for forced in start.legal().iter() {
                            frontier.add_replies(start.after(forced));
                        }
                    }
                    Seat::First => frontier.add(start),
                    Seat::Second => frontier.add_replies(start),
                }
            }
        }
        frontier
    }

    /// Asks once in each position to which any opponent can lead it.
    ///
    /// There is no table if an answer may have been random, or past `most_positions`.
    fn tabulate(&self, most_positions: usize) -> Result<Option<Table<AnyGame>>, Trouble> {
        let (mut table, mut frontier) = (Table::new(), self.first_turns());
        let seed = self.loading.options.sampling.seed;
        let mut asked = 0;
        loop {
            let round = frontier.next_round();
            if round.is_empty() {
                return Ok(Some(table));
            }
            if asked + round.len() > most_positions {
                return Ok(None);
            }
            self.loading.monitor.begin(&self.label, Work::Answers(round.len() as u64));
            for positions in round.chunks(POSITIONS_AT_ONCE) {
                let answers = self.answers(positions, hash([seed, asked as u64]) as u32)?;
                for (&position, answer) in positions.iter().zip(&answers) {
                    if matches!(answer, Answer::One(_)) && !self.function.is_deterministic {
                        return Ok(None);
                    }
                    let weights = self.checked_weights(position, answer)?;
                    for chosen in Choice::Weighted(&weights).moves() {
                        frontier.add_replies_to(position, chosen);
                    }
                    table.insert(position, weights);
                }
                asked += positions.len();
                self.loading.monitor.advance(positions.len() as u64);
            }
        }
    }

    fn answers(&self, positions: &[Position], seed: u32) -> Result<Vec<Answer>, Trouble> {
        self.function.link.ask(Call {
            callable: self.function.index,
            label: self.label.clone(),
            positions: positions.iter().map(|&at| PyPosition(at)).collect(),
            seed,
            stops_at_single_move: !self.function.is_deterministic,
        })
    }

    fn checked_weights(&self, position: Position, answer: &Answer) -> Result<Weights, Trouble> {
        let fault = |text: &str| Trouble::of_callable(&self.label, PyPosition(position), text);
        let weights = weights_of(self.kit, position, answer).map_err(|text| fault(&text))?;
        let legal = position.legal();
        let illegal = Choice::Weighted(&weights).moves().find(|&chosen| !legal.contains(chosen));
        let Some(illegal) = illegal else { return Ok(weights) };

        let advice = self.advice(position, illegal);
        if !self.loading.keeps_illegal_moves() {
            let why = self.kit.why_illegal(position, illegal);
            let advice = advice.map_or(String::new(), |advice| format!(" ({advice})"));
            return Err(fault(&format!("gave an illegal move: {why}{advice}")));
        }
        if let Some(advice) = advice {
            self.advice_given
                .call_once(|| self.loading.monitor.note(&format!("{}: {advice}", self.label)));
        }
        Ok(weights)
    }

    /// Python counts from 0, so a cell 0 is a common mistake.
    fn advice(&self, position: Position, illegal: Move) -> Option<&'static str> {
        let is_cell_0 = illegal.as_offered() == 0 && self.kit.board(position).is_some();
        if is_cell_0 { Some("cells count from 1, so add 1 to an index") } else { None }
    }

    /// A list or a dict is drawn from.
    fn one_move(&self, position: Position, seed: u32) -> Result<Move, Trouble> {
        let answers = self.answers(&[position], seed)?;
        let weights = self.checked_weights(position, &answers[0])?;
        let index = weights.index_for(hash([u64::from(seed)]) as u32);
        Ok(Choice::Weighted(&weights).nth(index))
    }
}

impl Agent<AnyGame> for Callable<'_> {
    fn ask(&self, position: Position, seed: u32) -> Result<Move, AgentError> {
        self.one_move(position, seed).map_err(|fault| {
            self.function.link.fail(fault);
            AgentError::of_the_system("a function failed".to_owned())
        })
    }

    /// It may have a generator of its own.
    fn needs_order(&self) -> bool {
        true
    }
}
