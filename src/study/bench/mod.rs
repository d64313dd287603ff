//! What strategies' moves cost, and how good they are.

mod best_moves;
mod game_positions;
mod measure;
mod median;
mod move_time;
mod score_v_random;

pub(crate) use best_moves::{BestMoveTest, TestPosition};
pub(crate) use measure::{Bench, BenchRow, Measured, StrategyKind};

use super::Rows;
use super::request::{PLAYER_FLAGS, Question, Setup, Study};
use super::status::Failure;
use super::varied::VARY;
use crate::core::monitor::Monitor;
use crate::kits::About;
use crate::players::{Purpose, SAMPLES, SCRIPT_FLAGS, TABLE_FLAGS};
use crate::text::Flag;

const MOST_SAMPLES: Flag =
    SAMPLES.with_help("The most times that a bot or mcts is asked in each position");

pub(crate) const BENCH: Study = Study {
    name: "bench",
    flags: &[&[VARY], PLAYER_FLAGS, SCRIPT_FLAGS, TABLE_FLAGS, &[MOST_SAMPLES]],
    usual_players: |game| [game.listed_names(), instructive_names(game)].concat(),
    read: |_, _| Ok(Box::new(Timing)),
};

struct Timing;

/// Strategies with parameters that show what more time buys, beside the listed ones.
pub(crate) fn instructive_names(game: &About) -> Vec<String> {
    let mut names = vec![format!("noisy:5%:{}", game.classic)];
    if game.built_in("priority").is_some() {
        names.push("priority:win,block,fork".to_owned());
    }
    names.extend(["minimax:2", "minimax:4", "mcts:100", "mcts:1000"].map(String::from));
    names
}

impl Question for Timing {
    fn no_rows(&self, _: &Setup) -> Option<Rows<'static>> {
        Some(Rows::Bench(Vec::new()))
    }

    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let Some(bench) = Bench::new(setup.kit(), setup.options.loading(Purpose::Timing, monitor))?
        else {
            let why = "these games are over before they begin, so there is no move to time; choose \
                       another start";
            return Err(Failure::Usage(why.to_owned()));
        };
        let mut rows = Vec::new();
        for spec in &setup.players {
            if setup.are_named {
                rows.push(bench.time_named(spec, monitor));
            } else {
                rows.extend(bench.time_if_it_can_play(spec, monitor));
            }
        }
        Ok(Rows::Bench(rows))
    }
}
