//! `nimtris.replay`

use std::num::NonZeroU64;

use crate::core::game::{Game, Outcome};
use crate::core::monitor::{Monitor, Work};
use crate::kits::Kit;
use crate::python::failure::Failure;
use crate::python::link::{LinkMonitor, watched_run};
use crate::python::options::Options;
use crate::python::players::{Loader, Purpose};
use crate::python::rows::Rows;
use crate::study::options::Pace;
use crate::study::{Experiment, NumberedGame};
use crate::view::{fields, text};

const OUTCOMES: [(&str, Outcome); 3] = [
    ("first-wins", Outcome::FirstWins),
    ("draw", Outcome::Draw),
    ("second-wins", Outcome::SecondWins),
];

enum Wanted {
    Number(NonZeroU64),
    FirstWith(Outcome),
}

pub(super) fn run<G: Game>(kit: &dyn Kit<G>, options: &Options) -> Result<Rows, Failure> {
    let (games, seed) = (options.count("games")?, options.seed()?);
    let number = options.count("game_number")?.and_then(NonZeroU64::new);
    let wanted = match (number, options.choice("find", &OUTCOMES)?) {
        (Some(number), None) if games.is_none() => Wanted::Number(number),
        (None, Some(outcome)) => Wanted::FirstWith(outcome),
        _ => {
            let advice = "give either game_number, or find and perhaps games";
            return Err(Failure::Input(advice.to_owned()));
        }
    };
    let loader = Loader::new(kit, Purpose::Games, options, seed)?;
    let seated = loader.seat(&options.strategies)?;
    let pair = seated.pair();
    pair.check(kit.starts())?;

    let games = games.unwrap_or(Pace::slow_if(pair.is_slow()).games_per_matchup());
    let experiment = Experiment { kit, pair, run: watched_run(games, seed) };
    let game = loader.in_order(|| match wanted {
        Wanted::Number(number) => Ok(experiment.replay(number)?),
        Wanted::FirstWith(outcome) => find(experiment, outcome),
    });
    if matches!(game, Ok(_) | Err(Failure::NotFound(_))) {
        pair.finish()?;
    }
    let game = game?;

    let (pairing, turns) = (experiment.pairing(), game.record.turns().collect::<Vec<_>>());
    let text = text::games::replay(kit, &pairing, seed, &game);
    Ok(Rows::new(&fields::turns(kit, &pairing, seed, &game), &turns, &text))
}

fn find<G: Game>(experiment: Experiment<G>, wanted: Outcome) -> Result<NumberedGame<G>, Failure> {
    let (game, run) = (experiment.kit.about(), experiment.run);
    let chance = experiment.exact().map(|odds| odds.chance(wanted).rate());
    if chance == Some(0.0) || !game.outcomes().contains(&wanted) {
        return Err(Failure::NotFound(text::games::impossible(wanted)));
    }
    LinkMonitor.begin(game.title, Work::Games(run.games));
    let found = experiment.find(wanted)?;
    found.ok_or_else(|| Failure::NotFound(text::games::not_found(wanted, run, chance)))
}
