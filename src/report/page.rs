//! What the page shows, ready for its template, which escapes every text.

use std::io;

use askama::Template;

use super::{CLASSIC, Chapter, FILES, RANDOM, Report, charts};
use crate::game::{Game, Outcome, Turn};
use crate::games::{Board, Cell, Heap, Nim, Tris};
use crate::output::figures::{percent, percent_if_known, range, rarity};
use crate::output::view::audit::{lesson, overview};
use crate::output::view::{claim, game_title};
use crate::players::Roster;
use crate::study::{Finding, HeapVerdict, WinRates};
use crate::text::grouped;

#[derive(Template)]
#[template(path = "page.html", config = "src/report/askama.toml")]
struct Page<'a> {
    report: &'a Report,
    heaps: Vec<&'a HeapVerdict>,
    unseen_losses: Option<String>,
    loss_charts: [String; 2],
    games: [GameSection; 2],
    files: [&'static str; FILES.len()],
}

struct GameSection {
    name: &'static str,
    title: String,
    has_draws: bool,
    /// Each built-in strategy's name and rule.
    rules: Vec<(&'static str, &'static str)>,
    charts: Vec<String>,
    matchups: Vec<Matchup>,
    audits: Vec<AuditRow>,
}

struct Matchup {
    labels: [String; 2],
    games: String,
    /// For each outcome that the game has: the rate, its interval and its exact value.
    outcomes: Vec<[String; 3]>,
}

struct AuditRow {
    label: String,
    seat: String,
    verdict: String,
    is_clean: bool,
    is_classic: bool,
    method: String,
    mistakes: String,
    worst_case: String,
    overview: String,
    lesson: String,
    losing_game: Vec<Step>,
}

/// One move of a losing game.
struct Step {
    caption: String,
    /// Tris only: each cell's mark and its class.
    cells: Vec<(char, &'static str)>,
    /// The position after the move.
    after: String,
    is_mistake: bool,
}

/// How a game's moves are drawn on the page.
trait Illustrated: Roster {
    fn caption(turn: &Turn<Self>) -> String;
    fn cells(after: Self::Position, turn: &Turn<Self>) -> Vec<(char, &'static str)>;
}

impl Illustrated for Nim {
    fn caption(turn: &Turn<Self>) -> String {
        format!("{} − {}", turn.position, turn.chosen)
    }

    fn cells(_: Heap, _: &Turn<Self>) -> Vec<(char, &'static str)> {
        Vec::new()
    }
}

impl Illustrated for Tris {
    fn caption(turn: &Turn<Self>) -> String {
        format!("{} in {}", turn.position.to_move(), turn.chosen)
    }

    fn cells(after: Board, turn: &Turn<Self>) -> Vec<(char, &'static str)> {
        let class = |cell: Cell| match after.mark(cell) {
            None => "free",
            Some(_) if after.wins_through(cell) => "line",
            Some(_) if turn.chosen == cell.into() => "new",
            Some(_) => "old",
        };
        Cell::ALL.map(|cell| (after.symbol(cell), class(cell))).to_vec()
    }
}

pub(super) fn render(report: &Report) -> io::Result<String> {
    let page = Page {
        report,
        heaps: report.claim.notable_heaps(),
        unseen_losses: claim::unseen_losses(&report.claim),
        loss_charts: [
            charts::loss_by_heap(report, RANDOM)?,
            charts::loss_by_heap(report, CLASSIC)?,
        ],
        games: [section(&report.nim)?, section(&report.tris)?],
        files: FILES.map(|(name, _)| name),
    };
    Ok(page.render().map_err(io::Error::other)? + "\n")
}

impl Page<'_> {
    fn count(&self, number: &u64) -> String {
        grouped(*number)
    }

    fn all_games(&self) -> String {
        grouped(self.report.games_played())
    }

    fn chance_to_lose(&self, row: &HeapVerdict) -> String {
        row.loss_to_dumb.as_ref().map(|chance| rarity(chance.rate())).unwrap_or_default()
    }
}

fn section<G: Illustrated>(chapter: &Chapter<G>) -> io::Result<GameSection> {
    let played = &chapter.tournament;
    let charts = (0..played.labels.len()).map(|player| charts::win_rates_of(chapter, player));
    Ok(GameSection {
        name: G::TITLE,
        title: game_title::<G>(played.matchup(0, 0).pairing.heaps.as_ref()),
        has_draws: G::HAS_DRAWS,
        rules: G::BUILT_INS.iter().filter(|it| it.listed).map(|it| (it.name, it.rule)).collect(),
        charts: charts.collect::<Result<_, _>>()?,
        matchups: played.matchups.iter().map(matchup::<G>).collect(),
        audits: chapter.findings.iter().filter_map(audit_row).collect(),
    })
}

fn matchup<G: Roster>(row: &WinRates) -> Matchup {
    let figures = |it: Outcome| {
        [
            percent(row.tally.rate(it)),
            range(row.tally.interval(it)),
            percent_if_known(row.exact(it)),
        ]
    };
    Matchup {
        labels: row.pairing.labels.clone(),
        games: grouped(row.tally.games()),
        outcomes: G::outcomes().map(figures).collect(),
    }
}

fn audit_row<G: Illustrated>(finding: &Finding<G>) -> Option<AuditRow> {
    let audit = finding.audit.as_ref().ok()?;
    let step = |turn: Turn<G>| {
        let after = <G as Game>::play(turn.position, turn.chosen).unwrap_or(turn.position);
        Step {
            caption: G::caption(&turn),
            cells: G::cells(after, &turn),
            after: after.to_string(),
            is_mistake: audit.mistake_ply == Some(turn.ply),
        }
    };
    Some(AuditRow {
        label: finding.label.clone(),
        seat: finding.seat.to_string(),
        verdict: finding.verdict(),
        is_clean: finding.is_clean(),
        is_classic: finding.label == G::CLASSIC.name,
        method: finding
            .sampling
            .map(|it| format!("sample of {} per position", it.samples))
            .unwrap_or_default(),
        mistakes: grouped(audit.positions_with_bad_move()),
        worst_case: percent(audit.worst_case_loss.rate()),
        overview: overview(audit),
        lesson: lesson(audit).unwrap_or_default(),
        losing_game: audit.losing_game.iter().flat_map(|game| game.turns()).map(step).collect(),
    })
}
