//! Measures one strategy after another, on the same positions and against the same opponent.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::best_moves::{BestMoveRate, BestMoveTest};
use super::game_positions::game_positions;
use super::move_time::{MoveTime, time_in_batches, time_one_by_one};
use super::score_v_random::{Score, score_v_random};
use crate::core::agent::{Agent, Contestant, Sampling};
use crate::core::any_game::{AnyGame, Position};
use crate::core::error::Error;
use crate::core::game::Seat;
use crate::core::monitor::{Monitor, Work};
use crate::core::strategy::Strategy;
use crate::kits::Kit;
use crate::players::{Loading, Player, PlayerError, Spec};

/// For each of the two measures of strength, where it is not exact.
const TIME_FOR_STRENGTH: Duration = Duration::from_millis(250);

/// The positions and the opponent that every strategy meets.
pub(crate) struct Bench<'k> {
    kit: &'k dyn Kit,
    loading: Loading<'k>,
    sampling: Sampling,
    positions: Vec<Position>,
    best_move_test: Option<BestMoveTest>,
    random: Player<'k>,
}

/// One strategy's figures, or why it has none.
pub(crate) struct BenchRow {
    pub label: String,
    pub measured: Result<Measured, PlayerError>,
}

pub(crate) struct Measured {
    pub time: MoveTime,
    pub setup: Duration,
    pub best_moves: Option<BestMoveRate>,
    pub score: Option<Score>,
    pub kind: StrategyKind,
}

/// What a strategy is inside any `noisy:`, as far as that matters to its time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StrategyKind {
    /// It remembers its searches, so each move is timed with a new copy.
    Minimax,
    /// Its time includes the pipe.
    Bot,
    Other,
}

impl<'k> Bench<'k> {
    /// Gives `None` if every game is over before its first move.
    pub fn new(kit: &'k dyn Kit, loading: Loading<'k>) -> Result<Option<Self>, PlayerError> {
        let sampling = loading.options.sampling;
        let positions = game_positions(kit.starts(), sampling.seed)?;
        if positions.is_empty() {
            return Ok(None);
        }
        let best_move_test = BestMoveTest::new(kit, sampling.seed)?;
        let random = Player::named(kit, kit.about().random, loading)?;
        Ok(Some(Self { kit, loading, sampling, positions, best_move_test, random }))
    }

    /// Times a strategy that the user named, in about a second. The monitor hears if it fails.
    pub fn time_named(&self, spec: &Spec, monitor: &dyn Monitor) -> BenchRow {
        let row = self.row(spec, monitor);
        if let Some(error) = row.error() {
            monitor.player_failed(&error.to_string());
        }
        row
    }

    /// Times a strategy that nobody asked for. Some cannot play a game that is too large to solve.
    pub fn time_if_it_can_play(&self, spec: &Spec, monitor: &dyn Monitor) -> Option<BenchRow> {
        let row = self.row(spec, monitor);
        if let Some(reason) = row.error() {
            monitor.note(&format!("leaving out {}: {reason}", spec.label));
            return None;
        }
        Some(row)
    }

    fn row(&self, spec: &Spec, monitor: &dyn Monitor) -> BenchRow {
        // The bar only names the strategy: moving it for each answer would add to the answer's time.
        monitor.begin(&format!("Timing {}", spec.label), Work::Answers(1));
        BenchRow { label: spec.label.clone(), measured: self.measure(spec) }
    }

    fn measure(&self, spec: &Spec) -> Result<Measured, PlayerError> {
        let kind = StrategyKind::of(spec);
        let start = Instant::now();
        let player = Player::load(self.kit, spec, self.loading)?;
        let loading_time = start.elapsed();
        let (time, starting_time) = match player.contestant() {
            Contestant::Agent(agent) => self.time_agent(&player, agent, kind)?,
            Contestant::Strategy(_) if kind == StrategyKind::Minimax => self.time_minimax(spec)?,
            Contestant::Strategy(strategy) => self.time_strategy(&player.label, strategy)?,
        };

        let (mut best_moves, mut score) = (None, None);
        let is_too_slow = time.median.value > TIME_FOR_STRENGTH.as_nanos() as f64;
        if !is_too_slow {
            best_moves = self.best_move_rate(&player, kind)?;
            let seed = self.sampling.seed;
            score = score_v_random(self.kit, &player, &self.random, seed, TIME_FOR_STRENGTH)?;
        }
        player.finish()?;
        Ok(Measured { time, setup: loading_time + starting_time, best_moves, score, kind })
    }

