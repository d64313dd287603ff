//! What the page shows, ready for its template, which escapes every text.

use std::io;

use askama::Template;

use super::chapter::Chapter;
use super::charts;
use super::claims::TestedClaim;
use super::move_times::TimesSection;
use super::pictures::{GamePicture, STYLE};
use super::study::Report;
use crate::game::{Game, Outcome, Seat};
use crate::kits::{About, HeapGame, Kit};
use crate::output::figures::{percent, percent_if_known, percent_or_rough, range, rarity};
use crate::output::view::audit::{has_sampled_loss, lesson, overview};
use crate::output::view::remarks::WORST_CASE_ERRS_HIGH;
use crate::output::view::titles::game_and_starts;
use crate::study::{Finding, StartVerdict, WinRates};
use crate::text::grouped;

#[derive(Template)]
#[template(path = "page.html", config = "src/report/askama.toml")]
struct Page<'a> {
    report: &'a Report<'a>,
    claims: [TestedClaim; 3],
    heaps: Vec<&'a StartVerdict<HeapGame>>,
    unseen_losses: Option<String>,
    loss_charts: [String; 2],
    games: [GameSection; 2],
    /// Empty without `--bench`.
    move_times: Vec<TimesSection>,
    files: &'a [&'a str],
}

struct GameSection {
    about: &'static About,
    title: String,
    charts: Vec<String>,
    matchups: Vec<MatchupRow>,
    audits: Vec<AuditRow>,
    caveat: Option<&'static str>,
}

struct MatchupRow {
    first: String,
    second: String,
    games: String,
    /// One for each outcome that the game has.
    estimates: Vec<Estimate>,
}

struct Estimate {
    rate: String,
    interval: String,
    exact: String,
}

/// A player that failed has only its label, seat and verdict.
#[derive(Default)]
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
    losing_game: Option<GamePicture>,
}

/// `files` are the report's other files, which the page links to.
pub(super) fn render(report: &Report, files: &[&str]) -> io::Result<String> {
    let mut move_times = Vec::new();
    if let Some(times) = &report.move_times {
        move_times.push(TimesSection::new(report.nim.kit.about(), &times.nim)?);
        move_times.push(TimesSection::new(report.tris.kit.about(), &times.tris)?);
    }
    let page = Page {
        report,
        claims: report.claims(),
        heaps: report.claim.notable(),
        unseen_losses: report.claim_view().unseen_losses(),
        loss_charts: [
            charts::loss_by_heap(report, "dumb")?,
            charts::loss_by_heap(report, "smart")?,
        ],
        games: [section(&report.nim)?, section(&report.tris)?],
        move_times,
        files,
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

    fn chance_to_lose(&self, row: &StartVerdict<HeapGame>) -> String {
        row.loss_to_dumb.as_ref().map(|chance| rarity(chance.rate())).unwrap_or_default()
    }
}

fn section<G: Game>(chapter: &Chapter<G>) -> io::Result<GameSection> {
    let Chapter { kit, tournament, findings } = chapter;
    let mut charts = Vec::new();
    for player in 0..tournament.labels.len() {
        charts.push(charts::win_rates_of(tournament, player)?);
    }
    Ok(GameSection {
        about: kit.about(),
        title: game_and_starts(&tournament.setting),
        charts,
        matchups: tournament.matchups.iter().map(matchup_row).collect(),
        audits: findings.iter().map(|finding| audit_row(*kit, finding)).collect(),
        caveat: findings.iter().any(has_sampled_loss).then_some(WORST_CASE_ERRS_HIGH),
    })
}

fn matchup_row(row: &WinRates) -> MatchupRow {
    let estimate = |outcome: Outcome| Estimate {
        rate: percent(row.tally.rate(outcome)),
        interval: range(row.tally.interval(outcome)),
        exact: percent_if_known(row.exact(outcome)),
    };
    MatchupRow {
        first: row.pairing.first.clone(),
        second: row.pairing.second.clone(),
        games: grouped(row.tally.games()),
        estimates: row.pairing.setting.game.outcomes().into_iter().map(estimate).collect(),
    }
}

fn audit_row<G: Game>(kit: &dyn Kit<G>, finding: &Finding<G>) -> AuditRow {
    let mut row = AuditRow {
        label: finding.label.clone(),
        seat: finding.seat.to_string(),
        verdict: finding.verdict(),
        is_clean: finding.is_clean(),
        is_classic: finding.label == kit.about().classic,
        ..AuditRow::default()
    };
    let Ok(audit) = &finding.audit else { return row };
    if let Some(sampling) = finding.sampling {
        row.method = format!("sample of {} per position", sampling.samples);
    }
    row.mistakes = grouped(audit.positions_with_bad_move());
    row.worst_case = percent_or_rough(3, audit.worst_case_loss.rate(), finding.sampling);
    row.overview = overview(audit, finding.sampling);
    row.lesson = lesson(kit, audit).unwrap_or_default();
    if let Some(game) = &audit.losing_game {
        let players =
            if finding.seat == Seat::First { ["it", "opponent"] } else { ["opponent", "it"] };
        let picture = GamePicture::new(kit, game, players);
        row.losing_game = Some(picture.with_note(audit.mistake_ply, "the mistake"));
    }
    row
}
