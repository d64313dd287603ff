//! `nimtris report`

use std::io::Write;
use std::path::PathBuf;

use super::bench;
use crate::cli::args::{
    DialectArg, GamesArg, HeapsArg, OwnArgs, Pace, SamplesArg, SeedArgs, refuse_to_replace,
};
use crate::cli::destination::print;
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::{PROGRESS, watched_run};
use crate::core::game::Game;
use crate::core::games::Heaps;
use crate::core::monitor::Silent;
use crate::kits::{About, HeapKit, Kit, TrisKit};
use crate::os::{Folder, OutputFile};
use crate::players::{IllegalMoves, Loading, Player, Spec, parse_players};
use crate::report::{MoveTimes, Plan, Report, ReportFile};
use crate::study::{Bench, BenchRow, instructive_names};
use crate::text::safe;
use crate::view::Dialect;

const EXAMPLES: &str = "\
Examples:
  nimtris report
  nimtris report --bench
  nimtris report --out class --tris ada.csv --nim bob.py";

/// Unless `--games` is given. A noisy strategy's games are slower to play than the others'.
const GAMES_PER_NOISE_LEVEL: u64 = 100_000;

/// Run the whole study, and write its CSV files, charts and page
///
/// Tests three claims about the classic strategies. Plays every ordered pair of strategies in both
/// games, and ranks and audits them. Finds what would mend weighted-product, what a blunder costs,
/// the best first cell, and how long games last. The exit status is 1 if the Nim claim is refuted.
/// A bot or script that fails drops out, the rest is written, and the status is 3.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Add a Nim strategy of your own, such as mine.py, mine.csv, bot:COMMAND or minimax:4
    #[arg(long, value_name = "STRATEGY")]
    nim: Vec<String>,
    /// Add a Tris strategy of your own
    #[arg(long, value_name = "STRATEGY")]
    tris: Vec<String>,
    /// Time each strategy too, and add move_times.csv and charts of strength against time, which
    /// differ from run to run
    #[arg(long)]
    bench: bool,
    #[command(flatten)]
    games: GamesArg,
    #[command(flatten)]
    heaps: HeapsArg,
    #[command(flatten)]
    seed: SeedArgs,
    /// The folder to write to. Other files in it are left alone
    #[arg(long, value_name = "DIR", default_value = "reports", help_heading = "Output")]
    out: PathBuf,
    #[command(flatten)]
    dialect: DialectArg,
    #[command(flatten)]
    own: OwnArgs,
    #[command(flatten)]
    samples: SamplesArg,
}

impl Args {
    pub fn run(&self) -> Result<Status, Failure> {
        let nim =
            &HeapKit::from_options(&self.heaps.options(), &*PROGRESS).map_err(Failure::Usage)?;
        let tris = &TrisKit::classic();
        nim.check_small().map_err(Failure::Usage)?;
        let nim_specs = self.players(nim.about(), &self.nim)?;
        let tris_specs = self.players(tris.about(), &self.tris)?;
        let _folder = Folder::create(&self.out)?;
        let mut files = Vec::new();
        for file in ReportFile::all(self.bench) {
            files.push(OutputFile::create(&self.out.join(file.name))?);
        }
        self.seed.start_threads()?;

        let run = |games| watched_run(games, self.seed.seed);
        let nim_players = &self.load(nim, &nim_specs)?;
        let tris_players = &self.load(tris, &tris_specs)?;
        let heaps = nim.name_starts(nim.starts().positions()).field;
        let own = [own_players(nim.about(), &nim_specs), own_players(tris.about(), &tris_specs)];
        let plan = Plan {
            nim,
            nim_players,
            tris,
            tris_players,
            per_matchup: run(self.games.per_matchup(Pace::Fast)),
            with_agent: run(self.games.per_matchup(Pace::Slow)),
            per_heap: run(self.games.per_start(Pace::Fast)),
            per_noise_level: run(self.games.games.unwrap_or(GAMES_PER_NOISE_LEVEL)),
            loading: self.own.loading(IllegalMoves::Refuse),
            sampling: self.samples.with_seed(self.seed.seed),
            dialect: self.dialect.get(),
            command: self.command(&heaps, &own.concat()),
        };
        let mut report = Report::make(plan, &*PROGRESS)?;
        for failure in report.failures() {
            PROGRESS.error(&failure.to_string());
        }
        let mut status = Status::yes_if(report.claim.holds());
        if self.bench {
            let times = MoveTimes {
                nim: self.time_moves(nim, &nim_specs, &report)?,
                tris: self.time_moves(tris, &tris_specs, &report)?,
                sampling: self.samples.with_seed(self.seed.seed),
            };
            status = status.max(bench::status(&times.nim)).max(bench::status(&times.tris));
            report.move_times = Some(times);
        }

        for (output, file) in files.iter_mut().zip(ReportFile::all(self.bench)) {
            let written =
                (file.contents)(&report).and_then(|text| output.write_all(text.as_bytes()));
            written.map_err(|error| output.error(error))?;
        }
        OutputFile::commit_all(&files)?;
        let page = safe(&self.out.join(ReportFile::PAGE).display().to_string());
        print(&report.summary(&format!("Wrote {} files; open {page}\n", files.len())))?;
        if !report.failures().is_empty() {
            return Ok(Status::BotFailed);
        }
        Ok(status)
    }

