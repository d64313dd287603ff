//! A tournament: who plays, how many games, and whether agents play live or as tables.

mod matchups;
mod standings;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

pub(crate) use matchups::{Tournament, round_robin, seeded_experiment};
pub(crate) use standings::{Standing, standings};

use super::Rows;
use super::request::{GAMES_TO_PLAY, PLAYER_FLAGS, Question, Setup, Study};
use super::status::Failure;
use super::varied::VARY;
use crate::core::monitor::{Monitor, Work, games_progress};
use crate::core::simulate::Run;
use crate::kits::About;
use crate::players::{Player, PlayerError, Purpose, SAMPLES, SCRIPT_FLAGS, TABLE_FLAGS};
use crate::text::{Flag, list};

const STANDINGS: Flag =
    Flag::switch("standings", "Give a row for each strategy, and not for each matchup");
const SAMPLED: Flag = Flag::switch(
    "sampled",
    "Ask each bot once into a table, --samples times in each position, and let the tables play: \
     much faster with many bots, but a rare move may be missed",
)
.rare();
const GAMES_PER_MATCHUP: Flag = GAMES_TO_PLAY.with_help(
    "Games per matchup: 1000, 500k, 2.5M, 1e9 [default: 10M; with a bot 10k, unless --sampled]",
);

/// From this many agents on, live play is slow enough for a note about `--sampled`.
const MANY_AGENTS: usize = 4;

pub(crate) const TOURNAMENT: Study = Study {
    name: "tournament",
    flags: &[
        &[GAMES_PER_MATCHUP, STANDINGS, SAMPLED, VARY],
        PLAYER_FLAGS,
        SCRIPT_FLAGS,
        TABLE_FLAGS,
        &[SAMPLES],
    ],
    usual_players: About::listed_names,
    read,
};

struct RoundRobin {
    gives_standings: bool,
    is_sampled: bool,
}

fn read(setup: &Setup, _: &dyn Monitor) -> Result<Box<dyn Question>, String> {
    let flags = &setup.flags;
    Ok(Box::new(RoundRobin {
        gives_standings: flags.has(STANDINGS),
        is_sampled: flags.has(SAMPLED),
    }))
}

impl Question for RoundRobin {
    fn no_rows(&self, setup: &Setup) -> Option<Rows<'static>> {
        let played = Tournament::without_players(setup.kit());
        Some(if self.gives_standings { Rows::Standings(played) } else { Rows::Matchups(played) })
    }

    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let bar = SamplingBar {
            monitor,
            answers: AtomicU64::new(0),
            is_sampling: AtomicBool::new(false),
        };
        let players = entrants(setup, &bar)?;
        if players.len() == 1 {
            monitor.note("a strategy alone plays only itself, and gets no score; name a rival");
        }

        let mut played = self.play(setup, &Vec::from_iter(&players), &bar)?;
        // If nobody is left, the last failure is that of the whole tournament.
        let fatal = if played.labels.is_empty() { played.failures.pop() } else { None };
        for failure in &played.failures {
            monitor.player_failed(&failure.to_string());
        }
        match fatal {
            Some(failure) => Err(failure.into()),
            None if self.gives_standings => Ok(Rows::Standings(played)),
            None => Ok(Rows::Matchups(played)),
        }
    }
}

/// Where nobody was named, those that would have to solve a game that is too large stay out.
fn entrants<'a>(
    setup: &'a Setup,
    monitor: &'a dyn Monitor,
) -> Result<Vec<Player<'a>>, PlayerError> {
    let (mut players, mut left_out) = (Vec::new(), Vec::new());
    for spec in &setup.players {
        match Player::load_entrant(
            setup.kit(),
            spec,
            setup.options.loading(Purpose::Games, monitor),
        ) {
            Ok(player) => players.push(player),
            Err(_) if !setup.are_named => left_out.push(&spec.label),
            Err(error) => return Err(error),
        }
    }
    if !left_out.is_empty() {
        let left_out = list(left_out, "and");
        monitor.note(&format!("this game is too large to solve, so {left_out} will not play"));
    }
    Ok(players)
}

impl RoundRobin {
    fn play(
        &self,
        setup: &Setup,
        players: &[&Player],
        bar: &SamplingBar,
    ) -> Result<Tournament, Failure> {
        let (kit, monitor) = (setup.kit(), bar.monitor);
        let agents = players.iter().filter(|player| player.is_agent()).count();
        let plays_slowly =
            |player: &&Player| player.is_slow() && !(self.is_sampled && player.is_agent());
        let games = setup.games_per_matchup(players.iter().any(plays_slowly));
        let progress = games_progress(monitor);
        let run = Run::new(games).seed(setup.seed()).progress(&progress);

        if !self.is_sampled || agents == 0 {
            if agents >= MANY_AGENTS && kit.check_small().is_ok() {
                monitor.note(&format!(
                    "{agents} players are asked for every move of every game, which is slow; \
                     --sampled asks each once into a table, and then plays at full speed"
                ));
            }
            return Ok(Tournament::play(kit, players, |_| run, monitor)?);
        }

        kit.check_small().map_err(|reason| {
            format!(
                "this game is too large for --sampled, so leave that out to play live: {reason}"
            )
        })?;
        let sampling = setup.options.sampling;
        let most_answers = kit.table_positions().len() as u64 * u64::from(sampling.samples);
        let show_bar = |asked| bar.next_agent(asked as u64, agents as u64, most_answers);
        Ok(Tournament::play_sampled(kit, players, run, sampling, show_bar, monitor)?)
    }
}

/// Makes the progress bar tell the time left for all the agents, and not for one round of one.
struct SamplingBar<'a> {
    monitor: &'a dyn Monitor,
    is_sampling: AtomicBool,
    /// From all the agents so far.
    answers: AtomicU64,
}

impl SamplingBar<'_> {
    /// Expects as many answers from each agent that is left as the earlier ones gave on average,
    /// and at first the most that one can give.
    fn next_agent(&self, asked: u64, agents: u64, most_answers: u64) {
        self.is_sampling.store(true, Relaxed);
        let so_far = self.answers.load(Relaxed);
        let each = if asked == 0 || so_far == 0 { most_answers } else { so_far / asked };
        let title = format!("Sampling {} of {agents}", asked + 1);
        self.monitor.begin(&title, Work::Answers(each * (agents - asked)));
    }
}

impl Monitor for SamplingBar<'_> {
    fn begin(&self, title: &str, work: Work) {
        if !self.is_sampling.load(Relaxed) {
            self.monitor.begin(title, work);
        }
    }

    fn advance(&self, amount: u64) {
        if self.is_sampling.load(Relaxed) {
            self.answers.fetch_add(amount, Relaxed);
        }
        self.monitor.advance(amount);
    }

    fn note(&self, text: &str) {
        self.monitor.note(text);
    }

    fn is_cancelled(&self) -> bool {
        self.monitor.is_cancelled()
    }
}
