//! Win rates from many games, or the games one by one.

use super::experiment::{Experiment, Pairing, TakeGames, WinRates};
use super::request::{BY_HEAP, GAMES_TO_PLAY, PLAYER_FLAGS, Question, Setup, Study, classic_pair};
use super::status::Failure;
use super::varied::VARY;
use super::{Rows, Sink};
use crate::core::monitor::{Monitor, Work, games_progress};
use crate::core::simulate::{Engine, GameList, Run};
use crate::players::{Purpose, SCRIPT_FLAGS, Seated, TABLE_FLAGS};
use crate::text::Flag;

pub(crate) const PER_GAME: Flag = Flag::switch(
    "per-game",
    "Give a row for each game, with its moves; the default is then 10k games",
)
.rare();
const ENGINE: Flag = Flag::new(
    "engine",
    "ENGINE",
    "All engines play the same games: auto is the fastest, portable does without this CPU's newer \
     instructions, and plain asks the strategies move by move",
)
.one_of(&["auto", "portable", "plain"])
.default("auto")
.rare();

pub(crate) const SIMULATE: Study = Study {
    name: "simulate",
    flags: &[
        &[GAMES_TO_PLAY, BY_HEAP, PER_GAME, ENGINE, VARY],
        PLAYER_FLAGS,
        SCRIPT_FLAGS,
        TABLE_FLAGS,
    ],
    usual_players: classic_pair,
    read,
};

#[derive(Clone, Copy)]
struct Simulation {
    by_heap: bool,
    per_game: bool,
    engine: Engine,
}

fn read(setup: &Setup, _: &dyn Monitor) -> Result<Box<dyn Question>, String> {
    let flags = &setup.flags;
    flags.refuse_both(BY_HEAP, PER_GAME)?;
    let engine = flags.choice(ENGINE, &[Engine::Auto, Engine::Portable, Engine::Plain])?;
    Ok(Box::new(Simulation {
        by_heap: setup.is_by_heap()?,
        per_game: flags.has(PER_GAME),
        engine: engine.unwrap_or_default(),
    }))
}

impl Question for Simulation {
    fn no_rows(&self, setup: &Setup) -> Option<Rows<'static>> {
        Some(if self.per_game {
            Rows::Games(
                Pairing::without_players(setup.kit()),
                Box::new(|_, take| take(&GameList::new())),
            )
        } else if self.by_heap {
            Rows::WinRatesByStart(Box::new(|_| Ok(())))
        } else {
            Rows::WinRates(Vec::new())
        })
    }

    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let (simulation, kit) = (*self, setup.kit());
        let mut seated = setup.seated(Purpose::Games, monitor)?;
        seated.pair().check(kit.starts())?;

        if self.per_game {
            seated.both_orders = false;
            let pairing = Pairing::new(kit, seated.pair(), kit.starts());
            let games = move |at_once: usize, take: &mut TakeGames| {
                simulation.for_each_pair(setup, &seated, monitor, &mut |experiment| {
                    experiment.list_games(at_once, take)
                })
            };
            return Ok(Rows::Games(pairing, Box::new(games)));
        }
        if self.by_heap {
            let rows = move |sink: Sink<WinRates>| {
                simulation.for_each_pair(setup, &seated, monitor, &mut |experiment| {
                    experiment.win_rates_by_start().try_for_each(|row| sink(row?))
                })
            };
            return Ok(Rows::WinRatesByStart(Box::new(rows)));
        }

        let mut rows = Vec::new();
        self.for_each_pair(setup, &seated, monitor, &mut |experiment| {
            rows.push(experiment.win_rates()?);
            Ok(())
        })?;
        Ok(Rows::WinRates(rows))
    }
}

impl Simulation {
    /// Has each pair's experiment played, and then finishes the players.
    fn for_each_pair(
        self,
        setup: &Setup,
        seated: &Seated,
        monitor: &dyn Monitor,
        play: &mut dyn FnMut(Experiment) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (kit, pairs) = (setup.kit(), seated.pairs());
        let are_slow = self.per_game || seated.pair().is_slow();
        let (games, runs_per_pair) = if self.by_heap {
            (setup.games_per_start(are_slow), kit.starts().positions().len())
        } else {
            (setup.games_per_matchup(are_slow), 1)
        };
        let all_games = games.saturating_mul((runs_per_pair * pairs.len()) as u64);
        monitor.begin(kit.about().title, Work::Games(all_games));

        let progress = games_progress(monitor);
        let run = Run::new(games).seed(setup.seed()).engine(self.engine).progress(&progress);
        for pair in pairs {
            play(Experiment { kit, pair, run })?;
        }
        Ok(seated.pair().finish()?)
    }
}