    /// The time of a move, and of the first answer, for which a table may have to be built.
    fn time_strategy(
        &self,
        label: &str,
        strategy: &dyn Strategy<AnyGame>,
    ) -> Result<(MoveTime, Duration), PlayerError> {
        let start = Instant::now();
        black_box(strategy.choose(self.positions[0]));
        let first_answer = start.elapsed();

        // Finding no row is quick, and must not pass for a move.
        let deadline = Instant::now() + TIME_FOR_STRENGTH;
        for &position in self.positions.iter().take_while(|_| Instant::now() < deadline) {
            if strategy.choose(position).len() == 0 {
                return Err(PlayerError::Input(format!(
                    "the table '{label}' has no row for position {position}, in which every \
                     strategy is timed; add one, or give --missing random"
                )));
            }
        }
        Ok((time_in_batches(strategy, &self.positions), first_answer))
    }

    /// Every move gets a new copy, which is made and dropped off the clock.
    fn time_minimax(&self, spec: &Spec) -> Result<(MoveTime, Duration), PlayerError> {
        let (time, _) = time_one_by_one(&self.positions, |position, _seed| {
            let copy = Player::load(self.kit, spec, self.loading)?;
            let start = Instant::now();
            if let Contestant::Strategy(strategy) = copy.contestant() {
                black_box(strategy.choose(black_box(position)));
            }
            Ok(start.elapsed())
        })?;
        Ok((time, Duration::ZERO))
    }

    /// The time of a move, and what a bot needs to start and to come up to speed.
    fn time_agent(
        &self,
        player: &Player,
        agent: &dyn Agent<AnyGame>,
        kind: StrategyKind,
    ) -> Result<(MoveTime, Duration), PlayerError> {
        let time_move = |position, seed| {
            let start = Instant::now();
            match black_box(agent.ask(position, seed)) {
                Ok(_) => Ok(start.elapsed()),
                Err(error) => Err(player.explain(Error::AgentFailed { seat: Seat::First, error })),
            }
        };
        if kind != StrategyKind::Bot {
            let (time, _) = time_one_by_one(&self.positions, time_move)?;
            return Ok((time, Duration::ZERO));
        }
        let start_up = time_move(self.positions[self.positions.len() - 1], 0)?;
        let (time, warming_up) = time_one_by_one(&self.positions, time_move)?;
        Ok((time, start_up + warming_up))
    }

    fn best_move_rate(
        &self,
        player: &Player,
        kind: StrategyKind,
    ) -> Result<Option<BestMoveRate>, PlayerError> {
        let Some(test) = &self.best_move_test else { return Ok(None) };
        // In a small game, minimax soon remembers every position.
        let may_be_slow = player.is_agent() || (kind == StrategyKind::Minimax && !test.is_complete);
        let deadline = if may_be_slow { Some(Instant::now() + TIME_FOR_STRENGTH) } else { None };
        test.rate(player, self.sampling, deadline)
    }
}

impl BenchRow {
    pub fn figures(&self) -> Option<&Measured> {
        self.measured.as_ref().ok()
    }

    pub fn error(&self) -> Option<&PlayerError> {
        self.measured.as_ref().err()
    }
}

impl StrategyKind {
    fn of(spec: &Spec) -> Self {
        if spec.is_minimax() {
            Self::Minimax
        } else if spec.is_bot() {
            Self::Bot
        } else {
            Self::Other
        }
    }
}
