//! `nimtris.simulate`

use crate::core::game::Game;
use crate::core::monitor::{Monitor, Work};
use crate::kits::Kit;
use crate::python::failure::Failure;
use crate::python::link::{LinkMonitor, watched_run};
use crate::python::options::Options;
use crate::python::players::{Loader, Purpose};
use crate::python::rows::Rows;
use crate::study::Experiment;
use crate::study::options::Pace;
use crate::text::grouped;
use crate::view::fields::{
    Per, {self},
};
use crate::view::text;

/// The command streams its rows, but here they are all kept, at about a kilobyte each.
const MOST_LISTED_GAMES: u64 = 1_000_000;

pub(super) fn run<G: Game>(kit: &dyn Kit<G>, options: &Options) -> Result<Rows, Failure> {
    options.refuse_both("by_heap", "per_game")?;
    let (by_heap, per_game) = (options.is_on("by_heap"), options.is_on("per_game"));
    let (games, seed) = (options.count("games")?, options.seed()?);
    if per_game && games.is_some_and(|games| games > MOST_LISTED_GAMES) {
        return Err(Failure::Input(format!(
            "per_game keeps at most {} games in memory; for more, run nimtris simulate --per-game \
             --out games.csv",
            grouped(MOST_LISTED_GAMES)
        )));
    }
    let loader = Loader::new(kit, Purpose::Games, options, seed)?;
    let seated = loader.seat(&options.strategies)?;
    let pair = seated.pair();
    pair.check(kit.starts())?;

    let pace = Pace::slow_if(per_game || pair.is_slow());
    let (games, rows_per_pair) = if by_heap {
        (games.unwrap_or(pace.games_per_start()), kit.starts().positions().len())
    } else {
        (games.unwrap_or(pace.games_per_matchup()), 1)
    };
    let run = watched_run(games, seed);
    let pairs = if per_game { vec![pair] } else { seated.pairs() };
    let all_games = games.saturating_mul((rows_per_pair * pairs.len()) as u64);
    LinkMonitor.begin(kit.about().title, Work::Games(all_games));

    loader.in_order(|| {
        let experiments = pairs.into_iter().map(|pair| Experiment { kit, pair, run });
        if per_game {
            let experiment = Experiment { kit, pair, run };
            let pairing = experiment.pairing();
            let rows: Vec<_> = pair.finish_after(experiment.games()).collect::<Result<_, _>>()?;
            let view = |shown: &[_]| text::games::list(kit, &pairing, seed, shown);
            Ok(Rows::listed(&fields::games(kit, &pairing, seed), &rows, view))
        } else if by_heap {
            let rows = pair.finish_after(experiments.flat_map(Experiment::win_rates_by_start));
            let rows: Vec<_> = rows.collect::<Result<_, _>>()?;
            Ok(Rows::listed(&fields::win_rates(Per::Start), &rows, text::win_rates::by_start))
        } else {
            let rows: Vec<_> = experiments.map(Experiment::win_rates).collect::<Result<_, _>>()?;
            pair.finish()?;
            let text = text::win_rates::by_matchup(&rows);
            Ok(Rows::new(&fields::win_rates(Per::Matchup), &rows, &text))
        }
    })
}
