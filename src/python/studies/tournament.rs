//! `nimtris.tournament`

use crate::core::game::Game;
use crate::core::monitor::Monitor;
use crate::kits::Kit;
use crate::players::Player;
use crate::python::failure::Failure;
use crate::python::link::{LinkMonitor, watched_run};
use crate::python::options::{Entry, Options};
use crate::python::players::{Loader, Purpose};
use crate::python::rows::Rows;
use crate::study::options::Pace;
use crate::study::{Tournament, standings, usual_entrants};
use crate::view::fields::{
    Per, {self},
};
use crate::view::text::tournament as view;

pub(super) fn run<G: Game>(kit: &dyn Kit<G>, options: &Options) -> Result<Rows, Failure> {
    let (games, seed) = (options.count("games")?, options.seed()?);
    let sampling = options.sampling(seed)?;
    let loader = Loader::new(kit, Purpose::Games, options, seed)?;
    let players = load(kit, &loader, options)?;
    let players: Vec<&Player<G>> = players.iter().collect();

    let is_sampled = |player: &&Player<G>| options.is_on("sampled") && player.is_agent();
    let is_slow = players.iter().any(|player| player.is_slow() && !is_sampled(player));
    let games = games.unwrap_or(Pace::slow_if(is_slow).games_per_matchup());
    let run = watched_run(games, seed);
    let played = loader.in_order(|| {
        if !players.iter().any(is_sampled) {
            return Ok(Tournament::play(kit, &players, |_| run, &LinkMonitor)?);
        }
        kit.check_small()?;
        Ok(Tournament::play_sampled(kit, &players, run, sampling, |_| {}, &LinkMonitor)?)
    })?;
    for failure in &played.failures {
        if played.labels.is_empty() {
            return Err(failure.clone().into());
        }
        LinkMonitor.note(&failure.to_string());
    }

    let standings = standings(&played);
    let heading = view::heading(&played, games, seed);
    let ranking = view::standings(&standings) + &view::dropped_out(&played);
    if options.is_on("standings") {
        let text = format!("{heading}\n{ranking}");
        return Ok(Rows::new(&fields::standings(&played.setting, seed), &standings, &text));
    }
    let text = format!("{heading}\n{}\n{ranking}", view::cross_table(&played));
    Ok(Rows::new(&fields::win_rates(Per::Matchup), &played.matchups, &text))
}

/// The strategies that were given, or else the built-in ones.
fn load<'k, G: Game>(
    kit: &'k dyn Kit<G>,
    loader: &Loader<'k, G>,
    options: &Options,
) -> Result<Vec<Player<'k, G>>, Failure> {
    let entries: Vec<Entry> = if options.strategies.is_empty() {
        usual_entrants(kit, &LinkMonitor).into_iter().map(Entry::Name).collect()
    } else {
        options.strategies.iter().flatten().cloned().collect()
    };
    let mut players = Vec::new();
    for entrant in loader.entrants(&entries)? {
        players.push(loader.load_for_tournament(&entrant)?);
    }
    Ok(players)
}
