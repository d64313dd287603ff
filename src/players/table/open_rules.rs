//! A learner's file does not say how it breaks ties, nor what it makes of a move that it has not
//! seen. An audit tries each answer, and asks if their verdicts differ.

use std::path::Path;

use super::options::{TableLoading, TableOptions, Ties};
use super::{Policy, PolicyFile, read};
use crate::core::any_game::AnyGame;
use crate::core::exact::{Auditor, Listing, Precision, UNWATCHED};
use crate::core::game::Seat;
use crate::core::strategy::Strategy;
use crate::kits::Kit;
use crate::players::kinds::OrRandom;
use crate::text::join;

/// The rules that the user did not give, and that matter in a position which can be reached.
#[derive(Clone, Copy, Default)]
pub(super) struct OpenRules {
    pub ties: bool,
    pub unseen: bool,
}

impl OpenRules {
    /// The options with each way to settle them.
    fn readings(self, given: TableOptions) -> Vec<TableOptions> {
        let all_ties = [Ties::First, Ties::Last, Ties::Uniform].map(Some);
        let all_unseen = [Some(0.0), Some(f64::NEG_INFINITY)];
        let (given_ties, given_unseen) = ([given.ties], [given.unseen]);
        // The value of an unseen move may tie with the best.
        let may_tie = self.ties || self.unseen && given.ties.is_none();

        let mut readings = Vec::new();
        for &unseen in if self.unseen { &all_unseen[..] } else { &given_unseen } {
            for &ties in if may_tie { &all_ties[..] } else { &given_ties } {
                readings.push(TableOptions { ties, unseen, ..given });
            }
        }
        readings
    }
}

/// Reads the table for an audit in these seats.
pub(in crate::players) fn read_if_settled(
    kit: &dyn Kit,
    path: &Path,
    loading: TableLoading,
    seats: &[Seat],
) -> Result<PolicyFile, String> {
    let file = read(kit, path, loading)?;
    let readings = file.open_rules.readings(loading.table);
    if readings.len() == 1 {
        return Ok(file);
    }
    // Where a row is missing, the audit itself says so.
    let Some(usual) = verdicts(kit, read(kit, path, loading)?.table, loading, seats) else {
        return Ok(file);
    };

    let (mut answers, mut are_alike) = (String::new(), true);
    for table in readings {
        let policy = read(kit, path, TableLoading { table, ..loading })?.table;
        let found = verdicts(kit, policy, loading, seats).unwrap_or("a row is missing".to_owned());
        are_alike &= found == usual;
        answers += &format!("\n  {table}: {found}");
    }
    if are_alike {
        return Ok(file);
    }
    Err(format!(
        "{}: its verdict depends on a rule that the file does not hold; give the one that its \
         learner has{answers}",
        file.name
    ))
}

/// As `beatable moving first, unbeatable moving second`.
fn verdicts(
    kit: &dyn Kit,
    policy: Policy,
    loading: TableLoading,
    seats: &[Seat],
) -> Option<String> {
    let strategy: Box<dyn Strategy<AnyGame>> =
        if loading.random_if_missing { Box::new(OrRandom(policy)) } else { Box::new(policy) };
    let mut auditor = Auditor::new(kit.starts(), Precision::Floats, Listing::FatalMistake);
    let mut verdicts = Vec::new();
    for &seat in seats {
        let audit = auditor.audit(&*strategy, seat, UNWATCHED).ok()?;
        verdicts.push(format!("{} moving {seat}", audit.verdict));
    }
    Some(join(verdicts, ", "))
}
