//! Each file of a report, by name.

use std::io;

use super::blunders::Blunders;
use super::chapter::Chapter;
use super::claims::TestedClaim;
use super::lengths::MeanLength;
use super::study::{MoveTimes, Report};
use super::{charts, page};
use crate::study::WinRates;
use crate::text::Language;
use crate::view::charts::strength_against_time;
use crate::view::explorer::{ExploredPlayer, explorer_page};
use crate::view::fields::{self, Per};
use crate::view::{Columns, csv_text};

pub(crate) struct ReportFile {
    pub name: &'static str,
    pub contents: fn(&Report) -> io::Result<String>,
}

const fn file(name: &'static str, contents: fn(&Report) -> io::Result<String>) -> ReportFile {
    ReportFile { name, contents }
}

impl ReportFile {
    pub const PAGE: &str = "index.html";

    /// The page, and then the files that it links to.
    const USUAL: [Self; 28] = [
        file(Self::PAGE, |report| page::render(report, &Self::linked_names(report))),
        file("nim_explorer.html", |report| Ok(explorer(&report.nim))),
        file("tris_explorer.html", |report| Ok(explorer(&report.tris))),
        file("claims.csv", |report| csv(report, &TestedClaim::columns(), &report.claims())),
        file("nim_claim.csv", |report| {
            let columns = fields::start_verdicts(report.nim.kit, &report.claim);
            csv(report, &columns, &report.claim.verdicts)
        }),
        file("nim_by_heap.csv", |report| {
            csv(report, &fields::win_rates(Per::Start), &report.by_heap)
        }),
        file("nim_win_rates.csv", |report| pairs_csv(report, &report.nim.tournament.matchups)),
        file("tris_win_rates.csv", |report| pairs_csv(report, &report.tris.tournament.matchups)),
        file("audit.csv", audit_csv),
        file("nim_standings.csv", |report| standings_csv(report, &report.nim)),
        file("tris_standings.csv", |report| standings_csv(report, &report.tris)),
        file("tris_mending.csv", |report| {
            csv(report, &fields::findings(report.tris.kit), report.mending.findings())
        }),
        file("nim_blunders.csv", |report| blunders_csv(report, &report.nim.blunders)),
        file("tris_blunders.csv", |report| blunders_csv(report, &report.tris.blunders)),
        file("tris_openings.csv", |report| {
            let rows = report.openings.iter().flat_map(|openings| &openings.by_cell);
            csv(report, &fields::odds(Per::Matchup), rows)
        }),
        file("nim_lengths.csv", |report| csv(report, &MeanLength::columns(), &report.nim.lengths)),
        file("tris_lengths.csv", |report| {
            csv(report, &MeanLength::columns(), &report.tris.lengths)
        }),
        file("nim_loss_to_dumb.svg", |report| charts::loss_by_heap(report, "dumb")),
        file("nim_loss_to_smart.svg", |report| charts::loss_by_heap(report, "smart")),
        file("nim_win_rates.svg", |report| charts::scores_of_pairs(&report.nim)),
        file("tris_win_rates.svg", |report| charts::scores_of_pairs(&report.tris)),
        file("tris_mending_by_rules.svg", |report| charts::mending_by_rules(&report.mending)),
        file("tris_mending_by_depth.svg", |report| charts::mending_by_depth(&report.mending)),
        file("nim_blunders.svg", |report| charts::wins_by_noise(&report.nim.blunders)),
        file("tris_blunders.svg", |report| charts::wins_by_noise(&report.tris.blunders)),
        file("tris_openings.svg", |report| charts::wins_by_first_cell(&report.openings)),
        file("nim_lengths.svg", |report| charts::lengths_of_pairs(&report.nim)),
        file("tris_lengths.svg", |report| charts::lengths_of_pairs(&report.tris)),
    ];

    /// The files that `--bench` adds.
    const TIMED: [Self; 3] = [
        file("move_times.csv", move_times_csv),
        file("nim_move_times.svg", |report| {
            Ok(strength_against_time(report.nim.kit.about(), &move_times(report)?.nim)?.to_string())
        }),
        file("tris_move_times.svg", |report| {
            Ok(strength_against_time(report.tris.kit.about(), &move_times(report)?.tris)?
                .to_string())
        }),
    ];

    pub fn all(with_move_times: bool) -> Vec<Self> {
        let mut files = Vec::from(Self::USUAL);
        if with_move_times {
            files.extend(Self::TIMED);
        }
        files
    }

    fn linked_names(report: &Report) -> Vec<&'static str> {
        let files = Self::all(report.move_times.is_some());
        files.iter().map(|file| file.name).filter(|&name| name != Self::PAGE).collect()
    }
}

fn csv<'a, Row: 'a>(
    report: &Report,
    columns: &Columns<Row>,
    rows: impl IntoIterator<Item = &'a Row>,
) -> io::Result<String> {
    columns.csv(rows, report.dialect)
}

fn explorer(chapter: &Chapter) -> String {
    explorer_page(
        chapter.kit,
        &ExploredPlayer::all_of(chapter.kit, &chapter.findings),
        Language::English,
    )
}

fn pairs_csv(report: &Report, matchups: &[WinRates]) -> io::Result<String> {
    csv(report, &fields::win_rates(Per::Matchup), matchups)
}

fn standings_csv(report: &Report, chapter: &Chapter) -> io::Result<String> {
    let columns = fields::standings(&chapter.tournament.setting, report.claim.seed);
    csv(report, &columns, &chapter.standings)
}

/// A tournament's fields, and then the noise.
fn blunders_csv(report: &Report, blunders: &Blunders) -> io::Result<String> {
    let columns_with_noise = |noise: f64| {
        let mut columns = fields::win_rates(Per::Matchup);
        columns.add_constant("noise", noise);
        columns
    };
    let mut rows =
        blunders.levels().map(|level| columns_with_noise(level.noise()).fields(&level.rates));
    csv_text(report.dialect, columns_with_noise(0.0).header(), &mut rows)
}

fn move_times<'a>(report: &'a Report) -> io::Result<&'a MoveTimes> {
    report.move_times.as_ref().ok_or_else(|| io::Error::other("no moves were timed"))
}

fn move_times_csv(report: &Report) -> io::Result<String> {
    let times = move_times(report)?;
    let nim = fields::bench_rows(report.nim.kit, report.claim.seed);
    let tris = fields::bench_rows(report.tris.kit, report.claim.seed);
    let nim_rows = times.nim.iter().map(|row| nim.fields(row));
    let tris_rows = times.tris.iter().map(|row| tris.fields(row));
    csv_text(report.dialect, nim.header(), &mut nim_rows.chain(tris_rows))
}

/// Both games' rows under one header.
fn audit_csv(report: &Report) -> io::Result<String> {
    let (nim, tris) = (fields::findings(report.nim.kit), fields::findings(report.tris.kit));
    let nim_rows = report.nim.findings.iter().map(|finding| nim.fields(finding));
    let tris_rows = report.tris.findings.iter().map(|finding| tris.fields(finding));
    csv_text(report.dialect, nim.header(), &mut nim_rows.chain(tris_rows))
}
