//! Gives each kind of rows its fields and its text, a page at a time.
//!
//! Every format and every front end is made from these pages.

use std::cell::Cell;

use super::brief::Brief;
use super::columns::{ColumnName, Columns, Field};
use super::fields::{self, Per};
use super::quick_games::QuickGames;
use super::sheet::Sheet;
use super::text::claim::ClaimView;
use super::text::{
    audit, bench, compare, counts, games, listings, odds, solve, sweep, theory, tournament,
    win_rates,
};
use super::whole::Whole;
use crate::core::monitor::Monitor;
use crate::kits::{GAMES, Kit};
use crate::players::strategy_rows;
use crate::study::audit::Weighed;
use crate::study::solve::SolvedStart;
use crate::study::tournament::standings;
use crate::study::{Failure, NumberedGame, Request, Rows, Setup, Sink, Stream, Sweep};

/// Some rows of a result. Most results have one page, and all have at least one.
pub(crate) struct Page<'p> {
    pub header: &'p [ColumnName],
    pub rows: &'p mut dyn Iterator<Item = Vec<Field>>,
    pub brief: &'static Brief,
    /// The same rows in a form that is quicker to write, if they are games.
    pub quick: Option<QuickGames<'p>>,
    /// The same rows for people.
    pub text: &'p dyn Fn() -> String,
}

/// Takes the pages of a result, in order.
pub(crate) struct Pages<'s> {
    /// A list that may be long is cut into pages of this many rows, so that memory stays bounded.
    pub size: usize,
    pub show: &'s mut dyn FnMut(Page) -> Result<(), Failure>,
}

/// Answers a request, or gives the rows that are to be shown in its place.
pub(crate) type Answerer<'x> =
    &'x mut dyn for<'a> FnMut(&'a Request, &'a dyn Monitor) -> Result<Rows<'a>, Failure>;

/// Fails if a varied name is also the name of a field.
pub(crate) fn check_varied_names(sweep: &Sweep) -> Result<(), Failure> {
    let Request { setup, question } = &sweep.first;
    let varied = &sweep.arguments.varied;
    let Some(rows) = question.no_rows(setup).filter(|_| !varied.is_empty()) else { return Ok(()) };
    let show = &mut |page: Page| match page
        .header
        .iter()
        .find(|field| varied.iter().any(|varied| varied.name == field.name))
    {
        Some(ColumnName { name, .. }) => Err(format!(
            "--vary {name}: these rows already have a field {name}; choose another name"
        )
        .into()),
        None => Ok(()),
    };
    Pages { size: 1, show }.of_rows(setup, rows)
}

