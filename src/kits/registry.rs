//! The list of the games.

use super::about::About;
use super::kit::{Job, Kit};
use super::options::GameOptions;
use super::{nim, tris};
use crate::core::game::Game;
use crate::core::monitor::Monitor;
use crate::text::quoted;

/// Makes a game's kit from the options, and runs a job with it.
type RunJob<J> = fn(&GameOptions, &dyn Monitor, J) -> Result<<J as Job>::Output, String>;

/// A line for each game.
fn registry<J: Job>() -> Vec<(&'static About, RunJob<J>)> {
    vec![(&nim::ABOUT, nim::run_job), (&tris::ABOUT, tris::run_job)]
}

pub(crate) fn all_games() -> Vec<&'static About> {
    registry::<NoJob>().into_iter().map(|(about, _)| about).collect()
}

/// Runs a job on the game with this name. The error says what is wrong with the options.
pub(crate) fn with_kit<J: Job>(
    name: &str,
    options: &GameOptions,
    monitor: &dyn Monitor,
    job: J,
) -> Result<J::Output, String> {
    for (game, run_job) in registry::<J>() {
        if game.is_called(name) {
            refuse_flags_of_other_games(game, options)?;
            return run_job(options, monitor, job);
        }
    }
    Err(format!("there is no game called {}", quoted(name)))
}

fn refuse_flags_of_other_games(game: &About, options: &GameOptions) -> Result<(), String> {
    for (flag, as_given) in options.given() {
        let owner = all_games().into_iter().find(|other| other.flags.contains(&flag));
        if let Some(owner) = owner
            && !game.flags.contains(&flag)
        {
            return Err(format!(
                "{as_given} is for {}; leave it out for {}",
                owner.title, game.title
            ));
        }
    }
    Ok(())
}

/// Stands in for a job where only the games' names, or a check of the options, are wanted.
pub(crate) struct NoJob;

impl Job for NoJob {
    type Output = ();

    fn run<G: Game>(self, _: &dyn Kit<G>) {}
}
