//! What the page shows, ready for its templates, which escape every text.

mod audits;
mod claims;
mod findings;
mod move_times;
mod standings;

use std::io;

use askama::Template;

use self::audits::AuditsSection;
use self::claims::ClaimsSection;
use self::findings::FindingsSection;
use self::move_times::TimesSection;
use self::standings::StandingsSection;
use super::charts;
use super::study::Report;
use crate::text::grouped;
use crate::view::html::STYLE;

#[derive(Template)]
#[template(path = "report/page.html")]
struct Page<'a> {
    report: &'a Report<'a>,
    /// With strategies of the user's own, the standings and the audits come first.
    has_own: bool,
    claims: ClaimsSection<'a>,
    loss_charts: [String; 2],
    findings: FindingsSection,
    standings: [StandingsSection; 2],
    audits: [AuditsSection; 2],
    /// Empty without `--bench`.
    move_times: Vec<TimesSection>,
    files: &'a [&'a str],
}

/// `files` are the report's other files, which the page links to.
pub(super) fn render(report: &Report, files: &[&str]) -> io::Result<String> {
    let Report { nim, tris, .. } = report;
    let mut move_times = Vec::new();
    if let Some(times) = &report.move_times {
        move_times.push(TimesSection::new(nim.kit.about(), &times.nim)?);
        move_times.push(TimesSection::new(tris.kit.about(), &times.tris)?);
    }
    let mut page = Page {
        report,
        has_own: nim.has_own() || tris.has_own(),
        claims: ClaimsSection::new(report),
        loss_charts: [
            charts::loss_by_heap(report, "dumb")?,
            charts::loss_by_heap(report, "smart")?,
        ],
        findings: FindingsSection::new(report)?,
        standings: [StandingsSection::new(nim)?, StandingsSection::new(tris)?],
        audits: [AuditsSection::new(nim), AuditsSection::new(tris)],
        move_times,
        files,
    };
    if tris.has_own() && !nim.has_own() {
        page.standings.reverse();
        page.audits.reverse();
    }
    Ok(page.render().map_err(io::Error::other)? + "\n")
}

impl Page<'_> {
    fn all_games(&self) -> String {
        grouped(self.report.games_played())
    }
}
