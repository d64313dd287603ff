//! Goes through every combination of a study's varied values.
//!
//! With nothing varied there is one combination, so a front end needs only this.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use super::arguments::Arguments;
use super::request::Request;
use super::status::Failure;
use crate::core::error::Error;
use crate::core::monitor::{Monitor, Work};
use crate::kits::rule_flags;
use crate::players::{
    MEMORY, MISSING, MOVE_TIMEOUT, PlayerError, SANDBOX, SCRIPT_FLAGS, SEED, Spec, Store,
    TABLE_FLAGS,
};

/// Arguments whose every combination has been checked.
pub(crate) struct Sweep {
    pub arguments: Arguments,
    /// That of the first combination.
    pub first: Request,
    /// The players of all the combinations that have files or programs.
    pub own_players: Vec<Spec>,
    /// The notes that have been passed on.
    noted: Mutex<HashSet<String>>,
}

/// Answers one combination, given its values.
type Answer<'a> = &'a mut dyn FnMut(&[&str], &Request, &dyn Monitor) -> Result<(), Failure>;

impl Sweep {
    pub fn new(mut arguments: Arguments, monitor: &dyn Monitor) -> Result<Self, Failure> {
        arguments.check_names()?;
        let noted = Mutex::default();
        let quiet = Inner { monitor, noted: &noted };
        let first = arguments.request(0, &quiet)?;
        if arguments.flags.given(SEED).is_some_and(|seed| seed.eq_ignore_ascii_case("random")) {
            arguments.flags.set(SEED, first.setup.seed().to_string());
        }
        let mut own_players = first.own_players();
        for combination in 1..arguments.combinations() {
            own_players.extend(arguments.request(combination, &quiet)?.own_players());
        }
        Ok(Self { arguments, first, own_players, noted })
    }

    /// Has each combination answered in turn.
    pub fn for_each(&self, monitor: &dyn Monitor, answer: Answer) -> Result<(), Failure> {
        let arguments = &self.arguments;

        monitor.begin(arguments.study.name, Work::Combinations(arguments.combinations() as u64));
        let (inner, store) = (Inner { monitor, noted: &self.noted }, Store::new());
        let loading_flags =
            [&rule_flags(), SCRIPT_FLAGS, TABLE_FLAGS, &[MISSING, MOVE_TIMEOUT, SANDBOX, MEMORY]]
                .concat();
        for combination in 0..arguments.combinations() {
            if monitor.is_cancelled() {
                return Err(PlayerError::from(Error::Cancelled).into());
            }
            let mut request = arguments.request(combination, &inner)?;
            let context = format!(
                "{} {:?}",
                request.setup.kit.about().name,
                request.setup.flags.only(&loading_flags)
            );
            request.setup.options.store = store.within(&context);
            let answered = answer(&arguments.values(combination), &request, &inner);
            answered.map_err(|failure| arguments.naming(combination, failure))?;
            monitor.advance(1);
        }
        Ok(())
    }
}

/// For the work of one combination: it shows no progress of its own, and gives no note twice.
struct Inner<'a> {
    monitor: &'a dyn Monitor,
    noted: &'a Mutex<HashSet<String>>,
}

impl Inner<'_> {
    fn is_new(&self, text: &str) -> bool {
        self.noted.lock().unwrap_or_else(PoisonError::into_inner).insert(text.to_owned())
    }
}

impl Monitor for Inner<'_> {
    fn begin(&self, _title: &str, _: Work) {}

    fn advance(&self, _amount: u64) {}

    fn note(&self, text: &str) {
        if self.is_new(text) {
            self.monitor.note(text);
        }
    }

    fn player_failed(&self, error: &str) {
        if self.is_new(error) {
            self.monitor.player_failed(error);
        }
    }

    fn is_cancelled(&self) -> bool {
        self.monitor.is_cancelled()
    }
}
