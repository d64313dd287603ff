//! The strategies that need their game to be solved first.

use std::sync::OnceLock;

use super::kit::Kit;
use crate::core::error::Error;
use crate::core::exact::{ExploitingPlay, PerfectPlay, Solution, UNWATCHED};
use crate::core::game::Game;
use crate::core::strategy::Strategy;

/// A kit's solution and the strategies that come from it, each worked out at most once.
pub(super) struct Solved<G: Game> {
    solution: OnceLock<Result<Solution<G>, Error>>,
    perfect: OnceLock<Result<PerfectPlay<G>, Error>>,
    exploiter: OnceLock<Result<ExploitingPlay<G>, Error>>,
}

impl<G: Game> Solved<G> {
    pub fn new() -> Self {
        Self { solution: OnceLock::new(), perfect: OnceLock::new(), exploiter: OnceLock::new() }
    }

    /// `name` is what the user called it.
    pub fn perfect(&self, kit: &dyn Kit<G>, name: &str) -> Result<Box<dyn Strategy<G>>, String> {
        self.strategy(kit, name, &self.perfect, |solution| {
            PerfectPlay::from_solution(solution, UNWATCHED)
        })
    }

    pub fn exploiter(&self, kit: &dyn Kit<G>) -> Result<Box<dyn Strategy<G>>, String> {
        self.strategy(kit, "exploiter", &self.exploiter, |solution| {
            ExploitingPlay::from_solution(solution, UNWATCHED)
        })
    }

    fn strategy<S: Strategy<G> + Clone + Send + 'static>(
        &self,
        kit: &dyn Kit<G>,
        name: &str,
        kept: &OnceLock<Result<S, Error>>,
        make: fn(&Solution<G>) -> Result<S, Error>,
    ) -> Result<Box<dyn Strategy<G>>, String> {
        kit.check_solvable()
            .map_err(|why| format!("{name} must solve the game first, but {why}"))?;
        let work = || match self.solution.get_or_init(|| Solution::new(kit.starts())) {
            Ok(solution) => make(solution),
            Err(error) => Err(error.clone()),
        };
        match kept.get_or_init(work) {
            Ok(strategy) => Ok(Box::new(strategy.clone())),
            Err(error) => Err(error.to_string()),
        }
    }
}