impl Pages<'_> {
    /// The rows of every combination, each with the varied values in front.
    pub fn of_sweep(
        &mut self,
        sweep: &Sweep,
        monitor: &dyn Monitor,
        answer: Answerer,
    ) -> Result<(), Failure> {
        let varied = &sweep.arguments.varied;
        if varied.is_empty() {
            return self.of_rows(&sweep.first.setup, answer(&sweep.first, monitor)?);
        }
        let (mut sheet, size) = (Sheet::of_sweep(&sweep.arguments), self.size);
        sweep.for_each(monitor, &mut |values, request, monitor| {
            let show = &mut |page: Page| {
                let names = varied
                    .iter()
                    .map(|varied| ColumnName { name: varied.name.clone(), is_fraction: false });
                (sheet.header, sheet.brief) =
                    (names.chain(page.header.iter().cloned()).collect(), page.brief);
                for row in page.rows {
                    if sheet.rows.len() == size {
                        self.of_sheet(&sheet)?;
                        sheet.rows.clear();
                    }
                    sheet.rows.push(values.iter().map(Field::text).chain(row).collect());
                }
                Ok(())
            };
            Pages { size, show }.of_rows(&request.setup, answer(request, monitor)?)
        })?;
        self.of_sheet(&sheet)
    }

    /// A result that was kept.
    pub fn of_whole(&mut self, Whole { sheet, text, .. }: &Whole) -> Result<(), Failure> {
        let rows = &mut sheet.rows.iter().cloned();
        (self.show)(Page {
            header: &sheet.header,
            rows,
            brief: sheet.brief,
            text: &|| text.clone(),
            quick: None,
        })
    }

    fn of_sheet(&mut self, sheet: &Sheet) -> Result<(), Failure> {
        let rows = &mut sheet.rows.iter().cloned();
        (self.show)(Page {
            header: &sheet.header,
            rows,
            brief: sheet.brief,
            text: &|| sweep::table(sheet),
            quick: None,
        })
    }

    fn of_rows(&mut self, setup: &Setup, rows: Rows) -> Result<(), Failure> {
        let (kit, seed) = (setup.kit(), setup.seed());
        match rows {
            Rows::WinRates(rows) => {
                self.one(&fields::win_rates(Per::Matchup), &rows, &|| win_rates::by_matchup(&rows))
            }
            Rows::WinRatesByStart(rows) => {
                self.many(&fields::win_rates(Per::Start), rows, &win_rates::by_start)
            }
            Rows::Games(pairing, stream) => {
                let columns = fields::games(kit, &pairing, seed);
                stream(self.size, &mut |list| {
                    let games = || (0..list.len()).map(|index| NumberedGame::in_list(list, index));
                    let rows = &mut games().map(|game| columns.fields(&game));
                    let text = &|| games::list(kit, &pairing, seed, &Vec::from_iter(games()));
                    let quick = QuickGames::of(kit, list);
                    (self.show)(Page {
                        header: columns.header(),
                        rows,
                        brief: columns.brief,
                        text,
                        quick,
                    })
                })
            }
            Rows::Turns(game) => self.one(&fields::turns(kit, &game, seed), &game.turns, &|| {
                games::replay(kit, &game, seed)
            }),
            Rows::Odds(rows) => {
                self.one(&fields::odds(Per::Matchup), &rows, &|| odds::by_matchup(&rows))
            }
            Rows::OddsByStart(rows) => {
                self.many(&fields::odds(Per::Start), stream(rows), &odds::by_start)
            }
            Rows::OddsByMove(rows) => {
                let board = kit.board(kit.largest_start());
                self.one(&fields::odds(Per::Matchup), &rows, &|| {
                    odds::by_move(board.as_ref(), &rows)
                })
            }
            Rows::Lengths(rows) => self.one(&fields::lengths(), &rows, &|| counts::lengths(&rows)),
            Rows::Counts(census) => {
                self.one(&fields::counts(kit), &census.by_ply, &|| counts::counts(kit, &census))
            }
            Rows::SolvedStarts(starts) => {
                let rows = Vec::from_iter(starts.iter().map(SolvedStart::row));
                self.one(&fields::solved_rows(kit), &rows, &|| solve::starts(kit, &starts))
            }
            Rows::SolvedMoves(starts) => self.solved_moves(kit, &starts),
            Rows::Pattern(found) => {
                self.one(&fields::pattern(kit), std::slice::from_ref(&found), &|| {
                    theory::pattern(&found)
                })
            }
            Rows::Claim(found) => {
                let view = ClaimView { kit, found: &found };
                self.one(&fields::start_verdicts(kit, &found), &found.verdicts, &|| view.in_full())
            }
            Rows::Findings(findings) => {
                self.one(&fields::findings(kit), &findings, &|| audit::findings(kit, &findings))
            }
            Rows::WrongMoves(found) => {
                let columns = fields::wrong_moves(kit);
                let rows =
                    &mut found.each().flat_map(Weighed::moves).map(|row| columns.fields(&row));
                let text = &|| audit::mistakes::wrong_moves(kit, &found);
                (self.show)(Page {
                    header: columns.header(),
                    rows,
                    brief: columns.brief,
                    text,
                    quick: None,
                })
            }
            Rows::Differences(found) => {
                self.one(&fields::differences(kit), &found.differences, &|| {
                    compare::comparison(kit, &found)
                })
            }
            Rows::Matchups(played) => {
                self.one(&fields::win_rates(Per::Matchup), &played.matchups, &|| {
                    tournament::in_full(&played, seed)
                })
            }
            Rows::Standings(played) => {
                let columns = fields::standings(&played.setting, seed);
                self.one(&columns, &standings(&played), &|| tournament::ranking(&played, seed))
            }
            Rows::Bench(rows) => {
                self.one(&fields::bench_rows(kit, seed), &rows, &|| bench::bench(kit, &rows, seed))
            }
            Rows::Table(rows) => {
                self.many(&fields::table_rows(kit), rows, &|page| listings::table_rows(kit, page))
            }
        }
    }

    /// The strategies that come with the program.
    pub fn of_built_ins(&mut self) -> Result<(), Failure> {
        self.one(&fields::built_ins(), &strategy_rows(GAMES), &|| listings::built_ins(GAMES))
    }

    fn solved_moves(&mut self, kit: &dyn Kit, starts: &[SolvedStart]) -> Result<(), Failure> {
        let (columns, rows) =
            (fields::solved_rows(kit), starts.iter().flat_map(SolvedStart::rows_by_move));
        if let [start] = starts {
            return self
                .one(&columns, &Vec::from_iter(rows), &|| solve::one_start(kit, start, true));
        }
        // The first page takes the summary, and leaves none.
        let summary = Cell::new(solve::summary(kit, starts));
        self.many(&columns, stream(rows), &|page| summary.take() + &solve::moves(kit, page))
    }

    fn one<Row>(
        &mut self,
        columns: &Columns<Row>,
        rows: &[Row],
        text: &dyn Fn() -> String,
    ) -> Result<(), Failure> {
        let rows = &mut rows.iter().map(|row| columns.fields(row));
        (self.show)(Page {
            header: columns.header(),
            rows,
            brief: columns.brief,
            text,
            quick: None,
        })
    }

    fn many<Row>(
        &mut self,
        columns: &Columns<Row>,
        rows: Stream<Row>,
        text: &dyn Fn(&[Row]) -> String,
    ) -> Result<(), Failure> {
        let mut page = Vec::new();
        rows(&mut |row| {
            if page.len() == self.size {
                self.one(columns, &page, &|| text(&page))?;
                page.clear();
            }
            page.push(row);
            Ok(())
        })?;
        self.one(columns, &page, &|| text(&page))
    }
}

fn stream<'a, Row>(rows: impl IntoIterator<Item = Row> + 'a) -> Stream<'a, Row> {
    Box::new(|sink: Sink<Row>| rows.into_iter().try_for_each(sink))
}
