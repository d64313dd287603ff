//! Decides beforehand whether compiling a matchup will repay its cost.
//!
//! The game says how large it is, but a matchup may reach little of it, and its games may be long
//! or short. A few trial games tell. They count for nothing, and have a generator of their own.

use super::progress::Progress;
use super::run::{Engine, Run};
use crate::core::dice::{Dice, Stream};
use crate::core::error::Error;
use crate::core::game::{Game, Habit, Seat};
use crate::core::graph::{Graph, SIZE_LIMIT};
use crate::core::strategy::{Choice, Matchup};

/// A graph of this size is built in a few milliseconds, and finds an illegal move that no game comes
/// to. So it is always worth having, unless the game and both strategies are known to be sound.
const SMALL_GRAPH: f64 = 100_000.0;
/// About how many plies can be played in the time that it takes to compile one node or link.
const PLIES_PER_LINK: f64 = 8.0;
/// How many times larger than its forecast a graph may turn out before it is given up.
const MARGIN: f64 = 4.0;

/// The trials stay a small part of any run.
const GAMES_PER_TRIAL: u64 = 100;
const MOST_TRIALS: u64 = 16;
const MOST_TRIAL_PLIES: u64 = 100_000;

/// The matchup's graph, unless building it would take longer than playing so many games without it.
pub(super) fn graph_if_it_pays<'a, G: Game>(
    matchup: &Matchup<'a, G>,
    run: &Run,
    games: u64,
) -> Result<Option<Graph<'a, G>>, Error> {
    if run.engine == Engine::Plain {
        return Ok(None);
    }
    let mut progress = Progress::new(run);
    let Some(limit) = graph_limit(matchup, games, &mut progress)? else { return Ok(None) };
    match Graph::watched(matchup, limit, &mut || progress.step(|| 0)) {
        Ok(graph) => Ok(Some(graph)),
        Err(Error::TooLarge { .. }) => Ok(None),
        Err(error) => Err(error),
    }
}

/// The size up to which to build the graph for so many games, or `None` if it is better not begun.
fn graph_limit<G: Game>(
    matchup: &Matchup<G>,
    games: u64,
    progress: &mut Progress,
) -> Result<Option<usize>, Error> {
    let mut trials = Trials::default();
    let mut dice = Stream { seed: 0, starts: 0 }.dice(0);
    while trials.games < MOST_TRIALS.min(games / GAMES_PER_TRIAL) && trials.plies < MOST_TRIAL_PLIES
    {
        trials.play(matchup, &mut dice, progress)?;
    }
    let least =
        if G::IS_OURS && !matchup.habits().contains(&Habit::Unknown) { 0.0 } else { SMALL_GRAPH };
    let affordable = (games as f64 * trials.game_cost()).clamp(least, SIZE_LIMIT as f64);

    let starts = matchup.starts().positions();
    let Some(whole_game) = starts.iter().filter_map(|&start| G::size_from(start)).max() else {
        // The only way to find out is to try.
        return Ok(Some(affordable as usize));
    };
    let mut size = whole_game as f64;
    if matchup.starts().count_down() {
        // Positions share their links, but not their weights.
        size *= 1.0 + trials.most_spans as f64 / 8.0;
    }
    if trials.games > 0 {
        size = size.min(starts.len() as f64 * trials.tree_sizes / trials.games as f64);
    }
    if size > affordable {
        return Ok(None);
    }
    Ok(Some(SIZE_LIMIT.min((affordable * MARGIN) as usize)))
}

/// What the trial games have shown, added up.
#[derive(Default)]
struct Trials {
    games: u64,
    plies: u64,
    /// The spans of the weights that strategies worked out afresh.
    computed_spans: u64,
    most_spans: usize,
    /// Knuth's estimate of the size of a tree: if choices of 3 and then 5 moves were met, there are
    /// about 1 + 3 + 3 × 5 nodes. A graph is no larger than its tree.
    tree_sizes: f64,
}

impl Trials {
    /// Plays one game, taking each move on offer as often as any other, whatever its weight.
    /// A missing or illegal move just ends it: reporting that is left to the engine.
    fn play<G: Game>(
        &mut self,
        matchup: &Matchup<G>,
        dice: &mut Dice,
        progress: &mut Progress,
    ) -> Result<(), Error> {
        self.games += 1;
        let (mut position, mut seat) = (matchup.starts().draw(dice), Seat::First);
        let mut width = 1.0;
        while G::ended(position).is_none() {
            if self.plies == MOST_TRIAL_PLIES {
                self.tree_sizes = f64::INFINITY;
                break;
            }
            let choice = matchup.choose(seat, position);
            if choice.len() == 0 {
                break;
            }
            self.plies += 1;
            self.most_spans = self.most_spans.max(choice.stored_spans());
            if let Choice::Computed(_) = choice {
                self.computed_spans += choice.stored_spans() as u64;
            }
            width *= f64::from(choice.len());
            // Each move is a link and a node.
            self.tree_sizes += 2.0 * width;

            let chosen = choice.nth(dice.index(choice.len()));
            let Some(next) = G::play(position, chosen) else { break };
            (position, seat) = (next, seat.other());
            progress.step(|| 0)?;
        }
        Ok(())
    }

    /// About how many nodes and links can be compiled in the time of one game.
    fn game_cost(&self) -> f64 {
        (self.plies as f64 / PLIES_PER_LINK + self.computed_spans as f64) / self.games.max(1) as f64
    }
}