    fn load<'k, G: Game>(
        &self,
        kit: &'k dyn Kit<G>,
        specs: &[Spec],
    ) -> Result<Vec<Player<'k, G>>, Failure> {
        let mut players = Vec::new();
        for spec in specs {
            players.push(Player::load_entrant(kit, spec, self.own.loading(IllegalMoves::Refuse))?);
        }
        Ok(players)
    }

    /// Times the report's players, but for bots that have failed, and some instructive strategies.
    fn time_moves<G: Game>(
        &self,
        kit: &dyn Kit<G>,
        specs: &[Spec],
        report: &Report,
    ) -> Result<Vec<BenchRow<G>>, Failure> {
        let game = kit.about();
        let loading = Loading { monitor: &Silent, ..self.own.loading(IllegalMoves::Refuse) };
        let Some(bench) = Bench::new(kit, loading, self.samples.with_seed(self.seed.seed))? else {
            return Ok(Vec::new());
        };
        let failed = report.failed_bots(game.name);
        let mut rows = Vec::new();
        for spec in specs {
            if !failed.contains(&spec.label.as_str()) {
                rows.push(bench::time_named(&bench, spec));
            }
        }
        for extra in parse_players(game, &instructive_names(game), &Silent)? {
            if specs.iter().all(|spec| spec.label != extra.label) {
                rows.extend(bench::time_if_it_can_play(&bench, &extra));
            }
        }
        Ok(rows)
    }

    /// The built-in strategies, then the user's, none of which the report may replace.
    fn players(&self, game: &About, own: &[String]) -> Result<Vec<Spec>, Failure> {
        let specs = parse_players(game, &[&game.listed_names(), own].concat(), &*PROGRESS)?;
        for file in ReportFile::all(self.bench) {
            refuse_to_replace(&specs, &self.out.join(file.name))?;
        }
        Ok(specs)
    }

    /// The command that repeats this report, with nothing of this machine in it.
    fn command(&self, heaps: &str, own_players: &str) -> String {
        let mut command = format!("nimtris report --seed {}", self.seed.seed);
        if self.bench {
            command += " --bench";
        }
        if let Some(games) = self.games.games {
            command += &format!(" --games {games}");
        }
        if heaps != Heaps::default().to_string() {
            command += &option("heaps", heaps);
        }
        if !own_players.is_empty() {
            command += &format!("{own_players} --samples {}", self.samples.samples);
        }
        if self.own.is_random_if_missing() {
            command += " --missing random";
        }
        let table_options = self.own.loading(IllegalMoves::Refuse).table.to_string();
        if !table_options.is_empty() {
            command += &format!(" {table_options}");
        }
        if self.dialect.get() == Dialect::Semicolon {
            command += " --csv-dialect semicolon";
        }
        command
    }
}

/// The options that name the user's own players of one game.
fn own_players(game: &About, specs: &[Spec]) -> String {
    let own = specs.iter().skip(game.listed().count());
    own.map(|spec| option(game.name, &spec.without_folders())).collect()
}

/// An option as a shell needs it, with a space in front.
fn option(name: &str, value: &str) -> String {
    let between = if value.starts_with('-') { "=" } else { " " };
    format!(" --{name}{between}{}", shell_words::quote(value))
}
