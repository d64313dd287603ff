//! One game of a run, by its number or by how it ends.

use std::num::NonZeroU64;

use super::Rows;
use super::experiment::{Experiment, NumberedGame};
use super::request::{GAMES_TO_PLAY, PLAYER_FLAGS, Question, Setup, Study, classic_pair};
use super::status::Failure;
use crate::core::game::Outcome;
use crate::core::monitor::{Monitor, Work, games_progress};
use crate::core::simulate::Run;
use crate::players::{PlayerError, Purpose, SCRIPT_FLAGS, TABLE_FLAGS};
use crate::text::count::parse_games;
use crate::text::{Flag, counted, rarity};

const GAME_NUMBER: Flag = Flag::new("game-number", "K", "The game's number, counted from 1");
const FIND: Flag = Flag::new("find", "RESULT", "The first of --games games that ends in this way")
    .one_of(&["first-wins", "draw", "second-wins"]);
const GAMES_TO_SEARCH: Flag = GAMES_TO_PLAY.with_help(
    "How many games --find looks through: 1000, 500k, 2.5M, 1e9 [default: 10M; with a bot 10k]",
);

pub(crate) const REPLAY: Study = Study {
    name: "replay",
    flags: &[&[GAME_NUMBER, FIND, GAMES_TO_SEARCH], PLAYER_FLAGS, SCRIPT_FLAGS, TABLE_FLAGS],
    usual_players: classic_pair,
    read,
};

enum WantedGame {
    Number(NonZeroU64),
    FirstWith(Outcome),
}

fn read(setup: &Setup, _: &dyn Monitor) -> Result<Box<dyn Question>, String> {
    let number = setup.flags.read(GAME_NUMBER, parse_games)?.and_then(NonZeroU64::new);
    match (number, setup.flags.choice(FIND, &Outcome::ALL)?) {
        (Some(number), None) if setup.games.is_none() => Ok(Box::new(WantedGame::Number(number))),
        (None, Some(outcome)) => Ok(Box::new(WantedGame::FirstWith(outcome))),
        _ => Err("give either --game-number, or --find and perhaps --games".to_owned()),
    }
}

impl Question for WantedGame {
    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let seated = setup.seated(Purpose::Games, monitor)?;
        let (kit, pair) = (setup.kit(), seated.pair());
        pair.check(kit.starts())?;

        let progress = games_progress(monitor);
        let run = Run::new(setup.games_per_matchup(pair.is_slow()))
            .seed(setup.seed())
            .progress(&progress);
        let experiment = Experiment { kit, pair, run };
        let game = match *self {
            Self::Number(number) => Ok(experiment.replay(number)?),
            Self::FirstWith(outcome) => find(experiment, outcome, monitor)?,
        };
        pair.finish()?;
        Ok(Rows::Turns(experiment.pairing(), game.map_err(Failure::NotFound)?))
    }
}

/// The first game with this outcome, or else why there is none.
fn find(
    experiment: Experiment,
    wanted: Outcome,
    monitor: &dyn Monitor,
) -> Result<Result<NumberedGame, String>, PlayerError> {
    let (game, run) = (experiment.kit.about(), experiment.run);
    let chance = experiment.exact().map(|odds| odds.chance(wanted).rate());
    if chance == Some(0.0) || !game.outcomes().contains(&wanted) {
        return Ok(Err(format!(
            "no game of this matchup can end in {wanted}: its exact chance is 0"
        )));
    }
    monitor.begin(game.title, Work::Games(run.games));
    Ok(experiment.find(wanted)?.ok_or_else(|| not_found(wanted, run, chance)))
}

fn not_found(wanted: Outcome, run: Run, chance: Option<f64>) -> String {
    let mut text = format!("no {wanted} in {} of seed {}; ", counted(run.games, "game"), run.seed);
    if let Some(chance) = chance {
        text += &format!("its chance is {}, so ", rarity(chance));
    }
    text + "try more --games"
}
