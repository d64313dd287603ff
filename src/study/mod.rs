//! The questions that users ask, answered with games and exact work side by side.
//!
//! The results are numbers and positions. The sentences about them are in [`crate::view`].

mod audit_row;
mod audits;
mod bench;
mod best_moves;
mod claim;
mod entrants;
mod experiment;
mod game_positions;
mod median;
mod move_time;
mod odds;
mod only_start;
pub(crate) mod options;
mod precision;
mod score_v_random;
mod seeds;
mod solve;
mod standings;
mod tournament;
mod win_rates;

pub(crate) use audit_row::{AuditRow, Audited};
pub(crate) use audits::{Finding, audit_player};
pub(crate) use bench::{Bench, BenchRow, Measured, StrategyKind, instructive_names};
pub(crate) use best_moves::{BestMoveTest, TestPosition};
pub(crate) use claim::{CLASSIC_LOSING, StartVerdict, Verification, verify};
pub(crate) use entrants::usual_entrants;
pub(crate) use experiment::{Experiment, NumberedGame, Pairing};
pub(crate) use odds::{PairOdds, pair_odds, pair_odds_by_move};
pub(crate) use only_start::only_start;
pub(crate) use solve::{SolvedRow, SolvedStart, solve};
pub(crate) use standings::{Standing, standings};
pub(crate) use tournament::{Tournament, round_robin, seeded_experiment};
pub(crate) use win_rates::WinRates;

pub(crate) use crate::players::console::{ConsoleFinding, audit_console};
