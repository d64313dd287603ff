//! Tests the claim "moving first, the strategy can lose from these starts and from no other".

use super::precision::lacks_fraction;
use crate::core::agent::Sampling;
use crate::core::error::Error;
use crate::core::exact::{Chance, Search, against_anyone, odds_by_start};
use crate::core::game::{Game, Outcome, Record, Seat, Starts};
use crate::core::graph::Graph;
use crate::core::monitor::{Monitor, Work};
use crate::core::simulate::{Run, simulate_by_start};
use crate::core::strategy::{Matchup, Random, Strategy};
use crate::kits::Kit;
use crate::players::{Player, PlayerError};

/// The heaps from which the classic exercise says that `smart` can lose.
pub(crate) const CLASSIC_LOSING: &str = "15,31,63";

pub(crate) struct Verification<G: Game> {
    pub label: String,
    pub sampling: Option<Sampling>,
    pub seed: u64,
    /// From each start, against each of the two opponents.
    pub games: u64,
    pub verdicts: Vec<StartVerdict<G>>,
}

pub(crate) struct StartVerdict<G: Game> {
    pub start: G::Position,
    pub claimed_can_lose: bool,
    /// A shortest loss, from the search over every reply. This alone decides the verdict.
    pub losing_game: Option<Record<G>>,
    pub losses_to_dumb: u64,
    pub losses_to_smart: u64,
    /// Unknown for an agent.
    pub loss_to_dumb: Option<Chance>,
}

/// `losing` are the starts from which the player is claimed to be able to lose.
pub(crate) fn verify<G: Game>(
    kit: &dyn Kit<G>,
    player: &Player<G>,
    losing: &[G::Position],
    run: Run,
    sampling: Sampling,
    monitor: &dyn Monitor,
) -> Result<Verification<G>, PlayerError> {
    let starts = kit.starts();
    let strategy = player.strategy_from(starts, &[Seat::First], sampling)?;
    let smart = kit.built_in(kit.about().classic).map_err(PlayerError::Input)?;
    let explain = |error| player.explain(error);

    let all_games = run.games.saturating_mul(2 * starts.positions().len() as u64);
    monitor.begin("the claim", Work::Games(all_games));
    let losing_games = losing_games(&strategy, starts).map_err(explain)?;
    let mut exact = Vec::new();
    if !player.is_agent() {
        exact = odds_by_start(&Matchup::new(&strategy, &Random, starts)).map_err(explain)?;
    }
    let losses_to = |opponent: &dyn Strategy<G>| {
        losses_by_start(&Matchup::new(&strategy, opponent, starts), run).map_err(explain)
    };
    let (to_dumb, to_smart) = (losses_to(&Random)?, losses_to(&smart)?);

    let mut verdicts = Vec::new();
    for (index, losing_game) in losing_games.into_iter().enumerate() {
        let start = starts.positions()[index];
        verdicts.push(StartVerdict {
            start,
            claimed_can_lose: losing.contains(&start),
            losing_game,
            losses_to_dumb: to_dumb[index],
            losses_to_smart: to_smart[index],
            loss_to_dumb: exact.get(index).map(|odds| odds.chance(Outcome::SecondWins).clone()),
        });
    }
    Ok(Verification {
        label: player.label.clone(),
        sampling: player.sampling_if_agent(sampling),
        seed: run.seed,
        games: run.games,
        verdicts,
    })
}

/// For each start, a shortest game that the strategy loses moving first, if there is any.
fn losing_games<G: Game>(
    strategy: &dyn Strategy<G>,
    starts: &Starts<G>,
) -> Result<Vec<Option<Record<G>>>, Error> {
    let graph = Graph::for_exact_work(&against_anyone(strategy, Seat::First, starts))?;
    let search = Search::for_loss(&graph, Seat::First);
    let starts = starts.positions().iter().zip(&graph.roots);
    Ok(starts.map(|(&start, &root)| search.shortest([(start, root)])).collect())
}

/// How many games the first mover loses from each start.
fn losses_by_start<G: Game>(matchup: &Matchup<G>, run: Run) -> Result<Vec<u64>, Error> {
    let mut losses = Vec::new();
    for tally in simulate_by_start(matchup, &run)? {
        losses.push(tally?.count(Outcome::SecondWins));
    }
    Ok(losses)
}

impl<G: Game> StartVerdict<G> {
    pub fn can_lose(&self) -> bool {
        self.losing_game.is_some()
    }

    pub fn agrees(&self) -> bool {
        self.can_lose() == self.claimed_can_lose
    }
}

impl<G: Game> Verification<G> {
    pub fn holds(&self) -> bool {
        self.verdicts.iter().all(StartVerdict::agrees)
    }

    /// The starts whose verdicts pass the test.
    pub fn starts_where(&self, test: impl Fn(&StartVerdict<G>) -> bool) -> Vec<G::Position> {
        self.verdicts.iter().filter(|verdict| test(verdict)).map(|verdict| verdict.start).collect()
    }

    /// The verdicts on the starts from which it can lose, or is claimed to.
    pub fn notable(&self) -> Vec<&StartVerdict<G>> {
        let is_notable =
            |verdict: &&StartVerdict<G>| verdict.can_lose() || verdict.claimed_can_lose;
        self.verdicts.iter().filter(is_notable).collect()
    }

    pub fn lacks_fractions(&self) -> bool {
        let mut chances = self.verdicts.iter().filter_map(|verdict| verdict.loss_to_dumb.as_ref());
        chances.any(|chance| lacks_fraction(chance, self.sampling))
    }
}
