//! A strategy as a policy table.

use super::request::{PLAYER_FLAGS, Question, Setup, Study};
use super::status::Failure;
use super::{Rows, Sink};
use crate::core::any_game::Position;
use crate::core::error::Error;
use crate::core::game::{Move, Seat};
use crate::core::monitor::Monitor;
use crate::core::strategy::{Natural, Strategy};
use crate::players::{Player, Purpose, SAMPLES, SCRIPT_FLAGS, TABLE_FLAGS};
use crate::text::counted;

pub(crate) const EXPORT: Study = Study {
    name: "export",
    flags: &[PLAYER_FLAGS, SCRIPT_FLAGS, TABLE_FLAGS, &[SAMPLES]],
    usual_players: |game| vec![game.classic.to_owned()],
    read,
};

struct Export;

pub(crate) struct TableRow {
    pub position: Position,
    pub chosen: Move,
    pub weight: Natural,
}

fn read(setup: &Setup, _: &dyn Monitor) -> Result<Box<dyn Question>, String> {
    setup.kit().check_small()?;
    Ok(Box::new(Export))
}

impl Question for Export {
    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let loading = setup.options.loading(Purpose::Export, monitor);
        let player = Player::load(setup.kit(), &setup.players[0], loading)?;
        Ok(Rows::Table(Box::new(move |sink: Sink<TableRow>| export(setup, &player, sink))))
    }
}

fn export(setup: &Setup, player: &Player, sink: Sink<TableRow>) -> Result<(), Failure> {
    let (positions, sampling) = (setup.kit().table_positions(), setup.options.sampling);
    let strategy = player.strategy_in(&positions, sampling).map_err(|stopped| stopped.error)?;
    for &position in &positions {
        if strategy.choose(position).len() == 0 {
            let missing = Error::NoMove { seat: Seat::First, position: position.to_string() };
            return Err(player.explain(missing).into());
        }
    }
    if strategy.knowledge.sampling().is_some() {
        let (answers, seed) = (counted(sampling.samples, "answer"), sampling.seed);
        player.monitor.note(&format!("this is a sample of {answers} per position (seed {seed})"));
    }

    for position in positions {
        for (chosen, weight) in strategy.choose(position).weights() {
            sink(TableRow { position, chosen, weight })?;
        }
    }
    Ok(())
}
