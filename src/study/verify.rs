//! Tests the claim "moving first, the strategy can lose from these starts and from no other".

use super::Rows;
use super::precision::note_dropped_fractions;
use super::request::{GAMES_TO_PLAY, PLAYER_FLAGS, Question, Setup, Study};
use super::status::Failure;
use crate::core::agent::{Contestant, Match, Sampling};
use crate::core::any_game::{AnyGame, Position};
use crate::core::error::Error;
use crate::core::exact::{Chance, Search, against_anyone, odds_by_start};
use crate::core::game::{Outcome, Record, Seat, Starts};
use crate::core::graph::Graph;
use crate::core::monitor::{Monitor, Work, games_progress};
use crate::core::simulate::Run;
use crate::core::strategy::{Matchup, Random, Strategy};
use crate::kits::Kit;
use crate::kits::nim::read_starts;
use crate::players::{Player, PlayerError, Purpose, SAMPLES, SCRIPT_FLAGS, TABLE_FLAGS};
use crate::text::Flag;

const LOSING: Flag = Flag::new(
    "losing",
    "H",
    "The heaps from which it is claimed to be able to lose, or none [default: 15,31,63, under the \
     classic rules]",
);
const GAMES_AS_EVIDENCE: Flag = GAMES_TO_PLAY.with_help(
    "Games from each heap, against dumb and again against smart: 1000, 500k, 2.5M [default: 1M; \
     for a bot 200]",
);

/// It is about Nim alone.
pub(crate) const VERIFY: Study = Study {
    name: "verify",
    flags: &[&[LOSING, GAMES_AS_EVIDENCE], PLAYER_FLAGS, SCRIPT_FLAGS, TABLE_FLAGS, &[SAMPLES]],
    usual_players: |game| vec![game.classic.to_owned()],
    read,
};

struct Claim {
    losing: Vec<Position>,
}

fn read(setup: &Setup, monitor: &dyn Monitor) -> Result<Box<dyn Question>, String> {
    let kit = setup.kit();
    let named = match setup.flags.given(LOSING) {
        Some(text) if text.eq_ignore_ascii_case("none") => Vec::new(),
        Some(text) => read_starts(kit, "--losing", text, monitor)?,
        None if kit.has_classic_rules() => read_starts(kit, "--losing", CLASSIC_LOSING, monitor)?,
        None => {
            return Err(
                "under these rules there is no usual claim, so give --losing; nimtris solve \
                        lists the heaps that are lost against best play"
                    .to_owned(),
            );
        }
    };
    kit.check_small()?;

    let (losing, outside): (Vec<_>, Vec<_>) =
        named.into_iter().partition(|&start| kit.starts().contains(start));
    if !outside.is_empty() {
        let outside = kit.name_starts(&outside).in_words("and");
        monitor.note(&format!("ignoring {outside} of --losing, as no game starts there"));
    }
    Ok(Box::new(Claim { losing }))
}

impl Question for Claim {
    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let (kit, options) = (setup.kit(), &setup.options);
        let player = Player::load(kit, &setup.players[0], options.loading(Purpose::Odds, monitor))?;
        let progress = games_progress(monitor);
        let run = Run::new(setup.games_per_start(player.is_slow()))
            .seed(setup.seed())
            .progress(&progress);
        let found = verify(kit, &player, &self.losing, run, options.sampling, monitor)?;

        let losses = found.verdicts.iter().filter_map(|verdict| verdict.loss_to_dumb.as_ref());
        note_dropped_fractions(losses.map(|loss| (loss, found.sampling)), monitor);
        Ok(Rows::Claim(found))
    }
}

/// The heaps from which the classic exercise says that `smart` can lose.
pub(crate) const CLASSIC_LOSING: &str = "15,31,63";

pub(crate) struct Verification {
    pub label: String,
    pub sampling: Option<Sampling>,
    pub seed: u64,
    /// From each start, against each of the two opponents.
    pub games: u64,
    pub verdicts: Vec<StartVerdict>,
}

pub(crate) struct StartVerdict {
    pub start: Position,
    pub claimed_can_lose: bool,
    /// A shortest loss, from the search over every reply. This alone decides the verdict.
    pub losing_game: Option<Record<AnyGame>>,
    pub losses_to_dumb: u64,
    pub losses_to_smart: u64,
    /// Unknown for an agent.
    pub loss_to_dumb: Option<Chance>,
}

/// `losing` are the starts from which the player is claimed to be able to lose.
pub(crate) fn verify(
    kit: &dyn Kit,
    player: &Player,
    losing: &[Position],
    run: Run,
    sampling: Sampling,
    monitor: &dyn Monitor,
) -> Result<Verification, PlayerError> {
    let starts = kit.starts();
    let strategy = player.sample_from(starts, &[Seat::First], sampling)?;
    let smart = kit.built_in(kit.about().classic).map_err(PlayerError::Input)?;
    let explain = |error| player.explain(error);

    let all_games = run.games.saturating_mul(2 * starts.positions().len() as u64);
    monitor.begin("the claim", Work::Games(all_games));
    let losing_games = losing_games(&strategy, starts).map_err(explain)?;
    let mut exact = Vec::new();
    if !player.is_agent() {
        exact = odds_by_start(&Matchup::new(&strategy, &Random, starts)).map_err(explain)?;
    }
    let losses_to = |opponent: &dyn Strategy<AnyGame>| {
        let (first, second) = (Contestant::Strategy(&strategy), Contestant::Strategy(opponent));
        losses_by_start(AnyGame::match_of(first, second, starts), run).map_err(explain)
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
fn losing_games(
    strategy: &dyn Strategy<AnyGame>,
    starts: &Starts<AnyGame>,
) -> Result<Vec<Option<Record<AnyGame>>>, Error> {
    let graph = Graph::for_exact_work(&against_anyone(strategy, Seat::First, starts))?;
    let search = Search::for_loss(&graph, Seat::First);
    let starts = starts.positions().iter().zip(&graph.roots);
    Ok(starts.map(|(&start, &root)| search.shortest([(start, root)])).collect())
}

/// How many games the first mover loses from each start.
fn losses_by_start<'a>(pairing: Match<'a, AnyGame>, run: Run<'a>) -> Result<Vec<u64>, Error> {
    let mut losses = Vec::new();
    for tally in pairing.simulate_by_start(&run) {
        losses.push(tally?.count(Outcome::SecondWins));
    }
    Ok(losses)
}

impl StartVerdict {
    pub fn can_lose(&self) -> bool {
        self.losing_game.is_some()
    }

    pub fn agrees(&self) -> bool {
        self.can_lose() == self.claimed_can_lose
    }
}

impl Verification {
    pub fn holds(&self) -> bool {
        self.verdicts.iter().all(StartVerdict::agrees)
    }

    /// The starts whose verdicts pass the test.
    pub fn starts_where(&self, test: impl Fn(&StartVerdict) -> bool) -> Vec<Position> {
        self.verdicts.iter().filter(|verdict| test(verdict)).map(|verdict| verdict.start).collect()
    }

    /// The verdicts on the starts from which it can lose, or is claimed to.
    pub fn notable(&self) -> Vec<&StartVerdict> {
        let is_notable = |verdict: &&StartVerdict| verdict.can_lose() || verdict.claimed_can_lose;
        self.verdicts.iter().filter(is_notable).collect()
    }
}
