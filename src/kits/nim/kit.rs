//! Nim's starts, limits and strategies.

use super::about::ABOUT;
use super::heaps::{name_heaps, read_heaps};
use crate::game::Starts;
use crate::games::{Exploiter, Heap, Heaps, Nim, Perfect, Smart};
use crate::kits::{About, GameOptions, Job, Kit, StartNames};
use crate::monitor::Monitor;
use crate::strategy::{Random, Strategy};
use crate::text::grouped;

/// The largest heap for exact work, whose time grows with the square of the heap.
const LARGEST_EXACT_HEAP: u32 = 2_000;

pub(crate) struct NimKit {
    starts: Starts<Nim>,
}

pub(crate) fn run_job<J: Job>(
    options: &GameOptions,
    monitor: &dyn Monitor,
    job: J,
) -> Result<J::Output, String> {
    Ok(job.run(&NimKit::new(options, monitor)?))
}

impl NimKit {
    /// The heaps from which the classic exercise says that `smart` can lose.
    pub const CLASSIC_LOSING: &str = "15,31,63";

    pub fn new(options: &GameOptions, monitor: &dyn Monitor) -> Result<Self, String> {
        let heaps = match &options.heaps {
            Some(text) => read_heaps("--heaps", text, monitor)?,
            None => Heaps::default(),
        };
        Ok(Self { starts: heaps.starts() })
    }

    /// The starts from which a claim says that a strategy can lose.
    pub fn read_losing(&self, text: &str, monitor: &dyn Monitor) -> Result<Vec<Heap>, String> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Vec::new());
        }
        Ok(read_heaps("--losing", text, monitor)?.iter().collect())
    }
}

impl Kit<Nim> for NimKit {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn starts(&self) -> &Starts<Nim> {
        &self.starts
    }

    fn name_starts(&self, starts: &[Heap]) -> StartNames {
        Heaps::new(starts.iter().copied()).as_ref().map(name_heaps).unwrap_or_default()
    }

    fn check_exact_limit(&self, heap: Heap) -> Result<(), String> {
        if heap.marbles() <= LARGEST_EXACT_HEAP {
            return Ok(());
        }
        Err(format!(
            "heap {heap} is past this command's limit of {} marbles; simulate, replay and \
             tournament go up to {}",
            grouped(LARGEST_EXACT_HEAP),
            grouped(Heaps::LARGEST)
        ))
    }

    fn table_positions(&self) -> Vec<Heap> {
        let largest = self.starts.positions().last().map_or(0, |heap| heap.marbles());
        (2..=largest).filter_map(Heap::new).collect()
    }

    fn built_in(&self, name: &str) -> Result<Box<dyn Strategy<Nim>>, String> {
        Ok(match name {
            "smart" => Box::new(Smart),
            "dumb" => Box::new(Random),
            "perfect" => Box::new(Perfect),
            "exploiter" => Box::new(Exploiter),
            _ => return Err(format!("Nim has no strategy called {name}")),
        })
    }

    #[cfg(feature = "cli")]
    fn coach(&self) -> &dyn crate::kits::Coach<Nim> {
        self
    }
}
