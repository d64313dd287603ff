//! A board for each strategy, with its chance to win written in each first cell.

use std::io;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::report::openings::Openings;
use crate::text::{join, list};
use crate::view::charts::drawing::{
    Area, BLUE, Drawn, GREY, INK, MARGIN, WIDTH, percent_in_chart, plain, svg,
};

const HEAD: i32 = 58;
const CELL_WIDTH: i32 = 60;
const CELL_HEIGHT: i32 = 50;
const NAME_HEIGHT: i32 = 28;
/// The room for one board and its name. They stand two abreast.
const PANEL: (i32, i32) = (200, NAME_HEIGHT + 3 * CELL_HEIGHT + MARGIN);

pub(in crate::report) fn wins_by_first_cell(all: &[Openings]) -> io::Result<String> {
    let in_words = |openings: &Openings| {
        let (cells, chance) = (list(openings.best_cells(), "or"), openings.best_chance());
        format!("{} does best in cell {cells}: {}", openings.strategy, percent_in_chart(chance))
    };
    let description = join(all.iter().map(in_words), "; ") + ".";
    let height = HEAD + PANEL.1 * all.len().div_ceil(2) as i32;
    svg(
        (WIDTH, height as u32),
        ["Tris: wins against random, by first cell", &description],
        |area| {
            let key = "Exact chances; each strategy's best cells are blue";
            area.draw_text(key, &plain(HPos::Left), (MARGIN, 42))?;
            for (index, openings) in (0..).zip(all) {
                let corner = (MARGIN + PANEL.0 * (index % 2), HEAD + PANEL.1 * (index / 2));
                draw_board(area, corner, openings)?;
            }
            Ok(())
        },
    )
}

fn draw_board(area: &Area, (left, top): (i32, i32), openings: &Openings) -> Drawn {
    area.draw_text(openings.strategy, &plain(HPos::Left), (left, top + NAME_HEIGHT / 2))?;
    let best_cells = openings.best_cells();
    for (index, (cell, chance)) in (0..).zip(openings.wins()) {
        let x = left + CELL_WIDTH * (index % 3);
        let y = top + NAME_HEIGHT + CELL_HEIGHT * (index / 3);
        let is_best = best_cells.contains(&cell);
        let (fill, ink) = if is_best { (BLUE.mix(1.0), WHITE) } else { (GREY.mix(0.5), INK) };
        let corners = [(x, y), (x + CELL_WIDTH - 2, y + CELL_HEIGHT - 2)];
        area.draw(&Rectangle::new(corners, fill.filled()))?;
        let middle = (x + CELL_WIDTH / 2 - 1, y + CELL_HEIGHT / 2 - 1);
        area.draw_text(&percent_in_chart(chance), &plain(HPos::Center).color(&ink), middle)?;
    }
    Ok(())
}
