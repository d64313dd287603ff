//! What a strategy's moves cost, and how good they are.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::best_moves::{BestMoveRate, BestMoveTest};
use super::game_positions::game_positions;
use super::move_time::{MoveTime, time_in_batches, time_one_by_one};
use super::score_v_random::{Score, score_v_random};
use crate::core::agent::{Agent, Contestant, Sampling};
use crate::core::error::Error;
use crate::core::game::{Game, Seat};
use crate::core::strategy::Strategy;
use crate::kits::{About, Kit};
use crate::players::{Loading, Player, PlayerError, Spec};

/// For each of the two measures of strength, where it is not exact.
const TIME_FOR_STRENGTH: Duration = Duration::from_millis(250);

/// The positions and the opponent that every strategy meets.
pub(crate) struct Bench<'k, G: Game> {
    kit: &'k dyn Kit<G>,
    loading: Loading,
    sampling: Sampling,
    positions: Vec<G::Position>,
    best_move_test: Option<BestMoveTest<G>>,
    random: Player<'k, G>,
}

/// One strategy's figures, or why it has none.
pub(crate) struct BenchRow<G: Game> {
    pub label: String,
    pub measured: Result<Measured<G>, PlayerError>,
}

pub(crate) struct Measured<G: Game> {
    pub time: MoveTime<G>,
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

/// Strategies with parameters that show what more time buys, beside the listed ones.
pub(crate) fn instructive_names(game: &About) -> Vec<String> {
    let mut names = vec![format!("noisy:5%:{}", game.classic)];
    if game.built_in("priority").is_some() {
        names.push("priority:win,block,fork".to_owned());
    }
    names.extend(["minimax:2", "minimax:4", "mcts:100", "mcts:1000"].map(String::from));
    names
}

impl<'k, G: Game> Bench<'k, G> {
    /// Gives `None` if every game is over before its first move.
    pub fn new(
        kit: &'k dyn Kit<G>,
        loading: Loading,
        sampling: Sampling,
    ) -> Result<Option<Self>, PlayerError> {
        let positions = game_positions(kit.starts(), sampling.seed)?;
        if positions.is_empty() {
            return Ok(None);
        }
        let best_move_test = BestMoveTest::new(kit, sampling.seed)?;
        let random = Player::named(kit, kit.about().random, loading)?;
        Ok(Some(Self { kit, loading, sampling, positions, best_move_test, random }))
    }

    /// Loads a player, and measures it in about a second.
    pub fn row(&self, spec: &Spec) -> BenchRow<G> {
        BenchRow { label: spec.label.clone(), measured: self.measure(spec) }
    }

    fn measure(&self, spec: &Spec) -> Result<Measured<G>, PlayerError> {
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
        strategy: &dyn Strategy<G>,
    ) -> Result<(MoveTime<G>, Duration), PlayerError> {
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
    fn time_minimax(&self, spec: &Spec) -> Result<(MoveTime<G>, Duration), PlayerError> {
        let (time, _) = time_one_by_one::<G>(&self.positions, |position, _seed| {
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
        player: &Player<G>,
        agent: &dyn Agent<G>,
        kind: StrategyKind,
    ) -> Result<(MoveTime<G>, Duration), PlayerError> {
        let time_move = |position, seed| {
            let start = Instant::now();
            match black_box(agent.ask(position, seed)) {
                Ok(_) => Ok(start.elapsed()),
                Err(error) => Err(player.explain(Error::AgentFailed { seat: Seat::First, error })),
            }
        };
        if kind != StrategyKind::Bot {
            let (time, _) = time_one_by_one::<G>(&self.positions, time_move)?;
            return Ok((time, Duration::ZERO));
        }
        let start_up = time_move(self.positions[self.positions.len() - 1], 0)?;
        let (time, warming_up) = time_one_by_one::<G>(&self.positions, time_move)?;
        Ok((time, start_up + warming_up))
    }

    fn best_move_rate(
        &self,
        player: &Player<G>,
        kind: StrategyKind,
    ) -> Result<Option<BestMoveRate>, PlayerError> {
        let Some(test) = &self.best_move_test else { return Ok(None) };
        // In a small game, minimax soon remembers every position.
        let may_be_slow = player.is_agent() || (kind == StrategyKind::Minimax && !test.is_complete);
        let deadline = if may_be_slow { Some(Instant::now() + TIME_FOR_STRENGTH) } else { None };
        test.rate(player, self.sampling, deadline)
    }
}

impl<G: Game> BenchRow<G> {
    pub fn figures(&self) -> Option<&Measured<G>> {
        self.measured.as_ref().ok()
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
