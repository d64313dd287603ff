//! From Nim's flags to one of its kits.

use super::heap::HeapKit;
use super::heaps::{read_heaps, refuse_range_cut_by_comma};
use super::piles::PilesKit;
use crate::core::games::{HeapRules, Heaps, Last, RulesError, Take};
use crate::core::monitor::Monitor;
use crate::kits::kit::Job;
use crate::kits::options::GameOptions;
use crate::text::quoted;

pub(crate) fn run_job<J: Job>(
    options: &GameOptions,
    monitor: &dyn Monitor,
    job: J,
) -> Result<J::Output, String> {
    let Some(piles) = &options.piles else {
        return Ok(job.run(&HeapKit::from_options(options, monitor)?));
    };
    if options.heaps.is_some() {
        return Err(
            "--heaps draws one heap for each game, and --piles plays several at once; give \
                    only one of them"
                .to_owned(),
        );
    }
    if options.by_heap {
        return Err("--by-heap needs --heaps; with --piles there is only one start".to_owned());
    }
    let kit = PilesKit::new(read_take(options, Take::ANY)?, read_last(options)?, piles)?;
    Ok(job.run(&kit))
}

impl HeapKit {
    pub fn from_options(options: &GameOptions, monitor: &dyn Monitor) -> Result<Self, String> {
        let rules = HeapRules::new(read_take(options, Take::HALF)?, read_last(options)?);
        let heaps = match &options.heaps {
            Some(text) => read_heaps("--heaps", text, monitor)?,
            None => Heaps::default(),
        };
        let mut kit = Self::new(rules, &heaps);
        kit.is_take_stated = options.take.is_some();
        kit.is_last_stated = options.last.is_some();
        Ok(kit)
    }
}

fn read_take(options: &GameOptions, usual: Take) -> Result<Take, String> {
    let Some(text) = &options.take else { return Ok(usual) };
    refuse_range_cut_by_comma("--take", text)?;
    text.parse().map_err(|error: RulesError| format!("--take: {error}"))
}

fn read_last(options: &GameOptions) -> Result<Last, String> {
    let Some(text) = &options.last else { return Ok(Last::Loses) };
    match text.trim().to_lowercase().as_str() {
        "loses" => Ok(Last::Loses),
        "wins" => Ok(Last::Wins),
        _ => Err(format!("--last: {} is neither loses nor wins", quoted(text))),
    }
}
