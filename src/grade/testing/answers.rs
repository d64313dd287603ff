//! An agent that is never asked the same thing twice, nor once its time is used up.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use rustc_hash::FxHashMap;

use crate::core::agent::Agent;
use crate::core::any_game::{AnyGame, Position};
use crate::core::error::AgentError;
use crate::core::game::Move;
use crate::core::strategy::Weights;
use crate::os::cleanup::lock;
use crate::os::sandbox::Sandbox;

pub(super) struct Remembering<'a> {
    agent: &'a dyn Agent<AnyGame>,
    /// It counts the agent's own time, which a busy machine does not add to.
    sandbox: &'a Sandbox,
    budget: Duration,
    ran_out_of_time: AtomicBool,
    /// A position and a seed that it has answered.
    easy_request: OnceLock<(Position, u32)>,
    /// By the position's code: each seed, and the answer to it.
    answers: Mutex<FxHashMap<u64, Vec<(u32, Move)>>>,
    /// By the position's code: its exact chances, or `None` where its draws cannot be followed.
    chances: Mutex<FxHashMap<u64, Option<Weights>>>,
}

impl<'a> Remembering<'a> {
    pub fn new(agent: &'a dyn Agent<AnyGame>, sandbox: &'a Sandbox, budget: Duration) -> Self {
        let (easy_request, answers) = (OnceLock::new(), Mutex::default());
        Self {
            agent,
            sandbox,
            budget: sandbox.time_used() + budget,
            ran_out_of_time: false.into(),
            easy_request,
            answers,
            chances: Mutex::default(),
        }
    }

    /// After a failure, gets a new process past its first answer, for which a hang has far longer.
    pub fn restart(&self) {
        if let Some(&(position, seed)) = self.easy_request.get() {
            // If it fails again, the next request shows that.
            let _ = self.agent.ask(position, seed);
        }
    }

    pub fn time_left(&self) -> Duration {
        self.budget.saturating_sub(self.sandbox.time_used())
    }

    pub fn ran_out_of_time(&self) -> bool {
        self.ran_out_of_time.load(Relaxed)
    }

    /// Each answer so far in this position, with a count of 1.
    pub fn answers_in(&self, position: Position) -> Vec<(Move, u64)> {
        let answers = lock(&self.answers);
        let known = answers.get(&position.code()).into_iter().flatten();
        known.map(|&(_, answer)| (answer, 1)).collect()
    }

    /// Whether it has never given two different answers in one position.
    pub fn is_steady(&self) -> bool {
        let are_alike =
            |answers: &Vec<(u32, Move)>| answers.iter().all(|one| one.1 == answers[0].1);
        lock(&self.answers).values().all(are_alike)
            && lock(&self.chances).values().flatten().all(|weights| weights.len() == 1)
    }
}

/// Finishing leaves the agent inside running, for the next round of samples.
impl Agent<AnyGame> for Remembering<'_> {
    fn ask(&self, position: Position, seed: u32) -> Result<Move, AgentError> {
        let code = position.code();
        if let Some(known) = lock(&self.answers).get(&code)
            && let Some(&(_, answer)) = known.iter().find(|(asked_with, _)| *asked_with == seed)
        {
            return Ok(answer);
        }
        if self.time_left().is_zero() {
            self.ran_out_of_time.store(true, Relaxed);
            return Err(AgentError::new("its time is up"));
        }
        let answer = self.agent.ask(position, seed)?;
        self.easy_request.get_or_init(|| (position, seed));
        lock(&self.answers).entry(code).or_default().push((seed, answer));
        Ok(answer)
    }

    /// Half of the time is kept for samples, which need fewer calls to give some verdict.
    fn enumerate(&self, position: Position) -> Result<Option<Weights>, AgentError> {
        if let Some(known) = lock(&self.chances).get(&position.code()) {
            return Ok(known.clone());
        }
        if self.time_left() < self.budget / 2 {
            return Ok(None);
        }
        let weights = self.agent.enumerate(position)?;
        self.easy_request.get_or_init(|| (position, 0));
        lock(&self.chances).insert(position.code(), weights.clone());
        Ok(weights)
    }
}
