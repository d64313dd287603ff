//! Tris's start and strategies.

use super::about::ABOUT;
use crate::game::Starts;
use crate::games::{Board, Exploiter, Perfect, Tris, WeightedProduct};
use crate::kits::{About, GameOptions, Job, Kit, StartNames};
use crate::monitor::Monitor;
use crate::strategy::{Random, Strategy};

pub(crate) struct TrisKit {
    starts: Starts<Tris>,
}

pub(crate) fn run_job<J: Job>(
    _: &GameOptions,
    _: &dyn Monitor,
    job: J,
) -> Result<J::Output, String> {
    Ok(job.run(&TrisKit::classic()))
}

impl TrisKit {
    pub fn classic() -> Self {
        Self { starts: Starts::one(Board::EMPTY) }
    }
}

impl Kit<Tris> for TrisKit {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn starts(&self) -> &Starts<Tris> {
        &self.starts
    }

    fn name_starts(&self, _: &[Board]) -> StartNames {
        StartNames::default()
    }

    fn check_exact_limit(&self, _: Board) -> Result<(), String> {
        Ok(())
    }

    fn table_positions(&self) -> Vec<Board> {
        Board::all_open()
    }

    fn built_in(&self, name: &str) -> Result<Box<dyn Strategy<Tris>>, String> {
        Ok(match name {
            "weighted-product" => Box::new(WeightedProduct),
            "random" => Box::new(Random),
            "perfect" => Box::new(Perfect),
            "exploiter" => Box::new(Exploiter),
            _ => return Err(format!("Tris has no strategy called {name}")),
        })
    }

    #[cfg(feature = "cli")]
    fn coach(&self) -> &dyn crate::kits::Coach<Tris> {
        self
    }
}
