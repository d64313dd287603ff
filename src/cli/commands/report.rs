//! `nimtris report`

use std::io::Write;
use std::path::PathBuf;

use crate::cli::args::{GamesArg, HeapsArg, OwnArgs, Pace, SamplesArg, SeedArgs};
use crate::cli::destination::{DialectArg, print};
use crate::cli::exit::{Failure, Status};
use crate::cli::progress::{PROGRESS, watched_run};
use crate::games::{Heaps, Nim, Tris};
use crate::output::Dialect;
use crate::players::{IllegalMoves, Roster, Spec};
use crate::report::{FILES, Plan, Report};
use crate::system::{Folder, OutputFile};
use crate::text::safe;

const EXAMPLES: &str = "\
Examples:
  nimtris report
  nimtris report --out class --tris table:ada.csv --nim 'bot:python3 bob.py'";

/// Run the whole study, and write its CSV files, charts and page
///
/// Plays every ordered pair of strategies in both games, audits them, and tests three claims. The
/// exit status is 1 if the Nim claim is refuted.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Add a Nim strategy of your own: table:FILE or bot:COMMAND
    #[arg(long, value_name = "STRATEGY")]
    nim: Vec<String>,
    /// Add a Tris strategy of your own
    #[arg(long, value_name = "STRATEGY")]
    tris: Vec<String>,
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
    pub(in crate::cli) fn run(&self) -> Result<Status, Failure> {
        let heaps = self.heaps.for_exact_work()?;
        let (nim, tris) = (entrants::<Nim>(&self.nim)?, entrants::<Tris>(&self.tris)?);
        let _folder = Folder::create(&self.out)?;
        let create = |(name, _): &(&str, _)| OutputFile::create(&self.out.join(name));
        let mut files: Vec<_> = FILES.iter().map(create).collect::<Result<_, _>>()?;
        self.seed.start_threads()?;

        let run = |games| watched_run(games, self.seed.seed);
        let plan = Plan {
            nim: &self.own.load(&nim)?,
            tris: &self.own.load(&tris)?,
            command: self.command(&heaps, &nim, &tris),
            heaps,
            per_matchup: run(self.games.per_matchup(Pace::Fast)),
            with_bot: run(self.games.per_matchup(Pace::Slow)),
            per_heap: run(self.games.per_heap(Pace::Fast)),
            sampling: self.samples.with_seed(self.seed.seed),
            dialect: self.dialect.get(),
        };
        let report = Report::make(plan, &*PROGRESS)?;

        for (file, (_, contents)) in files.iter_mut().zip(FILES) {
            contents(&report).and_then(|it| file.write_all(&it)).map_err(|it| file.error(it))?;
        }
        OutputFile::commit_all(&files)?;
        print(&report.summary(&safe(&self.out.join("index.html").display().to_string())))?;
        Ok(Status::yes_if(report.claim.holds()))
    }

    /// The command that repeats this report, with nothing of this machine in it.
    fn command(&self, heaps: &Heaps, nim: &[Spec<Nim>], tris: &[Spec<Tris>]) -> String {
        let mut options = vec![("--seed", self.seed.seed.to_string())];
        options.extend(self.games.games.map(|games| ("--games", games.to_string())));
        options.extend((*heaps != Heaps::default()).then(|| ("--heaps", heaps.to_string())));
        let own_nim = nim[Nim::listed().len()..].iter().map(|it| ("--nim", it.recipe()));
        let own_tris = tris[Tris::listed().len()..].iter().map(|it| ("--tris", it.recipe()));
        let own: Vec<_> = own_nim.chain(own_tris).collect();
        let samples = self.samples.with_seed(0).samples.to_string();
        let samples = (!own.is_empty()).then_some(("--samples", samples));
        options.extend(own.into_iter().chain(samples));
        if self.own.loading(IllegalMoves::Refuse).random_if_missing {
            options.push(("--missing", "random".to_owned()));
        }
        if self.dialect.get() == Dialect::Semicolon {
            options.push(("--csv-dialect", "semicolon".to_owned()));
        }
        let word = |(name, value): (&str, String)| {
            format!(
                " {name}{}{}",
                if value.starts_with('-') { "=" } else { " " },
                shell_words::quote(&value)
            )
        };
        format!("nimtris report{}", options.into_iter().map(word).collect::<String>())
    }
}

/// The built-in strategies, then the user's.
fn entrants<G: Roster>(own: &[String]) -> Result<Vec<Spec<G>>, Failure> {
    Ok(Spec::parse_all(&[&G::listed(), own].concat(), &*PROGRESS)?)
}
