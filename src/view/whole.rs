//! A whole result in memory, from which its chart and its page are made.

use std::io;

use askama::Template;

use super::charts::{self, Chart};
use super::columns::Field;
use super::html::STYLE;
use super::pages::{Answerer, Page, Pages};
use super::sheet::Sheet;
use crate::core::monitor::Monitor;
use crate::core::text::grouped;
use crate::study::{Failure, Sweep};

/// A page's table, and the text of a long list, show only so many rows.
const ROWS_IN_PAGE: usize = 2_000;
const ROWS_IN_TEXT: usize = 60;

pub(crate) struct Whole {
    pub sheet: Sheet,
    /// What the terminal would show, or the beginning of that.
    pub text: String,
    /// Those that the fields alone cannot give.
    charts: Vec<Chart>,
    title: String,
    /// What gives the result again, unless a player is a Python function.
    command: Option<String>,
}

#[derive(Template)]
#[template(path = "view/result.html")]
struct ResultPage<'a> {
    whole: &'a Whole,
    common: String,
    charts: Vec<Chart>,
    /// Each heading, and whether its column has numbers.
    header: Vec<(&'a str, bool)>,
    rows: Vec<Vec<String>>,
    more_rows: usize,
}

impl Whole {
    /// Fails once there are more rows than `most_rows`.
    pub fn of_sweep(
        sweep: &Sweep,
        monitor: &dyn Monitor,
        most_rows: usize,
        answer: Answerer,
    ) -> Result<Self, Failure> {
        let (arguments, mut charts) = (&sweep.arguments, Vec::new());
        let mut whole = Self::of_pages(Sheet::of_sweep(arguments), most_rows, |pages| {
            pages.of_sweep(sweep, monitor, &mut |request, monitor| {
                let rows = answer(request, monitor)?;
                if arguments.varied.is_empty() {
                    charts = charts::of_rows(request.setup.kit(), &rows)?;
                }
                Ok(rows)
            })
        })?;
        (whole.charts, whole.title, whole.command) =
            (charts, format!("nimtris {}", arguments.study.name), arguments.command_line());
        Ok(whole)
    }

    pub fn of_pages(
        mut sheet: Sheet,
        most_rows: usize,
        fill: impl FnOnce(&mut Pages) -> Result<(), Failure>,
    ) -> Result<Self, Failure> {
        let (mut text, mut rows_in_text) = (String::new(), None);
        let show = &mut |page: Page| {
            sheet.rows.extend(page.rows.take(most_rows.saturating_add(1)));
            if sheet.rows.len() > most_rows {
                return Err(format!(
                    "a picture or a page takes at most {} rows; write CSV or JSON",
                    grouped(most_rows as u64)
                )
                .into());
            }
            if rows_in_text.is_none() {
                (sheet.header, sheet.brief, text) =
                    (page.header.to_vec(), page.brief, (page.text)());
                rows_in_text = Some(sheet.rows.len());
            }
            Ok(())
        };
        fill(&mut Pages { size: ROWS_IN_TEXT, show })?;
        let others = sheet.rows.len() - rows_in_text.unwrap_or(0);
        if others > 0 {
            text += &format!("and {} more\n", grouped(others as u64));
        }
        Ok(Self { sheet, text, charts: Vec::new(), title: "nimtris".to_owned(), command: None })
    }

    fn all_charts(&self) -> io::Result<Vec<Chart>> {
        if self.charts.is_empty() {
            Ok(Vec::from_iter(charts::of_sheet(&self.sheet)?))
        } else {
            Ok(self.charts.clone())
        }
    }

    /// `None` if there is nothing to draw.
    pub fn svg(&self) -> io::Result<Option<String>> {
        let charts = self.all_charts()?;
        Ok(if charts.is_empty() { None } else { Some(Chart::stacked(&charts) + "\n") })
    }

    pub fn html(&self) -> io::Result<String> {
        let (sheet, columns) = (&self.sheet, self.sheet.shown_columns());
        let cells =
            |row: &Vec<Field>| columns.iter().map(|&(index, _)| sheet.cell(row, index)).collect();
        let page = ResultPage {
            whole: self,
            common: sheet.common(),
            charts: self.all_charts()?,
            header: columns
                .iter()
                .map(|&(index, heading)| (heading, sheet.is_numeric(index)))
                .collect(),
            rows: sheet.rows.iter().take(ROWS_IN_PAGE).map(cells).collect(),
            more_rows: sheet.rows.len().saturating_sub(ROWS_IN_PAGE),
        };
        Ok(page.render().map_err(io::Error::other)? + "\n")
    }
}
