//! How many positions and games there are.

use super::Rows;
use super::request::{Question, Setup, Study, THREADS};
use super::status::Failure;
use super::varied::VARY;
use crate::core::exact::{Census, census};
use crate::core::monitor::{Monitor, exact_progress};
use crate::players::PlayerError;

pub(crate) const COUNT: Study =
    Study { name: "count", flags: &[&[VARY, THREADS]], usual_players: |_| Vec::new(), read };

struct Counting;

fn read(setup: &Setup, _: &dyn Monitor) -> Result<Box<dyn Question>, String> {
    setup.kit().check_solvable()?;
    Ok(Box::new(Counting))
}

impl Question for Counting {
    fn no_rows(&self, _: &Setup) -> Option<Rows<'static>> {
        Some(Rows::Counts(Census::default()))
    }

    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let (kit, progress) = (setup.kit(), exact_progress(monitor, "Counting".to_owned()));
        let counted = census(kit.starts(), &|position| kit.canonical(position), &progress);
        Ok(Rows::Counts(counted.map_err(PlayerError::from)?))
    }
}
