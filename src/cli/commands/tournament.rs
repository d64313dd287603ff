//! `nimtris tournament`

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::cli::args::{
    Format, GameArgs, GamesArg, OutputArgs, OwnArgs, Pace, SamplesArg, SeedArgs,
};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::{PROGRESS, watched_run};
use crate::core::game::Game;
use crate::core::monitor::{Monitor, Work};
use crate::kits::{Job, Kit};
use crate::players::{IllegalMoves, Loading, Player};
use crate::study::{Tournament, standings, usual_entrants};
use crate::view::fields::{
    Per, {self},
};
use crate::view::text::tournament as view;

const EXAMPLES: &str = "\
Examples:
  nimtris tournament tris
  nimtris tournament nim smart dumb ada.csv bob.py --standings
  nimtris tournament tris 'bot:./ada' 'bot:./bob' 'bot:./eva' --sampled";

const GAMES: &str = "Games per matchup: 1000, 500k, 2.5M, 1e9 [default: 10M; with a bot \
                     10k, unless --sampled]";

/// From this many agents on, live play is slow enough for a note about `--sampled`.
const MANY_AGENTS: usize = 4;

/// Play every ordered pair of some strategies, and rank them
///
/// Each matchup has a seed of its own, shown in its row, with which simulate can repeat it. A bot
/// or script that fails drops out, the others play on, and the exit status is 3.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("games", |games| games.help(GAMES)))]
pub(crate) struct Args {
    #[command(flatten)]
    pub game: GameArgs,
    /// Built-in strategies, FILE.py, FILE.csv or bot:COMMAND [default: all built-in ones]
    #[arg(value_name = "STRATEGY")]
    strategies: Vec<String>,
    #[command(flatten)]
    games: GamesArg,
    /// Give a row for each strategy, and not for each matchup
    #[arg(long)]
    standings: bool,
    /// Ask each bot once into a table, --samples times in each position, and let the tables play:
    /// much faster with many bots, but a rare move may be missed
    #[arg(long)]
    sampled: bool,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    own: OwnArgs,
    #[command(flatten)]
    samples: SamplesArg,
}

impl Job for &Args {
    type Output = Result<Status, Failure>;

    fn run<G: Game>(self, kit: &dyn Kit<G>) -> Self::Output {
        // Finding out which built-in strategies can play may solve the game.
        self.seed.start_threads()?;
        let game = kit.about();
        let names = if self.strategies.is_empty() {
            &usual_entrants(kit, &*PROGRESS)
        } else {
            &self.strategies
        };
        let specs = self.output.players(game, names)?;
        let writer = self.output.open(Format::Table)?;
        let loading = Loading { monitor: &SAMPLING_BAR, ..self.own.loading(IllegalMoves::Refuse) };
        let mut players = Vec::new();
        for spec in &specs {
            players.push(Player::load_entrant(kit, spec, loading)?);
        }
        if players.len() == 1 {
            PROGRESS.note("a strategy alone plays only itself, and gets no score; name a rival");
        }

        let is_sampled = |player: &Player<G>| self.sampled && player.is_agent();
        let is_slow = players.iter().any(|player| player.is_slow() && !is_sampled(player));
        let (games, seed) = (self.games.per_matchup(Pace::slow_if(is_slow)), self.seed.seed);
        let played = self.play(kit, &players, games)?;
        for failure in &played.failures {
            PROGRESS.error(&failure.to_string());
        }
        if played.labels.is_empty() {
            return Ok(Status::BotFailed);
        }

        let standings = standings(&played);
        let heading = view::heading(&played, games, seed);
        let ranking = view::standings(&standings) + &view::dropped_out(&played);
        if self.standings {
            let columns = fields::standings(&played.setting, seed);
            writer.write(&columns, &standings, || format!("{heading}\n{ranking}"))?;
        } else {
            let view = || format!("{heading}\n{}\n{ranking}", view::cross_table(&played));
            writer.write(&fields::win_rates(Per::Matchup), &played.matchups, view)?;
        }
        Ok(if played.failures.is_empty() { Status::Done } else { Status::BotFailed })
    }
}

impl Args {
    fn play<G: Game>(
        &self,
        kit: &dyn Kit<G>,
        players: &[Player<G>],
        games: u64,
    ) -> Result<Tournament, Failure> {
        let players: Vec<&Player<G>> = players.iter().collect();
        let agents = players.iter().filter(|player| player.is_agent()).count();
        let run = watched_run(games, self.seed.seed);
        if !self.sampled || agents == 0 {
            if agents >= MANY_AGENTS && kit.check_small().is_ok() {
                PROGRESS.note(&format!(
                    "{agents} players are asked for every move of every game, which is slow; \
                     --sampled asks each once into a table, and then plays at full speed"
                ));
            }
            return Ok(Tournament::play(kit, &players, |_| run, &*PROGRESS)?);
        }

        if let Err(reason) = kit.check_small() {
            return Err(Failure::Usage(format!(
                "this game is too large for --sampled, so leave that out to play live: {reason}"
            )));
        }
        let sampling = self.samples.with_seed(self.seed.seed);
        let most_answers = kit.table_positions().len() as u64 * self.samples.samples;
        let show_bar = |asked| SAMPLING_BAR.next_agent(asked as u64, agents as u64, most_answers);
        Ok(Tournament::play_sampled(kit, &players, run, sampling, show_bar, &*PROGRESS)?)
    }
}

static SAMPLING_BAR: SamplingBar = SamplingBar { answers: AtomicU64::new(0) };

/// Makes the progress bar tell the time left for all the agents, and not for one round of one.
struct SamplingBar {
    /// From all the agents so far.
    answers: AtomicU64,
}

impl SamplingBar {
    /// Expects as many answers from each agent that is left as the earlier ones gave on average,
    /// and at first the most that one can give.
    fn next_agent(&self, asked: u64, agents: u64, most_answers: u64) {
        let so_far = self.answers.load(Relaxed);
        let each = if asked == 0 || so_far == 0 { most_answers } else { so_far / asked };
        let title = format!("Sampling {} of {agents}", asked + 1);
        PROGRESS.begin(&title, Work::Answers(each * (agents - asked)));
    }
}

impl Monitor for SamplingBar {
    fn begin(&self, _round: &str, _: Work) {}

    fn advance(&self, amount: u64) {
        self.answers.fetch_add(amount, Relaxed);
        PROGRESS.advance(amount);
    }

    fn note(&self, text: &str) {
        PROGRESS.note(text);
    }
}
